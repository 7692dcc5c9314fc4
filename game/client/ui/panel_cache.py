"""Panels that need not be drawn again while only the map changes."""

from collections.abc import Callable, Sequence

from pygame import FRect, Rect, Surface

from game.client.ui.canvas import Canvas, HitArea


class PanelCache:
    def __init__(self) -> None:
        self._key: object = None
        self._images: list[tuple[Surface, Rect]] = []
        self._hit_areas: list[HitArea] = []

    def draw(self, canvas: Canvas, rects: Sequence[FRect], key: object, redraw: Callable[[], None]) -> None:
        """Repeat the last picture and controls if `key` is unchanged, or else redraw. None keeps nothing."""
        if key is not None and key == self._key:
            canvas.surface.fblits(self._images)
            canvas.hit_areas += self._hit_areas
            return
        first, surface = len(canvas.hit_areas), canvas.surface
        redraw()
        places = [] if key is None else [canvas.pixels(rect).clip(surface.get_rect()) for rect in rects]
        self._images = [(surface.subsurface(place).copy(), place) for place in places if place]
        self._key, self._hit_areas = None if canvas.stale else key, canvas.hit_areas[first:]
