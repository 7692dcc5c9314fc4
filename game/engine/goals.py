"""Where each unit should be heading: the part of the computer's plan that every rule set needs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from typing import Any

from game.board.distances import UNREACHABLE, Roadmap
from game.board.grid import Cell
from game.engine.marches import distances_to
from game.engine.state import U, Unit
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


class Bearings:
    """How well placed each unit is for its goal, for rule sets whose moves are a few plain steps.

    `pace` is about how many cells a unit covers in a round. The nearer the end, the more a step is worth.
    """

    def __init__(
        self,
        view: View[U, Any],
        units: Sequence[U],
        roadmap: Callable[[U], Roadmap],
        pace: float,
        rounds_left: int | None = None,
    ) -> None:
        self.view, self._roadmap = view, roadmap
        self.goals = share_out_goals(
            view, units, lambda unit, goal: self.distance(unit, view.cell_of(unit), goal)
        )
        left = view.setup.rounds - view.round + 1 if rounds_left is None else rounds_left
        self._range = max(left * pace, 1)
        self._late = view.round / (view.round + left)
        self._objectives = {objective.at: objective for objective in view.state.objectives}

    def distance(self, unit: Any, cell: Cell, goal: Cell) -> float:
        land = self.view.land
        by_road = int(distances_to(land, self._roadmap(unit), (goal,))[land.board.slot(cell)])
        straight = land.grid.distance(cell, goal)
        return straight if straight <= 1 else by_road if by_road < UNREACHABLE else 3 * straight

    def worth(self, unit: Unit, cell: Cell) -> float:
        """About 1 for each step toward the goal, and more for being at it."""
        if (goal := self.goals.get(unit.id)) is None:
            return 0.0
        now = self.distance(unit, self.view.cell_of(self.view.units[unit.id]), goal)
        if goal in self._objectives and self._objectives[goal].owner == unit.side:
            # A guard may choose its ground, so long as it could be back before the enemy.
            gaps = (self.view.grid.distance(goal, enemy.cell) for enemy in self.view.enemies(unit.side))
            leash = min(max(min(gaps, default=_NEAR) - 1, 1), _NEAR - 1)
            return (0.6 + self._late) * -max(self.distance(unit, cell, goal) - leash, 0)
        to_go, hurry = (
            max(self.distance(unit, cell, goal) - 1, 0),
            0.6 + self._late + 2 * min(now / self._range, 1),
        )
        return hurry * ((goal in self._objectives and not to_go) - to_go)
