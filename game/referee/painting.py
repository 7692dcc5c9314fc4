"""Which cells a line or a fill covers."""

from math import dist

from game.board.board import Board
from game.board.grid import Cell


def _side_by_side(board: Board, cell: Cell) -> list[Cell]:
    """Return the cells that share an edge with this one."""
    near = board.neighbours(cell)
    return [(x, y) for x, y in near if board.grid.is_hex or x == cell[0] or y == cell[1]]


def stroke(board: Board, start: Cell, end: Cell, edge_to_edge: bool) -> list[Cell]:
    """Return the cells after `start` on the way to `end`. A river or a wall must not leak at a corner."""
    grid, cells, here = board.grid, [], start
    (x0, y0), (x1, y1) = grid.centre(start), grid.centre(end)

    def steps_left(cell: Cell) -> int:
        is_by_edges = edge_to_edge and not grid.is_hex
        return abs(end[0] - cell[0]) + abs(end[1] - cell[1]) if is_by_edges else grid.distance(cell, end)

    def rank(cell: Cell) -> tuple[int, float, float]:
        x, y = centre = grid.centre(cell)
        off_line = abs((x - x0) * (y1 - y0) - (y - y0) * (x1 - x0))
        return steps_left(cell), round(off_line, 6), dist(centre, (x1, y1))

    while here != end:
        here = min(_side_by_side(board, here) if edge_to_edge else board.neighbours(here), key=rank)
        cells.append(here)
    return cells


def region(board: Board, start: Cell) -> list[Cell]:
    """Return the cells with the same stack that join this one. A diagonal line of squares holds it in."""
    stack, cells, seen = board[start], [start], {start}
    for cell in cells:
        fresh = [near for near in _side_by_side(board, cell) if near not in seen]
        seen.update(fresh)
        cells += [near for near in fresh if board[near] == stack]
    return cells
