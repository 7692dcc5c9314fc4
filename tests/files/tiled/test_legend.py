"""Legend entries for one tile, for a property's value and for a foreign word."""

import pytest

from tests.files.tiled.maps import layer, load, objects, properties, tag, terrain, tileset, tmx

FIRST_THREE = layer([1, 2, 3, 0, 0, 0])


def tiles(*described, **attributes):
    return tileset(*(tag("tile", one, id=n) for n, one in enumerate(described)), **attributes)


def typed(name, kind, value):
    return tag("properties", tag("property", name=name, type=kind, value=value))


def test_a_key_matches_the_value_of_any_text_property(tmp_path):
    land = tiles(properties(type="Pines"), properties(name=" MERE "), properties(tags="old, pines"))
    loaded = load(tmp_path, tmx(land, FIRST_THREE), {"pines": "forest", "Mere": "water"})
    assert (terrain(loaded), loaded.warnings) == ({(0, 0): "forest", (1, 0): "water", (2, 0): "forest"}, ())


def test_a_key_matches_a_switch_that_is_on_but_no_number(tmp_path):
    land = tiles(typed("solid", "bool", "true"), typed("solid", "bool", "false"), typed("cost", "int", 3))
    loaded = load(tmp_path, tmx(land, FIRST_THREE), {"solid": "impassable", "3": "rough"})
    assert terrain(loaded) == {(0, 0): "impassable"}
    assert '"3" matches no layer' in loaded.warnings[0]


def test_a_value_comes_before_its_layers_name(tmp_path):
    text = tmx(tiles(properties(type="Crag")), layer([1, 2, 0, 0, 0, 0], name="Trees"))
    assert terrain(load(tmp_path, text, {"Crag": "rough"})) == {(0, 0): "rough", (1, 0): "forest"}


def test_an_entry_for_a_layer_leaves_other_layers_their_terrain(tmp_path):
    others = layer([1, 0, 0, 0, 0, 0], name="Hills"), layer([0, 1, 0, 0, 0, 0]), layer([0] * 6, name="Crag")
    loaded = load(tmp_path, tmx(tiles(properties(near="Crag")), *others), {"Crag": "rough"})
    assert terrain(loaded) == {(0, 0): "hills", (1, 0): "rough"}


@pytest.mark.parametrize("key", ["land:1", " LAND : 01 ", "tileset:1", "ground:1"])
def test_a_key_for_one_tile_comes_before_all_else_however_it_is_flipped(tmp_path, key):
    (tmp_path / "ground.tsx").write_text(tiles("", properties(terrain="forest")))
    text = tmx(tag("tileset", firstgid=11, source="ground.tsx"), layer([11, 12, 12 + 2**31, 0, 0, 0]))
    loaded = load(tmp_path, text, {key: "water, road"})
    assert (terrain(loaded), loaded.warnings) == ({(1, 0): "road water", (2, 0): "road water"}, ())


def test_tilesets_of_one_name_are_told_apart(tmp_path):
    text = tmx(tileset(), tileset(firstgid=7), layer([1, 7, 0, 0, 0, 0]))
    loaded = load(tmp_path, text, {"land:0": "wall", "land #2:0": "town"})
    assert terrain(loaded) == {(0, 0): "wall", (1, 0): "town"}


@pytest.mark.parametrize(("key", "advice"), [("lant:1", 'Did you mean "land"?'), ("land:6", "from 0 to 5")])
def test_a_key_for_no_tile_is_warned_of(tmp_path, key, advice):
    assert advice in load(tmp_path, tmx(tileset(), FIRST_THREE), {key: "water"}).warnings[0]


def test_a_tile_object_takes_its_tiles_entry(tmp_path):
    house = tag("object", gid=1, x=32, y=64, width=64, height=32)
    shrub = tag("object", gid=2, x=2, y=8, width=6, height=6)
    text = tmx(tileset(), objects(house, shrub))
    assert terrain(load(tmp_path, text)) == {}
    loaded = load(tmp_path, text, {"land:0": "building", "land:1": "scrub"})
    assert terrain(loaded) == {(0, 0): "scrub", (1, 1): "building", (2, 1): "building"}


def test_an_entry_maps_a_foreign_or_everyday_word_but_not_a_terrains_own_name(tmp_path):
    land = tiles(*(properties(terrain=word) for word in ("DESERT, hills", "MARSH", "FOREST")))
    loaded = load(tmp_path, tmx(land, FIRST_THREE), {"desert": "scrub", "marsh": "water", "forest": "town"})
    assert terrain(loaded) == {(0, 0): "hills scrub", (1, 0): "water", (2, 0): "forest"}
    assert loaded.warnings == ()


def test_all_foreign_words_are_named_in_one_warning_with_both_remedies(tmp_path):
    land = tiles(
        *(properties(terrain=word) for word in ("Salt flat, TUNDRA", "forrest, road", "tundra, ICE"))
    )
    (warning,) = load(tmp_path, tmx(land, FIRST_THREE), {"ice": "grass"}).warnings
    assert '"Salt flat", "TUNDRA", "forrest" (did you mean "forest"?) are not terrains' in warning
    assert '"Salt flat" = "rough"' in warning and '[house_rules.terrain."salt flat"]' in warning
    assert "map.tmx, line 2" in warning
