"""A picture on the screen, panned and zoomed, with a grid over it. Screen positions are real pixels."""

from itertools import product
from math import ceil, floor, log2

import pygame
from PIL import Image
from pygame import FRect, Rect, Surface, Vector2

from game.client.ui import style
from game.client.ui.shapes import Point
from game.files.tiled.geometry import Box
from game.generate.picture.grid import PictureGrid

_MOST_PIXELS, _SMALLEST_COPY = 2**24, 512
_MOST_ZOOM = 8
_SMALLEST_LINED = 7  # pixels across a cell, below which only the board's outer cells are drawn
LINES = 255, 40, 200  # a colour that maps seldom use


def copies_of(image: Image.Image) -> dict[int, Surface]:
    """Return the picture at full, half and smaller sizes, keyed by the divisor. Huge ones are left out."""
    copies, shrink = {}, 1
    while True:
        if image.width * image.height <= _MOST_PIXELS:
            copies[shrink] = Surface(image.size, depth=32)
            copies[shrink].get_buffer().write(image.tobytes("raw", "BGRX"))
            if max(image.size) <= _SMALLEST_COPY:
                return copies
        image, shrink = image.reduce(2), 2 * shrink


def pixel_of(point: Vector2) -> tuple[float, float]:
    return point.x, point.y


class PictureView:
    def __init__(self, copies: dict[int, Surface], size: tuple[int, int]) -> None:
        self._copies, self._size = copies, Vector2(size)
        self.window, self.zoom, self.middle = Rect(0, 0, 1, 1), 1.0, self._size / 2
        self.fitted = True

    @property
    def _fitting_zoom(self) -> float:
        return 0.96 * min(self.window.width / self._size.x, self.window.height / self._size.y)

    def place(self, window: Rect) -> None:
        """Take this part of the screen. In one of another size, as much of the picture shows as before."""
        was_fitting, self.window = self._fitting_zoom, window
        if self.fitted:
            self.zoom, self.middle = self._fitting_zoom, self._size / 2
        else:
            self.zoom *= self._fitting_zoom / was_fitting

    def zoom_about(self, point: Point, factor: float) -> None:
        anchor, least = self.to_picture(point), self._fitting_zoom
        self.zoom = min(max(self.zoom * factor, least), max(_MOST_ZOOM, least))
        self.pan(point - self.to_screen(anchor))
        self.fitted = self.zoom == least

    def pan(self, pixels: Point) -> None:
        self.middle, self.fitted = self.on_picture(self.middle - Vector2(pixels) / self.zoom), False

    def on_picture(self, point: Point) -> Vector2:
        """Return the nearest point that is on the picture."""
        return Vector2(min(max(point[0], 0), self._size.x), min(max(point[1], 0), self._size.y))

    def to_picture(self, point: Point) -> Vector2:
        return (Vector2(point) - self.window.center) / self.zoom + self.middle

    def to_screen(self, point: Point) -> Vector2:
        return (Vector2(point) - self.middle) * self.zoom + self.window.center

    def draw(self, surface: Surface, fit: PictureGrid, cells: Box | None) -> None:
        """Draw the picture, and the outlines of the board's cells if there is a board."""
        before = surface.get_clip()
        surface.set_clip(self.window.clip(before))
        surface.fill(style.TABLE)
        self._draw_picture(surface)
        if cells:
            self._draw_grid(surface, fit, cells)
        surface.set_clip(before)

    def _draw_picture(self, surface: Surface) -> None:
        wanted = 2 ** floor(log2(1.3 / self.zoom))
        shrink = min(max(wanted, min(self._copies)), max(self._copies))
        copy = self._copies[shrink]
        seen = self.to_picture(self.window.topleft), self.to_picture(self.window.bottomright)
        (left, top), (right, bottom) = map(floor, seen[0] / shrink), map(ceil, seen[1] / shrink)
        if part := Rect(left, top, right - left, bottom - top).clip(copy.get_rect()):
            start, end = (
                round(self.to_screen(Vector2(one) * shrink)) for one in (part.topleft, part.bottomright)
            )
            # Enlarging smoothly would shift the picture by part of a pixel, and so misplace its lines.
            scale = pygame.transform.scale if self.zoom * shrink > 1.5 else pygame.transform.smoothscale
            surface.blit(scale(copy.subsurface(part), end - start), start)

    def _draw_grid(self, surface: Surface, fit: PictureGrid, cells: Box) -> None:
        window = FRect(self.window)
        corners = window.topleft, window.topright, window.bottomleft, window.bottomright
        xs, ys = zip(*(fit.cell_at(pixel_of(self.to_picture(corner))) for corner in corners), strict=True)
        near = Box(min(xs) - 1, min(ys) - 1, max(xs) + 2, max(ys) + 2).clip(cells)
        outline, size = [Vector2(corner) * self.zoom for corner in fit.outline], min(fit.cell) * self.zoom
        half = outline[: len(outline) // 2 + 1]  # the rest is its neighbours'
        columns, rows = range(near.left, near.right), range(near.top, near.bottom)
        sides, ends = (cells.left, cells.right - 1), (cells.top, cells.bottom - 1)
        outer = {*product(sides, rows), *product(columns, ends)}
        for cell in product(columns, rows) if size >= _SMALLEST_LINED else outer:
            centre = self.to_screen(fit.centre(cell)) - (0.5, 0.5)
            points = [centre + corner for corner in (outline if cell in outer else half)]
            pygame.draw.aalines(surface, LINES, cell in outer, points)
