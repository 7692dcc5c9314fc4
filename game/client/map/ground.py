"""The map's art and grid on the screen, kept in ready-scaled chunks so that panning only copies."""

from collections import OrderedDict
from math import floor, log2

import pygame

from game.client.map.camera import Camera
from game.client.ui import style

_CHUNK = 256  # a chunk is between this and twice this across, on the screen
_MOST_PIXELS = 24_000_000
_SMALLEST_GRID = 16  # pixels across a cell, below which lines would only muddy the map
_BARE = (214, 216, 176)  # under a map with gaps in its art


class GroundLayer:
    def __init__(self, grid_lines: bool = True) -> None:
        self._grid_lines = grid_lines
        self._chunks: OrderedDict[tuple[float, int, int], pygame.Surface] = OrderedDict()
        self._stale: dict[tuple[float, int, int], pygame.Rect] = {}  # what edits have outdated, in each chunk
        self._changes_seen = 0

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        zoom, (left, top) = camera.zoom, camera.origin
        self._note_changes(camera)
        side = _side(zoom)
        seen = pygame.Rect(
            camera.to_picture(camera.window.topleft), pygame.Vector2(camera.window.size) / zoom
        )
        seen = seen.inflate(4, 4).clip(pygame.Rect((0, 0), camera.art.picture.size))
        for row in range(seen.top // side, (seen.bottom - 1) // side + 1):
            for column in range(seen.left // side, (seen.right - 1) // side + 1):
                x0, x1, y0, y1 = (round(n * side * zoom) for n in (column, column + 1, row, row + 1))
                place = pygame.Rect(left + x0, top + y0, x1 - x0, y1 - y0)
                key, area = (zoom, column, row), pygame.Rect(column * side, row * side, side, side)
                stale = self._stale.pop(key, None)
                if key not in self._chunks:
                    self._chunks[key], stale = pygame.Surface(place.size), area
                if stale:
                    self._paint(self._chunks[key], camera, area, place, stale)
                self._chunks.move_to_end(key)
                surface.blit(self._chunks[key], place)
        while len(self._chunks) * (2 * _CHUNK) ** 2 > max(_MOST_PIXELS, 6 * surface.width * surface.height):
            self._stale.pop(self._chunks.popitem(last=False)[0], None)

    def _note_changes(self, camera: Camera) -> None:
        for change in camera.art.changes[self._changes_seen :]:
            for key in self._chunks:
                zoom, column, row = key
                side = _side(zoom)
                if part := change.clip(column * side, row * side, side, side):
                    self._stale[key] = part.union(self._stale.get(key, part))
        self._changes_seen = len(camera.art.changes)

    def _paint(
        self, chunk: pygame.Surface, camera: Camera, area: pygame.Rect, place: pygame.Rect, stale: pygame.Rect
    ) -> None:
        """Draw afresh the `stale` part of a chunk, which shows `area` of the picture at `place`."""
        across, down = place.width / area.width, place.height / area.height
        part = stale.move(-area.left, -area.top)
        part = pygame.Rect(part.x * across, part.y * down, part.w * across, part.h * down).inflate(8, 8)
        part = part.clip(chunk.get_rect())
        chunk.set_clip(part)
        chunk.fill(style.TABLE)
        lined = camera.cell_size >= _SMALLEST_GRID and self._grid_lines
        outlines = [
            [(x - place.left, y - place.top) for x, y in camera.corners(c)]
            for c in (camera.cells(part.move(place.topleft)) if lined else ())
        ]
        if background := camera.art.picture.background:
            chunk.fill(style.blend(style.TABLE, background, background[3] / 255))
        for outline in () if background else outlines:
            pygame.draw.polygon(chunk, _BARE, outline)
        chunk.blit(*_scaled_art(camera, area, place.size, part))
        if outlines:
            # Lines are drawn on white and multiplied in, so that an edge shared by two cells is no darker.
            lines = pygame.Surface((place.width + 8, place.height + 8))
            lines.fill(style.WHITE, part.move(4, 4))
            for outline in outlines:
                points = [(x + 4, y + 4) for x, y in outline]
                if len(points) == 4:
                    pygame.draw.lines(lines, (218, 216, 208), True, [(round(x), round(y)) for x, y in points])
                else:
                    pygame.draw.aalines(lines, (208, 206, 198), True, points)
            chunk.blit(lines, (-4, -4), special_flags=pygame.BLEND_RGB_MULT)


def _side(zoom: float) -> int:
    """Of a chunk, in the picture's pixels."""
    return 1 << max(floor(log2(2 * _CHUNK / zoom)), 0)


def _scaled_art(
    camera: Camera, area: pygame.Rect, size: tuple[int, int], part: pygame.Rect
) -> tuple[pygame.Surface, tuple[int, int]]:
    """The art for a part of a chunk, and where it goes."""
    shrink = 2 ** min(max(floor(log2(1 / camera.zoom)), 0), 5)
    scale = (
        pygame.transform.scale if camera.zoom > 2.5 else pygame.transform.smoothscale
    )  # pixel art stays so
    draw, whole = camera.art.picture.draw, pygame.Rect((0, 0), size)
    if part == whole:
        return scale(draw(area, shrink), size), (0, 0)
    across, down = area.width / size[0], area.height / size[1]
    needed = pygame.Rect(area.x + part.x * across, area.y + part.y * down, part.w * across, part.h * down)
    if area.width // shrink > 2 * _CHUNK:  # cells are specks, and half a pixel will not show
        return scale(draw(needed, shrink), part.size), part.topleft
    # Scaled along with the rest of its chunk, so that it meets what is there without a seam.
    needed = needed.inflate(8 * shrink, 8 * shrink).clip(area)
    source = pygame.Surface((area.width // shrink,) * 2, pygame.SRCALPHA)
    corner = -((area.x - needed.x) // shrink), -((area.y - needed.y) // shrink)
    source.blit(draw(needed, shrink), corner)
    return scale(source, size), (0, 0)
