"""Selecting several units with the mouse: by dragging a box round them, or by clicking each."""

import pygame
from pygame import FRect, Vector2

from game.client.screens.board.map_pane import MapPane
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.gestures import SLIP
from game.engine.state import Unit
from game.engine.view import AnyView


class BoxSelect:
    """Takes the left button while Shift is down, or once after its own button has been pressed."""

    def __init__(self, pane: MapPane) -> None:
        self._pane = pane
        self.is_armed = False
        self._corner: Vector2 | None = None  # in the map's picture, so that it stays put through a zoom

    @property
    def is_active(self) -> bool:
        return self.is_armed or self._corner is not None

    def toggle(self) -> None:
        self.is_armed = not self.is_armed

    def let_go(self) -> None:
        self.is_armed, self._corner = False, None

    def on_mouse(self, event: pygame.Event, view: AnyView) -> bool:
        """Return whether the event was taken."""
        pane, is_left = self._pane, getattr(event, "button", None) == pygame.BUTTON_LEFT
        if event.type == pygame.MOUSEBUTTONDOWN and is_left and not pane.sight.ruler:
            wanted = self.is_armed or pygame.key.get_mods() & pygame.KMOD_SHIFT
            self._corner = pane.camera.to_picture(event.pos) if wanted else None
            return self._corner is not None
        if event.type != pygame.MOUSEBUTTONUP or not is_left or (box := self._box) is None:
            return False
        self._corner = None
        own = [unit for unit in view.units_on_board(view.side) if view.may_order(unit)]
        if max(box.size) > SLIP * pane.app.scale:
            reach = box.inflate(pane.map_view.counter_size / 2, pane.map_view.counter_size / 2)
            pane.pick_group([unit for unit in own if reach.collidepoint(pane.camera.centre(unit.cell))])
            self.is_armed = False
        elif clicked := next((unit for unit in own if unit.at == pane.camera.cell_at(event.pos)), None):
            self._add_or_remove(clicked, own)
        else:
            self.is_armed = False
        return True

    def _add_or_remove(self, clicked: Unit, own: list[Unit]) -> None:
        chosen = {*(self._pane.group or [self._pane.selected])} ^ {clicked.id}
        self._pane.pick_group([unit for unit in own if unit.id in chosen])

    @property
    def _box(self) -> FRect | None:
        if self._corner is None:
            return None
        start = self._pane.camera.to_screen(self._corner)
        box = FRect(start, self._pane.app.pointer - start)
        box.normalize()
        return box

    def draw(self, canvas: Canvas) -> None:
        if box := self._box:
            in_layout_units = FRect([length / canvas.scale for length in box])
            canvas.box(in_layout_units, None, 0, style.INK, 4)
            canvas.box(in_layout_units.inflate(-2, -2), None, 0, style.WHITE, 2)
