"""The map's art and grid on the screen, with any overlays."""

from collections.abc import Sequence
from functools import lru_cache, partial
from itertools import product
from math import floor, inf, log2
from typing import NamedTuple, Protocol

import pygame
from pygame import Rect, Surface

from game.client.map.art import BoardArt
from game.client.map.camera import Camera
from game.client.map.chunk_cache import CHUNK, Chunk, ChunkCache, Sketch
from game.client.map.marks import Shape
from game.client.ui import style

_SMALLEST_GRID = 16  # pixels across a cell, below which lines would only muddy the map
SMALLEST_SWATCH = (
    18  # pixels across a cell. Overlays shade smaller cells in one sheet, which overlaps the edge
)
_BARE = (214, 216, 176)  # under a map with gaps in its art


class OverlayLayer(Protocol):
    """Something see-through that lies on the ground, and never changes."""

    def paint(self, image: Surface, camera: Camera) -> None: ...

    def sketch(self, art: BoardArt) -> Sketch: ...


class _Mosaic(NamedTuple):
    overlays: Sequence[OverlayLayer]
    chunks: ChunkCache


class TerrainLayer:
    """While the map rests, new overlays are painted over a few frames, and the old ones shown until then."""

    def __init__(self, art: BoardArt, grid_lines: bool = True) -> None:
        self._art, self._changes_seen = art, 0
        self._bare = _Mosaic((), ChunkCache(partial(_paint, grid_lines), partial(_sketches, art, ())))
        self._shown: _Mosaic | None = None
        self._coming: _Mosaic | None = None

    def forget_overlays(self) -> None:
        """Show the present overlays no more, even if the next must then be painted all in one frame."""
        self._shown = self._coming = None

    def draw(self, surface: Surface, camera: Camera, overlays: Sequence[OverlayLayer] = ()) -> None:
        if camera.budget.left < inf:
            self._art.sketch()  # now, as the screen opens, and not in the midst of the first zoom
        for change in self._art.changes[self._changes_seen :]:
            for chunks in {one.chunks for one in (self._bare, self._shown, self._coming) if one}:
                chunks.outdate(change)
        self._changes_seen = len(self._art.changes)
        self._shown = self._to_show(camera, overlays)
        self._shown.chunks.draw(surface, camera)
        self._bare.chunks.trim(camera)

    def _to_show(self, camera: Camera, overlays: Sequence[OverlayLayer]) -> _Mosaic:
        if self._shown and self._shown.overlays == overlays:
            self._coming = None
            return self._shown
        if self._shown is None or camera.budget.hurried:
            self._coming = None
            return self._mosaic(overlays)
        # One that is under way is finished first, or overlays that change every frame would never be seen.
        coming = self._coming = self._coming or self._mosaic(overlays)
        if not coming.chunks.prepare(camera):
            return self._shown
        self._coming = None
        camera.budget.ran_out |= coming.overlays != overlays
        return coming

    def _mosaic(self, overlays: Sequence[OverlayLayer]) -> _Mosaic:
        if not overlays:
            return self._bare
        paint = partial(_paint_overlays, self._bare.chunks, overlays)
        return _Mosaic(overlays, ChunkCache(paint, partial(_sketches, self._art, overlays)))


def _sketches(art: BoardArt, overlays: Sequence[OverlayLayer]) -> list[Sketch]:
    ground = Sketch(art.sketch(), pygame.FRect((0, 0), art.picture.size))
    return [ground, *(overlay.sketch(art) for overlay in overlays)]


def _paint_overlays(
    bare: ChunkCache,
    overlays: Sequence[OverlayLayer],
    image: Surface,
    camera: Camera,
    chunk: Chunk,
    stale: Rect,
) -> None:
    image.blit(bare.image(camera, chunk._replace(place=camera.window)))
    for overlay in overlays:
        overlay.paint(image, camera)
    if camera.cell_size < SMALLEST_SWATCH:
        _trim_edge(image, camera)


def _paint(grid_lines: bool, image: Surface, camera: Camera, chunk: Chunk, stale: Rect) -> None:
    area = chunk.area
    across, down = image.width / area.width, image.height / area.height
    part = stale.move(-area.left, -area.top)
    part = Rect(part.x * across, part.y * down, part.w * across, part.h * down).inflate(8, 8)
    part = part.clip(image.get_rect())
    image.set_clip(part)
    image.fill(camera.art.backing)
    lined = camera.cell_size >= _SMALLEST_GRID and grid_lines
    if lined and not (camera.art.picture.background or camera.art.is_solid):
        for cell in camera.cells(part):
            pygame.draw.polygon(image, _BARE, camera.corners(cell))
    image.blit(*_scaled_art(camera, area, image.size, part))
    if camera.cell_size >= SMALLEST_SWATCH:  # on smaller cells the overlap is under a pixel
        _trim_edge(image, camera)
    if lined:
        # Lines are drawn on white and multiplied in, so that where two meet it is no darker.
        lines = Surface((image.width + 8, image.height + 8))
        lines.fill(style.WHITE, part.move(4, 4))
        draw_grid = _draw_hex_grid if camera.art.setup.board.grid.is_hex else _draw_square_grid
        draw_grid(lines, camera.over(lines.get_rect(topleft=(-4, -4))), part.move(4, 4))
        image.blit(lines, (-4, -4), special_flags=pygame.BLEND_RGB_MULT)


def _trim_edge(image: Surface, camera: Camera) -> None:
    """Cut a hex board to its outline. Bundled tiles overlap it, where no overlay would shade them."""
    board, rim = camera.art.setup.board, 4 * camera.cell_size
    if not (board.grid.is_hex and camera.art.has_bundled_tiles):
        return
    if camera.board_rect.inflate(-rim, -rim).contains(camera.window):
        return
    columns, rows = (range(span.start - 1, span.stop + 1) for span in camera.span())
    sides = [x for x in (board.left - 1, board.left + board.width) if x in columns]
    ends = [y for y in (board.top - 1, board.top + board.height) if y in rows]
    picture, zoom, (left, top) = camera.art.picture, camera.zoom, camera.origin
    blank = _solid(
        picture.shape, (picture.cell_size[0] * zoom, picture.cell_size[1] * zoom), camera.art.backing
    )
    corners = map(picture.corner, (*product(sides, rows), *product(columns, ends)))
    image.fblits([(blank, (round(left + x * zoom) - 1, round(top + y * zoom) - 1)) for x, y in corners])


@lru_cache(maxsize=4)
def _solid(shape: Shape, size: tuple[float, float], colour: style.Colour) -> Surface:
    """Return a cell in one colour, a hair too large, so that two leave no seam."""
    image = Surface((size[0] + 3, size[1] + 3), pygame.SRCALPHA)
    image.fill(style.faded(colour, 0))
    corners = [(x * (size[0] + 1), y * (size[1] + 1)) for x, y in shape]
    pygame.draw.aalines(image, colour, True, corners)
    pygame.draw.polygon(image, colour, [(round(x), round(y)) for x, y in corners])
    return image


def _draw_square_grid(lines: Surface, camera: Camera, part: Rect) -> None:
    columns, rows = camera.span(part)
    xs = [round(camera.corners((x, rows.start))[0][0]) for x in range(columns.start, columns.stop + 1)]
    ys = [round(camera.corners((columns.start, y))[0][1]) for y in range(rows.start, rows.stop + 1)]
    if columns and rows:
        for ends in (*(((x, ys[0]), (x, ys[-1])) for x in xs), *(((xs[0], y), (xs[-1], y)) for y in ys)):
            pygame.draw.line(lines, (218, 216, 208), *ends)


def _draw_hex_grid(lines: Surface, camera: Camera, part: Rect) -> None:
    """Draw half of each hex's outline, leaving the rest to its neighbours if it has them."""
    picture, board, zoom, (left, top) = camera.art.picture, camera.art.setup.board, camera.zoom, camera.origin
    size = picture.cell_size[0] * zoom, picture.cell_size[1] * zoom
    half, whole = _outline(picture.shape[:4], size), _outline((*picture.shape, picture.shape[0]), size)
    inner = Rect(board.left + 1, board.top + 1, max(board.width - 2, 0), max(board.height - 2, 0))
    outlines = []
    for cell in camera.cells(part):
        x, y = picture.corner(cell)
        corner = round(left + x * zoom) - 1, round(top + y * zoom) - 1
        outlines.append((half if inner.collidepoint(cell) else whole, corner))
    lines.fblits(outlines, pygame.BLEND_RGB_MIN)


@lru_cache(maxsize=4)
def _outline(shape: Shape, size: tuple[float, float]) -> Surface:
    image = Surface((size[0] + 3, size[1] + 3))
    image.fill(style.WHITE)
    pygame.draw.aalines(image, (200, 198, 188), False, [(1 + x * size[0], 1 + y * size[1]) for x, y in shape])
    return image


def _scaled_art(
    camera: Camera, area: Rect, size: tuple[int, int], part: Rect
) -> tuple[Surface, tuple[int, int]]:
    """Return the art for a part of a chunk, and where it goes."""
    art, shrink = camera.art, 2 ** min(max(floor(log2(1 / camera.zoom)), 0), 5)
    # Pixel art stays so, when it is much enlarged.
    scale = pygame.transform.scale if camera.zoom > 2.5 else pygame.transform.smoothscale
    if art.has_sketch and shrink >= art.sketch_shrink > 1:
        source = Surface((area.width // art.sketch_shrink,) * 2)
        source.fill(art.backing)
        source.blit(art.sketch(), (-area.x // art.sketch_shrink, -area.y // art.sketch_shrink))
        return scale(source, size), (0, 0)
    if part == Rect((0, 0), size):
        return scale(art.patch(area, shrink), size), (0, 0)
    across, down = area.width / size[0], area.height / size[1]
    needed = Rect(area.x + part.x * across, area.y + part.y * down, part.w * across, part.h * down)
    if area.width // shrink > 2 * CHUNK:  # cells are specks, and half a pixel will not show
        return scale(art.picture.draw(needed, shrink), part.size), part.topleft
    # Scaled along with the rest of its chunk, so that it meets what is there without a seam.
    needed = needed.inflate(8 * shrink, 8 * shrink).clip(area)
    source = Surface((area.width // shrink,) * 2, pygame.SRCALPHA)
    corner = -((area.x - needed.x) // shrink), -((area.y - needed.y) // shrink)
    source.blit(art.picture.draw(needed, shrink), corner)
    return scale(source, size), (0, 0)
