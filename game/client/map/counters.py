"""Counters and objective flags, drawn afresh for each size so that they are always crisp."""

from functools import lru_cache
from typing import Any, NamedTuple

import pygame

from game.client.map.side_looks import SideLook
from game.client.map.silhouettes import draw_silhouette
from game.client.map.symbols import draw_picture, smoothed, star
from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import NARROW, Colour
from game.client.ui.text import render_text, shortened, width_of
from game.engine.setup import Setup
from game.engine.state import Unit
from game.plugin.display import Badge, Counter

_FULL_DETAIL, _SOME_DETAIL = 56, 16  # pixels across
_TONES = {"good": (46, 120, 82), "bad": style.DANGER, "plain": (62, 64, 70)}


class CounterName(NamedTuple):
    """What a counter is called. A large one shows the full name if it has one that fits."""

    designation: str
    full: str | None = None


def picture_of(setup: Setup[Any, Any], unit: Unit) -> bytes | None:
    picture = setup.pictures.get(unit.picture)
    return picture.png if picture else None


def image_size(size: int) -> int:
    return size + 2 * max(size // 5 + 2, 9)


def faint(image: pygame.Surface, alpha: int) -> pygame.Surface:
    """Return a see-through copy of a picture."""
    copy = image.copy()
    copy.fill((255, 255, 255, alpha), special_flags=pygame.BLEND_RGBA_MULT)
    return copy


def counter_image(
    counter: Counter,
    name: CounterName,
    look: SideLook,
    size: int,
    ring: Colour | None = None,
    picture: bytes | None = None,
) -> pygame.Surface:
    """Return a counter `size` across, in the middle of a surface that also holds its shadow and badges."""
    if size < _SOME_DETAIL:  # specks are all alike, so hundreds can share a picture
        counter, name, picture = Counter("infantry", "", 0, 0, spent=counter.spent), CounterName(""), None
    return _counter_image(counter, name, look, size, ring, picture)


@lru_cache(maxsize=256)
def _counter_image(
    counter: Counter, name: CounterName, look: SideLook, size: int, ring: Colour | None, picture: bytes | None
) -> pygame.Surface:
    margin = (image_size(size) - size) // 2
    colours, full = look.colours, size >= _FULL_DETAIL and name.full is not None

    def draw(surface: pygame.Surface, fine: int) -> None:
        rect = pygame.Rect(margin * fine, margin * fine, size * fine, size * fine)
        across = rect.width

        def part(x: float, y: float, width: float, height: float) -> pygame.Rect:
            return pygame.Rect(rect.left + x * across, rect.top + y * across, width * across, height * across)

        for grow, alpha in ((0.09, 28), (0.05, 60), (0.01, 105)):
            shadow = rect.inflate(grow * across, grow * across).move(across * 0.03, across * 0.05)
            look.draw(surface, (20, 16, 10, alpha), shadow)
        if ring:
            halo = across * 0.16
            look.draw(surface, style.INK, rect.inflate(halo + 2 * fine, halo + 2 * fine))
            look.draw(surface, ring, rect.inflate(halo, halo))
            _draw_ring_marks(surface, rect, ring)
        look.draw(surface, colours.dark, rect)
        face = rect.inflate(-max(across * 0.05, 2 * fine), -max(across * 0.05, 2 * fine))
        look.draw(surface, style.blend(colours.fill, style.WHITE, 0.25), face)
        look.draw(surface, colours.fill, face.inflate(0, -across * 0.02).move(0, across * 0.01 + 1))
        if size >= _SOME_DETAIL:
            top, height = (0.26, 0.41) if full else (0.37, 0.46)
            if picture:
                draw_picture(surface, picture, part(0.07, top, 0.48, height))
            else:
                draw_silhouette(
                    surface, counter.symbol, part(0.07, top, 0.48, height), colours.ink, colours.fill
                )
            plate = part(0.56, top + 0.03, 0.38, height - 0.06)
            pygame.draw.rect(surface, colours.dark, plate, 0, across // 12)
            bar = part(0.17, 0.865, 0.66, 0.065)
            surface.fill(colours.dark, bar)
            share = min(counter.strength / max(counter.full_strength, 1), 1)
            ink = style.PAPER if share > 1 / 3 else style.GOLD
            surface.fill(ink, (bar.topleft, (bar.width * share, bar.height)))

    image = smoothed((size + 2 * margin, size + 2 * margin), draw)

    def write(text: str, x: float, y: float, height: float, width: float, ink: Colour = colours.ink) -> None:
        pixels, room = round(size * height), round(size * width)
        while pixels > size * height * 0.4 and width_of(text, NARROW, pixels) > room:
            pixels -= 1
        words = render_text(shortened(text, NARROW, pixels, room), NARROW, pixels, ink)
        image.blit(words, words.get_rect(center=(round(margin + x * size), round(margin + y * size))))

    strength = counter.mark or str(counter.strength)
    if full:
        fits = name.full and width_of(name.full, NARROW, round(size * 0.18)) <= size * 0.8
        write(name.full if name.full and fits else name.designation, 0.5, 0.15, 0.23, 0.8)
        write(strength, 0.75, 0.47, 0.31, 0.35, style.WHITE)
        write(counter.numbers, 0.5, 0.765, 0.17, 0.86)
    elif size >= _SOME_DETAIL:
        write(name.designation, 0.5, 0.2, 0.36, 0.84)
        write(strength, 0.75, 0.61, 0.38, 0.37, style.WHITE)
    _draw_status(image, counter, size, margin)
    return image


def _draw_ring_marks(surface: pygame.Surface, rect: pygame.Rect, ring: Colour) -> None:
    """Show a ring's meaning by shape too: spikes for a target, and notches for a unit without orders."""
    across = rect.width
    for turn in range(0, 360, 90) if ring != style.WHITE else ():

        def at(out: float, aside: float, turn: int = turn) -> Point:
            return pygame.Vector2(out * across, aside * across).rotate(turn) + rect.center

        if ring == style.GOLD:
            for aside in (-0.2, 0.2):
                notch = at(0.5, aside), at(0.585, aside)
                pygame.draw.line(surface, style.INK, *notch, max(round(across * 0.08), 1))
        else:
            spike = [at(0.56, -0.13), at(0.7, 0), at(0.56, 0.13)]
            pygame.draw.polygon(surface, ring, spike)
            pygame.draw.lines(surface, style.INK, False, spike, max(across // 50, 2))


def _draw_status(image: pygame.Surface, counter: Counter, size: int, margin: int) -> None:
    if counter.spent:
        image.fill((168, 168, 168, 255), special_flags=pygame.BLEND_RGBA_MULT)
    if size >= _SOME_DETAIL:
        radius = max(size * 0.125, 6.5)
        for place, badge in enumerate(counter.badges[:4]):
            draw_badge(image, badge, (margin + size + 1, margin + radius * (2.05 * place - 0.15)), radius)


def draw_badge(surface: pygame.Surface, badge: Badge, centre: Point, radius: float) -> None:
    def draw(large: pygame.Surface, fine: int) -> None:
        middle = large.get_rect().center
        pygame.draw.circle(large, style.PAPER, middle, radius * fine)
        pygame.draw.circle(large, _TONES[badge.tone], middle, (radius - max(radius / 8, 0.8)) * fine)
        if badge.text == "★":  # which neither font has
            pygame.draw.polygon(large, style.WHITE, star(middle, radius * fine * 0.7))

    disc = smoothed((round(2 * radius) + 2,) * 2, draw, style.PAPER)
    place = disc.get_rect(center=centre)
    surface.blit(disc, place)
    if badge.text != "★":
        pixels = round(radius * (1.45 if len(badge.text) < 2 else 1.15))
        words = render_text(badge.text, NARROW, pixels, style.WHITE)
        surface.blit(words, words.get_rect(center=place.center))


@lru_cache(maxsize=64)
def flag_image(points: int, look: SideLook, size: int) -> pygame.Surface:
    """Return a flag with its pole at the bottom left."""
    colours = look.colours

    def draw(surface: pygame.Surface, fine: int) -> None:
        across = size * fine
        outline = (0.1, 0.04), *look.flag_edge, (0.1, 0.62)
        cloth = [(x * across, y * across) for x, y in outline]
        pygame.draw.polygon(surface, colours.fill, cloth)
        pygame.draw.polygon(surface, style.INK, cloth, max(across // 28, fine))
        pole_x = 0.08 * across
        pygame.draw.line(surface, style.INK, (pole_x, 0), (pole_x, across), max(across // 12, fine))

    image = smoothed((size, size), draw)
    words = render_text(str(points), NARROW, round(size * 0.54), colours.ink)
    image.blit(words, words.get_rect(center=(size * 0.47, size * 0.32)))
    return image
