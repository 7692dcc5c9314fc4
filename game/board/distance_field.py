"""Long journeys: what it costs to reach a goal from every cell of the board."""

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain_map import TerrainMap

Places = NDArray[np.intp]  # cells, by flat index
UNREACHABLE = 2**30
_WINDING = 4  # a field with more distinct distances than this times the width plus the height is in a maze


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
        self._costs = np.append(entry_costs.ravel(), [0])
        self._entering = np.maximum(self._costs, 1).astype(np.intp)
        table = neighbour_table(board.grid, board.left, board.top, board.width, board.height)
        passable = self._costs[table] > 0
        if not board.grid.is_hex:  # odd directions are the diagonals
            passable[:, 1::2] &= passable[:, 0::2] | np.roll(passable[:, 0::2], -1, axis=1)
        self._steps = np.where(passable, table, len(table)).astype(np.intp)  # or each use converts it
        self._is_maze = False

    def distances(self, goals: Iterable[Cell], as_far_as: Iterable[Cell] = ()) -> NDArray[np.int32]:
        """Return each cell's cost to the nearest goal, or UNREACHABLE. A closed goal costs 1 to enter.

        If there are cells to go `as_far_as`, whatever lies beyond them all is left UNREACHABLE.
        """
        starts, wanted = self._flat(goals), self._flat(as_far_as)
        best = None if self._is_maze else self._by_wavefront(starts, wanted)
        if best is None:
            self._is_maze, best = True, self._by_dijkstra(starts, wanted)
        return best[:-1].reshape(self.board.index.shape)

    def _by_wavefront(self, reached: Places, wanted: Places) -> NDArray[np.int32] | None:
        """Return the distances, taking all cells at each one together. None if that proves too slow."""
        best = np.full(len(self._costs), UNREACHABLE, np.int32)
        unseen, last = self._costs > 0, np.empty(len(best), np.intp)
        # A waiting cell is due at the distance that its neighbours will get. Steps cost by the cell
        # entered, so the first figure that a cell gets is final.
        waiting, due, distance = reached[:0], reached[:0], 0
        for _ in range(_WINDING * (self.board.width + self.board.height)):
            best[reached], unseen[reached] = distance, False
            waiting = np.concatenate((waiting, reached))
            if not len(waiting) or (len(wanted) and not unseen[wanted].any()):
                return best
            due = np.concatenate((due, self._entering[reached] + distance))
            distance = due.item(due.argmin())
            later = due > distance
            reached = self._steps.take(waiting[~later], axis=0).ravel()
            waiting, due = waiting[later], due[later]
            reached = reached[unseen[reached].nonzero()[0]]
            last[reached] = places = np.arange(len(reached))  # drops repeats, far sooner than np.unique
            reached = reached[(last[reached] == places).nonzero()[0]]
        return None

    def _by_dijkstra(self, starts: Places, wanted: Places) -> NDArray[np.int32]:
        from scipy.sparse.csgraph import dijkstra  # slow to import, and few maps are mazes

        found = dijkstra(self._matrix, indices=starts, min_only=True)
        if len(wanted):
            found[found > found[wanted[self._costs[wanted] > 0]].max(initial=0)] = UNREACHABLE
        return np.asarray(np.minimum(found, UNREACHABLE), np.int32)

    @cached_property
    def _matrix(self) -> Any:
        """The steps as scipy takes them. They lead away from a goal, so each costs the cell it leaves."""
        from scipy.sparse import csr_array

        size = len(self._costs)
        starts, directions = (self._steps < size - 1).nonzero()
        ends = np.array([starts, self._steps[starts, directions]], np.int32)
        return csr_array((self._entering[starts].astype(float), tuple(ends)), (size, size))

    def _flat(self, cells: Iterable[Cell]) -> Places:
        board = self.board
        return np.array([row * board.width + column for row, column in map(board.slot, cells)], np.intp)

    def cheapest_path(self, start: Cell, distances: NDArray[np.int32]) -> tuple[Cell, ...]:
        """Return the cells entered on a cheapest way down a distance field. Empty if there is none."""
        board, flat = self.board, np.append(distances.ravel(), [UNREACHABLE])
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
