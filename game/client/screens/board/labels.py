"""The pictures of words on the map, and finding each a place where it covers no other. In real pixels."""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Any

import pygame
from pygame import Rect, Vector2

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.screens.board.scenes import MapWord
from game.client.screens.board.wrecks import fate_mark
from game.client.ui import shapes, style
from game.client.ui.style import Colour
from game.client.ui.text import render_text
from game.engine.events import Tone
from game.engine.setup import Setup

_COLOURS: dict[Tone, tuple[Colour, Colour]] = {  # fill and ink
    "note": (style.RAISED, style.TEXT),
    "miss": ((92, 96, 102), style.WHITE),
    "steady": ((46, 120, 82), style.WHITE),
    "setback": (style.GOLD, style.INK),
    "harm": (style.DANGER, style.WHITE),
    "routed": (style.WHITE, style.INK),
    "killed": ((14, 12, 12), (255, 150, 130)),
}
_WAYS = (0, -1), (0, 1), (1, 0), (-1, 0), (1, -1), (-1, -1), (1, 1), (-1, 1)
_RINGS = 8


def word_size(camera: Camera, scale: float) -> int:
    return round(min(max(camera.cell_size * 0.3, 14 * scale), 22 * scale))


def word_image(setup: Setup[Any, Any], word: MapWord, pixels: int) -> pygame.Surface:
    colours = side_colours(setup, word.side)
    fill, ink = _COLOURS[word.tone] if word.unit else (colours.fill, colours.ink)
    return _pill(word.text, word.tone, fill, ink, pixels)


@lru_cache(maxsize=256)
def _pill(text: str, tone: Tone, fill: Colour, ink: Colour, pixels: int) -> pygame.Surface:
    words, pad = render_text(text, style.BOLD, pixels, ink), round(pixels * 0.4)
    mark = fate_mark(tone == "routed", ink, pixels) if tone in ("killed", "routed") else None
    image = pygame.Surface((words.width + 2 * pad + (pixels if mark else 0), pixels * 1.4), pygame.SRCALPHA)
    rect = image.get_rect()
    shapes.rounded_box(image, rect, fill, pad, ink if mark else style.INK, 1)
    if mark:
        image.blit(mark, mark.get_rect(midleft=(pad // 2, rect.centery)))
    image.blit(words, words.get_rect(midright=(rect.right - pad, rect.centery)))
    return image


class LabelSpace:
    """Hands out places beside cells. None overlaps another, nor a counter or a name if it can help it."""

    def __init__(
        self,
        map_view: MapView,
        counters: Iterable[Cell],
        taken: Iterable[Rect] = (),
        camera: Camera | None = None,
    ) -> None:
        """Keep labels clear of `taken`. `camera` is needed only for a surface other than the window."""
        self._camera = camera or map_view.camera
        self._taken = list(taken) if camera else [*taken, *map_view.under_panels]
        names = (rect.move(self._camera.origin) for rect in map_view.places.label_rects)
        self._clutter = [*map(self._counter_at, counters), *names]

    def _counter_at(self, cell: Cell) -> Rect:
        size = self._camera.cell_size * 0.8
        return Rect(0, 0, size, size).move_to(center=self._camera.centre(cell))

    def place(self, cell: Cell, size: tuple[int, int], away_from: Iterable[Cell] = ()) -> Rect | None:
        """Return a place near a cell, or None if there is no room. `away_from` must stay in sight."""
        own, keep_clear = self._counter_at(cell), [self._counter_at(other) for other in away_from]
        best: tuple[float, Rect] | None = None
        for ring, rect in self._candidates(own, size):
            if best and best[0] <= ring:
                break
            if rect.collidelist(self._taken) < 0 and not rect.colliderect(own):
                covered = sum(
                    _share_covered(self._clutter[n], rect) for n in rect.collidelistall(self._clutter)
                )
                cost = ring + 4 * covered + 10 * len(rect.collidelistall(keep_clear))
                best = (cost, rect) if best is None or cost < best[0] else best
        if best:
            self._taken.append(best[1].inflate(3, 3))
        return best[1] if best else None

    def _candidates(self, own: Rect, size: tuple[int, int]) -> Iterator[tuple[int, Rect]]:
        step = min(size[1], self._camera.cell_size) + 3
        for ring in range(_RINGS):
            reach = (Vector2(own.size) + size) / 2 + Vector2(3 + ring * step)
            for way in _WAYS:
                rect = Rect((0, 0), size).move_to(center=own.center + reach.elementwise() * Vector2(way))
                yield ring, self._camera.kept_in_sight(rect, own.center)


def _share_covered(under: Rect, rect: Rect) -> float:
    """Return how much of the smaller of two rectangles lies in the other."""
    part = under.clip(rect)
    return part.width * part.height / max(min(under.width * under.height, rect.width * rect.height), 1)


def draw_tail(surface: pygame.Surface, camera: Camera, cell: Cell, rect: Rect) -> None:
    """Draw a point from a label to its counter, so that there is no doubt whose it is."""
    centre = camera.centre(cell)
    inner = rect.inflate(-min(rect.size) * 0.9, -min(rect.size) * 0.9)
    base = Vector2(pygame.FRect(centre, (0, 0)).clamp(inner).center)
    tip = centre.move_towards(base, camera.cell_size * 0.36)  # short of its designation
    if along := tip - base:
        is_far = along.length() > camera.cell_size * 0.8  # it may cross another counter, so it is slim
        aside = along.normalize().rotate(90) * min(min(rect.size) * 0.4, 3.5 if is_far else 10)
        shapes.polygon(surface, style.INK, [base + aside, tip, base - aside])
