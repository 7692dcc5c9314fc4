"""The board: a rectangle of cells, each with a stack of terrain."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Cell, Grid, Ints
from game.board.terrain import Stack
from game.board.theme import Theme

MOST_CELLS_ACROSS = 512


class Board:
    """An immutable board. `index[row, column]` picks each cell's entry in `stacks`.

    `origin` is the top left cell, which on an infinite Tiled map need not be 0,0.
    """

    def __init__(
        self,
        grid: Grid,
        stacks: Iterable[Stack],
        index: NDArray[np.integer],
        origin: Cell = (0, 0),
        theme: Theme = Theme.TEMPERATE,
    ) -> None:
        self.grid, self.theme = grid, theme
        self.stacks = tuple(stacks)
        self.index = np.array(index, dtype=np.int32)
        self.index.flags.writeable = False
        self.left, self.top = origin
        self.height, self.width = (int(size) for size in self.index.shape)
        self._neighbours: dict[Cell, tuple[Cell, ...]] = {}

    @classmethod
    def blank(cls, grid: Grid, width: int, height: int, origin: Cell = (0, 0)) -> "Board":
        return cls(grid, [Stack()], np.zeros((height, width), np.int32), origin)

    def themed(self, theme: Theme) -> "Board":
        return Board(self.grid, self.stacks, self.index, (self.left, self.top), theme)

    def __contains__(self, cell: Cell) -> bool:
        return 0 <= cell[0] - self.left < self.width and 0 <= cell[1] - self.top < self.height

    def __iter__(self) -> Iterator[Cell]:
        """Yield every cell, row by row."""
        for y in range(self.top, self.top + self.height):
            for x in range(self.left, self.left + self.width):
                yield x, y

    def __getitem__(self, cell: Cell) -> Stack:
        return self.stacks[self.entry(cell)]

    def entry(self, cell: Cell) -> int:
        """Return which of `stacks` lies in the cell."""
        column, row = cell[0] - self.left, cell[1] - self.top
        if 0 <= column < self.width and 0 <= row < self.height:
            return self._rows[row][column]
        raise KeyError(cell)

    @cached_property
    def _rows(self) -> list[list[int]]:
        # Reading one item from lists is several times quicker than from an array.
        rows: list[list[int]] = self.index.tolist()
        return rows

    def slot(self, cell: Cell) -> tuple[int, int]:
        """Return the cell's row and column in any array that is shaped like the board."""
        return cell[1] - self.top, cell[0] - self.left

    def cell_at(self, place: int) -> Cell:
        """Return the cell at a place in such an array, flattened."""
        return self.left + place % self.width, self.top + place // self.width

    def random_cell(self, random: Random) -> Cell:
        return self.left + random.randrange(self.width), self.top + random.randrange(self.height)

    def examples(self) -> dict[int, Cell]:
        """Return the first cell with each entry of `stacks` that is in use, by that entry."""
        entries, places = np.unique(self.index, return_index=True)
        return dict(zip(entries.tolist(), map(self.cell_at, places.tolist()), strict=True))

    def cells_where(self, mask: NDArray[np.bool_]) -> list[Cell]:
        rows, columns = np.nonzero(mask)
        return list(zip((columns + self.left).tolist(), (rows + self.top).tolist(), strict=True))

    def mask_of(self, cells: Iterable[Cell]) -> NDArray[np.bool_]:
        mask = np.zeros(self.index.shape, np.bool_)
        for cell in cells:
            mask[self.slot(cell)] = True
        return mask

    def offsets_from(self, cell: Cell) -> tuple[Ints, Ints]:
        """Return the axial step to each cell, as two arrays that broadcast to the board's shape."""
        xs, ys = np.arange(self.width, dtype=np.int64), np.arange(self.height, dtype=np.int64)[:, None]
        (q, r), (q0, r0) = self.grid.axial(xs + self.left, ys + self.top), self.grid.axial(*cell)
        return q - q0, r - r0

    def distances_from(self, cell: Cell) -> Ints:
        """Return the steps to each cell as the crow flies, shaped like the board."""
        dq, dr = self.offsets_from(cell)
        steps: Ints = np.maximum(np.abs(dq), np.abs(dr))
        return np.maximum(steps, np.abs(dq + dr)) if self.grid.is_hex else steps

    def neighbours(self, cell: Cell) -> tuple[Cell, ...]:
        if cell not in self._neighbours:
            around = self.grid.neighbours(cell)
            is_inland = 0 < cell[0] - self.left < self.width - 1 and 0 < cell[1] - self.top < self.height - 1
            self._neighbours[cell] = tuple(around if is_inland else filter(self.__contains__, around))
        return self._neighbours[cell]

    def edited(self, edits: Mapping[Cell, Stack]) -> "Board":
        """Return a board like this one, with new stacks in some cells."""
        if not edits:
            return self
        stacks, index = list(self.stacks), self.index.copy()
        entries = {stack: entry for entry, stack in enumerate(stacks)}
        for cell, stack in edits.items():
            if cell not in self:
                raise KeyError(cell)
            if stack not in entries:
                entries[stack] = len(stacks)
                stacks.append(stack)
            index[self.slot(cell)] = entries[stack]
        board = Board(self.grid, stacks, index, (self.left, self.top), self.theme)
        board._neighbours = self._neighbours
        return board

    def same_cells(self, other: "Board") -> bool:
        mine, theirs = ((one.grid, one.left, one.top, one.index.shape) for one in (self, other))
        return mine == theirs

    def same_terrain(self, other: "Board") -> bool:
        """Return whether both have the same cells with the same stacks, however those are numbered."""
        return self.same_cells(other) and not self.differences(other).any()

    def differences(self, other: "Board") -> NDArray[np.bool_]:
        """Return where the stacks differ from those of a board with the same cells."""
        if self.stacks[: len(other.stacks)] == other.stacks and len(set(self.stacks)) == len(self.stacks):
            return np.asarray(self.index != other.index)  # as after an edit
        entries = {stack: entry for entry, stack in enumerate(self.stacks)}
        mine = np.array([entries[stack] for stack in self.stacks])
        theirs = np.array([entries.get(stack, -1) for stack in other.stacks])
        return np.asarray(mine.take(self.index) != theirs.take(other.index))
