"""Shrinking tiles so that no seams show between them.

A shrunk cell seldom ends on a whole pixel. Averaging would leave two half-clear edges there, and the
background would show through. So every small pixel is given to the one cell that holds its centre. In its
own pixels a tile is as solid as it is inside its cell, and in others as solid as it is outside.
"""

from functools import lru_cache
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.tiled_render.sprites import Sprite
from game.client.tiled_render.surfaces import blank
from game.files.tiled.geometry import Box, Geometry

Floats = NDArray[np.floating[Any]]


class ShrunkTile:
    """A tile at 1/shrink size, from which a sprite is quickly made for any position of its cell."""

    def __init__(self, sprite: Sprite, geometry: Geometry, shrink: int) -> None:
        self._geometry, self._shrink = geometry, shrink
        surface, x, y = sprite
        # A tile of the cell's own size meets its neighbours at its own edges, however far it is offset.
        self._home = (x, y) if surface.size == (geometry.width, geometry.height) else (0, 0)
        x, y = x - self._home[0], y - self._home[1]
        right, bottom = (x + surface.width) // shrink, (y + surface.height) // shrink
        self._box = Box(x // shrink - 1, y // shrink - 1, right + 2, bottom + 2)
        padded = blank((self._box.width * shrink, self._box.height * shrink))
        corner = x - self._box.left * shrink, y - self._box.top * shrink
        padded.blit(surface, corner, None, pygame.BLEND_RGBA_MAX)
        self._inside, self._outside = self._average(padded)

    def _average(self, padded: pygame.Surface) -> tuple[NDArray[np.uint32], NDArray[np.uint32]]:
        geometry, shrink = self._geometry, self._shrink
        pixels = pygame.surfarray.pixels2d(padded).T
        planes = np.ascontiguousarray(pixels.view(np.uint8).reshape(*pixels.shape, 4).transpose(2, 0, 1))
        sums = _block_sums(planes, shrink)
        if not (geometry.grid.is_hex or geometry.width % shrink or geometry.height % shrink):
            plain = _packed(sums[:3] / np.maximum(sums[3], 1), sums[3] / shrink**2)
            return plain, plain  # every cell ends on a whole pixel
        colour = _mean(sums[:3], sums[3])
        inner, outer = _cores(self._geometry, self._box, shrink)
        inside = _mean(_block_sums(planes[3] * inner, shrink), _block_sums(inner, shrink))
        outside = _block_sums(planes[3] * outer, shrink) / np.maximum(_block_sums(outer, shrink), 1)
        return _packed(colour, np.maximum(inside, sums[3] / shrink**2)), _packed(colour, outside)

    def at(self, phase_x: int, phase_y: int) -> Sprite:
        """Return the sprite for a cell whose corner lies this many full-size pixels into a small one."""
        shrink, half = self._shrink, self._shrink // 2
        across, lag_x = divmod(phase_x + self._home[0] + half, shrink)
        down, lag_y = divmod(phase_y + self._home[1] + half, shrink)
        own = _own_pixels(self._geometry, self._box, shrink, lag_x - half, lag_y - half)
        pixels = np.where(own, self._inside, self._outside)
        surface = blank((self._box.width, self._box.height))
        pygame.surfarray.blit_array(surface, pixels.T)
        return Sprite(surface, self._box.left + across, self._box.top + down).trimmed()


def _holds(geometry: Geometry, x: NDArray[Any], y: NDArray[Any]) -> NDArray[np.bool_]:
    """Return which points of a lattice lie in a cell, measuring from the top left of its box."""
    left, top = geometry.corner(0, 0)
    columns, rows = geometry.cells_at(x[np.newaxis, :] + left, y[:, np.newaxis] + top)
    held: NDArray[np.bool_] = (columns == 0) & (rows == 0)
    return held


@lru_cache(maxsize=4096)
def _own_pixels(geometry: Geometry, box: Box, shrink: int, lag_x: int, lag_y: int) -> NDArray[np.bool_]:
    x, y = np.arange(box.left, box.right) + 0.5, np.arange(box.top, box.bottom) + 0.5
    return _holds(geometry, x * shrink - lag_x, y * shrink - lag_y)


@lru_cache(maxsize=64)
def _cores(geometry: Geometry, box: Box, shrink: int) -> tuple[NDArray[np.bool_], NDArray[np.bool_]]:
    """Return the full-size pixels that are surely in the cell, and those surely outside it."""
    x, y = np.arange(box.left * shrink, box.right * shrink), np.arange(box.top * shrink, box.bottom * shrink)
    # Artists differ by a pixel over where a slanting edge runs.
    offsets = (-0.5, 1.5) if geometry.grid.is_hex else (0.5,)
    tries = np.array([_holds(geometry, x + dx, y + dy) for dx in offsets for dy in offsets])
    return np.logical_and.reduce(tries), ~np.logical_or.reduce(tries)


def _block_sums(values: NDArray[Any], shrink: int) -> Floats:
    *planes, height, width = values.shape
    rows = values.reshape(*planes, height // shrink, shrink, width).sum(axis=-2, dtype=np.uint16)
    sums: Floats = rows.reshape(-1, shrink).astype(np.float32) @ np.ones(shrink, np.float32)
    return sums.reshape(*planes, height // shrink, width // shrink)


def _mean(totals: Floats, weights: Floats) -> Floats:
    """Return totals over weights. A pixel with no weight borrows from those around it."""
    for _ in range(2):
        lacking = weights == 0
        totals = np.where(lacking, _spread(totals), totals)
        weights = np.where(lacking, _spread(weights), weights)
    return totals / np.maximum(weights, 1)


def _spread(values: Floats) -> Floats:
    """Return each pixel summed with its eight neighbours."""
    rows = values.copy()
    rows[..., 1:, :] += values[..., :-1, :]
    rows[..., :-1, :] += values[..., 1:, :]
    result = rows.copy()
    result[..., 1:] += rows[..., :-1]
    result[..., :-1] += rows[..., 1:]
    return result


def _packed(colour: Floats, alpha: Floats) -> NDArray[np.uint32]:
    blue, green, red = (np.minimum(colour, 1) * alpha + 0.5).astype(np.uint32)
    pixels: NDArray[np.uint32] = (alpha + 0.5).astype(np.uint32) << 24 | red << 16 | green << 8 | blue
    return pixels
