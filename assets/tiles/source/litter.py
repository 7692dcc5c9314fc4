"""What lies about on the ground: scrub, rough going and rubble."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from game.board.theme import Theme

from .fields import blot, noise, ramp
from .frame import Frame, heading
from .palette import Palette
from .picture import Picture, box, moved
from .plants import bush, tuft


class Litter(NamedTuple):
    """A stain on the ground, and the things that are strewn over it `gap` apart."""

    stain: Callable[[Palette], str]
    strength: float
    thing: Callable[[Picture, complex, Random], None]
    gap: float

    def patch(self, frame: Frame, joins: int, luck: Random) -> Picture:
        picture, depth = Picture(frame), blot(frame, luck)
        picture.wash(self.stain(frame.ink), self.strength * ramp(depth, 0, 12))
        for at in frame.scatter(luck, 9, self.gap):
            if frame.read(depth, at) > luck.uniform(-4, 8):
                self.thing(picture, at, luck)
        return picture

    def link(self, frame: Frame, joins: int, luck: Random) -> Picture:
        """Draw a neck across each of these sides of a square. Both squares draw it, each its own half."""
        picture = Picture(frame)
        for side in frame.links(joins):
            middle, same = frame.steps[side] / 2, Random(side % 4)
            across = frame.normal(side % 4)
            offset = (frame.pixels - middle) / across
            waist = 40 + offset.real**2 / 70 - abs(offset.imag)
            picture.wash(
                self.stain(frame.ink), self.strength * ramp(waist, 0, 12) * ramp(abs(offset.real), 24, 4)
            )
            for step in range(-int(38 / self.gap), int(38 / self.gap) + 1):
                place = complex(same.uniform(-6, 6), step * self.gap + same.uniform(-3, 3))
                self.thing(picture, middle + across * place, same)
        return picture


def _shrub(picture: Picture, at: complex, luck: Random) -> None:
    if luck.random() < 0.25:
        tuft(picture, at + 3j, 7, 1)
    else:
        bush(picture, at, luck.uniform(4, 5.8), luck)


def _boulder(picture: Picture, at: complex, luck: Random) -> None:
    ink, radius = picture.ink, luck.uniform(4, 8)
    if luck.random() < 0.25:
        picture.line(moved([-7, -3 - 3j, 0, 3 - 3j, 7], at), ink.slope, 1.2, 0.65)
        return
    outline = [
        at + heading(60 * n + luck.uniform(-18, 18)) * radius * luck.uniform(0.8, 1.1) for n in range(6)
    ]
    picture.polygon(moved(outline, 1.2 + 1.5j), ink.shadow, opacity=0.22)
    picture.polygon(outline, ink.rock)
    picture.polygon(
        [*outline[2:], at + radius * 0.15],
        ink.snow if picture.frame.theme is Theme.WINTER else ink.rock_light,
    )
    picture.polygon(outline, "none", ink.line, 1, 0.8)


def debris(picture: Picture, at: complex, luck: Random) -> None:
    """Draw a fallen block or beam."""
    ink, along = picture.ink, heading(luck.uniform(0, 180))
    if luck.random() < 0.12:
        picture.line([at - 7 * along, at + 7 * along], ink.line, 2, 0.85, "butt")
        return
    block = box(at, luck.uniform(4, 10), luck.uniform(3, 5.5), along)
    picture.polygon(block, luck.choice((ink.stone, ink.rock, ink.rock_light, ink.brick)), ink.line, 0.7)


SCRUB = Litter(lambda ink: ink.bushes[0], 0.3, _shrub, 17)
ROUGH = Litter(lambda ink: ink.earth, 0.5, _boulder, 18)
RUBBLE = Litter(lambda ink: ink.cinders, 0.55, debris, 12)


def ruin(frame: Frame, joins: int, luck: Random) -> Picture:
    """Draw rubble round the stumps of a house's walls."""
    picture, ink = RUBBLE.patch(frame, joins, luck), frame.ink
    turn = heading(90 * luck.randrange(4) + luck.uniform(-8, 8)) * (0.85 if frame.grid.is_hex else 1)
    picture.wash(ink.shadow, 0.16 * ramp(abs(frame.pixels) + 8 * noise(frame, luck, 40), 30, 24))
    stumps = (
        [-34 + 1j * luck.uniform(-4, 14), -34 - 27j, luck.uniform(-8, 18) - 27j],
        [33 + 1j * luck.uniform(-16, 6), 33 + 27j, luck.uniform(4, 18) + 27j],
        [-26 + 27j, luck.uniform(-16, -8) + 27j],
    )
    for stump in stumps:
        line = [point * turn for point in stump]
        picture.line(moved(line, 2.5 + 3j), ink.shadow, 8, 0.3, "butt")
        picture.line(line, ink.line, 7.5, cap="square")
        picture.line(line, ink.snow if frame.theme is Theme.WINTER else ink.stone, 4.8, cap="square")
    return picture
