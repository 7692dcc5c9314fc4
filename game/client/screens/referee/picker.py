"""A control that shows what is chosen, and drops down a list to choose from."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from typing import Generic, TypeVar

from pygame import FRect

from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import Dialog
from game.client.ui.form import choice_row
from game.client.ui.widgets import BUTTON

V = TypeVar("V")
Pick = Callable[[V], object]
_LINE, _MOST_LINES, _WORDS = 28, 12, style.TextStyle(14)


class _DropDown(Dialog, Generic[V]):
    def __init__(
        self, anchor: FRect, label: str, options: Mapping[V, str], chosen: Collection[V], then: Pick[V]
    ) -> None:
        super().__init__(label)
        self._anchor, self._options, self._chosen, self._then = anchor, options, chosen, then

    def on_key(self, key: str) -> None:
        if key == "escape":
            self.choose()

    def draw(self, canvas: Canvas) -> None:
        canvas.add(HitArea(canvas.rect, action=self.choose))
        widest = max((canvas.width(words, _WORDS) for words in self._options.values()), default=140)
        box = FRect(self._anchor.left, self._anchor.bottom + 3, 0, 0)
        box.width = max(min(widest + 40, 420), self._anchor.width)
        box.height = min(max(len(self._options), 1), _MOST_LINES + 0.5) * _LINE + 10
        if box.bottom > canvas.rect.bottom - 8:
            box.bottom = self._anchor.top - 3
        box.clamp_ip(canvas.rect.inflate(-16, -16))
        canvas.box(box.move(2, 4), (0, 0, 0, 110), 7)
        canvas.panel(box, style.WELL, 7, style.DIM)
        contents = partial(self.body, canvas, box.left + 5, width=box.width - 14)
        self._scroll.draw(canvas, box.inflate(0, -10), contents)

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        if not self._options:
            canvas.text("There is none yet.", left + 8, top + _LINE / 2, _WORDS.coloured(style.DIM))
        for value, words in self._options.items():
            line, top = FRect(left, top, width, _LINE), top + _LINE
            if canvas.add(HitArea(line.copy(), words, partial(self.choose, partial(self._then, value)))):
                canvas.box(line, style.RAISED, 5)
            if canvas.shows(line):
                ink = style.TextStyle(14, style.GOLD, style.BOLD) if value in self._chosen else _WORDS
                canvas.text(words, left + 8, line.centery, ink, max_width=width - 12)
        return top


def picker(
    canvas: Canvas,
    app: App,
    rect: FRect,
    label: str,
    options: Mapping[V, str],
    chosen: Collection[V],
    on_pick: Pick[V],
    hint: str = "Choose…",
) -> None:
    """Draw a drop-down list. `chosen` holds the values that it shows, and with none it shows the hint."""
    words = ", ".join(options.get(value, str(value)) for value in chosen)
    tip = words if canvas.width(words, _WORDS) > rect.width - 32 else ""
    drop = partial(app.open_dialog, _DropDown(rect.copy(), label, options, chosen, on_pick))
    hovered = canvas.add(HitArea(rect.copy(), label, drop, tip=tip))
    canvas.box(rect, style.blend(style.RAISED, style.WHITE, 0.14) if hovered else style.RAISED, 6)
    ink = _WORDS if words else BUTTON
    canvas.text(words or hint, rect.left + 9, rect.centery, ink, max_width=rect.width - 32)
    arrow = [(rect.right - 14 + x, rect.centery + y) for x, y in ((-4, -2), (4, -2), (0, 3))]
    canvas.polygon(arrow, style.DIM)


def side_choice(
    canvas: Canvas, app: App, rect: FRect, label: str, names: Mapping[V, str], chosen: V, on_pick: Pick[V]
) -> None:
    """Draw a choice among sides: a row of buttons if they fit, and otherwise a drop-down list."""
    if sum(canvas.width(name) + 12 for name in names.values()) <= rect.width:
        choice_row(canvas, rect, label, names, chosen, on_pick)
    else:
        picker(canvas, app, rect, label, names, [chosen], on_pick)


def toggled(chosen: tuple[V, ...], value: V) -> tuple[V, ...]:
    return tuple(one for one in chosen if one != value) if value in chosen else (*chosen, value)
