"""Everything that a cell sees: always the same answers as `sight_line` gives one by one."""

from collections.abc import Iterator
from math import pi

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Grid, Ints, Mask
from game.board.nearby_sight import BLOCKED, Verdicts, block_along_the_edge, verdicts_nearby
from game.board.rays import lines_through
from game.board.sight import stands_above
from game.board.terrain_map import TerrainMap
from game.board.wedge import RADIUS

_PAIRS_AT_ONCE = 20_000  # of an obstacle and a cell behind it; bounds both memory and the time between pauses
_WIDEST = 0.71  # no corner is farther than this from its cell's centre


def seen_from(land: TerrainMap, viewer: Cell, within: int | None = None) -> Mask:
    """Return whether the viewer sees each cell of the board, its own included. Quickest within RADIUS."""
    is_near = within is not None and within <= RADIUS
    seen: Mask = (verdicts_nearby if is_near else viewshed)(land, viewer) != BLOCKED
    if within is None or within == RADIUS:
        return seen
    return seen & (land.board.distances_from(viewer) <= within)


def viewshed(land: TerrainMap, viewer: Cell) -> Verdicts:
    """Return CLEAR, GRAZED or BLOCKED for each cell of the board. Remembered, and so read-only."""
    *_, verdicts = viewshed_in_stages(land, viewer)
    return verdicts


def viewshed_in_stages(land: TerrainMap, viewer: Cell) -> Iterator[Verdicts]:
    """Yield the viewshed so far every few milliseconds, nearest cells first. The rest is BLOCKED."""
    key = "viewshed", viewer
    if not land.knows_map(key):
        verdicts = verdicts_nearby(land, viewer).copy()
        yield verdicts
        for _ in _cast_shadows(land, viewer, verdicts):
            yield verdicts
        verdicts.flags.writeable = False
    yield land.remember_map(key, lambda: verdicts)


def _cast_shadows(land: TerrainMap, viewer: Cell, verdicts: Verdicts) -> Iterator[None]:
    """Fill in the cells beyond RADIUS, by taking obstacles in widening rings.

    The cells are sorted by bearing, so those behind an obstacle are one run. A cell leaves the list once it
    is hidden or the rings have passed it: close country and open country are both quick.
    """
    grid, steps = land.grid, land.board.distances_from(viewer).ravel()
    cells = np.flatnonzero(steps > RADIUS)
    if not cells.size:
        return
    q, r = (np.broadcast_to(offset, verdicts.shape).ravel() for offset in land.board.offsets_from(viewer))
    tops: Ints = land.tops.ravel().astype(np.int64)
    levels: Ints = land.elevations.ravel().astype(np.int64)
    level = land[viewer].elevation
    yield
    bearings = np.angle(_in_plan(grid, q[cells], r[cells]))
    yield
    order = np.argsort(bearings)
    cells, bearings, lines = cells[order], bearings[order], np.zeros(len(cells), np.uint8)
    inner = 0
    while cells.size:
        yield
        outer = inner + min(inner + 2, 24)
        lowest = min(level, levels[cells].min())
        ring = np.flatnonzero((steps > inner) & (steps <= outer) & (tops > lowest))
        for obstacle, behind in _pairs(_in_plan(grid, q[ring], r[ring]), bearings):
            at, end = ring[obstacle], cells[behind]
            end_q, end_r = q[end], r[end]
            along, length = grid.dot(q[at], r[at], end_q, end_r), grid.dot(end_q, end_r, end_q, end_r)
            high = stands_above(tops[at], level, levels[end], along, length) > 0
            high &= (along > 0) & (along < length)
            at, end = at[high], end[high]
            np.bitwise_or.at(lines, behind[high], lines_through(grid, q[at], r[at], q[end], r[end]))
            yield
        counts = np.bitwise_count(lines)
        done = (counts == BLOCKED) | (steps[cells] <= outer)
        verdicts.put(cells[done], counts[done])
        block_along_the_edge(land.board, viewer, verdicts)
        cells, bearings, lines, inner = cells[~done], bearings[~done], lines[~done], outer


def _in_plan(grid: Grid, q: Ints, r: Ints) -> NDArray[np.complex128]:
    return np.asarray(q + r * (complex(0.5, 3**0.5 / 2) if grid.is_hex else 1j), np.complex128)


def _pairs(obstacles: NDArray[np.complex128], bearings: NDArray[np.float64]) -> Iterator[tuple[Ints, Ints]]:
    """Yield each obstacle with each bearing that might touch it, in batches. Whole numbers then decide."""
    middle = np.angle(obstacles) + np.array([[-2 * pi], [0], [2 * pi]])  # a run may wrap round
    half = np.arcsin(_WIDEST / np.abs(obstacles))
    first = np.searchsorted(bearings, (middle - half).ravel())
    counts = np.searchsorted(bearings, (middle + half).ravel()) - first
    runs = np.flatnonzero(counts)
    batches = np.cumsum(counts[runs]) // _PAIRS_AT_ONCE
    for batch in np.split(runs, np.flatnonzero(np.diff(batches)) + 1) if runs.size else ():
        sizes = counts[batch]
        behind = np.arange(sizes.sum()) + np.repeat(first[batch] - np.cumsum(sizes) + sizes, sizes)
        yield np.repeat(batch % len(obstacles), sizes), behind
