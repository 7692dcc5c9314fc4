"""Hexes lie where the version of Tiled that saved the map puts them."""

import json

import numpy as np
import pygame
import pytest

from game.client.tiled_render import MapPicture
from tests.files.tiled.maps import layer, load, objects, save_image, tag, terrain, tileset, tmx

NEW = ["1.10.1", "1.10.2", "1.11.0-14-g3f2a", "2.0", "2024.01.31"]
OLD = ["", "1.8.2", "1.9.2", "1.10.0", "1.10", "1.10.0-3-g3f2a", "2018.11.14", "unknown"]


def hexes(axis, version, length=37, side=19):
    """A map of 40 lines of hexes, each 33 pixels broad."""
    sizes = (3, 40, 33, length) if axis == "y" else (40, 3, length, 33)
    layout = {"orientation": "hexagonal", "staggeraxis": axis, "staggerindex": "odd", "hexsidelength": side}
    named = {"tiledversion": version} if version else {}
    return layout | named | dict(zip(("width", "height", "tilewidth", "tileheight"), sizes, strict=True))


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize(("version", "step"), [*((new, 28) for new in NEW), *((old, 27) for old in OLD)])
def test_the_step_between_lines(tmp_path, axis, version, step):
    geometry = load(tmp_path, tmx(**hexes(axis, version))).art.geometry
    assert geometry.pitch == ((32, step) if axis == "y" else (step, 32))


@pytest.mark.parametrize(("length", "side", "step", "whole"), [(37, 18, 27, 36), (36, 19, 27, 35)])
def test_both_slopes_are_rounded_down(tmp_path, length, side, step, whole):
    picture = MapPicture(load(tmp_path, tmx(**hexes("y", "1.11.2", length, side))).art)
    assert (picture.size[1], picture.cell_size) == (39 * step + whole, (32, whole))


@pytest.mark.parametrize("axis", "xy")
@pytest.mark.parametrize("form", ["xml", "json"])
@pytest.mark.parametrize(("version", "line"), [("1.10.1", 28), ("1.10.0", 29)])
def test_objects_fall_in_their_cells(tmp_path, axis, form, version, line):
    x, y = (16, 794) if axis == "y" else (794, 16)
    fort = {"name": "hq", "type": "fort", "x": x, "y": y, "width": 18, "height": 18}
    if form == "xml":
        text = tmx(objects(tag("object", **fort)), **hexes(axis, version))
    else:
        text = json.dumps(hexes(axis, version) | {"layers": [{"type": "objectgroup", "objects": [fort]}]})
    loaded, cell = load(tmp_path, text), (0, line) if axis == "y" else (line, 0)
    assert (loaded.places, terrain(loaded)) == ({"hq": cell}, {cell: "fort"})


@pytest.mark.parametrize("axis", "xy")
def test_a_tile_is_drawn_in_its_cell(tmp_path, axis):
    size = (32, 37) if axis == "y" else (37, 32)
    save_image(tmp_path / "cell.png", np.full((size[1], size[0], 4), 255))
    gids = np.zeros((40, 3), int)
    gids[30, 0] = 1
    tiles = tileset(source="cell.png", tilewidth=size[0], tileheight=size[1])
    cells = layer((gids if axis == "y" else gids.T).ravel())
    picture = MapPicture(load(tmp_path, tmx(tiles, cells, **hexes(axis, "1.10.2"))).art)
    drawn = picture.draw(pygame.Rect((0, 0), picture.size)).get_bounding_rect()
    assert drawn == pygame.Rect((0, 840) if axis == "y" else (840, 0), size)
