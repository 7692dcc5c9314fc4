"""Roofs seen from above: a town, one building, and industry."""

from random import Random

import numpy as np

from . import palette as ink
from .fields import distance, noise, ramp
from .frame import Frame, heading
from .picture import Picture, box, moved
from .ways import road_lines
from .woods import crown


def roof(
    picture: Picture, at: complex, size: tuple[float, float], along: complex, colours: tuple[str, str]
) -> None:
    """Draw a hipped roof and its shadow."""
    length, breadth = size
    a, b, c, d = corners = box(at, length, breadth, along)
    ridge = along * (length - breadth * 0.7) / 2
    start, end = at - ridge, at + ridge
    picture.polygon(moved(corners, (1 + 1.2j) * (1 + breadth / 14)), ink.SHADOW, opacity=0.3)
    picture.polygon(corners, colours[1])
    faces = (([a, b, end, start], -1j), ([c, d, start, end], 1j), ([d, a, start], -1), ([b, c, end], 1))
    for face, outward in faces:
        if (along * outward / heading(235)).real > 0:
            picture.polygon(face, colours[0])
    for hip in ([a, start, d], [b, end, c], [start, end]):
        picture.line(hip, ink.INK, 0.7, 0.45)
    picture.polygon(corners, "none", ink.INK, 1 + breadth / 80)


def town(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw houses that face whatever roads the cell has, and keep off them."""
    picture = Picture(frame)
    turn = heading(luck.uniform(0, 90))
    lanes = road_lines(frame, joins) if joins else [[-70 * turn, 70 * turn], [0, 70j * turn]]
    away = np.min([distance(frame.pixels, lane) for lane in lanes], axis=0)
    ground = ramp(frame.inside + 2 * noise(frame, luck, 40), 0.5, 3)
    picture.wash(ink.PAVING, 0.8 * ground * (ramp(away, 6.5, 7.5) if joins else 1))
    if not joins:
        picture.wash(ink.ROAD, ground * (1 - ramp(away, 3, 4.5)))
    south, east = np.gradient(away)
    plots: list[list[complex]] = []
    for attempt in range(900):
        row, column = luck.randrange(frame.height), luck.randrange(frame.width)
        at, across = complex(frame.pixels[row, column]), complex(east[row, column], south[row, column])
        size = (luck.uniform(19, 27), luck.uniform(12, 15)) if attempt < 600 else (14, 11)
        # The first houses line the street, and later ones fill in behind.
        setback = away[row, column] - size[1] / 2 - (8.5 if joins else 5)
        if abs(across) < 0.9 or setback < 0 or (attempt < 300 and setback > 4):
            continue
        along = across / abs(across) * 1j
        plot = box(at, size[0] + 2.5, size[1] + 2.5, along)
        if _is_free(frame, plot, plots) and min(distance(np.array(plot), lane).min() for lane in lanes) > 5:
            plots.append(plot)
            roof(picture, at, size, along, luck.choice((*ink.TILED_ROOFS, *ink.TILED_ROOFS, ink.SLATE_ROOF)))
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


def building(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw one house with a wing, large enough for its eaves to show round a counter."""
    picture = Picture(frame)
    picture.wash(ink.PAVING, 0.55 * ramp(frame.inside, 1, 3))
    colours = luck.choice((*ink.TILED_ROOFS, ink.SLATE_ROOF))
    size = 0.76 if frame.grid.is_hex else 1
    along = (1j if frame.grid.flat_topped else 1) * luck.choice((1, -1))
    along *= size * (1 if frame.grid.is_hex else luck.choice((1, 1j)))
    side = luck.choice((-1, 1))
    wing = complex(side * luck.uniform(14, 30), 18) * along
    roof(picture, wing, (76 * size, 44 * size), along * 1j / size, colours)
    roof(picture, -22j * along, (112 * size, 60 * size), along / size, colours)
    for x in (-26, 22):
        stack = box(complex(x * side, -29) * along, 8, 8)
        picture.polygon(moved(stack, 2 + 2j), ink.SHADOW, opacity=0.3)
        picture.polygon(stack, ink.STONE, ink.INK, 1.1)
        picture.disc(complex(x * side, -29) * along, 1.8, ink.INK)
    picture.polygon(crown(complex(-side * 32, 34) * along, 9, luck), ink.TREES[1], ink.TREE_EDGE)
    return picture


def industry(frame: Frame, joins: int, luck: Random) -> Picture:
    picture = Picture(frame)
    picture.wash(ink.CINDERS, 0.36 * ramp(frame.inside + 1.5 * noise(frame, luck, 40), 1, 5))
    size, flip = 0.8 if frame.grid.is_hex else 1, luck.choice((-1, 1))

    def place(x: float, y: float) -> complex:
        return complex(flip * x, y) * size

    north = luck.choice((-1, 1))
    _sawtooth_shed(picture, place(-19, 31 * north), 70 * size, 42 * size, luck.randint(5, 6))
    roof(
        picture,
        place(-24, -36 * north),
        (60 * size, 25 * size),
        1,
        luck.choice((ink.SLATE_ROOF, ink.TILED_ROOFS[1])),
    )
    for at, radius in ((place(41, 40), 14 * size), (place(22, 21), 9 * size), (place(45, 16), 7 * size)):
        picture.disc(at + 2 + 2.5j, radius, ink.SHADOW, opacity=0.3)
        picture.disc(at, radius, "#c5c6c2", ink.INK, 1.2)
        picture.disc(at, radius * 0.6, "none", ink.ROCK_DARK, 0.9)
    roof(picture, place(39, -18), (32 * size, 18 * size), 1, ink.SLATE_ROOF)
    for x in (31, 46):
        _chimney(picture, place(x, -21), 30 * size)
    return picture


def _sawtooth_shed(picture: Picture, at: complex, length: float, breadth: float, bays: int) -> None:
    picture.polygon(box(at + 3 + 3j, length, breadth), ink.SHADOW, opacity=0.3)
    bay = length / bays
    for number in range(bays):
        middle = at + (number + 0.5) * bay - length / 2
        picture.polygon(box(middle, bay, breadth), ink.SLATE_ROOF[1])
        picture.polygon(box(middle - bay * 0.3, bay * 0.4, breadth), "#c3cbcd")
    picture.polygon(box(at, length, breadth), "none", ink.INK, 1.3)


def _chimney(picture: Picture, foot: complex, height: float) -> None:
    top = foot - 1j * height
    for number in (3, 2, 1):
        picture.disc(top + number * (-4.5 - 1.6j) - 1j, 2.6 + number * 0.9, ink.SNOW, opacity=0.75)
    picture.polygon([foot - 4, top - 2.6, top + 2.6, foot + 4], ink.BRICK, ink.INK, 1.1)
    picture.line([top - 3, top + 3], ink.INK, 2.4)
