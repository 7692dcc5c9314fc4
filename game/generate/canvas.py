"""The ground while it is being made.

So that a seed gives the same ground everywhere, the generator sorts stably and keeps to arithmetic that
IEEE 754 fixes exactly: no powers, sines or sums over arrays of floats.
"""

from collections import defaultdict
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.distance_field import neighbour_table
from game.board.grid import Cell, Grid, Mask
from game.board.terrain import Stack

Field = NDArray[np.float64]


def ranked(field: Field) -> Field:
    """Return, for each cell, the share of the cells that have less."""
    ranks = np.empty(field.size)
    ranks[np.argsort(field, axis=None, kind="stable")] = np.arange(field.size) / field.size
    return ranks.reshape(field.shape)


class TerrainCanvas:
    """A map being made. From its middle, `along` runs to the sides' ends and `across` to the flanks."""

    def __init__(self, grid: Grid, size: tuple[int, int], random: Random) -> None:
        self.blank, self.grid, self.random = Board.blank(grid, *size), grid, random
        self.shape = self.blank.index.shape
        rows, columns = np.meshgrid(*map(np.arange, self.shape), indexing="ij")
        self.upright = size[1] > size[0]
        x, y = np.asarray(columns - (size[0] - 1) / 2), np.asarray(rows - (size[1] - 1) / 2)
        self.along, self.across = (y, x) if self.upright else (x, y)
        self.length, self.breadth = max(size), min(size)
        self.levels = np.zeros(self.shape, np.int64)
        self.terrain: dict[str, Mask] = defaultdict(self.nowhere)
        self.rivers: list[list[Cell]] = []  # each from its source to the edge
        self._beside = neighbour_table(grid, 0, 0, *size)

    def nowhere(self) -> Mask:
        return np.zeros(self.shape, np.bool_)

    def has(self, name: str, cell: Cell) -> bool:
        return cell in self.blank and bool(self.terrain[name][cell[1], cell[0]])

    def is_beside(self, name: str, cell: Cell) -> bool:
        return any(self.has(name, near) for near in self.blank.neighbours(cell))

    def put(self, name: str, cell: Cell) -> None:
        self.terrain[name][cell[1], cell[0]] = True

    def is_bare(self, cell: Cell) -> bool:
        return cell in self.blank and not any(mask[cell[1], cell[0]] for mask in self.terrain.values())

    def bare(self) -> Mask:
        return np.asarray(~np.any([self.nowhere(), *self.terrain.values()], axis=0))

    def touching(self, cells: Mask) -> NDArray[np.int64]:
        """Return how many of these each cell has for neighbours."""
        return np.asarray(np.append(cells, [False])[self._beside].sum(axis=1).reshape(self.shape))

    def rim(self) -> Mask:
        return self.touching(~self.nowhere()) < len(self.grid.steps)

    def nearness(self, cells: Mask, reach: int) -> Field:
        """Return 1 on these cells, falling to 0 beyond `reach` steps."""
        near = cells.astype(np.float64)
        for _ in range(reach):
            cells = cells | (self.touching(cells) > 0)
            near += cells
        return near / (reach + 1)

    def least(self, cost: Field | NDArray[np.int64], among: Mask) -> Cell:
        """Return the cell of least cost among these."""
        return self.blank.cell_at(int(np.where(among, cost, np.inf).argmin()))

    def noise(self, patch: float, stretch: float = 1) -> Field:
        """Return smooth swells from 0 to 1, `patch` cells across and `stretch` times as long, at a slant."""
        slant = self.random.uniform(-1, 1)
        u = (self.along + slant * self.across) / patch
        v = (self.across - slant * self.along) / patch / stretch
        u, v = u - u.min() + self.random.random(), v - v.min() + self.random.random()
        i, j = u.astype(np.intp), v.astype(np.intp)
        shape = int(i.max()) + 2, int(j.max()) + 2
        knots = np.frombuffer(self.random.randbytes(2 * shape[0] * shape[1]), "<u2").reshape(shape) / 65535
        s, t = (part * part * (3 - 2 * part) for part in (u - i, v - j))
        near = knots[i, j] * (1 - s) + knots[i + 1, j] * s
        far = knots[i, j + 1] * (1 - s) + knots[i + 1, j + 1] * s
        return np.asarray(near * (1 - t) + far * t)

    def evened(self, field: Field) -> Field:
        """Return the field mixed with its half turn and ranked, so both ends get like shares, yet differ."""
        return ranked(field + 0.55 * field[::-1, ::-1])

    def board(self) -> Board:
        names = sorted(self.terrain)
        codes = self.levels << len(names)
        for bit, name in enumerate(names):
            codes |= self.terrain[name].astype(np.int64) << bit
        kinds, index = np.unique(codes, return_inverse=True)
        stacks = []
        for code in kinds.tolist():
            here, level = [name for bit, name in enumerate(names) if code >> bit & 1], code >> len(names)
            # Hills and mountains bring their own levels.
            stacks.append(Stack.of(here, level if level > 1 and "mountain" not in here else None))
        return Board(self.grid, stacks, index.reshape(self.shape))
