"""Colours and text styles."""

from functools import lru_cache
from typing import NamedTuple

import pygame

from game.bundle import ASSETS

Colour = tuple[int, int, int] | tuple[int, int, int, int]

TABLE = (24, 26, 29)
PANEL = (36, 39, 44)
WELL = (29, 31, 35)
RAISED = (56, 61, 68)
RULE = (66, 71, 79)
TEXT = (236, 232, 222)
DIM = (166, 169, 172)
FAINT = (118, 122, 128)
GOLD = (233, 196, 106)
GOOD = (140, 205, 165)
BAD = (240, 138, 128)
INK = (34, 32, 30)
PAPER = (247, 241, 224)
WHITE = (255, 255, 255)
DANGER = (186, 42, 48)


class SideColours(NamedTuple):
    fill: Colour
    dark: Colour
    text: Colour  # on a dark panel

    @property
    def ink(self) -> Colour:
        """The colour of words on the fill."""
        return WHITE if contrast(self.fill, WHITE) >= 3 else INK

    @property
    def bar(self) -> Colour:
        """The fill, or the lighter colour if the fill would be lost on a panel."""
        return self.fill if contrast(self.fill, PANEL) >= 2 else self.text


SIDES = (
    SideColours((52, 108, 176), (24, 56, 100), (132, 184, 244)),
    SideColours((204, 104, 24), (112, 52, 8), (250, 172, 96)),
    SideColours((18, 157, 84), (8, 72, 40), (111, 242, 160)),
    SideColours((99, 43, 116), (50, 20, 62), (182, 125, 255)),
    SideColours((240, 208, 70), (104, 84, 12), (255, 216, 76)),
    SideColours((130, 24, 40), (66, 10, 20), (238, 107, 131)),
)
NEUTRAL = SideColours((150, 148, 140), (70, 68, 64), TEXT)

REGULAR, BOLD, NARROW = "SourceSans3-Regular.ttf", "SourceSans3-Semibold.ttf", "RobotoCondensed-Bold.ttf"


class TextStyle(NamedTuple):
    size: float = 15
    colour: Colour = TEXT
    face: str = REGULAR

    def coloured(self, colour: Colour) -> "TextStyle":
        return self._replace(colour=colour)

    @property
    def leading(self) -> int:
        return round(self.size * 1.3)


BODY = TextStyle()
STRONG = TextStyle(15, TEXT, BOLD)
SMALL = TextStyle(13, DIM)
LABEL = TextStyle(12, DIM, BOLD)
HEADING = TextStyle(19, TEXT, BOLD)
LARGE_HEADING = TextStyle(22, TEXT, BOLD)
SECTION = TextStyle(15, GOLD, BOLD)
TITLE = TextStyle(30, TEXT, BOLD)


@lru_cache(maxsize=128)
def font(face: str, pixels: int, script: str = "", right_to_left: bool = False) -> pygame.Font:
    """Return a font. `face` is the name of a bundled one, or the whole path of another."""
    pygame.font.init()
    opened = pygame.Font(ASSETS / "fonts" / face, max(pixels, 4))
    if script:
        opened.set_script(script)
        opened.set_direction(pygame.DIRECTION_RTL if right_to_left else pygame.DIRECTION_LTR)
    return opened


def blend(one: Colour, other: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(one[:3], other[:3], strict=True))
    return red, green, blue


def faded(colour: Colour, alpha: int) -> Colour:
    return colour[0], colour[1], colour[2], alpha


@lru_cache(maxsize=256)
def contrast(one: Colour, other: Colour) -> float:
    """Return the ratio of the lighter colour's luminance to the darker's, from 1 to 21."""

    def luminance(colour: Colour) -> float:
        red, green, blue = ((part / 255) ** 2.2 for part in colour[:3])
        return float(0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)

    darker, lighter = sorted(map(luminance, (one, other)))
    return lighter / darker


@lru_cache(maxsize=64)
def colours_from(written: str) -> SideColours:
    """Return a side's colours from its own, as "#3f8f4f", with shades that keep words readable."""
    red, green, blue, _ = pygame.Color(written)
    fill = red, green, blue
    darker = (blend(fill, (0, 0, 0), tenths / 10) for tenths in range(5, 11))
    lighter = (blend(fill, WHITE, tenths / 10) for tenths in range(11))
    dark = next(shade for shade in darker if contrast(shade, TEXT) >= 6)
    return SideColours(fill, dark, next(tint for tint in lighter if contrast(tint, PANEL) >= 6))
