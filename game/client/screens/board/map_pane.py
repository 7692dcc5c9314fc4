"""The map in the middle of a screen: what it shows, what is selected on it, and panning and zooming."""

from collections.abc import Callable, Sequence

import pygame
from pygame import FRect, Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Margins
from game.client.map.map_view import COORDINATES, MapView
from game.client.map.minimap import draw_scale_bar
from game.client.overlays.fog import FogShade
from game.client.overlays.tags import TagOverlay
from game.client.overlays.tools import Attention, SightTools
from game.client.panels.paper_note import PaperNote
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.floating import FloatingPanels
from game.client.screens.board.pointing import Pointing
from game.client.screens.board.spotlight import Spotlight, draw_attacks_in_question
from game.client.screens.board.stage import Stage
from game.client.shell.app import App
from game.client.shell.keyboard import ARROWS, pans_the_map
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.gestures import SLIP, ZOOM_KEYS, wheel_zoom
from game.client.ui.keys import key_of
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.engine.deployment import as_placed
from game.engine.state import Unit
from game.engine.view import AnyView

DrawMarks = Callable[[Canvas, bool], object]  # called under the counters with False, and over them with True
_SPEEDS = {"slow": 0.55, "normal": 1, "fast": 2.5, "instant": 10_000}
_RIM = 3
_VAST = 96 * 96  # cells
_SETTLING = 0.12  # seconds; longer than the gap between notches of a wheel


class MapPane:
    def __init__(
        self, app: App, animator: EventAnimator, latest: Callable[[], AnyView] | None = None
    ) -> None:
        """Show what an animator shows, or once it has caught up the view that `latest` gives."""
        self.app, self.animator, self._latest = app, animator, latest
        self.map_view = MapView(animator.view.setup, app.surface.get_rect())
        if self.map_view.art.warning:
            app.show_toast(self.map_view.art.warning)
        self.camera = self.map_view.camera
        self.floats = FloatingPanels(self.camera)
        self.spotlight, self._stage = Spotlight(self.camera), Stage(self.map_view)
        self.sight = SightTools(
            self.camera, app.settings.overlay, lambda name: app.update_settings(overlay=name)
        )
        self.tags = TagOverlay(self.map_view.art)
        self.selected = ""  # a unit's id
        self.armed: tuple[str, str] | None = None  # the verb and choice of the option that a click is to give
        self._group: tuple[str, ...] = ()
        self.pointing = Pointing(self.camera.budget, app.pointer)
        self._pointing_for = self.selected
        self.area = FRect()
        self.dragging = False
        self.is_silent = False
        self._fog = FogShade()
        self._pressed_at: Vector2 | None = None
        self._pan_keys: set[int] = set()
        self._framed: tuple[float, Point] | None = None  # the last frame's zoom and place
        self._glide = 0.0  # seconds until the map counts as having come to rest
        # What the roster and the minimap show. It is a frame behind, as a new position's first is a full one.
        self.listed = self._last_view = self.view
        self.is_catching_up = False  # in a new position's first frame, and in that of the roster

    @property
    def view(self) -> AnyView:
        return as_placed(self._latest() if self._latest and not self.animator.behind else self.animator.view)

    @property
    def selected_unit(self) -> Unit | None:
        return self.view.units.get(self.selected)

    @property
    def pointed(self) -> Cell | None:
        return self.pointing.cell

    @property
    def pointed_unit(self) -> Unit | None:
        return self.view.occupants.get(self.pointed) if self.pointed else None

    @property
    def gliding(self) -> bool:
        """Whether the map is being panned or zoomed, so that what is slow to draw can wait."""
        return self._glide > 0

    def attention(self, is_destination: Callable[[Cell], bool]) -> Attention:
        if self.pointing.next_cell and not self.animator.behind:
            is_destination(self.pointing.next_cell)  # which finds its route
        moving = self.pointed is not None and not self.sight.ruler and is_destination(self.pointed)
        return Attention(self.view, self.selected_unit, self.pointed, moving)

    # Selecting

    def pick(self, unit: Unit) -> None:
        """Select a unit, and bring it into view."""
        self.selected, self.armed, self._group = unit.id, None, ()
        if cell := self.view.cell_or_none(unit) or unit.entry:
            self.camera.bring_into_view(cell)

    def pick_group(self, units: Sequence[Unit]) -> None:
        """Select units that are to be ordered together. The card shown is that of whichever is to act."""
        self.deselect()
        if units:
            to_act = self.view.step.unit if self.view.step else None
            self.pick(next((unit for unit in units if unit.id == to_act), units[0]))
            self._group = tuple(unit.id for unit in units) if units[1:] else ()

    @property
    def group(self) -> tuple[str, ...]:
        """The ids of the selected units, if there are several."""
        return self._group if self.selected in self._group else ()

    def select_at(self, cell: Cell | None) -> None:
        """Select the unit in a cell. Another click on a carrier selects what it carries."""
        if cell and (unit := self.view.occupants.get(cell)):
            stack = [unit.id, *(rider.id for rider in self.view.riders(unit))]
            place = stack.index(self.selected) + 1 if self.selected in stack and not self.group else 0
            self.pick(self.view.units[stack[place % len(stack)]])
        else:
            self.deselect()

    def deselect(self) -> None:
        self.selected, self.armed = "", None

    def back_out(self) -> None:
        """Let go of the armed option, or else of the selected unit."""
        self.selected, self.armed = self.selected if self.armed else "", None

    # Drawing

    def place(self, canvas: Canvas, area: FRect, beside: float, shows_coordinates: bool) -> None:
        """Take this area for the frame, and find what is pointed at. Spare width goes `beside` the board."""
        self.area, camera = area, self.camera
        camera.coordinates_width = round(COORDINATES * canvas.scale) if shows_coordinates else 0
        margins = COORDINATES + 2 if shows_coordinates else _RIM, _RIM, beside
        camera.resize(canvas.pixels(area), Margins(*(length * canvas.scale for length in margins)))
        was, self._framed = self._framed or (camera.zoom, camera.origin), (camera.zoom, camera.origin)
        if was != self._framed:
            self._glide = _SETTLING
        camera.budget.renew(self.gliding, zoomed=was[0] != camera.zoom)
        last, self._last_view = self._last_view, self.view
        self.is_catching_up = self.listed is not self.view
        self.listed = last if last.side == self.view.side else self.view
        camera.budget.ran_out |= self.is_catching_up
        self._follow_pointer(camera.cell_at(canvas.at(canvas.pointer)))
        self.floats.begin_frame(area, canvas.scale, canvas.pointer, at_rest=not self.gliding)

    def _follow_pointer(self, cell: Cell | None) -> None:
        pointing, pointer = self.pointing, self.app.pointer
        is_vast = self.view.setup.board.index.size > _VAST
        is_slow = pointing.is_slow = is_vast and bool(self.selected or self.sight.showing)
        is_new_unit, self._pointing_for = self.selected != self._pointing_for, self.selected
        if self.dragging or self.app.area_under_pointer():
            pointing.clear(pointer)
        elif is_slow and (self.animator.behind or is_new_unit):
            pointing.clear(pointer)
            self.camera.budget.ran_out = True
        else:
            is_busy = self.gliding or (is_slow and self.listed is not self.view)
            pointing.follow(pointer, cell, is_busy, at_once=self.sight.ruler is not None)

    def draw(
        self, canvas: Canvas, attention: Attention, rings: dict[str, Colour], draw_marks: DrawMarks
    ) -> None:
        surface, view, animator, map_view = canvas.surface, self.view, self.animator, self.map_view
        self.sight.follow(attention)
        map_view.show_to(view.side)
        map_view.under_panels = [canvas.pixels(rect) for rect in self.floats.last_rects]
        layers = self.tags.layer(view), self._fog.layer(view), self.sight.layer()
        with map_view.drawing(surface, view, tuple(layer for layer in layers if layer)):
            draw_scale_bar(canvas, self.area, map_view, view, self.floats.last_rects)
            draw_marks(canvas, False)
            animator.wrecks.draw(surface, self.camera, view)
            self.sight.draw_under_counters(canvas, attention)
            if self.pointed:
                marks.border(surface, self.camera, {self.pointed}, style.WHITE, 2 * canvas.scale)
            map_view.places.keep_clear = [wreck.cell for wreck in animator.wrecks.in_view(view)]
            map_view.draw_counters(surface, view, rings, animator.sliding(self.camera), animator.passing)
            draw_marks(canvas, True)
            self.sight.draw_over_counters(canvas, attention, map_view.odds_labels)
            draw_attacks_in_question(canvas, map_view, view)
            if self.camera.coordinates_width:
                map_view.draw_coordinates(surface, canvas.scale, self.pointed)
            self._stage.draw(canvas, animator)
            self.spotlight.draw(canvas, view)

    def float_note(
        self,
        canvas: Canvas,
        name: str,
        note: PaperNote,
        text: str,
        choices: Sequence[Choice],
        width: float = 324,
    ) -> None:
        """Draw a note where it covers least. It is narrower than `width` if that fits it in the margin."""
        narrow, margin = self.floats.note_width(width), self.floats.margin()
        width = narrow if margin and note.height(canvas, text, narrow) <= margin.height else width
        height = min(note.height(canvas, text, width), 0.6 * self.floats.tallest)
        note.draw(canvas, self.floats.place(name, (width, height)), text, choices)

    # Time, panning, zooming and clicking

    def animate(self, seconds: float) -> bool:
        """Show what has happened, at the player's speed. Return whether anything is in motion."""
        moving = self.animator.update(seconds, self.camera, _SPEEDS[self.app.settings.animation])
        cues = self.animator.take_cues()
        for cue in () if self.is_silent else cues:
            self.app.play_sound(cue)
        return moving

    def update(self, seconds: float, attention: Attention) -> bool:
        """Pan, and go on with unfinished drawing. Return whether another frame is wanted."""
        self.camera.budget.start_clock()
        for key in self._pan_keys:
            self.camera.pan(Vector2(ARROWS[key]) * -700 * seconds * self.app.scale)
        unfinished, self._glide = self.gliding or self.camera.budget.ran_out, self._glide - seconds
        self.camera.budget.ran_out = False  # a hand-over draws no map to clear it
        unfinished |= self._fog.update()
        return (
            unfinished or bool(self._pan_keys) or self.sight.update(attention) or self.map_view.art.warm_up()
        )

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
        if key in ZOOM_KEYS:
            self.camera.zoom_about(self.camera.window.center, ZOOM_KEYS[key])
        elif key == "0":
            self.camera.fit()

    def on_mouse(
        self, event: pygame.Event, on_click: Callable[[Cell | None], object], back_out: Callable[[], object]
    ) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.camera.zoom_about(self.app.pointer, wheel_zoom(event.y))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at = Vector2(event.pos)
        elif self._pressed_at is None:
            return
        elif event.type == pygame.MOUSEMOTION:
            if self.dragging or self._pressed_at.distance_to(event.pos) > SLIP * self.app.scale:
                self.camera.pan(event.pos - self._pressed_at)
                self.dragging, self._pressed_at = True, Vector2(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            clicked, self._pressed_at, self.dragging = not self.dragging, None, False
            if clicked and event.button == pygame.BUTTON_RIGHT:
                self._right_click(back_out)
            elif clicked and event.button == pygame.BUTTON_LEFT:
                self._left_click(self.camera.cell_at(event.pos), on_click)

    def _right_click(self, back_out: Callable[[], object]) -> None:
        if self.sight.ruler:
            self.sight.ruler = None
        else:
            back_out()

    def _left_click(self, cell: Cell | None, on_click: Callable[[Cell | None], object]) -> None:
        if not self.sight.ruler:
            on_click(cell)
        elif cell:
            self.sight.ruler.click(cell)
