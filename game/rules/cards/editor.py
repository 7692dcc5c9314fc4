"""What the referee's table needs to know about squads and carriers."""

from typing import Any

from msgspec.structs import replace

from game.plugin.editor_support import EditableStat, EditorSupport
from game.rules.cards.move_costs import costs_for
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsPosition, Stand, StandCondition, groups
from game.spelling import folded

_GROUPS = ("alpha", "bravo", "charlie", "delta", "echo", "foxtrot", "golf", "hotel")
_FULL_GROUP = 4


def samples(position: CardsPosition, side: str) -> dict[str, dict[str, Any]]:
    """Return the samples. A new squad joins the latest group of its kind, until that is full."""
    company = groups(position.units_in_play(side))
    names = {folded(group[0].group) for group in company}
    fresh = next((name for name in _GROUPS if name not in names), f"group {len(company) + 1}")

    def squad(kind: str) -> dict[str, Any]:
        open_groups = [
            group[0].group for group in company if group[0].kind == kind and len(group) < _FULL_GROUP
        ]
        return {"kind": kind, "group": open_groups[-1] if open_groups else fresh}

    return {"Rifles": squad("rifles"), "Heavy": squad("heavy"), "Carrier": {"kind": "carrier"}}


def dials(position: CardsPosition, unit: Stand) -> list[EditableStat[Stand]]:
    def with_markers(count: int) -> Stand:
        return replace(unit, markers=count, burning=unit.burning and count > 0)

    if unit.is_carrier:
        return [EditableStat("markers", unit.markers, 0, 20, with_markers)]
    return [EditableStat("fallen back", unit.shaken > 0, 0, 1, lambda shaken: replace(unit, shaken=shaken))]


EDITOR = EditorSupport[Stand, CardsTables](
    samples=samples,
    entry_of=lambda position, unit: {
        "kind": unit.kind,
        "group": unit.group,
        "aboard": unit.aboard,
        "condition": StandCondition(unit.crossed, unit.shaken, unit.markers, unit.burning),
    },
    move_cost=lambda position, unit, cell: str(costs_for(position, unit).entering(position.land[cell])),
    editable_stats=dials,
)
