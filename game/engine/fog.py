"""Which units a team is shown, and what it remembers of those that it has lost from sight."""

from collections.abc import Callable, Collection, Iterable, Iterator
from functools import cache, partial
from typing import Any, Generic, NamedTuple

from game.board.grid import Cell
from game.board.sight import sight_line
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_from
from game.board.wedge import RADIUS
from game.engine.events import Event, GroundSet, LastSeen, Moved, UnitSet
from game.engine.position import Position
from game.engine.state import PUBLIC, REFEREE, U, Unit

SeesCell = Callable[[Cell], bool]
_LINES_TO_A_VIEWSHED = 60  # that take about as long


class _Look(NamedTuple):
    """The last answer to whether a team sees a cell."""

    posts: frozenset[Cell]  # where its units stood
    spotter: Cell | None  # one of those that sees the cell


def visibility_of(position: Position[Any, Any], side: str) -> SeesCell:
    """Return a test of whether any unit of a side's team sees a cell.

    Few units move between one question and the next, so each starts from the last answer for its cell.
    """
    land, posts = position.land, frozenset(unit.cell for unit in position.friends(side))
    looks = land.remember_map(("looks", position.setup.team_of(side)), dict[Cell, _Look])
    new_since = cache(posts.difference)

    def sees(cell: Cell) -> bool:
        earlier, spotter = looks.get(cell) or (frozenset(), None)
        if spotter not in posts:
            moved = new_since(earlier)
            spotter = _spotter(land, moved, cell) or (spotter and _spotter(land, posts - moved, cell))
        looks[cell] = _Look(posts, spotter)
        return spotter is not None

    return sees


def _spotter(land: TerrainMap, posts: Collection[Cell], cell: Cell) -> Cell | None:
    """Return one of the posts that sees a cell, if any does. Sight is the same both ways."""
    if len(posts) <= _LINES_TO_A_VIEWSHED:
        return next((post for post in posts if sight_line(land, post, cell).visible), None)
    for within in (RADIUS, None):
        seen = seen_from(land, cell, within)
        if found := next((post for post in posts if seen.item(land.board.slot(post))), None):
            return found
    return None


def _shown_to(position: Position[Any, Any], side: str) -> Callable[[Unit], bool]:
    """Return a test of whether a side is shown a unit."""
    setup = position.setup
    if side == REFEREE or position.state.result is not None:
        return lambda unit: True
    if side == PUBLIC:
        tests = [_shown_to(position, sides[0]) for sides in setup.teams.values()]
        return lambda unit: all(test(unit) for test in tests)
    allies, markers = setup.allies(side), position.state.last_seen.get(setup.team_of(side), {})
    eyes = visibility_of(position, side) if setup.fog else None

    def shown(unit: Unit) -> bool:
        if unit.side in allies:
            return True
        if unit.hidden or unit.reserve:
            return False
        if unit.aboard:
            return shown(position.units[unit.aboard])
        if eyes is None:
            return True
        if unit.fate:
            return unit.id in markers and bool(markers[unit.id].fate)
        return unit.at is not None and (setup.rules.mechanics.always_visible(unit) or eyes(unit.at))

    return shown


def knows(position: Position[Any, Any], side: str, unit: Unit) -> bool:
    """Return whether a side is shown a unit."""
    return side == unit.side or _shown_to(position, side)(unit)


def known_units(position: Position[U, Any], side: str) -> dict[str, U]:
    shown = _shown_to(position, side)
    return {name: unit for name, unit in position.units.items() if shown(unit)}


def is_in_enemy_sight(position: Position[Any, Any], unit: Unit, cells: Iterable[Cell]) -> bool:
    """Return whether an enemy would see a unit in any of these cells, with fog or without."""
    setup = position.setup
    if unit.hidden or (unit.aboard and position.units[unit.aboard].hidden):
        return False
    eyes = [visibility_of(position, side) for side in setup.opponents(unit.side)]
    return setup.rules.mechanics.always_visible(unit) or any(sees(cell) for cell in cells for sees in eyes)


class VisibilityTracker(Generic[U]):
    """The keeper of one team's markers through one step of the rules.

    A step is one moment. So a unit that has been seen in it is watched to its end, unless it moves: the
    loss of the last observer does not hide what became of its opponent.
    """

    def __init__(self, position: Position[U, Any], team: str) -> None:
        self._position, self._team, self._sides = position, team, position.setup.teams[team]
        self._shown = self._look()
        self._watched = {name: position.cell_or_none(position.units[name]) for name in self._shown}

    def _look(self) -> set[str]:
        shown, units = _shown_to(self._position, self._sides[0]), self._position.units.values()
        return {unit.id for unit in units if unit.side not in self._sides and shown(unit)}

    @property
    def _markers(self) -> dict[str, U]:
        return self._position.state.last_seen.get(self._team, {})

    def watched(self, name: str) -> bool:
        """Return whether the team sees what an enemy does just now."""
        unit = self._position.units[name]
        still = name in self._watched and self._watched[name] == self._position.cell_or_none(unit)
        return name in self._shown or (still and not unit.hidden)

    def glimpses(self, unit: U, path: tuple[Cell, ...]) -> list[tuple[Cell, ...]]:
        """Return the stretches of a move, from the cell that it leaves, that the team sees."""
        if unit.hidden:
            return []
        position = self._position
        eyes = visibility_of(position, self._sides[0])
        stretches: list[tuple[Cell, ...]] = [()]
        for cell in (position.cell_of(unit), *path):
            if position.setup.rules.mechanics.always_visible(unit) or eyes(cell):
                stretches[-1] += (cell,)
            else:
                stretches.append(())
        return [stretch for stretch in stretches if stretch]

    def notes(self, event: Event[U], before: dict[str, U], last_glimpse: U | None) -> list[LastSeen[U]]:
        """Return the changes of markers that follow from an event. `before` holds the units as they were."""
        if not isinstance(event, UnitSet | Moved | GroundSet):
            return []
        position, was_shown = self._position, self._shown
        if looks_again := self._may_change_sight(event, before):
            self._shown = self._look()
        lost = was_shown - self._shown if looks_again else ()
        # Each marker as it should now be, or None for none. Later entries override earlier ones.
        markers: dict[str, U | None] = {name: before[name] for name in sorted(lost)}
        if not isinstance(event, GroundSet):
            unit = position.units[event.unit.id if isinstance(event, UnitSet) else event.unit]
            if self._changed_in_view(unit, before):
                markers[unit.id] = unit
                if unit.fate:
                    self._shown.add(unit.id)
            elif last_glimpse is not None:
                markers[unit.id] = last_glimpse
            if unit.side in self._sides and unit.at not in (None, before.get(unit.id, unit).at):
                markers = {**dict.fromkeys(self._searched(unit)), **markers}
        for name in sorted(self._shown if looks_again else self._shown & {unit.id}):
            unit = position.units[name]  # of those that are shown, only the fallen need a marker
            self._watched[name], markers[name] = position.cell_or_none(unit), unit if unit.fate else None
        placed = {name: was if was and (was.at or was.fate) else None for name, was in markers.items()}
        return [
            LastSeen(team=self._team, unit=name, was=was, seen_by=self._sides)
            for name, was in placed.items()
            if self._markers.get(name) != was
        ]

    def _may_change_sight(self, event: Event[U], before: dict[str, U]) -> bool:
        if not isinstance(event, UnitSet) or (old := before.get(event.unit.id)) is None:
            return True
        always_visible = self._position.setup.rules.mechanics.always_visible
        was, now = (
            (u.side, u.at, u.aboard, u.hidden, u.reserve, u.fate, always_visible(u))
            for u in (old, event.unit)
        )
        return was != now

    def _changed_in_view(self, unit: U, before: dict[str, U]) -> bool:
        """Return whether a unit has changed or fallen in the cell where the team is watching it."""
        old = before.get(unit.id, unit)
        in_place = bool(unit.fate) or (unit.at, unit.aboard) == (old.at, old.aboard)
        cell = before[old.aboard].at if old.aboard else old.at
        return in_place and not unit.hidden and unit.id in self._watched and self._watched[unit.id] == cell

    def _searched(self, searcher: Unit) -> Iterator[str]:
        """Yield the ids of the units whose markers a unit has come up to."""
        gap = partial(self._position.grid.distance, searcher.cell)
        for name, marker in self._markers.items():
            if marker.at is not None and gap(marker.at) <= 1:
                yield name
