"""Where each unit should be heading: the part of the computer's plan that every rule set needs."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from math import sqrt
from random import Random
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.aikit.duties import Duty, DutyField
from game.aikit.mission_plan import mission_plan
from game.aikit.stakes import victory_points
from game.aikit.weights import AiWeights, Distance, Plan, rounds_left
from game.board.distance_field import UNREACHABLE, DistanceGraph, distances_to
from game.board.grid import Cell
from game.engine.fog import visibility_of
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.state import Objective, U, Unit
from game.engine.view import View

Goal = Cell | Duty
_NEAR = 4  # cells within which an enemy counts as being at an objective
_BARRED = -1e4


def is_ours(view: View[Any, Any], objective: Objective) -> bool:
    """Return whether the view's side, or an ally, owns an objective."""
    return objective.owner in view.setup.allies(view.side)


def plan_for(
    view: View[U, Any], units: Sequence[U], distance: Distance, weights: AiWeights
) -> tuple[Plan, dict[str, Duty]]:
    """Return each unit's goal, and the duties of those whose goal is a part of the mission."""
    mission = mission_plan(view)
    free = [unit for unit in units if unit.id not in mission.errands and view.cell_or_none(unit)]
    wanted = [
        duty if duty.cells else replace(duty, cells=(_place_to_search(view, free[0]),))
        for duty in (mission.duties if free else ())
    ]
    goals: dict[str, Cell] = {}
    duties: dict[str, Duty] = {}
    for name, goal in (_share_out_goals(view, free, wanted, distance, weights) | mission.errands).items():
        if isinstance(goal, Duty):
            duties[name], goals[name] = goal, goal.nearest(view.grid, view.cell_of(view.units[name]))
        else:
            goals[name] = goal
    return weights.planner(goals, distance) if weights.planner else Plan(goals), duties


def _share_out_goals(
    view: View[U, Any], units: Sequence[U], duties: Sequence[Duty], distance: Distance, weights: AiWeights
) -> dict[str, Goal]:
    """Send units to the objectives and duties that most want them; with none, to find the enemy."""
    enemies = [enemy.cell for enemy in view.enemies(view.side)]
    # A marker beside a friend has nothing more to tell.
    markers = [m.cell for m in view.markers if not view.enemies_beside(m.side, m.cell)]
    if not view.state.objectives and not duties:
        leads = {unit.id: enemies or markers or [_place_to_search(view, unit)] for unit in units}
        return {u.id: min(leads[u.id], key=partial(view.grid.distance, view.cell_of(u))) for u in units}
    flags = [one.at for one in view.state.objectives if not is_ours(view, one)]
    if weights.nearest_objective_only and flags and not duties:
        return {unit.id: min(flags, key=partial(distance, unit)) for unit in units}
    enemies += markers

    def opposition(cell: Cell) -> float:
        gaps = [view.grid.distance(cell, enemy) for enemy in enemies]
        return sum(1 if gap <= _NEAR else 0.4 for gap in gaps if gap <= 2 * _NEAR)

    leading = team_score(view, view.side) > best_enemy_score(view, view.side)
    guard = 0.7 if leading else 0.25  # unless it leads, holding will not win it
    wanted: dict[Goal, tuple[float, float]] = {}  # the points, and how many units there is room for
    for objective in view.state.objectives:
        if is_ours(view, objective):
            room = weights.guard * (guard + 0.7 * opposition(objective.at))
        else:
            room = 1 + 1.5 * weights.concentration * opposition(objective.at)
        wanted[objective.at] = objective.points, room
    for duty in duties:
        wanted[duty] = victory_points(view) * duty.weight**2, 1 + opposition(duty.cells[len(duty.cells) // 2])

    def way(unit: U, goal: Goal) -> float:
        return goal.gap(view.grid, view.cell_of(unit)) if isinstance(goal, Duty) else distance(unit, goal)

    return _by_pull(wanted, {unit.id: [way(unit, goal) for goal in wanted] for unit in units})


def _by_pull(
    wanted: Mapping[Goal, tuple[float, float]], ways: Mapping[str, Sequence[float]]
) -> dict[str, Goal]:
    """Pair off units and goals, the strongest pull first. A goal pulls less as its room fills up.

    `wanted` has each goal's points and room, and `ways` each unit's distance to each goal.
    """
    goals, sent = list(wanted), [0] * len(wanted)

    def appeal(place: int) -> float:
        points, room = wanted[goals[place]]
        return sqrt(points + 0.1) * min(1, room / (sent[place] + 1)) ** 2

    appeals, chosen = list(map(appeal, range(len(goals)))), {}
    pairs = [(name, place, 3 + far) for name, fars in ways.items() for place, far in enumerate(fars)]
    while pairs:
        pulls = [appeals[place] / cost for _, place, cost in pairs]
        name, place, _ = pairs[pulls.index(max(pulls))]
        chosen[name] = goals[place]
        sent[place] += 1
        appeals[place], pairs = appeal(place), [pair for pair in pairs if pair[0] != name]
    return chosen


def _place_to_search(view: View[Any, Any], unit: Unit) -> Cell:
    """Return where to look for the enemy: first the middle, then a new unseen place every few rounds."""
    board = view.setup.board
    middle = board.left + board.width // 2, board.top + board.height // 2
    if not (leg := view.round // max(3, max(board.width, board.height) // 6)):
        return middle
    random, sees = Random(f"{unit.id} {leg}"), visibility_of(view, view.side)
    why_blocked = view.setup.rules.mechanics.why_blocked
    places = [board.random_cell(random) for _ in range(20)]
    places = [cell for cell in places if not why_blocked(view.land, unit, cell)] or [middle]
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
        self._graphs: dict[str, DistanceGraph] = {}  # by unit
        self._fields: dict[tuple[DistanceGraph, Cell], NDArray[np.int32]] = {}
        (self.goals, self._stakes), duties = plan_for(
            view, units, lambda unit, goal: self.distance(unit, unit.at or view.cell_of(unit), goal), weights
        )
        self.duties, self._mission = DutyField(view, duties, graph, pace, weights), mission_plan(view)
        self._weights, self._urgency = weights, weights.urgency(view)
        self._strides, left = 1.5 * pace if weights.foresight else 0.0, rounds_left(view)
        self._range = max(left * pace, 1)
        self._late = view.round / (view.round + left)

    def distance(self, unit: Any, cell: Cell, goal: Cell) -> float:
        if (straight := self.view.grid.distance(cell, goal)) <= 1:
            return straight
        if unit.id not in self._graphs:
            self._graphs[unit.id] = self._graph(unit)
        graph = self._graphs[unit.id]
        if (field := self._fields.get((graph, goal))) is None:
            field = self._fields[graph, goal] = distances_to(self.view.land, graph, (goal,))
        by_road: int = field.item(cell[1] - self._board.top, cell[0] - self._board.left)
        return by_road if by_road < UNREACHABLE else 3 * straight

    def score(self, unit: Unit, cell: Cell) -> float:
        """Return a cell's worth to a unit: about 1 for each step toward its goal, and more for arriving."""
        if self._mission.bars(unit, cell) and cell != self.view.units[unit.id].at:
            return _BARRED
        if unit in self.duties:
            return self.duties.score(unit, cell)
        if (goal := self.goals.get(unit.id)) is None:
            return 0.0
        if unit.id not in self._courses:
            self._courses[unit.id] = self._course(self.view.units[unit.id], goal)
        leash, hurry, prize = self._courses[unit.id]
        to_go = max(self.distance(unit, cell, goal) - leash, 0)
        return self._urgency * hurry * (-to_go or prize)

    def _course(self, unit: Unit, goal: Cell) -> tuple[int, float, float]:
        """Return how near the goal is near enough, a step's worth, and what arriving is worth in steps."""
        view, weights = self.view, self._weights
        hurry = 0.6 + self._late + weights.drive * self._stakes.get(unit.id, 0)
        objectives = [objective for objective in view.state.objectives if objective.at == goal]
        if any(is_ours(view, objective) for objective in objectives):
            # A guard may choose its ground, so long as it could be back before the enemy.
            gaps = (view.grid.distance(goal, enemy.cell) for enemy in view.enemies(unit.side))
            return min(max(min(gaps, default=_NEAR) - 1 - round(self._strides), 1), _NEAR - 1), hurry, 0
        pressed = min(self.distance(unit, view.cell_of(unit), goal) / self._range, 1)
        return 1, hurry + 2 * weights.punctuality * pressed, weights.capture * len(objectives)
