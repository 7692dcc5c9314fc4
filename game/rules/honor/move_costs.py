"""Terrain and movement: what a step costs, and where a unit can go."""

from collections.abc import Container
from functools import cache
from typing import NamedTuple

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Memory, Route, edges_of, routes
from game.board.terrain_map import CellTerrain, TerrainMap
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.rules.honor.tables import all_rows, layers, rows_of
from game.rules.honor.units import ARTILLERY, CLIMBERS, VESSEL, Battalion, HonorPosition


class MoverKind(NamedTuple):
    """All that terrain needs to know about a unit."""

    vessel: bool
    climbers: bool
    artillery: bool

    @classmethod
    def of(cls, unit: Battalion) -> "MoverKind":
        return cls(VESSEL in unit.abilities, CLIMBERS in unit.abilities, ARTILLERY in unit.abilities)


def _closed(land: TerrainMap, mover: MoverKind, ground: CellTerrain) -> str | None:
    rows = rows_of(land, ground.terrain).values()
    if mover.vessel and not any(row.navigable for row in rows):
        return "A vessel moves only on water."
    if ground.closed and not (mover.climbers and any(row.climbable for row in rows)):
        return "Only climbers can go there." if any(row.climbable for row in rows) else "It is impassable."
    if mover.artillery and any(row.underground for row in rows):
        return "A mine is closed to artillery, unless it abandons its guns."
    return None


def why_blocked(land: TerrainMap, unit: Battalion, cell: Cell) -> str | None:
    return _closed(land, MoverKind.of(unit), land[cell])


def step_cost(land: TerrainMap, ground: CellTerrain) -> int:
    """Return 1, doubled once for each doubling terrain. A road cancels that of a town, and of water."""
    rows = rows_of(land, ground.terrain).values()
    return 1 << sum(row.doubles and not (row.road_cancels and ground.paved) for row in rows)


class BattalionCosts(MovementCosts):
    """The costs for one kind of battalion.

    The search counts a lower rate as a higher cost: it starts with every bonus, and pays the first time
    that it leaves a bonus's terrain or enters a penalty's. Its memory is the set of those paid for.
    """

    one_step_always = True

    def __init__(self, land: TerrainMap, mover: MoverKind) -> None:
        self._mover = mover
        rated = {} if mover.vessel else all_rows(land, land.table)
        self.rates = [(name, row.rate) for name, row in rated.items() if row.rate]
        self.bonuses = sum(rate for _, rate in self.rates if rate > 0)
        self._setbacks = [self._setbacks_on(rows_of(land, ground.terrain)) for ground in land.stack_terrains]
        self._price = cache(lambda bits: sum(abs(r) for i, (_, r) in enumerate(self.rates) if bits >> i & 1))
        super().__init__(land)

    def _setbacks_on(self, terrain: Container[str]) -> Memory:
        return sum(1 << bit for bit, (name, rate) in enumerate(self.rates) if (name in terrain) == (rate < 0))

    def entering(self, ground: CellTerrain) -> int:
        if _closed(self.land, self._mover, ground):
            return 0
        return 1 if self._mover.vessel else step_cost(self.land, ground)

    def on_journeys(self, ground: CellTerrain) -> int:
        """Return the cost in quarters of a point, with any change of rate spread over the steps."""
        cost, rate = self.entering(ground), sum(rate for name, rate in self.rates if name in ground.terrain)
        return max(1, 4 * cost - rate) if cost else 0

    def step(self, start: Cell, end: Cell, paid: Memory) -> tuple[int, Memory]:
        entry = self.entry(end)
        setbacks = self._setbacks[entry]
        return self.costs[entry] + self._price(setbacks & ~paid), paid | setbacks

    def _search(self, start: Cell, budget: int, enemies: frozenset[Cell]) -> dict[Cell, Route]:
        """Return routes that cost only their steps, as a player counts them."""
        found = super()._search(start, budget, enemies)
        cost_of = {cell: self.costs[self.entry(cell)] for cell in found}.__getitem__
        return {cell: Route(path, sum(map(cost_of, path))) for cell, (path, _) in found.items()}


def costs_for(land: TerrainMap, unit: Battalion) -> BattalionCosts:
    return BattalionCosts.cached(land, MoverKind.of(unit))


def move_routes(position: HonorPosition, unit: Battalion, extra: int = 0) -> dict[Cell, Route]:
    """Return the route to every cell that a move can get to, occupied or not."""
    costs = costs_for(position.land, unit)
    return position.routes(costs, unit, unit.movement + extra + costs.bonuses)


def jet_routes(position: HonorPosition, unit: Battalion, extra: int = 0) -> dict[Cell, Route]:
    """Return the flights, over any terrain and units, to cells where the unit could stand."""
    land, rate = position.land, unit.movement + extra
    edges = land.remember_map("flight edges", lambda: edges_of(land.board.neighbours, lambda *_: (1, 0)))
    flights = land.remember(("flights", unit.cell, rate), lambda: routes(unit.cell, rate, edges))
    can_enter = costs_for(land, unit).can_enter
    return {cell: route for cell, route in flights.items() if can_enter(cell)}


def reach(position: HonorPosition, unit: Battalion) -> list[Cell]:
    if unit.aboard:
        return list(landings(position, unit))
    return [cell for cell in move_routes(position, unit) if cell not in position.occupants]


def landings(position: HonorPosition, unit: Battalion) -> dict[Cell, Route]:
    """Return the free cells next to a passenger's vessel."""
    steps = costs_for(position.land, unit).steps(position.units[unit.aboard].cell)
    return {cell: Route((cell,), 1) for cell in steps if cell not in position.occupants}


def rate_along(land: TerrainMap, unit: Battalion, path: tuple[Cell, ...], extra: int) -> ModifiedValue:
    """Return the rate along a path. A penalty needs one cell of its terrain, and a bonus every cell."""
    terrain = [
        (name, rate)
        for name, rate in costs_for(land, unit).rates
        if (all if rate > 0 else any)(name in layers(land, cell) for cell in path)
    ]
    return ModifiedValue(
        "rate", (Modifier("movement", unit.movement), *modifiers(("command point", extra), *terrain))
    )
