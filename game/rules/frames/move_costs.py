"""How far a squad moves, and what the ground costs it."""

from functools import cache

from game.board.grid import Cell
from game.board.movement import MovementCosts
from game.board.paths import Memory, Route
from game.board.terrain_map import CellTerrain, TerrainMap
from game.dice.pools import Best
from game.rules.frames.units import FramesPosition, Squad


def is_solid(land: TerrainMap, ground: CellTerrain) -> bool:
    return any(land.table[name].raises > 0 for name in ground.terrain)


class SquadCosts(MovementCosts):
    """The costs for a squad with or without a movement system."""

    one_step_always = True

    def __init__(self, land: TerrainMap, agile: bool, slow: int, climb: int) -> None:
        self.agile, self._slow, self._climb = agile, slow, climb
        self._solid = [is_solid(land, ground) for ground in land.stack_terrains]
        self._step_between = cache(self._price_step)
        super().__init__(land)

    def entering(self, ground: CellTerrain) -> int:
        return 0 if ground.closed else 1 + (self._slow if ground.slow and not self.agile else 0)

    def on_journeys(self, ground: CellTerrain) -> int:
        if not is_solid(self.land, ground):
            return self.entering(ground)
        return self.entering(ground) * (1 + self._climb) if self.agile else 0

    def _price_step(self, start: int, end: int) -> int | None:
        """Return what a step costs between two of the board's stacks; None if it is barred."""
        grounds = self.land.stack_terrains
        rise = max(grounds[end].elevation - grounds[start].elevation, 0)
        is_sheer = rise and self._solid[end] and not self.agile
        return None if is_sheer or not self.costs[end] else self.costs[end] + self._climb * rise

    def step(self, start: Cell, end: Cell, memory: Memory) -> tuple[int, Memory] | None:
        entry, between, here = self.entry, self._step_between, self.entry(start)
        if (cost := between(here, entry(end))) is None:
            return None
        is_diagonal = start[0] != end[0] and start[1] != end[1] and not self.land.grid.is_hex
        if is_diagonal and not (
            between(here, entry((start[0], end[1]))) or between(here, entry((end[0], start[1])))
        ):
            return None
        return cost, memory


def costs_for(position: FramesPosition, unit: Squad) -> MovementCosts:
    return SquadCosts.cached(
        position.land, unit.has("movement") > 0, position.tables.going.slow, position.tables.going.climb
    )


def steady_move(position: FramesPosition, unit: Squad) -> int:
    return max(position.tables.squad.move - unit.frames, 0)


def move_dice(position: FramesPosition, unit: Squad, gamble: bool) -> Best:
    """Return a rolled move's dice, of which the best counts. A gamble swaps the steady move for a d6."""
    sprints = not unit.has("direct") and not unit.has("artillery")
    dice = (6,) * (unit.has("movement") + (1 if gamble else 0)) + ((8,) if sprints else ())
    return Best(dice, at_least=0 if gamble else steady_move(position, unit))


def free_cells(position: FramesPosition, unit: Squad, budget: int) -> dict[Cell, Route]:
    return position.free_routes(costs_for(position, unit), unit, budget)


def reach(position: FramesPosition, unit: Squad) -> list[Cell]:
    return list(free_cells(position, unit, steady_move(position, unit)))
