"""A tool's drag across the map, from the press to the release."""

from collections.abc import Callable

import pygame

from game.board.grid import Cell
from game.client.screens.board.map_pane import MapPane
from game.client.screens.referee.tool import Tool
from game.client.shell.keyboard import steps_the_pointer


class ToolDrag:
    def __init__(self, pane: MapPane) -> None:
        self._pane = pane
        self._held: tuple[Callable[[Cell, bool], None], Cell] | None = None  # what to call, and the last cell

    @property
    def is_under_way(self) -> bool:
        return self._held is not None

    def begin(self, tool: Tool, event: pygame.Event) -> bool:
        """Offer a press on the map to a tool, and return whether it has taken hold."""
        pressed = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        cell = self._pane.camera.cell_at(event.pos) if pressed and not self._pane.sight.ruler else None
        if cell and (drag := tool.grab(cell)):
            self._held = drag, cell
            return True
        return False

    def let_go(self) -> None:
        self._held = None

    def intercept(self, event: pygame.Event) -> bool:
        """Go on with the drag, if there is one, and return whether the event was used up."""
        if self._held is None:
            return False
        released = event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT
        if released or event.type == pygame.MOUSEMOTION:
            drag, last = self._held
            cell = self._pane.camera.cell_at(event.pos) or last
            self._held = None if released else (drag, cell)
            drag(cell, released)
            return True
        # An undo in mid-stroke would pull the ground from under it.
        return event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN) and not steps_the_pointer(event)
