"""Rows of buttons that stay put: each keeps its place, and turns grey when it is no longer offered."""

from collections.abc import Callable, Hashable, Sequence
from math import ceil
from typing import NamedTuple

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import button

HEIGHT, GAP = 28, 5
_COLUMNS = 6


class Control(NamedTuple):
    key: Hashable  # the same for as long as it is the same button, whatever its label
    label: str
    width: float  # the least that it needs
    draw: Callable[[Canvas, FRect], object]
    heading: str = ""
    is_common: bool = True  # it keeps its place from one unit to the next


class ButtonGrid:
    """The controls of one kind of decision, in the order in which they were first offered."""

    def __init__(self) -> None:
        self._seen: dict[Hashable, Control] = {}
        self._owner: Hashable = None

    def draw(
        self,
        canvas: Canvas,
        column: FRect,
        top: float,
        offered: Sequence[Control],
        owner: Hashable,
        why_not: str,
    ) -> float:
        """Draw the controls, and return their bottom. Nothing moves for as long as `owner` is the same."""
        self._take(offered, owner)
        keys, step = {control.key for control in offered}, (column.width + GAP) / _COLUMNS
        heading, used, bottom = "", 0, top
        for control in self._seen.values():
            span = min(max(ceil((control.width + GAP) / step), 2), _COLUMNS)
            if control.heading != heading or used + span > _COLUMNS:
                top, used = bottom, 0
            if control.heading not in (heading, ""):
                ink = style.SMALL.coloured(style.GOLD)
                canvas.text(control.heading, column.left, top + 9, ink, max_width=column.width)
                top += 20
            rect = FRect(column.left + used * step, top, span * step - GAP, HEIGHT)
            if control.key in keys:
                control.draw(canvas, rect)
            else:
                button(canvas, rect, control.label, lambda: None, disabled_reason=why_not)
            heading, used, bottom = control.heading, used + span, top + HEIGHT + GAP
        return bottom

    def _take(self, offered: Sequence[Control], owner: Hashable) -> None:
        is_new, self._owner = owner != self._owner, owner
        if is_new:
            self._seen = {key: control for key, control in self._seen.items() if control.is_common}
        headings = ["", *dict.fromkeys(control.heading for control in offered)]
        for control in sorted(offered, key=lambda one: (not one.is_common, headings.index(one.heading))):
            width = self._seen.get(control.key, control).width
            self._seen[control.key] = control._replace(width=max(width, control.width) if is_new else width)
