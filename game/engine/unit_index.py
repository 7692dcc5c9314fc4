"""Ways of finding units without going through them all."""

from collections import defaultdict
from collections.abc import Callable, Hashable
from typing import Generic

from game.board.grid import Cell
from game.engine.state import U


class UnitIndex(Generic[U]):
    """The units of one state. Each list is made when it is first wanted, and keeps the units' order."""

    def __init__(self, units: dict[str, U], occupants: dict[Cell, U] | None = None) -> None:
        self.units, self._occupants = units, occupants
        self._on_board: dict[tuple[str, ...], list[U]] = {}
        self._groups: dict[object, dict[Hashable, list[U]]] = {}

    @property
    def occupants(self) -> dict[Cell, U]:
        if self._occupants is None:
            self._occupants = {unit.at: unit for unit in self.units.values() if unit.at is not None}
        return self._occupants

    def on_board(self, sides: tuple[str, ...]) -> list[U]:
        if sides not in self._on_board:
            self._on_board[sides] = [unit for unit in self.occupants.values() if unit.side in sides]
        return list(self._on_board[sides])

    def matching(self, key: Callable[[U], Hashable], value: Hashable) -> list[U]:
        if key not in self._groups:
            groups = defaultdict[Hashable, list[U]](list)
            for unit in self.units.values():
                if found := key(unit):
                    groups[found].append(unit)
            self._groups[key] = groups
        return list(self._groups[key].get(value, ()))
