"""What playing and replaying share: the map in the middle, and the panels round it."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect, Vector2

from game.board.grid import Cell
from game.client.dialogs.help import HelpDialog
from game.client.map import marks
from game.client.map.map_view import MARGIN, MapView
from game.client.map.minimap import draw_minimap, draw_scale_bar
from game.client.overlays.fog import FogShade
from game.client.overlays.tools import BAR_HEIGHT, Attention, SightTools
from game.client.panels import cards, top_bar
from game.client.panels.log import LogPanel
from game.client.panels.top_bar import Prompt
from game.client.panels.turn_order import TURN_ORDER_HEIGHT, draw_turn_order
from game.client.rulebook.pages import RuleLocation
from game.client.rulebook.reader import RulebookDialog
from game.client.screens.board import key_pointer
from game.client.screens.board.animation import EventAnimator
from game.client.shell.app import App
from game.client.shell.keyboard import ARROWS, pans_the_map
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.keys import key_of
from game.client.ui.panel_cache import PanelCache
from game.client.ui.screen import Screen
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.client.ui.widgets import Scroll, button
from game.engine.state import Unit
from game.engine.view import View
from game.plugin.ruleset import rules_of

AnyView = View[Any, Any]
_SIDE_PANEL, _FOOT, _ADVICE = 344, 58, 46
_DRAG = 6  # pixels that the mouse may slip in a click
_SPEEDS = {"slow": 0.55, "normal": 1, "fast": 2.5, "instant": 10_000}
_ZOOM_STEP = 2**0.25
_SETTLING = 0.12  # seconds; longer than the gap between notches of a wheel


class BoardScreen(Screen):
    def __init__(self, app: App, playback: EventAnimator) -> None:
        self.app, self.playback = app, playback
        self.battle, self.setup = playback.battle, playback.battle.setup
        self.table = MapView(self.setup, app.surface.get_rect())
        if self.table.art.warning:
            app.show_toast(self.table.art.warning)
        self.camera = self.table.camera
        self.sight = SightTools(
            self.camera, app.settings.overlay, lambda name: app.update_settings(overlay=name)
        )
        self.log = LogPanel()
        self._fog = FogShade()
        self.selected = ""
        self.pointed: Cell | None = None
        self.map_area = FRect()
        self.has_advice = False  # whether a strip under the map is kept for the scenario's tips
        self._scroll = Scroll()
        self._pressed_at: Vector2 | None = None
        self._dragging = False
        self._pan_keys: set[int] = set()
        self._framed: tuple[float, Point] | None = None  # the last frame's zoom and place
        self._glide = 0.0  # seconds until the map counts as having come to rest
        self._pointer = app.pointer  # in the last frame
        self._panels = PanelCache()

    @property
    def view(self) -> AnyView:
        return self.playback.view

    @property
    def shown(self) -> AnyView:
        """What is drawn, which for a referee may be more than the view that orders are given from."""
        return self.view

    @property
    def side_width(self) -> float:
        return _SIDE_PANEL

    @property
    def below_height(self) -> float:
        return self.log.height(self.app.surface.height / self.app.scale)

    @property
    def shows_cell(self) -> bool:
        """Whether the terrain under the pointer has a place in the side panel."""
        return True

    def keeps_selected(self, unit: Unit) -> bool:
        return unit.in_play

    @abstractmethod
    def prompt(self) -> Prompt: ...

    @abstractmethod
    def top_buttons(self) -> Sequence[Choice]: ...

    @abstractmethod
    def draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        """The buttons under the side panel."""

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        """Whatever the screen adds to the map."""

    def is_destination(self, cell: Cell) -> bool:
        """Whether a click there would move the selected unit."""
        return False

    @property
    def aim(self) -> Attention:
        moving = self.pointed is not None and not self.sight.ruler and self.is_destination(self.pointed)
        return Attention(self.shown, self.shown.units.get(self.selected), self.pointed, moving)

    def advice(self) -> str:
        return ""

    def rings(self) -> dict[str, Colour]:
        return {self.selected: style.WHITE}

    def on_click(self, cell: Cell | None) -> None:
        unit = self.view.occupants.get(cell) if cell else None
        self.selected = unit.id if unit else ""

    def back_out(self) -> None:
        self.selected = ""

    def pick(self, unit: Unit) -> None:
        self.selected = unit.id
        if (cell := self.view.cell_or_none(unit)) is not None:
            self.camera.bring_into_view(cell)

    def show_help(self) -> None:
        self.app.open_dialog(
            HelpDialog(rules_of(self.setup), more=[Choice("The full rules", self.show_rules, ("f3",))])
        )

    def show_rules(self, marked: RuleLocation | None = None) -> None:
        self.app.open_dialog(RulebookDialog(self.setup.rules.name, marked))

    def play_on(self, seconds: float, until: int | None = None) -> bool:
        """Show what has happened, at the player's speed. Says whether anything is in motion."""
        moving = self.playback.update(seconds, self.camera, until, _SPEEDS[self.app.settings.animation])
        for cue in self.playback.take_cues():
            self.app.play_sound(cue)
        return moving

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        whole, view, width = canvas.rect, self.shown, self.side_width
        canvas.read_rules = self.show_rules
        side = FRect(whole.right - width, top_bar.HEIGHT, width, whole.height - top_bar.HEIGHT)
        log = FRect(0, whole.bottom - self.below_height, side.left, self.below_height)
        self.map_area = FRect(0, side.top, side.left, log.top - side.top)
        if rules_of(self.setup).presentation.turn_order and (
            self.battle.state.agenda or self.battle.state.result
        ):
            draw_turn_order(
                canvas, FRect(0, side.top, side.left, TURN_ORDER_HEIGHT), view, self.selected, self.pick
            )
            self.map_area.top, self.map_area.height = (
                side.top + TURN_ORDER_HEIGHT,
                self.map_area.height - TURN_ORDER_HEIGHT,
            )
        self.toast_top = self.map_area.top + 12
        if self.has_advice:
            self.map_area.height -= _ADVICE
            self._draw_advice(canvas, FRect(0, self.map_area.bottom, side.left, _ADVICE))
        self.map_area.height -= BAR_HEIGHT
        self.camera.resize(canvas.pixels(self.map_area), MARGIN * canvas.scale)
        self._follow_camera()
        self._follow_pointer(canvas)
        if self.selected not in view.units or not self.keeps_selected(view.units[self.selected]):
            self.selected = ""

        aim = self.aim
        self.sight.follow(aim)
        self._draw_map(canvas, aim)
        bar, top = FRect(0, self.map_area.bottom, side.left, BAR_HEIGHT), FRect(0, 0, whole.width, side.top)

        def draw_panels() -> None:
            self.sight.draw_bar(canvas, bar, aim)
            self.draw_below(canvas, log)
            if width:
                self._draw_side_panel(canvas, side)
            top_bar.draw_top_bar(canvas, top, view, self.prompt(), self.top_buttons())

        shows = (
            aim,
            self.playback.shown,
            self.app.inputs,
            whole,
            canvas.scale,
            self._dragging or canvas.pointer,
        )
        self._panels.draw(canvas, (bar, log, side, top), shows if self.gliding else None, draw_panels)

    @property
    def gliding(self) -> bool:
        """Whether the map is being panned or zoomed, so that what is slow to draw can wait."""
        return self._glide > 0

    def _follow_camera(self) -> None:
        camera = self.camera
        was, self._framed = self._framed or (camera.zoom, camera.origin), (camera.zoom, camera.origin)
        if was != self._framed:
            self._glide = _SETTLING
        camera.budget.renew(self.gliding, zoomed=was[0] != camera.zoom)

    def _follow_pointer(self, canvas: Canvas) -> None:
        """Cells that slide under a still pointer are not pointed at: each would start a route and a view."""
        was, self._pointer = self._pointer, self.app.pointer
        if self._dragging or self.app.spot_under_pointer():
            self.pointed = None
        elif was != self._pointer or not self.gliding:
            self.pointed = self.camera.cell_at(canvas.at(canvas.pointer))

    def draw_below(self, canvas: Canvas, rect: FRect) -> None:
        self.log.draw(canvas, rect, self.setup, self.battle.journal, self.playback.shown, self.playback.side)

    def draw_head(self, canvas: Canvas, rect: FRect) -> float:
        """Whatever stays at the top of the side panel. Returns its height."""
        return 0

    def _draw_advice(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, style.PAPER)
        text, words, width = self.advice(), style.TextStyle(15, style.INK), rect.width - 130
        canvas.paragraph(
            text, rect.left + 16, rect.centery - canvas.height(text, width, words) / 2, width, words
        )
        hide = partial(setattr, self, "has_advice", False)
        button(canvas, FRect(rect.right - 96, rect.top + 9, 86, 28), "Hide tips", hide)

    def _draw_map(self, canvas: Canvas, aim: Attention) -> None:
        surface, view = canvas.surface, self.shown
        with self.table.drawing(
            surface, view, tuple(filter(None, (self._fog.layer(view), self.sight.layer())))
        ):
            self.draw_marks(canvas, over_counters=False)
            self.sight.draw_under_counters(canvas, aim)
            if self.pointed:
                marks.border(surface, self.camera, {self.pointed}, style.WHITE, 2 * canvas.scale)
            self.table.draw_counters(
                surface, view, self.rings(), self.playback.sliding(self.camera), self.playback.passing
            )
            self.draw_marks(canvas, over_counters=True)
            self.sight.draw_over_counters(canvas, aim)
            self.playback.draw(surface, self.camera, canvas.scale)
            self.table.draw_coordinates(surface, canvas.scale, self.pointed)
        draw_scale_bar(canvas, self.map_area, self.table, view)
        draw_minimap(canvas, self.map_area, self.table, view)

    def _draw_side_panel(self, canvas: Canvas, rect: FRect) -> None:
        canvas.panel(rect, style.PANEL)
        head = self.draw_head(canvas, rect)
        rect = FRect(rect.left, rect.top + head, rect.width, rect.height - head)
        column = FRect(rect.left + 16, rect.top, rect.width - 34, rect.height - _FOOT)
        if self.pointed and self.shows_cell:
            column.height -= cards.terrain_height(canvas, column, self.view, self.pointed)
            cards.draw_terrain(canvas, column, column.bottom, self.view, self.pointed)
        window = FRect(rect.left, rect.top, rect.width, column.height)
        if ruler := self.sight.ruler:
            self._scroll.draw(
                canvas, window, lambda top: ruler.draw_panel(canvas, column, top + 12, self.view)
            )
        else:
            self._scroll.draw(canvas, window, lambda top: self.draw_column(canvas, column, top))
        canvas.box(FRect(rect.left, rect.bottom - _FOOT, rect.width, 1), style.RULE)
        self.draw_foot(canvas, FRect(rect.left + 12, rect.bottom - _FOOT + 11, rect.width - 24, 36))

    def draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        """The card of the unit that is pointed at or selected; or else both sides' units."""
        view = self.view
        if unit := (self.pointed and view.occupants.get(self.pointed)) or view.units.get(self.selected):
            return cards.draw_card(canvas, column, top + 12, view, unit)
        return self.draw_rosters(canvas, column, top)

    def draw_rosters(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, top = self.shown, top - 1
        for side in sorted(self.setup.side_ids, key=lambda side: side != view.side):
            top = cards.draw_roster(canvas, column, top, view, side, self.pick)
        return top

    # Panning, zooming and clicking

    def update(self, seconds: float) -> bool:
        for key in self._pan_keys:
            self.camera.pan(Vector2(ARROWS[key]) * -700 * seconds * self.app.scale)
        unfinished, self._glide = self.gliding or self.camera.budget.ran_out, self._glide - seconds
        self.camera.budget.ran_out = False  # a hand-over draws no map to clear it
        return unfinished or bool(self._pan_keys) or self.sight.update(self.aim) or self.table.art.warm_up()

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.KEYDOWN and key_of(event) == "escape" and self.sight.ruler:
            self.sight.ruler = None
            return True
        if pans_the_map(event):
            self._pan_keys.add(event.key)
            self.camera.pan(Vector2(ARROWS[event.key]) * -20)  # so that the shortest tap does something
            return True
        if event.type == pygame.KEYUP:
            self._pan_keys.discard(event.key)
        elif event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN, pygame.WINDOWFOCUSLOST):
            self._pan_keys.clear()  # a dialog may open, and take the key's release
        return False

    def on_key(self, key: str) -> None:
        if key in ("+", "-"):
            self.camera.zoom_about(self.camera.window.center, _ZOOM_STEP ** (2 if key == "+" else -2))
        elif key == "0":
            self.camera.fit()
        elif key == "escape":
            self.back_out()
        elif key == "f3":
            self.show_rules()

    def cell_beside(self, way: tuple[int, int]) -> Point | None:
        return key_pointer.cell_beside(self, way)

    def next_counter(self, way: int) -> Point | None:
        return key_pointer.next_counter(self, way)

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.camera.zoom_about(self.app.pointer, _ZOOM_STEP ** max(min(event.y, 4), -4))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at = Vector2(event.pos)
        elif self._pressed_at is None:
            return
        elif event.type == pygame.MOUSEMOTION:
            if self._dragging or self._pressed_at.distance_to(event.pos) > _DRAG * self.app.scale:
                self.camera.pan(event.pos - self._pressed_at)
                self._dragging, self._pressed_at = True, Vector2(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            clicked, self._pressed_at, self._dragging = not self._dragging, None, False
            if clicked:
                self._click(event.button, self.camera.cell_at(event.pos))

    def _click(self, which: int, cell: Cell | None) -> None:
        ruler = self.sight.ruler
        if which == pygame.BUTTON_RIGHT and ruler:
            self.sight.ruler = None
        elif which == pygame.BUTTON_RIGHT:
            self.back_out()
        elif which == pygame.BUTTON_LEFT and not ruler:
            self.on_click(cell)
        elif which == pygame.BUTTON_LEFT and ruler and cell:
            ruler.click(cell)
