"""Long journeys: what it costs to reach a goal from every cell of the board."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain_map import TerrainMap

UNREACHABLE = 2**30


@lru_cache(maxsize=4)
def neighbour_table(grid: Grid, left: int, top: int, width: int, height: int) -> NDArray[np.int32]:
    """Return each cell's neighbours by flat index. One past the last cell stands for "off the board"."""
    rows, columns = np.indices((height, width), dtype=np.int64).reshape(2, -1)
    q, r = grid.axial(columns + left, rows + top)
    table = np.empty((width * height, len(grid.steps)), np.int32)
    for direction, (dq, dr) in enumerate(grid.steps):
        x, y = grid.from_axial(q + dq, r + dr)
        x, y = x - left, y - top
        on_board = (x >= 0) & (x < width) & (y >= 0) & (y < height)
        table[:, direction] = np.where(on_board, y * width + x, width * height)
    return table


class DistanceGraph:
    """The steps open to one kind of mover. `entry_costs` is shaped like the board; 0 closes a cell."""

    def __init__(self, board: Board, entry_costs: NDArray[np.int32]) -> None:
        self.board = board
        self._costs = np.append(entry_costs.ravel(), 0)
        self._entering = np.maximum(self._costs, 1).astype(np.intp)
        table = neighbour_table(board.grid, board.left, board.top, board.width, board.height)
        passable = self._costs[table] > 0
        if not board.grid.is_hex:  # odd directions are the diagonals
            passable[:, 1::2] &= passable[:, 0::2] | np.roll(passable[:, 0::2], -1, axis=1)
        self._steps = np.where(passable, table, len(table)).astype(np.intp)  # or each use converts it

    def distances(self, goals: Iterable[Cell], as_far_as: Iterable[Cell] = ()) -> NDArray[np.int32]:
        """Return each cell's cost to the nearest goal, or UNREACHABLE. A closed goal costs 1 to enter.

        If there are cells to go `as_far_as`, whatever lies beyond them all is left UNREACHABLE.
        """
        board, wanted = self.board, self._flat(as_far_as)
        best = np.full(len(self._costs), UNREACHABLE, np.int32)
        reached = self._flat(goals)
        unseen, last = self._costs > 0, np.empty(len(best), np.intp)
        # A waiting cell is due at the distance that its neighbours will get. Steps cost by the cell
        # entered, so the first figure that a cell gets is final.
        waiting, due, distance = reached[:0], reached[:0], 0
        while True:
            best[reached], unseen[reached] = distance, False
            waiting = np.concatenate((waiting, reached))
            if not len(waiting) or (len(wanted) and not unseen[wanted].any()):
                return best[:-1].reshape(board.index.shape)
            due = np.concatenate((due, self._entering[reached] + distance))
            distance = due.item(due.argmin())
            later = due > distance
            reached = self._steps.take(waiting[~later], axis=0).ravel()
            waiting, due = waiting[later], due[later]
            reached = reached[unseen[reached].nonzero()[0]]
            last[reached] = places = np.arange(len(reached))  # drops repeats, far sooner than np.unique
            reached = reached[(last[reached] == places).nonzero()[0]]

    def _flat(self, cells: Iterable[Cell]) -> NDArray[np.intp]:
        board = self.board
        return np.array([row * board.width + column for row, column in map(board.slot, cells)], np.intp)

    def cheapest_path(self, start: Cell, distances: NDArray[np.int32]) -> tuple[Cell, ...]:
        """Return the cells entered on a cheapest way down a distance field. Empty if there is none."""
        board, flat = self.board, np.append(distances.ravel(), UNREACHABLE)
        row, column = board.slot(start)
        here, path = row * board.width + column, []
        while 0 < flat[here] < UNREACHABLE:
            near = self._steps[here]
            near = near if board.grid.is_hex else np.concatenate([near[0::2], near[1::2]])  # straight first
            here = int(near[np.argmin(flat[near] + self._costs[near])])
            if here == len(self._steps):
                break
            path.append(board.cell_at(here))
        return tuple(path)


def distances_to(
    land: TerrainMap, graph: DistanceGraph, goals: tuple[Cell, ...], as_far_as: tuple[Cell, ...] = ()
) -> NDArray[np.int32]:
    return land.remember_map((graph, goals, as_far_as), lambda: graph.distances(goals, as_far_as))
