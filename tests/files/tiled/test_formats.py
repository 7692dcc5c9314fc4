"""Every way in which Tiled can save a map gives the same board."""

import json
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

from game.board.grid import Grid
from game.board.terrain import common_terrain
from game.files.tiled import map_properties, read_tree
from tests.files.tiled.maps import (
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    FOREST,
    GRASS,
    HEX_LAYOUTS,
    HILLS,
    LAND,
    PACKERS,
    ROAD,
    TILES,
    TURN_120,
    chunked,
    layer,
    load,
    objects,
    packed,
    properties,
    tag,
    terrain,
    tileset,
    tmx,
)

GIDS = [0, FOREST, HILLS, ROAD, 0, GRASS]
EXPECTED = {(1, 0): "forest", (2, 0): "hills", (0, 1): "road"}
JSON_TILES = {
    "type": "tileset",
    "tilewidth": 32,
    "tileheight": 32,
    "image": "sheet.png",
    "tiles": [
        {"id": 1, "properties": [{"name": "terrain", "type": "string", "value": "forest"}]},
        {"id": 2, "type": "hills"},
        {"id": 3, "class": "road"},
    ],
}


def tmj(*layers, **fields):
    usual = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
    return json.dumps(
        usual | {"tilesets": [JSON_TILES | {"firstgid": 1}], "layers": layers} | fields, indent=1
    )


@pytest.mark.parametrize("compression", PACKERS)
def test_base64(tmp_path, compression):
    coding = {"encoding": "base64", "compression": compression}
    data = packed(GIDS, compression)
    assert terrain(load(tmp_path, tmx(LAND, tag("layer", tag("data", f"\n {data}\n", **coding))))) == EXPECTED
    assert terrain(load(tmp_path, tmj({"type": "tilelayer", "data": data} | coding))) == EXPECTED


def test_an_element_for_each_cell_in_a_file_or_a_tree(tmp_path):
    text = tmx(LAND, tag("layer", tag("data", *(tag("tile", gid=gid) if gid else "<tile/>" for gid in GIDS))))
    assert terrain(load(tmp_path, text)) == EXPECTED
    root = ElementTree.fromstring(text)
    before = ElementTree.tostring(root)
    assert terrain(read_tree(root, tmp_path, common_terrain())) == EXPECTED
    assert ElementTree.tostring(root) == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("form", ["xml", "json"])
def test_files_saved_on_windows(tmp_path, form, encoding):
    xml = '\n<?xml version="1.0" encoding="UTF-8"?>\n' + tmx(LAND, layer(GIDS, name="Forêt"))
    text = xml if form == "xml" else tmj({"type": "tilelayer", "data": GIDS})
    assert terrain(load(tmp_path, text.replace("\n", "\r\n").encode(encoding))) == EXPECTED


@pytest.mark.parametrize(
    ("declared", "encoding"),
    [
        ("windows-1252", "cp1252"),
        ("UTF-16", "utf-16"),
        ("UTF-8", "utf-16"),
        ("windows-1252", "utf-16"),
        ("UTF-16", "utf-8"),
        ("UTF-16", "utf-16-be"),
    ],
)
@pytest.mark.parametrize("lead", ["", "\r\n"])
def test_names_survive_whatever_the_declaration_says(tmp_path, lead, declared, encoding):
    text = f'{lead}<?xml version="1.0" encoding="{declared}"?>' + tmx(properties(title="Forêt €"))
    assert load(tmp_path, text.encode(encoding)).properties == {"title": "Forêt €"}


def test_the_doctype_of_early_tiled(tmp_path):
    assert terrain(load(tmp_path, '<!DOCTYPE map SYSTEM "map.dtd">' + tmx(LAND, layer(GIDS)))) == EXPECTED


def test_json_from_before_tiled_1_2(tmp_path):
    tiles = {
        "tiles": {"2": {"type": "hills"}, "3": {"type": "road"}},
        "tileproperties": {"1": {"terrain": "forest"}},
    }
    text = tmj(
        {"type": "tilelayer", "data": GIDS}, tilesets=[JSON_TILES | tiles], properties={"rules": "cards"}
    )
    loaded = load(tmp_path, text)
    assert (terrain(loaded), loaded.properties) == (EXPECTED, {"rules": "cards"})


def test_json_groups_chunks_and_shapes(tmp_path):
    chunks = [{"x": -3, "y": 0, "width": 3, "height": 2, "data": GIDS}]
    corners = [{"x": 0, "y": 0}, {"x": 40, "y": 0}, {"x": 0, "y": 40}]
    shapes = [
        {"type": "fort", "x": -96, "y": 0, "polygon": corners},
        {"name": "hq", "point": True, "x": -1, "y": 40},
    ]
    group = {"type": "group", "layers": [{"type": "tilelayer", "chunks": chunks}]}
    loaded = load(tmp_path, tmj(group, {"type": "objectgroup", "objects": shapes}, infinite=True))
    assert terrain(loaded) == {(-3, 0): "fort", (-2, 0): "forest", (-1, 0): "hills", (-3, 1): "road"}
    assert loaded.places == {"hq": (-1, 1)}


@pytest.mark.parametrize("form", ["tsx", "tsj"])
def test_an_external_tileset_finds_its_image_from_its_own_folder(tmp_path, form):
    (tmp_path / "sets").mkdir()
    text = tileset(*TILES, source="..\\sheet.png")
    (tmp_path / "sets" / f"land.{form}").write_text(
        text if form == "tsx" else json.dumps(JSON_TILES | {"image": "../sheet.png"})
    )
    link = tag("tileset", firstgid=11, source=f"sets\\land.{form}")
    loaded = load(tmp_path, tmx(tileset(), link, layer(gid and gid + 10 for gid in GIDS)))
    assert (terrain(loaded), loaded.art.missing) == (EXPECTED, ())


@pytest.mark.parametrize(("layout", "grid"), list(zip(HEX_LAYOUTS, list(Grid)[1:], strict=True)))
def test_all_four_flags_leave_terrain_alone(tmp_path, layout, grid):
    flags = [0, FLIP_X | TURN_120, FLIP_Y, DIAGONAL, 0, TURN_120]
    loaded = load(tmp_path, tmx(LAND, layer(map(int.__or__, GIDS, flags)), **layout))
    assert (loaded.board.grid, terrain(loaded)) == (grid, EXPECTED)


def test_an_infinite_map_keeps_its_coordinates_and_parity(tmp_path):
    cells = chunked({(-4, -2): [0, 0, 0, FOREST], (2, 0): [ROAD, 0, 0, 0], (9000, 0): [0] * 4})
    loaded = load(tmp_path, tmx(LAND, cells, chunked({}), infinite=1, **HEX_LAYOUTS[0]))
    board = loaded.board
    assert (board.grid, board.left, board.top, board.width, board.height) == (Grid.ODD_ROWS, -3, -1, 6, 2)
    assert terrain(loaded) == {(-3, -1): "forest", (2, 0): "road"}


def test_an_infinite_map_with_no_tiles_keeps_its_stated_size(tmp_path):
    assert len(list(load(tmp_path, tmx(chunked({}), infinite=1)).board)) == 6


def test_properties_of_any_name_and_type(tmp_path):
    reserved = dict.fromkeys(["height", "width", "name", "type", "source", "path", "version"], "x")
    nested = tag("property", properties(terrain="lava"), name="loot", type="class", propertytype="Loot")
    listed = tag(
        "property", tag("item", value="wood"), tag("item", value="hill"), name="Terrain", type="list"
    )
    tile = tag("tile", properties(**reserved), tag("properties", nested, listed), id=0)
    loaded = load(
        tmp_path, tmx(properties(**reserved), tileset(tile), layer([1] + [0] * 5, properties(**reserved)))
    )
    assert (terrain(loaded), loaded.properties) == ({(0, 0): "forest hills"}, reserved)


def test_a_tile_s_collision_shapes_are_not_map_objects(tmp_path):
    tile = tag("tile", objects(tag("object", name="hit", type="water", width=99, height=99)), id=0)
    loaded = load(tmp_path, tmx(tileset(tile), layer([1] * 6)))
    assert (terrain(loaded), loaded.places) == ({}, {})


def test_map_properties_opens_nothing_else(tmp_path):
    (tmp_path / "map.tmx").write_text(tmx(properties(rules="squads"), tag("tileset", source="gone.tsx")))
    assert map_properties(tmp_path / "map.tmx") == {"rules": "squads"}


def test_a_missing_image_is_only_a_warning(tmp_path):
    loaded = load(tmp_path, tmx(tileset(*TILES, source="gone.png"), layer(GIDS)))
    assert (terrain(loaded), loaded.art.missing) == (EXPECTED, (tmp_path / "gone.png",))
    assert ["bundled art" in warning for warning in loaded.warnings] == [True]


def test_importing_the_reader_starts_neither_pytmx_nor_pygame():
    code = "import sys, game.files.tiled; print({'pytmx', 'pygame'} & set(sys.modules))"
    run = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, cwd=Path(__file__).parents[3]
    )
    assert run.stdout.strip() == "set()"
