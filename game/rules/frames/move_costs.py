"""How far a squad moves, and what the ground costs it."""

from functools import lru_cache

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Memory, Route
from game.board.terrain_map import CellTerrain, TerrainMap
from game.dice.pools import Best
from game.rules.frames.units import FramesPosition, Squad


def is_solid(land: TerrainMap, ground: CellTerrain) -> bool:
    return any(land.table[name].raises > 0 for name in ground.terrain)


class Striding(MovementCosts):
    """Its traits: whether it has a movement system, and the extra cost of slow ground and of a level."""

    one_step_always = True

    def __init__(self, land: TerrainMap, *traits: int) -> None:
        self.agile, self._slow, self._climb = traits
        self._solid = [is_solid(land, ground) for ground in land.stack_terrains]
        self._price = lru_cache(maxsize=50_000)(self._work_out)
        super().__init__(land, *traits)

    def entering(self, ground: CellTerrain) -> int:
        return 0 if ground.closed else 1 + self._slow * (ground.slow and not self.agile)

    def on_journeys(self, ground: CellTerrain) -> int:
        return self.entering(ground) * (
            (1 + self._climb * self.agile) * self.agile if is_solid(self.land, ground) else 1
        )

    def _barred(self, level: int, cell: Cell) -> bool:
        entry = self.land.board.entry(cell)
        sheer = not self.agile and self._solid[entry] and self.land.stack_terrains[entry].elevation > level
        return sheer or not self.costs[entry]

    def step(self, start: Cell, end: Cell, memory: Memory) -> tuple[int, Memory] | None:
        cost = self._price(start, end)
        return None if cost is None else (cost, memory)

    def _work_out(self, start: Cell, end: Cell) -> int | None:
        land, level = self.land, self.land[start].elevation
        if self._barred(level, end):
            return None
        diagonal = not land.grid.is_hex and start[0] != end[0] and start[1] != end[1]
        if diagonal and self._barred(level, (start[0], end[1])) and self._barred(level, (end[0], start[1])):
            return None
        entry = land.board.entry(end)
        return self.costs[entry] + self._climb * max(land.stack_terrains[entry].elevation - level, 0)


def going(position: FramesPosition, unit: Squad) -> MovementCosts:
    return Striding.cached(
        position.land, unit.has("movement") > 0, position.tables.going.slow, position.tables.going.climb
    )


def steady_move(position: FramesPosition, unit: Squad) -> int:
    return max(position.tables.squad.move - unit.frames, 0)


def move_dice(position: FramesPosition, unit: Squad, gamble: bool) -> Best:
    """A gamble takes a d6 in place of the steady move. The best single figure counts."""
    sprints = not unit.has("direct") and not unit.has("artillery")
    dice = (6,) * (gamble + unit.has("movement")) + (8,) * sprints
    return Best(dice, at_least=0 if gamble else steady_move(position, unit))


def free_cells(position: FramesPosition, unit: Squad, budget: int) -> dict[Cell, Route]:
    routes = going(position, unit).routes(
        unit.cell, budget, (enemy.cell for enemy in position.enemies(unit.side))
    )
    return {cell: route for cell, route in routes.items() if cell not in position.occupants}


def reach(position: FramesPosition, unit: Squad) -> list[Cell]:
    return list(free_cells(position, unit, steady_move(position, unit)))
