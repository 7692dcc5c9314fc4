"""The panels round the map, and the parts that a screen fills them with."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.board.grid import Cell
from game.client.dialogs.help import HelpDialog
from game.client.overlays.tools import BAR_HEIGHT
from game.client.panels import cards, top_bar
from game.client.panels.log import LogPanel
from game.client.panels.mission import MISSION_HEIGHT, draw_mission_line, has_own_terms
from game.client.panels.narration import draw_narration
from game.client.panels.top_bar import Prompt
from game.client.panels.turn_order import TURN_ORDER_HEIGHT, draw_turn_order
from game.client.rulebook.pages import RuleLocation
from game.client.rulebook.reader import RulebookDialog
from game.client.screens.board.map_pane import DrawMarks, MapPane
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.panel_cache import PanelCache
from game.client.ui.style import Colour
from game.client.ui.widgets import Scroll, button
from game.plugin.ruleset import rules_of

DrawPanel = Callable[[Canvas, FRect], object]
_FOOT, _ADVICE = 58, 46


class ScreenParts(NamedTuple):
    """What is on a screen just now. A mode, such as giving orders, replaces the parts that it takes over."""

    prompt: Callable[[], Prompt]
    buttons: Sequence[Choice]  # in the top bar
    foot: DrawPanel  # the buttons under the side panel
    column: Callable[[Canvas, FRect, float], float]  # draws the side panel from a top, and returns its bottom
    below: DrawPanel  # under the map
    below_height: float
    rings: Callable[[], dict[str, Colour]]  # round counters, by unit
    on_click: Callable[[Cell | None], object]
    back_out: Action
    marks: DrawMarks = lambda canvas, over_counters: None
    is_destination: Callable[[Cell], bool] = lambda cell: False  # whether a click there is a move
    head: Callable[[Canvas, FRect], float] = lambda canvas, rect: 0  # tops the side panel; returns its height
    side_width: float = 344
    shows_cell: bool = True  # whether the terrain under the pointer has a place in the side panel
    shows_turn_order: bool = True
    selects_reserves: bool = False  # whether a unit that is still to arrive stays selected
    show_mission: Action | None = None  # with it, a scenario's own terms get a line over the map


class BoardPanels:
    def __init__(self, pane: MapPane) -> None:
        self._pane, self._app = pane, pane.app
        self.log, self.scroll = LogPanel(), Scroll()
        self.advice: Callable[[], str | None] | None = None  # gives the scenario's tip, until tips are hidden
        self._cache, self._narration_scroll = PanelCache(), Scroll()

    def plain_parts(
        self, prompt: Callable[[], Prompt], buttons: Sequence[Choice], foot: DrawPanel
    ) -> ScreenParts:
        """Return the parts for looking at a battle: cards, the log, and clicks that select."""
        pane = self._pane
        return ScreenParts(
            prompt,
            buttons,
            foot,
            column=self._draw_cards,
            below=self.draw_log,
            below_height=self.log.height(self._app.surface.height / self._app.scale),
            rings=lambda: {pane.selected: style.WHITE},
            on_click=pane.select_at,
            back_out=pane.back_out,
        )

    def show_help(self) -> None:
        more = [Choice("The full rules", self.show_rules, ("f3",))]
        self._app.open_dialog(HelpDialog(rules_of(self._pane.view.setup), more=more))

    def show_rules(self, marked: RuleLocation | None = None) -> None:
        self._app.open_dialog(RulebookDialog(self._pane.view.setup.rules.name, marked))

    def draw(self, canvas: Canvas, parts: ScreenParts) -> None:
        """Draw the map and all that is round it."""
        pane, whole, view = self._pane, canvas.rect, self._pane.view
        canvas.read_rules = self.show_rules
        top = FRect(0, 0, whole.width, top_bar.HEIGHT)
        side = FRect(whole.right - parts.side_width, top.bottom, parts.side_width, whole.height - top.bottom)
        below = FRect(0, whole.bottom - parts.below_height, side.left, parts.below_height)
        area = FRect(0, side.top, side.left, below.top - side.top - BAR_HEIGHT)
        if parts.show_mission and has_own_terms(view.setup):
            strip = FRect(0, area.top, side.left, MISSION_HEIGHT)
            draw_mission_line(canvas, strip, view, parts.show_mission)
            area.top, area.height = strip.bottom, area.height - strip.height
        if parts.shows_turn_order and rules_of(view.setup).presentation.turn_order:
            strip = FRect(0, area.top, side.left, TURN_ORDER_HEIGHT)
            draw_turn_order(canvas, strip, view, pane.selected, pane.pick)
            area.top, area.height = strip.bottom, area.height - strip.height
        if self.advice:
            area.height -= _ADVICE
            self._draw_advice(canvas, FRect(0, below.top - _ADVICE, side.left, _ADVICE), self.advice() or "")
        pane.place(canvas, area)
        unit = pane.selected_unit
        if unit is None or unit.fate or (unit.is_to_come and not parts.selects_reserves):
            pane.selected = ""
        attention, bar = pane.attention(parts.is_destination), FRect(0, area.bottom, side.left, BAR_HEIGHT)
        pane.draw(canvas, attention, parts.rings(), parts.marks)

        def draw_panels() -> None:
            pane.sight.draw_bar(canvas, bar, attention)
            parts.below(canvas, below)
            if side.width:
                self._draw_side_panel(canvas, side, parts)
            top_bar.draw_top_bar(canvas, top, view, parts.prompt(), parts.buttons, parts.show_mission)

        pointer = pane.dragging or canvas.pointer
        shows = attention, len(pane.animator.log), self._app.inputs, whole, canvas.scale, pointer
        self._cache.draw(canvas, (bar, below, side, top), shows if pane.gliding else None, draw_panels)
        if pane.animator.unread:
            draw_narration(canvas, area, pane.animator.unread, self._narration_scroll)

    def draw_log(self, canvas: Canvas, rect: FRect) -> None:
        view, log = self._pane.view, self._pane.animator.log
        self.log.draw(canvas, rect, view.setup, log, len(log), view.side)

    def _draw_advice(self, canvas: Canvas, rect: FRect, text: str) -> None:
        canvas.panel(rect, style.PAPER)
        words, width = style.TextStyle(15, style.INK), rect.width - 130
        top = rect.centery - canvas.height(text, width, words) / 2
        canvas.paragraph(text, rect.left + 16, top, width, words)
        hide = partial(setattr, self, "advice", None)
        button(canvas, FRect(rect.right - 96, rect.top + 9, 86, 28), "Hide tips", hide)

    def _draw_side_panel(self, canvas: Canvas, rect: FRect, parts: ScreenParts) -> None:
        view, pointed = self._pane.view, self._pane.pointed
        canvas.panel(rect, style.PANEL)
        head = parts.head(canvas, rect)
        column = FRect(rect.left + 16, rect.top + head, rect.width - 34, rect.height - head - _FOOT)
        if pointed and parts.shows_cell:
            column.height -= cards.terrain_height(canvas, column, view, pointed)
            cards.draw_terrain(canvas, column, column.bottom, view, pointed)
        window = FRect(rect.left, column.top, rect.width, column.height)
        if ruler := self._pane.sight.ruler:
            self.scroll.draw(canvas, window, lambda top: ruler.draw_panel(canvas, column, top + 12, view))
        else:
            self.scroll.draw(canvas, window, partial(parts.column, canvas, column))
        canvas.box(FRect(rect.left, rect.bottom - _FOOT, rect.width, 1), style.RULE)
        parts.foot(canvas, FRect(rect.left + 12, rect.bottom - _FOOT + 11, rect.width - 24, 36))

    def _draw_cards(self, canvas: Canvas, column: FRect, top: float) -> float:
        pane = self._pane
        if unit := pane.pointed_unit or pane.selected_unit:
            return cards.draw_card(canvas, column, top + 12, pane.view, unit)
        return draw_rosters(canvas, column, top, pane)


def draw_rosters(canvas: Canvas, column: FRect, top: float, pane: MapPane) -> float:
    """Draw every side's units, the viewer's first and then its allies'."""
    view, top = pane.view, top - 1
    allies = view.setup.allies(view.side)
    for side in sorted(view.setup.side_ids, key=lambda side: (side != view.side, side not in allies)):
        top = cards.draw_roster(canvas, column, top, view, side, pane.pick)
    return top
