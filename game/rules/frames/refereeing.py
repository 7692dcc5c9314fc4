"""What the referee's table needs to know about squads of frames."""

from typing import Any

from game.board.grid import Cell
from game.engine.ruleset import Refereeing
from game.rules.frames.movement import going, is_solid
from game.rules.frames.tables import FramesTables
from game.rules.frames.units import Field, Squad, SquadCondition

_SAMPLES: dict[str, dict[str, Any]] = {
    "Line": {"frames": 4, "systems": ["direct", "direct", "defense"]},
    "Brawlers": {"frames": 3, "systems": ["melee", "melee", "movement", "defense"]},
    "Spotters": {"frames": 2, "systems": ["spot", "spot", "movement"]},
    "Guns": {"frames": 3, "systems": ["artillery", "artillery"]},
}


def move_cost(field: Field, unit: Squad, cell: Cell) -> str:
    """From level ground."""
    ground = field.land[cell]
    if is_solid(field.land, ground) and not unit.has("movement"):
        return "cannot climb"
    return str(going(field, unit).entering(ground) + field.tables.going.climb * max(ground.elevation, 0))


REFEREEING = Refereeing[Squad, FramesTables](
    samples=lambda field, side: _SAMPLES,
    entry_of=lambda field, unit: {
        "frames": unit.frames,
        "systems": list(unit.systems),
        "spot": unit.spot,
        "condition": SquadCondition(unit.full - unit.frames),
    },
    move_cost=move_cost,
)
