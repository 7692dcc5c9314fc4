"""How each side is told from the others: by its colours, and by the outlines of its counters and flags."""

from functools import lru_cache
from math import cos, dist, pi, sin
from typing import Any, NamedTuple

import pygame

from game.client.map.symbols import smoothed
from game.client.ui import style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour, SideColours
from game.engine.setup import Setup, Side


def _rounded_square(radius: float) -> list[Point]:
    near, far = radius, 1 - radius
    return [
        (x + radius * cos(pi / 2 * (quarter + step / 6)), y + radius * sin(pi / 2 * (quarter + step / 6)))
        for quarter, (x, y) in enumerate(((far, far), (near, far), (near, near), (far, near)))
        for step in range(7)
    ]


# Round a box from 0,0 to 1,1: rounded, cut corners, a shield, a gable, waisted, and slanted.
_COUNTER_OUTLINES: tuple[list[Point], ...] = (
    _rounded_square(0.13),
    [(0, 0.17), (0.17, 0), (0.83, 0), (1, 0.17), (1, 0.83), (0.83, 1), (0.17, 1), (0, 0.83)],
    [(0, 0), (1, 0), (1, 0.76), (0.86, 0.96), (0.5, 1.14), (0.14, 0.96), (0, 0.76)],
    [(0, 0.1), (0.5, -0.15), (1, 0.1), (1, 1), (0, 1)],
    [(-0.07, 0), (1.07, 0), (0.95, 0.5), (1.07, 1), (-0.07, 1), (0.05, 0.5)],
    [(0.09, 0), (1.1, 0), (0.91, 1), (-0.1, 1)],
)
# The free edge of a flag, from top to bottom.
_FLAG_EDGES: tuple[list[Point], ...] = (
    [(0.96, 0.04), (0.96, 0.62)],
    [(0.96, 0.04), (0.76, 0.33), (0.96, 0.62)],
    [(0.99, 0.04), (0.7, 0.62)],
    [(0.7, 0.04), (0.99, 0.62)],
    [(0.98, 0.04), (0.78, 0.19), (0.98, 0.33), (0.78, 0.47), (0.98, 0.62)],
    [(0.76, 0.04), (0.76, 0.22), (0.98, 0.22), (0.98, 0.44), (0.76, 0.44), (0.76, 0.62)],
)
_NEUTRAL_FLAG_EDGE: list[Point] = [(0.8, 0.04), (0.99, 0.33), (0.8, 0.62)]
_ALIKE = 70  # the distance, in red, green and blue, within which two colours can be mistaken


class SideLook(NamedTuple):
    number: int | None  # its place in the list of sides, which gives its shapes
    colours: SideColours

    @property
    def flag_edge(self) -> list[Point]:
        return _NEUTRAL_FLAG_EDGE if self.number is None else _FLAG_EDGES[self.number]

    def outline(self, rect: pygame.Rect | pygame.FRect) -> list[Point]:
        """Return the corners of a counter in `rect`. Some shapes reach up to 15% beyond it."""
        corners = _COUNTER_OUTLINES[self.number or 0]
        return [(rect.left + x * rect.width, rect.top + y * rect.height) for x, y in corners]

    def draw(self, surface: pygame.Surface, colour: Colour, rect: pygame.Rect) -> None:
        """Fill the counter's shape."""
        pygame.draw.polygon(surface, colour, self.outline(rect.inflate(-1, -1)))


DEFAULT_LOOKS = tuple(SideLook(number, colours) for number, colours in enumerate(style.SIDES))
NEUTRAL_LOOK = SideLook(None, style.NEUTRAL)


def side_look(setup: Setup[Any, Any], side: str | None) -> SideLook:
    """Return a side's look, or the neutral one for anything that is not a side."""
    return _looks(setup.sides)[setup.side_ids.index(side)] if side in setup.side_ids else NEUTRAL_LOOK


@lru_cache(maxsize=32)
def _looks(sides: tuple[Side, ...]) -> list[SideLook]:
    """Return each side's look. One whose usual colour is like another's chosen one takes a spare colour."""
    chosen = {number: style.colours_from(side.colour) for number, side in enumerate(sides) if side.colour}
    clear = [
        one for one in style.SIDES if all(dist(one.fill, other.fill) > _ALIKE for other in chosen.values())
    ]
    usual = {number: style.SIDES[number] for number in range(len(sides)) if number not in chosen}
    spare = (colours for colours in clear if colours not in usual.values())
    given = {
        number: colours if colours in clear else next(spare, colours) for number, colours in usual.items()
    }
    return [SideLook(number, (chosen | given)[number]) for number in range(len(sides))]


@lru_cache(maxsize=96)
def side_mark(look: SideLook, size: int) -> pygame.Surface:
    """Return a blank counter, to stand beside a side's name."""
    fill = look.colours.fill

    def draw(surface: pygame.Surface, fine: int) -> None:
        whole = surface.get_rect()
        rect = whole if look.number in (None, 0, 1) else whole.scale_by(0.82)
        if look.colours.bar != fill:  # it would be lost on a panel without a rim
            look.draw(surface, look.colours.text, rect)
            rect = rect.inflate(-2 * fine, -2 * fine)
        look.draw(surface, fill, rect)

    return smoothed((size, size), draw, fill)
