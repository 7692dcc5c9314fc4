"""The counters on one table, with their pictures kept from frame to frame."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import pygame

from game.client.map.camera import Camera
from game.client.map.counters import counter_image, image_size
from game.client.ui.shapes import Point
from game.client.ui.style import Colour
from game.engine.position import Position
from game.engine.state import State, Unit
from game.plugin.display import Counter
from game.plugin.ruleset import rules_of


@dataclass(slots=True)
class _Chit:
    look: tuple[Counter, str, int]
    centre: Point  # in the picture's pixels
    ring: Colour | None = None
    size: int = 0
    image: pygame.Surface | None = None
    stretched: pygame.Surface | None = None  # the image, at a size that it was not drawn for


class CounterCache:
    def __init__(self) -> None:
        self._state: State[Any] | None = None
        self._chits: dict[str, _Chit] = {}

    def lay_out(self, camera: Camera, position: Position[Any, Any], units: list[Unit]) -> None:
        """From right to left, so that no counter covers its neighbour's badges."""
        if position.state is self._state:
            return
        setup, before = position.setup, self._chits
        self._state, self._chits = position.state, {}
        for unit in sorted(units, key=lambda unit: -unit.cell[0]):
            look = (
                rules_of(setup).presentation.counter(position, unit),
                unit.name,
                setup.side_ids.index(unit.side),
            )
            centre, chit = camera.art.picture.centre(unit.cell), before.get(unit.id)
            self._chits[unit.id] = chit = chit if chit and chit.look == look else _Chit(look, centre)
            chit.centre = centre

    def draw(
        self,
        surface: pygame.Surface,
        camera: Camera,
        size: int,
        rings: Mapping[str, Colour],
        moving: Mapping[str, pygame.Vector2],
    ) -> None:
        """Ringed counters lie over the others, and moving ones over all."""
        window, zoom, (left, top) = camera.window.inflate(2 * size, 2 * size), camera.zoom, camera.origin
        piles: tuple[list[tuple[pygame.Surface, tuple[int, int]]], ...] = [], [], []
        for name, chit in self._chits.items():
            x, y = moving.get(name) or (left + chit.centre[0] * zoom, top + chit.centre[1] * zoom)
            if window.collidepoint(x, y):
                image = _image(chit, camera, size, rings.get(name))
                half = image.width // 2
                piles[2 if name in moving else name in rings].append(
                    (image, (round(x) - half, round(y) - half))
                )
        for pile in piles:
            surface.fblits(pile)


def _image(chit: _Chit, camera: Camera, size: int, ring: Colour | None) -> pygame.Surface:
    """While the zoom changes faster than counters can be drawn afresh, their old pictures are scaled."""
    if chit.image and chit.ring == ring:
        if chit.size == size:
            return chit.image
        if not camera.budget.has_time():
            across = round(image_size(chit.size) * size / chit.size)
            if chit.stretched is None or chit.stretched.width != across:
                chit.stretched = pygame.transform.scale(chit.image, (across, across))
            return chit.stretched
    with camera.budget:
        chit.image, chit.size, chit.ring = counter_image(*chit.look, size, ring), size, ring
        chit.stretched = None
    return chit.image
