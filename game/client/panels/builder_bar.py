"""What the army builder and the force builder share: the bar along the top, and asking before a discard."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, Message
from game.client.ui.widgets import Look, button, button_width


class BarButton(NamedTuple):
    label: str
    action: Action
    key: str
    gap: int = 6  # to its left
    why_not: str | None = None


class Undoable(Protocol):
    @property
    def past(self) -> Sequence[object]: ...

    @property
    def future(self) -> Sequence[object]: ...

    def undo(self) -> None: ...

    def redo(self) -> None: ...


def draw_builder_bar(canvas: Canvas, bar: FRect, buttons: Sequence[BarButton], work: Undoable) -> float:
    """Draw the buttons from the right, the first as the main one, then Redo and Undo. Return their left."""
    canvas.box(bar, style.PANEL)
    canvas.box(FRect(0, bar.bottom - 1, bar.width, 1), style.RULE)
    redo = BarButton("Redo", work.redo, "ctrl+y", 6, None if work.future else "There is nothing to redo.")
    undo = BarButton("Undo", work.undo, "ctrl+z", 18, None if work.past else "There is nothing to undo.")
    right = bar.right - 16
    for number, one in enumerate((*buttons, redo, undo)):
        place = FRect(0, 0, button_width(canvas, one.label) + 8, 34).move_to(midright=(right, bar.centery))
        look: Look = "plain" if number else "main"
        button(canvas, place, one.label, one.action, one.key, disabled_reason=one.why_not, look=look)
        right = place.left - one.gap
    return right


def discard_question(discard: Action) -> Message:
    choices = [Choice("Discard changes", discard), Choice("Go on building", keys=("escape", "return"))]
    return Message("Discard the changes?", "Nothing is bought until you press Done.", choices)
