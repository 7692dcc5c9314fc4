"""Higher ground: terraces, hills and the figures that give a level."""

from random import Random

import numpy as np

from .fields import band, curve, filled_corners, noise, patch, ramp, slope, sweep
from .frame import Field, Frame, heading
from .picture import Picture, moved

_FIGURE_PLACE = -16 + 22j
# Strokes of the figures 1 to 4, about ten pixels high.
_FIGURES: dict[int, list[complex]] = {
    1: [-2 - 3j, 0.5 - 5j, 0.5 + 5j],
    2: [*curve(-3 - 3j, -1 - 7j, 7 - 4.5j, -3 + 5j), 3 + 5j],
    3: [*curve(-2.6 - 4j, 3 - 7.5j, 5 - 1j, -0.6 - 0.3j), *curve(-0.6 - 0.3j, 6, 3 + 7.5j, -3 + 4j)],
    4: [3.6 + 2j, -3.6 + 2j, 1.6 - 5j, 1.6 + 5j],
}


def rise(frame: Frame, joins: int, luck: Random) -> Field:
    """Return how far inside the foot of higher ground each pixel lies. All of it shares this, to join."""
    if frame.grid.is_hex:
        return patch(frame, joins, luck, 28, swell=19, pull=1.2)
    return patch(frame, joins, luck, 48, swell=7, pull=0.95)


def terrace(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw one step up: a tint that deepens as terraces pile up, inside a shaded contour line."""
    return _step(frame, rise(frame, joins, luck))


def hillside(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw one step up on squares, with an outline that sweeps across their corners."""
    return _step(frame, sweep(frame, {0, *(frame.steps[link] for link in frame.links(joins))}, luck))


def hillside_corner(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the part of that step that fills these corners of a lower square."""
    squares = {frame.steps[(link + turn) % 8] for link in frame.links(joins) for turn in (-1, 0, 1)}
    return _step(frame, sweep(frame, squares, luck))


def _step(frame: Frame, depth: Field) -> Picture:
    picture = Picture(frame)
    _foot(picture, depth)
    _shade(picture, ramp(depth, -14, 22), ramp(depth, -0.5, 0.5) * 1.7)
    return picture


def hills(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw rolling ground whose contours run on into the next cell."""
    return _rolling(frame, rise(frame, joins, luck), 1.35 * _knolls(frame, luck) + _saddles(frame, joins))


def foothills(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the same ground under a mountain, where only its rim shows."""
    return _rolling(frame, rise(frame, joins, luck), _saddles(frame, joins) * ramp(frame.inside, 60, 4))


def _rolling(frame: Frame, depth: Field, tops: Field) -> Picture:
    picture = Picture(frame)
    if frame.grid.is_hex:
        heights = 1.5 * ramp(depth, -8, 28) + 0.8 * tops * ramp(depth, 0, 28)
        _foot(picture, depth)
        _contour(picture, heights, (0.9, 2.1, 3.05))
    else:
        # A hillside lies under these tiles, and gives the outline.
        heights = 0.9 * tops * ramp(depth, 0, 34)
        picture.wash(frame.ink.upland, 0.14 * ramp(depth, 0, 24))
        _contour(picture, heights, (0.4, 1.15, 1.9, 2.6))
    _shade(picture, heights, ramp(depth, -0.5, 0.5))
    return picture


def knoll(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw hills within one cell, for ground whose outline terraces already give."""
    picture = Picture(frame)
    heights = _knolls(frame, luck)
    _contour(picture, heights, (0.5, 1.3, 2.1))
    _shade(picture, heights, np.ones(heights.shape))
    return picture


def _foot(picture: Picture, depth: Field) -> None:
    picture.wash(picture.ink.upland, 0.3 * ramp(depth, -0.5, 0.5))
    picture.wash(picture.ink.contour, 0.75 * band(depth / np.maximum(slope(depth)[0], 0.3), 0, 1.5))


def _contour(picture: Picture, heights: Field, levels: tuple[float, ...]) -> None:
    steepness = np.maximum(slope(heights)[0], 0.005)
    for level in levels:
        above = (heights - level) / steepness
        picture.wash(picture.ink.upland, 0.11 * ramp(above, -0.5, 0.5))
        picture.wash(picture.ink.contour, 0.6 * band(above, 0, 1.15))


def _shade(picture: Picture, heights: Field, strength: Field) -> None:
    # Light falls in a few flat tones, as it would in print.
    light = np.round(slope(heights)[1] * strength * 70) / 70
    picture.wash(picture.ink.light, np.minimum(4.2 * light, 0.4))
    picture.wash(picture.ink.slope, np.minimum(-3 * light, 0.28))


def _knolls(frame: Frame, luck: Random) -> Field:
    """Return a short ridge with two or three tops, sinking to nothing at the cell's edge."""
    ground = frame.pixels + 5 * noise(frame, luck, 80) + 5j * noise(frame, luck, 80)
    along = heading(luck.uniform(0, 360))
    tops = ((-20, 0, luck.uniform(1.7, 2.7), 28), (26, luck.uniform(-18, 18), 1.5, 22), (0, 30, 0.6, 20))
    heights = np.zeros(frame.pixels.shape)
    for x, y, height, radius in tops:
        heights += height * np.exp(-((np.abs(ground - along * complex(x, y)) / radius) ** 2))
    return heights * ramp(frame.inside, 0, 34)


def _saddles(frame: Frame, joins: int) -> Field:
    """Return swellings on joined sides and corners, alike from every cell, which string tops into ridges."""
    heights = np.zeros(frame.pixels.shape)
    for side in set(frame.links(joins)) & set(frame.sides):
        step = frame.steps[side]
        offset = (frame.pixels - step / 2) * abs(step) / step
        spread = np.hypot(offset.real / 56, offset.imag / (31 if frame.grid.is_hex else 56))
        heights += 0.75 * ramp(spread, 1, 0)
    for side in filled_corners(frame, joins):
        height, radius = (0.95, 60) if frame.grid.is_hex else (1.75, 96)
        heights += height * ramp(np.abs(frame.pixels - frame.corner_after(side)), radius, 0)
    return heights


def figure(level: int, frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a level's figure. Level 0 has only a dot, so that low ground stays quiet."""
    picture = Picture(frame)
    if level:
        picture.line(moved(_FIGURES[level], _FIGURE_PLACE), frame.ink.slope, 1.4, 0.6)
    else:
        picture.disc(_FIGURE_PLACE, 1.3, frame.ink.slope, opacity=0.25)
    return picture


def spot(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw the mark of a level that has no figure."""
    picture = Picture(frame)
    picture.polygon(moved([-4 + 3j, -4j, 4 + 3j], _FIGURE_PLACE), "none", frame.ink.slope, 1.3, 0.6)
    return picture
