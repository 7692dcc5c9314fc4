"""Sight within a fixed radius on a board of few heights, from tables of shadows.

The lines of the wedge are dealt by bearing into fans of 64. A cell's shadow on a fan is then one word, a bit
to a line, for each level that the lines might end at. A viewshed is the union of those words over the
wedge's images.
"""

from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Grid, Ints
from game.board.sight import stands_above
from game.board.wedge import NEVER, RADIUS, TOO_FAR, lines_to_cells, places_of, wedge_lines

MOST_HEIGHTS = 18  # from the lowest ground to the highest top; the tables grow with its square
_FAN = 64


class _Fans(NamedTuple):
    """The fans' geometry. A slot holds one of the cells that a fan crosses."""

    places: Ints  # [slot, fan, image]: where the cell is, along the rows of the window round the viewer
    along: Ints  # [slot, fan, line]; 0 where the line misses the cell
    length: Ints  # [fan, line]
    fan_to: Ints  # [left or right, row, column]: the fan and image of a cell's line, as one number
    line_to: Ints  # likewise: its bit


def blocked_lines(
    grid: Grid, parity: int, tops: Ints, levels: Ints, heights: int, level_count: int
) -> NDArray[np.uint8]:
    """Return 1 for each blocked [left or right, row, column], given the heights in the viewer's window."""
    places, first_rows, first_bits = _lookups(grid, parity, heights, level_count)
    shadows = _shadows(grid, heights, level_count, levels.item(RADIUS, RADIUS))
    cast = shadows.take(tops.take(places) + first_rows, axis=0)
    words = np.zeros((cast.shape[1] + 2, level_count), np.uint64)  # with fans for NEVER and TOO_FAR
    words[TOO_FAR] = 2**_FAN - 1
    np.bitwise_or.reduce(cast, axis=0, out=words[:NEVER])
    return np.unpackbits(words.view(np.uint8)).take(first_bits + levels * _FAN)


@lru_cache(maxsize=MOST_HEIGHTS)
def _shadows(grid: Grid, heights: int, level_count: int, viewer_level: int) -> NDArray[np.uint64]:
    """Return a row for each slot, fan and top, with a word for each level at the lines' end."""
    fans = _fans(grid, 0)
    along, length, ends = fans.along[:, :, None], fans.length[:, None], np.arange(level_count)[:, None]
    above = (stands_above(np.array(top), viewer_level, ends, along, length) > 0 for top in range(heights))
    words = [np.packbits((along > 0) & blocks, axis=-1) for blocks in above]
    return np.stack(words, axis=2).view(np.uint64).reshape(-1, level_count)


@lru_cache(maxsize=8)
def _lookups(grid: Grid, parity: int, heights: int, level_count: int) -> tuple[Ints, Ints, Ints]:
    """Return each slot's place in the window and first row of shadows, and each cell's lines' first bit."""
    fans = _fans(grid, parity)
    slots, count, images = fans.places.shape
    first_rows = (np.arange(slots * count) * heights).repeat(images).reshape(slots, -1)
    first_bits = fans.fan_to % (count * images + 2) * level_count * _FAN + fans.line_to
    return fans.places.reshape(slots, -1), first_rows, first_bits


@cache
def _fans(grid: Grid, parity: int) -> _Fans:
    lines = wedge_lines(grid)
    count, images = -(-len(lines) // _FAN), len(places_of(grid, parity, (0, 0)))
    slots: list[dict[Cell, Ints]] = [{} for _ in range(count)]
    length = np.zeros((count, _FAN), np.int64)
    for number, line in enumerate(lines):
        fan, bit = divmod(number, _FAN)
        length[fan, bit] = line.length
        for distance, cell in line.crossed:
            slots[fan].setdefault(cell, np.zeros(_FAN, np.int64))[bit] = distance

    most = max(map(len, slots))
    where, along = np.zeros((most, count, images), np.int64), np.zeros((most, count, _FAN), np.int64)
    for fan, cells in enumerate(slots):
        where[: len(cells), fan] = [places_of(grid, parity, cell) for cell in cells]
        along[: len(cells), fan] = list(cells.values())
    line_to, image = lines_to_cells(grid, parity, lines)
    fan_to = np.where(line_to < 0, line_to, line_to // _FAN * images + image)
    return _Fans(where, along, length, fan_to, line_to % _FAN)
