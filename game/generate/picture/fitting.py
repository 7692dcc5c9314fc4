"""Fitting a grid to a picture by two marks, each the centre of a cell."""

from dataclasses import dataclass, replace
from math import dist, log
from typing import Self

from game.board.grid import Cell, Grid
from game.files.tiled.geometry import Box, Point
from game.generate.picture.grid import OTHER_STAGGER, ROW_SPACING, SMALLEST_CELL, PictureGrid, Size, turned
from game.generate.picture.printed_grid import PrintedGrid

_MOST_STRETCH = 1.5


@dataclass(frozen=True)
class Fitting:
    """A grid on a picture of this `size`. The first mark is the centre of its cell 0,0.

    `trim` counts the columns and rows that the board leaves out at the left, top, right and bottom.
    """

    size: Size
    lattice: PictureGrid
    far_cell: Cell = (1, 1)  # whose centre is the second mark
    stagger: Grid | None = None  # of the board; None for whichever suits the picture
    trim: tuple[int, int, int, int] = (0, 0, 0, 0)

    @classmethod
    def spread(cls, size: Size, grid: Grid, across: int) -> Self:
        """Return a regular grid with this many cells across the picture."""
        widths = (
            (across + 1 / 3) * ROW_SPACING if grid.flat_topped else across + 0.5 if grid.is_hex else across
        )
        return cls(size, PictureGrid.from_corner(grid, size[0] / widths), stagger=grid)._marked_far_apart()

    @classmethod
    def found(cls, size: Size, printed: PrintedGrid) -> Self | None:
        """Return the printed grid, less the picture's margins; or None if none can be found."""
        if (lattice := printed.find()) is None:
            return None
        options = {}
        for stagger in dict.fromkeys((lattice.grid, OTHER_STAGGER.get(lattice.grid, lattice.grid))):
            whole = cls(size, lattice, stagger=stagger)
            fit, cells = whole.board
            if fit.why_no_board(cells) is None:
                part, score = printed.printed_part(fit, cells)
                options[whole._trimmed_to(part)] = score
        return max(options, key=options.__getitem__)._marked_far_apart() if options else None

    def _trimmed_to(self, part: Box) -> Self:
        """Return it with only this part of its present board."""
        fit, cells = self.board
        trim = part.left, part.top, cells.right - part.right, cells.bottom - part.bottom
        return replace(self, trim=trim, stagger=fit.numbered_from(part[:2]).grid)

    def _marked_far_apart(self) -> Self:
        fit, cells = self.board
        inset = 1 if min(cells.width, cells.height) > 4 else 0
        last = fit.centre((max(cells.right - 1 - inset, 1), max(cells.bottom - 1 - inset, 0)))
        lattice = fit.numbered_from((inset, inset))
        return replace(self, lattice=lattice, far_cell=lattice.cell_at(last))

    # The board

    @property
    def board(self) -> tuple[PictureGrid, Box]:
        """The grid numbered from the board's top left, and the board's cells."""
        own = self.lattice.grid
        grids = [self.stagger] if self.stagger else [own, OTHER_STAGGER.get(own, own)]
        return max(map(self._board_in, grids), key=lambda board: board[1].width * board[1].height)

    def _board_in(self, grid: Grid) -> tuple[PictureGrid, Box]:
        left, top, right, bottom = self.trim
        whole = self.lattice.cells_on(self.size)
        # Which lines are shifted is counted from the first that is kept, so that one is found first.
        fit = replace(self.lattice.numbered_from((whole.left + left, whole.top + top)), grid=grid)
        whole = fit.cells_on(self.size)
        cells = Box(0, 0, whole.width - left - right, whole.height - top - bottom)
        return fit.numbered_from((whole.left + left, whole.top + top)), cells

    def trimmed(self, side: int, lines: int) -> Self:
        left, top, right, bottom = (lines if n == side else now for n, now in enumerate(self.trim))
        fit, _ = self.board
        moved = left - self.trim[0], top - self.trim[1]
        return replace(self, trim=(left, top, right, bottom), stagger=fit.numbered_from(moved).grid)

    # The marks

    @property
    def marks(self) -> tuple[Point, Point]:
        return self.lattice.origin, self.lattice.centre(self.far_cell)

    def _with_mark(self, mark: int, pixel: Point) -> tuple[Point, Point]:
        return (self.marks[0], pixel) if mark else (pixel, self.marks[1])

    def dragged(self, mark: int, pixel: Point) -> Self:
        """Return it with a mark moved. The cells grow with the gap between the marks."""
        first, second = marks = self._with_mark(mark, pixel)
        growth, (across, down) = dist(*marks) / dist(*self.marks), self.lattice.cell
        if min(across, down) * growth < SMALLEST_CELL:
            return self
        grown = replace(self.lattice, origin=first, cell=(across * growth, down * growth))
        return self._through(marks, grown.cell_at(second), self.lattice.turn, kept=1 - mark)

    def nudged(self, mark: int, way: Point) -> Self:
        (x, y), step = self.marks[mark], max(min(self.lattice.cell) / 100, 0.5)
        marks = self._with_mark(mark, (x + way[0] * step, y + way[1] * step))
        return self._through(marks, self.far_cell, self.lattice.turn, kept=1 - mark)

    def marked_at(self, pixel: Point) -> Self:
        """Return the same grid, with the nearer mark on the cell at a pixel."""
        cell, (first, second) = self.lattice.cell_at(pixel), self.marks
        if cell in ((0, 0), self.far_cell):
            return self
        if dist(pixel, second) <= dist(pixel, first):
            return replace(self, far_cell=cell)
        lattice = self.lattice.numbered_from(cell)
        return replace(self, lattice=lattice, far_cell=lattice.cell_at(second))

    def with_lines_apart(self, axis: int, lines: int) -> Self:
        """Return it with the marks this many columns (0) or rows (1) apart, and the cells nearly regular."""
        lines = -lines if self.far_cell[axis] < 0 else lines
        gap, spacing = self._gap(self.marks, self.lattice.turn), self.lattice.spacing
        if not lines or abs(gap[axis]) < 1:
            return self
        other = round(gap[1 - axis] / spacing[1 - axis] * lines * spacing[axis] / gap[axis])
        cells = [(n, lines) if axis else (lines, n) for n in (other, other - 1, other + 1)]
        options = [self._through(self.marks, cell, self.lattice.turn) for cell in cells]
        return min(options, key=lambda one: (one is self, one._misfit(self.marks)))

    def with_rows_apart(self, rows: int) -> Self:
        """Return it with the marks this many rows apart, stretching the cells if they can be."""
        cell = self.far_cell[0], -rows if self.far_cell[1] < 0 else rows
        stretched = self._through(self.marks, cell, self.lattice.turn)
        is_on_marks = stretched is not self and dist(stretched.marks[1], self.marks[1]) < 0.01
        return stretched if is_on_marks else self.with_lines_apart(1, rows)

    def turned_to(self, degrees: float) -> Self:
        return self._through(self.marks, self.far_cell, degrees)

    def with_grid(self, grid: Grid) -> Self:
        """Return it with another kind of cell, of about the same size, between the same marks."""
        if self.lattice.grid in (grid, OTHER_STAGGER.get(grid)):
            return self
        lattice = replace(self.lattice, grid=grid, cell=(min(self.lattice.cell),) * 2)
        other = replace(self, lattice=lattice, stagger=None)
        return other._through(self.marks, lattice.cell_at(self.marks[1]), lattice.turn)

    def _misfit(self, marks: tuple[Point, Point]) -> float:
        across, down = self.lattice.cell
        return abs(log(across / down)) + dist(self.marks[1], marks[1]) / across

    @staticmethod
    def _gap(marks: tuple[Point, Point], turn: float) -> Point:
        return turned((marks[1][0] - marks[0][0], marks[1][1] - marks[0][1]), -turn)

    def _through(self, marks: tuple[Point, Point], far_cell: Cell, turn: float, kept: int = 0) -> Self:
        """Return the grid that has 0,0 and `far_cell` on two marks; or this one, if there is none.

        Marks that are nearly in line say nothing about stretch, so only the `kept` one is then met exactly.
        """
        gap, plan = self._gap(marks, turn), self.lattice.grid.centre(far_cell)
        main = 0 if abs(plan[0]) >= abs(plan[1]) else 1
        if not plan[main] or (size := gap[main] / plan[main]) < SMALLEST_CELL:
            return self
        other = size * self.lattice.cell[1 - main] / self.lattice.cell[main]
        if 4 * abs(plan[1 - main]) >= abs(plan[main]):
            wanted = gap[1 - main] / plan[1 - main]
            other = wanted if 1 / _MOST_STRETCH < wanted / size < _MOST_STRETCH else size
        lattice = PictureGrid(self.lattice.grid, marks[0], (other, size) if main else (size, other), turn)
        if kept:
            (x, y), (far_x, far_y) = marks[0], lattice.centre(far_cell)
            lattice = replace(lattice, origin=(x + marks[1][0] - far_x, y + marks[1][1] - far_y))
        return replace(self, lattice=lattice, far_cell=far_cell)
