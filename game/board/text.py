"""A board drawn in text."""

from collections.abc import Callable, Iterator

from game.board.board import Board
from game.board.grid import Cell, Grid


def board_lines(board: Board, mark: Callable[[Cell], str]) -> Iterator[str]:
    """Yield a ruler of the last digit of X, and then each row, with a character for each cell."""
    columns = range(board.left, board.left + board.width)
    yield " " * 5 + " ".join(str(abs(x) % 10) for x in columns)
    shifted = {Grid.ODD_ROWS: 1, Grid.EVEN_ROWS: 0}.get(board.grid)
    for y in range(board.top, board.top + board.height):
        indent = " " if y % 2 == shifted else ""
        yield f"{y:>4} {indent}" + " ".join(mark((x, y)) for x in columns)
