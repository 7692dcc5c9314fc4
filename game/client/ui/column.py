"""Headings, rows and small print, drawn one under another in a panel's column."""

from collections.abc import Iterable

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.widgets import button, button_width

ROW, _LABEL = 28, 68


def heading(canvas: Canvas, column: FRect, top: float, text: str) -> float:
    canvas.text(text, column.left, top + 16, style.SMALL.coloured(style.GOLD), max_width=column.width)
    return top + 28


def row_at(column: FRect, top: float) -> FRect:
    return FRect(column.left, top, column.width, ROW)


def headed_row(canvas: Canvas, column: FRect, top: float, text: str) -> FRect:
    return row_at(column, heading(canvas, column, top, text))


def buttons(canvas: Canvas, column: FRect, top: float, items: Iterable[tuple[str, Action, bool]]) -> float:
    """Draw buttons in lines, like words. Each has a label, an action and whether it is chosen."""
    left = column.left
    for label, action, chosen in items:
        width = min(button_width(canvas, label), column.width)
        if left + width > column.right + 1:
            left, top = column.left, top + ROW + 5
        button(canvas, FRect(left, top, width, ROW), label, action, look="chosen" if chosen else "plain")
        left += width + 5
    return top + ROW + 6


def remark(canvas: Canvas, column: FRect, top: float, text: str) -> float:
    """Draw a paragraph of small print."""
    return canvas.paragraph(text, column.left + 1, top, column.width, style.SMALL) + 8


def labelled(canvas: Canvas, column: FRect, top: float, label: str) -> FRect:
    """Draw a label at the start of a line, and return the place for its control."""
    canvas.text(label, column.left + 1, top + ROW / 2, style.TextStyle(14), max_width=_LABEL - 4)
    return FRect(column.left + _LABEL, top, column.width - _LABEL, ROW)


def chooser(canvas: Canvas, line: FRect, name: str, choose: Action, is_chosen: bool) -> None:
    """Draw the ground of a line in a list of which one is chosen. The caller draws what is in it."""
    hovered = canvas.add(HitArea(line.copy(), name, choose))
    fill = style.RAISED if hovered or is_chosen else style.WELL
    canvas.box(line, fill, 5, style.GOLD if is_chosen else None)
