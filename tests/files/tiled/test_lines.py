"""The terrain that a line gives."""

from itertools import pairwise
from random import Random

import numpy as np
import pytest

from tests.files.tiled.maps import HEX_LAYOUTS, load, objects, tag, terrain, tmx


def road(tmp_path, points, layout=None, **attributes):
    line = tag("object", tag("polyline", points=points), type="road", **attributes)
    return load(tmp_path, tmx(objects(line), width=8, height=8, **layout or {}))


@pytest.mark.parametrize(
    ("points", "cells"),
    [
        ("0,48 96,48", {(0, 1), (1, 1), (2, 1)}),
        ("64,32 0,32", {(0, 1), (1, 1)}),  # along an edge, it takes the cells below
        ("32,0 32,64", {(1, 0), (1, 1)}),
        ("0,0 96,96", {(0, 0), (1, 1), (2, 2)}),
        ("0,96 96,0", {(0, 2), (1, 1), (2, 0)}),
        ("16,16 80,48", {(0, 0), (1, 0), (1, 1), (2, 1)}),
        ("16,16 80,16 80,48", {(0, 0), (1, 0), (2, 0), (2, 1)}),  # it is not closed, as a polygon is
        ("-900000000,16 40,16", {(0, 0), (1, 0)}),
        ("-90,-90 -10,-10", set()),
        ("16,16", set()),
    ],
)
def test_the_squares_that_a_line_runs_through(tmp_path, points, cells):
    assert set(terrain(road(tmp_path, points))) == cells


def test_a_line_is_moved_and_turned(tmp_path):
    assert set(terrain(road(tmp_path, "0,0 60,0", x=48, y=2, rotation=90))) == {(1, 0), (1, 1)}


@pytest.mark.parametrize("layout", [None, *HEX_LAYOUTS])
def test_any_line_has_every_cell_that_a_walk_along_it_meets_and_no_gap(tmp_path, layout):
    random = Random(1)
    for _ in range(15):
        points = [(random.uniform(24, 180), random.uniform(24, 180)) for _ in range(4)]
        loaded = road(tmp_path, " ".join(f"{x},{y}" for x, y in points), layout)
        cells = set(terrain(loaded))
        walk = np.concatenate([np.linspace(*ends, 4000) for ends in pairwise(points)])
        met, steps = np.unique(loaded.art.geometry.cells_at(*walk.T), axis=1, return_counts=True)
        assert set(map(tuple, met.T[steps > 30].tolist())) <= cells <= set(map(tuple, met.T.tolist()))
        joined = [min(cells)]
        for cell in joined:
            joined += [near for near in loaded.board.neighbours(cell) if near in cells and near not in joined]
        assert set(joined) == cells


def test_a_line_along_a_row_of_hexes_and_across_them(tmp_path):
    assert set(terrain(road(tmp_path, "32,40 96,40", HEX_LAYOUTS[0]))) == {(0, 1), (1, 1), (2, 1)}
    assert set(terrain(road(tmp_path, "16,16 64,88", HEX_LAYOUTS[0]))) == {(0, 0), (0, 1), (1, 2), (1, 3)}
