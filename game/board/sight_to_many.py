"""Which of many cells one viewer sees: the answers of `sight_line`, without tracing most of the lines."""

from collections.abc import Collection, Iterator
from itertools import chain

import numpy as np

from game.board.grid import Cell, Ints
from game.board.rays import BOTH, lines_through
from game.board.sight import sight_line, stands_above
from game.board.terrain_map import TerrainMap

_FEW = 16  # lines, which are quicker traced than sifted
_SIEVES = [np.linspace(0, 1, points + 2)[1:-1, None] for points in (5, 40)]  # shares of the way along a line


def cells_in_sight(land: TerrainMap, viewer: Cell, cells: Collection[Cell]) -> Iterator[Cell]:
    """Yield those of the cells that the viewer sees, in the order given."""
    likely = cells if len(cells) <= _FEW else _not_plainly_hidden(land, viewer, list(cells))
    return (cell for cell in likely if sight_line(land, viewer, cell).visible)


def _not_plainly_hidden(land: TerrainMap, viewer: Cell, cells: list[Cell]) -> list[Cell]:
    """Return the cells that are left after trying a few points of every line at once for an obstacle."""
    grid, board, (row, column) = land.grid, land.board, land.skyline.slot(viewer)
    x, y = np.fromiter(chain.from_iterable(cells), np.int64).reshape(-1, 2).T
    (q, r), (viewer_q, viewer_r) = grid.axial(x, y), grid.axial(*viewer)
    levels = land.elevations[y - board.top, x - board.left]
    lines: Ints = np.array([np.arange(len(cells)), q - viewer_q, r - viewer_r, levels])
    for shares in _SIEVES:
        if lines.shape[1] > _FEW:
            _, end_q, end_r, end_level = lines
            q, r = (np.rint(shares * end).astype(np.int64) for end in (end_q, end_r))
            along, length = grid.dot(q, r, end_q, end_r), grid.dot(end_q, end_r, end_q, end_r)
            tops = land.skyline.array[row + r, column + q]
            blocks = stands_above(tops, land[viewer].elevation, end_level, along, length) > 0
            blocks &= (along > 0) & (along < length) & (lines_through(grid, q, r, end_q, end_r) == BOTH)
            lines = lines[:, ~blocks.any(axis=0)]
    return [cells[place] for place in lines[0].tolist()]
