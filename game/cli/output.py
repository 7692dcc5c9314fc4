"""A command's output: one JSON object, tables and pictures for people, or a folder of files."""

import errno
import json
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

from game.board.board import Board
from game.board.grid import Cell
from game.board.text import board_lines
from game.cli.streams import print_lines, printing
from game.errors import BadInput
from game.files.base.disk import is_file
from game.printable import printable


def print_json(value: object) -> None:
    with printing():
        print(json.dumps(value))


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str]], title: str | None = None) -> None:
    from rich import box  # slow to import, and --json has no need of it
    from rich.console import Console
    from rich.table import Table

    class GuardedConsole(Console):
        def on_broken_pipe(self) -> None:
            """Leave a closed pipe to `printing`, where rich would end the program."""
            raise BrokenPipeError(errno.EPIPE, "Broken pipe")

    table = Table(*map(printable, headings), box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for row in rows:
        table.add_row(*map(printable, row))
    console = GuardedConsole(markup=False, emoji=False, highlight=False)  # names are text, never markup
    if title:
        print_lines(title)
    with printing():
        console.print(table)
        print()


def print_board(board: Board, marks: Mapping[Cell, str], legend: str) -> None:
    print_lines(*board_lines(board, lambda cell: marks.get(cell, ".")), legend)


def check_output_folder(path: Path) -> None:
    """Raise BadInput if -o names a file, where a folder is needed."""
    if is_file(path):
        raise BadInput("This is a file. Give -o a folder, which need not exist yet.", path)
