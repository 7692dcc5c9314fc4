"""Pictures that keep up with a referee's edits: wholly in the bundled art, or patched with it."""

from abc import ABC, abstractmethod
from functools import cache, lru_cache

import numpy as np
import pygame

from game.board.board import Board
from game.board.grid import Grid
from game.board.theme import Theme
from game.client.map.house_terrain import house_painters
from game.client.tiled_render import MapPicture
from game.client.tiled_render.sprites import Sprite
from game.client.tiled_render.surfaces import blank, straighten
from game.client.tiled_render.tile_layer import TilePainter
from game.files.maps.autotile import GROUND_LAYERS, mark_layer
from game.files.maps.autotile_cache import AutotileCache
from game.files.maps.looks import NO_LOOKS, Looks
from game.files.maps.tilesets import tileset_path
from game.files.maps.writer import map_tree
from game.files.tiled import MapArt
from game.files.tiled.art import TileLayer
from game.files.tiled.geometry import NOWHERE, Box, Geometry
from game.files.tiled.layers import PLAIN
from game.files.tiled.node import Node
from game.files.tiled.parsed_map import ParsedMap


@cache
def _bundled_tiles(grid: Grid) -> tuple[Geometry, TileLayer]:
    """Return a grid's geometry, and an empty layer that lists all its tiles by gid."""
    path = tileset_path(grid)
    parsed = ParsedMap(Node(map_tree(Board.blank(grid, 1, 1), path.name), None, path.parent))
    (tileset,) = parsed.tilesets
    tiles = (None, *(tileset.art(number, 0) for number in range(tileset.span)))
    return parsed.geometry, TileLayer("", (0, 0), PLAIN, NOWHERE, tiles, np.zeros(0, np.uint16))


@lru_cache(maxsize=1)  # its tiles come to 50 MB on a vast map
def _shared_painter(grid: Grid, theme: Theme) -> TilePainter:
    """Return the painter that a theme's pictures share. It cuts a tile when that is first needed."""
    from game.files.maps.tile_sheet import tile_image  # Pillow is slow to import

    def sprite(gid: int) -> Sprite:
        image = tile_image(grid, theme, gid)
        return Sprite(
            pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA").premul_alpha(), 0, 0
        )

    geometry, layer = _bundled_tiles(grid)
    art = MapArt(geometry, NOWHERE, "right-down", (), ())
    return TilePainter(art, layer, sprite, pygame.Rect(0, 0, geometry.width, geometry.height))


class _EditedPicture(MapPicture, ABC):
    def __init__(self, art: MapArt, autotiles: AutotileCache, looks: Looks) -> None:
        super().__init__(art)
        self.autotiles, self._looks = autotiles, looks

    @abstractmethod
    def _update_painters(self) -> None: ...

    def _house_painters(self, is_wash: bool) -> list[TilePainter]:
        return list(house_painters(self.autotiles.board, self._looks, self._geometry, self._frame, is_wash))

    def follow(self, board: Board, looks: Looks = NO_LOOKS) -> pygame.Rect | None:
        """Catch up with a board's edits and its house terrain's looks. Return any area that has changed."""
        cells = self.autotiles.follow(board)
        if looks != self._looks:
            cells, self._looks = self.autotiles.box, looks
        if cells.empty:
            return None
        self._update_painters()
        if looks:  # whose patches join their neighbours
            cells = self.autotiles.grown(cells)
        area = self._geometry.pixels(cells)
        rect = pygame.Rect(area.left - self._frame.left, area.top - self._frame.top, area.width, area.height)
        half = self.cell_size[0] // 2, self.cell_size[1] // 2
        # Tiled leaves a lone row of hexes unshifted.
        return rect.union(rect.move(half)) if min(cells.width, cells.height) == 1 else rect


class BundledPicture(_EditedPicture):
    def __init__(self, board: Board, frame: Box | None = None, looks: Looks = NO_LOOKS) -> None:
        autotiles, (geometry, _) = AutotileCache(board), _bundled_tiles(board.grid)
        box = autotiles.box
        roomy = box._replace(right=max(box.right, box.left + 2), bottom=max(box.bottom, box.top + 2))
        frame = frame or geometry.pixels(roomy if board.grid.is_hex else box)
        super().__init__(MapArt(geometry, frame, "right-down", (), ()), autotiles, looks)
        self._tiles = _shared_painter(board.grid, board.theme).moved(frame, box)
        self._update_painters()

    def _update_painters(self) -> None:
        layers, house = self.autotiles.layers, self._house_painters(is_wash=False)
        if not house:
            self._painters = [self._tiles.with_layers(layers.values())]
            return
        marks = {mark_layer(name) for name in self._looks}
        under = [gids for name, gids in layers.items() if name.startswith(GROUND_LAYERS)]
        over = [
            gids for name, gids in layers.items() if not name.startswith(GROUND_LAYERS) and name not in marks
        ]
        self._painters = [
            self._tiles.with_layers(under),
            *house,
            *([self._tiles.with_layers(over)] if over else []),
        ]


class UntouchedPicture(MapPicture):
    """A scan or a painting. Its terrain is tags, which an overlay shows."""

    def follow(self, board: Board, looks: Looks = NO_LOOKS) -> None:
        """Do nothing: no edit changes it."""


class PatchedPicture(_EditedPicture):
    """A map's own art, with edited cells patched as they will be in the saved map."""

    def __init__(self, art: MapArt, board: Board) -> None:
        super().__init__(art, AutotileCache(board, over_art=True), NO_LOOKS)
        self._theme = board.theme
        self._washes: list[TilePainter] = []

    def _update_painters(self) -> None:
        self._washes = self._house_painters(is_wash=True)

    def draw(self, area: pygame.Rect, shrink: int = 1) -> pygame.Surface:
        image = self._patched(super().draw(area, shrink), area, shrink)
        if self._washes:
            wash = blank(image.size)
            for painter in self._washes:
                painter.paint(
                    wash, image.get_rect(topleft=[-(-edge // shrink) for edge in area.topleft]), shrink
                )
            straighten(wash)
            image.blit(wash)
        return image

    def _patched(self, image: pygame.Surface, area: pygame.Rect, shrink: int) -> pygame.Surface:
        autotiles = self.autotiles
        plane = area.move(self._frame.left, self._frame.top)
        near = self._geometry.cells_near(*plane.topleft, *plane.bottomright).clip(autotiles.box)
        if near.empty or not autotiles.layers:
            return image
        stacks = np.array([gids[near.inside(autotiles.box)] for gids in autotiles.layers.values()])
        left, top = -(-area.left // shrink), -(-area.top // shrink)
        for row, column in np.argwhere(stacks.any(axis=0)).tolist():
            x, y = self.corner((near.left + column, near.top + row))
            patch = _patch(self._geometry, self._theme, tuple(stacks[:, row, column].tolist()), shrink)
            image.blit(patch, (x // shrink - left, y // shrink - top))
        return image


@lru_cache(maxsize=1024)
def _patch(geometry: Geometry, theme: Theme, gids: tuple[int, ...], shrink: int) -> pygame.Surface:
    from game.files.maps.patch_tileset import patch  # Pillow is slow to import

    image = patch(geometry, theme, gids).reduce(shrink)
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")
