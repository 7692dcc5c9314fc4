"""The tabs at the referee's table: their tools, which is open, and what each is for."""

from collections.abc import Callable

from pygame import FRect

from game.client.screens.referee.compare_tool import CompareTool
from game.client.screens.referee.event_tool import EventTool
from game.client.screens.referee.game_tool import GameTool
from game.client.screens.referee.place_tool import PlaceTool
from game.client.screens.referee.rules_tool import RulesTool
from game.client.screens.referee.side_tool import SideTool
from game.client.screens.referee.story_tool import StoryTool
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.terrain_tool import TerrainTool
from game.client.screens.referee.tool import ShutTool, Tool
from game.client.screens.referee.unit_tool import UnitTool
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.form import choice_row
from game.client.ui.widgets import Scroll
from game.engine.state import REFEREE

PLAY, UNITS = "Play", UnitTool.name
_STORY_TOOLS = SideTool, PlaceTool, EventTool, StoryTool  # the second row
_ROW = 28


class Tabs:
    def __init__(self, table: RefereeTable, scroll: Scroll, show_view: Callable[[str], object]) -> None:
        """Make the tools. `scroll` is that of the column under the tabs."""
        self._table, self._scroll, self._shut = table, scroll, ShutTool(table, show_view)
        self.ground, self.compare = TerrainTool(table), CompareTool(table)
        first_row = self.ground, UnitTool(table), self.compare, RulesTool(table), GameTool(table, show_view)
        tools = *first_row, *(kind(table) for kind in _STORY_TOOLS)
        self.tools: dict[str, Tool] = {tool.name: tool for tool in tools}
        first = UNITS if table.editor.position.units else TerrainTool.name
        self.chosen = PLAY if table.editor.begun else first

    @property
    def names(self) -> list[str]:
        return [PLAY, *self.tools] if self._table.editor.begun else list(self.tools)

    @property
    def tool(self) -> Tool | None:
        """The open tab's tool. Play has none."""
        tool = self.tools.get(self.chosen)
        return self._shut if tool and tool.is_secret and self._table.seat.viewer != REFEREE else tool

    @property
    def edits(self) -> bool:
        return self.chosen in (TerrainTool.name, UNITS, SideTool.name, PlaceTool.name, EventTool.name)

    @property
    def runs_the_battle(self) -> bool:
        return self.chosen in (PLAY, GameTool.name, EventTool.name, StoryTool.name)

    @property
    def shows_reserves(self) -> bool:
        return self.chosen in (UNITS, *(tool.name for tool in _STORY_TOOLS))

    def open(self, name: str) -> None:
        self.chosen, self._table.map.armed, self._scroll.offset = name, None, 0
        if name in (CompareTool.name, PlaceTool.name):  # there, the first click is an attacker or a place
            self._table.map.deselect()

    def draw(self, canvas: Canvas, rect: FRect) -> float:
        """Draw the tabs at the top of a panel, and return their height."""
        row = FRect(rect.left + 10, rect.top + 7, rect.width - 20, _ROW - 3)
        for names in (self.names[: -len(_STORY_TOOLS)], self.names[-len(_STORY_TOOLS) :]):
            choice_row(canvas, row, "Tab", {name: name for name in names}, self.chosen, self.open)
            row.top += _ROW
        canvas.box(FRect(rect.left, row.top + 3, rect.width, 1), style.RULE)
        return row.top + 4 - rect.top
