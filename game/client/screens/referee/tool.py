"""What each tab of the referee's panel has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable

from pygame import FRect

from game.board.grid import Cell
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.widgets import button, button_width

ROW = 28


class Tool(ABC):
    name: str
    shows_cell = False  # whether the terrain under the pointer takes the foot of the panel

    def __init__(self, table: RefereeTable) -> None:
        self.table, self.editor, self.map = table, table.editor, table.map

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def draw(self, canvas: Canvas, column: FRect, top: float) -> float: ...

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        """Return what to do at each cell of a drag from here and at its release, or None to let it pan."""
        return None

    def click(self, cell: Cell | None) -> None:
        unit = self.map.view.occupants.get(cell) if cell else None
        self.map.selected = unit.id if unit else ""

    def back_out(self) -> bool:
        """Let go of what the tool holds, and return whether there was anything."""
        return False

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:  # noqa: B027 - optional
        """Draw whatever it adds to the map."""


def heading(canvas: Canvas, column: FRect, top: float, text: str) -> float:
    canvas.text(text, column.left, top + 16, style.SMALL.coloured(style.GOLD), max_width=column.width)
    return top + 28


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
