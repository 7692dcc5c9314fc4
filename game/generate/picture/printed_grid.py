"""Finding the grid that is printed on a picture.

Squares are two families of parallel lines, and hexes three. Their waves give the grid's kind, size and turn.
All the cells laid on top of one another then show where the lines run.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, product
from math import atan2, ceil, degrees, hypot, sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft, ndimage

from game.board.grid import Grid
from game.files.tiled.geometry import Box
from game.generate.picture.grid import MOST_TURN, ROW_SPACING, PictureGrid
from game.generate.picture.spectrum import Floats, Spectrum, summit

_WORKING_SIZE = 1500  # pixels across, at most
_SMALLEST_CELL = 9  # pixels: a JPEG has blocks of 8
_LEAST_WAVE, _LEAST_GRID = 2, 5.5  # strengths
_MOST_STRETCH, _MOST_SKEW = 1.3, 0.04
_SAMPLES = 6  # on each side of a cell
_MARGIN_INK = 0.2  # of the usual
# The directions of two of each grid's waves, in degrees. A hex's third is their sum.
_DIRECTIONS = {Grid.SQUARE: (0, 90), Grid.ODD_ROWS: (-60, 60), Grid.ODD_COLUMNS: (150, 30)}


class _Sighting(NamedTuple):
    strength: float
    fit: PictureGrid  # in the working picture's pixels


class PrintedGrid:
    def __init__(self, image: Image.Image) -> None:
        self._size, self._shrink = image.size, ceil(max(image.size) / _WORKING_SIZE)
        grey = np.asarray(image.reduce(self._shrink).convert("L"), np.float32)
        self._ink = ndimage.gaussian_filter(grey, 2) - grey  # how much darker than the pixels around

    def find(self) -> PictureGrid | None:
        """Return the grid, with any cell as 0,0; or None if there is no sign of one."""
        # Where cells differ in colour and have no lines, an edge is dark on one side and light on the other.
        for ink in (self._ink, np.abs(self._ink)):
            most = max(np.percentile(np.abs(ink[::3, ::3]), 80), 4)  # scenery must not drown a faint grid
            # Hexes share many waves with larger ones that lie the other way, but not their outlines.
            if placed := [_placed(fit, ink) for fit in self._likeliest(Spectrum(ink.clip(-most, most)))]:
                contrast, fit = max(placed, key=lambda one: abs(one.strength) / sqrt(one.fit.cell[0]))
                self._ink = ink.clip(-most, most) * np.sign(contrast)
                x, y, across, down = (length * self._shrink for length in (*fit.origin, *fit.cell))
                return self._tidied(replace(fit, origin=(x, y), cell=(across, down)))
        return None

    def _likeliest(self, spectrum: Spectrum) -> list[PictureGrid]:
        """Return the grid of each kind that has the strongest waves, unless all might be chance."""
        best, smallest = [], _SMALLEST_CELL / self._shrink
        for grid in _DIRECTIONS:
            seen = (one for one in _sightings(spectrum, grid) if min(one.fit.cell) >= smallest)
            best += sorted(seen, key=lambda one: one.strength)[-1:]
        return [one.fit for one in best] if any(one.strength > _LEAST_GRID for one in best) else []

    def _tidied(self, fit: PictureGrid) -> PictureGrid:
        """Return the grid level, and in whole pixels, where the difference is too small to judge."""
        slack, middle = 0.6 * self._shrink, fit.cell_at((self._size[0] / 2, self._size[1] / 2))
        fit, reach = fit.numbered_from(middle), max(self._size) / 2
        across, down = (
            round(one) if abs(round(one) - one) * reach / one < slack / 2 else one for one in fit.cell
        )
        turn = fit.turn if abs(np.radians(fit.turn)) * reach > slack else 0
        return replace(fit, cell=fit.cell if fit.grid.is_hex else (across, down), turn=turn)

    def printed_part(self, fit: PictureGrid, cells: Box) -> tuple[Box, float]:
        """Return a board less any outer lines that are margin, and a score for the cells that are left."""
        ink, part = self._ink_on_sides(fit, cells), cells
        rows, columns = (slice(count // 4, ceil(count * 0.75)) for count in ink.shape[:2])
        usual = ink[rows, columns].filled(0).mean()
        while 3 * part.width >= cells.width and 3 * part.height >= cells.height:
            kept = ink[part.inside(cells)]
            # A cell in the margin has its neighbours' sides, and lacks two or more.
            lines = kept[:, 0], kept[0], kept[:, -1], kept[-1]
            weakest = [np.sort(line.mean(axis=(0, 2)).filled(usual))[1] for line in lines]
            if min(weakest) > _MARGIN_INK * usual:
                return part, float((kept.filled(0) - 0.6 * usual).sum())
            side = int(np.argmin(weakest))
            part = Box(*(edge + (1 if n < 2 else -1) if n == side else edge for n, edge in enumerate(part)))
        return cells, 0  # too faint to judge by

    def _ink_on_sides(self, fit: PictureGrid, cells: Box) -> np.ma.MaskedArray[Any, Any]:
        """Return the ink by row, column, side and point. What is off the picture is masked."""
        centres = np.array([[fit.centre((x, y)) for x in range(cells.width)] for y in range(cells.height)])
        points = (centres[:, :, None] + _along_outline(fit, _SAMPLES)) / self._shrink - 1.5
        ink = ndimage.map_coordinates(self._ink[1:-1, 1:-1], points.T[::-1], order=1, cval=np.nan).T
        return np.ma.masked_invalid(ink.reshape(cells.height, cells.width, -1, _SAMPLES))


def _placed(fit: PictureGrid, ink: Floats) -> _Sighting:
    """Return a grid moved to where its outlines stand out most, and by how much: below 0 for light lines."""
    steps = np.array([fit.centre(fit.grid.from_axial(*step)) for step in ((1, 0), (0, 1))])
    bins = round(min(max(fit.cell[0], 24), 192))
    to_bins, (y, x) = np.linalg.inv(steps) * bins, np.ogrid[: ink.shape[0], : ink.shape[1]]

    def binned(x: Floats, y: Floats) -> NDArray[np.int32]:
        u, v = (np.rint(x * to_bins[0, n] + y * to_bins[1, n]).astype(np.int32) % bins for n in (0, 1))
        return np.ravel(u * bins + v)

    def folded(places: NDArray[np.int32], weights: Floats | None = None) -> Floats:
        sums = np.bincount(places, weights, bins**2).reshape(bins, bins).astype(np.float64)
        return np.asarray(ndimage.gaussian_filter(sums, 0.6, mode="wrap"))

    places = binned(x + 0.5, y + 0.5)
    cell = folded(places, ink.ravel() - ink.mean()) / np.maximum(folded(places), 1e-9)
    outline = folded(binned(*_along_outline(fit, bins).T))
    scores = fft.ifft2(fft.fft2(cell) * fft.fft2(outline / outline.sum()).conj()).real
    u, v = np.divmod(np.abs(scores).argmax(), bins)
    near = (
        np.abs(scores).take(u + np.arange(-1, 2), 0, mode="wrap").take(v + np.arange(-1, 2), 1, mode="wrap")
    )
    across, down = (np.array([u + summit(*near[:, 1]), v + summit(*near[1])]) / bins @ steps).tolist()
    return _Sighting(float(scores[u, v]), replace(fit, origin=(across, down)))


def _along_outline(fit: PictureGrid, each_side: int) -> Floats:
    corners, shares = np.array([*fit.outline, fit.outline[0]]), (np.arange(each_side) + 0.5) / each_side
    return np.concatenate([start + np.outer(shares, end - start) for start, end in pairwise(corners)])


def _sightings(spectrum: Spectrum, grid: Grid) -> Iterator[_Sighting]:
    """Yield each grid of this kind whose waves are all there."""
    slack = MOST_TURN + (5 if grid.is_hex else 0)  # stretching turns a hex's sides
    for one, other in product(*(spectrum.waves(angle, slack) for angle in _DIRECTIONS[grid])):
        across, down = spectrum.refined(one.vector), spectrum.refined(other.vector)
        strengths = [one.strength, other.strength]
        if grid.is_hex:
            third, between = across + down, (down - across) / (4 * ROW_SPACING)
            strengths.append(spectrum.wave(third).strength)
            across, down = (between, third / 2) if grid.flat_topped else (third / 2, between)
        sizes = 1 / hypot(*across), 1 / hypot(*down)
        turn = degrees(atan2(across[1], across[0]) + atan2(-down[0], down[1])) / 2
        is_regular = max(sizes) < _MOST_STRETCH * min(sizes) and abs(turn) < MOST_TURN
        is_right_angled = abs(across @ down) * sizes[0] * sizes[1] < _MOST_SKEW
        if is_regular and is_right_angled and min(strengths) > _LEAST_WAVE:
            yield _Sighting(sum(strengths) / sqrt(len(strengths)), PictureGrid(grid, (0, 0), sizes, turn))
