"""Squads on a 25 m grid. `docs/rules/squads.md` is the rule page."""

from pathlib import Path

from game.engine.mechanics import Mechanics
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.ruleset import RuleSet
from game.plugin.schema import ScenarioSchema
from game.plugin.terrain_text import metres
from game.rules.squads import bailing_out, casualties, fire, move_costs, sequence, units
from game.rules.squads.ai.evaluator import SquadsEvaluator
from game.rules.squads.ai.fight_model import SquadsFightModel
from game.rules.squads.ai.profile import SEARCH_PROFILE
from game.rules.squads.builder import BUILDER
from game.rules.squads.editor import EDITOR
from game.rules.squads.hazards import HAZARDS
from game.rules.squads.interlude import CAMPAIGN
from game.rules.squads.presentation import odds, panels, sheet
from game.rules.squads.random_forces import random_entries
from game.rules.squads.tables import SquadsTables

RULES = RuleSet[units.Troops, SquadsTables](
    name="squads",
    title="Squads: infantry on a 25 m grid",
    folder=Path(__file__).parent,
    mechanics=Mechanics(
        unit_type=units.Troops,
        tables_type=SquadsTables,
        steps=sequence.STEPS,
        on_leave=casualties.unlock,
        on_end=bailing_out.settle,
        decisions=sequence.DECISIONS,
        rule_ids=sequence.RULE_IDS,
        hazards=HAZARDS,
        public_type=units.TurnOrder,
        strength=units.strength,
    ),
    schema=ScenarioSchema(
        entry_type=units.TroopsEntry,
        make_unit=units.make_unit,
        validate=units.badly_locked,
        validate_unit=units.validate_unit,
        check_rider=units.check_rider,
    ),
    analysis=Analysis(
        reach=move_costs.reach,
        ranges=fire.bands,
        odds=odds.fire_odds,
        other_odds={"assault": odds.assault_odds},
        preview=odds.preview,
    ),
    presentation=Presentation(
        primer=panels.PRIMER,
        rules_sheet=sheet.rules_sheet,
        strength_name="men",
        measure=metres(25),
        optional_rules=panels.OPTIONAL_RULES,
        counter=panels.counter,
        card=panels.card,
        terrain_effects=panels.terrain_effects,
        clock=panels.clock,
        losses=panels.losses,
        remarks=panels.remarks,
    ),
    editor=EDITOR,
    ai=AiSupport(evaluator=SquadsEvaluator, search_profile=SEARCH_PROFILE, fight_model=SquadsFightModel()),
    forces=ForceSupport(random_entries=random_entries, price=BUILDER.price, builder=BUILDER),
    campaign=CAMPAIGN,
)
