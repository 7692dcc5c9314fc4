"""The board on the screen: terrain, flags and counters, with panning and zooming."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from typing import Any

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.art import BoardArt
from game.client.map.camera import Camera, Margins
from game.client.map.counter_cache import CounterCache
from game.client.map.counters import CounterName, counter_image, faint, flag_image, picture_of
from game.client.map.designations import designation_of
from game.client.map.places import PlaceLayer
from game.client.map.side_looks import side_look
from game.client.map.terrain_layer import OverlayLayer, TerrainLayer
from game.client.ui import shapes, style
from game.client.ui.style import Colour, SideColours
from game.client.ui.text import render_text
from game.engine.position import AnyPosition
from game.engine.setup import Setup
from game.engine.state import Objective, Unit
from game.plugin.ruleset import counter_for, rules_of

COORDINATES = 18  # the width of their band, in layout units


def side_colours(setup: Setup[Any, Any], side: str | None) -> SideColours:
    return side_look(setup, side).colours


def counter_of(position: AnyPosition, unit: Unit, size: int) -> pygame.Surface:
    name, look = CounterName(designation_of(position, unit), unit.name), side_look(position.setup, unit.side)
    return counter_image(
        counter_for(position, unit), name, look, size, None, picture_of(position.setup, unit)
    )


class MapView:
    def __init__(
        self,
        setup: Setup[Any, Any],
        window: pygame.Rect,
        margin: float = 0,
        grid_lines: bool = True,
        art: BoardArt | None = None,
    ) -> None:
        self.art = art or BoardArt(setup)
        self.camera = Camera(self.art, window, Margins(margin, margin))
        self._terrain = TerrainLayer(self.art, grid_lines)
        self._counters = CounterCache()
        self.places = PlaceLayer(self.camera)
        self.under_panels: list[pygame.Rect] = []  # which dice and words keep out of
        self.odds_labels: list[pygame.Rect] = []  # of this frame, which range bands' names avoid
        self.large_names = False  # for a projector
        self._viewer: str | None = None

    @property
    def counter_size(self) -> int:
        return max(round(self.camera.cell_size * (0.76 if self.art.setup.board.grid.is_hex else 0.84)), 6)

    def show_to(self, side: str) -> None:
        """Say who is looking, so that no side glimpses the shading or rings that were drawn for the last."""
        if side != self._viewer:
            self._viewer, self._counters = side, CounterCache()
            self._terrain.forget_overlays()

    @contextmanager
    def drawing(
        self, surface: pygame.Surface, position: AnyPosition, overlays: Sequence[OverlayLayer] = ()
    ) -> Iterator[None]:
        """Draw the terrain and the outlines of places, and clip whatever is drawn next to the window."""
        self.art.follow(position.land)
        self.odds_labels = []
        before = surface.get_clip()
        surface.set_clip(self.camera.window)
        rim = 2 * self.camera.cell_size
        for part in shapes.outside(self.camera.window, self.camera.board_rect.inflate(-rim, -rim)):
            shapes.flood(surface, style.TABLE, part)
        self._terrain.draw(surface, self.camera, overlays)
        self.places.draw_outlines(surface, position)
        for objective in position.state.objectives:
            colour = side_colours(position.setup, objective.owner).fill
            marks.border(surface, self.camera, {objective.at}, colour, max(self.camera.cell_size / 14, 1))
        try:
            yield
        finally:
            surface.set_clip(before)

    def draw_counters(
        self,
        surface: pygame.Surface,
        position: AnyPosition,
        rings: Mapping[str, Colour] | None = None,
        moving: Mapping[str, Vector2] | None = None,
        passing: Unit | None = None,
    ) -> None:
        """Draw the names of places, last-seen markers, counters, and then flags, which must never be hidden.

        `moving` puts some counters between cells. One of them may be `passing` through the side's sight.
        """
        self.places.draw_labels(surface, position, self.large_names)
        units = {unit.id: unit for unit in position.occupants.values()}
        if passing is not None:
            units[passing.id], position = passing, position.with_units([passing])
        for marker in (one for team in position.state.last_seen.values() for one in team.values()):
            if marker.id not in units and marker.at not in position.occupants:
                self._draw_marker(surface, position, marker)
        self._counters.lay_out(self.camera, position, list(units.values()), self.large_names)
        self._counters.draw(surface, self.camera, position, self.counter_size, rings or {}, moving or {})
        for objective in position.state.objectives:
            self.draw_flag(surface, position, objective)
        for label in position.state.map_markers:
            marks.pin(surface, self.camera, label.label, label.at, self.counter_size)

    def draw_flag(
        self, surface: pygame.Surface, position: AnyPosition, objective: Objective, alpha: int = 255
    ) -> None:
        """Draw an objective's flag with its worth: across its cell, or at the corner of a counter there."""
        size, centre = self.counter_size, self.camera.centre(objective.at)
        is_covered = objective.at in position.occupants
        worth = rules_of(position.setup).presentation.objective_worth(position, objective)
        across = max(round(size * (0.66 if is_covered else 1.05)), 18)
        flag = flag_image(worth, side_look(position.setup, objective.owner), across)
        foot = centre - Vector2(0.86, 0.24) * size if is_covered else centre + Vector2(-0.45, 0.42) * across
        surface.blit(faint(flag, alpha), flag.get_rect(bottomleft=foot))

    def _draw_marker(self, surface: pygame.Surface, position: AnyPosition, marker: Unit) -> None:
        size = self.counter_size
        self.draw_ghost(surface, position.with_units([marker]), marker, marker.cell, 115)
        corner = self.camera.centre(marker.cell) + Vector2(0.4, -0.4) * size
        pixels = max(round(size * 0.26), 8)
        place = marks.label_place(self.camera, marker.cell, "?", corner, pixels)
        marks.label(surface, "?", place.center, pixels, style.PAPER, style.INK)

    def draw_ghost(
        self, surface: pygame.Surface, position: AnyPosition, unit: Unit, cell: Cell, alpha: int
    ) -> None:
        """Draw a faint counter where a unit is going to be, or once was."""
        image = self._counters.ghost(position, unit, self.counter_size, alpha)
        surface.blit(image, image.get_rect(center=self.camera.centre(cell)))

    def draw_coordinates(self, surface: pygame.Surface, scale: float, pointed: Cell | None = None) -> None:
        """Number the top and left of the board, or of the window when the board runs past it."""
        camera, board = self.camera, self.art.setup.board
        top, left = camera.coordinate_strips(round(COORDINATES * scale))
        for strip in (top, left):
            shapes.flood(surface, style.faded(style.TABLE, 205), strip)
        every = next((n for n in (1, 2, 5, 10, 20, 50) if n * camera.cell_size >= 24 * scale), 100)
        columns, rows = camera.span()
        places: list[tuple[int, int, tuple[float, float]]]
        columns, rows = columns[-columns.start % every :: every], rows[-rows.start % every :: every]
        places = [(x, 0, (camera.centre((x, board.top)).x, top.centery)) for x in columns]
        places += [(y, 1, (left.centerx, camera.centre((board.left, y)).y)) for y in rows]
        starts, pixels = (left.right, top.bottom), round(12 * scale)
        for number, axis, centre in places:
            ink = style.GOLD if pointed is not None and pointed[axis] == number else style.DIM
            if centre[axis] > starts[axis]:
                words = render_text(str(number), style.BOLD, pixels, ink)
                surface.blit(words, words.get_rect(center=centre))
