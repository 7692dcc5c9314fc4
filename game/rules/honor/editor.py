"""What the referee's table needs to know about battalions."""

from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.dice.pools import MOST_DICE
from game.engine.wording import signed
from game.plugin.editor_support import EditorSupport
from game.rules.honor.move_costs import costs_for
from game.rules.honor.tables import HonorTables
from game.rules.honor.units import (
    ARTILLERY,
    JETS,
    Battalion,
    BattalionCondition,
    Champion,
    HonorPosition,
    day,
)

_SAMPLES: dict[str, dict[str, Any]] = {
    "Battalion": {},
    **{name.capitalize(): {"abilities": [name]} for name in ("artillery", "jets", "climbers", "vessel")},
}


def _champion(champion: Champion) -> dict[str, Any]:
    skills = {"command": min(champion.full_points, MOST_DICE), "tactics": champion.full_points - MOST_DICE}
    written = {skill: f"{dice}D" for skill, dice in skills.items() if dice > 0}
    spent = (
        {"spent": champion.full_points - champion.points} if champion.points < champion.full_points else {}
    )
    return {"name": champion.name, "role": champion.role, "dice": champion.dice, **written, **spent}


def lasting_entry(tables: HonorTables, unit: Battalion) -> dict[str, Any]:
    """Return the keys that outlast a battle. Figures from the tables are left out, for house rules to set."""
    guns = ARTILLERY in unit.abilities
    usual_charges = (
        tables.artillery.charges if guns else (tables.jets.charges if JETS in unit.abilities else 0)
    )
    return {
        "force": unit.force,
        "offense": str(unit.offense),
        "durability": unit.durability,
        "movement": unit.movement,
        "abilities": list(unit.abilities),
        "range": unit.range if guns and unit.range != tables.artillery.range else None,
        "charges": unit.charges if unit.charges != usual_charges else None,
        "champions": [_champion(champion) for champion in unit.champions],
        "condition": BattalionCondition(
            full_charges=None if unit.full_charges == (unit.charges or usual_charges) else unit.full_charges
        ),
    }


def entry_of(position: HonorPosition, unit: Battalion) -> dict[str, Any]:
    entry = lasting_entry(position.tables, unit)
    condition = replace(
        entry.pop("condition"),
        rounds_rested=1 if unit.rounds_rested else 0,
        rested_today=unit.rested_on == day(position),
        rallied_today=unit.rallied_on == day(position),
        trapped=unit.trapped,
    )
    return entry | {"resting": unit.resting, "aboard": unit.aboard, "condition": condition}


def move_cost(position: HonorPosition, unit: Battalion, cell: Cell) -> str:
    way, ground = costs_for(position.land, unit), position.land[cell]
    rate = sum(rate for name, rate in way.rates if name in ground.terrain)
    return f"{way.costs[position.land.board.entry(cell)]}" + (f", rate {signed(rate)}" if rate else "")


EDITOR = EditorSupport[Battalion, HonorTables](
    samples=lambda position, side: _SAMPLES,
    entry_of=entry_of,
    move_cost=move_cost,
    tied_to=lambda unit: unit.merging_into,
)
