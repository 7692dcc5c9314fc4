"""One sight line, from eye to eye, and what stands in its way."""

from collections.abc import Iterator
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Cell, N
from game.board.rays import BOTH, ray_to
from game.board.skyline import OFF_BOARD
from game.board.terrain_map import TerrainMap


class Crossed(NamedTuple):
    """A cell under a sight line."""

    cell: Cell
    share: float  # of the way from viewer to target
    line_height: float
    lines: int  # LEFT, RIGHT or BOTH
    blocks: bool


class SightLine(NamedTuple):
    land: TerrainMap
    start: Cell
    end: Cell
    distance: int
    visible: bool
    grazed: bool

    @property
    def crossed(self) -> list[Crossed]:
        """The cells under it, nearest first. They are traced on demand, to keep a line small and cheap."""
        return list(_crossed(self.land, self.start, self.end))

    @property
    def blocked_by(self) -> list[Cell]:
        return [crossed.cell for crossed in self.crossed if crossed.blocks]


def stands_above(top: N, start_level: int, end_level: N, along: N, length: N) -> N:
    """Return a positive number if a top is above the line between two eyes, each half a level up."""
    return (2 * (top - start_level) - 1) * length - 2 * (end_level - start_level) * along


def sight_line(land: TerrainMap, start: Cell, end: Cell) -> SightLine:
    return land.remembering(_trace_sight)(start, end)


def _trace_sight(land: TerrainMap, start: Cell, end: Cell) -> SightLine:
    skyline, low, high = land.skyline, land[start].elevation, land[end].elevation
    tops, (row, column), (end_row, end_column) = skyline.rows, skyline.slot(*start), skyline.slot(*end)
    length, cells = ray_to(land.grid, (end_column - column, end_row - row))
    blocked, off_board, lowest = 0, 0, min(low, high)  # nothing at or below that can block
    for along, dq, dr, lines in cells:
        top = tops[row + dr][column + dq]
        if top > lowest and stands_above(top, low, high, along, length) > 0:
            blocked |= lines
            if blocked == BOTH:
                break
        elif top == OFF_BOARD:
            off_board |= lines
    if blocked:  # a line that runs off the board is no way round
        blocked |= off_board
    return SightLine(land, start, end, land.grid.distance(start, end), blocked != BOTH, 0 < blocked < BOTH)


def cells_between(board: Board, start: Cell, end: Cell) -> Iterator[Cell]:
    """Yield the cells under a sight line, nearest first."""
    grid, (q, r) = board.grid, board.grid.axial(*start)
    cells = (grid.from_axial(q + dq, r + dr) for _, dq, dr, _ in ray_to(grid, grid.offset(start, end)).cells)
    return (cell for cell in cells if cell in board)


def _crossed(land: TerrainMap, start: Cell, end: Cell) -> Iterator[Crossed]:
    grid, (q, r) = land.grid, land.grid.axial(*start)
    ray, low, high = ray_to(grid, grid.offset(start, end)), land[start].elevation, land[end].elevation
    for along, dq, dr, lines in ray.cells:
        cell = grid.from_axial(q + dq, r + dr)
        if cell not in land.board:  # a hex board's ragged edge: nothing there to block
            continue
        blocks = stands_above(land[cell].top, low, high, along, ray.length) > 0
        share = along / ray.length
        yield Crossed(cell, share, low + 0.5 + (high - low) * share, lines, blocks)


def common_cover(land: TerrainMap, line: SightLine) -> bool:
    return line.visible and (line.grazed or land[line.end].cover)
