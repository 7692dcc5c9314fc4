"""Finding families of evenly spaced, parallel lines in a picture, by its spectrum.

Such a family makes a row of sharp peaks, at whole multiples of one wave, whatever else is drawn there.
Scenery often drowns the first few, so a wave is judged by the whole row.
"""

from math import sqrt
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray
from scipy import fft, ndimage

Floats = NDArray[np.floating[Any]]

_PEAK, _HIGHEST = 1.3, 3  # how far a peak stands above its surroundings at least, and counts at most, as logs
_PEAKS_TRIED, _WAVES_KEPT = 24, 6  # in each direction
_FEWEST_LINES, _MOST_MULTIPLES, _FINEST = 3.5, 24, 0.36  # the last in waves to a pixel
_NOISE = 0.64  # the standard deviation of the log of noise's amplitude


class Wave(NamedTuple):
    vector: Floats  # across the lines, in lines to a pixel
    strength: float  # in standard deviations of noise


class Spectrum:
    def __init__(self, ink: Floats) -> None:
        height, width = ink.shape
        faded = (ink - ink.mean()) * np.outer(np.hanning(height), np.hanning(width))
        shape = fft.next_fast_len(height), fft.next_fast_len(width)
        amplitudes = np.abs(fft.fftshift(fft.fft2(faded.astype(np.float32), shape)))
        heights = np.log(amplitudes + amplitudes.mean() / 20 + 1e-6)
        # A frame round the map raises a whole row and column, so a peak must stand out along those too.
        around = [ndimage.uniform_filter(heights, size, mode="wrap") for size in (13, (1, 25), (25, 1))]
        self._sharpness = np.minimum(heights - np.maximum.reduce(around), _HIGHEST)
        self._size = np.array(shape[::-1])
        is_peak = (self._sharpness > _PEAK) & (heights == ndimage.maximum_filter(heights, 3))
        rows, columns = (place + 1 for place in np.nonzero(is_peak[1:-1, 1:-1]))
        across = columns + summit(*(heights[rows, columns + n] for n in (-1, 0, 1)))
        down = rows + summit(*(heights[rows + n, columns] for n in (-1, 0, 1)))
        order = np.argsort(-(heights + 2 * self._sharpness)[rows, columns])
        self._peaks = ((np.column_stack([across, down]) - self._size // 2) / self._size)[order]

    def waves(self, degrees: float, slack: float) -> list[Wave]:
        """Return the strongest waves that run within `slack` degrees of a direction."""
        angles = np.degrees(np.arctan2(self._peaks[:, 1], self._peaks[:, 0]))
        peaks = self._peaks[np.abs(angles - degrees) < slack][:_PEAKS_TRIED]
        tried = [self.wave(peak / multiple) for peak in peaks for multiple in range(1, _MOST_MULTIPLES + 1)]
        kept: list[Wave] = []
        for wave in sorted(tried, key=lambda wave: -wave.strength):
            if wave.strength > 0 and all(self._lines(wave.vector - one.vector) > 0.5 for one in kept):
                kept.append(wave)
            if len(kept) == _WAVES_KEPT:
                break
        return kept

    def wave(self, vector: Floats) -> Wave:
        multiples = self._multiples(vector)
        if self._lines(vector) < _FEWEST_LINES or len(multiples) < 2:
            return Wave(vector, 0)
        columns, rows = np.round(multiples * self._size + self._size // 2).astype(np.int64).T
        # One peak alone may be any texture's.
        heights = np.sort(self._sharpness[rows % self._size[1], columns % self._size[0]])[:-1]
        return Wave(vector, float(heights.sum()) / sqrt(len(heights)) / _NOISE)

    def refined(self, vector: Floats) -> Floats:
        """Return a wave fitted to all of its peaks. Those far out give it most exactly."""
        counts = np.round(self._peaks @ vector / (vector @ vector))
        is_its = (counts > 0) & (np.hypot(*((self._peaks - np.outer(counts, vector)) * self._size).T) < 0.6)
        counts = counts[is_its]
        return np.asarray(counts @ self._peaks[is_its] / (counts @ counts)) if counts.size else vector

    def _multiples(self, vector: Floats) -> Floats:
        count = min(int(_FINEST / max(np.hypot(*vector), 1e-9)), 2 * _MOST_MULTIPLES)
        return np.outer(np.arange(1, count + 1), vector)

    def _lines(self, vector: Floats) -> float:
        """Return how many lines a wave has across the picture."""
        return float(np.hypot(*(vector * self._size)))


def summit(before: Floats, top: Floats, after: Floats) -> Floats:
    """Return how far from the middle one a parabola through three heights has its top."""
    return np.asarray((after - before) / np.maximum(2 * (2 * top - before - after), 1e-9))
