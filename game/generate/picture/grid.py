"""Where a grid lies on a picture, and which of its cells make the board."""

from dataclasses import dataclass, replace
from math import ceil, cos, floor, radians, sin
from typing import Self

from game.board.board import MOST_CELLS_ACROSS
from game.board.grid import Cell, Grid
from game.files.tiled.geometry import Box, Point

Size = tuple[int, int]
SMALLEST_CELL, LARGEST_CELL = 4, 4096  # pixels
MOST_TURN = 10  # degrees
ROW_SPACING = 3**0.5 / 2  # of hexes whose centres are one apart
OTHER_STAGGER = {
    Grid.ODD_ROWS: Grid.EVEN_ROWS,
    Grid.EVEN_ROWS: Grid.ODD_ROWS,
    Grid.ODD_COLUMNS: Grid.EVEN_COLUMNS,
    Grid.EVEN_COLUMNS: Grid.ODD_COLUMNS,
}
_HAIR = 1e-6  # of a cell, so that rounding does not decide about a centre on the picture's very edge


def turned(point: Point, degrees: float) -> Point:
    """Return a point turned clockwise about 0,0."""
    (x, y), angle = point, radians(degrees)
    return x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle)


@dataclass(frozen=True)
class PictureGrid:
    """A grid in a picture's pixels.

    `origin` is the centre of cell 0,0. `cell` is the distance between neighbours' centres, as measured across
    and down; the two differ if the picture is stretched. `turn` is in degrees clockwise, for a crooked scan.
    """

    grid: Grid
    origin: Point
    cell: Point
    turn: float = 0

    @classmethod
    def from_corner(cls, grid: Grid, cell: float) -> Self:
        """Return a regular grid whose first column and row touch the picture's left and top."""
        across, down = zip(*_outline(grid), strict=True)
        left, top = max(across) - min(grid.centre((0, 1))[0], 0), max(down) - min(grid.centre((1, 0))[1], 0)
        return cls(grid, (left * cell, top * cell), (cell, cell))

    def place(self, plan: Point) -> Point:
        """Return the pixel for a point in the units of `Grid.centre`."""
        x, y = turned((plan[0] * self.cell[0], plan[1] * self.cell[1]), self.turn)
        return self.origin[0] + x, self.origin[1] + y

    def plan(self, pixel: Point) -> Point:
        """Undo `place`."""
        x, y = turned((pixel[0] - self.origin[0], pixel[1] - self.origin[1]), -self.turn)
        return x / self.cell[0], y / self.cell[1]

    def centre(self, cell: Cell) -> Point:
        return self.place(self.grid.centre(cell))

    @property
    def outline(self) -> list[Point]:
        """A cell's corners, clockwise, in pixels from its centre."""
        return [turned((x * self.cell[0], y * self.cell[1]), self.turn) for x, y in _outline(self.grid)]

    @property
    def spacing(self) -> Point:
        """From one column to the next, and from one row to the next, in the units of `Grid.centre`."""
        x, y = self.grid.centre((2, 2))
        return x / 2, y / 2

    def cell_at(self, pixel: Point) -> Cell:
        (x, y), (across, down) = self.plan(pixel), self.spacing
        guess = round(x / across), round(y / down)

        def distance(cell: Cell) -> float:
            centre = self.grid.centre(cell)
            return (centre[0] - x) ** 2 + (centre[1] - y) ** 2

        return min([guess, *self.grid.neighbours(guess)], key=distance)

    def cells_on(self, size: Size) -> Box:
        """Return the largest block of columns and rows whose centres all lie on a picture."""
        width, height = size
        top_left, top_right, low_left, low_right = map(self.plan, ((0, 0), (width, 0), (0, height), size))
        near = max(top_left[0], low_left[0]), max(top_left[1], top_right[1])
        far = min(top_right[0], low_right[0]), min(low_left[1], low_right[1])
        # Every other line of hexes is shifted along, one way or the other.
        shifts = self.grid.centre((0, 1))[0], self.grid.centre((1, 0))[1]
        left, top = (ceil((near[n] - min(shifts[n], 0)) / self.spacing[n] - _HAIR) for n in (0, 1))
        right, bottom = (floor((far[n] - max(shifts[n], 0)) / self.spacing[n] - _HAIR) + 1 for n in (0, 1))
        return Box(left, top, right, bottom)

    def numbered_from(self, cell: Cell) -> Self:
        """Return the same cells, with this one as 0,0."""
        line = cell[0] if self.grid.flat_topped else cell[1]
        grid = OTHER_STAGGER[self.grid] if self.grid.is_hex and line % 2 else self.grid
        return replace(self, grid=grid, origin=self.centre(cell))

    def why_no_board(self, cells: Box) -> str | None:
        """Return why these cells make no board, or None if they do."""
        if min(self.cell) < SMALLEST_CELL or max(self.cell) > LARGEST_CELL:
            return f"A cell must be from {SMALLEST_CELL} to {LARGEST_CELL:,} pixels across."
        if cells.empty:
            return "No cell has its centre on the picture. Make the cells smaller."
        if max(cells.width, cells.height) > MOST_CELLS_ACROSS:
            limit = f"over the limit of {MOST_CELLS_ACROSS} by {MOST_CELLS_ACROSS}"
            return f"That makes {cells.width:,} by {cells.height:,} cells, {limit}. Make the cells larger."
        return None


def _outline(grid: Grid) -> list[Point]:
    """Return a regular cell's corners, clockwise about its centre."""
    if not grid.is_hex:
        return [(-0.5, -0.5), (0.5, -0.5), (0.5, 0.5), (-0.5, 0.5)]
    point = 0.5 / ROW_SPACING
    corners = [
        (0, -point),
        (0.5, -point / 2),
        (0.5, point / 2),
        (0, point),
        (-0.5, point / 2),
        (-0.5, -point / 2),
    ]
    return [(y, x) for x, y in reversed(corners)] if grid.flat_topped else corners
