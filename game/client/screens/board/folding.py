"""The floating panels that a player can fold away or bring out: the column, the roster and the log."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.client.panels import cards
from game.client.panels.log import LogPanel
from game.client.panels.roster import Roster
from game.client.screens.board.floating import SIDES
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.spotlight import subject_of
from game.client.screens.board.status_line import cell_effects
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.panel_cache import PanelCache
from game.client.ui.widgets import Scroll, button, chosen_if, draw_floating
from game.engine.events import LogLine

DrawColumn = Callable[[Canvas, FRect, float], float]  # draws down from a top, and returns its bottom
COLUMN_WIDTH = 324
_PAD, _ROSTER_WIDTH, _LOG_SIZE = 14, 272, (560, 236)
_SHORTEST_ROSTER = 120
_SUMMARY_LETTERS = 80  # a longer account of a cell than this gets a card, as well as its line in the bar


class FoldingPanels:
    def __init__(self, pane: MapPane) -> None:
        self._pane = pane
        self.log, self.shows_log, self.shows_column = LogPanel(), False, True
        self.shows_roster: bool | None = None  # None: when there is room for it beside the board
        self._has_roster = False  # in the last frame
        self._column_scroll, self._roster_scroll = Scroll(), Scroll()
        self._column_cache, self._roster_cache = PanelCache(), PanelCache()
        self._heights: dict[bool, tuple[object, float]] = {}  # the column's last, whole and in brief
        self.unchanged: object = None  # while this stays the same, and is not None, so do the panels

    @property
    def roster(self) -> Roster:
        return Roster(self._pane.listed, self._pane.pick, self._pane.pick_group)

    def draw_buttons(self, canvas: Canvas, place: FRect, has_roster: bool, has_log: bool) -> float:
        """Draw the buttons that bring the panels out, from `place` on. Return where they end."""
        if has_roster:
            flip, tip = partial(setattr, self, "shows_roster", not self._has_roster), "Each side's units"
            button(canvas, place, "Roster", flip, "u", tip=tip, look=chosen_if(self._has_roster))
            place = place.move(place.width + 3, 0)
        if has_log:
            flip = partial(setattr, self, "shows_log", not self.shows_log)
            tip = "All that has happened, with every die"
            button(canvas, place, "Log", flip, "g", tip=tip, look=chosen_if(self.shows_log))
            place = place.move(place.width + 3, 0)
        return place.left

    def draw_column(self, canvas: Canvas, contents: DrawColumn, in_brief: DrawColumn | None) -> bool:
        """Draw the column, `in_brief` if it would hide the action. Return whether it had any contents."""
        width, flip = COLUMN_WIDTH - 2 * _PAD, partial(setattr, self, "shows_column", not self.shows_column)
        key, height = self._heights.get(in_brief is None, (None, 0))
        if key is None or key != self.unchanged:
            height = canvas.measure(lambda: contents(canvas, FRect(0, 0, width, 0), 0))
            self._heights[in_brief is None] = self.unchanged, height
        if not height:
            return False
        if not self.shows_column:
            with canvas.clipped(FRect()):  # unseen, but its keys still work
                contents(canvas, FRect(0, 0, width, 0), 0)
            tab = self._pane.floats.place("column", (92, 28), SIDES)
            button(canvas, tab, "Show card", flip, "k", look="main")
            return True
        if in_brief and not self._pane.floats.has_room((COLUMN_WIDTH, height + 4), SIDES):
            return self.draw_column(canvas, in_brief, None)
        dodges = bool(self._pane.pointed_unit or self._pane.sight.ruler)
        rect = self._pane.floats.place("column", (COLUMN_WIDTH, height + 4), SIDES, dodges)
        draw_floating(canvas, rect)
        scroll, draw = self._column_scroll, partial(contents, canvas, rect.inflate(-2 * _PAD, 0))
        shows = (self.unchanged, rect, scroll.offset) if self.unchanged else None
        inside = rect.inflate(-6, -6)  # clear of the sheet's round corners
        self._column_cache.draw(
            canvas, [inside], shows, partial(scroll.draw, canvas, rect.inflate(0, -2), draw)
        )
        corner = FRect(rect.right - 19, rect.top - 5, 24, 17)
        button(canvas, corner, "–", flip, "k", tip="Fold this card away", name="Fold card")
        return True

    def draw_roster(self, canvas: Canvas, has_column: bool) -> None:
        rect = self._place_roster(has_column)
        canvas.stale |= self._has_roster != (rect is not None)  # its button shows that
        self._has_roster = rect is not None
        if rect is not None:
            draw_floating(canvas, rect)
            column, side = rect.inflate(-22, 0), self._pane.view.side
            draw = partial(self.roster.draw, canvas, column, first=side)
            scroll, window = self._roster_scroll, rect.inflate(-4, -8)  # inside the sheet's round corners
            pointer = canvas.pointer if rect.collidepoint(canvas.pointer) else None
            shows = self._pane.listed, rect, canvas.scale, scroll.offset, self._pane.app.inputs, pointer
            self._roster_cache.draw(
                canvas, [window], shows, partial(scroll.draw, canvas, window, lambda top: draw(top - 3))
            )

    def _place_roster(self, has_column: bool) -> FRect | None:
        floats, height = self._pane.floats, self.roster.height() + 5
        if self.shows_roster is False or (has_column and not self.shows_roster):
            return None
        if (margin := floats.margin()) and margin.height >= min(height, _SHORTEST_ROSTER):
            size = min(margin.width, COLUMN_WIDTH), min(margin.height, height)
            return floats.claim("roster", FRect((0, 0), size).move_to(topright=margin.topright))
        return floats.place("roster", (_ROSTER_WIDTH, height), SIDES) if self.shows_roster else None

    def draw_log(self, canvas: Canvas) -> None:
        if self.shows_log:
            rect = self._pane.floats.place("log", _LOG_SIZE)
            draw_floating(canvas, rect, style.WELL)
            self.draw_log_in(canvas, rect.inflate(-8, -8))

    def draw_log_in(self, canvas: Canvas, rect: FRect) -> None:
        view, log = self._pane.view, self._pane.animator.log
        place = self.log.draw(canvas, rect, view, log)
        if place is not None and isinstance(line := log[place], LogLine):
            self._pane.spotlight.subject = subject_of(line, log[place - 1] if place else None)

    def draw_terrain(self, canvas: Canvas) -> None:
        """Draw the card of the cell that the pointer rests on, if there is much to say of it."""
        view, cell = self._pane.view, self._pane.pointed
        if cell and self._pane.app.pointer_rests and len(cell_effects(view, cell)) > _SUMMARY_LETTERS:
            width = COLUMN_WIDTH - 2 * _PAD
            height = canvas.measure(lambda: cards.draw_terrain(canvas, FRect(0, 0, width, 0), 0, view, cell))
            rect = self._pane.floats.place("terrain", (COLUMN_WIDTH, height), dodges=True)
            canvas.box(rect, style.PANEL, 8, style.RULE)  # which the pointer goes through
            cards.draw_terrain(canvas, rect.inflate(-2 * _PAD, 0), rect.top, view, cell)
