"""A map's picture, any part of which can be drawn at full size or smaller."""

from collections.abc import Iterator
from functools import cached_property
from itertools import product, zip_longest

import pygame

from game.board.grid import Cell
from game.client.tiled_render.blending import MODES, blend
from game.client.tiled_render.image_cache import load_sheet
from game.client.tiled_render.image_layer import ImagePainter
from game.client.tiled_render.object_layer import ObjectPainter
from game.client.tiled_render.sprites import Sheets
from game.client.tiled_render.surfaces import blank, straighten
from game.client.tiled_render.tile_layer import TilePainter
from game.files.tiled.art import ArtLayer, MapArt, ObjectLayer, TileLayer
from game.files.tiled.geometry import Box
from game.files.tiled.to_art import images_of

SHRINKS = (1, 2, 4, 8, 16, 32)


class MapPicture:
    """A map's art, measured in pixels from its top left. An unreadable image raises BadInput."""

    def __init__(self, art: MapArt) -> None:
        self._geometry, self._frame = art.geometry, art.frame
        self.size = art.frame.width, art.frame.height
        self.cell_size = art.geometry.width, art.geometry.height
        self._to_centre = art.geometry.width / 2 - art.frame.left, art.geometry.height / 2 - art.frame.top
        self.shape = art.geometry.shape
        images = dict.fromkeys(image for layer in art.layers for image in images_of(layer))
        sheets = {image: load_sheet(image) for image in images}
        self._painters = [_painter(art, layer, sheets) for layer in art.layers]
        self._modes, self.background = art.modes, art.background

    @cached_property
    def without_art(self) -> "MapPicture":
        """The same cells with no art: for a cache's key, which would keep the art after its battle."""
        return MapPicture(MapArt(self._geometry, self._frame, "right-down", (), ()))

    def centre(self, cell: Cell) -> tuple[float, float]:
        left, top = self._geometry.corner(*cell)
        return left + self._to_centre[0], top + self._to_centre[1]

    def corners(self, cell: Cell) -> list[tuple[float, float]]:
        """Return the cell's outline, clockwise."""
        left, top = self.corner(cell)
        return [(left + x, top + y) for x, y in self._geometry.outline]

    def cell_at(self, x: float, y: float) -> Cell:
        """Return the cell whose outline holds a point. It may be off the board."""
        return self._geometry.cell_at(x + self._frame.left, y + self._frame.top)

    def cells_near(self, area: pygame.FRect) -> Box:
        """Return a box that holds every cell within half a cell of an area. It may run off the board."""
        plane = area.move(self._frame.left, self._frame.top).inflate(self.cell_size)
        return self._geometry.cells_near(*plane.topleft, *plane.bottomright)

    def draw(self, area: pygame.Rect, shrink: int = 1) -> pygame.Surface:
        """Return an area of the picture at 1/shrink size, transparent where there is nothing.

        Each edge of the area is divided by `shrink` and rounded up, so areas that adjoin join exactly.
        """
        if shrink not in SHRINKS:
            raise ValueError(f"shrink must be one of {SHRINKS}, not {shrink}")
        view = _shrunk(area, shrink)
        target = blank(view.size)
        shown = view.clip(_shrunk(pygame.Rect((0, 0), self.size), shrink))
        if shown:
            window = target.subsurface(shown.move(-view.x, -view.y))
            for painter, mode in zip_longest(self._painters, self._modes):
                layer = blank(window.size) if mode in MODES else window
                painter.paint(layer, shown, shrink)
                if layer is not window:
                    blend(window, layer, mode)
            straighten(target)
        return target

    def warm_up(self, below: int) -> Iterator[None]:
        """Shrink each tile and image that is used, to every size under this one, one at a time."""
        for shrink, painter in product(reversed(SHRINKS), self._painters):
            if shrink < below and isinstance(painter, TilePainter | ImagePainter):
                yield from painter.warm_up(shrink)

    def corner(self, cell: Cell) -> tuple[int, int]:
        """Return the top left of the cell's box."""
        left, top = self._geometry.corner(*cell)
        return left - self._frame.left, top - self._frame.top


def _painter(art: MapArt, layer: ArtLayer, sheets: Sheets) -> TilePainter | ObjectPainter | ImagePainter:
    if isinstance(layer, TileLayer):
        return TilePainter.from_sheets(art, layer, sheets)
    if isinstance(layer, ObjectLayer):
        return ObjectPainter(art, layer, sheets)
    return ImagePainter(art, layer, sheets)


def _shrunk(area: pygame.Rect, shrink: int) -> pygame.Rect:
    left, top, right, bottom = (-(-edge // shrink) for edge in (*area.topleft, *area.bottomright))
    return pygame.Rect(left, top, max(0, right - left), max(0, bottom - top))
