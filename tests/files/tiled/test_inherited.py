"""Terrain from a layer's class, a tileset, an object layer's name and the map's project."""

import json
from dataclasses import replace

import pytest

from game.board.terrain import common_terrain
from game.files.base.disk import write_all
from game.files.maps.edited_copy import copy_files, original_of
from game.files.saves.map_art import art_warnings, own_map
from game.files.tiled import direct_board, read_map
from game.referee.new_position import bare_map
from tests.files.tiled.maps import (
    LAND,
    ROAD,
    layer,
    levels,
    load,
    objects,
    properties,
    tag,
    terrain,
    tileset,
    tmx,
)
from tests.kit import board

FIRST = [1, 0, 0, 0, 0, 0]
SQUARE = tag("object", width=32, height=32)
GROUND = {"name": "Ground", "type": "enum", "storageType": "int", "values": ["Grass", "Woods", "Tundra"]}
FLAGS = GROUND | {"name": "Layers", "values": ["Hills", "Road", "Forest"], "valuesAsFlags": True}
COPSE = {
    "name": "Copse",
    "type": "class",
    "members": [
        {"name": "terrain", "type": "int", "propertyType": "Ground", "value": 1.0},
        {"name": "elevation", "type": "int", "value": 2},
        {"name": "sound", "type": "string", "value": "rustle"},
    ],
}


def write_project(folder, **keys):
    (folder / "game.tiled-project").write_text(json.dumps({"propertyTypes": [GROUND, FLAGS, COPSE], **keys}))


def numbered(name, enum, number):
    return tag("properties", tag("property", name=name, type="int", propertytype=enum, value=number))


@pytest.mark.parametrize(
    ("parts", "legend"),
    [
        ([tileset(), layer(FIRST, class_="Woods")], None),
        ([tileset(), tag("group", layer(FIRST), class_="Forest")], None),
        ([tileset(), layer(FIRST, class_="Canopy")], {"canopy": "forest"}),
        ([tileset(), layer(FIRST, properties(kind="Canopy"))], {"canopy": "forest"}),
        ([tileset(properties(terrain="forest")), layer(FIRST)], None),
        ([tileset(properties(terrain="forest")), layer(FIRST, name="Grass")], None),
        ([tileset(properties(biome="Taiga")), layer(FIRST)], {"taiga": "forest"}),
        ([tileset(class_="Trees"), layer(FIRST)], None),
        ([tileset(), layer(FIRST)], {"land": "forest"}),
        ([objects(SQUARE, tag("object", "<point/>", x=40, y=40), name="Woods")], None),
        ([objects(properties(terrain="forest"), SQUARE)], None),
        ([objects(SQUARE, class_="forest")], None),
        ([tileset(), objects(tag("object", gid=1, y=32), name="Trees")], None),
    ],
)
def test_terrain_is_inherited(tmp_path, parts, legend):
    loaded = load(tmp_path, tmx(*parts), legend)
    assert (terrain(loaded), loaded.warnings) == ({(0, 0): "forest"}, ())
    assert direct_board(tmp_path / "map.tmx", common_terrain(), legend or {})[0, 0].terrain == ("grass",)


@pytest.mark.parametrize(
    "parts",
    [
        [LAND, layer([ROAD, 0, 0, 0, 0, 0], class_="Forest")],
        [tileset(properties(terrain="forest")), layer(FIRST, name="Roads", class_="Hills")],
        [tileset(tag("tile", id=0, type="Copse")), layer(FIRST, name="Roads")],
        [objects(tag("object", type="road", width=32, height=32), name="Forest")],
    ],
)
def test_what_is_inherited_never_replaces_what_is_said(tmp_path, parts):
    write_project(tmp_path)
    assert terrain(load(tmp_path, tmx(*parts))) == {(0, 0): "road"}


def test_a_class_has_its_projects_defaults_unless_the_tile_says_otherwise(tmp_path):
    write_project(tmp_path)
    own = tag("tile", properties(terrain="scrub", elevation=0), id=1, type="Copse")
    shape = tag("object", type="Copse", x=64, width=32, height=32)
    text = tmx(tileset(tag("tile", id=0, type="Copse"), own), layer([1, 2, 0, 0, 0, 0]), objects(shape))
    loaded = load(tmp_path, text)
    assert terrain(loaded) == {(0, 0): "forest", (1, 0): "scrub", (2, 0): "forest"}
    assert levels(loaded)[:4] == [2, 0, 2, None]
    assert terrain(load(tmp_path, text, {"rustle": "rough"}))[0, 0] == "rough"


def test_numbered_enums_are_read_as_their_words(tmp_path):
    write_project(tmp_path)
    said = numbered("terrain", "Ground", 1), numbered("terrain", "Layers", 5), numbered("biome", "Ground", 2)
    land = tileset(*(tag("tile", one, id=n) for n, one in enumerate(said)))
    loaded = load(tmp_path, tmx(land, layer([1, 2, 3, 0, 0, 0])), {"Tundra": "rough"})
    assert terrain(loaded) == {(0, 0): "forest", (1, 0): "forest hills", (2, 0): "rough"}
    assert loaded.warnings == ()


@pytest.mark.parametrize(("listed", "expected"), [(".", {(0, 0): "forest"}), ("elsewhere", {})])
def test_a_project_above_counts_if_it_lists_the_maps_folder(tmp_path, listed, expected):
    write_project(tmp_path, folders=[listed])
    (maps := tmp_path / "maps" / "north").mkdir(parents=True)
    assert terrain(load(maps, tmx(tileset(), layer(FIRST, class_="Copse")))) == expected


def test_classes_from_before_tiled_1_9(tmp_path):
    write_project(tmp_path, objectTypesFile="types.xml")
    bog = tag("objecttype", tag("property", name="terrain", type="string", default="rough"), name="Bog")
    (tmp_path / "types.xml").write_text(tag("objecttypes", bog))
    text = tmx(tileset(tag("tile", id=0, type="Bog")), layer(FIRST))
    assert terrain(load(tmp_path, text)) == {(0, 0): "rough"}


@pytest.mark.parametrize("content", ['{"propertyTypes": [', '{"propertyTypes": 3}', "[" * 100_000])
def test_a_damaged_project_costs_only_its_defaults(tmp_path, content):
    (tmp_path / "game.tiled-project").write_text(content)
    loaded = load(tmp_path, tmx(tileset(), layer(FIRST, class_="Copse"), layer(FIRST, class_="Hills")))
    assert terrain(loaded) == {(0, 0): "hills"}
    (warning,) = loaded.warnings
    assert "game.tiled-project: It is damaged" in warning


def test_a_json_layers_type_is_not_its_class(tmp_path):
    write_project(tmp_path)
    layers = [{"type": "tilelayer", "class": "Copse", "width": 1, "height": 1, "data": [1]}]
    sizes = {"width": 1, "height": 1, "tilewidth": 8, "tileheight": 8}
    (tmp_path / "map.tmj").write_text(json.dumps({**sizes, "layers": layers}))
    assert terrain(read_map(tmp_path / "map.tmj", common_terrain())) == {(0, 0): "forest"}


def test_a_battle_saved_before_lines_gave_terrain_keeps_its_art(tmp_path):
    line = tag("object", tag("polyline", points="0,48 96,48"), type="road")
    load(tmp_path, tmx(LAND, layer([2, 0, 0, 0, 0, 0]), objects(line)))
    setup = bare_map(tmp_path / "map.tmx").setup
    old = replace(setup, board=board({(0, 0): "forest"}, (3, 2)))
    assert own_map(old).board.same_terrain(old.board)
    assert "redrawn" in art_warnings(replace(setup, board=board(size=(3, 2))))[0]


def test_a_copy_in_another_folder_still_has_its_project(tmp_path):
    (theirs := tmp_path / "theirs").mkdir()
    write_project(theirs)
    load(theirs, tmx(tileset(), layer(FIRST, class_="Copse")))
    setup = bare_map(theirs / "map.tmx").setup
    write_all(copy_files(original_of(setup), setup.board, tmp_path / "copy.tmx"))
    assert terrain(read_map(tmp_path / "copy.tmx", common_terrain())) == {(0, 0): "forest"}
