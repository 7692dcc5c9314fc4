"""Ways of finding units without going through them all."""

from collections import defaultdict, deque
from collections.abc import Callable, Hashable
from itertools import product
from typing import Any, Generic

from game.board.grid import Cell
from game.engine.state import U

_FEW = 48  # units, whose index is quicker made afresh than brought up to date


class UnitIndex(Generic[U]):
    """The units of one state. Each list is made when it is first wanted, and keeps the units' order."""

    def __init__(self, units: dict[str, U], occupants: dict[Cell, U] | None = None) -> None:
        self.units, self._occupants = units, occupants
        self._by_sides: dict[tuple[str, ...], dict[Cell, U]] = {}
        self._groups: dict[Callable[[U], Hashable], dict[Hashable, list[U]]] = {}
        self._ranks: dict[str, int] = {}

    @property
    def occupants(self) -> dict[Cell, U]:
        if self._occupants is None:
            self._occupants = {unit.at: unit for unit in self.units.values() if unit.at is not None}
        return self._occupants

    def occupants_of(self, sides: tuple[str, ...]) -> dict[Cell, U]:
        if sides not in self._by_sides:
            self._by_sides[sides] = {cell: u for cell, u in self.occupants.items() if u.side in sides}
        return self._by_sides[sides]

    def matching(self, key: Callable[[U], Hashable], value: Hashable) -> list[U]:
        if key not in self._groups:
            groups = defaultdict[Hashable, list[U]](list)
            for unit in self.units.values():
                if found := key(unit):
                    groups[found].append(unit)
            self._groups[key] = groups
        return list(self._groups[key].get(value, ()))

    def in_square(self, centre: Cell, reach: int) -> list[U]:
        """Return the units that are at most so many columns and rows from a cell."""
        left, right, top, bottom = centre[0] - reach, centre[0] + reach, centre[1] - reach, centre[1] + reach
        occupants = self.occupants
        if len(occupants) <= max((2 * reach + 1) ** 2, _FEW):
            return [unit for (x, y), unit in occupants.items() if top <= y <= bottom and left <= x <= right]
        self._ranks = self._ranks or {name: rank for rank, name in enumerate(self.units)}
        square = product(range(left, right + 1), range(top, bottom + 1))
        return sorted(filter(None, map(occupants.get, square)), key=lambda unit: self._ranks[unit.id])

    def updated(self, units: dict[str, U]) -> "UnitIndex[U]":
        """Return an index of as many other units, which takes over the lists that still hold for them."""
        index, pairs = UnitIndex(units), zip(self.units.values(), units.values(), strict=True)
        changes = [(was, now) for was, now in pairs if was is not now]
        if any(was.id != now.id or type(was) is not type(now) for was, now in changes):
            return index
        index._ranks = self._ranks
        for key, groups in self._groups.copy().items():  # a copy, as another thread may be adding to it
            if not any(key(was) or key(now) for was, now in changes):
                index._groups[key] = groups

        def with_changes(occupants: dict[Cell, U]) -> dict[Cell, U]:
            return occupants | {
                now.at: now for was, now in changes if now.at and occupants.get(now.at) is was
            }

        if self._occupants and all(was.at == now.at and was.side == now.side for was, now in changes):
            index._occupants = with_changes(self._occupants)
            index._by_sides = {sides: with_changes(some) for sides, some in self._by_sides.copy().items()}
        return index


_recent: deque[UnitIndex[Any]] = deque(maxlen=4)  # the last large ones, newest first


def index_of(units: dict[str, U]) -> UnitIndex[U]:
    """Return an index of some units. A large one starts from a recent one, as a step changes few of them."""
    if len(units) <= _FEW:
        return UnitIndex(units)
    earlier = next((one for one in _recent.copy() if len(one.units) == len(units)), None)
    if earlier is not None and earlier.units is units:
        return earlier
    index = earlier.updated(units) if earlier else UnitIndex(units)
    _recent.appendleft(index)
    return index
