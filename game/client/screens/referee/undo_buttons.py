"""The rows of buttons that are always at the referee's table: its tabs, and Undo and Redo."""

from collections.abc import Callable, Sequence

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row, columns
from game.client.ui.widgets import button
from game.referee.editor import PositionEditor

_TAB_ROW = 28


def draw_tabs(
    rows: Sequence[Sequence[str]], chosen: str, open_tab: Callable[[str], object], canvas: Canvas, rect: FRect
) -> float:
    """Draw rows of tabs at the top of a panel, and return their height."""
    row = FRect(rect.left + 10, rect.top + 7, rect.width - 20, _TAB_ROW - 3)
    for names in rows:
        choice_row(canvas, row, "Tab", {tab: tab for tab in names}, chosen, open_tab)
        row.top += _TAB_ROW
    canvas.box(FRect(rect.left, row.top + 3, rect.width, 1), style.RULE)
    return row.top + 4 - rect.top


def draw_undo(editor: PositionEditor, canvas: Canvas, rect: FRect) -> FRect:
    """Draw Undo and Redo, and return the room that is left."""
    undo, redo, rest = columns(rect, 46, 46, 0, gap=4)
    button(canvas, undo, "Undo", editor.undo, "ctrl+z", disabled_reason=editor.why_no_undo)
    why_not = None if editor.can_redo else "There is nothing to redo."
    button(canvas, redo, "Redo", editor.redo, "ctrl+y", disabled_reason=why_not)
    return rest
