"""What is drawn over the map: shaded regions, arrows, rings and labels. In real pixels."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.map.symbols import smoothed
from game.client.tiled_render import MapPicture
from game.client.ui import shapes, style
from game.client.ui.shapes import Point
from game.client.ui.style import BOLD, Colour
from game.client.ui.text import render_text, shortened, width_of

Pattern = Literal["plain", "dots", "stripes", "crosses", "bars"]
_LARGEST_STAMP = 200 * 200  # pixels


class Shading(NamedTuple):
    """A tint and a pattern, so that no overlay depends on colour alone."""

    tint: Colour
    pattern: Pattern = "plain"
    ink: Colour = style.INK


_SQUARE = ((0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0))
Shape = tuple[tuple[float, float], ...]  # a cell's outline, in a box from 0,0 to 1,1


@lru_cache(maxsize=64)
def swatch(size: tuple[int, int], shading: Shading, shape: Shape = _SQUARE) -> pygame.Surface:
    """Return one cell's worth of shading."""
    return pygame.transform.smoothscale(_model(1 << max(*size, 4).bit_length(), shading, shape), size)


@lru_cache(maxsize=64)
def _model(side: int, shading: Shading, shape: Shape) -> pygame.Surface:
    """Return a swatch at a size that serves for many zooms."""

    def draw(surface: pygame.Surface, fine: int) -> None:
        unit = surface.width
        surface.fill(shading.tint)
        line = max(round(unit / 40), round(1.4 * fine))
        if shading.pattern == "dots":
            pygame.draw.circle(surface, shading.ink, (unit / 2, unit / 2), max(unit * 0.055, 1.4 * fine))
        for n in range(-3, 7):
            x, y = n * unit / 3, (n + 0.5) * unit / 4
            if shading.pattern in ("stripes", "crosses"):
                pygame.draw.line(surface, shading.ink, (x, unit), (x + unit, 0), line)
            if shading.pattern == "crosses":
                pygame.draw.line(surface, shading.ink, (x, 0), (x + unit, unit), line)
            if shading.pattern == "bars":
                pygame.draw.line(surface, shading.ink, (0, y), (unit, y), line)
        if len(shape) > 4:
            mask = pygame.Surface(surface.size, pygame.SRCALPHA)
            mask.fill((255, 255, 255, 0))
            pygame.draw.polygon(mask, style.WHITE, [(x * unit, y * unit) for x, y in shape])
            surface.blit(mask, special_flags=pygame.BLEND_RGBA_MULT)

    return smoothed((side, side), draw, finest=4 if side <= 64 else 1)


def square_swatch(size: int, shading: Shading) -> pygame.Surface:
    return swatch((size, size), shading)


def shade(surface: pygame.Surface, camera: Camera, cells: Collection[Cell], shading: Shading) -> None:
    picture, zoom, (left, top) = camera.art.picture, camera.zoom, camera.origin
    (width, height), images, sprites = picture.cell_size, dict[tuple[int, int], pygame.Surface](), []
    usual = swatch((max(round(width * zoom), 1), max(round(height * zoom), 1)), shading, picture.shape)
    overlap = 1 if len(picture.shape) > 4 else 0  # or slanting edges would leave bright seams
    for x, y in map(picture.corner, cells):
        corner = round(left + x * zoom), round(top + y * zoom)
        # Each is stretched by up to a pixel, to meet its neighbours.
        size = round(left + (x + width) * zoom) - corner[0], round(top + (y + height) * zoom) - corner[1]
        if size not in images:
            images[size] = pygame.transform.scale(usual, (size[0] + overlap, size[1] + overlap))
        sprites.append((images[size], corner))
    surface.fblits(sprites)


def border(
    surface: pygame.Surface, camera: Camera, cells: Collection[Cell], colour: Colour, width: float
) -> None:
    """Draw a line round a region."""
    draw_edges(surface, camera, _rim(camera.art.picture.without_art, frozenset(cells)), colour, width)


@lru_cache(maxsize=32)
def _rim(picture: MapPicture, cells: frozenset[Cell]) -> list[tuple[Vector2, Vector2]]:
    return list(edges(picture, cells, cells.__contains__))


def draw_edges(
    surface: pygame.Surface,
    camera: Camera,
    sides: Iterable[tuple[Vector2, Vector2]],
    colour: Colour,
    width: float,
) -> None:
    """Draw sides of cells, given in the picture's pixels. Each direction is drawn once and then copied."""
    zoom, (left, top), strokes = camera.zoom, camera.origin, []
    near = camera.in_picture(camera.window).inflate(Vector2(camera.art.picture.cell_size) * 2)
    for start, end in sides:
        if near.collidepoint(start):
            x, y = round(left + start.x * zoom), round(top + start.y * zoom)
            across, down = round(left + end.x * zoom) - x, round(top + end.y * zoom) - y
            image, dx, dy = _stroke(across, down, colour, width)
            strokes.append((image, (x - dx, y - dy)))
    surface.fblits(strokes)


@lru_cache(maxsize=256)
def _stroke(across: int, down: int, colour: Colour, width: float) -> tuple[pygame.Surface, int, int]:
    """Return a picture of a line, and where in it the line starts."""
    room = round(width) + 2
    image = pygame.Surface((abs(across) + 2 * room, abs(down) + 2 * room), pygame.SRCALPHA)
    image.fill(style.faded(colour, 0))
    x, y = room - min(across, 0), room - min(down, 0)
    shapes.stroke(image, colour, [(x, y), (x + across, y + down)], width)
    return image, x, y


def edges(
    picture: MapPicture, cells: Iterable[Cell], inside: Callable[[Cell], bool]
) -> Iterator[tuple[Vector2, Vector2]]:
    """Yield the sides of these cells that face out of a region, in the picture's pixels."""
    for x, y in cells:
        corner = picture.corner((x, y))
        for start, end, (across, down) in _sides(picture.without_art, (x % 2, y % 2)):
            if not inside((x + across, y + down)):
                yield start + corner, end + corner


@lru_cache(maxsize=8)
def _sides(picture: MapPicture, cell: Cell) -> list[tuple[Vector2, Vector2, Cell]]:
    """Return a cell's sides, from the corner of its box, each with the step that crosses it."""
    corners, middle, found = [Vector2(one) for one in picture.corners(cell)], picture.centre(cell), []
    for start, end in pairwise([*corners, corners[0]]):
        x, y = picture.cell_at(*(start + end - middle))
        found.append((start - picture.corner(cell), end - picture.corner(cell), (x - cell[0], y - cell[1])))
    return found


def arrow(
    surface: pygame.Surface,
    points: Sequence[Point],
    colour: Colour,
    width: float,
    dashed: bool = False,
    short_of: tuple[float, float] = (0, 0),
) -> None:
    """Draw an arrow along a path. `short_of` leaves some pixels clear at each end, for the counters."""
    path = _trimmed(_trimmed(shapes.rounded_corners(points), short_of[0])[::-1], short_of[1])[::-1]
    shaft = _trimmed(path[::-1], width * 2.2)[::-1]
    tip = Vector2(path[-1])
    back = Vector2(shaft[-1] if len(shaft) > 1 else points[-2]) - tip
    if back.length() < 0.01:
        return
    back, dashes = back.normalize(), shapes.dashes(shaft, width * 2, width * 1.6) if dashed else []
    for ink, more in ((style.PAPER, max(width * 0.5, 2)), (colour, 0.0)):
        if dashed:
            _draw_dashes(surface, dashes, ink, width + more)
        else:
            shapes.stroke(surface, ink, shaft, width + more)
        base, wing = tip + back * (width * 2.6 + more / 2), back.rotate(90) * (width * 1.6 + more)
        shapes.polygon(surface, ink, [tip - back * more, base + wing, base - wing])


class Pen(NamedTuple):
    """How an arrow looks."""

    colour: Colour
    width: float
    dashed: bool = False
    clear: float = 0  # pixels at each end

    def draw(self, surface: pygame.Surface, points: Sequence[Point]) -> None:
        arrow(surface, points, self.colour, self.width, self.dashed, (self.clear, self.clear))


def stamp_arrow(surface: pygame.Surface, camera: Camera, cells: tuple[Cell, ...], pen: Pen) -> None:
    """Draw an arrow to the nearest pixel. Among hundreds, each small shape is drawn once and copied."""
    if stamp := _stamp(camera.art.picture.without_art, camera.zoom, cells, pen):
        surface.blit(stamp[0], stamp[1] + camera.origin)
    else:
        pen.draw(surface, [camera.centre(cell) for cell in cells])


@lru_cache(maxsize=1024)
def _stamp(
    picture: MapPicture, zoom: float, cells: tuple[Cell, ...], pen: Pen
) -> tuple[pygame.Surface, Vector2] | None:
    """Return an arrow's picture and its place from the board's origin, or None if it is a large one."""
    points, room = [Vector2(picture.centre(cell)) * zoom for cell in cells], round(3 * pen.width) + 4
    left, top = (min(along) - room for along in zip(*points, strict=True))
    shape = tuple((round(x - left), round(y - top)) for x, y in points)
    size = max(x for x, _ in shape) + room, max(y for _, y in shape) + room
    if size[0] * size[1] > _LARGEST_STAMP:
        return None
    return _arrow_image(shape, size, pen), round(Vector2(left, top))


@lru_cache(maxsize=256)
def _arrow_image(points: tuple[Cell, ...], size: tuple[int, int], pen: Pen) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    image.fill(style.faded(style.PAPER, 0))
    pen.draw(image, points)
    return image


def _draw_dashes(
    surface: pygame.Surface, dashes: Sequence[Sequence[Point]], colour: Colour, width: float
) -> None:
    """Draw the dashes that are in sight. There can be hundreds, so each slant is drawn once and copied."""
    near, strokes = pygame.FRect(surface.get_clip()).inflate(8 * width, 8 * width), []
    for start, end in (ends for dash in dashes for ends in pairwise(dash) if near.collidepoint(ends[0])):
        image, dx, dy = _stroke(round(end[0] - start[0]), round(end[1] - start[1]), colour, width)
        strokes.append((image, (round(start[0]) - dx, round(start[1]) - dy)))
    surface.fblits(strokes)


def _trimmed(points: Sequence[Point], length: float) -> list[Point]:
    """Return the line without its first pixels."""
    for place in range(1, len(points)):
        step = Vector2(points[place - 1]).distance_to(points[place])
        if step > length:
            return [Vector2(points[place - 1]).lerp(points[place], length / step), *points[place:]]
        length -= step
    return [points[-1]]


def lob(start: Point, end: Point) -> list[Point]:
    """Return the curve of a shell, or of a leap."""
    first = Vector2(start)
    rise = first.distance_to(end) * 0.2
    return [first.lerp(end, n / 16) - (0, rise * n * (16 - n) / 64) for n in range(17)]


def label_rect(text: str, centre: Point, pixels: int) -> pygame.Rect:
    return pygame.Rect(0, 0, width_of(text, BOLD, pixels) + pixels, pixels * 1.45).move_to(center=centre)


def label_place(camera: Camera, cell: Cell, text: str, centre: Point, pixels: int) -> pygame.Rect:
    """Return the place of a label about a cell: round `centre`, or as near as keeps all of it in sight."""
    return camera.kept_in_sight(label_rect(text, centre, pixels), camera.centre(cell))


def label(surface: pygame.Surface, text: str, centre: Point, pixels: int, fill: Colour, ink: Colour) -> None:
    words, rect = render_text(text, BOLD, pixels, ink), label_rect(text, centre, pixels)
    shapes.rounded_box(surface, rect, fill, round(pixels * 0.4), style.INK, 1)
    surface.blit(words, words.get_rect(center=rect.center))


def pin(surface: pygame.Surface, camera: Camera, text: str, cell: Cell, counter_size: int) -> None:
    """Draw a referee's marker: a label over a cell, pointing into it."""
    pixels, (x, y) = max(round(counter_size * 0.32), 12), camera.centre(cell)
    words = render_text(shortened(text, BOLD, pixels, pixels * 14), BOLD, pixels, style.INK)
    rect = pygame.Rect(0, 0, words.width + pixels, pixels * 1.5).move_to(
        midbottom=(x, y - counter_size * 0.45)
    )
    rect = camera.kept_in_sight(rect, (x, y))
    base, half = rect.bottom - 1, pixels * 0.45
    for colour, rim in ((style.INK, 2), (style.GOLD, 0)):
        shapes.polygon(
            surface,
            colour,
            [(x - half - rim, base), (x + half + rim, base), (x, base + pixels * 0.8 + 2 * rim)],
        )
    shapes.rounded_box(surface, rect, style.GOLD, pixels // 3, style.INK, 1)
    surface.blit(words, words.get_rect(center=rect.center))
