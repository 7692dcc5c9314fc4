"""How one kind of mover gets about on one landscape."""

from collections.abc import Callable, Iterable
from functools import cache, cached_property

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.board.paths import Memory, Route, open_steps, routes
from game.board.terrain_map import CellTerrain, TerrainMap


class MovementCosts:
    """Made through `over`. A subclass says what ground costs, and may price each step further."""

    one_step_always = False

    def __init__(self, land: TerrainMap, *traits: int) -> None:
        self.land, self.traits = land, traits
        self.costs = [self.entering(ground) for ground in land.stack_terrains]
        self.steps: Callable[[Cell], tuple[Cell, ...]] = cache(
            lambda cell: tuple(open_steps(land.board, cell, self.can_enter))
        )

    @classmethod
    def cached(cls, land: TerrainMap, *traits: int) -> "MovementCosts":
        """The one for this landscape. `traits` are whatever numbers the subclass needs."""
        return land.remember_map((cls.entering, cls.step, traits), lambda: cls(land, *traits))

    def entering(self, ground: CellTerrain) -> int:
        """What a step onto this ground costs; 0 if it is closed."""
        return int(not ground.closed)

    def on_journeys(self, ground: CellTerrain) -> int:
        """The same, for finding a long way, where a step cannot depend on the one before."""
        return self.entering(ground)

    def step(self, start: Cell, end: Cell, memory: Memory) -> tuple[int, Memory] | None:
        return self.costs[self.land.board.entry(end)], memory

    def can_enter(self, cell: Cell) -> bool:
        return self.costs[self.land.board.entry(cell)] > 0

    @cached_property
    def graph(self) -> DistanceGraph:
        return DistanceGraph(self.land.board, self.land.per_cell(self.on_journeys))

    def routes(self, start: Cell, budget: int, enemies: Iterable[Cell] = ()) -> dict[Cell, Route]:
        """Every cell that a move can get to, through friends but not enemies."""
        # Enemies too far off to be in the way stay out of the key, so that the answer is found again.
        near = frozenset(cell for cell in enemies if self.land.grid.distance(start, cell) <= max(budget, 1))
        return self.land.remember(
            (self, start, budget, near),
            lambda: routes(start, budget, self.steps, self.step, near, self.one_step_always),
        )


def why_closed(land: TerrainMap, cell: Cell) -> str:
    """What the common terrain table has against standing in a cell; "" if nothing."""
    ground = land[cell]
    if not ground.closed:
        return ""
    return (
        "It is impassable."
        if any(land.table[name].closed for name in ground.terrain)
        else "Water needs a bridge."
    )
