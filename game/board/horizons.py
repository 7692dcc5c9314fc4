"""Sight within a fixed radius on a board of any height, from each line's horizon.

A line's horizon is the highest that any top under it reaches, when it is projected from the viewer's eye
out to the line's end. The line is blocked if its horizon is above the eye at that end.
"""

from functools import cache
from itertools import groupby
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Grid, Ints
from game.board.wedge import RADIUS, TOO_FAR, lines_to_cells, places_of, wedge_lines

Heights = NDArray[np.float32]

_BAND = 8  # lines that cross within this many cells of one another are padded to one length
# A horizon that is above an eye is so by at least 1/1,600, and rounding moves it by less than 1/10,000.
_HAIR = 2**-12


class _Bands(NamedTuple):
    """The wedge's lines, in blocks of [slot, line]. A slot holds one of the cells that a line crosses."""

    places: Ints  # [cell, image]: where each of the crossed cells is in the window
    cells: Ints  # the cell in each slot, block after block
    stretches: Heights  # [slot, image]: the line's length, over how far along it the cell lies
    blocks: tuple[tuple[slice, slice, tuple[int, int, int]], ...]  # each one's slots, lines and shape
    unfilled: Heights  # [line, image]: the horizons of lines that cross nothing, NEVER and TOO_FAR last
    line_to: Ints  # [left or right, row, column]: a cell's place among the horizons


def blocked_lines(grid: Grid, parity: int, tops: Heights, levels: Heights) -> NDArray[np.uint8]:
    """Return 1 for each blocked [left or right, row, column], given the heights in the viewer's window."""
    places, cells, stretches, blocks, unfilled, line_to = _bands(grid, parity)
    level = levels.item(RADIUS, RADIUS)
    projected = (tops.take(places) - (level + 0.5)).take(cells, axis=0)
    projected *= stretches
    horizons = unfilled.copy()
    for slots, lines, shape in blocks:
        np.maximum.reduce(projected[slots].reshape(shape), axis=0, out=horizons[lines])
    return (horizons.take(line_to) > levels - (level - _HAIR)).view(np.uint8)


@cache
def _bands(grid: Grid, parity: int) -> _Bands:
    lines = sorted(wedge_lines(grid), key=lambda line: len(line.crossed))
    crossed = sorted({cell for line in lines for _, cell in line.crossed})
    places = np.array([places_of(grid, parity, cell) for cell in crossed])
    numbers, images = {cell: number for number, cell in enumerate(crossed)}, places.shape[1]
    slots: list[tuple[int, float]] = []
    blocks, done = [], 0
    for _, alike in groupby(lines, key=lambda line: -(-len(line.crossed) // _BAND)):
        band, first = list(alike), len(slots)
        depth = len(band[-1].crossed)
        for slot in range(depth):
            for line in band:
                along, cell = line.crossed[slot % len(line.crossed)]  # a repeat changes no maximum
                slots.append((numbers[cell], line.length / along))
        if depth:
            blocks.append(
                (slice(first, len(slots)), slice(done, done + len(band)), (depth, len(band), images))
            )
        done += len(band)
    cells, stretches = map(np.array, zip(*slots, strict=True))
    unfilled = np.full((len(lines) + 2, images), -np.inf, np.float32)
    unfilled[TOO_FAR] = np.inf
    number, image = lines_to_cells(grid, parity, lines)
    stretches = stretches.astype(np.float32)[:, None].repeat(images, axis=1)
    return _Bands(places, cells, stretches, tuple(blocks), unfilled, number % len(unfilled) * images + image)
