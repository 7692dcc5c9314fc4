"""Small operations on surfaces.

Inside this package colours are premultiplied by alpha. Only then do see-through layers blend truly over
a see-through background, and shrink without dark fringes.
"""

from math import floor
from typing import Any

import numpy as np
import pygame
from cachetools import LRUCache

from game.files.tiled.layers import PLAIN, Tint

MOST_PIXELS = 2**27  # half a gigabyte
OVER = pygame.BLEND_PREMULTIPLIED


def blank(size: tuple[int, int]) -> pygame.Surface:
    return pygame.Surface(size, pygame.SRCALPHA, 32)


def surface_cache(max_pixels: int) -> LRUCache[Any, pygame.Surface]:
    """Return a cache bounded by pixels, as surfaces vary so much. One that is too large is kept, alone."""
    return LRUCache(max_pixels, lambda surface: min(surface.width * surface.height, max_pixels))


def nearest(value: float) -> int:
    """Round halves upward. `round` goes to even, which would open gaps between neighbours."""
    return floor(value + 0.5)


def tinted(surface: pygame.Surface, tint: Tint) -> pygame.Surface:
    if tint == PLAIN:
        return surface
    alpha = tint[3]
    result = surface.copy() if tint[:3] == PLAIN[:3] else _whitened(surface)
    colour = [nearest(255 * alpha * part) for part in (*tint[:3], 1)]
    result.fill(colour, special_flags=pygame.BLEND_RGBA_MULT)
    return result


def _whitened(surface: pygame.Surface) -> pygame.Surface:
    """Return a tile laid on white, as Tiled does before it tints, so that clear pixels take more tint."""
    result = blank(surface.size)
    result.fill("white")
    result.blit(surface, (0, 0), special_flags=OVER)
    pygame.surfarray.pixels_alpha(result)[:] = pygame.surfarray.pixels_alpha(surface)
    return result.premul_alpha()


def resized(surface: pygame.Surface, size: tuple[int, int], smooth: bool) -> pygame.Surface:
    if size == surface.size:
        return surface
    if not smooth:
        return pygame.transform.scale(surface, size)
    result = pygame.transform.smoothscale(surface, size)
    if pygame.surfarray.pixels_alpha(surface).min() == 255:
        # smoothscale rounds down, which would let the table show through a solid image.
        result.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MAX)
    return result


def straighten(surface: pygame.Surface) -> None:
    """Undo premultiplication, so that the surface can be blitted and saved like any other."""
    pixels = pygame.surfarray.pixels2d(surface).T
    # Wrapping round leaves one comparison to find alphas from 1 to 254.
    partial = pixels - np.uint32(1 << 24) < np.uint32(254 << 24)
    if partial.any():
        values = pixels[partial]
        alpha = values >> 24
        result = alpha << 24
        for shift in (0, 8, 16):
            result |= np.minimum(((values >> shift & 255) * 255 + alpha // 2) // alpha, 255) << shift
        pixels[partial] = result
