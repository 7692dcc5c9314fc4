"""What each tab of the referee's panel has in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from pygame import FRect

from game.board.grid import Cell
from game.client.map.side_looks import side_look, side_mark
from game.client.screens.referee.table import RefereeTable
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.widgets import button, button_width
from game.engine.position import AnyPosition
from game.engine.setup import Setup
from game.engine.state import REFEREE

ROW, _LABEL = 28, 68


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


def side_label(canvas: Canvas, line: FRect, setup: Setup[Any, Any], side: str) -> None:
    """Draw a side's blank counter and its name."""
    look = side_look(setup, side)
    canvas.picture(side_mark(look, round(16 * canvas.scale)), (line.left + 9, line.centery))
    ink = style.STRONG.coloured(look.colours.text)
    name, room = setup.name_of(side), line.width - 28
    if canvas.width(name, ink) > room:
        ink = ink._replace(size=12)
    canvas.two_lines(name, line.left + 24, line.centery, room, ink)
