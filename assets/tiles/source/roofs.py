"""Each theme's roofs, seen from above: tiled, flat, under snow or shelled."""

from random import Random
from typing import NamedTuple

from game.board.theme import Theme

from .frame import heading
from .palette import Roof
from .picture import Picture, box, moved


class House(NamedTuple):
    at: complex
    length: float
    breadth: float
    along: complex = 1

    def corners(self, inset: float = 0) -> list[complex]:
        return box(self.at, self.length - 2 * inset, self.breadth - 2 * inset, self.along)

    def point(self, x: float, y: float) -> complex:
        """Return a point on the roof, where -1 and 1 are its edges."""
        return self.at + self.along * complex(x * self.length, y * self.breadth) / 2


def roof(picture: Picture, house: House, colours: Roof, luck: Random) -> None:
    """Draw a roof and its shadow."""
    shadow = moved(house.corners(), (1 + 1.2j) * (1 + house.breadth / 14))
    picture.polygon(shadow, picture.ink.shadow, opacity=0.3)
    _STYLES[picture.frame.theme](picture, house, colours, luck)
    picture.polygon(house.corners(), "none", picture.ink.line, 1 + house.breadth / 80)


def _is_lit(way: complex) -> bool:
    return (way / heading(235)).real > 0


def _hipped(picture: Picture, house: House, colours: Roof, luck: Random) -> None:
    a, b, c, d = house.corners()
    ridge = house.along * (house.length - house.breadth * 0.7) / 2
    start, end = house.at - ridge, house.at + ridge
    picture.polygon(house.corners(), colours[1])
    faces = (([a, b, end, start], -1j), ([c, d, start, end], 1j), ([d, a, start], -1), ([b, c, end], 1))
    for face, outward in faces:
        if _is_lit(house.along * outward):
            picture.polygon(face, colours[0])
    for hip in ([a, start, d], [b, end, c], [start, end]):
        picture.line(hip, picture.ink.line, 0.7, 0.45)
    _chimney(picture, house, luck)


def _chimney(picture: Picture, house: House, luck: Random) -> None:
    if house.breadth > 24:
        at = house.point(luck.uniform(-0.4, 0.4), -0.3)
        picture.polygon(box(at + 1.5 + 2j, 6, 6), picture.ink.shadow, opacity=0.3)
        picture.polygon(box(at, 6, 6), picture.ink.stone, picture.ink.line)
        picture.disc(at, 1.4, picture.ink.line)


def _flat(picture: Picture, house: House, colours: Roof, luck: Random) -> None:
    """Draw a terrace inside a parapet, with a dome or the head of a stair."""
    ink, parapet = picture.ink, 1.4 + house.breadth / 18
    picture.polygon(house.corners(), colours[0])
    picture.polygon(house.corners(parapet), colours[1])
    picture.polygon(moved(house.corners(parapet + 0.9), 0.9 + 0.9j), colours[0])
    at, size = house.point(luck.choice((-1, 1)) * (1 - house.breadth / house.length), 0), house.breadth * 0.3
    if luck.random() < 0.4:
        picture.disc(at + size * (0.2 + 0.25j), size, ink.shadow, opacity=0.3)
        picture.disc(at, size, ink.slate[1], ink.line, 0.8)
        picture.disc(at - size * (0.2 + 0.2j), size * 0.62, ink.slate[0])
    else:
        picture.polygon(box(at + 1.2 + 1.5j, size, size, house.along), ink.shadow, opacity=0.3)
        picture.polygon(box(at, size, size, house.along), colours[1], ink.line, 0.7)


def _snowbound(picture: Picture, house: House, colours: Roof, luck: Random) -> None:
    """Draw a gabled roof, whose snow has slipped from the eaves."""
    cover = 0.8 if house.breadth > 24 else 0.42  # a small house needs its colour, to be seen from afar
    for side in (-1, 1):
        lit = _is_lit(house.along * side * 1j)
        ridge = [house.point(-1, 0), house.point(1, 0)]
        picture.polygon([*ridge, house.point(1, side), house.point(-1, side)], colours[0 if lit else 1])
        edge = [house.point(x / 3, side * cover * luck.uniform(0.7, 1)) for x in range(3, -4, -1)]
        picture.polygon([*ridge, *edge], picture.ink.snow if lit else picture.ink.ground_dark)
    _chimney(picture, house, luck)


def _shelled(picture: Picture, house: House, colours: Roof, luck: Random) -> None:
    """Draw a roof with a hole burnt in it, and the rafters showing."""
    _hipped(picture, house, colours, luck)
    if luck.random() < (0.15 if house.breadth > 24 else 0.45):
        return
    x, y = luck.uniform(-0.45, 0.45), luck.uniform(-0.2, 0.2)
    rim = [heading(36 * n) * luck.uniform(0.55, 1) for n in range(10)]
    hole = [house.point(x + 0.48 * point.real, y + 0.78 * point.imag) for point in rim]
    picture.polygon(hole, picture.ink.line, picture.ink.shadow, 1)
    for rafter in (-0.2, 0, 0.2):
        ends = [house.point(x + rafter, y - 0.5), house.point(x + rafter, y + luck.uniform(0, 0.5))]
        picture.line(ends, picture.ink.earth, 0.5 + house.breadth / 36, cap="butt")


_STYLES = {Theme.TEMPERATE: _hipped, Theme.DESERT: _flat, Theme.WINTER: _snowbound, Theme.ASH: _shelled}
