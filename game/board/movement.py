"""What moving costs one kind of unit on one terrain map."""

from collections.abc import Callable, Hashable, Iterable
from functools import cache, cached_property
from math import ceil
from typing import Self

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.board.paths import Memory, Route, edges_of, open_steps, routes
from game.board.terrain_map import CellTerrain, TerrainMap

_STEPS_TO_SPARE_A_HIT = 3


class MovementCosts:
    """The cost of each step: 1 for any open cell, unless a subclass says otherwise. Get one with `cached`."""

    one_step_always = False

    def __init__(self, land: TerrainMap) -> None:
        self.land = land
        self.costs = [self.entering(ground) for ground in land.stack_terrains]
        self.entry = cache(land.board.entry)
        can_enter = cache(self.can_enter)
        self.steps: Callable[[Cell], tuple[Cell, ...]] = cache(
            lambda cell: open_steps(land.board, cell, can_enter)
        )
        self._edges = edges_of(self.steps, self.step)

    @classmethod
    def cached(cls, land: TerrainMap, *arguments: Hashable) -> Self:
        """Return the one that these arguments make, which keeps the routes that it has worked out."""
        return land.remember_map((cls.__module__, cls.__name__, arguments), lambda: cls(land, *arguments))

    def entering(self, ground: CellTerrain) -> int:
        """Return what a step onto this ground costs; 0 if it is closed."""
        return 0 if ground.closed else 1

    def on_journeys(self, ground: CellTerrain) -> int:
        """Return that cost for finding a long way, where a step cannot depend on the one before."""
        return self.entering(ground)

    def step(self, start: Cell, end: Cell, memory: Memory) -> tuple[int, Memory] | None:
        """Return a step's cost, and what the move must remember of it; None if it cannot be taken."""
        return self.costs[self.entry(end)], memory

    def can_enter(self, cell: Cell) -> bool:
        return self.costs[self.land.board.entry(cell)] > 0

    @cached_property
    def graph(self) -> DistanceGraph:
        """The steps of long journeys, which go round harmful ground unless that is much the longer way."""

        def cost(ground: CellTerrain) -> int:
            return self.on_journeys(ground) * (1 + ceil(_STEPS_TO_SPARE_A_HIT * ground.harm))

        return DistanceGraph(self.land.board, self.land.per_cell(cost))

    def routes(self, start: Cell, budget: int, enemies: Iterable[Cell] = ()) -> dict[Cell, Route]:
        """Return the route to every cell that a move can get to, through friends but not enemies."""
        # Enemies too far off to be in the way stay out of the key, so that the answer is found again.
        near = frozenset(cell for cell in enemies if self.land.grid.distance(start, cell) <= max(budget, 1))
        return self.land.remember((self, start, budget, near), lambda: self._search(start, budget, near))

    def _search(self, start: Cell, budget: int, enemies: frozenset[Cell]) -> dict[Cell, Route]:
        return routes(start, budget, self._edges, enemies, self.one_step_always)


def why_closed(land: TerrainMap, cell: Cell) -> str | None:
    """Return why the common terrain table lets nobody stand in a cell."""
    ground = land[cell]
    if not ground.closed:
        return None
    impassable = any(land.table[name].closed for name in ground.terrain)
    return "It is impassable." if impassable else "Water needs a bridge."
