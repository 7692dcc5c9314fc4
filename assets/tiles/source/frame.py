"""The geometry of one tile. A point is a complex number of pixels from the cell's centre, y down."""

import cmath
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.board.grid import Grid
from game.board.theme import Theme
from game.files.maps.tilesets import cell_size

from .palette import PALETTES

Field = NDArray[np.float64]
Points = NDArray[np.complex128]


class Frame:
    """A cell's outline, and the way to each of its neighbours, and the theme that it is drawn in."""

    def __init__(self, grid: Grid, theme: Theme) -> None:
        self.grid, self.theme, self.ink = grid, theme, PALETTES[theme]
        self.width, self.height = cell_size(grid)
        rows, columns = np.indices((self.height, self.width))
        self.pixels: Points = columns + 0.5 - self.width / 2 + 1j * (rows + 0.5 - self.height / 2)
        self.steps = [self._step(q, r) for q, r in grid.steps]
        self.sides = list(range(0, len(self.steps), 1 if grid.is_hex else 2))
        self.corners = [self.corner_after(side) for side in self.sides]
        self._rim = [(self.corner_after(side), self.normal(side)) for side in self.sides]
        self.inside: Field = self.depths(self.pixels)

    def _step(self, q: int, r: int) -> complex:
        if not self.grid.is_hex:
            return 128 * complex(q, r)
        along, across = 112 * q + 56 * r, 96 * r
        return complex(across, along) if self.grid.flat_topped else complex(along, across)

    def corner_after(self, side: int) -> complex:
        """Return the corner between this side and the next."""
        following = self.steps[(side + 1) % len(self.steps)]
        if not self.grid.is_hex:
            return following / 2
        ideal = (self.steps[side] + following) / 3
        return complex(round(ideal.real / 8) * 8, round(ideal.imag / 8) * 8)

    def edge(self, side: int) -> tuple[complex, complex]:
        place = self.sides.index(side)
        return self.corners[place - 1], self.corners[place]

    def depths(self, points: Points) -> Field:
        """Return how far inside the cell each point lies; negative outside."""
        least: Field = np.min([((corner - points) / normal).real for corner, normal in self._rim], axis=0)
        return least

    def depth(self, point: complex) -> float:
        return min(((corner - point) / normal).real for corner, normal in self._rim)

    def read(self, values: Field, point: complex) -> float:
        """Return a field's value at a point in the tile."""
        return float(values[int(point.imag + self.height / 2), int(point.real + self.width / 2)])

    def normal(self, side: int) -> complex:
        start, end = self.edge(side)
        normal = (end - start) * 1j / abs(end - start)
        return normal if (self.steps[side] / normal).real > 0 else -normal

    def links(self, joins: int) -> list[int]:
        return [bit for bit in range(len(self.steps)) if joins >> bit & 1]

    def scatter(
        self, luck: Random, margin: float, gap: float, most: int = 999, taken: tuple[complex, ...] = ()
    ) -> list[complex]:
        """Return random points, `gap` apart and `margin` inside the cell, from the top down."""
        points: list[complex] = []
        for _ in range(900):
            point = complex(luck.uniform(-64, 64), luck.uniform(-64, 64))
            if all(abs(point - other) >= gap for other in (*points, *taken)) and self.depth(point) >= margin:
                points.append(point)
            if len(points) == most:
                break
        return sorted(points, key=lambda point: point.imag)


def heading(degrees: float) -> complex:
    """Return the unit step at this angle, clockwise from east. Multiplying by it turns a point."""
    return cmath.rect(1, degrees * cmath.pi / 180)
