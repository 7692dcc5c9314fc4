"""What the referee's table needs to know about squads of frames."""

from typing import Any

from game.board.grid import Cell
from game.plugin.editor_support import EditorSupport
from game.rules.frames.move_costs import costs_for, is_solid
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import FramesPosition, Squad, SquadCondition

_SAMPLES: dict[str, dict[str, Any]] = {
    "Line": {"frames": 4, "systems": ["direct", "direct", "defense"]},
    "Brawlers": {"frames": 3, "systems": ["melee", "melee", "movement", "defense"]},
    "Spotters": {"frames": 2, "systems": ["spot", "spot", "movement"]},
    "Guns": {"frames": 3, "systems": ["artillery", "artillery"]},
}


def move_cost(position: FramesPosition, unit: Squad, cell: Cell) -> str:
    """Return what entering a cell costs from level ground."""
    ground = position.land[cell]
    if is_solid(position.land, ground) and not unit.has("movement"):
        return "cannot climb"
    return str(
        costs_for(position, unit).entering(ground) + position.tables.going.climb * max(ground.elevation, 0)
    )


EDITOR = EditorSupport[Squad, FramesTables](
    samples=lambda position, side: _SAMPLES,
    entry_of=lambda position, unit: {
        "frames": unit.frames,
        "systems": list(unit.systems),
        "spot": unit.spot,
        "condition": SquadCondition(unit.full - unit.frames, unit.veteran),
    },
    move_cost=move_cost,
)
