"""Printing: one JSON object, or tables and pictures for people."""

import json
from collections.abc import Callable, Iterable, Sequence

from game.board.board import Board
from game.board.grid import Cell, Grid


def print_json(value: object) -> None:
    print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], title: str = "") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table

    table = Table(*headings, box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*row)
    if title:
        print(title)
    Console(markup=False, emoji=False, highlight=False).print(table)  # names are text, never markup
    print()


def print_board(board: Board, mark: Callable[[Cell], str], legend: str) -> None:
    """A character for each cell, under a ruler of the last digit of X."""
    columns = range(board.left, board.left + board.width)
    print(" " * 5 + " ".join(str(abs(x) % 10) for x in columns))
    shifted = {Grid.ODD_ROWS: 1, Grid.EVEN_ROWS: 0}.get(board.grid)
    for y in range(board.top, board.top + board.height):
        print(f"{y:>4} " + " " * (y % 2 == shifted) + " ".join(mark((x, y)) for x in columns))
    print(legend)
