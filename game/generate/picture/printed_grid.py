"""Finding the grid that is printed on a picture.

Evenly spaced lines make a lattice of sharp peaks in the picture's spectrum, whatever else is drawn there.
That lattice gives the grid's kind, size and turn. All the cells laid on top of one another then show where
the lines run.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise, permutations
from math import atan2, ceil, degrees, hypot
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from scipy import fft, ndimage

from game.board.grid import Grid
from game.files.tiled.geometry import Box
from game.generate.picture.grid import MOST_TURN, ROW_SPACING, PictureGrid

Floats = NDArray[np.floating[Any]]

_WORKING_SIZE = 1500  # pixels across, at most
_FEWEST_CELLS, _SMALLEST_CELL = 3.5, 9  # across the picture, and in pixels: a JPEG has blocks of 8
_PEAK, _MOST_PEAKS, _LOWEST_PEAKS = 3.6, 200, 24  # a peak is this many times as high as what is round it
_MOST_STRETCH, _MOST_SKEW = 1.3, 0.04
_BINS = 64  # across a cell


class PrintedGrid:
    def __init__(self, image: Image.Image) -> None:
        self._size, self._shrink = image.size, ceil(max(image.size) / _WORKING_SIZE)
        grey = np.asarray(image.reduce(self._shrink).convert("L"), np.float32)
        detail = np.abs(grey - ndimage.gaussian_filter(grey, 2))
        # How much each pixel is like part of a line. Bold lettering counts no more than a faint grid.
        self._lines = np.minimum(detail, max(np.percentile(detail[::3, ::3], 95), 4))

    def find(self) -> PictureGrid | None:
        """Return the grid, with any cell as 0,0; or None if there is no sign of one."""
        peaks = self._peaks()
        lowest = sorted(peaks, key=lambda peak: hypot(*peak))[:_LOWEST_PEAKS]
        found = [
            (_on_lattice(peaks, basis, self._size), grid, basis)
            for basis in map(np.array, permutations([*lowest, *(-peak for peak in lowest)], 2))
            for grid in _grids_with(basis)
        ]
        if not found:
            return None
        explained, grid, basis = max(found, key=lambda one: int(one[0].sum()))
        if explained.sum() < (3 if grid.is_hex else 4):
            return None
        # Peaks far out in the lattice give its spacing more exactly than the first two.
        steps = np.round(peaks[explained] @ np.linalg.inv(basis))
        return self._tidied(self._placed(_grid_of(grid, np.linalg.lstsq(steps, peaks[explained])[0])))

    def _peaks(self) -> Floats:
        """Return one of each opposite pair of sharp peaks, in waves to a pixel across and down."""
        height, width = self._lines.shape
        faded = (self._lines - self._lines.mean()) * np.outer(np.hanning(height), np.hanning(width))
        shape = fft.next_fast_len(height), fft.next_fast_len(width)
        spectrum = np.abs(fft.fftshift(fft.fft2(faded.astype(np.float32), shape))) + 1
        # A frame round the map raises a whole row and column, so a peak must stand out along those too.
        heights = np.log(spectrum)
        around = [ndimage.uniform_filter(heights, size, mode="wrap") for size in (13, (1, 25), (25, 1))]
        sharpness = (
            heights - np.maximum.reduce(around) - np.log(1.33)
        )  # noise's mean, over its geometric mean
        sharpness[spectrum < spectrum.max() / 100] = 0
        is_peak = (sharpness > np.log(_PEAK)) & (spectrum == ndimage.maximum_filter(spectrum, 3))
        rows, columns = (place + 1 for place in np.nonzero(is_peak[1:-1, 1:-1]))
        across = columns + _summit(*(heights[rows, columns + n] for n in (-1, 0, 1))) - shape[1] // 2
        down = rows + _summit(*(heights[rows + n, columns] for n in (-1, 0, 1))) - shape[0] // 2
        peaks = np.column_stack([across / shape[1], down / shape[0]]) / self._shrink
        is_wanted = (peaks @ (1, 0.31) > 0) & (np.hypot(across, down) >= _FEWEST_CELLS)
        order = np.argsort(-spectrum[rows, columns][is_wanted])
        return np.asarray(peaks[is_wanted][order[:_MOST_PEAKS]])

    def _placed(self, fit: PictureGrid) -> PictureGrid:
        """Return the grid moved to where its outlines lie on the most ink."""
        steps = np.array([fit.centre(fit.grid.from_axial(*step)) for step in ((1, 0), (0, 1))])
        to_bins = np.linalg.inv(steps) * _BINS
        y, x = (np.indices(self._lines.shape, np.float32) + 0.5) * self._shrink
        u, v = (
            np.floor(x * to_bins[0, n] + y * to_bins[1, n]).astype(np.int32).ravel() % _BINS for n in (0, 1)
        )
        ink, pixels = (np.bincount(u * _BINS + v, of, _BINS**2) for of in (self._lines.ravel(), None))
        ink, pixels = (
            ndimage.gaussian_filter(1.0 * one.reshape(_BINS, -1), 1.2, mode="wrap") for one in (ink, pixels)
        )
        cell = ink / np.maximum(pixels, 1e-9)
        outline = np.round(_along_outline(fit, 24) @ to_bins).astype(np.int64).tolist()
        scores = np.sum([np.roll(cell, (-du, -dv), (0, 1)) for du, dv in outline], axis=0)
        u, v = np.divmod(scores.argmax(), _BINS)
        near = scores.take(u + np.arange(-1, 2), 0, mode="wrap").take(v + np.arange(-1, 2), 1, mode="wrap")
        best = np.array([u + _summit(*near[:, 1]), v + _summit(*near[1])]) + 0.5
        across, down = (best / _BINS @ steps).tolist()
        return replace(fit, origin=(across, down))

    def _tidied(self, fit: PictureGrid) -> PictureGrid:
        """Return the grid level, and in whole pixels, where the difference is too small to judge."""
        slack, middle = 0.6 * self._shrink, fit.cell_at((self._size[0] / 2, self._size[1] / 2))
        fit, reach = fit.numbered_from(middle), max(self._size) / 2
        across, down = (
            round(one) if abs(round(one) - one) * reach / one < slack / 2 else one for one in fit.cell
        )
        turn = fit.turn if abs(np.radians(fit.turn)) * reach > slack else 0
        return replace(fit, cell=fit.cell if fit.grid.is_hex else (across, down), turn=turn)

    def printed_part(self, fit: PictureGrid, cells: Box) -> Box:
        """Return these cells less any outer rows and columns that lie in the picture's margin."""
        rows, columns = range(cells.top, cells.bottom), range(cells.left, cells.right)
        centres = np.array([[fit.centre((x, y)) for x in columns] for y in rows])
        points = (centres[:, :, None] + _along_outline(fit, 3)) / self._shrink - 0.5
        on_outlines = ndimage.map_coordinates(self._lines, points.T[::-1], order=1, mode="nearest")
        ink = np.percentile(on_outlines, 30, axis=0).T  # a cell in the margin may have half an outline
        middle = ink[len(rows) // 4 : ceil(len(rows) * 3 / 4), len(columns) // 4 : ceil(len(columns) * 3 / 4)]
        is_printed = ink > 0.4 * np.percentile(middle, 30)
        part = Box(0, 0, cells.width, cells.height)
        while True:
            shown = is_printed[part.top : part.bottom, part.left : part.right]
            shares = [edge.mean() for edge in (shown[:, 0], shown[0], shown[:, -1], shown[-1])]
            if min(shares) > 0.65:
                return Box(*(edge + cells[n % 2] for n, edge in enumerate(part)))
            side = int(np.argmin(shares))
            part = Box(*(edge + (1 if n < 2 else -1) * (n == side) for n, edge in enumerate(part)))
            if 3 * part.width < cells.width or 3 * part.height < cells.height:  # too faint to judge by
                return cells


def _summit(before: Floats, top: Floats, after: Floats) -> Floats:
    """Return how far from the middle one a parabola through three heights has its top."""
    return np.asarray((after - before) / np.maximum(2 * (2 * top - before - after), 1e-9))


def _along_outline(fit: PictureGrid, each_side: int) -> Floats:
    corners, shares = np.array([*fit.outline, fit.outline[0]]), (np.arange(each_side) + 0.5) / each_side
    return np.concatenate([start + np.outer(shares, end - start) for start, end in pairwise(corners)])


def _on_lattice(peaks: Floats, basis: Floats, size: tuple[int, int]) -> NDArray[np.bool_]:
    """Return which peaks are whole steps from the origin, to within about a wave across the picture."""
    steps = np.round(peaks @ np.linalg.inv(basis))
    slack = 0.3 + 0.08 * np.abs(steps).sum(axis=1)
    return np.asarray(np.hypot(*((peaks - steps @ basis) * size).T) < np.minimum(slack, 1))


def _axes(grid: Grid, basis: Floats) -> tuple[Floats, Floats]:
    """Return the waves across and down, each scaled to be one for each distance between centres."""
    one, other = basis
    if not grid.is_hex:
        return one, other
    along, between = (one + other) / 2, (other - one) * ROW_SPACING
    return (between, along) if grid.flat_topped else (along, between)


def _grids_with(basis: Floats) -> Iterator[Grid]:
    """Yield each kind of grid whose two lowest peaks these could be."""
    for grid in (Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS):
        (x, y), down = _axes(grid, basis)
        sizes = hypot(x, y), hypot(*down)
        is_level = x > 0 and down[1] > 0 and abs(degrees(atan2(y, x))) < MOST_TURN
        is_regular = max(sizes) < min(_MOST_STRETCH * min(sizes), 1 / _SMALLEST_CELL)
        if is_level and is_regular and abs(x * down[0] + y * down[1]) < _MOST_SKEW * sizes[0] * sizes[1]:
            yield grid


def _grid_of(grid: Grid, basis: Floats) -> PictureGrid:
    across, down = _axes(grid, basis)
    turn = degrees(atan2(across[1], across[0]) + atan2(-down[0], down[1])) / 2
    return PictureGrid(grid, (0, 0), (1 / hypot(*across), 1 / hypot(*down)), turn)
