"""Boxes that stand in front of a screen until they are answered."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.screen import Screen
from game.client.ui.widgets import Scroll, button, button_width

_PAD, _HEAD_AND_FOOT, _MARGINS = 24, 138, 32
_OPTION_WIDTH, _OPTION_HEIGHT, _GAP = 292, 36, 8


class Choice(NamedTuple):
    label: str
    action: Action | None = None
    keys: tuple[str, ...] = ()


CLOSE = Choice("Close", keys=("escape", "return"))
CANCEL = Choice("Cancel", keys=("escape",))
STAY = Choice("Stay", keys=("escape",))
KEEP_PLAYING = Choice("Keep playing", keys=("escape",))


class Dialog(Screen):
    """A title, a body that scrolls if need be, and a row of choices, the last being the usual one."""

    width: float = 520

    def __init__(self, title: str, choices: Sequence[Choice] = (CLOSE,)) -> None:
        self.title, self.choices = title, choices
        self.closed = False
        self._scroll = Scroll()
        self._body_height = 0.0

    @abstractmethod
    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        """Draw downward from `top`, and return where it ended."""

    def choose(self, action: Action | None = None) -> None:
        self.closed = True
        if action:
            action()

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(canvas.rect, (10, 11, 13, 170))
        most = canvas.rect.inflate(-_MARGINS, -_MARGINS)
        size = min(self.width, most.width), min(self._body_height + _HEAD_AND_FOOT, most.height)
        box = FRect((0, 0), size).move_to(center=canvas.rect.center)
        canvas.panel(box, style.PANEL, 12, style.RULE)
        width = box.width - 2 * _PAD
        canvas.text(self.title, box.left + _PAD, box.top + 34, style.LARGE_HEADING, max_width=width)

        def draw_body(top: float) -> float:
            bottom = self.body(canvas, box.left + _PAD, top, width)
            canvas.stale |= abs(bottom - top - self._body_height) > 1
            self._body_height = round(bottom - top + 0.5)
            return bottom

        room = FRect(box.left + 8, box.top + 62, box.width - 16, box.height - _HEAD_AND_FOOT)
        self._scroll.draw(canvas, room, draw_body)
        right = box.right - _PAD
        for place, choice in enumerate(reversed(self.choices)):
            rect = FRect(0, box.bottom - 58, max(button_width(canvas, choice.label) + 8, 92), 36)
            rect.right, right = right, right - rect.width - 10
            action = partial(self.choose, choice.action)
            button(canvas, rect, choice.label, action, *choice.keys, look="plain" if place else "main")


class Message(Dialog):
    def __init__(self, title: str, text: str, choices: Sequence[Choice] = (CLOSE,)) -> None:
        super().__init__(title, choices)
        self.text = text

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        return canvas.paragraph(self.text, left, top, width, style.BODY._replace(size=16))


class OptionsDialog(Dialog):
    """A column of things to do, or two columns if one would not fit the window."""

    def __init__(self, title: str, options: Sequence[Choice]) -> None:
        super().__init__(title, [CLOSE._replace(label="Back")])
        self.options = options
        self._rows = len(options)

    def draw(self, canvas: Canvas) -> None:
        height = len(self.options) * (_OPTION_HEIGHT + _GAP) - _GAP + _HEAD_AND_FOOT
        columns = 1 if height <= canvas.rect.height - _MARGINS else 2
        self._rows = ceil(len(self.options) / columns)
        self.width = columns * (_OPTION_WIDTH + _GAP) - _GAP + 2 * _PAD
        super().draw(canvas)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        for place, option in enumerate(self.options):
            column, row = divmod(place, self._rows)
            corner = left + column * (_OPTION_WIDTH + _GAP), top + row * (_OPTION_HEIGHT + _GAP)
            rect = FRect(corner, (_OPTION_WIDTH, _OPTION_HEIGHT))
            button(canvas, rect, option.label, partial(self.choose, option.action), *option.keys)
        return top + self._rows * (_OPTION_HEIGHT + _GAP) - _GAP


def replace_question(kind: str, why: str, replace: Action, rename: Action) -> Message:
    """Return the question to ask before a file is written over. `kind` is what the file is called."""
    choices = [CANCEL, Choice("Replace", replace), Choice("Another name", rename, ("return",))]
    return Message(f"Replace that {kind}?", why, choices)
