"""The sight lines of one wedge: an eighth of a square, or a twelfth of a hexagon.

Its turned and mirrored images fill the square window round a viewer, so nothing else needs tracing.
"""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

import numpy as np

from game.board.grid import Cell, Grid, Ints
from game.board.rays import LEFT, RIGHT, ray_to

RADIUS = 20
ACROSS = 2 * RADIUS + 1  # the window's width and height
NEVER, TOO_FAR = -2, -1  # for the viewer's own cell, which is never hidden, and for those beyond RADIUS


class Line(NamedTuple):
    """One line from the viewer. All its cells are axial offsets."""

    end: Cell
    length: int  # squared
    crossed: tuple[tuple[int, Cell], ...]  # each cell between its ends, after how far along it lies
    sides: tuple[int, ...]  # 0 for left and 1 for right; mostly, one line is both


@cache
def wedge_lines(grid: Grid) -> tuple[Line, ...]:
    """Return the wedge's lines, in order of bearing."""
    wedge = [(q, r) for q in range(RADIUS + 1) for r in range(q + 1) if not grid.is_hex or q + r <= RADIUS]
    lines = []
    for end in sorted(wedge[1:], key=lambda end: end[1] / end[0]):
        length, cells = ray_to(grid, end)
        left, right = (
            tuple((along, (q, r)) for along, q, r, sides in cells if sides & side) for side in (LEFT, RIGHT)
        )
        if left == right:
            lines.append(Line(end, length, left, (0, 1)))
        else:
            lines += [Line(end, length, left, (0,)), Line(end, length, right, (1,))]
    return tuple(lines)


def places_of(grid: Grid, parity: int, offset: Cell) -> list[int]:
    """Return where each image of a cell is, along the rows of the window round an odd or even viewer."""
    (q0, r0), (q, r), cells = grid.axial(parity, parity), offset, []
    for _ in range(6 if grid.is_hex else 4):
        cells += [grid.from_axial(q0 + q, r0 + r), grid.from_axial(q0 + r, r0 + q)]
        q, r = -r, (q + r if grid.is_hex else q)
    return [(y - parity + RADIUS) * ACROSS + x - parity + RADIUS for x, y in cells]


def lines_to_cells(grid: Grid, parity: int, lines: Sequence[Line]) -> tuple[Ints, Ints]:
    """Return which of the lines, and which image of it, ends at each [left or right, row, column].

    A cell that has no line gets NEVER or TOO_FAR for it.
    """
    numbers, images = np.full((2, ACROSS**2), TOO_FAR), np.zeros((2, ACROSS**2), np.int64)
    numbers[:, places_of(grid, parity, (0, 0))] = NEVER
    # A cell on the wedge's rim lies in two images. The later one gives both its lines.
    for number, line in enumerate(lines):
        for image, place in enumerate(places_of(grid, parity, line.end)):
            numbers[line.sides, place], images[line.sides, place] = number, image
    return numbers.reshape(2, ACROSS, ACROSS), images.reshape(2, ACROSS, ACROSS)
