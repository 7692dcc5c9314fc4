"""Small drawings for counters, flags and the window's icon."""

from collections.abc import Callable
from io import BytesIO
from math import cos, pi, sin

import pygame

from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour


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
