"""Where the two sides start, so that neither has the shorter march."""

from collections.abc import Iterator, Sequence
from itertools import product
from typing import Any, NamedTuple

import numpy as np

from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Cell
from game.board.terrain_map import CellTerrain
from game.engine.setup import Setup
from game.engine.state import Unit
from game.generate.canvas import Mask, TerrainCanvas


class StartPositions(NamedTuple):
    unfairness: float  # in cells of marching
    cells: tuple[list[Cell], list[Cell]]


def fairest_start(
    canvas: TerrainCanvas, setup: Setup[Any, Any], units: Sequence[Unit], prizes: Sequence[Cell], gap: int
) -> StartPositions | None:
    """Return the fairest places for two such forces; None if either has no room, or no way to a prize."""
    board, land = setup.board, setup.landscape()
    examples = map(board.cell_at, np.unique(board.index, return_index=True)[1].tolist())
    why_blocked = setup.rules.mechanics.why_blocked
    is_open = np.array([not any(why_blocked(land, unit, cell) for unit in units) for cell in examples])
    costs = np.where(is_open[board.index], land.per_cell(_marching_cost), 0)
    graph = DistanceGraph(board, costs.astype(np.int32))
    marches = np.array([graph.distances([prize]) for prize in prizes], np.int64)
    reachable = (costs > 0) & (marches.max(axis=0) < UNREACHABLE)
    free = reachable & ~canvas.terrain["water"] & ~board.mask_of(prizes)

    def choices(end: int) -> Iterator[tuple[list[Cell], list[int], int]]:
        for cells in _formations(canvas, free & (costs < 3) & (canvas.levels < 2), end, gap, len(units)):
            columns, rows = np.array(cells).T
            yield cells, marches[:, rows, columns].sum(axis=1).tolist(), int(costs[rows, columns].sum())

    best = None
    for (first, ours, our_cost), (second, theirs, their_cost) in product(choices(-1), choices(1)):
        flanks = sum(abs(a - b) for a, b in zip(sorted(ours[1:]), sorted(theirs[1:]), strict=True))
        detour = max(0, max(ours + theirs) - (gap * 0.75 + 1) * len(units))
        unfairness = abs(ours[0] - theirs[0]) + (flanks + abs(our_cost - their_cost) + detour) / 2
        if best is None or unfairness / len(units) < best.unfairness:
            best = StartPositions(unfairness / len(units), (first, second))
    return best


def _marching_cost(cell: CellTerrain) -> int:
    is_hard = not cell.paved and ("water" in cell.terrain or "hills" in cell.terrain)
    return 1 + cell.slow + is_hard


def _formations(canvas: TerrainCanvas, free: Mask, end: int, gap: int, count: int) -> Iterator[list[Cell]]:
    """Yield ranks at one end: a little forward or back, and to the left or right."""
    near = abs(canvas.along) + abs(canvas.across) < 2 * gap + 4
    rows, columns = np.nonzero(free & near & (canvas.along * end > 0))
    back, aside = canvas.along[rows, columns] * end, canvas.across[rows, columns] * end
    if len(rows) < count:
        return
    for depth, shift in product((0, 1, -1), (0, 1, -1, 2, -2, 3, -3)):
        middle = shift * canvas.breadth / max(canvas.breadth, 14)
        off_ideal = 2.2 * abs(back - gap / 2 - depth) + abs(aside - middle)
        nearest = np.argsort(off_ideal, kind="stable")[:count]
        nearest = nearest[np.argsort(aside[nearest], kind="stable")]  # so that groups stand together
        yield list(zip(columns[nearest].tolist(), rows[nearest].tolist(), strict=True))
