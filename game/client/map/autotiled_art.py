"""Pictures that keep up with a referee's edits: wholly in the bundled art, or patched with it."""

from functools import cache, lru_cache

import numpy as np
import pygame

from game.board.board import Board
from game.board.grid import Grid
from game.board.theme import Theme
from game.client.tiled_render import MapPicture
from game.client.tiled_render.sprites import Sprite
from game.client.tiled_render.tile_layer import TilePainter
from game.files.maps.autotile_cache import AutotileCache
from game.files.maps.writer import map_tree, tileset_path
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


class _EditedPicture(MapPicture):
    def __init__(self, art: MapArt, autotiles: AutotileCache) -> None:
        super().__init__(art)
        self.autotiles = autotiles

    def follow(self, board: Board) -> pygame.Rect | None:
        """Catch up with a board's edits, and return the area that has changed, if any."""
        cells = self.autotiles.follow(board)
        if cells.empty:
            return None
        area = self._geometry.pixels(cells)
        rect = pygame.Rect(area.left - self._frame.left, area.top - self._frame.top, area.width, area.height)
        half = self.cell_size[0] // 2, self.cell_size[1] // 2
        # Tiled leaves a lone row of hexes unshifted.
        return rect.union(rect.move(half)) if min(cells.width, cells.height) == 1 else rect


class BundledPicture(_EditedPicture):
    def __init__(self, board: Board, frame: Box | None = None) -> None:
        autotiles, (geometry, _) = AutotileCache(board), _bundled_tiles(board.grid)
        box = autotiles.box
        roomy = box._replace(right=max(box.right, box.left + 2), bottom=max(box.bottom, box.top + 2))
        frame = frame or geometry.pixels(roomy if board.grid.is_hex else box)
        super().__init__(MapArt(geometry, frame, "right-down", (), ()), autotiles)
        self._tiles = _shared_painter(board.grid, board.theme).moved(frame, box)
        self._update_painter()

    def follow(self, board: Board) -> pygame.Rect | None:
        if area := super().follow(board):
            self._update_painter()
        return area

    def _update_painter(self) -> None:
        self._painters = [self._tiles.with_layers(self.autotiles.layers.values())]


class UntouchedPicture(MapPicture):
    """A scan or a painting. Its terrain is tags, which an overlay shows."""

    def follow(self, board: Board) -> None:
        """Do nothing: no edit changes it."""


class PatchedPicture(_EditedPicture):
    """A map's own art, with edited cells patched as they will be in the saved map."""

    def __init__(self, art: MapArt, board: Board) -> None:
        super().__init__(art, AutotileCache(board, over_art=True))
        self._theme = board.theme

    def draw(self, area: pygame.Rect, shrink: int = 1) -> pygame.Surface:
        image, autotiles = super().draw(area, shrink), self.autotiles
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
