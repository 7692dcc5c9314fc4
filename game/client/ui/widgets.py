"""Buttons, toggles, scrolling columns and notes."""

import re
from collections.abc import Callable
from typing import Literal

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.shapes import Point
from game.client.ui.style import BODY, BOLD, Colour, TextStyle, blend

Look = Literal["plain", "main", "chosen", "quiet"]
BUTTON = TextStyle(14, style.TEXT, BOLD)
_FILLS: dict[Look, Colour] = {
    "plain": style.RAISED,
    "main": style.GOLD,
    "chosen": style.PAPER,
    "quiet": style.PANEL,
}
_KEY_NAMES = {"return": "Enter", "escape": "Esc", "left": "←", "right": "→", "up": "↑", "down": "↓"}


def key_name(key: str) -> str:
    return "+".join(_KEY_NAMES.get(part, part.capitalize()) for part in key.split("+"))


def chosen_if(is_chosen: bool) -> Look:
    return "chosen" if is_chosen else "plain"


def button_width(canvas: Canvas, label: str) -> float:
    return canvas.width(label, BUTTON) + 22


def button(
    canvas: Canvas,
    rect: FRect,
    label: str,
    action: Action,
    *keys: str,
    tip: str | None = None,
    disabled_reason: str | None = None,
    look: Look = "plain",
    text_style: TextStyle = BUTTON,
    name: str | None = None,
) -> None:
    """Draw a button. `name` identifies one whose label is not unique on the screen."""
    tip = disabled_reason or tip
    if keys:
        tip = f"{tip or label} [{key_name(keys[0])}]"
    hovered = canvas.add(HitArea(rect.copy(), name or label, action, keys, tip or "", disabled_reason))
    fill, ink = _FILLS[look], style.INK if look in ("main", "chosen") else style.TEXT
    if disabled_reason:
        fill, ink = blend(style.PANEL, style.RAISED, 0.3), style.FAINT
    canvas.box(rect, blend(fill, style.WHITE, 0.14) if hovered and not disabled_reason else fill, 6)
    canvas.text(label, rect.centerx, rect.centery, text_style.coloured(ink), "centre", rect.width - 8)


def toggle_width(canvas: Canvas, label: str) -> float:
    return canvas.width(label) + 46


def toggle(canvas: Canvas, rect: FRect, label: str, on: bool, flip: Action, tip: str | None = None) -> None:
    hovered = canvas.add(HitArea(rect.copy(), label, flip, tip=tip or ""))
    track, fill = FRect(rect.left, rect.centery - 10, 36, 20), style.GOLD if on else style.RULE
    canvas.box(track, blend(fill, style.WHITE, 0.14) if hovered else fill, 10)
    knob_x = track.right - 10 if on else track.left + 10
    canvas.disc((knob_x, track.centery), 7, style.INK if on else style.DIM)
    ink = BODY if on else BODY.coloured(style.DIM)
    canvas.text(label, track.right + 8, rect.centery, ink, max_width=rect.width - 44)


def list_row(canvas: Canvas, rect: FRect, label: str, action: Action) -> None:
    """Make a line of a list clickable, and light it under the pointer. The caller draws what is in it."""
    if canvas.add(HitArea(rect.inflate(16, 0), label, action)):
        canvas.box(rect.inflate(16, 0), style.RAISED, 6)


class Scroll:
    """A column that scrolls when what is drawn in it does not fit."""

    def __init__(self) -> None:
        self.offset = 0.0
        self._overflow = self._shift = 0.0

    def draw(self, canvas: Canvas, rect: FRect, contents: Callable[[float], float]) -> None:
        """Draw the column. `contents` draws downward from a given height, and returns its bottom."""
        canvas.add(wheel := HitArea(rect.copy()))
        outer = canvas.scroll_to
        canvas.scroll_to = lambda part: self.reveal(canvas, rect, part.top - 4, part.bottom + 4)
        with canvas.clipped(rect):
            height = contents(rect.top - self.offset) - rect.top + self.offset
        canvas.scroll_to, wheel.on_wheel = outer, self.turn if height > rect.height else None
        self._overflow = max(height - rect.height, 0)
        canvas.stale |= bool(self._shift)
        self.offset, self._shift = max(self.offset + self._shift, 0), 0
        if self.offset > self._overflow:
            self.offset = self._overflow
            canvas.stale = True
        if self._overflow:
            thumb_top, thumb_height = (length * rect.height / height for length in (self.offset, rect.height))
            canvas.box(FRect(rect.right - 6, rect.top + thumb_top, 4, thumb_height), style.FAINT, 2)
            track = FRect(rect.right - 12, rect.top, 12, rect.height)
            canvas.add(HitArea(track, on_drag=lambda to: self._drag((to[1] - rect.top) / rect.height)))

    def reveal(self, canvas: Canvas, rect: FRect, top: float, bottom: float) -> None:
        """Scroll no further than it takes to bring these heights, as they are being drawn, into `rect`."""
        if shift := min(top - rect.top, 0) or max(bottom - rect.bottom, 0):
            self._shift, canvas.stale = shift, True

    @property
    def has_more(self) -> bool:
        """Whether anything is out of sight below."""
        return self.offset < self._overflow - 8

    def turn(self, notches: float) -> None:
        self.move_by(-48 * notches)

    def move_by(self, height: float) -> None:
        self._move_to(self.offset + height)

    def _drag(self, share: float) -> None:
        self._move_to(share * self._overflow)

    def _move_to(self, offset: float) -> None:
        self.offset = min(max(offset, 0), self._overflow)


def draw_floating(canvas: Canvas, rect: FRect, fill: Colour = style.PANEL) -> None:
    """Draw the sheet of a panel that floats over the map."""
    canvas.box(FRect(rect.left + 1, rect.bottom - 17, rect.width, 20), (14, 15, 17), 9)  # its shadow
    canvas.panel(rect, fill, 8, style.RULE)


def prose(canvas: Canvas, text: str, left: float, top: float, width: float, ink: TextStyle) -> float:
    """Draw a story's paragraphs, each with a gap under it. Only a blank line parts them, as in a book."""
    for paragraph in filter(str.strip, re.split(r"\n\s*\n", text)):
        top = canvas.paragraph(" ".join(paragraph.split()), left, top, width, ink) + ink.size // 2
    return top


def note(
    canvas: Canvas, text: str, near: Point, ink: Colour = style.INK, within: FRect | None = None
) -> None:
    """Draw a tooltip beside the pointer."""
    text_style, within = TextStyle(14, ink), within or canvas.rect
    lines = canvas.lines(text, 300, text_style)
    rect = FRect(near[0] + 16, near[1] + 20, 0, len(lines) * text_style.leading + 10)
    rect.width = max((canvas.width(line, text_style) for line in lines), default=0) + 18
    if rect.bottom > within.bottom - 4:
        rect.bottom = near[1] - 12
    rect.clamp_ip(within.inflate(-8, -8))
    canvas.box(rect.move(1, 2), (0, 0, 0, 90), 5)
    canvas.box(rect, style.PAPER, 5)
    canvas.paragraph(text, rect.left + 9, rect.top + 5, 300, text_style)


def banner(
    canvas: Canvas, text: str, centre_x: float, top: float, edge: Colour, max_width: float = 560
) -> FRect:
    """Draw a message that floats over the map, and return its rectangle."""
    lines = canvas.lines(text, max_width, BODY)
    width = max((canvas.width(line) for line in lines), default=0)
    rect = FRect(centre_x - width / 2 - 16, top, width + 32, len(lines) * BODY.leading + 18)
    canvas.box(rect, style.faded(style.WELL, 240), 8, edge)
    canvas.paragraph(text, centre_x - max_width / 2, rect.top + 9, max_width, BODY, "centre")
    return rect
