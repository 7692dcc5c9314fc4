"""Rivers, lakes and their shores."""

from random import Random

import numpy as np

from game.board.theme import Theme

from .fields import band, diagonals, distance, filled_corners, patch, ramp
from .frame import Field, Frame, heading
from .picture import Picture, oval


def water(frame: Frame, joins: int, luck: Random) -> Picture:
    still = not joins or filled_corners(frame, joins)
    swell = (13 if frame.grid.is_hex else 11) if still else 0
    depth = patch(frame, joins, luck, _reach(frame), swell, 1.05 if still else 0.62)
    picture = _flooded(frame, depth)
    for at in frame.scatter(luck, 18, 34, luck.randint(2, 4)):
        if frame.read(depth, at) > 21:
            _AFLOAT.get(frame.theme, _ripple)(picture, at, luck)
    return picture


def water_corner(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the bank of a river that passes diagonally by a square."""
    away = np.min([distance(frame.pixels, line) for line in diagonals(frame, joins)], axis=0)
    return _flooded(frame, _reach(frame) - away)


def _reach(frame: Frame) -> float:
    return 26 if frame.grid.is_hex else 30


def _flooded(frame: Frame, depth: Field) -> Picture:
    ink = frame.ink
    picture = Picture(frame, bleeds=True)
    picture.wash(ink.bank, ramp(depth, -10 if frame.theme is Theme.DESERT else -5.5, -3.5))
    picture.wash(ink.shallows, ramp(depth, -0.5, 0.5))
    if frame.theme is Theme.WINTER:
        # A shelf of ice lies along the bank, with open water beyond it.
        picture.wash(ink.water, ramp(depth, 9.5, 10.5))
        picture.wash(ink.light, 0.9 * band(depth, 9, 1.6))
        picture.wash(ink.shore, 0.9 * band(depth, 0, 1.4))
        return picture
    picture.wash(ink.water, ramp(depth, 1, 19))
    picture.wash(ink.shore, 0.9 * band(depth, 0, 1.6) + 0.2 * band(depth, 5, 1) + 0.1 * band(depth, 11, 1))
    return picture


def _ripple(picture: Picture, at: complex, luck: Random) -> None:
    picture.line(
        [at + x + 1.3j * float(np.sin(x * 0.7)) for x in range(-9, 10)], picture.ink.light, 1.2, 0.45
    )


def _floe(picture: Picture, at: complex, luck: Random) -> None:
    size = luck.uniform(4, 9)
    outline = [at + heading(72 * n + luck.uniform(-24, 24)) * size for n in range(5)]
    picture.polygon(outline, picture.ink.shallows, picture.ink.light, 1)


def _slick(picture: Picture, at: complex, luck: Random) -> None:
    along = heading(luck.uniform(-25, 25))
    picture.polygon(oval(at, luck.uniform(14, 22), 7, along), picture.ink.shore, picture.ink.shallows, 1, 0.5)
    picture.disc(at + 7 - 8j, 1.6, "none", picture.ink.shallows, 0.8)


_AFLOAT = {Theme.WINTER: _floe, Theme.ASH: _slick}
