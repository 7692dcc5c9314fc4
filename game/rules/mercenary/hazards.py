"""What harmful ground does to a roster."""

from collections.abc import Mapping
from math import ceil

from game.engine.mechanics import Hazards, Toll
from game.rules.mercenary.combat import lose_endurance
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import FieldedRoster, MercenaryContext, MercenaryPosition, roster_of


def _lost(position: MercenaryPosition, unit: FieldedRoster, hits: int) -> int:
    return min(hits * ceil(roster_of(position, unit).endurance / 10), unit.endurance)


def _toll(position: MercenaryPosition, unit: FieldedRoster, hits: int) -> Toll:
    lost = _lost(position, unit, hits)
    return Toll(f"−{lost} Endurance", lost)


def _suffer(context: MercenaryContext, hits: Mapping[str, int]) -> None:
    for name, count in hits.items():
        unit = context.units[name]
        lose_endurance(context, unit, _lost(context, unit, count))


HAZARDS = Hazards[FieldedRoster, MercenaryTables](
    each_hit="costs a tenth of its full Endurance", toll=_toll, suffer=_suffer
)
