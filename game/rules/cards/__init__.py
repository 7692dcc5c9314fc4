"""Cards: card-driven company actions. `docs/rules/cards.md` is the rule page."""

from pathlib import Path

from game.engine.ruleset import RuleSet
from game.rules.cards import fire, forecast, movement, panels, sequence, units
from game.rules.cards.forces import random_entries
from game.rules.cards.hard import HARD
from game.rules.cards.refereeing import REFEREEING
from game.rules.cards.tables import CardsTables
from game.rules.cards.tactics import Tactics

RULES = RuleSet[units.Stand, CardsTables](
    name="cards",
    title="Cards: companies with carriers",
    primer=panels.PRIMER,
    optional_rules=panels.OPTIONAL_RULES,
    tables_file=Path(__file__).with_name("rules.toml"),
    tables_type=CardsTables,
    entry_type=units.StandEntry,
    unit_type=units.Stand,
    enlist=units.enlist,
    random_entries=random_entries,
    check_rider=units.check_rider,
    oddities=units.oddities,
    steps=sequence.STEPS,
    decisions=sequence.DECISIONS,
    strength=units.strength,
    strength_name="squads",
    closed_to=movement.closed_to,
    reach=movement.reach,
    odds=forecast.odds,
    bands=fire.bands,
    measure=panels.measure,
    counter=panels.counter,
    card=panels.card,
    strip=panels.strip,
    terrain_effects=panels.terrain_effects,
    preview=forecast.preview,
    tactics=Tactics,
    hard=HARD,
    refereeing=REFEREEING,
)
