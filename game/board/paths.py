"""Short moves: every cell within a budget, and the cheapest way to each."""

from collections.abc import Callable, Container, Iterator
from heapq import heappop, heappush
from typing import NamedTuple

from game.board.board import Board
from game.board.grid import Cell

# What a move has been through so far, where that changes what later steps cost: a bit set that
# only the cost function understands.
Memory = int
StepCost = Callable[[Cell, Cell, Memory], tuple[int, Memory] | None]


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


def routes(
    start: Cell,
    budget: int,
    steps: Callable[[Cell], tuple[Cell, ...]],
    step_cost: StepCost,
    enemies: Container[Cell] = (),
    one_step_always: bool = False,
) -> dict[Cell, Route]:
    """Return the cheapest route to each cell within budget, the start excluded. None enters an enemy's cell.

    Of equally cheap routes the shortest and straightest wins, so that arrows look natural.
    """
    found: dict[Cell, Route] = {}
    settled: set[tuple[Cell, Memory]] = set()
    best: dict[tuple[Cell, Memory], tuple[int, int]] = {}  # of those queued
    queue: list[tuple[int, int, Cell, Memory, tuple[Cell, ...]]] = [(0, 0, start, 0, ())]
    while queue:
        cost, length, cell, memory, path = heappop(queue)
        if (cell, memory) in settled:
            continue
        settled.add((cell, memory))
        if path and cell not in found:
            found[cell] = Route(path, cost)
        if path and cost >= budget:
            continue
        for near in steps(cell):
            if near == start or near in enemies or (step := step_cost(cell, near, memory)) is None:
                continue
            total, way = cost + step[0], (near, step[1])
            if total <= budget or (one_step_always and not path):
                rank = total, length + (3 if near[0] != cell[0] and near[1] != cell[1] else 2)
                if rank <= best.get(way, rank):
                    best[way] = rank
                    heappush(queue, (*rank, *way, (*path, near)))
    return found
