"""Mercenary: rosters, from squad to regiment. `docs/rules/mercenary.md` is the rule page."""

from pathlib import Path

from game.engine.display import metres
from game.engine.ruleset import RuleSet
from game.rules.mercenary import attacks, forces, forecast, movement, panels, sequence, units
from game.rules.mercenary.formations import Force
from game.rules.mercenary.hard import HARD
from game.rules.mercenary.refereeing import REFEREEING
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.tactics import Tactics

RULES = RuleSet[units.Troops, MercenaryTables](
    name="mercenary",
    title="Mercenary: rosters, squad to regiment",
    primer=panels.PRIMER,
    tables_file=Path(__file__).with_name("rules.toml"),
    tables_type=MercenaryTables,
    entry_type=units.RosterEntry,
    unit_type=units.Troops,
    enlist=units.enlist,
    random_entries=forces.random_entries,
    force_type=Force,
    random_force=forces.random_force,
    misfit=units.fielded_twice,
    flaw=units.flaw,
    force_flaw=units.force_flaw,
    steps=sequence.STEPS,
    decisions=sequence.DECISIONS,
    strength=lambda unit: unit.endurance,
    strength_name="Endurance",
    reach=movement.reach,
    odds=forecast.odds,
    bands=attacks.bands,
    measure=metres(25),
    counter=panels.counter,
    card=panels.card,
    strip=panels.strip,
    terrain_effects=panels.terrain_effects,
    preview=forecast.preview,
    regrouped=units.REGROUPED,
    losses=panels.losses,
    remarks=panels.remarks,
    tactics=Tactics,
    hard=HARD,
    refereeing=REFEREEING,
)
