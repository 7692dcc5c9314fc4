"""Dice faces, and the bar that a percentage roll is read against."""

from functools import lru_cache

import pygame

from game.client.map.symbols import smoothed
from game.client.ui import style
from game.client.ui.text import render_text

_COLOURS: dict[str, tuple[style.Colour, style.Colour]] = {
    "plain": (style.PAPER, style.INK),
    "wild": (style.DANGER, style.WHITE),
    "bonus": (style.GOLD, style.INK),
    "hit": (style.GOOD, style.INK),
    "miss": ((120, 123, 128), style.INK),
}
# For each face, places on a three by three grid.
_PIPS = ((4,), (0, 8), (0, 4, 8), (0, 2, 6, 8), (0, 2, 4, 6, 8), (0, 2, 3, 5, 6, 8))


@lru_cache(maxsize=512)
def die_image(face: int, sides: int, kind: str, dropped: bool, size: int) -> pygame.Surface:
    """Return a die: pips on a six-sided one, and on any other its number on a hexagon."""
    fill, ink = _COLOURS[kind]
    fill = style.blend(fill, style.PANEL, 0.55) if dropped else fill

    def draw(surface: pygame.Surface, fine: int) -> None:
        across = size * fine
        if sides == 6:
            pygame.draw.rect(surface, fill, surface.get_rect(), 0, across // 5)
            for pip in _PIPS[face - 1]:
                centre = across * (0.26 + 0.24 * (pip % 3)), across * (0.26 + 0.24 * (pip // 3))
                pygame.draw.circle(surface, ink, centre, across * 0.095)
        else:
            corners = ((0.5, -0.04), (1, 0.27), (1, 0.73), (0.5, 1.04), (0, 0.73), (0, 0.27))
            pygame.draw.polygon(surface, fill, [(x * across, y * across) for x, y in corners])
        if dropped:
            pygame.draw.line(surface, style.TEXT, (0, across), (across, 0), across // 11)

    image = smoothed((size, size), draw, fill)
    if sides != 6:
        words = render_text(str(face), style.NARROW, round(size * 0.7), ink)
        image.blit(words, words.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=128)
def percentage_bar(shown: int, zones: tuple[int, ...], scale: float) -> pygame.Surface:
    """Return a bar from 00 to 99 with a needle at the roll. Its zones differ in height as well as colour."""
    width, height = round(200 * scale), round(19 * scale)
    image = pygame.Surface((width + 4, height), pygame.SRCALPHA)
    needle = pygame.Rect(0, 0, round(3 * scale), height).move_to(centerx=2 + width * (shown + 0.5) / 100)
    looks = [*[(style.DANGER, 0.8), (style.GOLD, 0.8)][: len(zones)], (style.RULE, 0.3)]
    for (colour, tall), low, high in zip(looks, (0, *zones), (*zones, 100), strict=True):
        left, right = (round(width * min(max(edge, 0), 100) / 100) for edge in (low, high))
        zone = pygame.Rect(left + 2, 0, right - left, height * tall).move_to(centery=height // 2)
        image.fill(colour, zone)
        ink = style.WHITE if colour == style.DANGER else style.INK
        words = render_text(f"to {min(high, 100) - 1:02}", style.BOLD, round(11 * scale), ink)
        place = words.get_rect(midright=zone.move(-2, 0).midright)
        if place.colliderect(needle.inflate(4, 0)):
            place.right = needle.left - 3
        if tall > 0.5 and place.left > zone.left:
            image.blit(words, place)
    image.fill(style.INK, needle.inflate(2, 0))
    image.fill(style.WHITE, needle)
    return image
