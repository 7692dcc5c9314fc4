"""Finding a free cell near a wanted one."""

from collections.abc import Iterator

from game.board.board import Board
from game.board.grid import Cell
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import U


def rings(board: Board, centre: Cell) -> Iterator[list[Cell]]:
    """Yield the cells at each distance in turn, from 0, each ring by lowest Y and then X."""
    ring, seen = [centre], {centre}
    while ring:
        yield ring
        beyond = {near for cell in ring for near in board.neighbours(cell)} - seen
        seen |= beyond
        ring = sorted(beyond, key=lambda cell: cell[::-1])


def free_cells_near(position: Position[U, T], unit: U, wanted: Cell) -> Iterator[Cell]:
    """Yield where the unit could stand, nearest first."""
    land, closed_to = position.land, position.setup.rules.mechanics.why_blocked
    cells = (cell for ring in rings(land.board, wanted) for cell in ring)
    return (cell for cell in cells if cell not in position.occupants and not closed_to(land, unit, cell))


def nearest_free_cell(position: Position[U, T], unit: U, wanted: Cell) -> Cell | None:
    return next(free_cells_near(position, unit, wanted), None)
