"""Where each battalion is heading, and how far it still has to go."""

from collections.abc import Callable
from functools import cached_property, partial

from game.aikit.duties import Duty, DutyField
from game.aikit.goals import plan_for
from game.aikit.weights import AiWeights, Plan
from game.board.distance_field import UNREACHABLE, distances_to
from game.board.grid import Cell
from game.board.terrain_map import TerrainMap
from game.engine.state import Command
from game.rules.honor.move_costs import BattalionCosts, costs_for
from game.rules.honor.orders import BOARD
from game.rules.honor.units import VESSEL, Battalion, HonorView

Valuer = Callable[[Cell], float]
_STEP = 4  # a plain step, on a distance graph
_PACE = 4  # cells in a round, for most battalions


class Ways:
    """A side's goals in one decision. They are shared out when they are first wanted."""

    def __init__(self, view: HonorView, weights: AiWeights) -> None:
        self._view, self._weights = view, weights
        self.draft: tuple[Command, ...] = ()  # a vessel heads where those who board it do

    @cached_property
    def _campaign(self) -> tuple[Plan, dict[str, Duty]]:
        view = self._view
        troops = [unit for unit in view.units_in_play(view.side) if VESSEL not in unit.abilities]
        return plan_for(view, troops, lambda u, goal: self._to(u, goal)(view.cell_of(u)), self._weights)

    @property
    def plan(self) -> Plan:
        return self._campaign[0]

    @cached_property
    def duties(self) -> DutyField:
        view, duties = self._view, self._campaign[1]
        return DutyField(view, duties, lambda u: costs_for(view.land, u).graph, _PACE, self._weights, _STEP)

    def _to(self, unit: Battalion, goal: Cell) -> Valuer:
        land, key = self._view.land, ("steps to", goal, unit.abilities)
        return land.remember_map(key, lambda: _steps_to(land, costs_for(land, unit), goal))

    def of(self, unit: Battalion) -> Valuer:
        """Return a function that gives how far a unit still has to go from a cell."""
        view, goals = self._view, self.plan.goals
        if unit in self.duties:
            return partial(self.duties.to_go, unit)
        if VESSEL not in unit.abilities:
            return self._to(unit, goals[unit.id]) if unit.id in goals else lambda cell: 0.0
        boarders = [order.unit for order in self.draft if order.verb == BOARD and order.target == unit.id]
        cargo = view.riders(unit) or [view.units[name] for name in boarders]
        if cargo and cargo[0].id in goals:
            return self.of(cargo[0])
        return lambda cell: (
            min((view.grid.distance(cell, o.at) for o in view.state.objectives), default=0) / 2
        )

    def to_go(self, unit: Battalion, cell: Cell) -> float:
        return self.of(unit)(cell)


def _steps_to(land: TerrainMap, costs: BattalionCosts, goal: Cell) -> Valuer:
    """Return a function that gives the plain steps from a cell to a goal."""
    cost_from, left, top = distances_to(land, costs.graph, (goal,)).item, land.board.left, land.board.top
    # Beside an objective is almost as good as on it.
    there = dict.fromkeys(land.board.neighbours(goal), 1.0) | {goal: 0.8}

    def steps(cell: Cell) -> float:
        if cell in there:
            return there[cell]
        by_road: int = cost_from(cell[1] - top, cell[0] - left)
        return by_road / _STEP if by_road < UNREACHABLE else 3.0 * land.grid.distance(cell, goal)

    return steps
