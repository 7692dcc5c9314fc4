"""Reading a sketch: a map typed as rows of words, one word a cell and one sign a terrain."""

import re
from collections.abc import Mapping

import numpy as np

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack
from game.errors import BadInput

SIGNS = {
    ".": "grass",
    "=": "road",
    "~": "water",
    "s": "scrub",
    "h": "hills",
    "M": "mountain",
    "o": "rough",
    "u": "rubble",
    "w": "wall",
    "F": "fort",
    "m": "mine",
    "f": "forest",
    "T": "town",
    "B": "building",
    "I": "industry",
    "X": "impassable",
}


def board_from_sketch(grid: Grid, cells: str, more_signs: Mapping[str, str] | None = None) -> Board:
    rows = [line.split() for line in cells.strip().splitlines()]
    for y, row in enumerate(rows):
        if len(row) != len(rows[0]):
            raise BadInput(f"Row {y} has {len(row)} cells, but row 0 has {len(rows[0])}.")
    words = sorted({word for row in rows for word in row})
    stacks = [_stack(word, {**SIGNS, **(more_signs or {})}) for word in words]
    return Board(grid, stacks, np.array([[words.index(word) for word in row] for row in rows]))


def _stack(word: str, signs: Mapping[str, str]) -> Stack:
    """Return the stack for a word, which is any number of signs and then perhaps a level."""
    level = re.search(r"-?\d+$", word)
    letters = word[: level.start()] if level else word
    if unknown := sorted(set(letters) - set(signs)):
        raise BadInput(f'"{unknown[0]}" in "{word}" is not a sign. Use one of {" ".join(signs)}')
    return Stack.of((signs[letter] for letter in letters), int(level[0]) if level else None)
