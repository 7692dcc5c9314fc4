"""Terrain and movement: what a step costs, and where a unit can go."""

from functools import cache
from typing import NamedTuple

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.board.paths import Memory, Route, open_steps, routes
from game.board.terrain_map import CellTerrain, TerrainMap
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.rules.honor.tables import all_rows, layers, rows_of
from game.rules.honor.units import ARTILLERY, CLIMBERS, VESSEL, Battalion, HonorPosition


class Mover(NamedTuple):
    """All that terrain needs to know about a unit."""

    vessel: bool
    climbers: bool
    artillery: bool

    @classmethod
    def of(cls, unit: Battalion) -> "Mover":
        return cls(VESSEL in unit.abilities, CLIMBERS in unit.abilities, ARTILLERY in unit.abilities)


def _closed(land: TerrainMap, mover: Mover, ground: CellTerrain) -> str:
    rows = rows_of(land, ground.terrain).values()
    if mover.vessel and not any(row.navigable for row in rows):
        return "A vessel moves only on water."
    if ground.closed and not (mover.climbers and any(row.climbable for row in rows)):
        return "Only climbers can go there." if any(row.climbable for row in rows) else "It is impassable."
    if mover.artillery and any(row.underground for row in rows):
        return "A mine is closed to artillery, unless it abandons its guns."
    return ""


def closed_to(land: TerrainMap, unit: Battalion, cell: Cell) -> str:
    return _closed(land, Mover.of(unit), land[cell])


def step_cost(land: TerrainMap, ground: CellTerrain) -> int:
    """1, doubled once for each doubling terrain. A road cancels that of a town, and of water."""
    rows = rows_of(land, ground.terrain).values()
    return 1 << sum(row.doubles and not (row.road_cancels and ground.paved) for row in rows)


class Going:
    """One kind of mover on one landscape.

    The search counts a lower rate as a higher cost: it starts with every bonus, and pays the first time
    that it leaves a bonus's terrain or enters a penalty's. Its memory is the set of those paid for.
    """

    def __init__(self, land: TerrainMap, mover: Mover) -> None:
        self.land = land
        rated = {} if mover.vessel else all_rows(land, land.table)
        self.rates = [(name, row.rate) for name, row in rated.items() if row.rate]
        self.costs = [
            0 if _closed(land, mover, ground) else 1 if mover.vessel else step_cost(land, ground)
            for ground in land.stack_terrains
        ]
        self._setbacks = [
            sum(
                1 << bit
                for bit, (name, rate) in enumerate(self.rates)
                if (name in rows_of(land, ground.terrain)) == (rate < 0)
            )
            for ground in land.stack_terrains
        ]
        self.steps = cache(lambda cell: tuple(open_steps(land.board, cell, self.can_enter)))
        self._price = cache(lambda bits: sum(abs(r) for i, (_, r) in enumerate(self.rates) if bits >> i & 1))

    def can_enter(self, cell: Cell) -> bool:
        return self.costs[self.land.board.entry(cell)] > 0

    def step(self, start: Cell, end: Cell, paid: Memory) -> tuple[int, Memory]:
        entry = self.land.board.entry(end)
        setbacks = self._setbacks[entry]
        return self.costs[entry] + self._price(setbacks & ~paid), paid | setbacks

    def routes(self, start: Cell, rate: int, enemies: frozenset[Cell]) -> dict[Cell, Route]:
        budget = rate + sum(bonus for _, bonus in self.rates if bonus > 0)
        found = routes(start, budget, self.steps, self.step, enemies, one_step_always=True)
        entry = self.land.board.entry
        return {
            cell: Route(route.path, sum(self.costs[entry(entered)] for entered in route.path))
            for cell, route in found.items()
        }

    def roadmap(self) -> DistanceGraph:
        """For long journeys, where a change of rate is spread over the steps, in quarters of a point."""
        quarters = {
            ground: cost
            and max(1, 4 * cost - sum(rate for name, rate in self.rates if name in ground.terrain))
            for ground, cost in zip(self.land.stack_terrains, self.costs, strict=True)
        }
        return DistanceGraph(self.land.board, self.land.per_cell(quarters.__getitem__))


def going(land: TerrainMap, unit: Battalion) -> Going:
    mover = Mover.of(unit)
    return land.remember_map(("going", mover), lambda: Going(land, mover))


def roadmap(land: TerrainMap, unit: Battalion) -> DistanceGraph:
    return land.remember_map(("roadmap", Mover.of(unit)), going(land, unit).roadmap)


def move_routes(position: HonorPosition, unit: Battalion, extra: int = 0) -> dict[Cell, Route]:
    """Every cell that a move can get to, through friends but not enemies. Some may be occupied."""
    land, rate = position.land, unit.movement + extra
    # Enemies too far off to be in the way stay out of the key, so that the answer is found again.
    horizon = rate + sum(bonus for _, bonus in going(land, unit).rates if bonus > 0) + 1
    near = frozenset(
        e.cell for e in position.enemies(unit.side) if position.grid.distance(e.cell, unit.cell) <= horizon
    )
    key = ("moves", Mover.of(unit), unit.cell, rate, near)
    return land.remember(key, lambda: going(land, unit).routes(unit.cell, rate, near))


def jet_routes(position: HonorPosition, unit: Battalion, extra: int = 0) -> dict[Cell, Route]:
    """Jets ignore terrain and units between, but come down where the unit could stand."""
    land, rate = position.land, unit.movement + extra
    flights = land.remember(
        ("flights", unit.cell, rate),
        lambda: routes(unit.cell, rate, land.board.neighbours, lambda *_: (1, 0)),
    )
    return {cell: route for cell, route in flights.items() if going(land, unit).can_enter(cell)}


def reach(position: HonorPosition, unit: Battalion) -> list[Cell]:
    if unit.aboard:
        return list(landings(position, unit))
    return [cell for cell in move_routes(position, unit) if cell not in position.occupants]


def landings(position: HonorPosition, unit: Battalion) -> dict[Cell, Route]:
    """The free cells next to a passenger's vessel."""
    steps = going(position.land, unit).steps(position.units[unit.aboard].cell)
    return {cell: Route((cell,), 1) for cell in steps if cell not in position.occupants}


def rate_along(land: TerrainMap, unit: Battalion, path: tuple[Cell, ...], extra: int) -> ModifiedValue:
    """A penalty counts once if the move enters any such cell; a bonus needs it in every cell entered."""
    terrain = [
        (name, rate)
        for name, rate in going(land, unit).rates
        if (all if rate > 0 else any)(name in layers(land, cell) for cell in path)
    ]
    return ModifiedValue(
        "rate", (Modifier("movement", unit.movement), *modifiers(("command point", extra), *terrain))
    )
