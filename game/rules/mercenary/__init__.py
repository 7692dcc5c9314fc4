"""Mercenary: rosters, from squad to regiment. `docs/rules/mercenary.md` is the rule page."""

from pathlib import Path

from game.engine.mechanics import Mechanics
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.ruleset import RuleSet
from game.plugin.schema import ScenarioSchema
from game.plugin.terrain_text import metres
from game.rules.mercenary import attacks, move_costs, random_forces, sequence, units
from game.rules.mercenary.ai.evaluator import MercenaryEvaluator
from game.rules.mercenary.ai.fight_model import MercenaryFightModel
from game.rules.mercenary.ai.profile import SEARCH_PROFILE
from game.rules.mercenary.editor import EDITOR
from game.rules.mercenary.formations import Force
from game.rules.mercenary.hazards import HAZARDS
from game.rules.mercenary.interlude import CAMPAIGN
from game.rules.mercenary.points import price
from game.rules.mercenary.presentation import odds, panels, sheet
from game.rules.mercenary.tables import MercenaryTables

RULES = RuleSet[units.FieldedRoster, MercenaryTables](
    name="mercenary",
    title="Mercenary: rosters, squad to regiment",
    folder=Path(__file__).parent,
    mechanics=Mechanics(
        unit_type=units.FieldedRoster,
        tables_type=MercenaryTables,
        steps=sequence.STEPS,
        decisions=sequence.DECISIONS,
        rule_ids=sequence.RULE_IDS,
        hazards=HAZARDS,
        strength=lambda unit: unit.endurance,
    ),
    schema=ScenarioSchema(
        entry_type=units.RosterEntry,
        make_unit=units.make_unit,
        validate=units.fielded_twice,
        validate_unit=units.validate_unit,
        force_type=Force,
        validate_force=units.validate_force,
        known_force=units.known_force,
    ),
    analysis=Analysis(reach=move_costs.reach, ranges=attacks.bands, odds=odds.odds, preview=odds.preview),
    presentation=Presentation(
        primer=panels.PRIMER,
        rules_sheet=sheet.rules_sheet,
        strength_name="Endurance",
        measure=metres(25),
        counter=panels.counter,
        card=panels.card,
        terrain_effects=panels.terrain_effects,
        group=panels.formation_name,
        turn_order=panels.turn_order,
        regrouped=units.REGROUPED,
        losses=panels.losses,
        remarks=panels.remarks,
    ),
    editor=EDITOR,
    campaign=CAMPAIGN,
    ai=AiSupport(
        evaluator=MercenaryEvaluator, search_profile=SEARCH_PROFILE, fight_model=MercenaryFightModel()
    ),
    forces=ForceSupport(
        random_entries=random_forces.random_entries,
        random_force=random_forces.random_force,
        sized_force=random_forces.sized_force,
        varied_force=random_forces.varied_force,
        price=price,
    ),
)
