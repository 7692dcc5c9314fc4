"""The names of places on a printed map, kept on the sheet and clear of one another."""

from collections.abc import Iterable
from itertools import product
from typing import NamedTuple

from pygame import FRect, Vector2

from game.client.export.pdf.lettering import width_of
from game.client.export.pdf.pages import BODY, STRONG, Pages, leading, shortened
from game.engine.wording import capitalised

_WIDEST = 16  # times the size of the type
_NUDGES = sorted(product(range(-2, 3), range(-8, 9)), key=lambda step: 2 * abs(step[0]) + abs(step[1]))


class PlaceLabel(NamedTuple):
    name: str
    note: str
    top: Vector2  # the middle of its upper edge


def print_labels(
    pages: Pages, labels: Iterable[PlaceLabel], within: FRect, size: float, counters: Iterable[FRect] = ()
) -> None:
    """Print each label as near its place as it can go without covering another, or a counter."""
    taken = list(counters)
    for name, note, top in labels:
        title = capitalised(name)
        texts = (title, STRONG._replace(size=size)), (note, BODY._replace(size=size * 0.75))
        lines = [(shortened(text, style, size * _WIDEST), style) for text, style in texts if text]
        width, height = max(width_of(*line) for line in lines) + 6, sum(leading(style) for _, style in lines)
        wanted = FRect(0, 0, width, height).move_to(midtop=top)
        nudged = (wanted.move(x * width / 3, y * (height + 1) / 2) for x, y in _NUDGES)
        places = [place.clamp(within.inflate(-6, -6)) for place in nudged]
        taken.append(rect := next((place for place in places if place.collidelist(taken) < 0), places[0]))
        y = rect.top
        for text, style in lines:
            pages.text(text, rect.centerx, y, style, 0.5, halo=0.85)
            y += leading(style)
