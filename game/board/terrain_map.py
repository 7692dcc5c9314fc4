"""A board as one terrain table reads it: how high, how covered and how open each cell is."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell
from game.board.terrain import Stack, Terrain

V = TypeVar("V")
_MOST_REMEMBERED = 20_000
_MOST_MAPS = 4_000_000  # cells' worth of whole-board arrays


class CellTerrain(NamedTuple):
    """What one stack amounts to."""

    terrain: tuple[str, ...]
    elevation: int
    top: int
    cover: bool
    slow: bool
    closed: bool
    paved: bool


def cell_terrain(stack: Stack, table: Mapping[str, Terrain]) -> CellTerrain:
    rows = [table[name] for name in stack.terrain]
    level = max(row.elevation for row in rows) if stack.level is None else stack.level
    level += max(row.raises for row in rows)
    paved = any(row.paves for row in rows)
    return CellTerrain(
        terrain=stack.terrain,
        elevation=level,
        top=level + max(row.height for row in rows),
        cover=any(row.cover for row in rows),
        slow=any(row.slow for row in rows) and not paved,
        closed=any(row.closed or (row.needs_bridge and not paved) for row in rows),
        paved=paved,
    )


class TerrainMap:
    """Immutable, so whatever is worked out from it alone can be remembered on it."""

    def __init__(self, board: Board, table: Mapping[str, Terrain]) -> None:
        self.board = board
        self.grid = board.grid
        self.table = table
        self.stack_terrains = [cell_terrain(stack, table) for stack in board.stacks]
        self._remembered: dict[Hashable, Any] = {}
        self._maps: dict[Hashable, Any] = {}

    def __getitem__(self, cell: Cell) -> CellTerrain:
        return self.stack_terrains[self.board.entry(cell)]

    def per_cell(self, value: Callable[[CellTerrain], int]) -> NDArray[np.int32]:
        """One number for each cell, shaped like the board."""
        return np.array([value(ground) for ground in self.stack_terrains], np.int32)[self.board.index]

    @cached_property
    def elevations(self) -> NDArray[np.int32]:
        return self.per_cell(lambda ground: ground.elevation)

    @cached_property
    def tops(self) -> NDArray[np.int32]:
        return self.per_cell(lambda ground: ground.top)

    def top_of(self, cell: Cell) -> int | None:
        """None off the board, as at a hex board's ragged edge."""
        board = self.board
        row, column = cell[1] - board.top, cell[0] - board.left
        return self._top_rows[row][column] if 0 <= row < board.height and 0 <= column < board.width else None

    @cached_property
    def _top_rows(self) -> list[list[int]]:
        rows: list[list[int]] = self.tops.tolist()
        return rows

    def remember(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """The answer to a small question that depends only on the key and this landscape."""
        return _recall(self._remembered, _MOST_REMEMBERED, key, work_out)

    def remember_map(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """Like `remember`, for answers as large as the board, of which fewer are kept."""
        return _recall(self._maps, _MOST_MAPS // self.board.index.size, key, work_out)

    def knows_map(self, key: Hashable) -> bool:
        return key in self._maps


def _recall(memory: dict[Hashable, Any], most: int, key: Hashable, work_out: Callable[[], V]) -> V:
    try:
        answer: V = memory[key]
    except KeyError:
        if len(memory) >= most:
            memory.clear()
        answer = memory[key] = work_out()
    return answer
