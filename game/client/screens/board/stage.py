"""Drawing the scene that is being played: shots in flight, dice, a drawn card and the words."""

from collections.abc import Sequence

import pygame
from pygame import Rect

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.panels.dice import card_image, dice_tray_image
from game.client.screens.board import fire_marks
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.labels import LabelSpace, draw_tail
from game.client.screens.board.scenes import Scene, Tracer
from game.client.ui import shapes, style
from game.client.ui.canvas import Canvas
from game.engine.events import CardDrawn

_CARD_HEIGHT = 190


class Stage:
    def __init__(self, map_view: MapView) -> None:
        self._map_view, self._camera = map_view, map_view.camera
        self._tray: tuple[Scene, float, Rect] | None = None  # with its zoom, and from the board's origin

    def draw(self, canvas: Canvas, animator: EventAnimator) -> None:
        surface, camera, taken = canvas.surface, self._camera, []
        if playing := animator.under_way():
            scene, share = playing
            self._draw_shots(canvas, animator, scene, share)
            if any(word.tone == "killed" for word in scene.words):
                fire_marks.draw_burst(
                    surface, camera.centre(scene.words[0].cell), camera.cell_size * share**0.4 * 0.7
                )
            if isinstance(scene.line, CardDrawn):
                colours = side_colours(animator.view.setup, scene.line.side)
                card = card_image(scene.line, colours, _CARD_HEIGHT, canvas.scale)
                drop = min(share * 6, 1) * (card.height + 24 * canvas.scale)
                surface.blit(card, card.get_rect(midbottom=(camera.window.centerx, camera.window.top + drop)))
            taken = self._draw_dice(canvas, animator, scene)
        animator.words.draw(surface, self._map_view, animator.view, canvas.scale, taken)

    def _draw_shots(self, canvas: Canvas, animator: EventAnimator, scene: Scene, share: float) -> None:
        for tracer in [*animator.tracers, scene.tracer] if scene.tracer else animator.tracers:
            colour = fire_marks.fire_colour(animator.view.setup, tracer)
            if tracer.side:
                marks.border(canvas.surface, self._camera, {tracer.start}, style.WHITE, 3 * canvas.scale)
            fire_marks.draw_line_of_fire(canvas.surface, self._camera, tracer, colour)
            if scene.tracer and tracer.style != "look":
                _draw_in_flight(canvas.surface, self._camera, tracer, share)

    def _draw_dice(self, canvas: Canvas, animator: EventAnimator, scene: Scene) -> list[Rect]:
        """Draw a scene's dice beside the unit that they concern, and return what they cover."""
        cells: list[Cell] = [*(word.cell for word in scene.words), *(one.end for one in animator.tracers)]
        if not (scene.line and scene.line.throws and cells):
            return []
        camera, image = self._camera, dice_tray_image(scene.line.throws, canvas.scale)
        if self._tray is None or self._tray[0] is not scene or self._tray[1] != camera.zoom:
            kept = [
                *self._room_for_the_result(cells[0], animator.tracers, canvas.scale),
                *animator.words.rects(camera),
            ]
            space = LabelSpace(self._map_view, animator.view.occupants, kept)
            if (place := space.place(cells[0], image.size, animator.action)) is None:
                return []
            self._tray = scene, camera.zoom, place.move(-camera.origin[0], -camera.origin[1])
        rect = self._tray[2].move(camera.origin)
        draw_tail(canvas.surface, camera, cells[0], rect)
        canvas.surface.blit(image, rect)
        return [rect]

    def _room_for_the_result(self, cell: Cell, tracers: Sequence[Tracer], scale: float) -> list[Rect]:
        """Return what the dice must leave in sight: the place over the target, and the arrows' heads."""
        centre, size = self._camera.centre(cell), self._camera.cell_size
        heads = (centre.move_towards(self._camera.centre(tracer.start), size * 0.8) for tracer in tracers)
        above = Rect(0, 0, size, 26 * scale).move_to(midbottom=centre - (0, size * 0.45))
        return [above, *(Rect(0, 0, size / 2, size / 2).move_to(center=head) for head in heads)]


def _draw_in_flight(surface: pygame.Surface, camera: Camera, tracer: Tracer, share: float) -> None:
    way, size, head = fire_marks.flight(camera, tracer), camera.cell_size, min(round(share * 22), 16)
    for colour, width in ((style.DANGER, size / 8), (style.GOLD, size / 16)):
        shapes.stroke(surface, colour, way[max(head - 5, 0) : head + 1], max(width, 2))
    if share > 0.65:
        fire_marks.draw_burst(surface, camera.centre(tracer.end), size * share * 0.5)
