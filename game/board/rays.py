"""Which cells a sight line crosses. In whole numbers, and the same for an offset anywhere on the board."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Grid, Ints

LEFT, RIGHT, BOTH = 1, 2, 3  # the line shifted a hair one way, the other way, or both


class Ray(NamedTuple):
    """One ray: its squared length, and (along, q, r, lines) for each cell between its ends, nearest first.

    The point of the ray nearest a cell's centre lies `along / length` of the way to its end.
    """

    length: int
    cells: tuple[tuple[int, int, int, int], ...]


def lines_through(grid: Grid, q: Ints, r: Ints, end_q: Ints, end_r: Ints) -> NDArray[np.uint8]:
    """Return which of the two lines from the origin to each end pass through each cell. All are axial."""
    # A cell's corners lie within `spread` of its centre, measured across the ray.
    if grid.is_hex:
        across = 3 * (end_q * r - end_r * q)
        spread = (np.abs(end_q - end_r) + np.abs(end_q + 2 * end_r) + np.abs(2 * end_q + end_r)) // 2
    else:
        across = 2 * (end_q * r - end_r * q)
        spread = np.abs(end_q) + np.abs(end_r)
    left, right = (-spread < across) & (across <= spread), (-spread <= across) & (across < spread)
    return np.asarray(LEFT * left + RIGHT * right, np.uint8)


def ray_to(grid: Grid, offset: Cell) -> Ray:
    short = -24 <= offset[0] <= 24 and -24 <= offset[1] <= 24
    return (_short_ray if short else _long_ray)(grid, offset)


def _trace(grid: Grid, offset: Cell) -> Ray:
    dq, dr = offset
    length, steps = grid.dot(dq, dr, dq, dr), max(abs(dq), abs(dr))
    if offset in grid.steps or not steps:
        return Ray(length, ())
    # Along its longer axis, a ray can touch only the three cells nearest to it at each step.
    step, aside = np.divmod(np.arange(3 * (steps + 1)), 3)
    mostly_q = abs(dq) >= abs(dr)
    q = step * dq // steps + (0 if mostly_q else aside - 1)
    r = step * dr // steps + (aside - 1 if mostly_q else 0)
    end = np.array([dq]), np.array([dr])
    lines, along = lines_through(grid, q, r, *end), grid.dot(q, r, *end)
    keep = (lines > 0) & (along > 0) & (along < length)
    cells = zip(*(column[keep].tolist() for column in (along, q, r, lines)), strict=True)
    return Ray(length, tuple(sorted(cells)))


_short_ray = lru_cache(maxsize=4096)(_trace)
_long_ray = lru_cache(maxsize=1024)(_trace)
