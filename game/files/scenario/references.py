"""Checking the ids and cells that one part of a scenario names."""

from collections.abc import Iterable

from game.board.board import Board
from game.board.grid import Cell, cell_name
from game.errors import FieldError, KeyPath, did_you_mean
from game.spelling import folded


class Ids:
    """The ids of one kind of thing, which references may spell in any case."""

    def __init__(self, kind: str, known: Iterable[str]) -> None:
        self._kind, self._names = kind, {folded(name): name for name in known}

    def named(self, typed: str, place: KeyPath) -> str:
        """Return the id that a reference means. Raises FieldError."""
        if folded(typed) not in self._names:
            advice = did_you_mean(typed, self._names.values())
            raise FieldError(place, f'There is no {self._kind} "{typed}". {advice}')
        return self._names[folded(typed)]


def id_named(typed: str, known: Iterable[str], kind: str, place: KeyPath) -> str:
    """Return the id that a reference means, whatever its case. Raises FieldError."""
    return Ids(kind, known).named(typed, place)


def check_distinct(ids: Iterable[str], key: str, kind: str) -> None:
    """Refuse an id that an earlier entry under a key has."""
    taken = set()
    for number, name in enumerate(ids):
        if folded(name) in taken:
            raise FieldError((key, number, "id"), f'The id "{name}" is taken. Give this {kind} another.')
        taken.add(folded(name))


def why_off_board(board: Board, cell: Cell) -> str | None:
    """Return what to say about a cell that is off the board, or None for one that is on it."""
    if cell in board:
        return None
    last = board.left + board.width - 1, board.top + board.height - 1
    span = f"{cell_name((board.left, board.top))} to {cell_name(last)}"
    return f"The cell {cell_name(cell)} is off the map, which runs from {span}."


def check_on_board(board: Board, cell: Cell, place: KeyPath) -> None:
    if why := why_off_board(board, cell):
        raise FieldError(place, why)
