"""What the referee's table needs to know about squads and characters."""

from typing import Any

from msgspec.structs import replace

from game.plugin.editor_support import EditableStat, EditorSupport
from game.rules.squads.tables import SquadsTables
from game.rules.squads.units import SquadsPosition, Troops, TroopsCondition
from game.rules.squads.wounds import Body

_SAMPLES: dict[str, dict[str, Any]] = {
    "Squad": {"squad": "8 grunts, Cloth, Auto rifle"},
    "Rabble": {"squad": "12 rabble, Jack, Rifle"},
    "Hardened": {"squad": "6 hardened, Cloth, SMG, Leader-1, Tactics-1"},
    "Gun team": {"squad": "4 grunts, Cloth, LMG"},
    "Character": {"character": {"armour": "Mesh", "weapon": "Rifle", "skill": 1, "leader": 1}},
}


def entry_of(position: SquadsPosition, unit: Troops) -> dict[str, Any]:
    condition = TroopsCondition(
        lost=unit.full - unit.men,
        broken=unit.broken,
        fired_on_by=unit.fired_on_by,
        support_fire=unit.support_fire,
        mourns_until=max(unit.mourns_until - max(position.round - 1, 0), 0),
        locked_with=unit.locked_with,
        defending=unit.defending,
    )
    if unit.unhurt is None or unit.body is None:
        return {"squad": str(unit.shorthand), "condition": condition}
    wounds = tuple(full - left for full, left in zip(unit.unhurt, unit.body, strict=True))
    kit = {name: getattr(unit, name) for name in ("armour", "weapon", "skill", "leader", "tactics")}
    return {
        "character": {**unit.unhurt._asdict(), **kit},
        "leads": unit.aboard,
        "condition": replace(condition, wounds=wounds if any(wounds) else condition.wounds),
    }


def dials(position: SquadsPosition, unit: Troops) -> list[EditableStat[Troops]]:
    if (body := unit.body) is None or unit.unhurt is None:
        return [
            EditableStat("men left", unit.men, 1, unit.full, lambda men: replace(unit, men=men)),
            EditableStat("broken", unit.broken, 0, 1, lambda broken: replace(unit, broken=bool(broken))),
        ]

    def dial(name: str, now: int, full: int) -> EditableStat[Troops]:
        return EditableStat(
            f"{name} left", now, 1, full, lambda left: replace(unit, body=body._replace(**{name: left}))
        )

    return list(map(dial, Body._fields, body, unit.unhurt))


EDITOR = EditorSupport[Troops, SquadsTables](
    samples=lambda position, side: _SAMPLES,
    entry_of=entry_of,
    move_cost=lambda position, unit, cell: "1, and ends a run" if position.land[cell].slow else "1",
    editable_stats=dials,
    tied_to=lambda unit: unit.locked_with,
)
