"""Which of many cells one viewer sees: the answers of `sight_line`, without tracing most of the lines."""

from collections.abc import Collection, Iterator
from functools import partial
from itertools import chain

import numpy as np

from game.board.grid import Cell, Ints
from game.board.rays import BOTH, lines_through
from game.board.sight import sight_line, stands_above
from game.board.terrain_map import TerrainMap

_FEW = 16  # lines, which are quicker traced than sifted
# Shares of the way along a line. In odd fractions, none can fall on the edge of a square.
_SIEVES = [np.arange(1, parts)[:, None] / parts for parts in (7, 47)]


def cells_in_sight(land: TerrainMap, viewer: Cell, cells: Collection[Cell]) -> Iterator[Cell]:
    """Yield those of the cells that the viewer sees, in the order given."""
    return (
        cell for cell in _not_plainly_hidden(land, viewer, cells) if sight_line(land, viewer, cell).visible
    )


def nearest_in_sight(land: TerrainMap, viewer: Cell, cells: Collection[Cell]) -> Cell | None:
    """Return the nearest of the cells that the viewer sees, if it sees any."""
    likely = sorted(_not_plainly_hidden(land, viewer, cells), key=partial(land.grid.distance, viewer))
    return next((cell for cell in likely if sight_line(land, viewer, cell).visible), None)


def _not_plainly_hidden(land: TerrainMap, viewer: Cell, cells: Collection[Cell]) -> Collection[Cell]:
    """Return the cells that are left after trying a few points of every line at once for an obstacle."""
    if len(cells) <= _FEW:
        return cells
    grid, board, (row, column) = land.grid, land.board, land.skyline.slot(viewer)
    x, y = np.fromiter(chain.from_iterable(cells), np.int64).reshape(-1, 2).T
    (q, r), (viewer_q, viewer_r) = grid.axial(x, y), grid.axial(*viewer)
    levels = land.elevations[y - board.top, x - board.left]
    lines: Ints = np.array([np.arange(len(cells)), q - viewer_q, r - viewer_r, levels])
    for shares in _SIEVES:
        if lines.shape[1] > 2:
            _, end_q, end_r, end_level = lines
            q, r = (np.rint(shares * end).astype(np.int64) for end in (end_q, end_r))
            along, length = grid.dot(q, r, end_q, end_r), grid.dot(end_q, end_r, end_q, end_r)
            tops = land.skyline.array[row + r, column + q]
            blocks = stands_above(tops, land[viewer].elevation, end_level, along, length) > 0
            blocks &= (along > 0) & (along < length)
            if grid.is_hex:  # where rounding may give a cell beside the line
                blocks &= lines_through(grid, q, r, end_q, end_r) == BOTH
            lines = lines[:, ~blocks.any(axis=0)]
    return list(zip(x[lines[0]].tolist(), y[lines[0]].tolist(), strict=True))
