"""The bars and floating panels of a map, and the parts that a screen fills them with."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.board.grid import Cell
from game.client.dialogs.help import HelpDialog
from game.client.map.minimap import draw_minimap, minimap_size
from game.client.overlays import tags
from game.client.overlays.tools import Attention
from game.client.panels import cards, top_bar
from game.client.panels.paper_note import PaperNote
from game.client.panels.top_bar import Prompt
from game.client.panels.turn_order import draw_turn_order, share_with_board
from game.client.rulebook.pages import BOARD, RuleLocation, page
from game.client.rulebook.reader import RulebookDialog
from game.client.screens.board.floating import COUNTER, FOCUS, GAP, OBJECTIVE, SELECTED
from game.client.screens.board.folding import COLUMN_WIDTH, DrawColumn, FoldingPanels
from game.client.screens.board.map_pane import DrawMarks, MapPane
from game.client.screens.board.spotlight import attacks_in_question
from game.client.screens.board.status_line import draw_status
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.panel_cache import PanelCache
from game.client.ui.style import Colour
from game.client.ui.widgets import Scroll
from game.files.maps.looks import house_looks
from game.plugin.ruleset import rules_of

DrawPanel = Callable[[Canvas, FRect], object]
_BAR, _FOOT_WIDTH = 40, 334


class ScreenParts(NamedTuple):
    """What is on a screen just now. A mode, such as giving orders, replaces the parts that it takes over."""

    prompt: Callable[[], Prompt]
    buttons: Sequence[Choice]  # in the top bar
    foot: DrawPanel  # the buttons at the right of the bottom bar
    column: DrawColumn  # cards, orders and odds; with nothing in it, it is put away
    rings: Callable[[], dict[str, Colour]]  # round counters, by unit
    on_click: Callable[[Cell | None], object]
    back_out: Action
    brief_column: DrawColumn | None = None  # for when the whole column would hide the action
    marks: DrawMarks = lambda canvas, over_counters: None
    is_destination: Callable[[Cell], bool] = lambda cell: False  # whether a click there is a move
    notes: Callable[[Canvas], object] = lambda canvas: None  # draws the screen's own floating panels
    below: DrawPanel = lambda canvas, rect: None  # a strip under the map
    below_height: float = 0
    side_width: float = 0  # with a width, the column is fixed beside the map, and does not float
    head: Callable[[Canvas, FRect], float] = lambda canvas, rect: 0  # tops a fixed column; returns its height
    has_begun: bool = True  # before that, there is no log and no order of play
    hides_units: bool = False  # whether an enemy may be unseen, fog or no fog
    shows_cell: bool = True  # whether the terrain under the pointer gets a card
    shows_coordinates: bool = True
    selects_reserves: bool = False  # whether a unit that is still to arrive stays selected
    show_mission: Action | None = None  # with it, a scenario's own terms get a line in the bottom bar


class BoardPanels:
    def __init__(self, pane: MapPane) -> None:
        self._pane, self._app = pane, pane.app
        self.folding, self.scroll = FoldingPanels(pane), Scroll()
        self.log = self.folding.log
        self._cache, self._narration = PanelCache(), PaperNote(17)
        for name in (pane.animator.view.setup.rules.name, BOARD):
            page(name)  # now, and not in the midst of the first attack that links to it

    def plain_parts(
        self, prompt: Callable[[], Prompt], buttons: Sequence[Choice], foot: DrawPanel
    ) -> ScreenParts:
        """Return the parts for looking at a battle: cards, and clicks that select."""
        pane = self._pane
        return ScreenParts(
            prompt,
            buttons,
            foot,
            column=self._draw_card,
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
        """Draw the map, the bars and whatever is fixed beside it, and then what floats over it."""
        pane, whole, view = self._pane, canvas.rect, self._pane.view
        canvas.read_rules = self.show_rules
        top, bar = FRect(0, 0, whole.width, top_bar.HEIGHT), FRect(0, whole.bottom - _BAR, whole.width, _BAR)
        side = FRect(whole.right - parts.side_width, top.bottom, parts.side_width, bar.top - top.bottom)
        below = FRect(0, bar.top - parts.below_height, side.left, parts.below_height)
        order, area = FRect(), FRect(0, top.bottom, side.left, below.top - top.bottom)
        if parts.has_begun and rules_of(view.setup).presentation.turn_order:
            order, area = share_with_board(area, pane.map_view.art.bounds.size)
        pane.place(canvas, area, 0 if side.width else COLUMN_WIDTH + 2 * GAP, parts.shows_coordinates)
        unit = pane.selected_unit
        if unit is None or unit.fate or (unit.is_to_come and not parts.selects_reserves):
            pane.selected = ""
        attention, rings = pane.attention(parts.is_destination), parts.rings()
        pane.draw(canvas, attention, rings, parts.marks)

        def draw_fixed() -> None:
            if order.width:
                draw_turn_order(canvas, order, view, pane.selected, pane.pick)
            parts.below(canvas, below)
            if side.width:
                self._draw_fixed_column(canvas, side, parts)
            self._draw_bar(canvas, bar, parts, attention)
            top_bar.draw_top_bar(
                canvas, top, view, parts.prompt(), parts.buttons, parts.hides_units, parts.show_mission
            )

        pointer = pane.dragging or canvas.pointer
        shows = attention, len(pane.animator.log), self._app.inputs, whole, canvas.scale, pointer
        self.folding.unchanged = unchanged = shows if pane.gliding else None
        self._cache.draw(canvas, (order, below, side, bar, top), unchanged, draw_fixed)
        self._avoid_the_action(rings)
        with pane.pointing.a_frame_ago():
            self._draw_floating(canvas, parts)
        pane.camera.budget.stop_clock()

    def _avoid_the_action(self, rings: dict[str, Colour]) -> None:
        view, floats = self._pane.view, self._pane.floats
        floats.avoid(view.occupants, COUNTER)
        floats.avoid((objective.at for objective in view.state.objectives), OBJECTIVE)
        floats.avoid(cell for tracer in attacks_in_question(view) for cell in (tracer.start, tracer.end))
        ringed = [(view.units[name].at, ring) for name, ring in rings.items() if name in view.units]
        floats.avoid((cell for cell, ring in ringed if cell and ring == style.WHITE), SELECTED)
        floats.avoid((cell for cell, ring in ringed if cell and ring not in (style.WHITE, style.GOLD)), FOCUS)

    def _draw_floating(self, canvas: Canvas, parts: ScreenParts) -> None:
        """Draw the floating panels. Those that come first have the first choice of place."""
        pane, ruler = self._pane, self._pane.sight.ruler
        in_brief = None if ruler else parts.brief_column
        has_column = not parts.side_width and self.folding.draw_column(canvas, self._column(parts), in_brief)
        if size := minimap_size(pane.camera):
            draw_minimap(canvas, pane.floats.place("minimap", size), pane.map_view, pane.listed)
        if unread := pane.animator.unread:
            go_on = Choice("Continue", unread.clear, ("escape",))
            pane.float_note(canvas, "narration", self._narration, "\n".join(unread), [go_on], 460)
        parts.notes(canvas)
        if parts.has_begun:
            self.folding.draw_log(canvas)
        if parts.shows_cell and not ruler:
            self.folding.draw_terrain(canvas)
        if pane.tags.is_on and not parts.side_width and (names := tags.terrain_on(pane.view.land.board)):
            tags.draw_key(
                canvas,
                pane.floats.place("tags", tags.key_size(names), dodges=True),
                names,
                house_looks(pane.view.land.table),
            )
        if not parts.side_width:
            self.folding.draw_roster(canvas, has_column)

    def _column(self, parts: ScreenParts) -> DrawColumn:
        if ruler := self._pane.sight.ruler:
            return lambda canvas, column, top: ruler.draw_panel(canvas, column, top + 12, self._pane.view)
        return parts.column

    def _draw_bar(self, canvas: Canvas, rect: FRect, parts: ScreenParts, attention: Attention) -> None:
        canvas.panel(rect, style.PANEL)
        place = FRect(rect.left + 6, rect.top + 6, 52, rect.height - 12)
        left = self._pane.sight.draw_buttons(canvas, place, attention) + 3
        left = self._pane.tags.draw_button(canvas, place.move_to(left=left)) + 7
        left = self.folding.draw_buttons(
            canvas, place.move_to(left=left), not parts.side_width, parts.has_begun
        )
        foot = FRect(rect.right - _FOOT_WIDTH - 6, rect.top + 4, _FOOT_WIDTH, rect.height - 8)
        status = FRect(left + 8, rect.top + 3, foot.left - left - 18, rect.height - 6)
        draw_status(canvas, status, self._pane, attention, parts.show_mission)
        parts.foot(canvas, foot)

    def _draw_fixed_column(self, canvas: Canvas, rect: FRect, parts: ScreenParts) -> None:
        canvas.panel(rect, style.PANEL)
        canvas.box(FRect(rect.left, rect.bottom - 1, rect.width, 1), style.RULE)
        head = parts.head(canvas, rect)
        window = FRect(rect.left, rect.top + head, rect.width, rect.height - head - 1)
        column = FRect(rect.left + 16, window.top, rect.width - 34, window.height)

        def contents(top: float) -> float:
            bottom = self._column(parts)(canvas, column, top)
            return (
                bottom
                if bottom != top
                else self.folding.roster.draw(canvas, column, top - 1, self._pane.view.side)
            )

        self.scroll.draw(canvas, window, contents)

    def _draw_card(self, canvas: Canvas, column: FRect, top: float) -> float:
        pane = self._pane
        unit = None if pane.animator.behind else pane.pointed_unit or pane.selected_unit
        return cards.draw_card(canvas, column, top + 12, pane.view, unit) if unit else top
