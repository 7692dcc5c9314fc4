"""Short moves: every cell within a budget, and the cheapest way to each."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from heapq import heappop, heappush
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Cell

# What a move has been through so far, where that changes what later steps cost: a bit set that
# only the cost function understands.
Memory = int
StepCost = Callable[[Cell, Cell, Memory], tuple[int, Memory] | None]
Place = tuple[Cell, Memory]
Edge = tuple[Cell, Place, int, int]  # the cell entered, as a place too; the step's cost, and its length
Edges = Callable[[Place], tuple[Edge, ...]]
_MOST_PLACES = 10_000


class Route(NamedTuple):
    """The cells entered, in order, and what entering them costs."""

    path: tuple[Cell, ...]
    cost: int


def open_steps(board: Board, cell: Cell, can_enter: Callable[[Cell], bool]) -> Iterator[Cell]:
    """Yield the neighbours that the terrain allows. No diagonal step squeezes between two closed cells."""
    x, y = cell
    for near in board.neighbours(cell):
        diagonal = not board.grid.is_hex and near[0] != x and near[1] != y
        if can_enter(near) and (not diagonal or can_enter((near[0], y)) or can_enter((x, near[1]))):
            yield near


def edges_of(steps: Callable[[Cell], tuple[Cell, ...]], step_cost: StepCost) -> Edges:
    """Return a function that gives the steps open from a place, and keeps those of recent places."""

    @lru_cache(_MOST_PLACES)
    def edges(place: Place) -> tuple[Edge, ...]:
        cell, memory = place
        priced = ((near, step_cost(cell, near, memory)) for near in steps(cell))
        return tuple(
            (near, (near, step[1]), step[0], 3 if near[0] != cell[0] and near[1] != cell[1] else 2)
            for near, step in priced
            if step is not None
        )

    return edges


def routes(
    start: Cell, budget: int, edges: Edges, enemies: Iterable[Cell] = (), one_step_always: bool = False
) -> dict[Cell, Route]:
    """Return the cheapest route to each cell within budget, the start excluded. None enters an enemy's cell.

    Of equally cheap routes the shortest and straightest wins, so that arrows look natural.
    """
    found: dict[Cell, Route] = {}
    closed, settled = {start, *enemies}, set[Place]()
    best: dict[Place, tuple[int, int]] = {}  # of those queued
    queue: list[tuple[int, int, Place, tuple[Cell, ...]]] = [(0, 0, (start, 0), ())]
    while queue:
        cost, length, place, path = heappop(queue)
        if place in settled:
            continue
        settled.add(place)
        if path and place[0] not in found:
            found[place[0]] = Route(path, cost)
        if path and cost >= budget:
            continue
        for near, onward, price, stride in edges(place):
            affordable = cost + price <= budget or (one_step_always and not path)
            if affordable and onward not in settled and near not in closed:
                rank = cost + price, length + stride
                if rank <= best.get(onward, rank):
                    best[onward] = rank
                    heappush(queue, (*rank, onward, (*path, near)))
    return found
