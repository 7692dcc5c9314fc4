"""A board as one terrain table reads it: how high, how covered and how open each cell is."""

from collections.abc import Callable, Hashable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any, NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell
from game.board.skyline import Skyline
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
    harm: float  # hits, on average, at the end of a round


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
        harm=sum(row.average_hits for row in rows),
    )


class TerrainMap:
    """A board under one terrain table. It never changes, so it can remember what is worked out from it."""

    def __init__(self, board: Board, table: Mapping[str, Terrain]) -> None:
        self.board = board
        self.grid = board.grid
        self.table = table
        self.stack_terrains = [cell_terrain(stack, table) for stack in board.stacks]
        self.has_hazards = any(ground.harm for ground in self.stack_terrains)
        self._answers = _recent_slots(_MOST_REMEMBERED)
        self._functions: dict[object, Callable[..., Any]] = {}
        self._maps = _recent_slots(_MOST_MAPS // board.index.size)

    def __getitem__(self, cell: Cell) -> CellTerrain:
        return self.stack_terrains[self.board.entry(cell)]

    def per_cell(self, value: Callable[[CellTerrain], int]) -> NDArray[np.int32]:
        """Return one number for each cell, shaped like the board."""
        return np.array([value(terrain) for terrain in self.stack_terrains], np.int32)[self.board.index]

    @cached_property
    def elevations(self) -> NDArray[np.int32]:
        return self.per_cell(lambda terrain: terrain.elevation)

    @cached_property
    def tops(self) -> NDArray[np.int32]:
        return self.per_cell(lambda terrain: terrain.top)

    @cached_property
    def skyline(self) -> Skyline:
        return Skyline(self.board, self.tops)

    def remembering(self, function: Callable[..., V]) -> Callable[..., V]:
        """Return a function of this map with the map filled in, and which keeps its recent answers."""
        if function not in self._functions:
            self._functions[function] = lru_cache(_MOST_REMEMBERED)(partial(function, self))
        return self._functions[function]

    def remember(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """Return the answer to a small question that depends only on the key and this map."""
        return _filled(self._answers(key), work_out)

    def remember_map(self, key: Hashable, work_out: Callable[[], V]) -> V:
        """Return an answer that is as large as the board. Fewer of these are kept."""
        return _filled(self._maps(key), work_out)

    def knows_map(self, key: Hashable) -> bool:
        return bool(self._maps(key))


def _recent_slots(most: int) -> Callable[[Hashable], list[Any]]:
    """Return a function that gives each recent key a list of its own, to keep its answer in.

    Unlike cachetools, this needs no lock to be shared by the window and the computer's thread.
    """
    return lru_cache(maxsize=most)(lambda key: [])


def _filled(slot: list[Any], work_out: Callable[[], V]) -> V:
    if not slot:
        slot.append(work_out())
    answer: V = slot[0]
    return answer
