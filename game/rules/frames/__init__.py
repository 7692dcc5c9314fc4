"""Frames: mech squads and spotting. `docs/rules/frames.md` is the rule page."""

from pathlib import Path

from game.engine.mechanics import Mechanics
from game.plugin.ai_support import AiSupport
from game.plugin.analysis import Analysis, CoverModel
from game.plugin.force_support import ForceSupport
from game.plugin.presentation import Presentation
from game.plugin.ruleset import RuleSet
from game.plugin.schema import ScenarioSchema
from game.rules.frames import attacks, cover, deployment, move_costs, refit, scoring, sequence, units
from game.rules.frames.ai.evaluator import FramesEvaluator
from game.rules.frames.ai.fight_model import FramesFightModel
from game.rules.frames.ai.profile import SEARCH_PROFILE
from game.rules.frames.builder import BUILDER
from game.rules.frames.editor import EDITOR
from game.rules.frames.hazards import HAZARDS
from game.rules.frames.interlude import CAMPAIGN
from game.rules.frames.presentation import odds, panels, sheet
from game.rules.frames.random_forces import random_entries
from game.rules.frames.tables import FramesTables

RULES = RuleSet[units.Squad, FramesTables](
    name="frames",
    title="Frames: mech squads and spotting",
    folder=Path(__file__).parent,
    mechanics=Mechanics(
        unit_type=units.Squad,
        tables_type=FramesTables,
        steps=sequence.STEPS,
        decisions=sequence.DECISIONS,
        rule_ids=sequence.RULE_IDS,
        hazards=HAZARDS,
        public_type=scoring.Scoreboard,
        strength=lambda unit: unit.frames,
        refitted_strength=lambda written, now: now.full if now.full != written.full else None,
        always_visible=lambda unit: unit.spot > 0,
        score=refit.score,
        last_round=scoring.last_round,
    ),
    schema=ScenarioSchema(
        entry_type=units.SquadEntry, make_unit=units.make_unit, check_deployment=deployment.check_start
    ),
    analysis=Analysis(
        reach=move_costs.reach,
        ranges=attacks.bands,
        cover=CoverModel(cover.has_cover, is_local=False),
        odds=odds.odds,
        other_odds={"spot": odds.spotting},
        preview=odds.preview,
    ),
    presentation=Presentation(
        primer=panels.PRIMER,
        rules_sheet=sheet.rules_sheet,
        strength_name="frames",
        measure=panels.measure,
        optional_rules=panels.OPTIONAL_RULES,
        counter=panels.counter,
        card=panels.card,
        terrain_effects=panels.terrain_effects,
        objective_worth=scoring.station_worth,
        score_parts=refit.score_parts,
        turn_order=panels.turn_order,
        clock=panels.clock,
    ),
    editor=EDITOR,
    ai=AiSupport(evaluator=FramesEvaluator, search_profile=SEARCH_PROFILE, fight_model=FramesFightModel()),
    forces=ForceSupport(random_entries=random_entries, price=BUILDER.price, builder=BUILDER),
    campaign=CAMPAIGN,
)
