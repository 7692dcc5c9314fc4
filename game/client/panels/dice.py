"""Dice faces, the bar that a percentage roll is read against, whole throws, and drawn cards."""

from collections.abc import Iterator
from functools import lru_cache

import pygame

from game.client.map.symbols import smoothed
from game.client.panels.flowing_text import flowed, word_pieces
from game.client.ui import shapes, style
from game.client.ui.style import SideColours, TextStyle
from game.client.ui.text import render_text, wrapped
from game.dice.sources import Throw
from game.engine.events import CardDrawn

_COLOURS: dict[str, tuple[style.Colour, style.Colour]] = {
    "plain": (style.PAPER, style.INK),
    "wild": (style.DANGER, style.WHITE),
    "bonus": (style.GOLD, style.INK),
    "hit": (style.GOOD, style.INK),
    "miss": ((120, 123, 128), style.INK),
}
_DIE, _TRAY_WIDTH, _TRAY_ZOOM = 17, 330, 1.15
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


def throw_pieces(throw: Throw, scale: float) -> Iterator[pygame.Surface]:
    """Yield a throw's label, dice and total, to be set in a row."""
    yield from word_pieces(f"{throw.label} ", style.SMALL, scale)
    gap, owner = pygame.Surface((round(2 * scale), 1), pygame.SRCALPHA), ""
    for die in throw.dice:
        if die.owner != owner:
            owner = die.owner
            yield from word_pieces(f" {owner} ", style.SMALL.coloured(style.GOLD), scale)
        for face in die.faces:
            yield from (die_image(face, die.sides, die.kind, die.dropped, round(_DIE * scale)), gap)
        if len(die.faces) > 1 and die.kind in ("hit", "miss"):  # keeps the pairs of a volley apart
            yield from (gap, gap, gap)
    if throw.zones:
        yield from (gap, gap, percentage_bar(throw.value, throw.zones, scale))
    is_count = any(die.kind in ("hit", "miss") for die in throw.dice)  # which an = would pass off as a sum
    total = f" {'→' if is_count else '='} {throw.value:0{2 if throw.zones else 1}}"
    yield render_text(total, style.BOLD, round(14 * scale), style.TEXT)


@lru_cache(maxsize=4)
def dice_tray_image(throws: tuple[Throw, ...], scale: float) -> pygame.Surface:
    """Return some throws in a box, to stand on the map."""
    zoom, pad = scale * _TRAY_ZOOM, round(7 * scale)
    rows = flowed(
        [list(throw_pieces(throw, zoom)) for throw in throws], round(_TRAY_WIDTH * zoom), zoom, False
    )
    image = pygame.Surface((rows.width + 2 * pad, rows.height + pad), pygame.SRCALPHA)
    shapes.rounded_box(image, image.get_rect(), style.WELL, pad, style.FAINT, 1)
    image.blit(rows, rows.get_rect(center=image.get_rect().center))
    return image


@lru_cache(maxsize=32)
def card_image(card: CardDrawn, colours: SideColours, height: int, scale: float) -> pygame.Surface:
    """Return a playing card in its side's colour, with as much written on it as there is room for."""
    image = pygame.Surface((height * 0.74 * scale, height * scale), pygame.SRCALPHA)
    whole, rim = image.get_rect(), max(image.height // 22, 2)
    shapes.rounded_box(image, whole, style.PAPER, 2 * rim, style.INK, 1)
    face = whole.inflate(-2 * rim, -2 * rim)
    face.height -= face.height // 2 if height > 120 else 0
    shapes.rounded_box(image, face, colours.fill, rim, None, 0)
    if height > 50:
        _write(image, face, card.name, TextStyle(max(height / 7.5, 12) * scale, colours.ink, style.BOLD))
    if height > 120:
        foot = face.move(0, face.height)
        _write(image, foot, "\n".join(card.terms), TextStyle(height / 12.5 * scale, style.INK))
    return image


def _write(image: pygame.Surface, rect: pygame.Rect, text: str, text_style: TextStyle) -> None:
    pixels = round(text_style.size)
    lines = wrapped(text, text_style.face, pixels, rect.width - 4)
    for number, line in enumerate(lines):
        words = render_text(line, text_style.face, pixels, text_style.colour)
        y = rect.centery + (number - (len(lines) - 1) / 2) * pixels * 1.2
        image.blit(words, words.get_rect(center=(rect.centerx, y)))
