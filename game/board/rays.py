"""Which cells a sight line crosses. In whole numbers, and the same for an offset anywhere on the board."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Grid, Ints

LEFT, RIGHT, BOTH = 1, 2, 3  # the line shifted a hair one way, the other way, or both


class Crossings(NamedTuple):
    """The cells that some rays cross, ends excluded: one entry each, grouped by ray.

    The point of the ray nearest a cell's centre lies `along / length[ray]` of the way to its end.
    """

    ray: Ints
    q: Ints
    r: Ints
    along: Ints
    lines: NDArray[np.uint8]
    length: Ints


def crossings(grid: Grid, dq: Ints, dr: Ints) -> Crossings:
    """Trace a ray from the origin to each axial offset."""
    steps = np.maximum(np.abs(dq), np.abs(dr))
    ray = np.repeat(np.arange(len(dq)), 3 * (steps + 1))
    place = np.arange(len(ray)) - np.repeat(np.cumsum(3 * (steps + 1)) - 3 * (steps + 1), 3 * (steps + 1))
    step, aside = place // 3, place % 3 - 1

    # Along its longer axis, a ray can touch only the three cells nearest to it at each step.
    end_q, end_r, count = dq[ray], dr[ray], np.maximum(steps, 1)[ray]
    mostly_q = (np.abs(dq) >= np.abs(dr))[ray]
    q = step * end_q // count + np.where(mostly_q, 0, aside)
    r = step * end_r // count + np.where(mostly_q, aside, 0)

    # A cell's corners lie within `spread` of its centre, measured across the ray.
    if grid.is_hex:
        across = 3 * (end_q * r - end_r * q)
        spread = np.abs([dq - dr, dq + 2 * dr, 2 * dq + dr]).max(axis=0)[ray]
    else:
        across = 2 * (end_q * r - end_r * q)
        spread = (np.abs(dq) + np.abs(dr))[ray]
    lines = LEFT * ((-spread < across) & (across <= spread)) + RIGHT * (
        (-spread <= across) & (across < spread)
    )

    length = grid.dot(dq, dr, dq, dr)
    along = grid.dot(q, r, end_q, end_r)
    neighbours = (steps <= 1) & ((dq != dr) | (not grid.is_hex))
    keep = (lines > 0) & (along > 0) & (along < length[ray]) & ~neighbours[ray]
    return Crossings(ray[keep], q[keep], r[keep], along[keep], lines[keep].astype(np.uint8), length)


class Ray(NamedTuple):
    """One ray: its squared length, and (along, q, r, lines) for each cell crossed, nearest first."""

    length: int
    cells: tuple[tuple[int, int, int, int], ...]


def ray_to(grid: Grid, offset: Cell) -> Ray:
    short = max(abs(offset[0]), abs(offset[1])) <= 24
    return (_short_ray if short else _long_ray)(grid, offset)


def _trace(grid: Grid, offset: Cell) -> Ray:
    found = crossings(grid, np.array([offset[0]]), np.array([offset[1]]))
    columns = (found.along.tolist(), found.q.tolist(), found.r.tolist(), found.lines.tolist())
    return Ray(int(found.length[0]), tuple(sorted(zip(*columns, strict=True))))


_short_ray = lru_cache(maxsize=4096)(_trace)
_long_ray = lru_cache(maxsize=256)(_trace)
