"""What the referee's table needs to know about rosters."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import replace

from game.engine.state import REMOVED
from game.plugin.editor_support import EditableStat, EditorSupport
from game.rules.mercenary.force_file import ForceFile
from game.rules.mercenary.move_costs import costs_for
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import (
    REGROUPED,
    FieldedRoster,
    MercenaryPosition,
    RosterCondition,
    element_of,
    force_of,
    roster_of,
    thresholds_at,
    troops_at,
)

_MOST_SAMPLES = 16


def _units_in(position: MercenaryPosition, side: str, has_fate: Callable[[str], bool]) -> set[str]:
    """Return the ids, in a side's force, of the units that make up its rosters whose fate passes a test."""
    force = force_of(position, side)
    rosters = (unit for unit in position.units.values() if unit.side == side and has_fate(unit.fate))
    return {name for unit in rosters for name in force.units_of(force.elements[unit.roster])}


def surviving_force(position: MercenaryPosition, side: str) -> ForceFile:
    """Return a side's force, less the units that it has lost in this battle."""
    lost = _units_in(position, side, lambda fate: fate not in ("", REMOVED, *REGROUPED))
    return force_of(position, side).as_file(lost - _units_in(position, side, lambda fate: not fate))


def entry_of(position: MercenaryPosition, unit: FieldedRoster) -> dict[str, Any]:
    full, size = roster_of(position, unit).endurance, element_of(position, unit).size
    endurance = None if unit.endurance == full else unit.endurance
    troops = None if unit.troops == troops_at(unit.endurance, full, size) else unit.troops
    thresholds = None if unit.thresholds == thresholds_at(unit.endurance, full) else unit.thresholds
    condition = RosterCondition(endurance=endurance, troops=troops, thresholds=thresholds, shaken=unit.shaken)
    return {"roster": unit.roster, "condition": condition}


def samples(position: MercenaryPosition, side: str) -> dict[str, dict[str, Any]]:
    """Return the rosters whose troops are not on the field yet."""
    force = force_of(position, side)
    fielded = _units_in(position, side, lambda fate: not fate)
    free = [one for one in force.elements.values() if one.roster and not fielded & force.units_of(one)]
    units, formations = ([one for one in free if bool(one.parts) == parted] for parted in (False, True))
    shown = units[: max(_MOST_SAMPLES - len(formations), _MOST_SAMPLES // 2)] + formations
    return {one.name: {"roster": one.id, "name": one.name} for one in shown[:_MOST_SAMPLES]}


def dials(position: MercenaryPosition, unit: FieldedRoster) -> list[EditableStat[FieldedRoster]]:
    full, size = roster_of(position, unit).endurance, element_of(position, unit).size

    def with_endurance(left: int) -> FieldedRoster:
        troops = troops_at(left, full, size)
        return replace(unit, endurance=left, troops=troops, thresholds=thresholds_at(left, full))

    return [
        EditableStat("Endurance left", unit.endurance, 1, full, with_endurance),
        EditableStat("driven back", unit.shaken, 0, 1, lambda shaken: replace(unit, shaken=bool(shaken))),
    ]


EDITOR = EditorSupport[FieldedRoster, MercenaryTables](
    samples=samples,
    entry_of=entry_of,
    force_file=surviving_force,
    move_cost=lambda position, unit, cell: str(costs_for(position).entering(position.land[cell])),
    editable_stats=dials,
)
