"""An overlay as one see-through picture, painted again only when it or the camera changes."""

import numpy as np
import pygame

from game.board.grid import Ints
from game.board.viewshed import Mask
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.marks import Shading
from game.client.sight.overlays import Cover, Overlay
from game.client.ui import style
from game.engine.display import signed

SMALLEST_SWATCH = 18  # pixels across a cell. Smaller cells are too many to paint one by one
_SMALLEST_FIGURE = 22
_WEAVE = 24


class Film:
    def __init__(self) -> None:
        self._key: object = None
        self._image = pygame.Surface((0, 0))

    def draw(self, surface: pygame.Surface, camera: Camera, overlay: Overlay) -> None:
        window = camera.window
        key = overlay, overlay.edition, camera.zoom, camera.origin, tuple(window)
        if key != self._key:
            self._key, self._image = key, pygame.Surface(window.bottomright, pygame.SRCALPHA)
            paint = _by_cell if camera.cell_size >= SMALLEST_SWATCH else by_stencil
            for layer in overlay.layers():
                paint(self._image, camera, layer.cells, layer.shading)
            if isinstance(overlay, Cover) and camera.cell_size >= _SMALLEST_FIGURE:
                _figures(self._image, camera, overlay)
        surface.blit(self._image, window, window)


def _by_cell(image: pygame.Surface, camera: Camera, cells: Mask, shading: Shading) -> None:
    slot = camera.art.setup.board.slot
    marks.shade(image, camera, [cell for cell in camera.cells() if cells[slot(cell)]], shading)


def by_stencil(image: pygame.Surface, camera: Camera, cells: Mask, shading: Shading) -> None:
    """One pattern across the window, cut to shape. At this size a hex can pass for a brick."""
    board, area = camera.art.setup.board, camera.board_rect.clip(camera.window)
    if not area or not cells.any():
        return
    flat = board.grid.flat_topped  # then columns are shifted, not rows; so work with the axes swapped
    along, across = int(flat), int(not flat)
    pixels = np.arange(area.left, area.right) + 0.5, np.arange(area.top, area.bottom) + 0.5
    by_line = np.pad(cells.T if flat else cells, 1)

    def centre(place: int, line: int) -> pygame.Vector2:
        x, y = (line, place) if flat else (place, line)
        return camera.centre((board.left + x, board.top + y))

    def nearest(axis: int, first: float, second: float) -> Ints:
        found = np.floor((pixels[axis] - first) / (second - first) + 1.5).astype(np.int64)
        return np.asarray(found.clip(0, by_line.shape[axis == along] - 1))

    stretched = np.empty((len(by_line), len(pixels[along])), np.uint8)
    for odd in (0, 1):
        places = nearest(along, centre(0, odd)[along], centre(1, odd)[along])
        stretched[1 - odd :: 2] = by_line[1 - odd :: 2].take(places, axis=1)
    stencil = stretched.take(nearest(across, centre(0, 0)[across], centre(0, 1)[across]), axis=0)

    cloth, tile = pygame.Surface(area.size, pygame.SRCALPHA), marks.square_swatch(_WEAVE, shading)
    spots = [(x, y) for x in range(0, area.width, _WEAVE) for y in range(0, area.height, _WEAVE)]
    cloth.fblits([(tile, spot) for spot in spots], pygame.BLEND_RGBA_MAX)
    pygame.surfarray.pixels_alpha(cloth)[:] *= stencil if flat else stencil.T
    image.blit(cloth, area)


def _figures(image: pygame.Surface, camera: Camera, overlay: Cover) -> None:
    pixels = round(min(max(camera.cell_size * 0.28, 10), 22))
    for cell in camera.cells():
        if worth := overlay.rules.cover_worth(overlay.land, cell):
            marks.label(image, signed(worth), camera.centre(cell), pixels, style.PAPER, style.INK)
