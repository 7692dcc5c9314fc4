"""Where the two sides start, so that neither has the shorter march."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Cell
from game.engine.setup import Setup
from game.engine.state import Unit
from game.generate.canvas import Mask, TerrainCanvas


class StartPositions(NamedTuple):
    unfairness: float  # in cells of marching
    cells: tuple[list[Cell], list[Cell]]


def line_up(
    plot: TerrainCanvas, setup: Setup[Any, Any], units: Sequence[Unit], prizes: Sequence[Cell], gap: int
) -> StartPositions | None:
    """The fairest places for two forces like this one. None if either has no room, or no way to a prize."""
    board, land = setup.board, setup.landscape()
    examples = map(board.cell_at, np.unique(board.index, return_index=True)[1].tolist())
    suits = np.array(
        [not any(setup.rules.mechanics.why_blocked(land, unit, cell) for unit in units) for cell in examples]
    )
    costs = suits[board.index] * land.per_cell(
        lambda g: 1 + g.slow + (not g.paved and bool({"water", "hills"} & set(g.terrain)))
    )
    roadmap = DistanceGraph(board, costs.astype(np.int32))
    marches = np.array([roadmap.distances([prize]) for prize in prizes], np.int64)
    free = (costs > 0) & (marches.max(axis=0) < UNREACHABLE) & ~plot.terrain["water"] & ~board.mask_of(prizes)

    def choices(end: int) -> Iterator[tuple[list[Cell], list[int], int]]:
        for cells in _formations(plot, free & (costs < 3) & (plot.levels < 2), end, gap, len(units)):
            columns, rows = np.array(cells).T
            yield cells, marches[:, rows, columns].sum(axis=1).tolist(), int(costs[rows, columns].sum())

    best = None
    for (first, ours, going), (second, theirs, other_going) in product(choices(-1), choices(1)):
        flanks = sum(abs(a - b) for a, b in zip(sorted(ours[1:]), sorted(theirs[1:]), strict=True))
        detour = max(0, max(ours + theirs) - (gap * 0.75 + 1) * len(units))
        unfairness = abs(ours[0] - theirs[0]) + (flanks + abs(going - other_going) + detour) / 2
        if best is None or unfairness / len(units) < best.unfairness:
            best = StartPositions(unfairness / len(units), (first, second))
    return best


def _formations(plot: TerrainCanvas, free: Mask, end: int, gap: int, count: int) -> Iterator[list[Cell]]:
    """Ranks at one end: a little forward or back, and to the left or right."""
    rows, columns = np.nonzero(
        free & (plot.along * end > 0) & (abs(plot.along) + abs(plot.across) < 2 * gap + 4)
    )
    back, aside = plot.along[rows, columns] * end, plot.across[rows, columns] * end
    if len(rows) < count:
        return
    for depth, shift in product((0, 1, -1), (0, 1, -1, 2, -2, 3, -3)):
        astray = 2.2 * abs(back - gap / 2 - depth) + abs(aside - shift * plot.breadth / max(plot.breadth, 14))
        nearest = np.argsort(astray, kind="stable")[:count]
        nearest = nearest[np.argsort(aside[nearest], kind="stable")]  # so that groups stand together
        yield list(zip(columns[nearest].tolist(), rows[nearest].tolist(), strict=True))
