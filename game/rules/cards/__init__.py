"""Cards: card-driven company actions. `docs/rules/cards.md` is the rule page."""

from pathlib import Path

from game.engine.mechanics import Mechanics
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.ruleset import RuleSet
from game.plugin.schema import ScenarioSchema
from game.rules.cards import casualties, deck, fire, move_costs, sequence, units
from game.rules.cards.ai.evaluator import CardsEvaluator
from game.rules.cards.ai.fight_model import CardsFightModel
from game.rules.cards.ai.profile import SEARCH_PROFILE
from game.rules.cards.builder import BUILDER
from game.rules.cards.editor import EDITOR
from game.rules.cards.hazards import HAZARDS
from game.rules.cards.interlude import CAMPAIGN
from game.rules.cards.presentation import odds, panels, sheet
from game.rules.cards.random_forces import random_entries, sized_force, varied_force
from game.rules.cards.tables import CardsTables

RULES = RuleSet[units.Stand, CardsTables](
    name="cards",
    title="Cards: companies with carriers",
    folder=Path(__file__).parent,
    mechanics=Mechanics(
        unit_type=units.Stand,
        tables_type=CardsTables,
        steps=sequence.STEPS,
        reveals_hidden_units=True,
        on_leave=casualties.clear_markers,
        decisions=sequence.DECISIONS,
        rule_ids=sequence.RULE_IDS,
        hazards=HAZARDS,
        public_type=deck.Decks,
        strength=units.strength,
        why_blocked=move_costs.why_blocked,
    ),
    schema=ScenarioSchema(
        entry_type=units.StandEntry,
        make_unit=units.make_unit,
        validate=units.company_problems,
        check_rider=units.check_rider,
    ),
    analysis=Analysis(reach=move_costs.reach, ranges=fire.bands, odds=odds.odds, preview=odds.preview),
    presentation=Presentation(
        primer=panels.PRIMER,
        rules_sheet=sheet.rules_sheet,
        strength_name="squads",
        measure=panels.measure,
        optional_rules=panels.OPTIONAL_RULES,
        counter=panels.counter,
        card=panels.card,
        terrain_effects=panels.terrain_effects,
        group=lambda position, unit: unit.group_name or None,
        turn_order=panels.turn_order,
    ),
    editor=EDITOR,
    ai=AiSupport(evaluator=CardsEvaluator, search_profile=SEARCH_PROFILE, fight_model=CardsFightModel()),
    forces=ForceSupport(
        random_entries=random_entries,
        sized_force=sized_force,
        varied_force=varied_force,
        price=BUILDER.price,
        builder=BUILDER,
    ),
    campaign=CAMPAIGN,
)
