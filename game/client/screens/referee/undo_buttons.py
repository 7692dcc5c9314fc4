"""The Undo and Redo buttons at the referee's table."""

from pygame import FRect

from game.client.ui.canvas import Canvas
from game.client.ui.form import columns
from game.client.ui.widgets import button
from game.referee.editor import PositionEditor


def draw_undo(editor: PositionEditor, canvas: Canvas, rect: FRect) -> FRect:
    """Draw Undo and Redo, and return the room that is left."""
    undo, redo, rest = columns(rect, 46, 46, 0, gap=4)
    button(canvas, undo, "Undo", editor.undo, "ctrl+z", disabled_reason=editor.why_no_undo)
    why_not = None if editor.can_redo else "There is nothing to redo."
    button(canvas, redo, "Redo", editor.redo, "ctrl+y", disabled_reason=why_not)
    return rest
