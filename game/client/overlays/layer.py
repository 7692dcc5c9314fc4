"""An overlay as a see-through layer of the map."""

import numpy as np
import pygame

from game.board.grid import Ints, Mask
from game.client.map import marks
from game.client.map.art import BoardArt
from game.client.map.camera import Camera
from game.client.map.chunk_cache import Sketch
from game.client.map.marks import Shading
from game.client.map.terrain_layer import SMALLEST_SWATCH
from game.client.overlays.overlays import CoverOverlay, Overlay
from game.client.ui import style
from game.engine.wording import signed

_SMALLEST_FIGURE = 22
_REPEAT = 24  # pixels across one repeat of a pattern


class OverlaySnapshot:
    """An overlay's shading at one version, ready to paint."""

    def __init__(self, overlay: Overlay) -> None:
        self.of = overlay, overlay.version
        self._regions = [region for region in overlay.regions() if region.cells.any()]
        self._sketch: Sketch | None = None

    def paint(self, image: pygame.Surface, camera: Camera) -> None:
        shade = _by_cell if camera.cell_size >= SMALLEST_SWATCH else by_stencil
        for region in self._regions:
            shade(image, camera, region.cells, region.shading)
        if isinstance(self.of[0], CoverOverlay) and camera.cell_size >= _SMALLEST_FIGURE:
            _draw_cover_figures(image, camera, self.of[0])

    def sketch(self, art: BoardArt) -> Sketch:
        """Return the tints alone, at a pixel to a cell."""
        if self._sketch is None:
            board = art.setup.board
            image = pygame.Surface((board.width, board.height), pygame.SRCALPHA)
            for region in self._regions:
                tint = pygame.transform.average_color(marks.square_swatch(_REPEAT, region.shading))
                pygame.surfarray.pixels2d(image).T[region.cells] = image.map_rgb(tint) & 0xFFFFFFFF
            self._sketch = Sketch(image, pygame.FRect(art.bounds))
        return self._sketch


def snapshot_of(overlay: Overlay | None, last: OverlaySnapshot | None) -> OverlaySnapshot | None:
    """Return a snapshot of an overlay: `last`, if nothing has changed."""
    if overlay is None:
        return None
    return last if last and last.of == (overlay, overlay.version) else OverlaySnapshot(overlay)


def _by_cell(image: pygame.Surface, camera: Camera, cells: Mask, shading: Shading) -> None:
    slot = camera.art.setup.board.slot
    marks.shade(image, camera, [cell for cell in camera.cells() if cells[slot(cell)]], shading)


def by_stencil(image: pygame.Surface, camera: Camera, cells: Mask, shading: Shading) -> None:
    """Shade with one pattern across the window, cut to the cells. At this size a hex can pass for a brick."""
    board, area = camera.art.setup.board, camera.board_rect.clip(camera.window)
    if not area:
        return
    flat = board.grid.flat_topped  # then columns are shifted, not rows; so work with the axes swapped
    along, across = (1, 0) if flat else (0, 1)
    pixels = np.arange(area.left, area.right) + 0.5, np.arange(area.top, area.bottom) + 0.5
    columns, rows = camera.span()
    top, left = rows.start - board.top, columns.start - board.left
    near = cells[top : top + len(rows), left : left + len(columns)]
    if not near.any():
        return
    by_line = np.pad(near.T if flat else near, 1, "edge")  # the outer hexes' tips reach past their bricks

    def centre(place: int, line: int) -> pygame.Vector2:
        x, y = (line, place) if flat else (place, line)
        return camera.centre((columns.start + x, rows.start + y))

    def nearest(axis: int, first: float, second: float) -> Ints:
        found = np.floor((pixels[axis] - first) / (second - first) + 1.5).astype(np.int64)
        return np.asarray(found.clip(0, by_line.shape[1 if axis == along else 0] - 1))

    stretched = np.empty((len(by_line), len(pixels[along])), np.uint8)
    for odd in (0, 1):
        places = nearest(along, centre(0, odd)[along], centre(1, odd)[along])
        stretched[1 - odd :: 2] = by_line[1 - odd :: 2].take(places, axis=1)
    stencil = stretched.take(nearest(across, centre(0, 0)[across], centre(0, 1)[across]), axis=0)

    pattern, tile = pygame.Surface(area.size, pygame.SRCALPHA), marks.square_swatch(_REPEAT, shading)
    left, top = ((camera.origin[axis] - area.topleft[axis]) % _REPEAT - _REPEAT for axis in (0, 1))
    corners = [(x, y) for x in range(left, area.width, _REPEAT) for y in range(top, area.height, _REPEAT)]
    pattern.fblits([(tile, corner) for corner in corners], pygame.BLEND_RGBA_MAX)
    pygame.surfarray.pixels_alpha(pattern)[:] *= stencil if flat else stencil.T
    image.blit(pattern, area)


def _draw_cover_figures(image: pygame.Surface, camera: Camera, overlay: CoverOverlay) -> None:
    pixels = round(min(max(camera.cell_size * 0.28, 10), 22))
    for cell in camera.cells():
        if worth := overlay.rules.analysis.cover.worth(overlay.land, cell):
            marks.label(image, signed(worth), camera.centre(cell), pixels, style.PAPER, style.INK)
