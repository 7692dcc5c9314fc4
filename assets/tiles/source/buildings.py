"""What is built: a town, one building, and industry."""

from random import Random
from typing import NamedTuple

import numpy as np

from game.board.theme import Theme

from .fields import blot, distance, ramp
from .frame import Frame, heading
from .picture import Picture, box
from .plants import tree
from .roofs import House, roof
from .ways import road_lines


class Plot(NamedTuple):
    """A building with its wings and sheds, lowest first, and what grows round it."""

    houses: tuple[House, ...]
    garden: complex | None
    trees: tuple[complex, ...]


# Each is large enough for its eaves to show round a counter.
PLOTS = (
    Plot((House(26 + 16j, 72, 42, 1j), House(-24j, 108, 52)), -28 + 32j, ()),
    Plot(
        (
            House(-38 - 20j, 62, 36, 1j),
            House(-2 - 23j, 62, 36, 1j),
            House(35 - 19j, 66, 38, 1j),
            House(36 + 38j, 36, 26),
        ),
        -28 + 36j,
        (4 + 38j,),
    ),
    Plot((House(-38 + 12j, 80, 32, 1j), House(38 + 8j, 72, 32, 1j), House(-32j, 108, 42)), None, (22j,)),
    Plot(
        (House(14, 92, 36, 1j), House(8, 94, 46), House(-40, 34, 34)), None, (-36 + 40j, -26 - 40j, 46 + 42j)
    ),
    Plot((House(-12 - 28j, 84, 48), House(24 + 32j, 60, 38)), -32 + 28j, (44 - 30j,)),
    Plot((House(-28 + 22j, 60, 44, 1j), House(36 + 34j, 34, 28), House(-24j, 104, 56)), None, (6 + 30j,)),
)


def town(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw houses that face whatever roads the cell has, and keep off them."""
    picture, ink = Picture(frame), frame.ink
    turn = heading(luck.uniform(0, 90)) if frame.grid.is_hex else 1
    lanes = road_lines(frame, joins) if joins else [[-70 * turn, 70 * turn], [-70j * turn, 70j * turn]]
    away = np.min([distance(frame.pixels, lane) for lane in lanes], axis=0)
    ground = ramp(frame.inside, 0.5, 3) if frame.grid.is_hex else ramp(blot(frame, luck), -6, 2)
    picture.wash(ink.paving, 0.8 * ground * (ramp(away, 6.5, 7.5) if joins else 1))
    if not joins:
        picture.wash(ink.road, (ground if frame.grid.is_hex else 0.8) * (1 - ramp(away, 3, 4.5)))
    south, east = np.gradient(away)
    plots: list[list[complex]] = []
    scale = 1 if frame.grid.is_hex else 1.3
    for attempt in range(1500):
        row, column = luck.randrange(frame.height), luck.randrange(frame.width)
        at, across = complex(frame.pixels[row, column]), complex(east[row, column], south[row, column])
        length, breadth = (luck.uniform(19, 29), luck.uniform(13, 16)) if attempt < 1000 else (14, 11)
        # The first houses line the street, and later ones fill in behind.
        setback = away[row, column] - scale * breadth / 2 - (8.5 if joins else 5)
        if abs(across) < 0.9 or setback < 0 or (attempt < 600 and setback > 3):
            continue
        house = House(at, scale * length, scale * breadth, across / abs(across) * 1j)
        plot = house.corners(-0.8)
        if _is_free(frame, plot, plots) and min(frame.read(away, corner) for corner in plot) > 4:
            plots.append(plot)
            roof(picture, house, luck.choice((*ink.roofs, *ink.roofs, ink.slate)), luck)
    for at in frame.scatter(luck, 9, 24, 14):
        if frame.read(away, at) > 14 and _is_free(frame, box(at, 9, 9), plots):
            tree(picture, at, 6.5, luck)
    return picture


def _is_free(frame: Frame, plot: list[complex], plots: list[list[complex]]) -> bool:
    return all(frame.depth(corner) > 2 for corner in plot) and all(
        _clears(plot, other) or _clears(other, plot) for other in plots
    )


def _clears(plot: list[complex], other: list[complex]) -> bool:
    """Return whether the other plot lies wholly beyond one side of this one."""
    return any(
        all(((point - plot[n]) / (plot[n] - plot[n - 1])).imag < 0 for point in other) for n in range(4)
    )


def building(number: int, frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw one of the plots."""
    picture, ink, plot = Picture(frame), frame.ink, PLOTS[number]
    picture.wash(ink.paving, 0.6 * ramp(blot(frame, luck), -4, 4))
    size = 0.74 if frame.grid.is_hex else 1
    turn = (1j if frame.grid.flat_topped else 1) * (-1) ** number if frame.grid.is_hex else 1j**number
    if plot.garden is not None:
        at = plot.garden * turn * size
        picture.polygon(box(at, 42 * size, 34 * size, turn), ink.garden[0], ink.garden[1])
        for row in (-11j, -4j, 4j, 11j):
            picture.line([at + (row + end) * turn * size for end in (-16, 16)], ink.garden[1], 2.6 * size)
    colours = (*ink.roofs, ink.slate)[number % 4]
    for at, length, breadth, along in plot.houses:
        roof(picture, House(at * turn * size, length * size, breadth * size, along * turn), colours, luck)
    for at in plot.trees:
        tree(picture, at * turn * size, 10 * size, luck)
    return picture


def industry(frame: Frame, joins: int, luck: Random) -> Picture:
    picture, ink = Picture(frame), frame.ink
    picture.wash(ink.cinders, 0.4 * ramp(blot(frame, luck), -3, 5))
    size, flip = 0.8 if frame.grid.is_hex else 1, luck.choice((-1, 1))

    def place(x: float, y: float) -> complex:
        return complex(flip * x, y) * size

    north = luck.choice((-1, 1))
    _sawtooth_shed(picture, place(-19, 31 * north), 70 * size, 42 * size, luck.randint(5, 6))
    colours = luck.choice((ink.slate, ink.roofs[1]))
    roof(picture, House(place(-24, -36 * north), 60 * size, 25 * size), colours, luck)
    for at, radius in ((place(41, 40), 14 * size), (place(22, 21), 9 * size), (place(45, 16), 7 * size)):
        picture.disc(at + 2 + 2.5j, radius, ink.shadow, opacity=0.3)
        picture.disc(at, radius, "#c5c6c2", ink.line, 1.2)
        picture.disc(at, radius * 0.6, "none", ink.rock_dark, 0.9)
    roof(picture, House(place(39, -18), 32 * size, 18 * size), ink.slate, luck)
    for x in (31, 46):
        _chimney(picture, place(x, -21), 30 * size)
    return picture


def _sawtooth_shed(picture: Picture, at: complex, length: float, breadth: float, bays: int) -> None:
    ink = picture.ink
    picture.polygon(box(at + 3 + 3j, length, breadth), ink.shadow, opacity=0.3)
    bay = length / bays
    for number in range(bays):
        middle = at + (number + 0.5) * bay - length / 2
        picture.polygon(box(middle, bay, breadth), ink.slate[1])
        picture.polygon(
            box(middle - bay * 0.3, bay * 0.4, breadth),
            ink.snow if picture.frame.theme is Theme.WINTER else "#c3cbcd",
        )
    picture.polygon(box(at, length, breadth), "none", ink.line, 1.3)


def _chimney(picture: Picture, foot: complex, height: float) -> None:
    ink = picture.ink
    top = foot - 1j * height
    for number in (3, 2, 1):
        picture.disc(top + number * (-4.5 - 1.6j) - 1j, 2.6 + number * 0.9, ink.snow, opacity=0.75)
    picture.polygon([foot - 4, top - 2.6, top + 2.6, foot + 4], ink.brick, ink.line, 1.1)
    picture.line([top - 3, top + 3], ink.line, 2.4)
