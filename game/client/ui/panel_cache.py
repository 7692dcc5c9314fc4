"""Panels that need not be drawn again while only the map moves."""

from collections.abc import Callable, Sequence

from pygame import FRect, Rect, Surface

from game.client.ui.canvas import Canvas, HitArea


class PanelCache:
    def __init__(self) -> None:
        self._of: object = None
        self._images: list[tuple[Surface, Rect]] = []
        self._spots: list[HitArea] = []

    def draw(self, canvas: Canvas, rects: Sequence[FRect], of: object, afresh: Callable[[], None]) -> None:
        """Their last picture and controls, if `of` is as it was. With None they are not kept."""
        if of is not None and of == self._of:
            canvas.surface.fblits(self._images)
            canvas.hit_areas += self._spots
            return
        first, surface = len(canvas.hit_areas), canvas.surface
        afresh()
        places = [] if of is None else [canvas.pixels(rect).clip(surface.get_rect()) for rect in rects]
        self._images = [(surface.subsurface(place).copy(), place) for place in places if place]
        self._of, self._spots = None if canvas.stale else of, canvas.hit_areas[first:]
