"""What stays on the map where a side saw a unit fall, or run."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any, NamedTuple

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.map.map_view import side_colours
from game.client.map.symbols import smoothed
from game.client.ui import style
from game.client.ui.style import Colour, SideColours
from game.engine.events import Event, Lost, callouts_of
from game.engine.view import View

_SOOT = 24, 20, 18


class Wreck(NamedTuple):
    side: str
    cell: Cell
    routed: bool


class Wrecks:
    """The wrecks in a side's log, which outlast a load and tell it nothing that it did not see."""

    def __init__(self, log: Iterable[Event[Any]]) -> None:
        self._by_unit: dict[str, Wreck] = {}
        for event in log:
            self.note(event)

    def note(self, event: Event[Any]) -> None:
        if isinstance(event, Lost):
            routed = any(callout.tone == "routed" for callout in callouts_of(event))
            for span in event.words:
                if span.unit == event.unit and span.at:
                    self._by_unit[event.unit] = Wreck(span.side, span.at, routed)

    def in_view(self, view: View[Any, Any]) -> list[Wreck]:
        """Return the latest wreck in each cell, leaving out any unit that a view has in play."""
        fallen = (
            wreck for name, wreck in self._by_unit.items() if name in view.units and view.units[name].fate
        )
        return list({wreck.cell: wreck for wreck in fallen}.values())

    def draw(self, surface: pygame.Surface, camera: Camera, view: View[Any, Any]) -> None:
        size = max(round(camera.cell_size * 0.2) * 4, 8)  # in steps, so that a zoom needs few pictures
        for wreck in self.in_view(view):
            image = _wreck_image(wreck.routed, side_colours(view.setup, wreck.side), size)
            surface.blit(image, image.get_rect(center=camera.centre(wreck.cell)))


def _cross(surface: pygame.Surface, colour: Colour, reach: float, width: float) -> None:
    middle, unit = Vector2(surface.get_rect().center), surface.width
    corners = (reach, width), (reach, -width), (-reach, -width), (-reach, width)
    for turn in (45, 135):
        pygame.draw.polygon(
            surface, colour, [middle + Vector2(corner).rotate(turn) * unit for corner in corners]
        )


def _flag(surface: pygame.Surface, pole: Colour, rim: Colour) -> None:
    unit = surface.width
    cloth = [
        (x * unit, y * unit) for x, y in ((0.34, 0.14), (0.84, 0.22), (0.7, 0.36), (0.8, 0.54), (0.32, 0.5))
    ]
    pygame.draw.polygon(surface, style.WHITE, cloth)
    pygame.draw.polygon(surface, rim, cloth, max(unit // 16, 1))
    pygame.draw.line(surface, pole, (0.35 * unit, 0.1 * unit), (0.29 * unit, 0.86 * unit), max(unit // 12, 1))


@lru_cache(maxsize=32)
def fate_mark(routed: bool, ink: Colour, size: int) -> pygame.Surface:
    """Return a white flag or a cross, to stand beside a word."""
    return smoothed(
        (size, size),
        lambda large, _: _flag(large, ink, ink) if routed else _cross(large, ink, 0.38, 0.08),
        ink,
    )


@lru_cache(maxsize=48)
def _wreck_image(routed: bool, colours: SideColours, size: int) -> pygame.Surface:
    """Return a white flag on a patch of the side's colour, or a cross of it on scorched ground."""

    def draw(surface: pygame.Surface, fine: int) -> None:
        unit, middle = surface.width, Vector2(surface.get_rect().center)
        if routed:
            pygame.draw.ellipse(surface, colours.fill, (0.08 * unit, 0.72 * unit, 0.5 * unit, 0.22 * unit))
            _flag(surface, style.INK, colours.dark)
        else:
            rim = [Vector2(unit * (0.36 + 0.035 * (n * 7 % 5)), 0).rotate(n * 20) for n in range(18)]
            pygame.draw.polygon(surface, style.faded(_SOOT, 165), [middle + point for point in rim])
            _cross(surface, colours.text, 0.27, 0.055)

    return smoothed((size, size), draw, _SOOT)
