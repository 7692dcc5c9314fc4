"""Military map symbols, and the other small drawings on counters and flags."""

from collections.abc import Callable
from io import BytesIO
from math import cos, pi, sin

import pygame

from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.plugin.display import Symbol

Strokes = list[list[Point]]  # in a box from 0,0 to 1,1


def _arc(x: float, y: float, across: float, down: float, start: float = 0, end: float = 2) -> list[Point]:
    angles = (pi * (start + (end - start) * step / 20) for step in range(21))
    return [(x + across * cos(angle), y - down * sin(angle)) for angle in angles]


_CROSS: Strokes = [[(0, 0), (1, 1)], [(0, 1), (1, 0)]]
_TRACK_ENDS = _arc(0.66, 0.5, 0.17, 0.25, -0.5, 0.5) + _arc(0.34, 0.5, 0.17, 0.25, 0.5, 1.5)
_ANCHOR_STOCK: Strokes = [[(0.5, 0.15), (0.5, 0.82)], [(0.38, 0.32), (0.62, 0.32)]]

# Each symbol's lines, and then its solid parts.
_SYMBOLS: dict[Symbol, tuple[Strokes, Strokes]] = {
    "infantry": (_CROSS, []),
    "armour": ([[*_TRACK_ENDS, (0.66, 0.75)]], []),
    "artillery": ([], [_arc(0.5, 0.5, 0.15, 0.22)]),
    "jets": ([[*_arc(0.32, 0.7, 0.18, 0.4, 1, 0), *_arc(0.68, 0.7, 0.18, 0.4, 1, 0)]], []),
    "climbers": (_CROSS, [[(0.33, 1), (0.5, 0.62), (0.67, 1)]]),
    "vessel": ([*_ANCHOR_STOCK, _arc(0.5, 0.52, 0.24, 0.3, 1, 2)], []),
    "melee": ([*_CROSS, [(0.5, 0), (0.5, 1)]], []),
    "support": (_CROSS, [[(0, 0), (0.16, 0), (0.16, 1), (0, 1)]]),
    "leader": ([[(0.34, 0.16), (0.34, 0.86)]], [[(0.34, 0.16), (0.76, 0.36), (0.34, 0.56)]]),
    "frame": (
        [[(0.28, 0.86), (0.4, 0.5), (0.6, 0.5), (0.72, 0.86)]],
        [[(0.32, 0.16), (0.68, 0.16), (0.62, 0.54), (0.38, 0.54)]],
    ),
}


def draw_symbol(surface: pygame.Surface, symbol: Symbol, box: pygame.Rect, ink: Colour, line: int) -> None:
    """Draw a symbol in a box, on a surface that the caller then scales down to smooth it."""

    def placed(points: list[Point]) -> list[Point]:
        return [(box.left + x * box.width, box.top + y * box.height) for x, y in points]

    lines, solids = _SYMBOLS[symbol]
    surface.fill(style.PAPER, box)
    surface.set_clip(box)
    for points in lines:
        pygame.draw.lines(surface, ink, False, placed(points), line)
    for points in solids:
        pygame.draw.polygon(surface, ink, placed(points))
    surface.set_clip(None)
    pygame.draw.rect(surface, ink, box.inflate(line, line), line)


def draw_picture(surface: pygame.Surface, png: bytes, box: pygame.Rect) -> None:
    """Draw a unit's own picture, whole and on paper, as large as fits in a box."""
    image = pygame.image.load(BytesIO(png))
    paper = pygame.Surface(image.size, depth=32)
    paper.fill(style.PAPER)
    paper.blit(image)
    place = image.get_rect().fit(box)
    surface.blit(pygame.transform.smoothscale(paper, place.size), place)


def star(centre: Point, radius: float) -> list[Point]:
    radii = [radius, radius * 0.45] * 5
    return [(centre[0] + r * sin(pi * n / 5), centre[1] - r * cos(pi * n / 5)) for n, r in enumerate(radii)]


def smoothed(
    size: tuple[int, int],
    draw: Callable[[pygame.Surface, int], None],
    fringe: Colour = style.INK,
    finest: int = 4,
) -> pygame.Surface:
    """Draw large and scale down. `draw` is told how many times too large its surface is."""
    fine = min(4 if max(size) < 120 else 2, finest)
    large = pygame.Surface((size[0] * fine, size[1] * fine), pygame.SRCALPHA)
    large.fill(style.faded(fringe, 0))
    draw(large, fine)
    return pygame.transform.smoothscale(large, size)


def emblem(size: int) -> pygame.Surface:
    """Return the game's mark: a counter sheltering behind a hill from a line of fire."""

    def draw(surface: pygame.Surface, fine: int) -> None:
        unit = size * fine
        pygame.draw.rect(surface, style.PAPER, surface.get_rect(), 0, unit // 6)
        hill = [(0.1 + 0.8 * n / 30, 0.8 - 0.36 * sin(pi * min(n / 20, 1)) ** 2) for n in range(31)]
        ground = [(x * unit, y * unit) for x, y in (*hill, (0.9, 0.88), (0.1, 0.88))]
        pygame.draw.polygon(surface, (112, 134, 86), ground)
        blue, orange = (side.fill for side in style.SIDES[:2])
        pygame.draw.line(surface, orange, (0.1 * unit, 0.46 * unit), (0.9 * unit, 0.26 * unit), unit // 16)
        pygame.draw.rect(surface, blue, (0.65 * unit, 0.56 * unit, 0.22 * unit, 0.22 * unit), 0, unit // 24)

    return smoothed((size, size), draw, style.PAPER)
