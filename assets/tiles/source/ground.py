"""Open ground, and what lies about on it: grass, scrub, rough going and rubble."""

from random import Random

import numpy as np

from . import palette as ink
from .fields import noise, ramp
from .frame import Frame, heading
from .picture import Picture, box, moved
from .woods import crown


def grass(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame, bleeds=True)
    picture.wash(ink.GRASS, np.ones(frame.pixels.shape))
    mottle = (noise(frame, luck, 110) + 0.4 * noise(frame, luck, 36)) * ramp(frame.inside, 0, 30)
    mottle = 0.22 * mottle + 0.07 * noise(frame, luck, 4) + 0.07 * noise(frame, luck, 7)
    picture.wash(ink.GRASS_LIGHT, mottle)
    picture.wash(ink.GRASS_DARK, -mottle)
    for at in frame.scatter(luck, 13, 30, luck.randint(1, 4)):
        _tuft(picture, at, luck.uniform(4, 6), 0.5)
    for at in frame.scatter(luck, 9, 12, 12):
        picture.disc(at, luck.uniform(0.6, 1), ink.TUFT, opacity=0.35)
    return picture


def scrub(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame)
    picture.wash(ink.BUSHES[0], 0.22 * ramp(frame.inside + 4 * noise(frame, luck, 40), 3, 14))
    for at in frame.scatter(luck, 9, 19):
        if luck.random() < 0.35:
            _tuft(picture, at + 3j, 7, 1)
            continue
        for shift, radius in ((3.5 * heading(luck.uniform(180, 360)), 3.4), (0j, luck.uniform(4, 5.6))):
            outline = crown(at + shift, radius, luck)
            picture.polygon(moved(outline, 1 + 1.2j), ink.SHADOW, opacity=0.18)
            picture.polygon(outline, luck.choice(ink.BUSHES), "#727f4c", 0.9)
    return picture


def rough(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame)
    _bare_earth(picture, luck, ink.EARTH)
    for at in frame.scatter(luck, 9, 20):
        if luck.random() < 0.7:
            _boulder(picture, at, luck.uniform(4, 8), luck)
        else:
            picture.line(moved([-7, -3 - 3j, 0, 3 - 3j, 7], at), ink.SLOPE, 1.2, 0.65)
    return picture


def rubble(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame)
    _bare_earth(picture, luck, ink.CINDERS)
    turn = heading(90 * luck.randrange(4) + luck.uniform(-12, 12))
    for stump in ([-30 + 6j, -30 - 24j, 2 - 24j], [28 - 6j, 28 + 24j, 10 + 24j], [-22 + 24j, -10 + 24j]):
        line = [point * turn for point in stump]
        picture.line(moved(line, 2 + 2.5j), ink.SHADOW, 7, 0.25, "butt")
        picture.line(line, ink.INK, 7, cap="square")
        picture.line(line, ink.STONE, 4.6, cap="square")
    for at in frame.scatter(luck, 7, 12, 48):
        block = box(at, luck.uniform(4, 10), luck.uniform(3, 5.5), heading(luck.uniform(0, 180)))
        picture.polygon(block, luck.choice((ink.STONE, ink.ROCK, ink.ROCK_LIGHT, "#bb8d78")), "#6c6357", 0.9)
    return picture


def mark(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw terrain that has no art of its own: a field of small diamonds."""
    picture = Picture(frame)
    picture.wash("#9c8fa3", 0.25 * ramp(frame.inside, 2, 6))
    for row in range(-3, 4):
        for column in range(-3, 4):
            at = 18 * complex(column, row)
            if (row + column) % 2 and frame.depth(at) > 6:
                picture.polygon(box(at, 6, 6, heading(45)), ink.LIGHT, "#6f6478", 1.3, 0.8)
    return picture


def _tuft(picture: Picture, at: complex, height: float, opacity: float) -> None:
    for lean in (-1, 0, 1):
        foot = at + 1.8 * lean
        picture.line([foot, foot + heading(-90 + 28 * lean) * (height - abs(lean))], ink.TUFT, 1.1, opacity)


def _bare_earth(picture: Picture, luck: Random, colour: str) -> None:
    frame = picture.frame
    edge = ramp(frame.inside + 3 * noise(frame, luck, 34), 2, 9)
    picture.wash(colour, (0.4 + 0.1 * noise(frame, luck, 40)) * edge)
    for at in frame.scatter(luck, 5, 8, 70):
        picture.disc(at, luck.uniform(0.6, 1.3), ink.SLOPE, opacity=0.45)


def _boulder(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    outline = [
        at + heading(60 * n + luck.uniform(-18, 18)) * radius * luck.uniform(0.8, 1.1) for n in range(6)
    ]
    picture.polygon(moved(outline, 1.2 + 1.5j), ink.SHADOW, opacity=0.22)
    picture.polygon(outline, ink.ROCK)
    picture.polygon([*outline[2:], at + radius * 0.15], ink.ROCK_LIGHT)
    picture.polygon(outline, "none", "#6c6357", 1)
