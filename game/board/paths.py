"""Short moves: every cell within a budget, and the cheapest way to each."""

from collections.abc import Callable, Iterable, Mapping
from functools import lru_cache
from heapq import heappop, heappush
from math import inf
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


def open_steps(board: Board, cell: Cell, can_enter: Callable[[Cell], bool]) -> tuple[Cell, ...]:
    """Return the neighbours that the terrain allows. No diagonal step squeezes between two closed cells."""
    neighbours, (x, y) = board.neighbours(cell), cell
    free = tuple(filter(can_enter, neighbours))
    if board.grid.is_hex or len(free) == len(neighbours):
        return free
    return tuple([(i, j) for i, j in free if i == x or j == y or (i, y) in free or (x, j) in free])


def edges_of(steps: Callable[[Cell], tuple[Cell, ...]], step_cost: StepCost) -> Edges:
    """Return a function that gives the steps open from a place, and keeps those of recent places."""

    @lru_cache(_MOST_PLACES)
    def edges(place: Place) -> tuple[Edge, ...]:
        cell, memory = place
        return tuple(
            [
                (near, (near, step[1]), step[0], 3 if near[0] != cell[0] and near[1] != cell[1] else 2)
                for near in steps(cell)
                if (step := step_cost(cell, near, memory)) is not None
            ]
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
        left = inf if one_step_always and not path else budget - cost
        for near, onward, price, stride in edges(place):
            if price <= left:
                rank = cost + price, length + stride
                if rank <= best.get(onward, rank) and near not in closed:
                    best[onward] = rank
                    heappush(queue, (rank[0], rank[1], onward, path + (near,)))  # noqa: RUF005 - quicker
    return found


def not_ending_in(found: Mapping[Cell, Route], *taken: Mapping[Cell, object]) -> dict[Cell, Route]:
    """Return the routes that end in none of the taken cells."""
    free = dict(found)
    for cells in taken:
        for cell in free.keys() & cells.keys():
            del free[cell]
    return free
