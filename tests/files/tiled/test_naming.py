"""How tiles and layers name terrain and elevation."""

from xml.etree import ElementTree

import pytest

from game.files.tiled import read_tree
from tests.files.tiled.maps import (
    BLANK,
    FOREST,
    GRASS,
    HIGH,
    HILLS,
    LAND,
    ROAD,
    layer,
    levels,
    load,
    properties,
    tag,
    terrain,
    tileset,
    tmx,
)

FIRST = [1, 0, 0, 0, 0, 0]


@pytest.mark.parametrize(
    ("dropped", "expected"), list(enumerate(["forest hills", "road", "fort", "mine", "town", "water"]))
)
def test_order_of_precedence(tmp_path, dropped, expected):
    own = properties(terrain=" Woods, HILL ") if dropped < 1 else ""
    tile = tag("tile", own, id=0, type="Bridges" if dropped < 2 else "Odd")
    legend = dict([(" RIVER ", "fortress"), ("odd", "mine")][max(0, dropped - 2) :])
    cells = layer(FIRST, properties(terrain="village") if dropped < 5 else "", name="River")
    assert terrain(load(tmp_path, tmx(tileset(tile), cells), legend)) == {(0, 0): expected}


def test_layers_stack_and_grass_stands_only_alone(tmp_path):
    loaded = load(
        tmp_path, tmx(LAND, layer([GRASS] * 6), layer([FOREST, ROAD, 0, 0, 0, 0]), layer([HILLS] + [0] * 5))
    )
    assert terrain(loaded) == {(0, 0): "forest hills", (1, 0): "road"}
    assert loaded.warnings == ()


def test_hidden_layers_and_groups_give_nothing(tmp_path):
    group = tag("group", tag("group", layer([FOREST] * 6)), visible=0)
    assert terrain(load(tmp_path, tmx(LAND, layer([ROAD] * 6, visible=0), group))) == {}


def test_a_group_passes_its_properties_down(tmp_path):
    group = tag("group", properties(terrain="town", elevation=2), layer([BLANK] + [0] * 5))
    loaded = load(tmp_path, tmx(LAND, group))
    assert (terrain(loaded), levels(loaded)[:2]) == ({(0, 0): "town"}, [2, None])


def test_the_highest_elevation_counts(tmp_path):
    low = layer([HIGH, BLANK, BLANK, 0, 0, 0], properties(elevation=-2))
    loaded = load(tmp_path, tmx(LAND, layer([0, HILLS, 0, 0, 0, 0], properties(elevation=0)), low))
    assert levels(loaded) == [3, 0, -2, None, None, None]


def test_replace_discards_only_what_is_under_its_tiles(tmp_path):
    edits = layer([GRASS, ROAD, 0, 0, 0, 0], properties(replace="true"))
    text = tmx(
        LAND, layer([FOREST] * 3 + [0] * 3, properties(elevation=1)), edits, layer([0, HILLS, 0, 0, 0, 0])
    )
    loaded = load(tmp_path, text)
    assert (terrain(loaded), levels(loaded)[:3]) == (
        {(1, 0): "hills road", (2, 0): "forest"},
        [None, None, 1],
    )


def test_a_tile_takes_the_colour_that_marks_most_of_it(tmp_path):
    marks = ["0,1,0,1,0,1,0,2", "0,2,0,2,0,2,0,1", "0,1,0,1,0,2,0,2", "2,0,0,0,0,0,0,0"]
    tiles = (tag("wangtile", tileid=n, wangid=mark) for n, mark in enumerate(marks))
    sets = tag(
        "wangsets", tag("wangset", tag("wangcolor", name="Pine"), tag("wangcolor", name="Mud"), *tiles)
    )
    loaded = load(tmp_path, tmx(tileset(sets), layer([1, 2, 3, 4, 5, 0])), {"pine": "forest", "MUD": "rough"})
    assert terrain(loaded) == {(0, 0): "forest", (1, 0): "rough", (2, 0): "forest rough", (0, 1): "rough"}
    assert loaded.warnings == ()


def test_terrain_types_from_before_tiled_1_5(tmp_path):
    old = tileset(tag("terraintypes", tag("terrain", name="Pine")), tag("tile", id=0, terrain="0,0,,0"))
    assert terrain(load(tmp_path, tmx(old, layer(FIRST)), {"Pine": "forest, hills"})) == {
        (0, 0): "forest hills"
    }


def test_a_legend_entry_that_matches_nothing_warns(tmp_path):
    (warning,) = load(tmp_path, tmx(LAND, layer(FIRST, name="Canopy")), {"Canpoy": "forest"}).warnings
    assert '"Canpoy"' in warning and 'Did you mean "Canopy"?' in warning


def test_a_map_with_no_terrain_is_grass_with_advice(tmp_path):
    loaded = load(tmp_path, tmx(tileset(), layer(FIRST, name="Ground"), layer([0] * 6, name="Empty")))
    assert terrain(loaded) == {}
    assert "[legend]" in loaded.warnings[0]


def test_house_rules_can_add_many_terrains(tmp_path):
    names = [f"kind{n:02}" for n in range(70)]
    tiles = tileset(tag("tile", properties(terrain=",".join(names)), id=0), tag("tile", id=1, type="kind69"))
    loaded = read_tree(ElementTree.fromstring(tmx(tiles, layer([1, 2, 0, 0, 0, 0]))), tmp_path, names)
    assert terrain(loaded) == {(0, 0): " ".join(names), (1, 0): "kind69"}


def test_a_layer_whose_name_alone_floods_the_map_is_warned_of(tmp_path):
    islands = layer([BLANK, 0, 0, 0, 0, 0], name="Grass")
    (warning,) = load(tmp_path, tmx(LAND, layer([BLANK] * 6, name="River"), islands)).warnings
    assert 'Layer "River": its name alone makes the whole map water' in warning


@pytest.mark.parametrize(
    ("layers", "legend"),
    [
        ([layer([BLANK] * 6, name="Grass")], None),
        ([layer([BLANK] * 5 + [0], name="Water")], None),
        ([layer([FOREST] * 6, name="Water")], None),
        ([layer([BLANK] * 6, properties(terrain="water"), name="Water")], None),
        ([layer([BLANK] * 6, name="Water")], {"Water": "water"}),
        ([layer([BLANK] * 6, name="Water"), layer(FIRST, properties(replace="true"))], None),
    ],
)
def test_a_full_layer_that_is_meant_or_harmless_is_not(tmp_path, layers, legend):
    assert load(tmp_path, tmx(LAND, *layers), legend).warnings == ()
