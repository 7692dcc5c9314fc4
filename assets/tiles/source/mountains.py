"""Mountains, drawn in elevation as on an old map, and the crags that close a cell."""

from random import Random

import numpy as np

from game.board.theme import Theme

from .fields import band, ramp
from .frame import Frame
from .picture import Picture
from .relief import rise

# Groups of peaks from back to front: where the foot is, half the width, and the height.
_RANGES = (
    ((-14, 14, 46, 68), (22, 42, 36, 42)),
    ((22, -6, 36, 43), (-10, 40, 50, 66)),
    ((0, 30, 56, 78),),
    ((-22, 2, 37, 50), (20, 22, 40, 56), (-16, 48, 30, 30)),
)


def massif(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the bare ground under a range, with a low peak wherever two of its cells meet."""
    picture = Picture(frame)
    picture.wash(frame.ink.massif, 0.86 * np.round(6 * ramp(rise(frame, joins, luck), -2, 14)) / 6)
    for side in sorted(set(frame.links(joins)) & set(frame.sides), key=lambda side: frame.steps[side].imag):
        # Both cells draw the same peak, each its own half.
        axis = side % (len(frame.steps) // 2)
        if frame.grid.is_hex:
            _peak(picture, frame.steps[side] / 2 + 8j, 20, 22, Random(axis))
        else:
            _peak(picture, frame.steps[side] / 2 + (10j, 0, 22 + 16j)[axis], 34 - 3 * axis, 38, Random(axis))
    return picture


def mountain(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame)
    flip, size = luck.choice((-1, 1)), 0.84 if frame.grid.is_hex else 1
    for x, y, half, height in luck.choice(_RANGES):
        foot = complex(flip * x + luck.uniform(-3, 3), y + luck.uniform(-3, 3)) * size
        _peak(picture, foot, half * size, height * size * luck.uniform(0.9, 1.05), luck)
    return picture


def mountain_pass(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw peaks about the rim of a cell that holds something else too."""
    picture = Picture(frame)
    for corner in sorted(frame.corners, key=lambda corner: corner.imag):
        half = luck.uniform(15, 18) if frame.grid.is_hex else luck.uniform(21, 25)
        _peak(picture, corner * (0.64 if frame.grid.is_hex else 0.6) + half * 0.6j, half, half * 1.5, luck)
    return picture


def impassable(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a hatched border and black crags, which read on rock and on water alike."""
    picture = Picture(frame)
    stripes = band(((frame.pixels.real + frame.pixels.imag) % 13) * 0.707, 4.6, 2)
    rim = ramp(frame.inside, 2, 3.5) * (1 - 0.75 * ramp(frame.inside, 14, 20))
    picture.wash(frame.ink.barred, np.maximum(0.7 * stripes, 0.16) * rim + 0.6 * band(frame.inside, 3, 1.6))
    for place in (-22 + 14j, 20 + 20j):
        at = place + complex(luck.uniform(-5, 5), luck.uniform(-5, 5))
        for shift, height in ((-6, 12), (7, 15), (2j, 21)):
            foot = at + 9j + shift
            top = foot + luck.uniform(-2, 2) - 1j * height * luck.uniform(0.85, 1.1)
            picture.polygon([foot - 6, top, foot + 6], "#4f4743", "#332e2b")
            picture.polygon([foot - 5, top + 1j, foot - 1], "#8b817a")
    return picture


def _peak(picture: Picture, foot: complex, half: float, height: float, luck: Random) -> None:
    (_mesa if picture.frame.theme is Theme.DESERT else _horn)(picture, foot, half, height, luck)


def _mesa(picture: Picture, foot: complex, half: float, height: float, luck: Random) -> None:
    """Draw a table of banded rock on a skirt of scree."""
    ink, cap = picture.ink, luck.uniform(0.36, 0.5)

    def at(x: float, y: float) -> complex:
        return foot + complex(x * half, -y * height)

    left = [at(-1, 0), at(-cap - 0.14, 0.3), at(-cap, 0.72)]
    right = [at(1, 0), at(cap + 0.16, 0.28), at(cap, 0.72)]
    spine = [at(0.2, -0.12), at(0.1, 0.22), at(0.12, 0.64)]
    picture.polygon([*left, *spine[::-1], at(-0.45, -0.08)], ink.rock)
    picture.polygon([*right, *spine[::-1], at(0.6, -0.07)], ink.rock_dark)
    for level in (0.3, 0.44, 0.58):
        reach = cap + (0.72 - level) / 3
        picture.line([at(-reach, level), at(0.11, level - 0.08), at(reach, level)], ink.slope, 1, 0.45)
    picture.polygon(
        [left[2], at(-0.1, 0.81), at(cap * 0.7, 0.79), right[2], spine[2]], ink.rock_light, ink.line, 0.9
    )
    for side in (left, right):
        picture.line(side, ink.line, 1.3)


def _horn(picture: Picture, foot: complex, half: float, height: float, luck: Random) -> None:
    ink = picture.ink
    theme = picture.frame.theme
    top = foot + luck.uniform(-0.12, 0.12) * half - 1j * height
    left = _crooked(top, foot - half, half * 0.07, luck)
    right = _crooked(top, foot + half, half * 0.07, luck)
    spine = _crooked(top, foot + half * 0.16 + 0.12j * height, half * 0.13, luck)
    picture.polygon([*left, foot - half * 0.45 + 0.07j * height, *spine[::-1]], ink.rock_light)
    picture.polygon([*right, foot + half * 0.6 + 0.06j * height, *spine[::-1]], ink.rock_dark)
    for start, end in ((left[2], left[4] + half * 0.38), (spine[2], spine[4] - half * 0.4)):
        picture.polygon([start, end, end + half * 0.15 - 1j], ink.rock)
    if theme is Theme.WINTER or height > 44:
        low = 3 if theme is Theme.WINTER else 2  # how far down the snow or ash lies
        for side, snow in ((left, ink.snow), (right, ink.snow_shade)):
            middle = (side[low] + spine[low]) / 2
            picture.polygon(
                [*side[: low + 1], middle - 5j, (middle + spine[low]) / 2 + 2j, *spine[low::-1]], snow
            )
    picture.line([*left[::-1], *right[1:]], ink.line, 1.3)
    if theme is Theme.ASH and height > 56:
        picture.line(spine[:4], ink.tree_light, 2)  # lava
    else:
        picture.line(spine[:5], ink.line, 0.8, 0.6)


def _crooked(start: complex, end: complex, swing: float, luck: Random) -> list[complex]:
    """Return a line of five pieces that zigzags on its way."""
    turns = [start + (end - start) * n / 5 + (-1) ** n * swing * luck.uniform(0.2, 1.2) for n in range(1, 5)]
    return [start, *turns, end]
