"""Tiled's blend modes, which are those of SVG."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from numpy.typing import NDArray

Shades = NDArray[np.floating[Any]]  # from 0 to 1
_TINY = 1e-6


def _hard_light(under: Shades, over: Shades) -> Shades:
    return np.where(over <= 0.5, 2 * under * over, 1 - 2 * (1 - under) * (1 - over))


def _soft_light(under: Shades, over: Shades) -> Shades:
    lifted = np.where(under <= 0.25, ((16 * under - 12) * under + 4) * under, np.sqrt(under))
    return under + (2 * over - 1) * np.where(over <= 0.5, under * (1 - under), lifted - under)


_MIXES: dict[str, Callable[[Shades, Shades], Shades]] = {
    "add": np.add,
    "multiply": np.multiply,
    "darken": np.minimum,
    "lighten": np.maximum,
    "screen": lambda under, over: under + over - under * over,
    "overlay": lambda under, over: _hard_light(over, under),
    "hard-light": _hard_light,
    "soft-light": _soft_light,
    "color-dodge": lambda under, over: np.minimum(under / np.maximum(1 - over, _TINY), 1),
    "color-burn": lambda under, over: 1 - np.minimum((1 - under) / np.maximum(over, _TINY), 1),
    "difference": lambda under, over: abs(under - over),
    "exclusion": lambda under, over: under + over - 2 * under * over,
}
MODES = frozenset(_MIXES)
_STRIP = 64  # columns at a time, since fractions take eight times the memory of pixels


def blend(target: pygame.Surface, layer: pygame.Surface, mode: str) -> None:
    """Lay one premultiplied surface on another of its size."""
    colours = [pygame.surfarray.pixels3d(surface) for surface in (target, layer)]
    alphas = [pygame.surfarray.pixels_alpha(surface)[..., None] for surface in (target, layer)]
    for left in range(0, target.width, _STRIP):
        strip = slice(left, left + _STRIP)
        under, over, below, above = (plane[strip] / 255 for plane in (*colours, *alphas))
        mixed = _MIXES[mode](under / np.maximum(below, _TINY), over / np.maximum(above, _TINY))
        alpha = np.minimum(below + above * (1 if mode == "add" else 1 - below), 1)
        colour = below * above * mixed + over * (1 - below) + under * (1 - above)
        colours[0][strip], alphas[0][strip] = (np.rint(255 * part) for part in (colour.clip(0, alpha), alpha))
