"""Showing one side's updates one after another."""

from collections import deque
from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.shell.sounds import Cue
from game.client.ui import shapes, style
from game.engine.events import Event, Fired, Glimpsed, LogLine, Moved, Narrated
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.wording import signed
from game.hosting.messages import Recording, Update

_FLOAT_TIME = 1.5


@dataclass
class _Floater:
    cell: Cell
    change: int
    age: float = 0


def _part_way(camera: Camera, way: tuple[Cell, ...], share: float) -> Vector2:
    along = (3 - 2 * share) * share**2 * (len(way) - 1)
    leg = int(along)
    return camera.centre(way[leg]).lerp(camera.centre(way[min(leg + 1, len(way) - 1)]), along - leg)


def _duration(event: Event[Any] | None) -> float:
    match event:
        case Moved(path=path) | Glimpsed(path=path):
            return min(0.12 + 0.07 * len(path), 0.6)
        case Fired(style=kind):
            return 0.5 if kind == "arc" else 0.28
        case LogLine(throws=throws) if throws:
            return 0.5
    return 0


class EventAnimator:
    """Works through a queue of updates as time passes. `view` and `log` are what is on the screen."""

    def __init__(self, setup: Setup[Any, Any], recording: Recording[Any]) -> None:
        self.view, self.log = recording.start.view(setup), list(recording.past)
        self.queue = deque(recording.updates)
        self.unread: list[str] = []  # what has been narrated, until the player puts it away
        self._floaters: list[_Floater] = []
        self._cues: set[Cue] = set()
        self._elapsed = 0.0

    @property
    def behind(self) -> bool:
        return bool(self.queue)

    def update(self, seconds: float, camera: Camera, speed: float = 1) -> bool:
        """Let time pass, and return whether anything is in motion."""
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < _FLOAT_TIME]
        was_behind = self.behind
        self._elapsed += seconds * speed
        while self.queue:
            event = self.queue[0].event
            if self._elapsed < (wait := _duration(event)):
                if isinstance(event, Moved | Fired):
                    camera.bring_into_view(event.path[-1] if isinstance(event, Moved) else event.end)
                elif isinstance(event, Glimpsed):
                    camera.bring_into_view((event.unit.cell, *event.path)[-1])
                break
            self._elapsed -= wait
            if wait:
                is_dice = isinstance(event, LogLine)
                self._cues.add("fire" if isinstance(event, Fired) else "dice" if is_dice else "move")
            self._show(self.queue.popleft())
        if not self.queue:
            self._elapsed = 0
        return was_behind or bool(self._floaters)

    def take_cues(self) -> set[Cue]:
        """Return the sounds of what has been shown since the last call."""
        cues, self._cues = self._cues, set()
        return cues

    def skip(self) -> None:
        """Go straight to the end, leaving the losses to float up."""
        self._elapsed = 0
        while self.queue:
            self._show(self.queue.popleft())

    def _show(self, update: Update[Any]) -> None:
        if update.event:
            self.log.append(update.event)
        if isinstance(update.event, Narrated):
            self.unread.append(update.event.text)
        if update.view:
            before, self.view = self.view, update.view.view(self.view.setup)
            strength = before.setup.rules.mechanics.strength
            for name, was in before.units.items():
                now = self.view.units.get(name, was)
                change = 0 if now is was else strength(now) - strength(was)
                if change and (cell := before.cell_or_none(was)):
                    self._floaters.append(_Floater(cell, change))

    def _under_way(self) -> tuple[Event[Any], float] | None:
        """Return the event that is being animated, and the share of it that is done."""
        if self.queue and self._elapsed and (event := self.queue[0].event):
            return event, min(self._elapsed / (_duration(event) or 1), 1)
        return None

    @property
    def passing(self) -> Unit | None:
        """The enemy that is on a stretch of its move which this side sees."""
        match self._under_way():
            case Glimpsed(unit=Unit() as unit), _:
                return unit
        return None

    def sliding(self, camera: Camera) -> dict[str, Vector2]:
        """Return where the counter that is on the move has got to."""
        match self._under_way():
            case Moved(unit=name, path=path), share if name in self.view.units:
                return {name: _part_way(camera, (self.view.units[name].at or path[0], *path), share)}
            case Glimpsed(unit=unit, path=path), share:
                return {unit.id: _part_way(camera, (unit.cell, *path), share)}
        return {}

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        size = camera.cell_size
        match self._under_way():
            case Fired() as shot, share:
                _draw_shot(surface, camera, shot, share)
        for floater in self._floaters:
            centre = camera.centre(floater.cell) - (0, size * (0.2 + 0.5 * floater.age / _FLOAT_TIME))
            fill = style.DANGER if floater.change < 0 else (46, 120, 82)
            pixels = round(max(size * 0.3, 16 * scale))
            marks.label(surface, signed(floater.change), centre, pixels, fill, style.WHITE)


def _draw_shot(surface: pygame.Surface, camera: Camera, shot: Fired, share: float) -> None:
    first, last, size = camera.centre(shot.start), camera.centre(shot.end), camera.cell_size
    way = marks.lob(first, last) if shot.style == "arc" else [first.lerp(last, n / 16) for n in range(17)]
    head = min(round(share * 22), 16)
    for colour, width in ((style.DANGER, size / 9), (style.GOLD, size / 20)):
        shapes.stroke(surface, colour, way[max(head - 7, 0) : head + 1], max(width, 2))
    if share > 0.65:
        for colour, reach in ((style.DANGER, 0.5), (style.GOLD, 0.34)):
            rays = [Vector2(size * share * reach / (1 + n % 2), 0).rotate(n * 22.5) for n in range(16)]
            shapes.polygon(surface, colour, [last + ray for ray in rays])
