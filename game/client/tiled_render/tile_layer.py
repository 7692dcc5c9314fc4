"""Drawing a tile layer."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from dataclasses import replace
from functools import cache, lru_cache
from itertools import chain

import numpy as np
import pygame
from numpy.typing import NDArray

from game.board.grid import Ints
from game.client.tiled_render.downscale import ShrunkTile
from game.client.tiled_render.sprites import Sheets, Sprite, cell_sprite
from game.client.tiled_render.surfaces import OVER, nearest
from game.files.tiled.art import MapArt, TileLayer
from game.files.tiled.geometry import Box, Geometry

_KEPT_SPRITES = 20_000


class TilePainter:
    def __init__(
        self, art: MapArt, layer: TileLayer, sprite: Callable[[int], Sprite], reach: pygame.Rect
    ) -> None:
        """Paint the tiles that `sprite` gives by their place in the layer. `reach` bounds them all."""
        geometry = self._geometry = art.geometry
        self._layer, self._order, self._reach = layer, art.render_order, reach
        self._layers = [layer.index]  # layers that share their tiles are drawn in one go
        self._origin = nearest(layer.offset[0]) - art.frame.left, nearest(layer.offset[1]) - art.frame.top
        self._drawn = np.array([tile is not None for tile in layer.tiles])
        self._sprite = _sprite_cache(sprite, geometry)

    @classmethod
    def from_sheets(cls, art: MapArt, layer: TileLayer, sheets: Sheets) -> "TilePainter":
        sprites = {
            n: cell_sprite(tile, sheets, art.geometry, layer.tint)
            for n, tile in enumerate(layer.tiles)
            if tile
        }
        rects = [surface.get_rect(x=x, y=y) for surface, x, y in sprites.values()]
        return cls(art, layer, sprites.__getitem__, rects[0].unionall(rects))

    def with_layers(self, layers: Iterable[NDArray[np.uint16]]) -> "TilePainter":
        """Return a painter of the same tiles in other places, lowest layer first, sharing the sprites."""
        other = copy(self)
        other._layers = list(layers)
        return other

    def moved(self, frame: Box, box: Box) -> "TilePainter":
        """Return a painter of the same tiles for another frame and box of cells, sharing the sprites."""
        other, (x, y) = copy(self), self._layer.offset
        other._layer = replace(self._layer, box=box)
        other._origin = nearest(x) - frame.left, nearest(y) - frame.top
        return other

    def paint(self, target: pygame.Surface, view: pygame.Rect, shrink: int) -> None:
        """Draw the part of the layer in `view`, which is measured in the target's pixels."""
        columns, rows, entries = self._cells(self._near(view, shrink))
        if not entries.size:
            return
        left, top = self._geometry.corner(columns, rows)
        x, phase_x = np.divmod(left + self._origin[0], shrink)
        y, phase_y = np.divmod(top + self._origin[1], shrink)
        keys, picks = np.unique((entries * shrink + phase_x) * shrink + phase_y, return_inverse=True)
        surfaces, across, down = zip(*[self._sprite(key, shrink) for key in keys.tolist()], strict=True)
        x += np.array(across)[picks] - view.x
        y += np.array(down)[picks] - view.y
        places = zip(x.tolist(), y.tolist(), strict=True)
        target.fblits(zip(map(surfaces.__getitem__, picks.tolist()), places, strict=True), OVER)

    def warm_up(self, shrink: int) -> Iterator[None]:
        used = (np.flatnonzero(np.bincount(layer.ravel())).tolist() for layer in self._layers)
        for entry in chain.from_iterable(used):
            if self._drawn[entry]:
                self._sprite(entry * shrink * shrink, shrink)
                yield

    def _near(self, view: pygame.Rect, shrink: int) -> Box:
        """Return the cells whose tiles can reach into the view."""
        spare = 2 * shrink if shrink > 1 else 0  # a shrunk tile can grow by a pixel or two
        area = pygame.Rect(*(edge * shrink for edge in view))
        x, y = self._origin
        left, top = area.left - x - self._reach.right - spare, area.top - y - self._reach.bottom - spare
        right, bottom = area.right - x - self._reach.left + spare, area.bottom - y - self._reach.top + spare
        return self._geometry.cells_near(left, top, right, bottom).clip(self._layer.box)

    def _cells(self, box: Box) -> tuple[Ints, Ints, Ints]:
        """Return the column, row and tile of each cell in the box that has one, in Tiled's drawing order."""
        part = box.inside(self._layer.box)
        layers = np.array([layer[part] for layer in self._layers])
        up, down, across = np.nonzero(self._drawn.take(layers))
        columns, rows, entries = across + box.left, down + box.top, layers[up, down, across].astype(np.int64)
        if self._geometry.grid.flat_topped:
            order = np.lexsort((2 * rows + self._geometry.shifted(columns), up))
        elif self._geometry.grid.is_hex or self._order == "right-down":
            return columns, rows, entries
        else:
            by_column = -columns if "left" in self._order else columns
            order = np.lexsort((by_column, -rows if "up" in self._order else rows, up))
        return columns[order], rows[order], entries[order]


def _sprite_cache(whole: Callable[[int], Sprite], geometry: Geometry) -> Callable[[int, int], Sprite]:
    """Return a function from a tile and its phase, packed in one key, to its sprite at a size."""

    @cache
    def small(entry: int, shrink: int) -> ShrunkTile:
        return ShrunkTile(whole(entry), geometry, shrink)

    @lru_cache(maxsize=_KEPT_SPRITES)
    def sprite(key: int, shrink: int) -> Sprite:
        if shrink == 1:
            return whole(key).trimmed()
        entry, phase = divmod(key, shrink * shrink)
        # On most maps every cell falls on a whole pixel, and one sprite is all that a tile needs.
        shrunk = small(entry, shrink) if phase else ShrunkTile(whole(entry), geometry, shrink)
        return shrunk.at(*divmod(phase, shrink))

    return sprite
