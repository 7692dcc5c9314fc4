"""The counters on one map, with their pictures kept from frame to frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pygame

from game.client.map.camera import Camera
from game.client.map.counters import CounterName, counter_image, image_size, picture_of
from game.client.map.designations import designation_of
from game.client.map.side_looks import SideLook, side_look
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.engine.position import Position
from game.engine.state import State, Unit
from game.plugin.display import Counter
from game.plugin.ruleset import counter_for


@dataclass(slots=True)
class _PlacedCounter:
    look: tuple[Counter, CounterName, SideLook]
    picture: bytes | None
    centre: Point  # in the picture's pixels
    ring: Colour | None = None
    size: int = 0
    image: pygame.Surface | None = None
    stretched: pygame.Surface | None = None  # the image, at a size that it was not drawn for


class CounterCache:
    def __init__(self) -> None:
        self._state: State[Any] | None = None
        self._is_plain = False
        self._counters: dict[str, _PlacedCounter] = {}

    def lay_out(
        self, camera: Camera, position: Position[Any, Any], units: list[Unit], is_plain: bool
    ) -> None:
        """Place the counters from right to left, so that none covers its neighbour's badges.

        Plain ones keep to their designations, in large type, however large they are.
        """
        if position.state is self._state and is_plain == self._is_plain:
            return
        setup, before = position.setup, self._counters
        self._state, self._is_plain, self._counters = position.state, is_plain, {}
        for unit in sorted(units, key=lambda unit: -unit.cell[0]):
            counter = counter_for(position, unit)
            name = CounterName(designation_of(position, unit), None if is_plain else unit.name)
            look = counter, name, side_look(setup, unit.side)
            centre, placed = camera.art.picture.centre(unit.cell), before.get(unit.id)
            picture = picture_of(setup, unit)
            if placed is None or (placed.look, placed.picture) != (look, picture):
                placed = _PlacedCounter(look, picture, centre)
            self._counters[unit.id], placed.centre = placed, centre

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        size: int,
        rings: Mapping[str, Colour],
        moving: Mapping[str, pygame.Vector2],
    ) -> None:
        """Draw the counters: ringed ones over the others, and moving ones over all."""
        window, zoom, (left, top) = camera.window.inflate(2 * size, 2 * size), camera.zoom, camera.origin
        piles: tuple[list[tuple[pygame.Surface, tuple[int, int]]], ...] = [], [], []
        for name, placed in self._counters.items():
            x, y = moving.get(name) or (left + placed.centre[0] * zoom, top + placed.centre[1] * zoom)
            if window.collidepoint(x, y):
                image = _image(placed, camera, size, rings.get(name))
                half = image.width // 2
                pile = piles[2 if name in moving else 1 if name in rings else 0]
                pile.append((image, (round(x) - half, round(y) - half)))
        for pile in piles:
            surface.fblits(pile)


def _image(placed: _PlacedCounter, camera: Camera, size: int, ring: Colour | None) -> pygame.Surface:
    """Return a counter's picture, or its old one scaled when the frame has no time to draw it afresh."""
    if placed.image and placed.ring == ring:
        if placed.size == size:
            return placed.image
        if not camera.budget.has_time():
            across = round(image_size(placed.size) * size / placed.size)
            if placed.stretched is None or placed.stretched.width != across:
                placed.stretched = pygame.transform.scale(placed.image, (across, across))
            return placed.stretched
    with camera.budget:
        placed.image = counter_image(*placed.look, size, ring, placed.picture)
        placed.size, placed.ring, placed.stretched = size, ring, None
    return placed.image
