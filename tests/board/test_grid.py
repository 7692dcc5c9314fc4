from collections import deque
from itertools import combinations
from math import atan2, degrees, dist

import pytest

from game.board.grid import Grid
from game.board.terrain import Stack, terrain_named
from tests.kit import COMMON, board, land


@pytest.mark.parametrize(
    ("grid", "expected"),
    [
        (Grid.ODD_ROWS, {(1, 2), (3, 2), (1, 1), (2, 1), (1, 3), (2, 3)}),
        (Grid.EVEN_ROWS, {(1, 2), (3, 2), (2, 1), (3, 1), (2, 3), (3, 3)}),
        (Grid.ODD_COLUMNS, {(2, 1), (2, 3), (1, 1), (1, 2), (3, 1), (3, 2)}),
        (Grid.EVEN_COLUMNS, {(2, 1), (2, 3), (1, 2), (1, 3), (3, 2), (3, 3)}),
    ],
)
def test_hex_neighbours_follow_tileds_stagger(grid, expected):
    assert set(grid.neighbours((2, 2))) == expected
    assert all(dist(grid.centre((2, 2)), grid.centre(cell)) == pytest.approx(1) for cell in expected)


@pytest.mark.parametrize("grid", Grid)
def test_distance_is_the_number_of_steps(grid):
    steps, queue = {(-1, -2): 0}, deque([(-1, -2)])
    while len(steps) < 200:
        cell = queue.popleft()
        for near in grid.neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    assert all(grid.distance((-1, -2), cell) == count for cell, count in steps.items())


@pytest.mark.parametrize("grid", Grid)
def test_flanks_are_120_degrees_apart_or_more(grid):
    def bearing(cell):
        (x, y), (x0, y0) = grid.centre(cell), grid.centre((3, 3))
        return degrees(atan2(y - y0, x - x0))

    for one, other in combinations([cell for cell in board(size=(7, 7)) if cell != (3, 3)], 2):
        apart = abs((bearing(one) - bearing(other) + 180) % 360 - 180)
        assert grid.on_opposite_flanks((3, 3), one, other) == (apart > 120 - 1e-6)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [(" Woods ", "forest"), ("RIVERS", "water"), ("bridge", "road"), ("villages", "town"), ("hill", "hills")]
    + [("Industrial Complex", "industry"), ("fortresses", "fort"), ("grassland", "grass"), ("lava", None)],
)
def test_everyday_names(typed, meant):
    assert terrain_named(typed, COMMON) == meant


def test_grass_is_listed_only_alone():
    assert Stack.of(["grass", "road", "forest"]).terrain == ("forest", "road")
    assert Stack.of([]).terrain == ("grass",)


def test_what_a_stack_amounts_to():
    ground = land({(0, 0): "forest hills", (1, 0): "mountain road 5", (2, 0): "water", (3, 0): "water road"})
    assert (ground[0, 0].elevation, ground[0, 0].top, ground[0, 0].cover, ground[0, 0].slow) == (
        1,
        2,
        True,
        True,
    )
    assert (ground[1, 0].elevation, ground[1, 0].slow) == (5, False)
    assert (ground[2, 0].closed, ground[3, 0].closed) == (True, False)
    assert land({(0, 0): "impassable road"})[0, 0].closed
