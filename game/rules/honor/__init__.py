"""Honor: battalions on square miles. `docs/rules/honor.md` is the rule page."""

from pathlib import Path

from game.engine.ruleset import RuleSet
from game.rules.honor import forecast, merging, movement, panels, sequence, units
from game.rules.honor.attacks import added_durability, adds_durability
from game.rules.honor.forces import random_entries
from game.rules.honor.hard import HARD
from game.rules.honor.refereeing import REFEREEING
from game.rules.honor.tables import HonorTables
from game.rules.honor.tactics import Tactics

RULES = RuleSet[units.Battalion, HonorTables](
    name="honor",
    title="Honor: battalions on square miles",
    primer=panels.PRIMER,
    tables_file=Path(__file__).with_name("rules.toml"),
    tables_type=HonorTables,
    entry_type=units.BattalionEntry,
    unit_type=units.Battalion,
    enlist=units.enlist,
    random_entries=random_entries,
    check_rider=units.check_rider,
    flaw=units.flaw,
    oddities=units.oddities,
    steps=sequence.STEPS,
    decisions=sequence.DECISIONS,
    strength=lambda unit: unit.force,
    strength_name="force",
    closed_to=movement.closed_to,
    flies=lambda unit: units.JETS in unit.abilities,
    reach=movement.reach,
    odds=forecast.odds,
    bands=panels.bands,
    measure=panels.measure,
    cover=adds_durability,
    cover_worth=added_durability,
    cover_name="Durability",
    counter=panels.counter,
    card=panels.card,
    terrain_effects=panels.terrain_effects,
    preview=forecast.preview,
    clock=panels.clock,
    regrouped=(merging.MERGED,),
    remarks=panels.remarks,
    tactics=Tactics,
    hard=HARD,
    refereeing=REFEREEING,
)
