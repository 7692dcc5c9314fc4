"""The roll of honour."""

from functools import partial
from itertools import groupby

from pygame import FRect

from game.campaign.state import Fallen
from game.campaign.summary import record_text
from game.client.screens.campaign import paper
from game.client.screens.campaign.scene import CampScene
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import Scroll

_WIDEST, _ACROSS = 1000, 3
_NAME, _FATE = style.HEADING.coloured(style.INK), style.TextStyle(14, paper.PALE_INK)


class HonourPage:
    def __init__(self) -> None:
        self._scroll = Scroll()

    def draw(self, canvas: Canvas, rect: FRect, scene: CampScene) -> None:
        sheet = rect.inflate(min(_WIDEST - rect.width, 0), 0)
        paper.draw_sheet(canvas, sheet, self._scroll, partial(_draw_roll, canvas, scene.view.camp.fallen))


def _draw_roll(canvas: Canvas, fallen: tuple[Fallen, ...], column: FRect) -> float:
    left, width = column.left, column.width
    top = canvas.paragraph(
        "Roll of honour", left, column.top + 4, width, style.TITLE.coloured(style.INK), "centre"
    )
    if not fallen:
        return canvas.paragraph("Nobody has fallen.", left, top + 16, width, paper.PROSE, "centre")
    for battle, group in groupby(fallen, lambda one: one.battle):
        top = paper.draw_rule(canvas, column.inflate(-width / 2, 0), top + 4)
        top = canvas.paragraph(
            battle.upper(), left, top - 4, width, style.SECTION.coloured(paper.RED_INK), "centre"
        )
        names = list(group)
        for first in range(0, len(names), _ACROSS):
            row = names[first : first + _ACROSS]
            line = FRect(0, top + 8, width * len(row) / _ACROSS, 0).move_to(centerx=column.centerx)
            places = columns(line, *[0] * len(row), gap=20)
            top = max(_draw_name(canvas, place, one) for place, one in zip(places, row, strict=True))
    return top


def _draw_name(canvas: Canvas, place: FRect, fallen: Fallen) -> float:
    top = canvas.paragraph(fallen.name, place.left, place.top, place.width, _NAME, "centre")
    words = f"{paper.sentence(fallen.fate)} {record_text(fallen.record) if fallen.record else ''}"
    return canvas.paragraph(words, place.left, top, place.width, _FATE, "centre")
