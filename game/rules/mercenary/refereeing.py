"""What the referee's table needs to know about rosters."""

from typing import Any

from msgspec.structs import replace

from game.engine.ruleset import Dial, Refereeing
from game.rules.mercenary.attacks import thresholds_at
from game.rules.mercenary.movement import going
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import Field, Troops, element_of, force_of, roster_of

_MOST_SAMPLES = 16


def samples(field: Field, side: str) -> dict[str, dict[str, Any]]:
    """The rosters whose troops are not on the field yet."""
    force = force_of(field, side)
    fielded = {
        name
        for unit in field.units.values()
        if unit.side == side and not unit.fate
        for name in force.units_of(element_of(field, unit))
    }
    free = [one for one in force.elements.values() if one.roster and not fielded & force.units_of(one)]
    units, formations = ([one for one in free if bool(one.parts) == parted] for parted in (False, True))
    shown = units[: max(_MOST_SAMPLES - len(formations), _MOST_SAMPLES // 2)] + formations
    return {one.name: {"roster": one.id, "name": one.name} for one in shown[:_MOST_SAMPLES]}


def dials(field: Field, unit: Troops) -> list[Dial[Troops]]:
    full, size = roster_of(field, unit).endurance, element_of(field, unit).size

    def with_endurance(left: int) -> Troops:
        return replace(
            unit, endurance=left, troops=-(-size * left // full), thresholds=thresholds_at(left, full)
        )

    return [
        Dial("Endurance left", unit.endurance, 1, full, with_endurance),
        Dial("driven back", unit.shaken, 0, 1, lambda shaken: replace(unit, shaken=bool(shaken))),
    ]


REFEREEING = Refereeing[Troops, MercenaryTables](
    samples=samples,
    entry_of=lambda field, unit: {"roster": unit.roster},
    move_cost=lambda field, unit, cell: str(going(field).entering(field.land[cell])),
    dials=dials,
)
