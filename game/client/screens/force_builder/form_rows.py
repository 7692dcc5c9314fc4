"""Laying out the builder's forms, one row under another."""

from collections.abc import Callable
from typing import Any

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.form import Form, NumberRange, captioned, columns
from game.client.ui.widgets import button, button_width

HEIGHT, STEPPER = 30, 112
_ACTION = style.TextStyle(13, style.TEXT, style.BOLD)
Put = Callable[[Any], object]  # takes a field's new value


class FormRows:
    """The rows of a form for one frame, drawn downward from `top`."""

    def __init__(self, canvas: Canvas, form: Form, column: FRect, top: float) -> None:
        self.canvas, self.form, self._column, self.top = canvas, form, column, top

    def row(self, *widths: float, captions: bool = True) -> list[FRect]:
        row = FRect(self._column.left, self.top + (20 if captions else 0), self._column.width, HEIGHT)
        self.top = row.bottom + 5
        return columns(row, *widths)

    def heading(self, text: str, *actions: tuple[str, Action]) -> None:
        canvas, right, y = self.canvas, self._column.right, self.top + 17
        for label, action in reversed(actions):
            place = FRect(0, 0, button_width(canvas, label), 24).move_to(midright=(right, y))
            button(canvas, place, label, action, look="quiet", text_style=_ACTION)
            right = place.left - 6
        left = self._column.left + canvas.text(text, self._column.left, y, style.SECTION) + 10
        canvas.box(FRect(left, y + 1, right - left, 1), style.RULE)
        self.top += 30

    def paragraph(self, text: str, words: style.TextStyle = style.SMALL) -> None:
        self.top = self.canvas.paragraph(text, self._column.left, self.top + 2, self._column.width, words) + 4

    def text(self, place: FRect, caption: str, value: str, put: Put, hint: str = "", of: str = "") -> None:
        place = captioned(self.canvas, place, caption)
        self.form.text(self.canvas, place, f"{of} {caption}".strip(), value, put, hint)

    def number(
        self, place: FRect, caption: str, value: int, span: NumberRange, put: Put, tip: str = "", of: str = ""
    ) -> None:
        place = captioned(self.canvas, place, caption)
        self.form.number(self.canvas, place, f"{of} {caption}".strip(), value, span, put, tip)

    def remove_button(self, place: FRect, name: str, action: Action, why_not: str | None = None) -> None:
        button(self.canvas, place, "×", action, tip=name, disabled_reason=why_not, look="quiet", name=name)
