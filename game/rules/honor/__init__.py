"""Honor: battalions on square miles. `docs/rules/honor.md` is the rule page."""

from pathlib import Path

from game.engine.mechanics import Mechanics
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis, CoverModel
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.ruleset import RuleSet
from game.plugin.schema import ScenarioSchema
from game.rules.honor import merging, mines, move_costs, sequence, units
from game.rules.honor.ai.evaluator import HonorEvaluator
from game.rules.honor.ai.fight_model import HonorFightModel
from game.rules.honor.ai.profile import SEARCH_PROFILE
from game.rules.honor.attacks import added_durability, adds_durability
from game.rules.honor.builder import BUILDER
from game.rules.honor.editor import EDITOR
from game.rules.honor.hazards import HAZARDS
from game.rules.honor.interlude import CAMPAIGN
from game.rules.honor.presentation import odds, panels, sheet
from game.rules.honor.random_forces import random_entries, sized_force
from game.rules.honor.tables import HonorTables

RULES = RuleSet[units.Battalion, HonorTables](
    name="honor",
    title="Honor: battalions on square miles",
    folder=Path(__file__).parent,
    mechanics=Mechanics(
        unit_type=units.Battalion,
        tables_type=HonorTables,
        steps=sequence.STEPS,
        on_leave=merging.call_off,
        decisions=sequence.DECISIONS,
        rule_ids=sequence.RULE_IDS,
        hazards=HAZARDS,
        public_type=mines.ShelledMines,
        strength=lambda unit: unit.force,
        why_blocked=move_costs.why_blocked,
    ),
    schema=ScenarioSchema(
        entry_type=units.BattalionEntry,
        make_unit=units.make_unit,
        validate=units.misspelt_abilities,
        validate_unit=units.validate_unit,
        check_rider=units.check_rider,
    ),
    analysis=Analysis(
        reach=move_costs.reach,
        can_fly=lambda unit: units.JETS in unit.abilities,
        ranges=panels.bands,
        cover=CoverModel(adds_durability, worth=added_durability, name="Durability"),
        odds=odds.odds,
        preview=odds.preview,
    ),
    presentation=Presentation(
        primer=panels.PRIMER,
        rules_sheet=sheet.rules_sheet,
        strength_name="force",
        measure=panels.measure,
        counter=panels.counter,
        card=panels.card,
        terrain_effects=panels.terrain_effects,
        clock=panels.clock,
        regrouped=(merging.MERGED,),
        champions=lambda unit: [champion.name for champion in unit.champions],
        remarks=panels.remarks,
    ),
    editor=EDITOR,
    ai=AiSupport(evaluator=HonorEvaluator, search_profile=SEARCH_PROFILE, fight_model=HonorFightModel()),
    forces=ForceSupport(
        random_entries=random_entries, sized_force=sized_force, price=BUILDER.price, builder=BUILDER
    ),
    campaign=CAMPAIGN,
)
