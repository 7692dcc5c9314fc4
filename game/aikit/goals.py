"""Where each unit should be heading: the part of the computer's plan that every rule set needs."""

from collections.abc import Callable, Sequence
from functools import partial
from math import sqrt
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.aikit.weights import AiWeights, Distance, Plan, rounds_left
from game.board.distance_field import UNREACHABLE, DistanceGraph, distances_to
from game.board.grid import Cell
from game.engine.fog import visibility_of
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.state import U, Unit
from game.engine.view import View

_NEAR = 4  # cells within which an enemy counts as being at an objective


def plan_for(view: View[U, Any], units: Sequence[U], distance: Distance, weights: AiWeights) -> Plan:
    usual = _share_out_goals(view, units, distance, weights)
    return weights.planner(usual, distance) if weights.planner else Plan(usual)


def _share_out_goals(
    view: View[U, Any], units: Sequence[U], distance: Distance, weights: AiWeights
) -> dict[str, Cell]:
    """Send units to the objectives that most want them, nearest first; with none, to find the enemy."""
    enemies = [enemy.cell for enemy in view.enemies(view.side)]
    # A marker beside a friend has nothing more to tell.
    markers = [m.cell for m in view.markers if not view.enemies_beside(m.side, m.cell)]
    if not view.state.objectives:
        return {
            unit.id: min(
                enemies or markers or [_place_to_search(view, unit)], key=partial(view.grid.distance, here)
            )
            for unit in units
            if (here := view.cell_or_none(unit)) is not None
        }
    if weights.nearest_objective_only and (
        flags := [one.at for one in view.state.objectives if one.owner != view.side]
    ):
        return {unit.id: min(flags, key=partial(distance, unit)) for unit in units}
    enemies += markers

    guard = (
        0.7 if team_score(view, view.side) > best_enemy_score(view, view.side) else 0.25
    )  # holding will not win it
    wanted: dict[Cell, tuple[int, float]] = {}
    for objective in view.state.objectives:
        gaps = [view.grid.distance(objective.at, enemy) for enemy in enemies]
        opposition = sum(1 if gap <= _NEAR else 0.4 for gap in gaps if gap <= 2 * _NEAR)
        taking = objective.owner != view.side
        room = (
            1 + 1.5 * weights.concentration * opposition
            if taking
            else weights.guard * (guard + 0.7 * opposition)
        )
        wanted[objective.at] = objective.points, room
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


def _place_to_search(view: View[Any, Any], unit: Unit) -> Cell:
    """Return where to look for the enemy: first the middle, then a new unseen place every few rounds."""
    board = view.setup.board
    middle = board.left + board.width // 2, board.top + board.height // 2
    if not (leg := view.round // max(3, max(board.width, board.height) // 6)):
        return middle
    random, sees = Random(f"{unit.id} {leg}"), visibility_of(view, view.side)
    places = [
        (board.left + random.randrange(board.width), board.top + random.randrange(board.height))
        for _ in range(20)
    ]
    places = [
        cell for cell in places if not view.setup.rules.mechanics.why_blocked(view.land, unit, cell)
    ] or [middle]
    return next((cell for cell in places if not sees(cell)), places[0])


class GoalField:
    """How well placed each unit is for its goal, for rule sets whose moves are a few plain steps.

    `pace` is about how many cells a unit covers in a round. The nearer the end, the more a step is worth.
    """

    def __init__(
        self,
        view: View[U, Any],
        units: Sequence[U],
        graph: Callable[[U], DistanceGraph],
        pace: float,
        weights: AiWeights,
    ) -> None:
        self.view, self._board, self._graph = view, view.setup.board, graph
        self._courses: dict[str, tuple[int, float, float]] = {}
        self._fields: dict[tuple[str, Cell], NDArray[np.int32]] = {}
        self.goals, self._stakes = plan_for(
            view, units, lambda unit, goal: self.distance(unit, unit.at or view.cell_of(unit), goal), weights
        )
        self._temper, self._urgency = weights, weights.urgency(view)
        self._strides, left = 1.5 * pace if weights.foresight else 0.0, rounds_left(view)
        self._range = max(left * pace, 1)
        self._late = view.round / (view.round + left)

    def distance(self, unit: Any, cell: Cell, goal: Cell) -> float:
        if (field := self._fields.get((unit.id, goal))) is None:
            field = self._fields[unit.id, goal] = distances_to(self.view.land, self._graph(unit), (goal,))
        by_road, straight = field.item(self._board.slot(cell)), self.view.grid.distance(cell, goal)
        return straight if straight <= 1 else by_road if by_road < UNREACHABLE else 3 * straight

    def score(self, unit: Unit, cell: Cell) -> float:
        """Return a cell's worth to a unit: about 1 for each step toward its goal, and more for arriving."""
        if (goal := self.goals.get(unit.id)) is None:
            return 0.0
        if unit.id not in self._courses:
            self._courses[unit.id] = self._course(self.view.units[unit.id], goal)
        leash, hurry, prize = self._courses[unit.id]
        to_go = max(self.distance(unit, cell, goal) - leash, 0)
        return self._urgency * hurry * (-to_go or prize)

    def _course(self, unit: Unit, goal: Cell) -> tuple[int, float, float]:
        """Return how near the goal is near enough, a step's worth, and what arriving is worth in steps."""
        view, driven = self.view, self._temper.drive * self._stakes.get(unit.id, 0)
        owners = [objective.owner for objective in view.state.objectives if objective.at == goal]
        if unit.side in owners:  # a guard may choose its ground, so long as it could be back before the enemy
            gaps = (view.grid.distance(goal, enemy.cell) for enemy in view.enemies(unit.side))
            return (
                min(max(min(gaps, default=_NEAR) - 1 - round(self._strides), 1), _NEAR - 1),
                0.6 + self._late + driven,
                0,
            )
        pressed = min(self.distance(unit, view.cell_of(unit), goal) / self._range, 1)
        return (
            1,
            0.6 + self._late + driven + 2 * self._temper.punctuality * pressed,
            self._temper.capture * len(owners),
        )
