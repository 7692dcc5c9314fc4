"""Where cells lie in a map's pixels, exactly as Tiled lays them out."""

import re
from dataclasses import dataclass
from functools import cached_property
from math import floor
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.board.grid import Cell, Grid, Ints, N
from game.files.tiled.limits import LARGEST_TILE
from game.files.tiled.node import Node, quoted

Point = tuple[float, float]

# The first Tiled that keeps a hex's odd length, by number, and by date as its snapshots are named.
_ODD_HEXES_VERSION, _ODD_HEXES_DATE = (1, 10, 1), (2023, 4, 4)


class Box(NamedTuple):
    """A rectangle of cells or pixels. Right and bottom lie just outside it."""

    left: int
    top: int
    right: int
    bottom: int

    @classmethod
    def of(cls, board: Board) -> "Box":
        return cls(board.left, board.top, board.left + board.width, board.top + board.height)

    @property
    def width(self) -> int:
        return self.right - self.left

    @property
    def height(self) -> int:
        return self.bottom - self.top

    @property
    def empty(self) -> bool:
        return self.right <= self.left or self.bottom <= self.top

    def union(self, other: "Box") -> "Box":
        if self.empty or other.empty:
            return other if self.empty else self
        return Box(*map(min, self[:2], other[:2]), *map(max, self[2:], other[2:]))

    def clip(self, other: "Box") -> "Box":
        box = Box(*map(max, self[:2], other[:2]), *map(min, self[2:], other[2:]))
        return NOWHERE if box.empty else box

    def inside(self, outer: "Box") -> tuple[slice, slice]:
        """Return this box's rows and columns in an array that covers the outer one."""
        rows = slice(self.top - outer.top, self.bottom - outer.top)
        return rows, slice(self.left - outer.left, self.right - outer.left)


NOWHERE = Box(0, 0, 0, 0)


def occupied(values: NDArray[Any], left: int, top: int) -> Box:
    """Return the box round all that is not zero, in an array whose first cell is at left, top."""
    rows, columns = np.flatnonzero(values.any(axis=1)), np.flatnonzero(values.any(axis=0))
    if not rows.size:
        return NOWHERE
    (first_row, last_row), (first_column, last_column) = rows[[0, -1]].tolist(), columns[[0, -1]].tolist()
    return Box(left + first_column, top + first_row, left + last_column + 1, top + last_row + 1)


@dataclass(frozen=True)
class Geometry:
    """A grid in pixels. `width` and `height` bound one cell, and `side` is a hex's straight side.

    `tile_size` is the size that the map states, which rounding can leave a pixel larger than a hex.
    """

    grid: Grid
    width: int
    height: int
    side: int
    tile_size: tuple[int, int]

    @cached_property
    def slope(self) -> int:
        """How far a hex's point reaches into the next row or column."""
        if not self.grid.is_hex:
            return 0
        return ((self.width if self.grid.flat_topped else self.height) - self.side) // 2

    @cached_property
    def pitch(self) -> tuple[int, int]:
        """The distance from one column to the next, and from one row to the next."""
        if not self.grid.is_hex:
            return self.width, self.height
        step = self.slope + self.side
        return (step, self.height) if self.grid.flat_topped else (self.width, step)

    def shifted(self, line: N) -> N:
        """Return 1 for a row or column of hexes that is moved on by half a cell, else 0."""
        return (line + self.grid.shifts_even) & 1

    def corner(self, x: N, y: N) -> tuple[N, N]:
        """Return the top left of the box round a cell."""
        across, down = self.pitch
        left, top = x * across, y * down
        if not self.grid.is_hex:
            return left, top
        if self.grid.flat_topped:
            return left, top + self.shifted(x) * (self.height // 2)
        return left + self.shifted(y) * (self.width // 2), top

    def centre(self, x: int, y: int) -> Point:
        left, top = self.corner(x, y)
        return left + self.width / 2, top + self.height / 2

    @cached_property
    def outline(self) -> tuple[Point, ...]:
        """A cell's corners, clockwise, measured from the top left of its box."""
        if not self.grid.is_hex:
            return (0, 0), (self.width, 0), (self.width, self.height), (0, self.height)
        wide, near, far = self._breadth, self.slope, self.slope + self.side
        points = (wide / 2, 0), (wide, near), (wide, far), (wide / 2, far + near), (0, far), (0, near)
        return tuple((y, x) for x, y in reversed(points)) if self.grid.flat_topped else points

    @cached_property
    def shape(self) -> tuple[Point, ...]:
        """The outline, in a box from 0,0 to 1,1."""
        return tuple((x / self.width, y / self.height) for x, y in self.outline)

    @property
    def _breadth(self) -> int:
        return self.height if self.grid.flat_topped else self.width

    def cells_at(self, x: NDArray[Any], y: NDArray[Any]) -> tuple[Ints, Ints]:
        """Return the cells whose outlines hold these points."""
        if not self.grid.is_hex:
            return (x // self.width).astype(np.int64), (y // self.height).astype(np.int64)
        along, across = (y, x) if self.grid.flat_topped else (x, y)
        half, step = self._breadth // 2, self.slope + self.side
        line = (across // step).astype(np.int64)
        from_middle = np.abs((along - self.shifted(line) * half) % self._breadth - half)
        # Beside a hex's point lie the hexes of the line before.
        line = line - ((across % step) * half < from_middle * self.slope)
        place = ((along - self.shifted(line) * half) // self._breadth).astype(np.int64)
        return (line, place) if self.grid.flat_topped else (place, line)

    def cell_at(self, x: float, y: float) -> Cell:
        column, row = self.cells_at(np.array(x), np.array(y))
        return int(column), int(row)

    def cells_near(self, left: float, top: float, right: float, bottom: float) -> Box:
        """Return a box that holds every cell that touches this rectangle of pixels."""
        (across, down), spare = self.pitch, int(self.grid.is_hex)
        first = floor(left / across) - spare, floor(top / down) - spare
        return Box(*first, floor(right / across) + 1, floor(bottom / down) + 1)

    def pixels(self, cells: Box) -> Box:
        """Return the rectangle that Tiled draws for a box of cells."""
        left, top = cells.left * self.pitch[0], cells.top * self.pitch[1]
        right, bottom = cells.right * self.pitch[0], cells.bottom * self.pitch[1]
        if not self.grid.is_hex:
            return Box(left, top, right, bottom)
        if self.grid.flat_topped:
            return Box(left, top, right + self.slope, bottom + (self.height // 2 if cells.width > 1 else 0))
        return Box(left, top, right + (self.width // 2 if cells.height > 1 else 0), bottom + self.slope)


def read_geometry(root: Node) -> Geometry:
    orientation = root.text("orientation", "orthogonal").strip().casefold()
    if orientation not in ("orthogonal", "hexagonal"):
        advice = "In Tiled's Map Properties, set Orientation to Orthogonal or Hexagonal."
        raise root.fault(f"{quoted(orientation)} maps are not supported. {advice}")
    least = 1 if orientation == "orthogonal" else 2
    width, height = (root.whole(key, None, least, LARGEST_TILE) for key in ("tilewidth", "tileheight"))
    if orientation == "orthogonal":
        return Geometry(Grid.SQUARE, width, height, 0, (width, height))
    lines = "rows" if root.choice("staggeraxis", "y", "x") == "y" else "columns"
    grid = Grid(f"{root.choice('staggerindex', 'odd', 'even')}-{lines}")
    side = root.whole("hexsidelength", 0, 0, LARGEST_TILE)
    # Tiled rounds a hex's size down to even, so that half a cell is a whole number of pixels.
    across, down = width & ~1, height & ~1
    if _keeps_odd_hexes(root.text("tiledversion")):
        # From point to point it rounds the two slopes instead, and the side between them may be odd.
        length = side + 2 * int(((width if grid.flat_topped else height) - side) / 2)
        across, down = (length, down) if grid.flat_topped else (across, length)
    return Geometry(grid, across, down, side, (width, height))


def _keeps_odd_hexes(tiled_version: str) -> bool:
    numbers = tuple(int(part) for part in re.findall(r"\d{1,9}", tiled_version.partition("-")[0])[:3])
    is_date = numbers > (2000,)
    return numbers >= (_ODD_HEXES_DATE if is_date else _ODD_HEXES_VERSION)
