"""What the projector draws. It has only a seat, and so has no secret to let slip."""

from typing import NamedTuple

from pygame import FRect

from game.board.grid import Cell
from game.client.map import marks
from game.client.overlays.ruler import Ruler
from game.client.overlays.tools import Attention, draw_legend
from game.client.panels import top_bar
from game.client.panels.log import LogPanel
from game.client.panels.top_bar import Prompt
from game.client.panels.turn_order import draw_turn_order, share_with_board
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.floating import COUNTER
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.watching import result_prompt
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.widgets import draw_floating
from game.engine.state import PUBLIC
from game.hosting.seat import Seat
from game.plugin.ruleset import rules_of

_FOOT, _PAD = 58, 14
_NOTE_WIDTHS, _NOTE_WORDS = (380, 560, 800), style.TextStyle(18, style.INK)
_GLANCE, _LETTERS_A_SECOND = 6, 12  # how long narration stays up


class Showing(NamedTuple):
    """What the referee is showing the room. It names cells, and units that the seat may look up."""

    pointed: Cell | None = None
    ruler: Ruler | None = None
    overlay: str | None = None
    selected: str | None = None
    tags: bool = False


class ProjectorScreen:
    def __init__(self, app: App, seat: Seat) -> None:
        self.seat, self.showing = seat, Showing()
        self._recording = seat.recording
        self.map = MapPane(app, EventAnimator(seat.setup, seat.recording))
        self.map.map_view.large_names = True
        self._log = LogPanel()
        self._read_for = 0.0  # seconds that the first unread narration has been up

    @property
    def _attention(self) -> Attention:
        view = self.map.view
        return Attention(view, view.units.get(self.showing.selected or ""), self.showing.pointed, False)

    def take_news(self) -> bool:
        """Queue what the seat has been sent, and return whether there was anything."""
        seat = self.seat
        seat.receive()
        if is_afresh := seat.recording is not self._recording:
            self._recording, self._read_for = seat.recording, 0
            self.map.map_view.art.setup = seat.setup
            self.map.animator = EventAnimator(seat.setup, seat.recording)
        updates = seat.take_updates()
        self.map.animator.queue += updates
        return is_afresh or bool(updates)

    def skip(self) -> None:
        """Go straight to the present, with nothing on the map to tell of what was missed."""
        self.map.animator.skip()
        self.map.animator.words.clear()

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether anything is in motion."""
        sight, unread = self.map.sight, self.map.animator.unread
        sight.ruler, sight.showing = self.showing.ruler, self.showing.overlay or ""
        self.map.tags.is_on = self.showing.tags
        moving = self.map.animate(seconds) | self.map.update(seconds, self._attention)
        if not unread:
            return moving
        self._read_for += seconds
        if self._read_for > _GLANCE + len(unread[0]) / _LETTERS_A_SECOND:
            del unread[0]
            self._read_for = 0
        return True  # no time passes for an idle window

    def draw(self, canvas: Canvas) -> None:
        pane, whole, view = self.map, canvas.rect, self.map.view
        top = FRect(0, 0, whole.width, top_bar.HEIGHT)
        foot = FRect(0, whole.bottom - _FOOT, whole.width, _FOOT)
        order, area = FRect(), FRect(0, top.bottom, whole.width, foot.top - top.bottom)
        if view.round and view.units and rules_of(view.setup).presentation.turn_order:
            order, area = share_with_board(area, pane.map_view.art.bounds.size)
        pane.place(canvas, area, 0, shows_coordinates=True)
        pane.pointing.cell, attention = self.showing.pointed, self._attention
        rings: dict[str, style.Colour] = {attention.unit.id: style.WHITE} if attention.unit else {}
        pane.draw(canvas, attention, rings, self._draw_pointer)
        if order.width:
            draw_turn_order(canvas, order, view, "", pane.pick)
        top_bar.draw_top_bar(canvas, top, view, self._prompt(), (), self.seat.status.hides_units, None)
        self._draw_foot(canvas, foot, attention)
        if pane.animator.unread:
            self._draw_narration(canvas, pane.animator.unread[0])

    def _prompt(self) -> Prompt:
        view = self.map.view
        if view.side == PUBLIC:
            return result_prompt(view) or Prompt(None, view.setup.title, "As all sides know it")
        return result_prompt(view) or Prompt(view.side, "", "As this side knows it")

    def _draw_pointer(self, canvas: Canvas, over_counters: bool) -> None:
        if over_counters and (cell := self.showing.pointed):
            for colour, width in ((style.INK, 6), (style.GOLD, 3)):
                marks.border(canvas.surface, self.map.camera, {cell}, colour, width * canvas.scale)

    def _draw_foot(self, canvas: Canvas, rect: FRect, attention: Attention) -> None:
        """Draw the key to the overlay, or else the last lines of the log."""
        sight = self.map.sight
        if sight.overlay is None:
            self._log.draw(canvas, rect, attention.view, self.map.animator.log)
            return
        canvas.box(rect, style.WELL)
        caption = sight.overlay.caption(attention.cell) if attention.cell else sight.showing
        canvas.text(caption, _PAD, rect.top + 17, max_width=rect.width - 2 * _PAD)
        draw_legend(canvas, _PAD, rect.bottom - 17, sight.overlay)

    def _draw_narration(self, canvas: Canvas, text: str) -> None:
        """Draw narration on the narrowest sheet that holds it. Nobody can scroll, so long text shrinks."""
        floats, words = self.map.floats, _NOTE_WORDS
        room = floats.tallest - 2 * _PAD
        fitting = (one for one in _NOTE_WIDTHS if canvas.height(text, one, words) <= room / 2)
        width = next(fitting, _NOTE_WIDTHS[-1])
        while canvas.height(text, width, words) > room and words.size > 9:
            words = words._replace(size=words.size - 1)
        floats.avoid(self.map.view.occupants, COUNTER)
        sheet = floats.place("narration", (width + 2 * _PAD, canvas.height(text, width, words) + 2 * _PAD))
        draw_floating(canvas, sheet, style.PAPER)
        with canvas.clipped(sheet):
            canvas.paragraph(text, sheet.left + _PAD, sheet.top + _PAD, width, words)
