"""The marks for a shot, a hit and a trail. In real pixels."""

from itertools import pairwise
from typing import Any

import pygame
from pygame import Vector2

from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import side_colours
from game.client.screens.board.scenes import Tracer, Trail
from game.client.ui import shapes, style
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.engine.setup import Setup


def flight(camera: Camera, tracer: Tracer) -> list[Point]:
    """Return the 17 points of a shot's way. It keeps to its right, clear of any answering shot."""
    first, last = camera.centre(tracer.start), camera.centre(tracer.end)
    if first != last:
        # Between neighbours in line it goes by their corners, and not across a name.
        share = 0.32 if first.distance_to(last) < 1.2 * camera.cell_size else 0.13
        aside = (last - first).normalize().rotate(90) * camera.cell_size * share
        first, last = first + aside, last + aside
    return marks.lob(first, last) if tracer.style == "arc" else [first.lerp(last, n / 16) for n in range(17)]


def draw_line_of_fire(surface: pygame.Surface, camera: Camera, tracer: Tracer, colour: Colour) -> None:
    """Draw an arrow: straight for fire, curved for a shell, broad for a clash and dashed for a look."""
    size = camera.cell_size
    if tracer.start == tracer.end:
        draw_burst(surface, camera.centre(tracer.end) + Vector2(size * 0.33), size * 0.26)
        return
    way = flight(camera, tracer)
    is_close = Vector2(way[0]).distance_to(way[-1]) < 1.6 * size
    width = max(size / {"clash": 12, "look": 22}.get(tracer.style, 16), 2.5)
    # Between neighbours it only bridges the gap, as their names and strengths must stay in sight.
    clear = Vector2(way[0]).distance_to(way[-1]) / 2 - size * 0.19 if is_close else size * 0.38
    points = way if tracer.style == "arc" else [way[0], way[-1]]
    marks.arrow(surface, points, colour, width, tracer.style == "look", (clear, clear))


def fire_colour(setup: Setup[Any, Any], tracer: Tracer) -> Colour:
    return side_colours(setup, tracer.side).fill if tracer.side else style.DANGER


def draw_burst(surface: pygame.Surface, centre: Vector2, radius: float) -> None:
    for colour, share in ((style.DANGER, 1), (style.GOLD, 0.68)):
        rays = [Vector2(radius * share / (1 + n % 2), 0).rotate(n * 22.5) for n in range(16)]
        shapes.polygon(surface, colour, [centre + ray for ray in rays])


def draw_trail(surface: pygame.Surface, camera: Camera, trail: Trail, colour: Colour) -> None:
    """Draw a ring where a unit stood, and a line of chevrons along its way."""
    points, reach = [camera.centre(cell) for cell in trail.cells], max(camera.cell_size * 0.15, 4)
    legs = [(start, end) for start, end in pairwise(points) if start != end]
    if not legs:
        return
    shapes.stroke(surface, colour, points, max(reach * 0.3, 1.6))
    for start, end in legs:
        middle, ahead = start.lerp(end, 0.45), (end - start).normalize() * reach
        aside = ahead.rotate(90) * 0.9
        chevron = [ahead, aside - ahead, ahead * -0.35, -aside - ahead]
        for ink, scale in ((style.PAPER, 1.35), (colour, 1)):
            shapes.polygon(surface, ink, [middle + corner * scale for corner in chevron])
    pygame.draw.aacircle(surface, style.PAPER, points[0], reach * 1.2)
    pygame.draw.aacircle(surface, colour, points[0], reach * 1.2 - 1, max(round(reach * 0.5), 1))
