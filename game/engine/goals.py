"""Where each unit should be heading: the part of the computer's plan that every rule set needs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from typing import Any

from game.board.grid import Cell
from game.engine.state import U
from game.engine.view import View

_NEAR = 4  # cells within which an enemy counts as being at an objective


def share_out_goals(
    view: View[U, Any], units: Sequence[U], distance: Callable[[U, Cell], float]
) -> dict[str, Cell]:
    """Send units to the objectives that most want them, nearest first; with none, at the nearest enemy."""
    enemies = [enemy.cell for enemy in view.enemies(view.side)]
    if not view.state.objectives:
        board = view.setup.board
        cells = enemies or [(board.left + board.width // 2, board.top + board.height // 2)]
        return {
            unit.id: min(cells, key=partial(view.grid.distance, here))
            for unit in units
            if (here := view.whereabouts(unit)) is not None
        }

    wanted: dict[Cell, tuple[int, float]] = {}
    for objective in view.state.objectives:
        gaps = [view.grid.distance(objective.at, enemy) for enemy in enemies]
        opposition = sum(1 if gap <= _NEAR else 0.4 for gap in gaps if gap <= 2 * _NEAR)
        taking = objective.owner != view.side
        wanted[objective.at] = objective.points, 1 + 1.5 * opposition if taking else 0.7 + 0.7 * opposition
    far = {(unit.id, goal): distance(unit, goal) for unit in units for goal in wanted}
    goals: dict[str, Cell] = {}
    sent = dict.fromkeys(wanted, 0)

    def pull(pair: tuple[str, Cell]) -> float:
        points, room = wanted[pair[1]]
        return sqrt(points + 0.1) * min(1, room / (sent[pair[1]] + 1)) ** 2 / (3 + far[pair])

    for _ in units:
        name, goal = max((pair for pair in far if pair[0] not in goals), key=pull)
        goals[name] = goal
        sent[goal] += 1
    return goals
