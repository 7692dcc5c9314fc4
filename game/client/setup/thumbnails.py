"""Pictures of the scenarios, made one a frame so that the menu is there at once."""

import pygame
from cachetools import LRUCache
from pygame import FRect

from game.board.board import Board
from game.client.export.png import preview
from game.client.map.art import BoardArt
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.state import PUBLIC
from game.engine.view import view_of
from game.files.scenario.reader import AnyScenario

_KEPT = 60
_NARROWEST = 320  # pixels; in a smaller drawing, counters and flags would bury the map

_Size = tuple[int, int]


def size_in_words(board: Board) -> str:
    return f"{board.width} × {board.height} {'hexes' if board.grid.is_hex else 'squares'}"


class Thumbnails:
    def __init__(self) -> None:
        self._made = LRUCache[tuple[object, _Size], pygame.Surface](_KEPT)
        self._wanted: list[tuple[AnyScenario, _Size]] = []
        self.ready_art: BoardArt | None = None  # of a board too large to draw in one frame

    @property
    def has_any(self) -> bool:
        return bool(self._made)

    def new_frame(self) -> None:
        self._wanted.clear()

    def draw(self, canvas: Canvas, scenario: AnyScenario, rect: FRect) -> None:
        size = canvas.pixels(rect.move_to(topleft=(0, 0))).size
        if image := self._made.get((scenario.setup, size)):
            canvas.picture(image, rect.center)
        elif min(size) > 0:
            self._wanted.append((scenario, size))
            canvas.box(rect, style.WELL, 6)

    def make_one(self) -> bool:
        """Make the first picture that the last frame lacked, and return whether there was one."""
        if not self._wanted:
            return False
        scenario, size = self._wanted.pop(0)
        larger = max(_NARROWEST / size[0], 1)
        view = view_of(scenario.setup, scenario.start, PUBLIC)
        art = self.ready_art if self.ready_art and self.ready_art.setup.board is view.setup.board else None
        image = preview(view, (round(size[0] * larger), round(size[1] * larger)), art=art)
        self._made[scenario.setup, size] = pygame.transform.smoothscale_by(image, 1 / larger)
        return True
