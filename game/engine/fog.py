"""Which units a side is shown, and what it remembers of those that it has lost from sight."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Generic

from game.board.grid import Cell
from game.board.sight import sight_line
from game.engine.events import Event, GroundSet, LastSeen, Moved, UnitSet
from game.engine.position import Position
from game.engine.state import REFEREE, U, Unit

SeesCell = Callable[[Cell], bool]


def visibility_of(position: Position[Any, Any], side: str) -> SeesCell:
    """Return a test of whether any of a side's units sees a cell."""
    land, posts = position.land, frozenset(unit.cell for unit in position.units_on_board(side))
    return lambda cell: land.remember(
        (posts, cell), lambda: any(sight_line(land, post, cell).visible for post in posts)
    )


def _shown_to_enemy(position: Position[Any, Any], unit: Unit, eyes: SeesCell | None) -> bool:
    if unit.hidden:
        return False
    if unit.aboard:
        return _shown_to_enemy(position, position.units[unit.aboard], eyes)
    if eyes is None:
        return True
    if unit.fate:
        return unit.id in position.state.last_seen and bool(position.state.last_seen[unit.id].fate)
    return unit.at is not None and (position.setup.rules.mechanics.always_visible(unit) or eyes(unit.at))


def _in_the_open(position: Position[Any, Any]) -> Callable[[Unit], bool]:
    """Return a test of whether both sides are shown a unit."""
    setup = position.setup
    if position.state.result is not None:
        return lambda unit: True
    watching = {side: visibility_of(position, setup.other(side)) for side in setup.side_ids if setup.fog}
    return lambda unit: _shown_to_enemy(position, unit, watching.get(unit.side))


def knows(position: Position[Any, Any], side: str, unit: Unit) -> bool:
    """Return whether a side is shown a unit."""
    return side in (unit.side, REFEREE) or _in_the_open(position)(unit)


def known_units(position: Position[U, Any], side: str) -> dict[str, U]:
    shown = _in_the_open(position)
    return {
        name: unit for name, unit in position.units.items() if side in (unit.side, REFEREE) or shown(unit)
    }


class VisibilityTracker(Generic[U]):
    """The keeper of each side's markers through one step of the rules.

    A step is one moment. So a unit that has been seen in it is watched to its end, unless it moves: the
    loss of the last observer does not hide what became of its opponent.
    """

    def __init__(self, position: Position[U, Any]) -> None:
        self._position = position
        self._shown = self._look()
        self._watched = {name: position.cell_or_none(position.units[name]) for name in self._shown}

    def _look(self) -> set[str]:
        shown = _in_the_open(self._position)
        return {name for name, unit in self._position.units.items() if shown(unit)}

    def watched(self, name: str) -> bool:
        """Return whether its enemy sees what a unit does just now."""
        unit = self._position.units[name]
        still = name in self._watched and self._watched[name] == self._position.cell_or_none(unit)
        return name in self._shown or (still and not unit.hidden)

    def glimpses(self, unit: U, path: tuple[Cell, ...]) -> list[tuple[Cell, ...]]:
        """Return the stretches of a move, from the cell that it leaves, that the enemy sees."""
        position = self._position
        eyes = visibility_of(position, position.setup.other(unit.side))
        stretches: list[tuple[Cell, ...]] = [()]
        for cell in () if unit.hidden else (position.cell_of(unit), *path):
            if position.setup.rules.mechanics.always_visible(unit) or eyes(cell):
                stretches[-1] += (cell,)
            else:
                stretches.append(())
        return [stretch for stretch in stretches if stretch]

    def notes(self, event: Event[U], before: dict[str, U], last_glimpse: U | None) -> list[LastSeen[U]]:
        """Return the changes of markers that follow from an event. `before` holds the units as they were."""
        position = self._position
        if not isinstance(event, UnitSet | Moved | GroundSet):
            return []
        was_shown, self._shown = self._shown, self._look()
        seen: dict[str, U | None] = {name: before[name] for name in sorted(was_shown - self._shown)}
        if not isinstance(event, GroundSet):
            now = position.units[event.unit.id if isinstance(event, UnitSet) else event.unit]
            old = before.get(now.id, now)
            in_place = now.fate or (now.at, now.aboard) == (old.at, old.aboard)
            where = before[old.aboard].at if old.aboard else old.at
            if in_place and not now.hidden and now.id in self._watched and self._watched[now.id] == where:
                seen[now.id] = now
                self._shown |= {now.id} if now.fate else set()
            elif last_glimpse is not None:
                seen[now.id] = last_glimpse
            if now.at is not None and now.at != old.at:
                seen = {**dict.fromkeys(self._searched(now)), **seen}
        for name in sorted(self._shown):
            unit = position.units[name]
            self._watched[name], seen[name] = position.cell_or_none(unit), unit if unit.fate else None
        kept = {name: unit if unit and (unit.at or unit.fate) else None for name, unit in seen.items()}
        return [
            LastSeen(unit=name, was=unit, seen_by=(position.setup.other(position.units[name].side),))
            for name, unit in kept.items()
            if position.state.last_seen.get(name) != unit
        ]

    def _searched(self, searcher: Unit) -> Iterator[str]:
        """Yield the ids of the units whose markers a unit has come up to."""
        gap = partial(self._position.grid.distance, searcher.cell)
        for name, marker in self._position.state.last_seen.items():
            if marker.side != searcher.side and marker.at is not None and gap(marker.at) <= 1:
                yield name
