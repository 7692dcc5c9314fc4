"""Squads on a 25 m grid. `docs/rules/squads.md` is the rule page."""

from pathlib import Path

from game.engine.display import metres
from game.engine.ruleset import RuleSet
from game.rules.squads import fire, forecast, movement, panels, sequence, units
from game.rules.squads.forces import random_entries
from game.rules.squads.hard import HARD
from game.rules.squads.refereeing import REFEREEING
from game.rules.squads.tables import SquadsTables
from game.rules.squads.tactics import Tactics

RULES = RuleSet[units.Troops, SquadsTables](
    name="squads",
    title="Squads: infantry on a 25 m grid",
    primer=panels.PRIMER,
    optional_rules=panels.OPTIONAL_RULES,
    tables_file=Path(__file__).with_name("rules.toml"),
    tables_type=SquadsTables,
    entry_type=units.TroopsEntry,
    unit_type=units.Troops,
    enlist=units.enlist,
    random_entries=random_entries,
    check_rider=units.check_rider,
    misfit=units.badly_locked,
    flaw=units.flaw,
    steps=sequence.STEPS,
    decisions=sequence.DECISIONS,
    strength=units.strength,
    strength_name="men",
    closed_to=movement.closed_to,
    reach=movement.reach,
    odds=forecast.fire_odds,
    other_odds={"assault": forecast.assault_odds},
    bands=fire.bands,
    measure=metres(25),
    counter=panels.counter,
    card=panels.card,
    terrain_effects=panels.terrain_effects,
    preview=forecast.preview,
    clock=panels.clock,
    losses=panels.losses,
    remarks=panels.remarks,
    tactics=Tactics,
    hard=HARD,
    refereeing=REFEREEING,
)
