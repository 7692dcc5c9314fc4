"""Rivers, lakes and their shores."""

from random import Random

import numpy as np

from . import palette as ink
from .fields import band, diagonals, distance, filled_corners, patch, ramp
from .frame import Field, Frame
from .picture import Picture


def water(frame: Frame, joins: int, luck: Random) -> Picture:
    still = not joins or filled_corners(frame, joins)
    swell = (13 if frame.grid.is_hex else 11) if still else 0
    depth = patch(frame, joins, luck, _reach(frame), swell, 1.05 if still else 0.62)
    picture = _flooded(frame, depth)
    for at in frame.scatter(luck, 18, 34, luck.randint(2, 4)):
        if depth[int(at.imag + frame.height / 2), int(at.real + frame.width / 2)] > 21:
            ripple = [at + x + 1.3j * float(np.sin(x * 0.7)) for x in range(-9, 10)]
            picture.line(ripple, ink.LIGHT, 1.2, 0.45)
    return picture


def water_corner(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the bank of a river that passes diagonally by a square."""
    away = np.min([distance(frame.pixels, line) for line in diagonals(frame, joins)], axis=0)
    return _flooded(frame, _reach(frame) - away)


def _reach(frame: Frame) -> float:
    return 26 if frame.grid.is_hex else 30


def _flooded(frame: Frame, depth: Field) -> Picture:
    picture = Picture(frame, bleeds=True)
    picture.wash(ink.SAND, ramp(depth, -5.5, -3.5))
    picture.wash(ink.SHALLOWS, ramp(depth, -0.5, 0.5))
    picture.wash(ink.WATER, ramp(depth, 1, 19))
    picture.wash(ink.SHORE, 0.9 * band(depth, 0, 1.6) + 0.2 * band(depth, 5, 1) + 0.1 * band(depth, 11, 1))
    return picture
