"""Open ground: meadow, sand, snow or ash, and the trodden ground of a town."""

from random import Random

import numpy as np

from game.board.theme import Theme

from .fields import curve, noise, ramp
from .frame import Frame, heading
from .picture import Picture, box, moved, oval
from .plants import tuft


def grass(frame: Frame, joins: int, luck: Random) -> Picture:
    picture, ink = Picture(frame, bleeds=True), frame.ink
    picture.wash(ink.ground, np.ones(frame.pixels.shape))
    mottle = (noise(frame, luck, 110) + 0.4 * noise(frame, luck, 36)) * ramp(frame.inside, 0, 30)
    mottle = 0.26 * mottle + 0.07 * noise(frame, luck, 4) + 0.07 * noise(frame, luck, 7)
    picture.wash(ink.ground_light, mottle)
    picture.wash(ink.ground_dark, -mottle)
    _DETAILS[frame.theme](picture, luck)
    return picture


def _meadow(picture: Picture, luck: Random) -> None:
    for at in picture.frame.scatter(luck, 13, 30, luck.randint(1, 4)):
        tuft(picture, at, luck.uniform(4, 6), 0.5)
    _specks(picture, luck, 12)


def _dunes(picture: Picture, luck: Random) -> None:
    for at in picture.frame.scatter(luck, 30, 44, luck.randint(1, 2)):
        for row in range(-1, luck.randint(1, 2)):
            ripple = _wave(at + row * (3 + 8j), luck.uniform(15, 25), heading(-18))
            picture.line(moved(ripple, -1.5j), picture.ink.ground_light, 2, 0.8)
            picture.line(ripple, picture.ink.tuft, 1.1, 0.4)
    _specks(picture, luck, 9)


def _drifts(picture: Picture, luck: Random) -> None:
    for at in picture.frame.scatter(luck, 28, 44, luck.randint(0, 2)):
        crest = _wave(at, luck.uniform(16, 26), heading(luck.uniform(-5, 20)))
        lee = curve(crest[-1], at + 8 + 9j, at - 8 + 3j, crest[0])
        picture.polygon([*crest, *lee], picture.ink.ground_dark, opacity=0.6)
        picture.line(crest, picture.ink.light, 1.5, 0.9)
    for at in picture.frame.scatter(luck, 13, 30, luck.randint(0, 2)):
        tuft(picture, at, luck.uniform(4, 6), 0.55)


def _scorched(picture: Picture, luck: Random) -> None:
    ink = picture.ink
    for at in picture.frame.scatter(luck, 30, 40, luck.randint(1, 2)):
        if luck.random() < 0.22:
            size = luck.uniform(11, 18)
            picture.disc(at, size * 0.75, ink.ground_light, opacity=0.7)
            picture.disc(at, size / 2, ink.tuft, opacity=0.45)
            picture.polygon(oval(at + size * (0.1 + 0.12j), size * 0.7, size * 0.62), ink.ground_dark)
            continue
        for way in (heading(luck.uniform(0, 70) + 120 * arm) for arm in range(3)):
            crack = [
                at + way * complex(6 * step, luck.uniform(-3, 3)) for step in range(1, luck.randint(3, 5))
            ]
            picture.line([at, *crack], ink.tuft, 0.9, 0.45)
    _specks(picture, luck, 22)


_DETAILS = {Theme.TEMPERATE: _meadow, Theme.DESERT: _dunes, Theme.WINTER: _drifts, Theme.ASH: _scorched}


def _wave(at: complex, half: float, along: complex) -> list[complex]:
    return [at + along * half * point for point in curve(-1, -0.3 - 0.4j, 0.3 + 0.25j, 1 - 0.05j)]


def _specks(picture: Picture, luck: Random, count: int) -> None:
    for at in picture.frame.scatter(luck, 9, 12, count):
        picture.disc(at, luck.uniform(0.6, 1), picture.ink.tuft, opacity=0.35)


def yard(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw trodden ground that spreads from these corners of a square, with a few cobbles showing."""
    picture, ink = Picture(frame), frame.ink
    cover = np.zeros(frame.pixels.shape)
    for link in frame.links(joins):
        offset = frame.pixels - frame.steps[link] / 2
        cover += ramp(np.abs(offset.real), 128, 0) * ramp(np.abs(offset.imag), 128, 0)
    fraying = (0.17 * noise(frame, luck, 60) + 0.06 * noise(frame, luck, 16)) * ramp(frame.inside, 0, 14)
    cover += fraying * ramp(cover, 1, 0.8)
    picture.wash(ink.paving, 0.3 * (ramp(cover, 0.42, 0.46) + 2 * ramp(cover, 0.62, 0.68)))
    for at in frame.scatter(luck, 10, 28, 7):
        if frame.read(cover, at) > 0.8:
            for shift in luck.sample((0, 6, -6, 3 + 4j, -3 + 4j, 3 - 4j), 4):
                picture.polygon(box(at + shift, 4.8, 2.8), ink.cinders, opacity=0.3)
    return picture


def mark(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw terrain that has no art of its own: a field of small diamonds."""
    picture = Picture(frame)
    picture.wash("#9c8fa3", 0.25 * ramp(frame.inside, 2, 6))
    for row in range(-3, 4):
        for column in range(-3, 4):
            at = 18 * complex(column, row)
            if (row + column) % 2 and frame.depth(at) > 6:
                picture.polygon(box(at, 6, 6, heading(45)), frame.ink.light, "#6f6478", 1.3, 0.8)
    return picture
