"""The minimap and the scale bar."""

from functools import lru_cache

import pygame
from pygame import FRect, Vector2

from game.client.map.art import BoardArt
from game.client.map.camera import Camera
from game.client.map.map_view import MapView
from game.client.map.side_looks import side_look, side_mark
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.shapes import Point
from game.engine.position import AnyPosition
from game.plugin.ruleset import rules_of


@lru_cache(maxsize=1)
def _ground(art: BoardArt, edits: int, size: tuple[int, int]) -> pygame.Surface:
    part = pygame.Rect([edge // art.sketch_shrink for edge in art.bounds]).clip(art.sketch().get_rect())
    image = art.sketch().subsurface(part)
    # Smoothing a few times the pixels that are wanted looks as good as smoothing them all.
    return pygame.transform.smoothscale(pygame.transform.scale(image, Vector2(size) * 4), size)


@lru_cache(maxsize=1)
def _thumbnail(art: BoardArt, edits: int, size: tuple[int, int], position: AnyPosition) -> pygame.Surface:
    image, shrink = _ground(art, edits, size).copy(), size[0] / art.bounds.width
    for cell, unit in position.occupants.items():
        mark = side_mark(side_look(position.setup, unit.side), max(max(size) // 26, 4))
        centre = (Vector2(art.picture.centre(cell)) - art.bounds.topleft) * shrink
        image.blit(mark, mark.get_rect(center=centre))
    return image


def minimap_size(camera: Camera) -> Point | None:
    """Return the minimap's size, or None if the whole board is in sight and it would only cover cells."""
    if camera.window.contains(camera.board_rect):
        return None
    bounds = camera.art.bounds
    return Vector2(bounds.size) * min(170 / bounds.width, 120 / bounds.height) + (8, 8)


def draw_minimap(canvas: Canvas, frame: FRect, map_view: MapView, position: AnyPosition) -> None:
    camera, bounds, rect = map_view.camera, map_view.art.bounds, frame.inflate(-8, -8)
    shrink = rect.width / bounds.width

    def look_at(point: Point) -> None:
        camera.look_at((Vector2(point) - rect.topleft) / shrink + bounds.topleft)

    canvas.panel(frame, style.WELL, 5, style.RULE)
    place = canvas.pixels(rect)
    canvas.surface.blit(_thumbnail(map_view.art, len(map_view.art.changes), place.size, position), place)
    seen = camera.in_picture(camera.window).move(-bounds.left, -bounds.top)
    seen = FRect([length * shrink for length in seen]).move(rect.topleft)
    canvas.box(seen.clip(rect), None, 0, style.INK, 2)
    canvas.add(HitArea(rect, "Minimap", on_drag=look_at))


def draw_scale_bar(
    canvas: Canvas, area: FRect, map_view: MapView, position: AnyPosition, panels: list[FRect]
) -> None:
    """Draw the scale in the area's corner, unless one of the `panels` would leave only a sliver of it."""
    cell = map_view.camera.cell_size / canvas.scale
    cells = next((n for n in (1, 2, 4, 10, 20, 40) if n * cell >= 56), 100)
    words = rules_of(position.setup).presentation.measure(cells)
    backing = FRect(0, 0, cells * cell + canvas.width(words, style.LABEL) + 24, 20)
    backing.bottomright = area.right - 8, area.bottom - 38  # above the corner, where the Recap button goes
    if map_view.camera.fitted and canvas.pixels(backing).colliderect(map_view.camera.board_rect):
        return  # it would cover cells that cannot be panned out from under it
    if backing.collidelist(panels) >= 0:
        return
    left, y = backing.left + 8, backing.centery
    canvas.box(backing, style.faded(style.TABLE, 215), 5)
    parts = max(min(cells, 4), 2)
    for part in range(parts):
        piece = FRect(left + part * cells * cell / parts, y - 3, cells * cell / parts, 6)
        canvas.box(piece, style.TABLE if part % 2 else style.DIM, 0, style.DIM)
    canvas.text(words, left + cells * cell + 8, y, style.LABEL)
