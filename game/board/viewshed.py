"""Everything that one cell sees, by the same rays and the same test as a single sight line."""

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Ints
from game.board.landscape import Landscape
from game.board.rays import BOTH, crossings
from game.board.sight import stands_above

_CELLS_AT_ONCE = 60_000  # crossings; bounds the memory that long rays take


def blocked_lines(land: Landscape, viewer: Cell, xs: Ints, ys: Ints) -> NDArray[np.uint8]:
    """For each cell, which of its two lines are blocked: 0, LEFT, RIGHT or BOTH."""
    board, grid = land.board, land.grid
    q0, r0 = grid.axial(*viewer)
    q, r = grid.axial(xs, ys)
    dq, dr = q - q0, r - r0
    levels = land.elevations[ys - board.top, xs - board.left].astype(np.int64)
    blocked = np.zeros(len(xs), np.uint8)
    batch = max(1, _CELLS_AT_ONCE // int(max(np.abs(dq).max(initial=1), np.abs(dr).max(initial=1))))
    for first in range(0, len(xs), batch):
        found = crossings(grid, dq[first : first + batch], dr[first : first + batch])
        x, y = grid.from_axial(found.q + q0, found.r + r0)
        row, column = y - board.top, x - board.left
        on_board = (row >= 0) & (row < board.height) & (column >= 0) & (column < board.width)
        tops = land.tops[row * on_board, column * on_board].astype(np.int64)
        above = stands_above(
            tops, land[viewer].elevation, levels[first + found.ray], found.along, found.length[found.ray]
        )
        blocks = on_board & (above > 0)
        np.bitwise_or.at(blocked, first + found.ray[blocks], found.lines[blocks])
    return blocked


def seen_from(land: Landscape, viewer: Cell) -> NDArray[np.bool_]:
    """Whether the viewer sees each cell of the board, its own included."""
    board = land.board
    rows, columns = np.indices(board.index.shape, dtype=np.int64).reshape(2, -1)
    blocked = blocked_lines(land, viewer, columns + board.left, rows + board.top)
    seen: NDArray[np.bool_] = (blocked != BOTH).reshape(board.index.shape)
    return seen
