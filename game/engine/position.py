"""Questions about a state. Rules ask the same ones of the whole truth and of one side's view of it."""

from collections.abc import Callable, Hashable, Iterable, Iterator
from operator import attrgetter
from typing import Any, Generic, TypeVar

from msgspec.structs import replace

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Route, not_ending_in
from game.board.sight import sight_line
from game.board.sight_to_many import cells_in_sight
from game.board.terrain_map import TerrainMap
from game.engine.setup import Setup, T
from game.engine.state import Command, PrivateState, PublicState, State, U, Unit
from game.engine.unit_index import UnitIndex, index_of

Public = TypeVar("Public", bound=PublicState)
Private = TypeVar("Private", bound=PrivateState)


_CARRIER = attrgetter("aboard")


def _side_in_play(unit: Unit) -> str | None:
    return unit.side if unit.in_play else None


class Position(Generic[U, T]):
    """A state with its set-up."""

    def __init__(self, setup: Setup[U, T], state: State[U]) -> None:
        self.setup = setup
        self.tables = setup.tables
        self.grid = setup.board.grid
        self.units = state.units
        self.state = state
        self._index: UnitIndex[U] | None = None
        self._land: tuple[object, TerrainMap] | None = None

    @property
    def land(self) -> TerrainMap:
        edits = self.state.edits
        if self._land is None or self._land[0] is not edits:
            self._land = edits, self.setup.landscape(edits)
        return self._land[1]

    @property
    def round(self) -> int:
        return self.state.round

    @property
    def is_over(self) -> bool:
        return self.state.result is not None

    @property
    def _indexed(self) -> UnitIndex[U]:
        if self._index is None:
            self._index = index_of(self.units)
        return self._index

    @property
    def occupants(self) -> dict[Cell, U]:
        return (self._index or self._indexed).occupants

    def occupants_of(self, sides: tuple[str, ...]) -> dict[Cell, U]:
        """Return the units of some sides that are on the board, by cell."""
        return self._indexed.occupants_of(sides)

    def units_with(self, key: Callable[[U], Hashable], value: Hashable) -> list[U]:
        """Return the units for which a key gives a value, which is not empty.

        They are grouped once for each key, so give the same function each time.
        """
        return self._indexed.matching(key, value)

    def units_in_play(self, side: str) -> list[U]:
        """Return a side's units in play, riders included."""
        return self.units_with(_side_in_play, side)

    def units_on_board(self, side: str) -> list[U]:
        """Return a side's units on the board."""
        return list(self._indexed.occupants_of((side,)).values())

    def enemies(self, side: str) -> list[U]:
        """Return the enemy units on the board."""
        return list(self._indexed.occupants_of(self.setup.opponents(side)).values())

    def friends(self, side: str) -> list[U]:
        """Return the units of a side's whole team on the board."""
        return list(self._indexed.occupants_of(self.setup.allies(side)).values())

    def units_within(self, cell: Cell, reach: int) -> list[U]:
        """Return the units on the board that are at most so many steps from a cell."""
        near = self._indexed.in_square(cell, reach)
        return [u for u in near if self.grid.distance(cell, u.cell) <= reach] if self.grid.is_hex else near

    def enemies_within(self, unit: Unit, reach: int) -> list[U]:
        allies = self.setup.allies(unit.side)
        return [one for one in self.units_within(self.cell_of(unit), reach) if one.side not in allies]

    def enemies_in_sight(self, unit: Unit, reach: int) -> Iterator[U]:
        """Yield the enemies within so many steps to which a unit has a sight line."""
        near = {enemy.cell: enemy for enemy in self.enemies_within(unit, reach)}
        return (near[cell] for cell in cells_in_sight(self.land, self.cell_of(unit), near))

    def is_enemy(self, unit: Unit, other: Unit) -> bool:
        return self.setup.are_enemies(unit.side, other.side)

    @property
    def sides_playing(self) -> tuple[str, ...]:
        """The sides that have neither resigned nor been knocked out."""
        return tuple(side for side in self.setup.side_ids if side not in self.state.story.out)

    def enemies_beside(self, side: str, cell: Cell) -> list[U]:
        occupants, allies = self.occupants, self.setup.allies(side)
        near = map(occupants.get, self.setup.board.neighbours(cell))
        return [unit for unit in near if unit is not None and unit.side not in allies]

    def riders(self, carrier: Unit) -> list[U]:
        return self.units_with(_CARRIER, carrier.id)

    def cell_or_none(self, unit: Unit) -> Cell | None:
        """Return the cell of a unit, or of what it rides with; None if it is off the board."""
        return self.units[unit.aboard].at if unit.aboard else unit.at

    def cell_of(self, unit: Unit) -> Cell:
        """Return the cell of a unit that is known to be in play, or of what it rides with."""
        return self.units[unit.aboard].cell if unit.aboard else unit.cell

    def distance(self, one: Unit, other: Unit) -> int:
        return self.grid.distance(self.cell_of(one), self.cell_of(other))

    def why_unseen(self, unit: Unit, target: Unit) -> str | None:
        """Return why there is no sight line, or None if there is one."""
        visible = sight_line(self.land, self.cell_of(unit), self.cell_of(target)).visible
        return None if visible else f"{unit.name} cannot see {target.name}."

    def at_an_objective(self, cell: Cell) -> bool:
        """Return whether a cell is on or next to an objective."""
        return any(self.grid.distance(cell, objective.at) <= 1 for objective in self.state.objectives)

    def routes(self, costs: MovementCosts, unit: Unit, budget: int) -> dict[Cell, Route]:
        """Return the routes within a budget that pass no enemy. Some may end on a friend."""
        enemies = self.enemies_within(unit, max(budget, 1))
        return costs.routes(self.cell_of(unit), budget, [enemy.cell for enemy in enemies])

    def free_routes(self, costs: MovementCosts, unit: Unit, budget: int) -> dict[Cell, Route]:
        """Return the routes within a budget that pass no enemy, and end where nobody stands."""
        return not_ending_in(self.routes(costs, unit, budget), self.occupants)

    def public(self, kind: type[Public]) -> Public:
        """Return the rule set's own public state, with its defaults until it has been set."""
        return self.state.public if isinstance(self.state.public, kind) else kind()

    def private(self, side: str, kind: type[Private]) -> Private:
        """Return a side's private state. Another side's view has only its defaults."""
        kept = self.state.private.get(side)
        return kept if isinstance(kept, kind) else kind()

    def orders(self, side: str, *verbs: str) -> list[Command]:
        """Return a side's orders, oldest first; only those with these verbs, if any are given."""
        return [order for order in self.state.orders.get(side, ()) if not verbs or order.verb in verbs]

    def order(self, unit: Unit, *verbs: str) -> Command | None:
        """Return the unit's order with one of these verbs."""
        name = unit.id
        for order in self.state.orders.get(unit.side, ()):
            if order.unit == name and order.verb in verbs:
                return order
        return None

    def with_units(self, units: Iterable[U]) -> "Position[U, T]":
        """Return this position as it would be with some units changed."""
        changed = {unit.id: unit for unit in units}
        return Position(self.setup, replace(self.state, units={**self.units, **changed}))


AnyPosition = Position[Any, Any]
