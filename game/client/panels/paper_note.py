"""Narration, tips and hints, on paper beside or over the map."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.widgets import Scroll, button, button_width, draw_floating

_PAD, _FOOT = 12, 36


class PaperNote:
    """A few sentences on a sheet of paper, with buttons under them."""

    def __init__(self, size: float = 15) -> None:
        self._words, self._scroll = style.TextStyle(size, style.INK), Scroll()

    def height(self, canvas: Canvas, text: str, width: float) -> float:
        return canvas.height(text, width - 2 * _PAD, self._words) + _PAD + _FOOT + 6

    def draw(self, canvas: Canvas, sheet: FRect, text: str, choices: Sequence[Choice]) -> None:
        """Draw the note. Its buttons are set from the right."""
        draw_floating(canvas, sheet, style.PAPER)
        left, room = sheet.left + _PAD, sheet.width - 2 * _PAD
        window = FRect(left, sheet.top + _PAD - 2, room + 10, sheet.height - _PAD - _FOOT)
        self._scroll.draw(
            canvas, window, partial(canvas.paragraph, text, left, width=room, style=self._words)
        )
        right = sheet.right - 8
        for choice in choices:
            place = FRect(0, 0, button_width(canvas, choice.label), 26).move_to(
                bottomright=(right, sheet.bottom - 8)
            )
            assert choice.action is not None
            button(canvas, place, choice.label, choice.action, *choice.keys)
            right = place.left - 6
