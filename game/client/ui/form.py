"""The controls of a form: text fields, number steppers and rows of choices.

Each is drawn from the value that it shows, and calls `on_change` with a new one, which may raise Refusal.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar

import pygame
from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Align, Canvas, HitArea
from game.client.ui.keys import key_of
from game.client.ui.screen import Screen
from game.client.ui.widgets import button, chosen_if
from game.errors import Refusal

if TYPE_CHECKING:
    from game.client.ui.text_input import TextBox

V = TypeVar("V")
_STEP_WIDTH = 26
_EDITING_KEYS = {f"ctrl+{key}" for key in (*"acvx", "left", "right", "backspace", "delete")}


class NumberRange(NamedTuple):
    """A stepper's range. With `stops`, its buttons go from one to the next; anything can be typed."""

    low: int
    high: int
    stops: Sequence[int] = ()
    shown: Callable[[int], str] = str

    def after(self, value: int, direction: int) -> int:
        beyond = [stop for stop in self.stops if (stop - value) * direction > 0]
        nearest = min if direction > 0 else max
        step = nearest(beyond, default=value) if self.stops else value + direction
        return min(max(step, self.low), self.high)

    def read(self, typed: str, label: str) -> int:
        if typed.casefold() == self.shown(self.low).casefold():
            return self.low
        match = re.fullmatch(r"([+-]?\d{1,9})%?", "".join(typed.split()).replace("−", "-"))
        if not match or not self.low <= int(match[1]) <= self.high:
            raise Refusal(
                f"{label} should be a whole number from {self.shown(self.low)} to {self.shown(self.high)}, "
                f'but is "{typed[:40]}".'
            )
        return int(match[1])


class _Field(NamedTuple):
    rect: FRect
    value: str
    on_change: Callable[[str], object]


class Form:
    """The fields of one screen, which passes on `intercept` and `update`.

    A label names one field of the form. Enter, Tab or a click elsewhere accepts what was typed; Esc does not.
    """

    def __init__(self) -> None:
        self.typing_in: str | None = None
        self._box: TextBox | None = None
        self._fields: dict[str, _Field] = {}
        self._canvas: Canvas | None = None

    def text(
        self,
        canvas: Canvas,
        rect: FRect,
        label: str,
        value: str,
        on_change: Callable[[str], object],
        hint: str = "",
        tip: str = "",
        align: Align = "left",
    ) -> None:
        """Draw a text field. `hint` is shown while it is empty."""
        if canvas is not self._canvas:
            self._canvas, self._fields = canvas, {}
        self._fields[label] = _Field(rect.copy(), value, on_change)
        if self._box and label == self.typing_in:
            canvas.add(HitArea(rect.copy(), label))
            self._box.draw(canvas, rect)
            canvas.box(rect.inflate(2, 2), None, 4, style.GOLD, 2)
            return
        if not tip and canvas.width(value) > rect.width - 16:
            tip = value
        hovered = canvas.add(HitArea(rect.copy(), label, partial(self._begin, label), tip=tip))
        canvas.box(rect, style.WELL, 5, style.DIM if hovered else style.RULE)
        ink = style.BODY if value else style.BODY.coloured(style.FAINT)
        x, most = (rect.left + 9, rect.width - 16) if align == "left" else (rect.centerx, rect.width - 4)
        canvas.text(value or hint, x, rect.centery, ink, align, most)

    def number(
        self,
        canvas: Canvas,
        rect: FRect,
        label: str,
        value: int,
        allowed: NumberRange,
        on_change: Callable[[int], object],
        tip: str = "",
    ) -> None:
        """Draw a number field between buttons named "`label` -" and "`label` +"."""
        for direction, left, end in ((-1, rect.left, "lower"), (1, rect.right - _STEP_WIDTH, "higher")):
            wanted, place = allowed.after(value, direction), FRect(left, rect.top, _STEP_WIDTH, rect.height)
            sign, name = ("+", f"{label} +") if direction > 0 else ("−", f"{label} -")
            at_limit = f"{label} goes no {end}." if wanted == value else None
            button(canvas, place, sign, partial(on_change, wanted), disabled_reason=at_limit, name=name)

        def accept(typed: str) -> None:
            on_change(allowed.read(typed, label))

        middle = rect.inflate(-2 * _STEP_WIDTH - 4, 0)
        self.text(canvas, middle, label, allowed.shown(value), accept, tip=tip, align="centre")

    @property
    def place(self) -> FRect | None:
        """The rectangle of the field being typed in."""
        return self._fields[self.typing_in].rect if self.typing_in in self._fields else None

    def _begin(self, label: str) -> None:
        from game.client.ui.text_input import TextBox  # pygame_gui is slow to import

        self.typing_in, self._box = label, TextBox(self._fields[label].value)

    def _stop(self) -> None:
        if self._box:
            self._box.close()
        self.typing_in, self._box = None, None

    def finish(self, must_fit: bool = False) -> None:
        """Accept what is being typed. If it is refused, `must_fit` leaves it there to be put right."""
        box, field = self._box, self._fields.get(self.typing_in) if self.typing_in else None
        if not must_fit:
            self._stop()
        if box and field and box.text != field.value:
            field.on_change(box.text.strip())
        self._stop()

    def update(self, seconds: float) -> None:
        if self._box:
            self._box.update(seconds)

    def intercept(self, event: pygame.Event) -> bool:
        """Handle an event for the field being typed in, and return whether it was used up."""
        if self.typing_in not in self._fields:
            self._stop()
            return False
        if self._box is None or self._canvas is None:
            return False
        place = self._canvas.pixels(self._fields[self.typing_in].rect)
        key = key_of(event) if event.type == pygame.KEYDOWN else ""
        clicked_away = event.type == pygame.MOUSEBUTTONDOWN and not place.collidepoint(event.pos)
        shortcut = re.fullmatch(r"ctrl\+[a-z]", key) and key not in _EDITING_KEYS
        if clicked_away or shortcut:
            self.finish()
            return False
        if key == "escape":
            self._stop()
        elif key == "return":
            self.finish(must_fit=True)
        elif key in ("tab", "shift+tab"):
            labels = list(self._fields)
            following = labels.index(self.typing_in) + (1 if key == "tab" else -1)
            self.finish(must_fit=True)
            self._begin(labels[following % len(labels)])
        else:
            self._box.handle(event)
        return event.type == pygame.KEYDOWN


class FormScreen(Screen):
    """A screen or dialog whose `form` has the first look at every event."""

    form: Form

    def intercept(self, event: pygame.Event) -> bool:
        return self.form.intercept(event)

    def update(self, seconds: float) -> bool:
        self.form.update(seconds)
        return False


def choice_row(
    canvas: Canvas,
    rect: FRect,
    label: str,
    choices: Mapping[V, str],
    chosen: object,
    on_change: Callable[[V], object],
) -> None:
    """Draw a button for each choice, named "`label`=words", with the chosen one lit."""
    needs = [canvas.width(words) + 12 for words in choices.values()]
    left, stretch = rect.left, (rect.width + 3) / sum(needs)
    for (value, words), need in zip(choices.items(), needs, strict=True):
        place = FRect(left, rect.top, need * stretch - 3, rect.height)
        look = chosen_if(value == chosen)
        button(canvas, place, words, partial(on_change, value), look=look, name=f"{label}={words}")
        left += need * stretch


def columns(row: FRect, *widths: float, gap: float = 8) -> list[FRect]:
    """Return a row cut into columns. Widths of 0 share what the others leave."""
    share = (row.width - sum(widths) - gap * (len(widths) - 1)) / max(widths.count(0), 1)
    places, left = [], row.left
    for width in widths:
        places.append(FRect(left, row.top, width or share, row.height))
        left = places[-1].right + gap
    return places


def captioned(canvas: Canvas, place: FRect, caption: str) -> FRect:
    """Draw a caption above a control's place, and return that place."""
    canvas.text(caption, place.left + 1, place.top - 10, style.LABEL, max_width=place.width)
    return place
