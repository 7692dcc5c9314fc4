"""What each tab of the referee's panel has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.board.grid import Cell
from game.client.map.side_looks import side_look, side_mark
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import buttons, remark
from game.engine.position import AnyPosition
from game.engine.setup import Setup
from game.engine.state import REFEREE


class Tool(ABC):
    name: str
    shows_cell = False  # whether the terrain under the pointer takes the foot of the panel
    is_secret = False  # whether it is shut while the table shows less than everything

    def __init__(self, table: RefereeTable) -> None:
        self.table, self.editor, self.map = table, table.editor, table.map
        self.app, self.form = table.app, table.form

    @abstractmethod
    def prompt(self) -> str: ...

    @abstractmethod
    def draw(self, canvas: Canvas, column: FRect, top: float) -> float: ...

    def change_story(self, did: str, change: Callable[..., AnyPosition], *details: Any, **keys: Any) -> None:
        """Make one of the changes of sides, places or events, which take the position and then `details`."""
        self.editor.change_story(lambda position: change(position, *details, **keys), did)

    def long_text(
        self, canvas: Canvas, rect: FRect, label: str, text: str, put: Callable[[str], object], hint: str
    ) -> float:
        """Draw a text field, with all of its text under it if that does not fit. Return the bottom."""
        self.form.text(canvas, rect, label, text.replace("\n", " "), put, hint=hint)
        if canvas.width(text) <= rect.width - 16:
            return rect.bottom + 6
        return remark(canvas, rect, rect.bottom + 4, text)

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


class ShutTool(Tool):
    """Stands in for a tool with secrets, while players may be looking at the table."""

    def __init__(self, table: RefereeTable, show_view: Callable[[str], object]) -> None:
        super().__init__(table)
        self._show_view = show_view

    def prompt(self) -> str:
        return "Show everything to use this tab."

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        why = "This tab can give away secrets, so it is shut in a player's view."
        top = remark(canvas, column, top + 12, why)
        return buttons(canvas, column, top, [("Show everything", partial(self._show_view, REFEREE), False)])


def side_label(canvas: Canvas, line: FRect, setup: Setup[Any, Any], side: str) -> None:
    """Draw a side's blank counter and its name."""
    look = side_look(setup, side)
    canvas.picture(side_mark(look, round(16 * canvas.scale)), (line.left + 9, line.centery))
    ink = style.STRONG.coloured(look.colours.text)
    name, room = setup.name_of(side), line.width - 28
    if canvas.width(name, ink) > room:
        ink = ink._replace(size=12)
    canvas.two_lines(name, line.left + 24, line.centery, room, ink)
