from random import Random

import numpy as np
import pytest
from scipy.sparse import dok_array
from scipy.sparse.csgraph import dijkstra

from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Grid
from game.board.paths import edges_of, open_steps, routes
from tests.kit import board


@pytest.fixture(params=Grid)
def maze(request):
    """A board, each cell's cost (0: closed), and scipy's distances between all cells."""
    ground, random = board(size=(9, 7), grid=request.param, origin=(-2, -3)), Random(5)
    cells = list(ground)
    costs = {cell: random.choice([0, 1, 1, 2, 4]) for cell in cells}
    graph = dok_array((len(cells), len(cells)))
    for a, start in enumerate(cells):
        for b, end in enumerate(cells):
            squeezed = not ground.grid.is_hex and not costs[start[0], end[1]] and not costs[end[0], start[1]]
            if ground.grid.distance(start, end) == 1 and costs[start] and costs[end] and not squeezed:
                graph[a, b] = costs[end]
    far = dijkstra(graph.tocsr())
    return ground, costs, {(s, e): far[a, b] for a, s in enumerate(cells) for b, e in enumerate(cells)}


def test_routes_are_the_cheapest_within_budget(maze):
    ground, costs, far = maze
    for start in filter(costs.get, ground):
        edges = edges_of(lambda c: tuple(open_steps(ground, c, costs.get)), lambda _, c, m: (costs[c], m))
        found = routes(start, 5, edges)
        assert {c: r.cost for c, r in found.items()} == {
            c: far[start, c] for c in ground if 0 < far[start, c] <= 5
        }
        assert all(sum(map(costs.get, route.path)) == route.cost for route in found.values())


def test_a_distance_field_and_the_way_down_it(maze):
    ground, costs, far = maze
    roadmap = DistanceGraph(ground, np.array(list(costs.values()), np.int32).reshape(7, 9))
    goal = next(cell for cell in reversed(costs) if costs[cell])
    distances = roadmap.distances([goal])
    for cell in ground:
        assert distances[ground.slot(cell)] == min(far[cell, goal], UNREACHABLE)
        if 0 < far[cell, goal] < UNREACHABLE:
            assert sum(map(costs.get, roadmap.cheapest_path(cell, distances))) == far[cell, goal]
            partial = roadmap.distances([goal], as_far_as=[cell])
            assert np.array_equal(partial, np.where(distances <= far[cell, goal], distances, UNREACHABLE))
            assert roadmap.cheapest_path(cell, partial) == roadmap.cheapest_path(cell, distances)


@pytest.mark.parametrize("grid", Grid)
def test_a_distance_field_through_a_long_winding_corridor(grid):
    ground, random = board(size=(31, 31), grid=grid, origin=(-2, -3)), np.random.default_rng(1)
    costs = random.integers(1, 4, (31, 31), np.int32)
    costs[1::4, :-1] = costs[3::4, 1:] = costs[29] = 0  # and the last row is walled off
    cost = {cell: costs.item(ground.slot(cell)) for cell in ground}
    first, middle, wall, cut_off = (-2, -3), (5, 15), (0, -2), (0, 27)

    def by_relaxing(goals):
        far, changed = dict.fromkeys(goals, 0), list(goals)
        while changed:
            cell = changed.pop(0)
            for near in open_steps(ground, cell, cost.get):
                if (through := far[cell] + max(cost[cell], 1)) < far.get(near, UNREACHABLE):
                    far[near] = through
                    changed.append(near)
        return np.array([far.get(cell, UNREACHABLE) for cell in ground]).reshape(31, 31)

    roadmap = DistanceGraph(ground, costs)
    assert len(np.unique(by_relaxing([first]))) > 400
    for goals in ([first], [first, middle], [wall], []):
        expected = by_relaxing(goals)
        assert np.array_equal(roadmap.distances(goals), expected)
        assert np.array_equal(roadmap.distances(goals, [middle, cut_off]), expected)
        nearer = np.where(expected <= expected[ground.slot(middle)], expected, UNREACHABLE)
        assert np.array_equal(roadmap.distances(goals, [middle, wall]), nearer)


def test_no_route_passes_an_enemy():
    corridor = board(size=(5, 1))
    assert set(routes((0, 0), 9, edges_of(corridor.neighbours, lambda *_: (1, 0)), enemies={(2, 0)})) == {
        (1, 0)
    }
