"""Forts and mines."""

from itertools import pairwise
from random import Random

from .fields import curve, noise, ramp
from .frame import Frame, heading
from .picture import Picture, box, moved
from .roofs import House, roof


def fort(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a star of bastions on a glacis, whose points show round a counter."""
    picture = Picture(frame)
    points, turn = _star(frame)
    glacis = [turn * heading(n * 180 / points) * (41 if n % 2 else 63) for n in range(2 * points)]
    _faceted(picture, glacis, 0.6)
    _ramparts(picture, 54, luck)
    return picture


def redoubt(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a fort without its glacis, which leaves room for the rest of the stack."""
    picture = Picture(frame)
    _ramparts(picture, 44 if frame.grid.is_hex else 54, luck)
    return picture


def _star(frame: Frame) -> tuple[int, complex]:
    """Return how many points a fort has, and the way that the first one faces."""
    return (6, frame.corners[0] / abs(frame.corners[0])) if frame.grid.is_hex else (5, -1j)


def _ramparts(picture: Picture, radius: float, luck: Random) -> None:
    ink = picture.ink
    points, turn = _star(picture.frame)
    rampart = _bastions(points, turn, radius)
    picture.polygon(moved(rampart, 2 + 2.5j), "none", ink.shadow, 6, 0.3)
    picture.polygon(rampart, ink.paving)
    picture.polygon(rampart, "none", ink.line, 6.4)
    picture.polygon(rampart, "none", ink.stone, 2.6)
    for n in range(points):
        picture.disc(turn * heading(n * 360 / points) * radius * 0.72, 1.8, ink.line)
        wall = turn * heading((n + 0.5) * 360 / points)
        if n % 2 == 0:
            barracks = House(wall * radius * 0.28, radius * 0.35, radius / 6, wall * 1j)
            roof(picture, barracks, ink.roofs[1], luck)


def _bastions(points: int, turn: complex, radius: float) -> list[complex]:
    """Return an outline of arrowheads, joined by straight curtain walls."""
    half = 180 / points
    trace = ((-0.5, 0.56), (-0.52, 0.74), (0, 1), (0.52, 0.74), (0.5, 0.56))
    return [
        turn * heading((2 * n + part) * half) * radius * out for n in range(points) for part, out in trace
    ]


def _faceted(picture: Picture, outline: list[complex], inner: float) -> None:
    """Draw an earth bank, each face lit or shaded by the way that it looks."""
    for start, end in pairwise([*outline, outline[0]]):
        outward = (end - start) * (1j if (end / start).imag < 0 else -1j)
        colour = picture.ink.glacis[0 if (outward / heading(225)).real > 0 else 1]
        picture.polygon([start, end, end * inner, start * inner], colour)
    picture.polygon(outline, "none", picture.ink.line, 1.2, 0.7)


def mine(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw a pithead, with its engine house, tramway and spoil heaps."""
    picture, ink = Picture(frame), frame.ink
    picture.wash(ink.cinders, 0.6 * ramp(abs(frame.pixels - 8j) + 5 * noise(frame, luck, 40), 46, 36))
    flip, size = luck.choice((-1, 1)), 0.86 if frame.grid.is_hex else 1

    def place(*points: complex) -> list[complex]:
        return [complex(flip * point.real, point.imag) * size for point in points]

    _spoil(picture, place(-39 + 14j)[0], 22 * size)
    _tramway(picture, place(*curve(-8 + 24j, -8 + 44j, 14 + 42j, 30 + 44j)))
    _spoil(picture, place(39 + 42j)[0], 19 * size)
    _spoil(picture, place(-30 + 46j)[0], 15 * size)
    picture.polygon(place(*box(-8 + 22j, 30, 9)), "#2f2b28")
    picture.polygon(place(*box(31 + 10j, 28, 18)), ink.brick, ink.line, 1.2)
    picture.polygon(place(14 + 1j, 20 - 9j, 42 - 9j, 48 + 1j), ink.slate[1], ink.line, 1.2)
    for x in (24, 31, 38):
        picture.polygon(place(*box(x + 9j, 3, 7)), ink.light)
    picture.line(place(-3 - 42j, 26 - 8j), ink.line, 1)
    for girder in ((-20 + 22j, -14 - 24j, -2 - 24j, 4 + 22j), (-2 - 22j, 16 + 20j)):
        picture.line(place(*girder), "#39332e", 3.2)
    picture.line(place(-20 + 20j, 2 + 6j, -18 + 6j, -9j, -16 - 9j, -2 - 23j), "#39332e", 1.7)
    (hub,) = place(-8 - 33j)
    picture.disc(hub, 11 * size, ink.rock_light, "#39332e", 2.8)
    for spoke in range(4):
        picture.line([hub + way * heading(45 * spoke) * 11 * size for way in (-1, 1)], "#39332e", 1.2)
    return picture


def _spoil(picture: Picture, foot: complex, half: float) -> None:
    top = foot - 1.05j * half
    picture.polygon(
        [top, *curve(foot - half, foot - half / 2 + 5j, foot + half / 2 + 5j, foot + half)], "#5c5753"
    )
    picture.polygon([top, foot - half, foot - half / 2 + 2.8j, foot + 3.6j], "#85807a")
    picture.line([foot - half, top, foot + half], picture.ink.line, 1.1)


def _tramway(picture: Picture, line: list[complex]) -> None:
    ink = picture.ink
    for start, end in list(pairwise(line))[::2]:
        picture.polygon(box(start, 2, 10, (end - start) / abs(end - start)), ink.slope)
    picture.line(line, ink.line, 6, cap="butt")
    picture.line(line, ink.rock, 3.6, cap="butt")
