from itertools import pairwise

import numpy as np
import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack
from game.referee.painting import region, stroke
from game.referee.similar import cell_looks, similar_tags
from tests.generate.picture.drawn import GRASS, LAKE, WOOD, centre_of, drawn_map

FOREST, WATER, ROAD = (Stack((name,)) for name in ("forest", "water", "road"))


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("end", [(19, 6), (0, 13), (4, 0), (19, 2)])
def test_a_line_is_joined_up_short_and_straight(grid, end):
    cells = [(2, 2), *stroke(Board.blank(grid, 20, 14), (2, 2), end, False)]
    assert {grid.distance(*pair) for pair in pairwise(cells)} == {1}
    assert (cells[-1], len(cells) - 1) == (end, grid.distance((2, 2), end))
    start, *points = (complex(*grid.centre(cell)) for cell in cells)
    way = (points[-1] - start) / abs(points[-1] - start)
    assert max(abs(((point - start) / way).imag) for point in points) < 0.6


def test_a_diagonal_line_holds_a_fill_in():
    board = Board.blank(Grid.SQUARE, 5, 5).edited({(n, 3 - n): FOREST for n in range(4)})
    assert sorted(region(board, (0, 0))) == [(0, 0), (0, 1), (0, 2), (1, 0), (1, 1), (2, 0)]


def proposed(colours, examples, **keys):
    board = Board.blank(Grid.ODD_ROWS, 10, 8).edited(examples)
    image = drawn_map("odd-rows", (10, 8), 30, (15, 18), (320, 220), colours)
    centres = np.array([centre_of("odd-rows", cell, 30, (15, 18)) for cell in board])
    return similar_tags(board, cell_looks(np.array(image).swapaxes(0, 1), centres, 30), **keys)


WOODS, LAKES = [(1, 1), (2, 1), (8, 6), (5, 3)], [(7, 1), (0, 7), (3, 5)]
COLOURS = dict.fromkeys(WOODS, WOOD) | dict.fromkeys(LAKES, LAKE) | {(5, 7): (190, 60, 50)}


def test_similar_cells_take_their_examples_tags_and_others_none():
    found = proposed(COLOURS, {WOODS[0]: FOREST, LAKES[0]: WATER})
    assert found == dict.fromkeys(WOODS[1:], FOREST) | dict.fromkeys(LAKES[1:], WATER)


def test_a_road_over_plain_ground_does_not_spread_over_the_map():
    found = proposed(COLOURS, {WOODS[0]: FOREST} | {(x, 4): ROAD for x in range(10)})
    assert found == dict.fromkeys(WOODS[1:], FOREST)


def test_the_commonest_ground_can_be_tagged_too():
    sea = {(x, y): LAKE for x in range(10) for y in range(8)} | dict.fromkeys(WOODS, GRASS)
    assert proposed(sea, {(0, 0): WATER}).keys() == sea.keys() - {(0, 0), *WOODS}


def test_turning_one_cell_down_drops_those_like_it():
    marsh = dict.fromkeys([(4, 0), (9, 3)], (66, 118, 78))
    assert marsh.keys() <= proposed(COLOURS | marsh, {WOODS[0]: FOREST}).keys()
    assert proposed(COLOURS | marsh, {WOODS[0]: FOREST}, turned_down=[(4, 0)]).keys() == {*WOODS[1:]}
