from math import dist

import pygame
import pytest
from PIL import Image, ImageOps

from game.board.grid import Grid
from game.client.export.png import preview
from game.engine.position import Position
from game.engine.state import State
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from game.generate.picture.fitting import Fitting
from game.generate.picture.printed_grid import PrintedGrid
from tests.generate.picture.drawn import LAKE, WOOD, centre_of, drawn_map, painted_map

SCENERY = {(x, y): WOOD if x % 3 else LAKE for x in range(12) for y in range(9) if (x * x + 3 * y) % 7 < 3}


def found(image):
    return Fitting.found(image.size, PrintedGrid(image))


def worst_miss(fitting, kind, size, origin):
    fit, cells = fitting.board
    corners = [(x, y) for x in (0, 1, cells.right - 1) for y in (0, 1, cells.bottom - 1)]
    return max(dist(fit.centre(cell), centre_of(kind, cell, size, origin)) for cell in corners)


@pytest.mark.parametrize("grid", Grid)
def test_a_printed_grid_is_found_without_its_margins(grid):
    fitting = found(drawn_map(grid.value, (12, 9), 41.7, (110, 95), (720, 560), SCENERY))
    assert (fitting.board[0].grid, fitting.board[1]) == (grid, (0, 0, 12, 9))
    assert worst_miss(fitting, grid.value, 41.7, (110, 95)) < 1


def test_so_is_a_crooked_one_under_scenery_that_ignores_it():
    fit, cells = found(painted_map()).board
    assert (fit.grid, cells) == (Grid.ODD_COLUMNS, (0, 0, 25, 14))
    assert (*fit.cell, fit.turn) == pytest.approx((97.3, 97.3, 0.6), abs=0.06)


@pytest.mark.parametrize("name", ["iron-pass", "harrow-ridge"])
def test_and_a_faint_one_on_busy_art(name):
    setup = read_scenario(find(name)).setup
    art = preview(Position(setup, State(units={})), (1400, 1000), grid_lines=True)
    fit, cells = found(Image.frombytes("RGB", art.size, pygame.image.tobytes(art, "RGB"))).board
    assert (fit.grid, cells.width, cells.height) == (setup.board.grid, setup.board.width, setup.board.height)


def test_and_a_light_one():
    fitting = found(ImageOps.invert(drawn_map("odd-rows", (12, 9), 41.7, (110, 95), (720, 560), SCENERY)))
    assert worst_miss(fitting, "odd-rows", 41.7, (110, 95)) < 1


def test_and_a_stretched_one():
    fit, _ = found(drawn_map("odd-rows", (12, 9), 40, (20, 24), (500, 330), SCENERY).resize((575, 330))).board
    assert fit.cell == pytest.approx((46, 40), abs=0.1)


@pytest.mark.parametrize("size", [(600, 400), (16, 16), (3000, 16)])
def test_none_is_found_where_there_is_none(size):
    assert found(Image.effect_mandelbrot(size, (-2, -1, 1, 1), 50)) is None
    assert found(Image.new("RGB", size, "tan")) is None


@pytest.mark.parametrize("grid", Grid)
def test_two_marks_and_a_count_give_the_grid(grid):
    first, second = (centre_of(grid.value, cell, 33.3, (34, 35)) for cell in ((2, 1), (15, 10)))
    fitting = Fitting.spread((700, 500), Grid.SQUARE, 12).with_grid(grid).dragged(0, first).dragged(1, second)
    tries = [fitting.with_lines_apart(0, columns) for columns in (12, 13, 14)]
    assert min(abs(one.lattice.cell[0] - 33.3) + abs(one.lattice.cell[1] - 33.3) for one in tries) < 1e-6
    assert all(dist(one.marks[0], first) + dist(one.marks[1], second) < 1e-6 for one in tries)


def test_a_small_drag_or_a_nudge_keeps_the_count_and_the_other_mark():
    before = Fitting.spread((800, 600), Grid.ODD_ROWS, 16)
    (x, y), far = before.marks
    for after, moved in (
        (before.dragged(0, (x - 9, y + 6)), (x - 9, y + 6)),
        (before.nudged(0, (0, -1)), (x, y - 0.5)),
    ):
        assert after.far_cell == before.far_cell
        assert (*after.marks[0], *after.marks[1]) == pytest.approx((*moved, *far))


def test_choosing_the_kind_that_it_has_changes_nothing():
    fitting = Fitting.spread((800, 600), Grid.EVEN_ROWS, 16)
    assert fitting.with_grid(Grid.ODD_ROWS) is fitting


def test_neighbouring_marks_give_regular_cells():
    fitting = Fitting((800, 600), Fitting.spread((800, 600), Grid.SQUARE, 20).lattice, (1, 0))
    x, y = fitting.marks[0]
    assert fitting.dragged(1, (x + 52, y + 2)).lattice.cell == pytest.approx((52, 52))
    assert fitting.dragged(1, (x, y)) is fitting


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("across", [2, 7, 30])
def test_cells_across(grid, across):
    fit, cells = Fitting.spread((1000, 900), grid, across).board
    assert (fit.grid, cells.width) == (grid, across)


@pytest.mark.parametrize("grid", Grid)
def test_trimming_takes_off_one_line_and_moves_no_cell(grid):
    whole = Fitting.spread((1000, 700), grid, 12)
    fit, cells = whole.trimmed(0, 1).trimmed(1, 1).trimmed(2, 3).board
    assert (cells.width, cells.height) == (8, whole.board[1].height - 1)
    for x, y in ((0, 0), (1, 0), (0, 1)):
        assert fit.centre((x, y)) == pytest.approx(whole.board[0].centre((x + 1, y + 1)))
