"""Shapes that mark terrain, and objects that mark places. Cells are 32 pixels, so centres are at 16, 48..."""

import json

import pytest

from tests.files.tiled.maps import (
    GRASS,
    HEX_LAYOUTS,
    LAND,
    chunked,
    levels,
    load,
    objects,
    properties,
    tag,
    terrain,
    tileset,
    tmx,
)


def covered(folder, *children, layout=None, **attributes):
    thing = tag("object", *children, type="forest", **attributes)
    return set(terrain(load(folder, tmx(objects(thing), width=5, height=5, **layout or {}))))


def test_a_rectangle_holds_centres_on_its_top_and_left_edges_only(tmp_path):
    assert covered(tmp_path, x=16, y=16, width=64, height=32) == {(0, 0), (1, 0)}


def test_a_shape_is_clipped_to_the_map(tmp_path):
    assert len(covered(tmp_path, x=-1e6, y=-1e6, width=2e6, height=2e6)) == 25
    assert covered(tmp_path, x=900, y=0, width=99, height=99) == set()


def test_an_ellipse_misses_its_corners(tmp_path):
    square = {(x, y) for x in range(5) for y in range(5)}
    assert square - covered(tmp_path, "<ellipse/>", width=160, height=160) == {(0, 0), (4, 0), (0, 4), (4, 4)}


def test_a_concave_polygon(tmp_path):
    cup = tag("polygon", points="0,0 32,0 32,32 64,32 64,0 96,0 96,64 0,64")
    assert covered(tmp_path, cup, x=32, y=32) == {(1, 1), (3, 1), (1, 2), (2, 2), (3, 2)}


@pytest.mark.parametrize(
    "shape", ["", "<ellipse/>", "<capsule/>", tag("polygon", points="0,0 96,0 96,32 0,32")]
)
def test_shapes_turn_clockwise_about_their_own_place(tmp_path, shape):
    assert covered(tmp_path, shape, x=64, width=96, height=32, rotation=90) == {(1, 0), (1, 1), (1, 2)}


def test_a_slanting_strip(tmp_path):
    assert covered(tmp_path, x=4, y=-4, width=130, height=12, rotation=45) == {(0, 0), (1, 1), (2, 2)}


@pytest.mark.parametrize(
    ("layout", "cell"), list(zip(HEX_LAYOUTS, [(0, 1), (1, 0), (1, 0), (0, 1)], strict=True))
)
def test_hex_centres_are_staggered(tmp_path, layout, cell):
    x, y = {"yodd": (32, 40), "yeven": (64, 16), "xodd": (40, 32), "xeven": (16, 64)}[
        layout["staggeraxis"] + layout["staggerindex"]
    ]
    assert covered(tmp_path, layout=layout, x=x - 1, y=y - 1, width=2, height=2) == {cell}


@pytest.mark.parametrize("shape", ["<point/>", "<text>Wood</text>"])
def test_other_objects_are_decoration(tmp_path, shape):
    assert covered(tmp_path, shape, width=99, height=99) == set()


def test_a_hidden_shape_covers_nothing(tmp_path):
    assert covered(tmp_path, width=99, height=99, visible=0) == set()


def test_a_shape_moves_with_its_layer_and_sets_elevation(tmp_path):
    hill = tag("object", properties(elevation=4), class_="Hills", width=32, height=32)
    loaded = load(tmp_path, tmx(tag("group", objects(hill, offsetx=31.5), offsety=32)))
    assert (terrain(loaded), loaded.board[1, 1].level) == ({(1, 1): "hills"}, 4)


def test_shapes_extend_an_infinite_map(tmp_path):
    pond = objects(tag("object", type="water", x=-64, width=32, height=32))
    loaded = load(tmp_path, tmx(LAND, chunked({(0, 0): [GRASS] * 4}), pond, infinite=1))
    assert (terrain(loaded), loaded.board.width) == ({(-2, 0): "water"}, 4)


@pytest.mark.parametrize("form", ["tx", "tj"])
def test_an_object_inherits_from_its_template_unless_it_says_otherwise(tmp_path, form):
    model = {"type": "mine", "width": 30, "height": 30}
    xml = tag("template", tag("object", properties(elevation=1), **model))
    model["properties"] = [{"name": "elevation", "type": "int", "value": 1}]
    (tmp_path / f"pit.{form}").write_text(
        xml if form == "tx" else json.dumps({"type": "template", "object": model})
    )
    changed = tag("object", properties(elevation=2), template=f"pit.{form}", type="fort", y=32, width=60)
    loaded = load(tmp_path, tmx(objects(tag("object", template=f"pit.{form}"), changed)))
    assert terrain(loaded) == {(0, 0): "mine", (0, 1): "fort", (1, 1): "fort"}
    assert levels(loaded) == [1, None, None, 2, 2, None]


def test_a_template_numbers_tiles_in_its_own_way(tmp_path):
    (tmp_path / "land.tsx").write_text(LAND)
    (tmp_path / "flag.tx").write_text(
        tag("template", tag("tileset", firstgid=1, source="land.tsx"), tag("object", gid=3))
    )
    loaded = load(tmp_path, tmx(objects(tag("object", template="flag.tx"))))
    assert loaded.art.layers[0].stamps[0].content.rect == (64, 0, 32, 32)


def test_places_are_the_cells_under_the_centres(tmp_path):
    things = objects(
        tag("object", "<point/>", name="point", x=40, y=5),
        tag("object", name="box", x=30, y=30, width=80, height=20),
        tag("object", name="tile", gid=1, x=32, y=32),
        tag("object", name="centred", gid=7, x=60, y=60),
        tag("object", name="turned", x=32, width=90, height=32, rotation=90, visible=0),
    )
    loaded = load(tmp_path, tmx(LAND, tileset(firstgid=7, objectalignment="center"), things))
    assert loaded.places == {
        "point": (1, 0),
        "box": (2, 1),
        "tile": (1, 0),
        "centred": (1, 1),
        "turned": (0, 1),
    }
