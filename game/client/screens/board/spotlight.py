"""Lighting what a line of the log tells of, and the attack that a decision is about."""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.camera import Camera
from game.client.map.map_view import MapView, side_colours
from game.client.screens.board import fire_marks
from game.client.screens.board.labels import LabelSpace, draw_tail, word_image, word_size
from game.client.screens.board.scenes import MapWord, Tracer, Trail
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.events import Attacked, Event, Glimpsed, LogLine, Moved
from game.engine.mechanics import mechanics_of
from game.engine.view import View

_GLOW = marks.Shading(style.faded(style.GOLD, 110))


class Subject(NamedTuple):
    """What a line is about. Its units are lit where they stand now, and its cells are where it happened."""

    units: tuple[str, ...] = ()
    cells: tuple[Cell, ...] = ()
    tracers: tuple[Tracer, ...] = ()
    trails: tuple[Trail, ...] = ()


def subject_of(line: LogLine, previous: Event[Any] | None = None) -> Subject:
    """Return what a line is about. `previous` is the event before it, which may be the move it tells of."""
    named = {span.unit: span for span in line.words if span.unit}
    units = tuple(dict.fromkeys([*named, *(callout.unit for callout in line.callouts)]))
    subject = Subject(units, tuple(span.at for span in line.words if span.at))
    if isinstance(line, Attacked) and line.target in named and (end := named[line.target].at):
        attackers = (span for name, span in named.items() if name in line.attackers)
        return subject._replace(
            tracers=tuple(Tracer(one.at, end, "direct", one.side) for one in attackers if one.at)
        )
    if isinstance(previous, Moved | Glimpsed):
        mover = previous.unit if isinstance(previous, Moved) else previous.unit.id
        if mover in named:
            return subject._replace(trails=(Trail(mover, named[mover].side, previous.path),))
    return subject


class Spotlight:
    """Lights what a panel points at. Panels are drawn after the map, so that is in the next frame."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self.subject: Subject | None = None

    def draw(self, canvas: Canvas, view: View[Any, Any]) -> None:
        subject, self.subject, surface, camera = self.subject, None, canvas.surface, self._camera
        if subject is None:
            return
        units = (view.units[name] for name in subject.units if name in view.units)
        standing = set(filter(None, map(view.cell_or_none, units)))
        marks.shade(surface, camera, set(subject.cells) - standing, _GLOW)
        for trail in subject.trails:
            fire_marks.draw_trail(surface, camera, trail, side_colours(view.setup, trail.side).dark)
        for cell in {*standing, *subject.cells}:
            width = (4 if cell in standing else 2) * canvas.scale
            marks.border(surface, camera, {cell}, style.INK, width + 3)
            marks.border(surface, camera, {cell}, style.GOLD, width)
        for tracer in subject.tracers:
            fire_marks.draw_line_of_fire(surface, camera, tracer, style.INK)


@lru_cache(maxsize=2)
def attacks_in_question(view: View[Any, Any]) -> Sequence[Tracer]:
    """Return the lines of the attacks that a view's decision is about, as far as the side sees them."""
    decision = mechanics_of(view.setup).decisions.get(view.step.name) if view.step else None
    tracers = []
    for attacker, target in decision.about(view) if decision and decision.about else ():
        if (start := view.cell_or_none(attacker)) and (end := view.cell_or_none(target)):
            tracers.append(Tracer(start, end, "direct", attacker.side))
    return tracers


def draw_attacks_in_question(canvas: Canvas, map_view: MapView, view: View[Any, Any]) -> None:
    if not (tracers := attacks_in_question(view)):
        return
    surface, camera, space = canvas.surface, map_view.camera, LabelSpace(map_view, view.occupants)
    for tracer in tracers:
        fire_marks.draw_line_of_fire(surface, camera, tracer, style.DANGER)
    for cell in dict.fromkeys(tracer.start for tracer in tracers):
        marks.border(surface, camera, {cell}, style.DANGER, 4 * canvas.scale)
        if (attacker := view.occupants.get(cell)) is None:
            continue
        text = "Can fire" if attacker.side == view.side else "Attacker"
        word = MapWord(cell, text, "harm", attacker.side, attacker.id)
        image = word_image(view.setup, word, word_size(camera, canvas.scale))
        if rect := space.place(cell, image.size):
            draw_tail(surface, camera, cell, rect)
            surface.blit(image, rect)
