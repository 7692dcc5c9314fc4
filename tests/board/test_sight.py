from itertools import combinations
from math import cos, hypot, pi, sin
from random import Random

import numpy as np
import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.board.sight import sight_line
from game.board.sight_to_many import cells_in_sight
from game.board.terrain_map import TerrainMap
from game.board.viewshed import seen_from, viewshed
from game.plugin.sight_text import sight_verdict
from tests.kit import COMMON, board, land, random_board, stack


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
    assert sight_verdict(sight_line(land(terrain), (0, 0), end)) == expected


@pytest.mark.parametrize("grid", [grid for grid in Grid if grid.is_hex])
@pytest.mark.parametrize("length", [3, 47])
def test_no_line_goes_round_a_wood_that_crosses_a_hex_board(grid, length):
    turned = (lambda x, y: (x, y)) if grid.flat_topped else (lambda x, y: (y, x))
    ground = land({turned(1, y): "forest" for y in range(3)}, size=turned(length, 3), grid=grid)
    beyond = {turned(x, y) for x in range(2, length) for y in range(3)}
    for viewer in (turned(0, y) for y in range(3)):
        assert not any(sight_line(ground, viewer, cell).visible for cell in beyond)
        for within in (5, None):
            assert beyond.isdisjoint(ground.board.cells_where(seen_from(ground, viewer, within)))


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
    blocked, low, high = set(), ground[start].elevation, ground[end].elevation
    off_board = {near for cell in ground.board for near in grid.neighbours(cell) if near not in ground.board}
    runs_off = set()
    for cell in [
        *off_board,
        *(cell for cell in ground.board if ground[cell].top and cell not in (start, end)),
    ]:
        x, y = grid.centre(cell)
        share = ((x - x0) * dx + (y - y0) * dy) / (dx * dx + dy * dy)
        line = low + 0.5 + share * (high - low)
        if 0 < share < 1 and (cell in off_board or ground[cell].top > line + 1e-9):
            across = [((x + cx - x0) * dy - (y + cy - y0) * dx) / hypot(dx, dy) for cx, cy in corners]
            cut = {hair for hair in (-1e-6, 1e-6) if min(across) < hair < max(across)}
            (runs_off if cell in off_board else blocked).update(cut)
    if len(runs_off) == 1:  # the line on the board decides alone
        return "blocked" if blocked - runs_off else "clear"
    return ("clear", "grazed", "blocked")[len(blocked)]


@pytest.fixture(params=Grid)
def hilly(request):
    return TerrainMap(random_board(Random(request.param.value), request.param, (8, 7), (-3, -5)), COMMON)


def test_every_pair_agrees_with_plain_geometry_both_ways(hilly):
    for start, end in combinations(hilly.board, 2):
        expected = by_geometry(hilly, start, end)
        assert (
            sight_verdict(sight_line(hilly, start, end))
            == sight_verdict(sight_line(hilly, end, start))
            == expected
        )


def one_by_one(ground, viewer):
    return [sight_verdict(sight_line(ground, viewer, cell)) for cell in ground.board]


def at_once(ground, viewer):
    return [("clear", "grazed", "blocked")[count] for count in viewshed(ground, viewer).ravel()]


def test_a_viewshed_is_the_cells_with_a_sight_line(hilly):
    for viewer in hilly.board:
        assert at_once(hilly, viewer) == one_by_one(hilly, viewer)


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("levels", [(0, 1, 2), (-8, 0, 9), (-100, -99, 0, 100)], ids=str)
def test_a_viewshed_is_exact_far_off_and_at_any_height(grid, levels):
    random, frame = Random(f"{grid}{levels}"), {"size": (38, 26), "grid": grid, "origin": (-7, -4)}
    kinds = ["forest", *map(str, levels)]
    terrain = {cell: random.choice(kinds) for cell in board(**frame) if random.random() < 0.07}
    viewers = {(-7, -4): levels[0], (30, 11): 0, (15, 10): levels[-1]}
    ground = land(terrain | {cell: str(level) for cell, level in viewers.items()}, **frame)
    for viewer in viewers:
        assert at_once(ground, viewer) == one_by_one(ground, viewer)


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("slope", [1, 2, 4])
def test_a_viewshed_is_exact_where_lines_skim_a_steep_slope(grid, slope):
    """On an even slope, many tops just touch a line. Touching does not block it."""
    random, frame = Random(f"{grid}{slope}"), {"size": (43, 24), "grid": grid, "origin": (-21, -2)}
    bumps = {cell: random.choice([-1, 1, *[0] * 12]) for cell in board(**frame)}
    ground = land({(x, y): str(slope * x + bump) for (x, y), bump in bumps.items()}, **frame)
    for viewer in ((0, 0), (-21, 21), (1, 19)):
        assert at_once(ground, viewer) == one_by_one(ground, viewer)


@pytest.mark.parametrize("within", [3, 20, 23, None])
def test_what_several_viewers_see(within):
    ground, viewers = (
        land({(3, 1): "town", (9, 2): "hills"}, size=(40, 4), grid=Grid.ODD_ROWS),
        [(0, 1), (6, 3)],
    )
    lines = [sight_line(ground, viewer, cell) for viewer in viewers for cell in ground.board]
    expected = {line.end for line in lines if line.visible and line.distance <= (within or 99)}
    seen = seen_from(ground, viewers[0], within) | seen_from(ground, viewers[1], within)
    assert set(ground.board.cells_where(seen)) == expected


MOVES = {
    "shifted": lambda q, r: (q + 3, r - 7),
    "mirrored": lambda q, r: (r, q),
    "turned about": lambda q, r: (-q, -r),
}


@pytest.mark.parametrize("move", MOVES)
def test_sight_is_unchanged_on_a_moved_board(hilly, move):
    grid = hilly.grid
    moved = {cell: grid.from_axial(*MOVES[move](*grid.axial(*cell))) for cell in hilly.board}
    # A pit round the copy, since what lies off a board cannot block.
    pit = Board(grid, [stack("-100")], np.zeros((50, 50), int), (-25, -25))
    copy = TerrainMap(pit.edited({moved[cell]: hilly.board[cell] for cell in moved}), COMMON)
    for start, end in combinations(moved, 2):
        there, here = sight_line(copy, moved[start], moved[end]), sight_line(hilly, start, end)
        along_the_edge = any(crossed.cell not in moved.values() for crossed in there.crossed)
        assert sight_verdict(here) == ("blocked" if along_the_edge and there.grazed else sight_verdict(there))
        assert set(there.blocked_by) == {moved[cell] for cell in here.blocked_by}


@pytest.mark.parametrize("grid", Grid)
def test_sight_to_many_cells_agrees_with_their_lines(grid):
    random = Random(5)
    ground = TerrainMap(random_board(random, grid, (45, 9), origin=(-3, -7)), COMMON)
    cells = list(ground.board)
    for viewer in (cells[0], cells[-1], *random.sample(cells, 6)):
        seen = [cell for cell in cells if sight_line(ground, viewer, cell).visible]
        assert list(cells_in_sight(ground, viewer, cells)) == seen
