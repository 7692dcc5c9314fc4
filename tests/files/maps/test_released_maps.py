"""Maps written with 0.1.0 open whole, whether they link to the bundled tilesets or carry copies."""

import gzip
import shutil
import xml.etree.ElementTree as ET
from pathlib import Path

import numpy as np
import pygame
import pytest
from PIL import Image

from game.board.grid import Grid
from game.board.terrain import common_terrain
from game.board.theme import Theme
from game.bundle import ASSETS, MAPS
from game.cli.unmapped import unmapped_in
from game.client.map.art import BoardArt
from game.files.maps.tilesets import tileset_path
from game.files.tiled import read_map
from game.referee.new_position import bare_map

RELEASED = Path(__file__).parents[1] / "released" / "maps"
NAMES = "iron-pass", "kessel", "karsk-heights", "lake-crossing"


def released(name):
    return gzip.decompress((RELEASED / f"{name}.gz").read_bytes())


def tiles(tileset):
    return [[entry.attrib for entry in tile.iter("property")] for tile in ET.fromstring(tileset).iter("tile")]


def opened(folder, name):
    path = folder / "maps" / f"{name}.tmx"
    path.parent.mkdir()
    path.write_bytes(released(path.name))
    scenario = bare_map(path)
    assert not scenario.warnings
    assert scenario.setup.board.same_terrain(read_map(MAPS / path.name, common_terrain()).board)
    assert scenario.setup.board.theme is Theme.TEMPERATE
    art = BoardArt(scenario.setup)
    assert art.warning is None and art.has_bundled_tiles
    assert unmapped_in(scenario.setup) == []
    return art


@pytest.mark.parametrize("theme", Theme)
@pytest.mark.parametrize("grid", [Grid.SQUARE, Grid.ODD_ROWS, Grid.ODD_COLUMNS])
def test_every_released_tile_keeps_its_number_in_every_theme(grid, theme):
    old, new = tiles(released(tileset_path(grid).name)), tiles(tileset_path(grid, theme).read_bytes())
    assert new[: len(old)] == old
    assert new == tiles(tileset_path(grid).read_bytes())


@pytest.mark.parametrize("name", NAMES)
def test_a_map_that_links_to_the_bundled_tiles_shows_its_terrain(name, tmp_path):
    shutil.copytree(ASSETS / "tiles", tmp_path / "assets" / "tiles")
    art = opened(tmp_path, name)

    def colour_of(terrain):
        cells = [cell for cell in art.setup.board if art.setup.board[cell].terrain == (terrain,)]
        areas = (pygame.Rect(0, 0, 32, 32).move_to(center=art.picture.centre(cell)) for cell in cells)
        return np.mean([pygame.transform.average_color(art.picture.draw(area)) for area in areas], axis=0)

    grass, forest, hills = map(colour_of, ("grass", "forest", "hills"))
    assert grass[3] == 255
    assert forest[1] > forest[0] + 10 and forest[1] < grass[1] - 30
    assert hills[0] > hills[1] + 5


@pytest.mark.parametrize("name", NAMES)
def test_a_map_that_carries_copies_of_the_tiles_opens(name, tmp_path):
    link = ET.fromstring(released(f"{name}.tmx")).find("tileset").get("source")
    copy = tmp_path / link.removeprefix("../")
    copy.parent.mkdir(parents=True)
    copy.write_bytes(released(copy.name))
    image = ET.parse(copy).find("image")
    size = int(image.get("width")), int(image.get("height"))
    Image.new("L", size, 200).save(copy.with_suffix(".png"), compress_level=1)
    opened(tmp_path, name)
