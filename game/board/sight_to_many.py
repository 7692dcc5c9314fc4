"""Sight between many cells: the answers of `sight_line`, without tracing most of the lines."""

from collections.abc import Collection, Iterator
from itertools import chain, product

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Mask
from game.board.rays import BOTH, lines_through
from game.board.sight import sight_line
from game.board.terrain_map import TerrainMap

Floats = NDArray[np.float32]
_FEW = 24  # lines, which are quicker traced than sifted
_SIFTED_ONCE = 150  # lines, for which a coarse sieve first would save nothing
_AT_ONCE = 4000  # lines sifted together, which bounds the memory
_FEW_LEFT = 6  # likewise, once their arrays have been made
_SIEVES = [
    (np.arange(points, dtype=np.float32)[:, None] + 0.5) / points for points in (8, 40)
]  # shares of the way along a line
_OFF_CENTRE = 0.75  # no point of a cell is this many steps from its centre


def cells_in_sight(land: TerrainMap, viewer: Cell, cells: Collection[Cell]) -> Iterator[Cell]:
    """Yield those of the cells that the viewer sees, in the order given."""
    return (end for _, end in _likely_lines(land, [viewer], cells) if sight_line(land, viewer, end).visible)


def spotters_of(land: TerrainMap, posts: Collection[Cell], cells: Collection[Cell]) -> dict[Cell, Cell]:
    """Return each of the cells that is seen from any of the posts, with a post that sees it."""
    spotters: dict[Cell, Cell] = {}
    listed, step = list(cells), _AT_ONCE // (len(posts) + 1) + 1
    for first in range(0, len(listed), step):
        for cell, post in _likely_lines(land, listed[first : first + step], posts, shortest_first=True):
            if cell not in spotters and sight_line(land, post, cell).visible:
                spotters[cell] = post
    return spotters


def _likely_lines(
    land: TerrainMap, starts: Collection[Cell], ends: Collection[Cell], shortest_first: bool = False
) -> Iterator[tuple[Cell, Cell]]:
    """Yield the lines from starts to ends that are left after trying some points of each for an obstacle."""
    if len(starts) * len(ends) <= _FEW:
        return product(starts, ends)
    skyline, cells = land.skyline, [*starts, *ends]
    x, y = np.fromiter(chain.from_iterable(cells), np.int64, 2 * len(cells)).reshape(-1, 2).T
    levels = land.elevations[y - land.board.top, x - land.board.left]
    points = np.array([*skyline.slot(x, y), levels], np.float32)
    start, end = np.divmod(np.arange(len(starts) * len(ends)), len(ends))
    end += len(starts)
    for shares in _SIEVES if len(start) > _SIFTED_ONCE else _SIEVES[-1:]:
        origins = points.take(start, axis=1)
        spans = points.take(end, axis=1) - origins
        left = np.flatnonzero(~_surely_blocked(land, origins, spans, shares))
        start, end = start[left], end[left]
        if len(left) <= _FEW_LEFT:
            break
    if shortest_first and len(left) > 1:
        order = np.hypot(spans[0, left], spans[1, left]).argsort()
        start, end = start[order], end[order]
    return zip(map(cells.__getitem__, start.tolist()), map(cells.__getitem__, end.tolist()), strict=True)


def _surely_blocked(land: TerrainMap, origins: Floats, spans: Floats, shares: Floats) -> Mask:
    """Return which lines pass well below a top at one of these shares of the way. The rest may be clear.

    Each line has its origin's row and column on the skyline and its level, and how far they change.
    """
    (row, column, level), (down, across, rise) = origins, spans
    width, steps = land.skyline.array.shape[1], np.maximum(np.maximum(np.abs(down), np.abs(across)), 1)
    # A whole number of steps along the longer axis, and at neither end, a line is inside a square.
    way = (np.floor(shares * (steps - 1)) + 1) / steps
    q, r = np.rint(way * across), np.rint(way * down)
    tops = land.skyline.array.take((r * width + q + (row * width + column)).astype(np.intp))
    above = tops - way * rise
    if land.grid.is_hex:  # where rounding may give a cell beside the line
        offsets = (part.astype(np.int64) for part in (q, r, across, down))
        above[lines_through(land.grid, *offsets) != BOTH] = -np.inf
    margin = np.abs(rise) * (_OFF_CENTRE / steps) * (2 if land.grid.is_hex else 1)
    blocked: Mask = (above.max(axis=0) > level + 0.5 + margin) & (steps > 1)
    return blocked
