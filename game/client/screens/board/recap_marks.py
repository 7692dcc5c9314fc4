"""The recap on the map: trails under the counters, and shots and results over them."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import islice
from typing import Any

import pygame
from pygame import Vector2

from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.screens.board import fire_marks
from game.client.screens.board.labels import LabelSpace, draw_tail, word_image, word_size
from game.client.screens.board.recap import name_span, results_in
from game.client.screens.board.scenes import Scene
from game.client.ui.canvas import Canvas
from game.engine.view import View

Painting = Iterator[None]  # draws a mark at each step
_FADED, _OPAQUE = 70, 255
_FEW = 4


class _Layer:
    """A picture of some marks. It is painted over a few frames, and slides with the map until that rests."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._image: pygame.Surface | None = None
        self._painting: Painting | None = None
        self._content: object = None
        self._place: object = None
        self._corner = Vector2()  # from the board's origin

    def draw(
        self, canvas: Canvas, content: object, paint: Callable[[pygame.Surface, Camera], Painting], alpha: int
    ) -> None:
        camera = self._camera
        content, place = (content, camera.zoom), (camera.origin, tuple(camera.window))
        if content != self._content and (camera.budget.hurried or not camera.budget.has_time()):
            return
        if self._image is None or (
            not camera.budget.hurried and (content, place) != (self._content, self._place)
        ):
            self._image = pygame.Surface(camera.window.size, pygame.SRCALPHA)
            self._content, self._place = content, place
            self._painting = paint(self._image, camera.over(camera.window))
            self._corner = Vector2(camera.window.topleft) - camera.origin
        self._paint_some()
        # Most of it is clear, which run-length coding lets a blit skip. But it makes a faint one far slower.
        self._image.set_alpha(alpha, pygame.RLEACCEL if alpha == _OPAQUE and not self._painting else 0)
        canvas.surface.blit(self._image, self._corner + camera.origin)

    def _paint_some(self) -> None:
        """Paint at least a few marks, and more for as long as the frame has time."""
        budget = self._camera.budget
        while self._painting:
            with budget:
                if len(list(islice(self._painting, _FEW))) < _FEW:
                    self._painting = None
            if self._painting and not budget.has_time():
                return


class RecapMarks:
    def __init__(self, map_view: MapView) -> None:
        self._map_view = map_view
        self._under, self._over = _Layer(map_view.camera), _Layer(map_view.camera)

    def draw(
        self, canvas: Canvas, scenes: Sequence[Scene], view: View[Any, Any], over_counters: bool, faded: bool
    ) -> None:
        """Draw one layer of the marks. Faded, they are faint lines with no words."""

        def paint_over(surface: pygame.Surface, camera: Camera) -> Painting:
            yield from _paint_fire(scenes, view, surface, camera)
            if not faded:
                yield from self._paint_results(scenes, view, canvas.scale, surface, camera)

        alpha = _FADED if faded else _OPAQUE
        if over_counters:
            self._over.draw(canvas, (scenes, canvas.scale, faded), paint_over, alpha)
        else:
            self._under.draw(canvas, scenes, partial(_paint_trails, scenes, view), alpha)

    def _paint_results(
        self,
        scenes: Sequence[Scene],
        view: View[Any, Any],
        scale: float,
        surface: pygame.Surface,
        camera: Camera,
    ) -> Painting:
        results, labels = results_in(scenes, view), []
        flags = (objective.at for objective in view.state.objectives)
        pieces = {*view.occupants, *flags, *(word.cell for word in results)}
        space = LabelSpace(self._map_view, pieces, camera=camera)
        for word in (word for word in results if camera.window.collidepoint(camera.centre(word.cell))):
            text = word.text
            if word.unit is None:
                marks.border(
                    surface, camera, {word.cell}, side_colours(view.setup, word.side).text, 4 * scale
                )
            elif word.tone in ("killed", "routed"):  # no counter is left to say who it was
                text = f"{name_span(scenes, view, word.unit).text}: {text}"
            image = word_image(view.setup, word._replace(text=text), word_size(camera, scale))
            if rect := space.place(word.cell, image.size):
                draw_tail(surface, camera, word.cell, rect)
                labels.append((image, rect))
            yield
        surface.fblits(labels)


def _paint_trails(
    scenes: Sequence[Scene], view: View[Any, Any], surface: pygame.Surface, camera: Camera
) -> Painting:
    for trail in (trail for scene in scenes for trail in scene.trails):
        fire_marks.draw_trail(surface, camera, trail, side_colours(view.setup, trail.side).fill)
        yield


def _paint_fire(
    scenes: Sequence[Scene], view: View[Any, Any], surface: pygame.Surface, camera: Camera
) -> Painting:
    for tracer in dict.fromkeys(scene.tracer for scene in scenes if scene.tracer):
        fire_marks.draw_line_of_fire(surface, camera, tracer, fire_marks.fire_colour(view.setup, tracer))
        yield
