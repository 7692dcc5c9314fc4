"""Smooth-edged shapes, in real pixels."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise

import pygame
from pygame import Vector2

from game.client.ui.style import Colour, faded

Point = tuple[float, float] | Vector2
_SMALL_BOX = 40_000  # pixels, up to which a box's picture is kept


def polygon(surface: pygame.Surface, colour: Colour, points: Sequence[Point]) -> None:
    pygame.draw.aalines(surface, colour, True, points)
    middle = sum(map(Vector2, points), Vector2()) / len(points)
    inner = (Vector2(point).move_towards(middle, 0.3) for point in points)
    pygame.draw.polygon(surface, colour, [(round(x), round(y)) for x, y in inner])


def stroke(surface: pygame.Surface, colour: Colour, points: Sequence[Point], width: float) -> None:
    """Draw a line of any thickness. Its bends should be gentle."""
    shown = pygame.FRect(surface.get_clip()).inflate(2 * width + 4, 2 * width + 4)
    for start, end in filter(lambda ends: shown.clipline(*ends), pairwise(points)):
        along = Vector2(end) - start
        if width < 1.5:
            pygame.draw.aaline(surface, colour, start, end)
        elif along:  # pygame's own thick lines grow thinner as they slant
            aside = along.normalize().rotate(90)
            edge, core = aside * ((width - 1) / 2), aside * (width / 2 - 0.7)
            pygame.draw.aalines(surface, colour, True, (start + edge, end + edge, end - edge, start - edge))
            corners = start + core, end + core, end - core, start - core
            pygame.draw.polygon(surface, colour, [round(corner) for corner in corners])


def dashes(points: Sequence[Point], dash: float, gap: float) -> list[list[Point]]:
    """Return a line broken into dashes."""
    pieces: list[list[Point]] = []
    offset = 0.0
    for first, second in pairwise(points):
        start, length = Vector2(first), Vector2(first).distance_to(second)
        while offset < length:
            ends = (max(offset, 0) / length, min(offset + dash, length) / length)
            pieces.append([start.lerp(second, share) for share in ends])
            if offset + dash > length:
                break
            offset += dash + gap
        offset -= length
    return pieces


def rounded_corners(points: Sequence[Point]) -> list[Point]:
    """Return the same path with its bends eased."""
    for _ in range(1 if Vector2(points[0]).distance_to(points[1]) < 24 else 2):
        eased = [Vector2(a).lerp(b, share) for a, b in pairwise(points) for share in (0.25, 0.75)]
        points = [points[0], *eased[1:-1], points[-1]]
    path = [Vector2(point) for point in points]
    bends = (b for a, b, c in zip(path, path[1:], path[2:], strict=False) if abs((b - a).cross(c - b)) > 0.01)
    return [path[0], *bends, path[-1]]


def flood(surface: pygame.Surface, colour: Colour, rect: pygame.Rect) -> None:
    """Fill a rectangle with a colour, which may be see-through. SDL's own fill is slow at some widths."""
    rect, patch = rect.clip(surface.get_clip()), _patch(colour)
    for y in range(rect.top, rect.bottom, patch.height):
        for x in range(rect.left, rect.right, patch.width):
            surface.blit(patch, (x, y), (0, 0, rect.right - x, rect.bottom - y))


@lru_cache(maxsize=16)
def _patch(colour: Colour) -> pygame.Surface:
    image = pygame.Surface((500, 64), pygame.SRCALPHA if len(colour) == 4 else 0)
    image.fill(colour)
    return image


def outside(rect: pygame.Rect, hole: pygame.Rect) -> Iterator[pygame.Rect]:
    """Return the parts of a rectangle that lie round a hole."""
    hole = hole.clip(rect) or pygame.Rect(rect.topleft, (0, 0))
    above = pygame.Rect(rect.topleft, (rect.w, hole.top - rect.top))
    below = pygame.Rect(rect.left, hole.bottom, rect.w, rect.bottom - hole.bottom)
    left = pygame.Rect(rect.left, hole.top, hole.left - rect.left, hole.h)
    right = pygame.Rect(hole.topright, (rect.right - hole.right, hole.h))
    return filter(None, (above, below, left, right))


def rounded_box(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: Colour | None,
    radius: int,
    edge: Colour | None,
    line: int,
) -> None:
    radius = min(radius, rect.width // 2, rect.height // 2)
    if rect.width <= 0 or rect.height <= 0:
        return
    is_small = rect.width * rect.height <= _SMALL_BOX
    if not radius and not edge and fill and len(fill) == 3 and is_small:
        surface.fill(fill, rect.clip(surface.get_clip()))
    elif is_small:
        surface.blit(_small_box(rect.size, fill, radius, edge, line), rect)
    else:
        _nine_slice(surface, rect, fill, radius, edge, line)


@lru_cache(maxsize=256)
def _small_box(
    size: tuple[int, int], fill: Colour | None, radius: int, edge: Colour | None, line: int
) -> pygame.Surface:
    image = pygame.Surface(size, pygame.SRCALPHA)
    _nine_slice(image, image.get_rect(), fill, radius, edge, line)
    return image


def _nine_slice(
    surface: pygame.Surface,
    rect: pygame.Rect,
    fill: Colour | None,
    radius: int,
    edge: Colour | None,
    line: int,
) -> None:
    """Draw a box from nine parts of a small model, so that any size costs the same."""
    corner = max(radius, line if edge else 0)
    model = _box_model(corner, radius, fill, edge, line)
    across = ((0, corner, rect.left, corner), (corner, 2, rect.left + corner, rect.width - 2 * corner))
    down = ((0, corner, rect.top, corner), (corner, 2, rect.top + corner, rect.height - 2 * corner))
    for x, w, left, width in (*across, (corner + 2, corner, rect.right - corner, corner)):
        for y, h, top, height in (*down, (corner + 2, corner, rect.bottom - corner, corner)):
            if width <= 0 or height <= 0:
                continue
            if not x == y == corner:
                part = model.subsurface(x, y, w, h)
                surface.blit(pygame.transform.scale(part, (width, height)), (left, top))
            elif fill is not None:
                flood(surface, fill, pygame.Rect(left, top, width, height))


@lru_cache(maxsize=256)
def _box_model(
    corner: int, radius: int, fill: Colour | None, edge: Colour | None, line: int
) -> pygame.Surface:
    size, fine = 2 * corner + 2, 4
    big = pygame.Surface((size * fine, size * fine), pygame.SRCALPHA)
    big.fill(faded(edge or fill or (0, 0, 0), 0))
    if fill:
        pygame.draw.rect(big, fill, big.get_rect(), 0, radius * fine)
    if edge:
        pygame.draw.rect(big, edge, big.get_rect(), line * fine, radius * fine)
    return pygame.transform.smoothscale(big, (size, size))
