"""Sight between many cells: the answers of `sight_line`, without tracing most of the lines."""

from collections.abc import Collection, Iterator
from itertools import chain, product

import numpy as np

from game.board.grid import Cell, Ints
from game.board.rays import BOTH, lines_through
from game.board.sight import sight_line, stands_above
from game.board.terrain_map import TerrainMap

_FEW = 24  # lines, which are quicker traced than sifted
_AT_ONCE = 4000  # lines sifted together, which bounds the memory
# Shares of the way along a line. In odd fractions, none can fall on the edge of a square.
_SIEVES = [np.arange(1, parts)[:, None] / parts for parts in (5, 31)]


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
    grid, cells = land.grid, [*starts, *ends]
    x, y = np.fromiter(chain.from_iterable(cells), np.int64).reshape(-1, 2).T
    rows, columns = land.skyline.slot(x, y)
    levels: Ints = land.elevations[y - land.board.top, x - land.board.left].astype(np.int64)
    start, end = np.divmod(np.arange(len(starts) * len(ends)), len(ends))
    end += len(starts)
    for shares in _SIEVES:
        row, column = rows[start], columns[start]
        end_q, end_r = columns[end] - column, rows[end] - row
        q, r = np.rint(shares * end_q).astype(np.int64), np.rint(shares * end_r).astype(np.int64)
        along, length = grid.dot(q, r, end_q, end_r), grid.dot(end_q, end_r, end_q, end_r)
        tops: Ints = land.skyline.array[row + r, column + q]
        level: Ints = levels[start]  # from which heights are counted
        blocks = stands_above(tops - level, 0, levels[end] - level, along, length) > 0
        blocks &= (along > 0) & (along < length)
        if grid.is_hex:  # where rounding may give a cell beside the line
            blocks &= lines_through(grid, q, r, end_q, end_r) == BOTH
        left = np.flatnonzero(~blocks.any(axis=0))
        left = left[np.argsort(length[left])] if shortest_first else left
        start, end = start[left], end[left]
        if len(left) <= 2:
            break
    return zip(map(cells.__getitem__, start.tolist()), map(cells.__getitem__, end.tolist()), strict=True)
