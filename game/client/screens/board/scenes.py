"""What each update of a battle puts on the map: trails, shots and words."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.engine.events import Fired, Glimpsed, LogLine, Moved, ObjectiveTaken, ShotStyle, Tone, callouts_of
from game.engine.view import View
from game.engine.wording import signed
from game.hosting.messages import Update


class Trail(NamedTuple):
    unit: str
    side: str
    cells: tuple[Cell, ...]  # from where it stood


class Tracer(NamedTuple):
    """A shot. One from an unseen enemy starts where it ends, and has no side."""

    start: Cell
    end: Cell
    style: ShotStyle
    side: str | None


class MapWord(NamedTuple):
    """A word beside a unit; or, with no unit, beside an objective that `side` has taken."""

    cell: Cell
    text: str
    tone: Tone
    side: str
    unit: str | None = None
    lost: int = 0


class Scene(NamedTuple):
    """One update, as the map shows it."""

    update: Update[Any]
    before: View[Any, Any]
    log_length: int  # before it
    trails: tuple[Trail, ...] = ()
    tracer: Tracer | None = None
    words: tuple[MapWord, ...] = ()

    @property
    def line(self) -> LogLine | None:
        return self.update.event if isinstance(self.update.event, LogLine) else None


def scene_of(update: Update[Any], before: View[Any, Any], log_length: int) -> Scene:
    scene = Scene(update, before, log_length)
    match update.event:
        case Moved(unit=name, path=path) if unit := before.units.get(name):
            return scene._replace(trails=(Trail(name, unit.side, (unit.at or path[0], *path)),))
        case Glimpsed(unit=unit, path=path):
            return scene._replace(trails=(Trail(unit.id, unit.side, (unit.cell, *path)),))
        case Fired(start=start, end=end, style=style):
            shooter = before.occupants.get(start) if start != end else None
            return scene._replace(tracer=Tracer(start, end, style, shooter.side if shooter else None))
        case ObjectiveTaken(side=side, at=cell):
            return scene._replace(words=(MapWord(cell, "Taken", "note", side),))
        case LogLine() as line:
            return scene._replace(words=tuple(_words(line, before)))
        case None:
            return scene._replace(trails=tuple(_dismounts(update, before)))
    return scene


def _words(line: LogLine, view: View[Any, Any]) -> Iterator[MapWord]:
    for callout in callouts_of(line):
        named = next((span for span in line.words if span.unit == callout.unit), None)
        if named and named.at:
            yield MapWord(named.at, callout.word, callout.tone, named.side, callout.unit, callout.lost)
        elif (unit := view.units.get(callout.unit)) and (cell := view.cell_or_none(unit)):
            yield MapWord(cell, callout.word, callout.tone, unit.side, unit.id, callout.lost)


def _dismounts(update: Update[Any], before: View[Any, Any]) -> Iterator[Trail]:
    for unit in update.view.state.units.values() if update.view else ():
        was = before.units.get(unit.id)
        if was and was.aboard and unit.at and (start := before.cell_or_none(was)):
            yield Trail(unit.id, unit.side, (start, unit.at))


def strength_changes(before: View[Any, Any], after: View[Any, Any]) -> Iterator[MapWord]:
    """Yield a number for each unit whose strength differs between two views."""
    strength = before.setup.rules.mechanics.strength
    for name, was in before.units.items():
        now = after.units.get(name, was)
        change = 0 if now is was else strength(now) - strength(was)
        if change and (cell := before.cell_or_none(was)):
            tone: Tone = "harm" if change < 0 else "steady"
            yield MapWord(cell, signed(change), tone, was.side, name, max(-change, 0))
