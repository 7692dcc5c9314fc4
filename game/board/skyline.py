"""The tops of a board's cells, laid out so that a ray's offsets index them directly."""

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Ints, N

OFF_BOARD = -(2**20)  # the top of what lies past a hex board's ragged edge; too low to block anything
_MARGIN = 2


class Skyline:
    """Each cell's top, by axial row and then column."""

    def __init__(self, board: Board, tops: NDArray[np.int32]) -> None:
        xs: Ints = np.arange(board.width, dtype=np.int64) + board.left
        ys: Ints = np.arange(board.height, dtype=np.int64)[:, None] + board.top
        q, r = board.grid.axial(xs, ys)
        self._grid, self._left, self._top = board.grid, int(q.min()) - _MARGIN, int(r.min()) - _MARGIN
        q, r = q - self._left, r - self._top
        heights = np.full((r.max() + 1 + _MARGIN, q.max() + 1 + _MARGIN), OFF_BOARD, np.int64)
        heights[r, q] = tops
        self.array = heights.astype(np.float32)  # for many lines at once
        self.rows: list[list[int]] = heights.tolist()  # several times quicker for one item

    def slot(self, x: N, y: N) -> tuple[N, N]:
        """Return the row and column of a cell, or of many."""
        q, r = self._grid.axial(x, y)
        return r - self._top, q - self._left
