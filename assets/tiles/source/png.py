"""Writes a small PNG. Printed art needs few shades, so a sheet gets a palette of its own."""

from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from .frame import Field

_SOLID, _SEE_THROUGH = 84, 60  # colours in the palette, besides the clear one
_ROUNDS = 8


def write_png(pixels: NDArray[np.uint8], path: Path) -> None:
    """Save rows of RGBA with a palette. Solid pixels stay solid, and clear ones clear."""
    shown = pixels[..., 3] > 3
    rounded = pixels[shown] | np.array([1, 1, 1, 3], np.uint8)
    packed, picks, counts = np.unique(
        rounded.view(np.uint32).ravel(), return_inverse=True, return_counts=True
    )
    colours = packed.view(np.uint8).reshape(-1, 4).astype(float)
    colours[:, :3] *= colours[:, 3:] / 255
    palette, entries = [np.zeros(4)], np.zeros(len(colours), np.uint8)
    for group, size in ((colours[:, 3] == 255, _SOLID), (colours[:, 3] < 255, _SEE_THROUGH)):
        # Common colours count for more, but not so much that a rare roof loses its own.
        centres, nearest = _clusters(colours[group], counts[group].astype(np.float64) ** 0.7, size)
        entries[group] = nearest + len(palette)
        palette += [np.append(centre[:3] * 255 / centre[3], centre[3]) for centre in centres]
    index = np.zeros(shown.shape, np.uint8)
    index[shown] = entries[picks]
    image = Image.fromarray(index)
    image.putpalette(np.rint(palette).clip(0, 255).astype(np.uint8).tobytes(), "RGBA")
    image.save(path, compress_level=9)


def _clusters(colours: Field, weights: Field, count: int) -> tuple[Field, NDArray[np.intp]]:
    """Return the colours that best stand for all these, by k-means, and which stands for each."""
    # What is compared is how a colour looks on light ground.
    looks = np.column_stack([colours[:, :3] + 0.8 * (255 - colours[:, 3:]), 0.4 * colours[:, 3]])
    centres, error = np.zeros((count, 4)), np.full(len(looks), 1e9)
    for number in range(count):
        centres[number] = looks[np.argmax(error * weights)]
        error = np.minimum(error, ((looks - centres[number]) ** 2).sum(axis=1))
    for _ in range(_ROUNDS):
        parts = np.array_split(looks, 32)
        nearest = np.concatenate(
            [((centres**2).sum(axis=1) - 2 * part @ centres.T).argmin(axis=1) for part in parts]
        )
        centres = _means(looks, weights, nearest)
    return _means(colours, weights, nearest), np.unique(nearest, return_inverse=True)[1]


def _means(values: Field, weights: Field, groups: NDArray[np.intp]) -> Field:
    """Return the weighted mean of each group that has any members."""
    totals = np.bincount(groups, weights)
    sums = np.column_stack([np.bincount(groups, weights * column) for column in values.T])
    means: Field = sums[totals > 0] / totals[totals > 0, None]
    return means
