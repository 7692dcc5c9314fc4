"""Which units a team is shown, and what it remembers of those that it has lost from sight."""

from collections.abc import Callable, Iterable, Set
from functools import partial
from typing import Any, Generic

from game.board.grid import Cell
from game.board.sight_to_many import spotters_of
from game.board.team_sight import TeamSight
from game.engine.events import Event, GroundSet, LastSeen, Moved, UnitSet
from game.engine.position import Position
from game.engine.state import PUBLIC, REFEREE, U, Unit

SeesCell = Callable[[Cell], bool]


def visibility_of(position: Position[Any, Any], side: str) -> SeesCell:
    """Return a test of whether any unit of a side's team sees a cell."""
    land, posts = position.land, [unit.cell for unit in position.friends(side)]
    return lambda cell: bool(spotters_of(land, posts, [cell]))


def _cells_seen(position: Position[Any, Any], side: str, *also: Cell) -> Set[Cell]:
    """Return those that a side's team sees of the enemies' cells, and of some others."""
    land, setup = position.land, position.setup
    posts, cells = position.occupants_of(setup.allies(side)), position.occupants_of(setup.opponents(side))
    sight = land.remember_map(("team sight", setup.team_of(side)), partial(TeamSight, land))
    return sight.look(frozenset(posts), frozenset(cells).union(also) if also else frozenset(cells))


def _shown_to(
    position: Position[Any, Any], side: str, eyes: SeesCell | None = None
) -> Callable[[Unit], bool]:
    """Return a test of whether a side is shown a unit. `eyes` is its team's sight, if that is known."""
    setup = position.setup
    if side == REFEREE or position.state.result is not None:
        return lambda unit: True
    if side == PUBLIC:
        tests = [_shown_to(position, sides[0]) for sides in setup.teams.values()]
        return lambda unit: all(test(unit) for test in tests)
    allies, markers = setup.allies(side), position.state.last_seen.get(setup.team_of(side), {})
    eyes = (eyes or visibility_of(position, side)) if setup.fog else None
    always_visible = setup.rules.mechanics.always_visible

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
        return unit.at is not None and (eyes(unit.at) or always_visible(unit))

    return shown


def is_concealed(unit: Unit) -> bool:
    """Return whether a unit may be unseen even without fog."""
    return bool(unit.hidden or unit.reserve or unit.aboard)


def knows(position: Position[Any, Any], side: str, unit: Unit) -> bool:
    """Return whether a side is shown a unit."""
    in_the_open = not (position.setup.fog or is_concealed(unit))
    return in_the_open or side == unit.side or _shown_to(position, side)(unit)


def _is_kept_back(unit: Unit) -> bool:
    return unit.hidden or unit.reserve


def _is_out_of_place(unit: Unit) -> bool:
    return unit.at is None or bool(unit.hidden or unit.reserve or unit.aboard or unit.fate)


def _enemies_shown(position: Position[Any, Any], side: str) -> dict[str, Cell | None]:
    """Return the cell of each enemy that a side is shown under fog, by its id.

    Most simply stand in a cell that is seen or not, so only the few others are asked about one by one.
    """
    setup, seen = position.setup, _cells_seen(position, side)
    enemies, allies = position.occupants_of(setup.opponents(side)), setup.allies(side)
    cells: dict[str, Cell | None] = {enemies[cell].id: cell for cell in seen if cell in enemies}
    others = position.units_with(_is_out_of_place, True)
    others += position.units_with(setup.rules.mechanics.always_visible, True)
    if position.is_over:
        others = list(position.units.values())
    shown = _shown_to(position, side, seen.__contains__)
    for unit in others:
        if unit.side not in allies and shown(unit):
            cells[unit.id] = position.cell_or_none(unit)
        else:
            cells.pop(unit.id, None)
    return cells


def known_units(position: Position[U, Any], side: str) -> dict[str, U]:
    setup, units = position.setup, position.units
    if side == REFEREE or not (setup.fog or position.units_with(_is_kept_back, True)):
        return units
    if side == PUBLIC:
        known = [known_units(position, sides[0]) for sides in setup.teams.values()]
        return {name: unit for name, unit in units.items() if all(name in some for some in known)}
    if not setup.fog:
        return {unit.id: unit for unit in filter(_shown_to(position, side), units.values())}
    allies, enemies = setup.allies(side), _enemies_shown(position, side)
    return {name: unit for name, unit in units.items() if name in enemies or unit.side in allies}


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
        self._shown = _enemies_shown(position, self._sides[0])
        self._watched = dict(self._shown)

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
        position, cells = self._position, (self._position.cell_of(unit), *path)
        seen = _cells_seen(position, self._sides[0], *cells)
        stretches: list[tuple[Cell, ...]] = [()]
        for cell in cells:
            if position.setup.rules.mechanics.always_visible(unit) or cell in seen:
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
            self._shown = _enemies_shown(position, self._sides[0])
        lost = was_shown.keys() - self._shown.keys() if looks_again else ()
        # Each marker as it should now be, or None for none. Later entries override earlier ones.
        markers: dict[str, U | None] = {name: before[name] for name in sorted(lost)}
        if not isinstance(event, GroundSet):
            unit = position.units[event.unit.id if isinstance(event, UnitSet) else event.unit]
            if self._changed_in_view(unit, before):
                markers[unit.id] = unit
                if unit.fate:
                    self._shown[unit.id] = position.cell_or_none(unit)
            elif last_glimpse is not None:
                markers[unit.id] = last_glimpse
            if unit.side in self._sides and unit.at not in (None, before.get(unit.id, unit).at):
                markers = {**dict.fromkeys(self._searched(unit)), **markers}
        if looks_again:
            self._watched |= self._shown
        kept, units = self._markers, position.units
        in_sight = self._shown if looks_again else self._shown.keys() & {unit.id}
        for name in sorted(
            [name for name in in_sight if name in kept or name in markers or units[name].fate]
        ):
            markers[name] = units[name] if units[name].fate else None  # only the fallen need one
        placed = {name: was if was and (was.at or was.fate) else None for name, was in markers.items()}
        return [
            LastSeen(team=self._team, unit=name, was=was, seen_by=self._sides)
            for name, was in placed.items()
            if kept.get(name) != was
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

    def _searched(self, searcher: Unit) -> list[str]:
        """Return the ids of the units whose markers a unit has come up to."""
        near = {searcher.cell, *self._position.grid.neighbours(searcher.cell)}
        return [name for name, marker in self._markers.items() if marker.at in near]
