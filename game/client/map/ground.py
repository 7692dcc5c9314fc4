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

    def forget(self) -> None:
        self._chunks.clear()

    def draw(self, surface: pygame.Surface, camera: Camera) -> None:
        zoom, (left, top) = camera.zoom, camera.origin
        side = 2 ** max(floor(log2(2 * _CHUNK / zoom)), 0)  # in the picture's pixels
        seen = pygame.Rect(
            camera.to_picture(camera.window.topleft), pygame.Vector2(camera.window.size) / zoom
        )
        seen = seen.inflate(4, 4).clip(pygame.Rect((0, 0), camera.art.picture.size))
        for row in range(seen.top // side, (seen.bottom - 1) // side + 1):
            for column in range(seen.left // side, (seen.right - 1) // side + 1):
                x0, x1, y0, y1 = (round(n * side * zoom) for n in (column, column + 1, row, row + 1))
                place = pygame.Rect(left + x0, top + y0, x1 - x0, y1 - y0)
                key = zoom, column, row
                if key not in self._chunks:
                    self._chunks[key] = self._chunk(
                        camera, pygame.Rect(column * side, row * side, side, side), place
                    )
                self._chunks.move_to_end(key)
                surface.blit(self._chunks[key], place)
        while len(self._chunks) * (2 * _CHUNK) ** 2 > max(_MOST_PIXELS, 6 * surface.width * surface.height):
            self._chunks.popitem(last=False)

    def _chunk(self, camera: Camera, area: pygame.Rect, place: pygame.Rect) -> pygame.Surface:
        shrink = 2 ** min(max(floor(log2(1 / camera.zoom)), 0), 5)
        scale = (
            pygame.transform.scale if camera.zoom > 2.5 else pygame.transform.smoothscale
        )  # pixel art stays so
        chunk = pygame.Surface(place.size)
        chunk.fill(style.TABLE)
        lined = camera.cell_size >= _SMALLEST_GRID and self._grid_lines
        outlines = [
            [(x - place.left, y - place.top) for x, y in camera.corners(c)]
            for c in (camera.cells(place) if lined else ())
        ]
        for outline in outlines:
            pygame.draw.polygon(chunk, _BARE, outline)
        chunk.blit(scale(camera.art.draw(area, shrink), place.size))
        if outlines:
            # Lines are drawn on white and multiplied in, so that an edge shared by two cells is no darker.
            lines = pygame.Surface((place.width + 8, place.height + 8))
            lines.fill(style.WHITE)
            for outline in outlines:
                points = [(x + 4, y + 4) for x, y in outline]
                if len(points) == 4:
                    pygame.draw.lines(lines, (218, 216, 208), True, [(round(x), round(y)) for x, y in points])
                else:
                    pygame.draw.aalines(lines, (208, 206, 198), True, points)
            chunk.blit(lines, (-4, -4), special_flags=pygame.BLEND_RGB_MULT)
        return chunk
