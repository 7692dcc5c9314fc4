"""A form for any typed data: a unit's entry, or a rule set's tables."""

from collections.abc import Callable, Container, Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import Form, NumberRange, choice_row
from game.client.ui.style import TextStyle
from game.client.ui.widgets import button, toggle
from game.errors import KeyPath
from game.referee.form_schema import FormField, fields_of

Change = Callable[[Any, str], object]  # given the whole new data, and the change in words
OPEN_IN_A_UNIT = ("character",), ("systems",), ("champions",)  # the groups that start unfolded
_LINE, _INDENT, _CONTROL = 31, 12, 124
_LONG = 14  # characters, past which a text has a line to itself


class DataForm:
    def __init__(self, app: App, form: Form, opened: Iterable[KeyPath] = ()) -> None:
        self.app, self.form, self.opened = app, form, set(opened)
        self._lines: tuple[object, list[FormField]] = (None, [])

    def lines(self, kind: type, data: dict[str, Any], hidden: Container[str] = ()) -> list[FormField]:
        key = kind, data, frozenset(self.opened)
        if key != self._lines[0]:
            self._lines = key, fields_of(kind, data, self.opened)
        return [field for field in self._lines[1] if str(field.place[0]) not in hidden]

    def draw(
        self,
        canvas: Canvas,
        column: FRect,
        top: float,
        lines: list[FormField],
        change: Change,
        marked: Callable[[FormField], bool] = lambda field: False,
    ) -> float:
        for field in lines:
            left = column.left + _INDENT * (len(field.place) - 1)
            row = FRect(left, top, column.right - left, _LINE - 4)
            if field.remove:
                row.width -= 30
                remove = partial(_change_to, change, field.remove, f"{field.full_label} is removed")
                button(canvas, FRect(row.right + 4, top, 26, row.height), "×", remove, tip="Remove it")
            ink = TextStyle(14, style.GOLD if marked(field) else style.TEXT)
            top = (self._group if field.kind == "group" else self._value)(canvas, row, field, change, ink) + 4
        return top

    def _group(self, canvas: Canvas, row: FRect, field: FormField, change: Change, ink: TextStyle) -> float:
        is_open = field.place in self.opened
        flip = partial(self.opened.symmetric_difference_update, {field.place})
        hovered = canvas.add(HitArea(row.copy(), field.full_label, flip))
        canvas.box(row, style.RAISED if hovered else style.WELL, 5)
        arrow = [(-5, -3), (5, -3), (0, 4)] if is_open else [(-3, -5), (4, 0), (-3, 5)]
        canvas.polygon([(row.left + 12 + x, row.centery + y) for x, y in arrow], style.DIM)
        name = field.value.get("name") if isinstance(field.value, dict) else None
        title = name if isinstance(name, str) else field.label
        bold = ink._replace(face=style.BOLD)
        canvas.text(title, row.left + 24, row.centery, bold, max_width=row.width - 80)
        if is_open and field.add:
            place = FRect(row.right - 50, row.top, 50, row.height)
            button(canvas, place, "Add", partial(self._add, field, change), name=f"Add to {field.full_label}")
        return row.bottom

    def _add(self, field: FormField, change: Change) -> None:
        from game.client.ui.text_input import AskName  # slow to import

        def add(name: str) -> None:
            assert field.add is not None
            name = " ".join(name.split()).lower() if field.place == ("terrain",) else name.strip()
            if name or not field.needs_name:
                change(field.add(name), f"{field.full_label} gains {name or 'an item'}")
                self.opened.add((*field.place, name or len(field.value)))

        if field.needs_name:
            self.app.open_dialog(AskName(f"Add to {field.label}", "Its name.", "", "Add", add))
        else:
            add("")

    def _value(self, canvas: Canvas, row: FRect, field: FormField, change: Change, ink: TextStyle) -> float:
        def then(value: Any) -> None:
            shown = "nothing" if value in (None, "", [], ()) else value
            if isinstance(value, bool):
                shown = "on" if value else "off"
            change(field.put(value), f"{field.full_label} is now {shown}")

        label = field.full_label
        wide = field.kind == "choice" or (field.kind == "text" and len(field.value) <= _LONG)
        width = row.width * 0.66 if wide else _CONTROL
        control, room = FRect(row.right - width, row.top, width, row.height), row.width - width
        if field.kind == "text" and not wide:
            control, room = row.move(0, 22), row.width
            row.height = 22
        canvas.text(field.label, row.left + 2, row.centery, ink, max_width=room - (32 if field.unset else 6))
        if field.kind == "switch":
            place = FRect(row.right - 44, row.top, 44, row.height)
            toggle(canvas, place, "", field.value, partial(then, not field.value))
            canvas.hit_areas[-1].label = label
        elif field.kind == "choice":
            choice_row(canvas, control, label, {one: str(one) for one in field.choices}, field.value, then)
        elif field.kind == "text":
            self.form.text(canvas, control, label, field.value, then)
        elif field.value is None:
            start = partial(then, max(field.span[0], 0))
            button(canvas, control, "not set", start, tip="Click to give it a figure", name=label)
        else:
            self.form.number(canvas, control, label, field.value, NumberRange(*field.span), then)
            if field.unset:
                place = FRect(control.left - 28, control.top, 26, control.height)
                button(canvas, place, "×", partial(then, None), tip="Leave it with no figure", look="quiet")
        return control.bottom


def _change_to(change: Change, make: Callable[[], Any], what: str) -> None:
    change(make(), what)
