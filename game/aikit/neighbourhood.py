"""In a crowded battle the computer weighs each unit's orders against only the units round it."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from functools import cached_property, lru_cache
from itertools import chain
from typing import Any

import numpy as np

from game.board.grid import Cell, Ints
from game.engine.setup import T
from game.engine.state import Command, U, Unit
from game.engine.unit_index import UnitIndex
from game.engine.view import View

CROWD = 48  # units on the board, past which a battle is crowded
HORDE = 400  # and past which every neighbourhood is a small one
NEAREST, FEWER = 10, 6  # friends in a neighbourhood and in a small one, with as many enemies
PROMISING = 3  # cells weighed for getting on, and as many again for their cover or height
_SHARERS = 0.6  # the nearest so many of its friends use a neighbourhood as their own


def is_crowded(view: View[Any, Any]) -> bool:
    return len(view.occupants) > CROWD


class Neighbourhood(View[U, T]):
    """A view in which only some units are on the board. The others can still be looked up by id."""

    def __init__(self, whole: View[U, T], near: dict[Cell, U]) -> None:
        super().__init__(whole.setup, whole.state, whole.side, whole.step)
        self.ahead, self.together, self.commander = whole.ahead, whole.together, whole.commander
        self.whole, self._near, self._index = whole, near, UnitIndex(whole.units, near)

    def units_in_play(self, side: str) -> list[U]:
        return [one for unit in self.units_on_board(side) for one in (unit, *self.riders(unit))]

    def units_with(self, key: Callable[[U], Hashable], value: Hashable) -> list[U]:
        return self.whole.units_with(key, value)

    def with_draft(self, orders: tuple[Command, ...]) -> "Neighbourhood[U, T]":
        return Neighbourhood(self.whole.with_draft(orders), self._near)

    def with_units(self, units: Iterable[U]) -> "Neighbourhood[U, T]":
        changed = {unit.id: unit for unit in units}
        whole = View(self.setup, self.whole.with_units(changed.values()).state, self.side, self.step)
        near = {unit.id: unit for unit in self._near.values()} | changed
        return Neighbourhood(whole, {unit.at: unit for unit in near.values() if unit.at is not None})

    @cached_property
    def names(self) -> list[str]:
        """The ids of its units, riders included."""
        return [one.id for unit in self._near.values() for one in (unit, *self.riders(unit))]

    def has(self, unit: Unit) -> bool:
        return self.cell_or_none(unit) in self._near


class Neighbourhoods:
    """The neighbourhoods of one view. Units that stand close together share one."""

    def __init__(self, view: View[Any, Any], are_small: bool) -> None:
        self._view = view
        most = FEWER if are_small or len(view.occupants) > HORDE else NEAREST
        sides = view.setup.allies(view.side), view.setup.opponents(view.side)
        self._teams = [_Crowd(view.occupants_of(team), most) for team in sides]
        self._by_cell: dict[Cell, Neighbourhood[Any, Any]] = {}

    def round(self, cell: Cell) -> Neighbourhood[Any, Any]:
        if cell not in self._by_cell:
            friends, enemies = (team.nearest(cell) for team in self._teams)
            view, named = self._view, self._view.units.get(self._view.asked.target)
            units = [*friends, *enemies, *([named] if named and named.at else [])]
            found = Neighbourhood(view, {unit.cell: unit for unit in units})
            for sharer in (cell, *(friend.cell for friend in friends[: round(_SHARERS * len(friends))])):
                self._by_cell.setdefault(sharer, found)
        return self._by_cell[cell]


class _Crowd:
    def __init__(self, occupants: Mapping[Cell, Unit], most: int) -> None:
        self._units, self._most = list(occupants.values()), most
        self._x, self._y = _coordinates(tuple(occupants))

    def nearest(self, cell: Cell) -> list[Any]:
        """Return the units nearest to a cell, and of equals the first."""
        count = len(self._units)
        ranks = ((self._x - cell[0]) ** 2 + (self._y - cell[1]) ** 2) * count + np.arange(count)
        if count > self._most:
            ranks.partition(self._most)
        return [self._units[rank % count] for rank in sorted(ranks[: self._most].tolist())]


@lru_cache(maxsize=4)
def _coordinates(cells: tuple[Cell, ...]) -> Ints:
    """Return a row of the cells' columns, and one of their rows."""
    return np.fromiter(chain.from_iterable(cells), np.int64).reshape(-1, 2).T.copy()
