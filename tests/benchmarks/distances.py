"""A whole-map distance field against scipy's Dijkstra: `python -m tests.benchmarks.distances`."""

from functools import partial
from random import Random
from time import thread_time

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra

from game.board.board import Board
from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Grid
from game.board.paths import open_steps
from game.board.terrain_map import TerrainMap
from game.generate import random_battle
from game.plugin.registry import rule_set
from tests.benchmarks.timing import best_of, by_turns
from tests.kit import COMMON

SIZE = 256


def grounds(grid):
    random, shape = np.random.default_rng(1), (SIZE, SIZE)
    country = TerrainMap(random_battle(rule_set("cards"), grid, shape, 1).setup.board, COMMON)
    corridor = np.ones(shape, np.int32)
    corridor[3::8, :-2] = corridor[7::8, 2:] = 0
    return {
        "open plain": np.ones(shape, np.int32),
        "generated country": country.per_cell(lambda ground: (not ground.closed) * (1 + ground.slow)),
        "costs 1 to 9, 10% closed": random.integers(0, 10, shape, np.int32),
        "one winding corridor": corridor,
        "a maze": maze(Random(1)),
    }


def maze(random):
    """Passages one cell wide, dug depth first."""
    costs, trail = np.zeros((SIZE, SIZE), np.int32), [(10, 10)]
    while trail:
        x, y = trail[-1]
        costs[y, x] = 1
        ahead = ((x + 2, y), (x - 2, y), (x, y + 2), (x, y - 2))
        if rock := [(a, b) for a, b in ahead if 0 <= a < SIZE and 0 <= b < SIZE and not costs[b, a]]:
            trail.append(random.choice(rock))
            costs[(y + trail[-1][1]) // 2, (x + trail[-1][0]) // 2] = 1
        else:
            trail.pop()
    return costs


def graph_of(board, costs):
    """Reversed, as the field holds the cost of getting to the goal."""
    flat = costs.ravel().tolist()
    edges = [
        (flat[y * SIZE + x], y * SIZE + x, near[1] * SIZE + near[0])
        for x, y in board
        if flat[y * SIZE + x]
        for near in open_steps(board, (x, y), lambda cell: flat[cell[1] * SIZE + cell[0]] > 0)
    ]
    weights, starts, ends = np.array(edges, np.int32).T
    return csr_array((weights.astype(float), (starts, ends)), (SIZE**2, SIZE**2))


if __name__ == "__main__":
    for grid in (Grid.SQUARE, Grid.ODD_ROWS):
        board = Board.blank(grid, SIZE, SIZE)
        for name, costs in grounds(grid).items():
            costs[10, 10] = 1
            ours = partial(DistanceGraph(board, costs).distances, [(10, 10)])
            theirs = partial(dijkstra, graph_of(board, costs), indices=10 * SIZE + 10)
            first = 1e3 * best_of(ours, 1, clock=thread_time)
            assert (ours().ravel() == theirs().clip(max=UNREACHABLE)).all()
            one, other = 1e3 * np.array(by_turns((ours, theirs), 15, clock=thread_time))
            print(
                f"{grid.kind}, {name}: {one:.1f} ms, scipy {other:.1f} ms, {one / other:.2f} times; "
                f"the first, {first:.1f} ms",
                flush=True,
            )
