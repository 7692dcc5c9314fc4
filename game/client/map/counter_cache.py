"""The counters on one map, with their pictures kept from frame to frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import pygame

from game.client.map.camera import Camera
from game.client.map.counters import CounterName, counter_image, faint, image_size, picture_of
from game.client.map.designations import designation_of
from game.client.map.side_looks import SideLook, side_look
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.engine.position import Position
from game.engine.state import State, Unit
from game.plugin.display import Counter
from game.plugin.ruleset import counter_for

_Look = tuple[Counter, CounterName, SideLook]


@dataclass(slots=True)
class _DrawnCounter:
    look: _Look
    picture: bytes | None
    ring: Colour | None = None
    size: int = 0
    image: pygame.Surface | None = None
    stretched: pygame.Surface | None = None  # the image, at a size that it was not drawn for
    ghost: tuple[int, int, pygame.Surface] | None = None  # with its size and its alpha


class CounterCache:
    def __init__(self) -> None:
        self._state: State[Any] | None = None
        self._is_plain = False
        self._units: list[Unit] = []
        self._places: list[tuple[Unit, Point]] = []  # in the picture's pixels
        self._drawn: dict[str, _DrawnCounter] = {}
        self._checked: dict[str, State[Any]] = {}  # the state in which each is known to look as drawn

    def lay_out(
        self, camera: Camera, position: Position[Any, Any], units: list[Unit], is_plain: bool
    ) -> None:
        """Place the counters from right to left, so that none covers its neighbour's badges.

        Plain ones keep to their designations, in large type, however large they are.
        """
        if position.state is self._state and is_plain == self._is_plain:
            return
        checked = self._checked.items() if is_plain == self._is_plain else ()
        self._checked = {name: state for name, state in checked if state is position.state}
        self._state, self._is_plain = position.state, is_plain
        if units == self._units:  # as when only the orders have changed
            return
        self._units = units
        in_order = sorted(units, key=lambda unit: -unit.cell[0])
        self._places = [(unit, camera.art.picture.centre(unit.cell)) for unit in in_order]
        self._drawn = {unit.id: self._drawn[unit.id] for unit in units if unit.id in self._drawn}

    def _counter(self, position: Position[Any, Any], unit: Unit) -> _DrawnCounter:
        """Return a unit's counter, asking the rules how it looks only once it is in sight."""
        if self._checked.get(unit.id) is not position.state or unit.id not in self._drawn:
            name = CounterName(designation_of(position, unit), None if self._is_plain else unit.name)
            look = counter_for(position, unit), name, side_look(position.setup, unit.side)
            picture, drawn = picture_of(position.setup, unit), self._drawn.get(unit.id)
            if drawn is None or (drawn.look, drawn.picture) != (look, picture):
                self._drawn[unit.id] = _DrawnCounter(look, picture)
            self._checked[unit.id] = position.state
        return self._drawn[unit.id]

    def ghost(self, position: Position[Any, Any], unit: Unit, size: int, alpha: int) -> pygame.Surface:
        """Return a faint picture of a unit's counter."""
        drawn = self._counter(position, unit)
        if drawn.ghost is None or drawn.ghost[:2] != (size, alpha):
            kept = drawn.image if (drawn.size, drawn.ring) == (size, None) else None
            image = kept or counter_image(*drawn.look, size, None, drawn.picture)
            drawn.ghost = size, alpha, faint(image, alpha)
        return drawn.ghost[2]

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        position: Position[Any, Any],
        size: int,
        rings: Mapping[str, Colour],
        moving: Mapping[str, pygame.Vector2],
    ) -> None:
        """Draw the counters: ringed ones over the others, and moving ones over all."""
        window, zoom, (left, top) = camera.window.inflate(2 * size, 2 * size), camera.zoom, camera.origin
        piles: tuple[list[tuple[pygame.Surface, tuple[int, int]]], ...] = [], [], []
        for unit, centre in self._places:
            name = unit.id
            x, y = moving.get(name) or (left + centre[0] * zoom, top + centre[1] * zoom)
            if window.collidepoint(x, y):
                image = _image(self._counter(position, unit), camera, size, rings.get(name))
                half = image.width // 2
                pile = piles[2 if name in moving else 1 if name in rings else 0]
                pile.append((image, (round(x) - half, round(y) - half)))
        for pile in piles:
            surface.fblits(pile)


@lru_cache(maxsize=16)  # counters that were last drawn as specks share a few pictures
def _stretched(image: pygame.Surface, across: int) -> pygame.Surface:
    return pygame.transform.scale(image, (across, across))


def _image(drawn: _DrawnCounter, camera: Camera, size: int, ring: Colour | None) -> pygame.Surface:
    """Return a counter's picture, or its old one, to scale, when the frame has no time to draw it afresh."""
    if drawn.image:
        if (drawn.size, drawn.ring) == (size, ring):
            return drawn.image
        if not camera.budget.has_time():
            if drawn.size == size:
                return drawn.image
            across = round(image_size(drawn.size) * size / drawn.size)
            if drawn.stretched is None or drawn.stretched.width != across:
                drawn.stretched = _stretched(drawn.image, across)
            return drawn.stretched
    with camera.budget:
        drawn.image = counter_image(*drawn.look, size, ring, drawn.picture)
        drawn.size, drawn.ring, drawn.stretched = size, ring, None
    return drawn.image
