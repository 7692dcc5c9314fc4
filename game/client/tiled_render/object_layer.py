"""Drawing an object layer's tiles and text."""

from functools import partial

import pygame
from cachetools import cached

from game.client.tiled_render.sprites import Sheets, cut, flipped, scale_into, turned
from game.client.tiled_render.surfaces import OVER, nearest, resized, surface_cache, tinted
from game.client.tiled_render.text_object import render_text_object
from game.errors import BadInput
from game.files.tiled.art import MapArt, ObjectArt, ObjectLayer, Text, Tile
from game.files.tiled.layers import Tint

_LARGEST = 12_000


class ObjectPainter:
    def __init__(self, art: MapArt, layer: ObjectLayer, sheets: Sheets) -> None:
        self._layer = layer
        self._boxes = [_box(stamp, sheets).move(-art.frame.left, -art.frame.top) for stamp in layer.stamps]
        self._bounds = [_bounds(box, stamp) for box, stamp in zip(self._boxes, layer.stamps, strict=True)]
        if any(max(stamp.size) > _LARGEST for stamp in layer.stamps):
            cause = f'An object in the map\'s layer "{layer.name}" is over the limit of {_LARGEST} pixels'
            raise BadInput(f"{cause} across. Make it smaller, or put its image in an image layer.")
        self._surface = cached(surface_cache(2**26))(partial(_surface, sheets))

    def paint(self, target: pygame.Surface, view: pygame.Rect, shrink: int) -> None:
        area = pygame.FRect(*(edge * shrink for edge in view.inflate(4, 4)))
        for n in area.collidelistall(self._bounds):
            stamp, box = self._layer.stamps[n], self._boxes[n]
            # Edges are rounded rather than sizes, so that objects that meet still do.
            left, top, right, bottom = (nearest(edge / shrink) for edge in (*box.topleft, *box.bottomright))
            if left == right or top == bottom:
                continue
            red, green, blue, alpha = self._layer.tint
            tint = red, green, blue, alpha * stamp.opacity
            surface = self._surface(stamp.content, (right - left, bottom - top), stamp.rotation, tint, shrink)
            if stamp.rotation:
                left = nearest(box.centerx / shrink - surface.width / 2)
                top = nearest(box.centery / shrink - surface.height / 2)
            target.blit(surface, (left - view.x, top - view.y), special_flags=OVER)


def _box(stamp: ObjectArt, sheets: Sheets) -> pygame.FRect:
    """Return an object's rectangle before it is turned, but with its centre where the turn puts it."""
    size = pygame.Vector2(stamp.size)
    centre = (pygame.Vector2(0.5, 0.5) - stamp.anchor).elementwise() * size
    if isinstance(tile := stamp.content, Tile):
        natural = cut(tile, sheets).size
        scale = pygame.Vector2(scale_into(stamp.size, natural, tile))
        size = scale.elementwise() * pygame.Vector2(natural)
        centre += scale.elementwise() * pygame.Vector2(tile.offset)
    return pygame.FRect(centre.rotate(stamp.rotation) + stamp.at - size / 2, size)


def _bounds(box: pygame.FRect, stamp: ObjectArt) -> pygame.FRect:
    if not stamp.rotation:
        return box
    diagonal = pygame.Vector2(box.size).length()
    return box.inflate(diagonal - box.width, diagonal - box.height)


def _surface(
    sheets: Sheets, content: Tile | Text, size: tuple[int, int], rotation: float, tint: Tint, shrink: int
) -> pygame.Surface:
    if isinstance(content, Text):
        surface = render_text_object(content, size, shrink)
    else:
        surface = resized(flipped(cut(content, sheets), content, content.diagonal), size, smooth=shrink > 1)
    return turned(tinted(surface, tint), rotation)
