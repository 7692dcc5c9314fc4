"""A scenario's places on the map: an outline and a name for each, with exits and deployment places shaded."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any

import pygame
from pygame import Vector2

from game.board.grid import Cell, cell_name
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.side_looks import SideLook, side_look, side_mark
from game.client.tiled_render import MapPicture
from game.client.ui import shapes, style
from game.client.ui.text import render_text, shortened
from game.engine.position import Position
from game.engine.script import Place
from game.engine.wording import capitalised

_MOST_SPOTS = 24  # cells of a place that its label is tried in
_EDGING = 84, 74, 58
_SMALL_PLACE = 4  # cells
_NARROWEST_MAP = 240  # pixels; a smaller picture has no room for names
_SMALL_CELL = 30  # pixels; on smaller cells, names are small too


class _Outline:
    """What is worked out once for a place, in the picture's pixels."""

    def __init__(self, picture: MapPicture, place: Place) -> None:
        self.place = place
        self.rim = rim = list(marks.edges(picture, place.cells, frozenset(place.cells).__contains__))
        self.dashes = [(start.lerp(end, 0.18), start.lerp(end, 0.82)) for start, end in rim]
        centres = [Vector2(picture.centre(cell)) for cell in place.cells]
        middle = sum(centres, Vector2()) / len(centres)
        self.spots = sorted(centres, key=middle.distance_squared_to)[:_MOST_SPOTS]


class PlaceLayer:
    """Draws the places of one map. All of it goes under the counters."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.keep_clear: list[Cell] = []  # cells, besides those of counters and flags, that no name may hide
        self._places: tuple[Place, ...] = ()
        self._outlines: list[_Outline] = []
        self._laid_out_for: object = None
        self._labels: list[tuple[pygame.Surface, pygame.Rect]] = []  # measured from the picture's corner

    def draw_outlines(self, surface: pygame.Surface, position: Position[Any, Any]) -> None:
        camera, places = self._camera, position.setup.script.places
        if places is not self._places:
            self._places, self._laid_out_for = places, None
            self._outlines = [_Outline(camera.art.picture, place) for place in places if place.cells]
        width = max(round(camera.cell_size / 24), 2)
        for outline in self._in_use(position):
            looks = [side_look(position.setup, side) for side in outline.place.exit]
            for number, look in enumerate(looks):  # the sides take turns along an exit that they share
                self._shade_exit(surface, outline.place.cells[number :: len(looks)], look)
            if deploying := _deploying(outline.place, position):
                self._shade_deployment(
                    surface, outline, [side_look(position.setup, side) for side in deploying]
                )
                continue
            marks.draw_edges(surface, camera, outline.dashes, _EDGING, width + 1.5)
            marks.draw_edges(surface, camera, outline.dashes, style.PAPER, width)

    def _in_use(self, position: Position[Any, Any]) -> list[_Outline]:
        """Return the places to draw. One that is only for deploying in goes when the battle begins."""
        events = position.setup.script.events

        def is_spent(place: Place) -> bool:
            is_needed = place.exit or any(event.names_place(place.id) for event in events)
            return bool(position.round and place.deploy and not is_needed)

        return [one for one in self._outlines if not is_spent(one.place)]

    def _shade_exit(self, surface: pygame.Surface, cells: tuple[Cell, ...], look: SideLook) -> None:
        fill = look.colours.fill
        self._shade(surface, cells, marks.Shading(style.faded(fill, 70), "stripes", style.faded(fill, 200)))

    def _shade_deployment(self, surface: pygame.Surface, outline: _Outline, looks: list[SideLook]) -> None:
        for number, look in enumerate(looks):
            tint = marks.Shading(style.faded(style.blend(look.colours.fill, style.WHITE, 0.4), 64))
            self._shade(surface, outline.place.cells[number :: len(looks)], tint)
        width = max(self._camera.cell_size / 16, 2)
        marks.draw_edges(surface, self._camera, outline.rim, style.PAPER, width + 2)
        marks.draw_edges(surface, self._camera, outline.rim, looks[0].colours.fill, width)

    def _shade(self, surface: pygame.Surface, cells: tuple[Cell, ...], shading: marks.Shading) -> None:
        columns, rows = self._camera.span()
        marks.shade(surface, self._camera, [(x, y) for x, y in cells if x in columns and y in rows], shading)

    @property
    def label_rects(self) -> list[pygame.Rect]:
        """Where the names were last drawn, measured from the camera's origin."""
        return [rect for _, rect in self._labels]

    def draw_labels(self, surface: pygame.Surface, position: Position[Any, Any], is_large: bool) -> None:
        """Draw the names of places, and of the objectives that are in none."""
        camera = self._camera
        if camera.window.width < _NARROWEST_MAP:
            return
        taken = [*position.occupants, *self.keep_clear]
        key = (
            camera.zoom,
            is_large,
            position.setup.sides,
            not position.round,
            taken,
            position.state.objectives,
        )
        if key != self._laid_out_for:
            self._laid_out_for, self._labels = key, list(self._lay_out(position, is_large))
        surface.fblits([(image, rect.move(camera.origin)) for image, rect in self._labels])

    def _lay_out(
        self, position: Position[Any, Any], is_large: bool
    ) -> Iterator[tuple[pygame.Surface, pygame.Rect]]:
        """Put each label near the middle of its place, clear of counters, flags and labels if it can be."""
        camera, size, objectives = self._camera, self._camera.cell_size, position.state.objectives
        board = camera.board_rect.move(-Vector2(camera.origin)).inflate(-4, -4)
        piece = pygame.Rect(0, 0, size * 0.8, size * 0.8)
        taken = [*position.occupants, *self.keep_clear, *(one.at for one in objectives)]
        pieces = [piece.move_to(center=camera.centre(cell) - camera.origin) for cell in taken]
        pieces += [  # the flag of an objective with a counter on it flies from the top left corner
            piece.scale_by(0.6).move_to(bottomright=camera.centre(one.at) - camera.origin - Vector2(size / 4))
            for one in objectives
            if one.at in position.occupants
        ]
        labels: list[pygame.Rect] = []
        pixels = round(
            min(max(size * 0.3, 15 if size >= _SMALL_CELL else 12), 26) * (1.35 if is_large else 1)
        )
        for name, use, sides, spots in self._names(position):
            image = _label(name, use, tuple(side_look(position.setup, side) for side in sides), pixels)
            across, down = Vector2(image.size) / 2 + (size * 0.46, size * 0.46)
            beside = [
                (0.0, down),
                (0.0, -down),
                (across, 0.0),
                (-across, 0.0),
                (0.0, -down - size / 3),
                (0.0, down + size),
                (0.0, -down - size),
            ]
            # A label on a small place would hide the bridge or house that it names.
            shifts = [(0.0, 0.0), *beside] if len(spots) > _SMALL_PLACE else beside
            tries = (
                image.get_rect(center=spot * camera.zoom + shift).clamp(board)
                for shift in shifts
                for spot in spots
            )
            if free := [rect for rect in tries if rect.collidelist(labels) < 0]:
                labels.append(next((rect for rect in free if rect.collidelist(pieces) < 0), free[0]))
                yield image, labels[-1]

    def _names(
        self, position: Position[Any, Any]
    ) -> Iterator[tuple[str, str, tuple[str, ...], list[Vector2]]]:
        """Yield each name, what its place is for, for which sides, and the points that it may be put near."""
        for one in self._in_use(position):
            deploying = _deploying(one.place, position)
            yield one.place.name, "deploy" if deploying else "exit", deploying or one.place.exit, one.spots
        for objective in position.state.objectives:
            # A name such as "the station at 2,9" says nothing that the flag does not.
            is_named = objective.name and not objective.name.endswith(f" at {cell_name(objective.at)}")
            if is_named and not position.setup.script.places_at(objective.at):
                yield objective.name, "", (), [Vector2(self._camera.art.picture.centre(objective.at))]


def _deploying(place: Place, position: Position[Any, Any]) -> tuple[str, ...]:
    """Return the sides that deploy in a place, which matters only before the first round."""
    return () if position.round else place.deploy


@lru_cache(maxsize=256)
def _label(name: str, use: str, users: tuple[SideLook, ...], pixels: int) -> pygame.Surface:
    """Return a place's name on a slip of paper, with its use and the marks of the sides that use it."""
    text = shortened(capitalised(name), style.BOLD, pixels, 14 * pixels)
    parts = [render_text(text, style.BOLD, pixels, style.INK)]
    if users and use not in name.casefold():
        parts.append(render_text(f"· {use}", style.REGULAR, pixels, style.INK))
    parts += [side_mark(look, pixels) for look in users]
    gap = pixels // 3
    size = sum(part.width + gap for part in parts) + gap + 2, round(pixels * 1.45)
    image = pygame.Surface(size, pygame.SRCALPHA)
    shapes.rounded_box(image, image.get_rect(), style.faded(style.PAPER, 225), pixels // 4, None, 0)
    left = gap + 1
    for part in parts:
        left = image.blit(part, (left, (image.height - part.height) // 2)).right + gap
    return image
