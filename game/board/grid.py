"""Square and hex grids, in Tiled's coordinates. Cells are regular here, whatever their pixel shape."""

from enum import StrEnum
from typing import TypeVar

import numpy as np
from numpy.typing import NDArray

Cell = tuple[int, int]
Ints = NDArray[np.int64]
Mask = NDArray[np.bool_]
N = TypeVar("N", int, Ints)

_SQUARE_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_HEX_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


class Grid(StrEnum):
    """A layout of cells. A hex layout is named after the rows or columns that Tiled shifts."""

    SQUARE = "square"
    ODD_ROWS = "odd-rows"
    EVEN_ROWS = "even-rows"
    ODD_COLUMNS = "odd-columns"
    EVEN_COLUMNS = "even-columns"

    def __init__(self, value: str) -> None:
        self.is_hex = value != "square"
        self.kind = "hex" if self.is_hex else "square"
        self.flat_topped = value.endswith("columns")
        self.steps: tuple[Cell, ...] = _HEX_STEPS if self.is_hex else _SQUARE_STEPS
        self.shifts_even = int(value.startswith("even"))  # 1 or 0

    def axial(self, x: N, y: N) -> tuple[N, N]:
        """Return coordinates in which the same step is the same offset everywhere."""
        if not self.is_hex:
            return x, y
        if self.flat_topped:
            x, y = y, x
        return x - (y + self.shifts_even) // 2, y

    def from_axial(self, q: N, r: N) -> tuple[N, N]:
        if not self.is_hex:
            return q, r
        along = q + (r + self.shifts_even) // 2
        return (r, along) if self.flat_topped else (along, r)

    def offset(self, start: Cell, end: Cell) -> Cell:
        """Return the axial step from one cell to another."""
        (q0, r0), (q1, r1) = self.axial(*start), self.axial(*end)
        return q1 - q0, r1 - r0

    def neighbours(self, cell: Cell) -> list[Cell]:
        """Return the cells that touch this one, in order around it, on the board or not."""
        q, r = self.axial(*cell)
        if not self.is_hex:
            return [(q + dq, r + dr) for dq, dr in self.steps]
        return [self.from_axial(q + dq, r + dr) for dq, dr in self.steps]

    def distance(self, start: Cell, end: Cell) -> int:
        """Return the number of steps, a diagonal being one."""
        if not self.is_hex:
            across, down = abs(end[0] - start[0]), abs(end[1] - start[1])
            return across if across > down else down  # far quicker than `max`
        # `offset`, written out: the computer player asks this more than anything else.
        (x0, r0), (x1, r1) = (start[::-1], end[::-1]) if self.flat_topped else (start, end)
        dq, dr = x1 - x0 - (r1 + self.shifts_even) // 2 + (r0 + self.shifts_even) // 2, r1 - r0
        return (abs(dq) + abs(dr) + abs(dq + dr)) // 2

    def dot(self, q0: N, r0: N, q1: N, r1: N) -> N:
        """Return the dot product of two axial offsets in true geometry; doubled on hexes, to stay whole."""
        square: N = q0 * q1 + r0 * r1
        return 2 * square + q0 * r1 + r0 * q1 if self.is_hex else square

    def on_opposite_flanks(self, target: Cell, one: Cell, other: Cell) -> bool:
        """Return whether two cells lie 120 degrees or more apart, seen from the target."""
        a, b = self.offset(target, one), self.offset(target, other)
        dot = self.dot(*a, *b)
        return dot < 0 and 4 * dot * dot >= self.dot(*a, *a) * self.dot(*b, *b)

    def centre(self, cell: Cell) -> tuple[float, float]:
        """Return where the cell lies in plan, with touching cells one apart."""
        q, r = self.axial(*cell)
        if not self.is_hex:
            return q, r
        along, across = q + r / 2, r * 3**0.5 / 2
        return (across, along) if self.flat_topped else (along, across)


def cell_name(cell: Cell) -> str:
    """Return a cell as Tiled's status bar shows it."""
    return f"{cell[0]},{cell[1]}"
