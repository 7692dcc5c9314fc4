"""Drawing an image layer."""

from collections.abc import Iterator
from functools import cache, partial
from itertools import pairwise, product

import pygame

from game.client.tiled_render.sprites import Sheets
from game.client.tiled_render.surfaces import OVER, blank, nearest, resized, tinted
from game.files.tiled.art import ImageLayer, MapArt

_LEAST_REPEAT = 256


class ImagePainter:
    def __init__(self, art: MapArt, layer: ImageLayer, sheets: Sheets) -> None:
        self._repeat = layer.repeat
        self._origin = nearest(layer.offset[0]) - art.frame.left, nearest(layer.offset[1]) - art.frame.top
        self._image = _widened(tinted(sheets[layer.image], layer.tint), layer.repeat)
        self._resized = cache(partial(resized, self._image, smooth=True))

    def paint(self, target: pygame.Surface, view: pygame.Rect, shrink: int) -> None:
        columns = self._spans(0, view.left, view.right, shrink)
        for (x, width), (y, height) in product(columns, self._spans(1, view.top, view.bottom, shrink)):
            if view.colliderect(x, y, width, height):
                target.blit(self._resized((width, height)), (x - view.x, y - view.y), special_flags=OVER)

    def warm_up(self, shrink: int) -> Iterator[None]:
        """Shrink a single image now, since a large scan takes several frames."""
        if not any(self._repeat):
            (_, width), (_, height) = (self._spans(axis, 0, 0, shrink)[0] for axis in (0, 1))
            self._resized((width, height))
            yield

    def _spans(self, axis: int, start: int, end: int, shrink: int) -> list[tuple[int, int]]:
        """Return each copy's start and length along an axis. Edges are rounded, so that copies meet."""
        origin, length = self._origin[axis], self._image.size[axis]
        first, last = 0, 0
        if self._repeat[axis]:
            first, last = (start * shrink - origin) // length, (end * shrink - origin) // length
        edges = [nearest((origin + n * length) / shrink) for n in range(first, last + 2)]
        return [(edge, following - edge) for edge, following in pairwise(edges)]


def _widened(image: pygame.Surface, repeat: tuple[bool, bool]) -> pygame.Surface:
    """Return a small repeating image repeated into a larger one, which takes fewer blits."""
    across, down = (max(1, _LEAST_REPEAT // image.size[axis]) if repeat[axis] else 1 for axis in (0, 1))
    if across == down == 1:
        return image
    wide = blank((image.width * across, image.height * down))
    corners = product(range(0, wide.width, image.width), range(0, wide.height, image.height))
    wide.fblits([(image, corner) for corner in corners], OVER)
    return wide
