"""What each tab of the referee's panel has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import TYPE_CHECKING

from pygame import FRect

from game.board.grid import Cell
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button, button_width

if TYPE_CHECKING:
    from game.client.screens.referee.screen import RefereeScreen

ROW = 28


class Tool(ABC):
    name: str
    shows_cell = False  # whether the terrain under the pointer takes the foot of the panel

    def __init__(self, screen: "RefereeScreen") -> None:
        self.screen, self.desk = screen, screen.desk

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def draw(self, canvas: Canvas, column: FRect, top: float) -> float: ...

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        """A press on the map. To take the drag, return what to do at each cell and at the release."""
        return None

    def click(self, cell: Cell | None) -> None:
        unit = self.screen.shown.occupants.get(cell) if cell else None
        self.screen.selected = unit.id if unit else ""

    def back_out(self) -> bool:
        """Says whether there was anything to back out of."""
        return False

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:  # noqa: B027 - optional
        """Whatever it adds to the map."""


def heading(canvas: Canvas, column: FRect, top: float, text: str) -> float:
    canvas.text(text, column.left, top + 16, style.SMALL.coloured(style.GOLD), max_width=column.width)
    return top + 28


def buttons(canvas: Canvas, column: FRect, top: float, items: Iterable[tuple[str, Action, bool]]) -> float:
    """In lines, like words. Each has a label, an action and whether it is chosen."""
    left = column.left
    for label, action, chosen in items:
        width = min(button_width(canvas, label), column.width)
        if left + width > column.right + 1:
            left, top = column.left, top + ROW + 5
        button(canvas, FRect(left, top, width, ROW), label, action, look="chosen" if chosen else "plain")
        left += width + 5
    return top + ROW + 6
