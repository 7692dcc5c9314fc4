"""What a mission asks of a unit, and how well a cell serves that."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import cache, partial
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.aikit.weights import AiWeights, rounds_left
from game.board.distance_field import UNREACHABLE, DistanceGraph, distances_to
from game.board.grid import Cell, Grid
from game.engine.state import Unit
from game.engine.view import View

_MOST_COMPARED = 60  # of a place's cells, in looking for the nearest


class DutyKind(NamedTuple):
    leash: int  # how near to its cells is near enough; for SHELTER, how far from them is far enough
    haste: float  # what a step is worth beyond one toward an objective, when the battle turns on it
    arrival: float = 0  # what being there is worth, in steps
    is_pressing: bool = False  # whether it comes before fighting


TRAVEL = DutyKind(leash=0, haste=4, arrival=4, is_pressing=True)
HOLD = DutyKind(leash=0, haste=2, arrival=3, is_pressing=True)
SHELTER = DutyKind(leash=10, haste=0, is_pressing=True)  # no haste, or it would run out of cover
BLOCK = DutyKind(leash=0, haste=1, arrival=1)
CLOSE_IN = DutyKind(leash=1, haste=1)
ESCORT = DutyKind(leash=2, haste=3)


@dataclass(frozen=True, eq=False)
class Duty:
    kind: DutyKind
    purpose: str  # for a hint, as in "hold the Mill"
    cells: tuple[Cell, ...]  # any one will do
    weight: float  # 1 if it decides the battle

    def nearest(self, grid: Grid, cell: Cell) -> Cell:
        """Return about the nearest of its cells, or the given one if it has none."""
        some = self.cells[:: len(self.cells) // _MOST_COMPARED + 1]
        return cell if cell in self.cells else min(some, key=partial(grid.distance, cell), default=cell)

    def gap(self, grid: Grid, cell: Cell) -> int:
        """Return how many cells short of doing it a unit there is, as the crow flies."""
        beyond = grid.distance(cell, self.nearest(grid, cell)) - self.kind.leash
        return max(-beyond if self.kind is SHELTER else beyond, 0) if self.cells else 0


class DutyField:
    """How well placed each unit is for its duty. `step` is what a plain step costs on its graph."""

    def __init__(
        self,
        view: View[Any, Any],
        duties: Mapping[str, Duty],
        graph: Callable[[Any], DistanceGraph],
        pace: float,
        weights: AiWeights,
        step: int = 1,
    ) -> None:
        self._view, self._duties, self._graph, self._weights, self._step = view, duties, graph, weights, step
        self._range = max(rounds_left(view) * pace, 1)
        self._field, self._hurry = cache(self._find_field), cache(self._find_hurry)

    def __contains__(self, unit: Unit) -> bool:
        return unit.id in self._duties

    def presses(self, unit: Unit) -> bool:
        """Return whether a unit has somewhere to get to before it does anything else."""
        duty, here = self._duties.get(unit.id), self._view.cell_or_none(unit)
        return bool(duty and here and duty.kind.is_pressing and self.to_go(unit, here))

    def to_go(self, unit: Unit, cell: Cell) -> float:
        duty, view = self._duties[unit.id], self._view
        if duty.kind is SHELTER:
            return duty.gap(view.grid, cell)
        cost = self._field(unit.id).item(view.setup.board.slot(cell))
        if cost >= UNREACHABLE:
            return 3 * duty.gap(view.grid, cell)
        steps: float = cost / self._step
        return steps if not duty.kind.leash else duty.gap(view.grid, cell) and max(steps - duty.kind.leash, 1)

    def score(self, unit: Unit, cell: Cell) -> float:
        """Return a cell's worth to a unit with a duty, in steps toward an objective."""
        return self._hurry(unit.id) * (-self.to_go(unit, cell) or self._duties[unit.id].kind.arrival)

    def _find_field(self, name: str) -> NDArray[np.int32]:
        view, duty, unit = self._view, self._duties[name], self._view.units[name]
        cells = duty.cells
        if not duty.kind.leash:  # it has to stand in one
            why_blocked = view.setup.rules.mechanics.why_blocked
            taken = {enemy.at for enemy in view.enemies(unit.side)}
            cells = tuple(c for c in cells if c not in taken and not why_blocked(view.land, unit, c)) or cells
        return distances_to(view.land, self._graph(unit), cells)

    def _find_hurry(self, name: str) -> float:
        view, weights, duty, unit = self._view, self._weights, self._duties[name], self._view.units[name]
        pressed = min(self.to_go(unit, view.cell_of(unit)) / self._range, 1)
        # A level that makes more of danger or of fighting must not make less of the mission.
        rivals = weights.caution + 3 * weights.foresight, weights.attack if duty.kind.is_pressing else 1
        return max(1, weights.urgency(view), *rivals) * (1 + duty.weight * duty.kind.haste * (1 + pressed))
