from itertools import combinations
from math import cos, hypot, pi, sin
from random import Random

import pytest

from game.board.grid import Grid
from game.board.landscape import Landscape
from game.board.sight import sight_line
from game.board.viewshed import seen_from
from game.engine.explain import verdict
from tests.kit import COMMON, land, random_board


@pytest.mark.parametrize(
    ("terrain", "end", "expected"),
    [
        ({(2, 0): "forest"}, (4, 0), "blocked"),
        ({(1, 0): "forest"}, (2, 2), "grazed"),
        ({(1, 0): "forest", (0, 1): "forest"}, (2, 2), "blocked"),
        ({(0, 0): "2", (6, 0): "forest"}, (8, 0), "clear"),
        ({(0, 0): "2", (7, 0): "forest"}, (8, 0), "blocked"),
        ({(1, 0): "forest", (0, 1): "forest"}, (1, 1), "clear"),
        ({(0, 0): "forest", (4, 0): "town"}, (4, 0), "clear"),
    ],
)
def test_the_rule_pages_examples(terrain, end, expected):
    assert verdict(sight_line(land(terrain), (0, 0), end)) == expected


def test_blockers_are_listed_nearest_first():
    ground = land({(1, 0): "town", (5, 0): "forest", (3, 0): "hills"})
    assert sight_line(ground, (6, 0), (0, 0)).blocked_by == [(5, 0), (3, 0), (1, 0)]


def by_geometry(ground, start, end):
    """The rule page in floating point: shift the line a hair, and see which outlines it cuts."""
    grid = ground.grid
    if grid.distance(start, end) <= 1:
        return "clear"
    count, radius = (6, 3**-0.5) if grid.is_hex else (4, 2**-0.5)
    turn = 0 if grid.flat_topped else pi / count
    corners = [
        (radius * cos(turn + 2 * pi * n / count), radius * sin(turn + 2 * pi * n / count))
        for n in range(count)
    ]
    (x0, y0), (x1, y1) = grid.centre(start), grid.centre(end)
    dx, dy = x1 - x0, y1 - y0
    blocked = set()
    for cell in set(ground.board) - {start, end}:
        x, y = grid.centre(cell)
        share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)
        line = ground[start].elevation + 0.5 + share * (ground[end].elevation - ground[start].elevation)
        if 0 < share < 1 and ground[cell].top > line + 1e-9:
            across = [((x + cx - x0) * dy - (y + cy - y0) * dx) / hypot(dx, dy) for cx, cy in corners]
            blocked |= {hair for hair in (-1e-6, 1e-6) if min(across) < hair < max(across)}
    return ("clear", "grazed", "blocked")[len(blocked)]


@pytest.fixture(params=Grid)
def hilly(request):
    return Landscape(random_board(Random(request.param.value), request.param, (9, 8), (-3, -5)), COMMON)


def test_every_pair_agrees_with_plain_geometry_both_ways(hilly):
    for start, end in combinations(hilly.board, 2):
        expected = by_geometry(hilly, start, end)
        assert verdict(sight_line(hilly, start, end)) == verdict(sight_line(hilly, end, start)) == expected


def test_a_viewshed_is_the_cells_with_a_sight_line(hilly):
    for viewer in hilly.board:
        seen = hilly.board.cells_where(seen_from(hilly, viewer))
        assert seen == [cell for cell in hilly.board if sight_line(hilly, viewer, cell).visible]
