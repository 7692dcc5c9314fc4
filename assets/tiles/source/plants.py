"""Each theme's trees and bushes, seen from above."""

from collections.abc import Callable
from random import Random

from game.board.theme import Theme

from .frame import heading
from .picture import Picture, moved, oval

Plant = Callable[[Picture, complex, float, Random], None]


def tree(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    _TREES[picture.frame.theme](picture, at, radius, luck)


def bush(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    _BUSHES[picture.frame.theme](picture, at, radius, luck)


def tuft(picture: Picture, at: complex, height: float, opacity: float) -> None:
    for lean in (-1, 0, 1):
        foot = at + 1.8 * lean
        blade = [foot, foot + heading(-90 + 28 * lean) * (height - abs(lean))]
        picture.line(blade, picture.ink.tuft, 1.1, opacity)


def _crown(at: complex, radius: float, luck: Random) -> list[complex]:
    """Return a round outline of small lobes."""
    lobes, turn = luck.randint(6, 8), luck.uniform(0, 360)
    outline = []
    for lobe in range(lobes):
        size = radius * luck.uniform(0.93, 1.05)
        for part, height in enumerate((0.85, 0.97, 1, 0.97)):
            outline.append(at + heading(turn + (lobe + part / 4) * 360 / lobes) * size * height)
    return outline


def _star(at: complex, radius: float, points: int, waist: float, luck: Random) -> list[complex]:
    turn = luck.uniform(0, 360)
    reaches = (waist if n % 2 else luck.uniform(0.88, 1) for n in range(2 * points))
    return [at + heading(turn + n * 180 / points) * radius * reach for n, reach in enumerate(reaches)]


def _oak(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    ink, outline = picture.ink, _crown(at, radius, luck)
    picture.polygon(moved(outline, 1.4 + 1.8j), "#34462f", opacity=0.28)
    picture.polygon(outline, luck.choice(ink.trees), ink.tree_edge, 1)
    picture.polygon(_crown(at - radius * (0.17 + 0.2j), radius * 0.6, luck), ink.tree_light, opacity=0.42)


def _palm(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    ink, turn, colour = picture.ink, luck.uniform(0, 360), luck.choice(picture.ink.trees)
    picture.disc(at + 2 + 2.5j, radius * 0.8, ink.tree_edge, opacity=0.25)
    for number in range(7):
        way = heading(turn + number * 360 / 7) * radius * luck.uniform(1, 1.2)
        frond = [at + way * point for point in (0, 0.45 - 0.2j, 0.8 - 0.1j, 1 + 0.16j, 0.55 + 0.14j)]
        picture.polygon(
            frond, ink.tree_light if (way / heading(225)).real > radius * 0.8 else colour, ink.tree_edge, 0.7
        )
    picture.disc(at, 1.5, ink.line)


def _fir(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    """Draw a fir in elevation, since from above its snow would hide it."""
    ink, colour = picture.ink, luck.choice(picture.ink.trees)
    picture.polygon(oval(at + radius * (0.25 + 0.8j), radius * 1.7, radius * 0.7), ink.shadow, opacity=0.22)
    for top, half, height in ((-0.2, 0.85, 1.1), (-0.7, 0.66, 0.95), (-1.2, 0.45, 0.85)):
        apex, left, right = (
            at + radius * top * 1j,
            radius * complex(-half, height),
            radius * complex(half, height),
        )
        picture.polygon([apex, apex + left, apex + right], colour, ink.tree_edge, 0.8)
        picture.polygon(
            [apex, apex + left * 0.85, apex + radius * height * 0.6j, apex + right * 0.35], ink.tree_light
        )


def _dead_tree(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    ink = picture.ink
    picture.polygon(_crown(at, radius, luck), luck.choice(ink.trees), opacity=0.22)
    _branches(picture, at, radius * 1.2, luck.randint(3, 5), ink.tree_edge, 1.8, luck)
    picture.disc(at, 2.1, ink.tree_light if luck.random() < 0.14 else ink.rock_light, ink.tree_edge, 1.1)


def _branches(
    picture: Picture, at: complex, radius: float, count: int, colour: str, width: float, luck: Random
) -> None:
    turn = luck.uniform(0, 360)
    for number in range(count):
        way = (
            heading(turn + (number + luck.uniform(-0.25, 0.25)) * 360 / count)
            * radius
            * luck.uniform(0.75, 1)
        )
        fork = at + way * 0.5
        picture.line([at, fork], colour, width)
        picture.line([at + way * heading(-20), fork, at + way * 0.9 * heading(24)], colour, width * 0.6)


def _gorse(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    for shift, size in ((3.5 * heading(luck.uniform(180, 360)), radius * 0.7), (0j, radius)):
        outline = _crown(at + shift, size, luck)
        picture.polygon(moved(outline, 1 + 1.2j), picture.ink.shadow, opacity=0.18)
        picture.polygon(outline, luck.choice(picture.ink.bushes), picture.ink.bush_edge, 0.9)


def _agave(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    outline = _star(at, radius * 1.45, 9, 0.4, luck)
    picture.polygon(moved(outline, 1 + 1.2j), picture.ink.shadow, opacity=0.18)
    picture.polygon(outline, luck.choice(picture.ink.bushes), picture.ink.bush_edge, 0.8)


def _thorn(picture: Picture, at: complex, radius: float, luck: Random) -> None:
    picture.disc(at, radius * 1.1, luck.choice(picture.ink.bushes), opacity=0.6)
    _branches(picture, at, radius * 1.35, 6, picture.ink.bush_edge, 1.1, luck)


_TREES: dict[Theme, Plant] = {
    Theme.TEMPERATE: _oak,
    Theme.DESERT: _palm,
    Theme.WINTER: _fir,
    Theme.ASH: _dead_tree,
}
_BUSHES: dict[Theme, Plant] = {
    Theme.TEMPERATE: _gorse,
    Theme.DESERT: _agave,
    Theme.WINTER: _thorn,
    Theme.ASH: _thorn,
}
