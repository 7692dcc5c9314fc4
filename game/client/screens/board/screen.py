"""What joins a map and its panels to the window."""

from abc import abstractmethod

import pygame

from game.client.screens.board import key_pointer
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.ui.canvas import Canvas
from game.client.ui.screen import Screen
from game.client.ui.shapes import Point


class BoardScreen(Screen):
    """Passes the window's calls to a map, its panels and `parts()`. It has no state of its own."""

    map: MapPane
    panels: BoardPanels

    @abstractmethod
    def parts(self) -> ScreenParts: ...

    def draw(self, canvas: Canvas) -> None:
        self.panels.draw(canvas, self.parts())
        self.toast_top = self.map.area.top + 12

    def update(self, seconds: float) -> bool:
        return self.map.update(seconds, self.map.attention(self.parts().is_destination))

    def intercept(self, event: pygame.Event) -> bool:
        return self.map.intercept(event)

    def on_key(self, key: str) -> None:
        if key == "escape":
            self.parts().back_out()
        elif key == "f3":
            self.panels.show_rules()
        else:
            self.map.on_key(key)

    def on_mouse(self, event: pygame.Event) -> None:
        parts = self.parts()
        self.map.on_mouse(event, parts.on_click, parts.back_out)

    def cell_beside(self, way: tuple[int, int]) -> Point | None:
        return key_pointer.cell_beside(self.map, way)

    def next_counter(self, way: int) -> Point | None:
        return key_pointer.next_counter(self.map, self.parts().rings(), way)
