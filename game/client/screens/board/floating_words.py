"""The words that stay on the map for a moment after a result."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Rect

from game.client.map.camera import Camera
from game.client.map.map_view import MapView
from game.client.screens.board.labels import LabelSpace, draw_tail, word_image, word_size
from game.client.screens.board.scenes import MapWord
from game.engine.view import View

_LIFE = 1.8  # seconds
_MOST = 6


@dataclass
class _Floater:
    word: MapWord
    age: float = 0
    rect: Rect | None = None  # measured from the board's origin, so that it pans with it


class FloatingWords:
    def __init__(self) -> None:
        self._floaters: list[_Floater] = []
        self._zoom = 0.0  # at which they were placed

    def __len__(self) -> int:
        return len(self._floaters)

    def add(self, words: Iterable[MapWord]) -> None:
        self._floaters = [*self._floaters, *map(_Floater, words)][-_MOST:]

    def clear(self) -> None:
        self._floaters = []

    def age(self, seconds: float) -> None:
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < _LIFE]

    def rects(self, camera: Camera) -> list[Rect]:
        """Return where the words are on the screen."""
        return [floater.rect.move(camera.origin) for floater in self._floaters if floater.rect]

    def draw(
        self,
        surface: pygame.Surface,
        map_view: MapView,
        view: View[Any, Any],
        scale: float,
        taken: list[Rect],
    ) -> None:
        """Draw the words. A new one finds a place clear of the others and of `taken`, and keeps it."""
        camera = map_view.camera
        if camera.zoom != self._zoom:
            self._zoom, self._floaters = camera.zoom, [_Floater(one.word, one.age) for one in self._floaters]
        pixels, (left, top) = round(word_size(camera, scale) * 1.2), camera.origin
        for floater in self._floaters:
            image, cell = word_image(view.setup, floater.word, pixels), floater.word.cell
            if floater.rect is None:
                rect = LabelSpace(map_view, view.occupants, [*taken, *self.rects(camera)]).place(
                    cell, image.size
                )
                floater.rect = rect.move(-left, -top) if rect else None
            if floater.rect:
                draw_tail(surface, camera, cell, floater.rect.move(left, top))
        for floater in self._floaters:
            if floater.rect:
                surface.blit(word_image(view.setup, floater.word, pixels), floater.rect.move(left, top))
