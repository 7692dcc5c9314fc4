"""Showing a journal's events one after another, as one side saw them."""

from dataclasses import dataclass
from typing import Any

import pygame
from pygame import Vector2

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.shell.sounds import Cue
from game.client.ui import shapes, style
from game.engine.battle import Battle
from game.engine.events import Event, Fired, Glimpsed, LogLine, Moved, UnitSet, apply
from game.engine.history import History, witnessed
from game.engine.state import Unit
from game.engine.view import View, view_of
from game.engine.wording import signed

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


def _duration(event: Event[Any]) -> float:
    match event:
        case Moved(path=path) | Glimpsed(path=path):
            return min(0.12 + 0.07 * len(path), 0.6)
        case Fired(style=kind):
            return 0.5 if kind == "arc" else 0.28
        case LogLine(throws=throws) if throws:
            return 0.5
    return 0


class EventAnimator:
    """`shown` counts the events that are on the screen. It catches up with the journal as time passes."""

    def __init__(self, battle: Battle[Any, Any], side: str, shown: int) -> None:
        self.battle, self.side = battle, side
        self._history = History(battle.scenario, battle.journal)
        self._floaters: list[_Floater] = []
        self._cues: set[Cue] = set()
        self.jump_to(shown)

    def jump_to(self, shown: int) -> None:
        self.shown = min(shown, len(self.battle.journal))
        self._history.forget_after(len(self.battle.journal))
        self._state = self._history.state_after(self.shown)
        self._view: View[Any, Any] | None = None
        self._elapsed = 0.0
        self._floaters.clear()

    @property
    def view(self) -> View[Any, Any]:
        if self._view is None:
            self._view = view_of(self.battle.setup, self._state, self.side)
        return self._view

    @property
    def behind(self) -> bool:
        return self.shown < len(self.battle.journal)

    def update(self, seconds: float, camera: Camera, until: int | None = None, speed: float = 1) -> bool:
        """Says whether anything is in motion."""
        until, began = len(self.battle.journal) if until is None else until, self.shown
        for floater in self._floaters:
            floater.age += seconds
        self._floaters = [floater for floater in self._floaters if floater.age < _FLOAT_TIME]
        self._elapsed = self._elapsed + seconds * speed if self.shown < until else 0
        while self.shown < until:
            event = self.battle.journal[self.shown]
            wait = _duration(event) if witnessed(event, self.side) else 0
            if self._elapsed < wait:
                if isinstance(event, Moved | Fired):
                    camera.bring_into_view(event.path[-1] if isinstance(event, Moved) else event.end)
                elif isinstance(event, Glimpsed):
                    camera.bring_into_view((event.unit.cell, *event.path)[-1])
                break
            self._elapsed -= wait
            if wait:
                self._cues.add(
                    "fire" if isinstance(event, Fired) else "dice" if isinstance(event, LogLine) else "move"
                )
            self._show(event)
        return self.shown < until or self.shown > began or bool(self._floaters)

    def take_cues(self) -> set[Cue]:
        """The sounds of what has been shown since the last time."""
        cues, self._cues = self._cues, set()
        return cues

    def skip(self) -> None:
        """Straight to the end, leaving the losses to float up."""
        while self.behind:
            self._show(self.battle.journal[self.shown])

    def _show(self, event: Event[Any]) -> None:
        if isinstance(event, UnitSet) and (before := self.view.units.get(event.unit.id)):
            strength = self.battle.setup.rules.mechanics.strength
            change, cell = strength(event.unit) - strength(before), self.view.cell_or_none(before)
            if change and cell is not None:
                self._floaters.append(_Floater(cell, change))
        state = apply(self._state, event)
        if state is not self._state:
            self._state, self._view = state, None
        self.shown += 1

    def _under_way(self) -> tuple[Event[Any], float] | None:
        if self.behind and self._elapsed and witnessed(event := self.battle.journal[self.shown], self.side):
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
        """Where the counter that is on the move has got to."""
        match self._under_way():
            case Moved(unit=name, path=path), share if name in self.view.units:
                return {name: _part_way(camera, (self.view.units[name].at or path[0], *path), share)}
            case Glimpsed(unit=unit, path=path), share:
                return {unit.id: _part_way(camera, (unit.cell, *path), share)}
        return {}

    def draw(self, surface: pygame.Surface, camera: Camera, scale: float) -> None:
        size = camera.cell_size
        match self._under_way():
            case Fired(start=start, end=end, style=kind), share:
                first, last = camera.centre(start), camera.centre(end)
                way = (
                    marks.lob(first, last) if kind == "arc" else [first.lerp(last, n / 16) for n in range(17)]
                )
                head = min(round(share * 22), 16)
                for colour, width in ((style.DANGER, size / 9), (style.GOLD, size / 20)):
                    shapes.stroke(surface, colour, way[max(head - 7, 0) : head + 1], max(width, 2))
                if share > 0.65:
                    for colour, reach in ((style.DANGER, 0.5), (style.GOLD, 0.34)):
                        rays = [
                            Vector2(size * share * reach / (1 + n % 2), 0).rotate(n * 22.5) for n in range(16)
                        ]
                        shapes.polygon(surface, colour, [last + ray for ray in rays])
        for floater in self._floaters:
            centre = camera.centre(floater.cell) - (0, size * (0.2 + 0.5 * floater.age / _FLOAT_TIME))
            fill = style.DANGER if floater.change < 0 else (46, 120, 82)
            marks.label(
                surface, signed(floater.change), centre, round(max(size * 0.3, 16 * scale)), fill, style.WHITE
            )
