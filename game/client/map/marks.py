"""What is drawn over the map: shaded regions, arrows, rings and labels. In real pixels."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.map.symbols import smoothed
from game.client.picture import MapPicture
from game.client.ui import shapes, style
from game.client.ui.lettering import lettered
from game.client.ui.shapes import Point
from game.client.ui.style import BOLD, Colour

Pattern = Literal["plain", "dots", "stripes", "crosses", "bars"]


class Shading(NamedTuple):
    """A tint and a pattern, so that no overlay depends on colour alone."""

    tint: Colour
    pattern: Pattern = "plain"
    ink: Colour = style.INK


@lru_cache(maxsize=64)
def swatch(outline: tuple[tuple[int, int], ...], shading: Shading) -> pygame.Surface:
    """One cell's worth of shading."""
    width, height = (max(max(values), 1) for values in zip(*outline, strict=True))

    def draw(surface: pygame.Surface, fine: int) -> None:
        across, down = surface.size
        surface.fill(shading.tint)
        line = max(round(across / 40), fine)
        if shading.pattern == "dots":
            pygame.draw.circle(surface, shading.ink, (across / 2, down / 2), max(across * 0.055, fine))
        for n in range(-3, 7):
            x, y = n * across / 3, (n + 0.5) * down / 4
            if shading.pattern in ("stripes", "crosses"):
                pygame.draw.line(surface, shading.ink, (x, down), (x + across, 0), line)
            if shading.pattern == "crosses":
                pygame.draw.line(surface, shading.ink, (x, 0), (x + across, down), line)
            if shading.pattern == "bars":
                pygame.draw.line(surface, shading.ink, (0, y), (across, y), line)
        if len(outline) > 4:
            shape = pygame.Surface(surface.size, pygame.SRCALPHA)
            shape.fill((255, 255, 255, 0))
            pygame.draw.polygon(shape, style.WHITE, [(x * fine, y * fine) for x, y in outline])
            surface.blit(shape, special_flags=pygame.BLEND_RGBA_MULT)

    return smoothed((width, height), draw)


def square_swatch(size: int, shading: Shading) -> pygame.Surface:
    return swatch(((0, 0), (size, 0), (size, size), (0, size)), shading)


def shade(surface: pygame.Surface, camera: Camera, cells: Collection[Cell], shading: Shading) -> None:
    sprites = []
    for cell in cells:
        corners = [(round(x), round(y)) for x, y in camera.corners(cell)]
        left, top = (min(values) for values in zip(*corners, strict=True))
        sprites.append((swatch(tuple((x - left, y - top) for x, y in corners), shading), (left, top)))
    surface.fblits(sprites)


def border(
    surface: pygame.Surface, camera: Camera, cells: Collection[Cell], colour: Colour, width: float
) -> None:
    """A line round a region."""
    for edge in edges(camera.art.picture, cells, cells.__contains__):
        shapes.stroke(surface, colour, [camera.to_screen(point) for point in edge], width)


def edges(
    picture: MapPicture, cells: Iterable[Cell], inside: Callable[[Cell], bool]
) -> Iterator[tuple[Vector2, Vector2]]:
    """The sides of these cells that face out of a region, in the picture's pixels."""
    for cell in cells:
        corners, middle = [Vector2(corner) for corner in picture.corners(cell)], Vector2(picture.centre(cell))
        for start, end in zip(corners, corners[1:] + corners[:1], strict=True):
            if not inside(picture.cell_at(*(start + end - middle))):
                yield start, end


def arrow(
    surface: pygame.Surface,
    points: Sequence[Point],
    colour: Colour,
    width: float,
    dashed: bool = False,
    short_of: tuple[float, float] = (0, 0),
) -> None:
    """`short_of` leaves some pixels clear at each end, for the counters there."""
    way = _trimmed(_trimmed(shapes.rounded_corners(points), short_of[0])[::-1], short_of[1])[::-1]
    shaft = _trimmed(way[::-1], width * 2.2)[::-1]
    tip = Vector2(way[-1])
    back = Vector2(shaft[-1] if len(shaft) > 1 else points[-2]) - tip
    if back.length() < 0.01:
        return
    back = back.normalize()
    for ink, more in ((style.PAPER, max(width * 0.5, 2)), (colour, 0.0)):
        for piece in shapes.dashes(shaft, width * 2, width * 1.6) if dashed else [shaft]:
            shapes.stroke(surface, ink, piece, width + more)
        base, wing = tip + back * (width * 2.6 + more / 2), back.rotate(90) * (width * 1.6 + more)
        shapes.polygon(surface, ink, [tip - back * more, base + wing, base - wing])


def _trimmed(points: Sequence[Point], length: float) -> list[Point]:
    """The line without its first pixels."""
    for place in range(1, len(points)):
        step = Vector2(points[place - 1]).distance_to(points[place])
        if step > length:
            return [Vector2(points[place - 1]).lerp(points[place], length / step), *points[place:]]
        length -= step
    return [points[-1]]


def lob(start: Point, end: Point) -> list[Point]:
    """The curve of a shell, or of a leap."""
    first = Vector2(start)
    rise = first.distance_to(end) * 0.2
    return [first.lerp(end, n / 16) - (0, rise * n * (16 - n) / 64) for n in range(17)]


def label(surface: pygame.Surface, text: str, centre: Point, pixels: int, fill: Colour, ink: Colour) -> None:
    words = lettered(text, BOLD, pixels, ink)
    rect = pygame.Rect(0, 0, words.width + pixels, pixels * 1.45).move_to(center=centre)
    shapes.rounded_box(surface, rect, fill, round(pixels * 0.4), style.INK, 1)
    surface.blit(words, words.get_rect(center=rect.center))
