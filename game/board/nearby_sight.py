"""Sight to every cell within a fixed radius: from tables of shadows, or on a steep board from horizons."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board import horizons, shadow_tables
from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain_map import TerrainMap
from game.board.wedge import ACROSS, RADIUS

CLEAR, GRAZED, BLOCKED = 0, 1, 2  # how many of a cell's two lines are blocked
Verdicts = NDArray[np.uint8]


class _Relief(NamedTuple):
    """A board's heights, counted from the lowest, with a margin of RADIUS that is too low to block."""

    tops: NDArray[Any]  # whole numbers for the tables, and floats for horizons
    levels: NDArray[Any]
    heights: int  # how many there can be
    level_count: int  # likewise, of levels


def verdicts_nearby(land: TerrainMap, viewer: Cell) -> Verdicts:
    """Return each cell's verdict, BLOCKED beyond RADIUS."""
    board, grid = land.board, land.grid
    tops, levels, heights, level_count = land.remember("relief", lambda: _relief(land))
    row, column = board.slot(viewer)
    window = slice(row, row + ACROSS), slice(column, column + ACROSS)
    parity = viewer[0 if grid.flat_topped else 1] % 2 if grid.is_hex else 0
    if heights <= shadow_tables.MOST_HEIGHTS:
        lines = shadow_tables.blocked_lines(grid, parity, tops[window], levels[window], heights, level_count)
    else:
        lines = horizons.blocked_lines(grid, parity, tops[window], levels[window])
    verdicts = np.full(tops.shape, BLOCKED, np.uint8)
    verdicts[window] = lines[0] + lines[1]
    on_board = verdicts[RADIUS : RADIUS + board.height, RADIUS : RADIUS + board.width]
    block_along_the_edge(board, viewer, on_board)
    return on_board


def block_along_the_edge(board: Board, viewer: Cell, verdicts: Verdicts) -> None:
    """Turn GRAZED into BLOCKED where the open line is the one that runs off the board.

    That happens only between the cells that jut out from one ragged edge of a hex board.
    """
    grid, (x, y), (row, column) = board.grid, viewer, board.slot(viewer)
    if not grid.is_hex:
        return
    # Every second cell of the viewer's column (or row) lies straight ahead, past the cells on either hand.
    along = 0 if grid.flat_topped else 1
    beside = [cell for cell in grid.neighbours(viewer) if cell[along] == viewer[along] + 1]
    if any(((x, other_y) if grid.flat_topped else (other_x, y)) not in board for other_x, other_y in beside):
        edge = verdicts[row, column % 2 :: 2] if grid.flat_topped else verdicts[row % 2 :: 2, column]
        edge[edge == GRAZED] = BLOCKED


def _relief(land: TerrainMap) -> _Relief:
    lowest = min(land.tops.min(), land.elevations.min())
    tops, levels = (np.pad(part - lowest, RADIUS) for part in (land.tops, land.elevations))
    heights = int(max(tops.max(), levels.max())) + 1
    kind = np.int64 if heights <= shadow_tables.MOST_HEIGHTS else np.float32
    return _Relief(tops.astype(kind), levels.astype(kind), heights, int(levels.max()) + 1)
