"""Frames: mech squads and spotting. `docs/rules/frames.md` is the rule page."""

from pathlib import Path

from game.engine.ruleset import RuleSet
from game.rules.frames import attacks, cover, deployment, forecast, movement, panels, scoring, sequence, units
from game.rules.frames.forces import random_entries
from game.rules.frames.hard import HARD
from game.rules.frames.refereeing import REFEREEING
from game.rules.frames.tables import FramesTables
from game.rules.frames.tactics import Tactics

RULES = RuleSet[units.Squad, FramesTables](
    name="frames",
    title="Frames: mech squads and spotting",
    primer=panels.PRIMER,
    optional_rules=panels.OPTIONAL_RULES,
    tables_file=Path(__file__).with_name("rules.toml"),
    tables_type=FramesTables,
    entry_type=units.SquadEntry,
    unit_type=units.Squad,
    enlist=units.enlist,
    random_entries=random_entries,
    check_deployment=deployment.check_start,
    steps=sequence.STEPS,
    decisions=sequence.DECISIONS,
    strength=lambda unit: unit.frames,
    strength_name="frames",
    reach=movement.reach,
    odds=forecast.odds,
    other_odds={"spot": forecast.spotting},
    bands=attacks.bands,
    measure=panels.measure,
    cover=cover.has_cover,
    score=scoring.score,
    tracked=lambda unit: unit.spot > 0,
    last_round=scoring.last_round,
    counter=panels.counter,
    card=panels.card,
    strip=panels.strip,
    terrain_effects=panels.terrain_effects,
    preview=forecast.preview,
    clock=panels.clock,
    tactics=Tactics,
    hard=HARD,
    refereeing=REFEREEING,
)
