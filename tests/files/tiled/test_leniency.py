"""A map that Tiled opens opens here too, with a warning for what cannot be used."""

import json
import os
import shutil
import subprocess

import pygame
import pytest

from game.client.tiled_render import MapPicture
from tests.files.tiled.maps import (
    FOREST,
    HEX_LAYOUTS,
    HILLS,
    LAND,
    ROAD,
    TILES,
    chunked,
    layer,
    load,
    objects,
    packed,
    properties,
    refusal,
    tag,
    terrain,
    tileset,
    tmx,
)

SIZE = {"width": 3, "height": 2}
GIDS = [0, FOREST, HILLS, ROAD, 0, 0]
EXPECTED = {(1, 0): "forest", (2, 0): "hills", (0, 1): "road"}
GROUND = layer(GIDS, **SIZE)
STRAY = layer([0, 0, 0, 0, 9, 9], name="Extra", **SIZE)
FILES = {
    "cut.tsx": "<tileset",
    "cut.tsj": '{"tilewidth": ',
    "empty.tsx": "",
    "cut.tx": "<template",
    "bare.tx": "<template/>",
    "lost.tx": tag("template", tag("tileset", firstgid=1, source="gone.tsx"), tag("object", gid=1)),
}


@pytest.fixture
def folder(tmp_path):
    for name, text in FILES.items():
        (tmp_path / name).write_text(text)
    return tmp_path


def plus(*children, **attributes):
    return tmx(LAND, GROUND, *children, **attributes)


def link(source):
    return tag("tileset", firstgid=9, source=source)


def thing(*children, **attributes):
    return objects(tag("object", *children, **attributes))


def data(text, **attributes):
    return tag("layer", tag("data", text, **attributes), name="Extra", **SIZE)


def odd_tileset(*children, **attributes):
    return tmx(tileset(*TILES, *children, **attributes), GROUND)


def odd_layer(*children, **attributes):
    return tmx(LAND, layer(GIDS, *children, **SIZE | attributes))


def tmj(*more, **fields):
    tiles = [{"id": 1, "type": "forest"}, {"id": 2, "type": "hills"}, {"id": 3, "type": "road"}]
    sizes = {"tilewidth": 32, "tileheight": 32}
    return json.dumps(
        {"orientation": "orthogonal", **SIZE, **sizes}
        | {"tilesets": [{"firstgid": 1, "image": "sheet.png", "tiles": tiles, **sizes}]}
        | {"layers": [{"type": "tilelayer", "data": GIDS, **SIZE} | fields, *more]}
    )


# Each map, and words from its warnings. None stands for no warning at all.
FORMS = {
    "built-in tileset": (plus(link(":/automap-tiles.tsx")), "built into Tiled"),
    "built-in tiles": (plus(link(":/automap-tiles.tsx"), STRAY), 'of the tileset ":/automap-tiles.tsx"'),
    "missing tileset": (plus(link("gone.tsx")), '"gone.tsx" cannot be used'),
    "its tiles": (plus(link("gone.tsx"), STRAY), 'cell 1,1 and 1 more hold a tile of the tileset "gone.tsx"'),
    "damaged tileset": (plus(link("cut.tsx"), STRAY), "cut.tsx, line 1: The XML is damaged"),
    "damaged JSON tileset": (plus(link("cut.tsj")), "The JSON is damaged"),
    "empty tileset": (plus(link("empty.tsx")), "The file is empty"),
    "not a tileset": (plus(link("sheet.png")), "not a Tiled tileset"),
    "stray tile": (plus(STRAY), 'Layer "Extra": cell 1,1 and 1 more hold a tile that is in no tileset'),
    "stray tile object": (plus(thing(id=4, gid=99)), "object 4: it shows a tile that is in no tileset"),
    "missing template": (plus(thing(template="gone.tx")), '"gone.tx" cannot be used, so any terrain'),
    "damaged template": (plus(thing(template="cut.tx")), "cut.tx, line 1"),
    "bare template": (plus(thing(template="bare.tx")), "holds no object"),
    "template's tileset": (plus(thing(template="lost.tx")), '"gone.tsx" cannot be used'),
    "no image": (tmx(tag("tileset", *TILES, firstgid=1, name="land"), GROUND), "no picture in the tileset"),
    "negative margin": (odd_tileset(margin=-1), 'margin is "-1"'),
    "fractional spacing": (odd_tileset(spacing=0.5), 'spacing is "0.5"'),
    "fractional tile offset": (odd_tileset(tag("tileoffset", x=1.5)), 'x is "1.5"'),
    "tile with no id": (odd_tileset(tag("tile")), "an earlier tile has this id"),
    "no data": (plus(tag("layer", name="Extra", **SIZE)), 'Layer "Extra": it has no data'),
    "empty CSV": (plus(data("\n", encoding="csv")), "no tile numbers"),
    "empty base64": (plus(data("", encoding="base64", compression="zlib")), "no tile numbers"),
    "no size": (plus(tag("layer", "<data/>", width=0, height=0)), "no tile numbers"),
    "few tile elements": (tmx(LAND, data("".join(tag("tile", gid=n) for n in GIDS[:4]))), "only 4 of its 6"),
    "blank entry": (tmx(LAND, data(",2,3,4, ,0", encoding="csv")), "blank"),
    "loose base64": (
        tmx(LAND, data(packed(GIDS, "gzip").rstrip("=") + "!", encoding="base64", compression="gzip")),
        None,
    ),
    "opacity": (odd_layer(opacity="0,5"), 'opacity is "0,5"'),
    "opacity over 1": (odd_layer(opacity=255), 'opacity is "255"'),
    "offset": (odd_layer(offsetx="nan"), 'offsetx is "nan"'),
    "visible as a number": (odd_layer(visible=-1), None),
    "visible as a word": (odd_layer(visible="yes"), "true or false"),
    "tint": (odd_layer(tintcolor="red"), "#RRGGBB"),
    "background": (plus(backgroundcolor="#f00"), "#RRGGBB"),
    "render order": (plus(renderorder="down"), 'renderorder is "down"'),
    "stagger": (plus(**HEX_LAYOUTS[0] | {"staggeraxis": "z", "hexsidelength": -4}), 'staggeraxis is "z"'),
    "text": (plus(thing(tag("text", "Ford", pixelsize=-1, halign="x"), **SIZE)), 'pixelsize is "-1"'),
    "after the end": (plus() + "\n\0", "from line 4"),
    "unknown terrain": (odd_layer(properties(terrain="forrest")), 'did you mean "forest"?'),
    "class as terrain": (
        odd_layer(tag("properties", tag("property", name="terrain", type="class"))),
        "holds a class",
    ),
    "elevation": (odd_layer(properties(elevation=1.5)), "whole number from -100 to 100"),
    "replace": (odd_layer(properties(replace="maybe")), "true or false"),
    "JSON without data": (tmj({"type": "tilelayer", "data": None, **SIZE}), "no tile numbers"),
    "JSON numbers": (tmj(data=[0, 2.0, "3", 4, 0, 0]), None),
    "JSON nulls": (tmj({"type": "objectgroup", "objects": [{"polygon": None}]}, chunks=None), None),
    "JSON empty lists": (tmj({"type": "objectgroup", "objects": {}}, properties=""), None),
    "JSON plain list": (tmj(properties=[{"name": "loot", "value": [1, "a"]}]), None),
}


@pytest.mark.parametrize("form", FORMS)
def test_the_map_opens_with_its_terrain_and_is_drawn(folder, form):
    text, words = FORMS[form]
    loaded = load(folder, text)
    assert terrain(loaded) == EXPECTED
    assert words in "\n".join(loaded.warnings) if words else not loaded.warnings
    MapPicture(loaded.art).draw(pygame.Rect(0, 0, 96, 64))


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("form", FORMS)
def test_tiled_opens_it_too(folder, form):
    text = FORMS[form][0]
    load(folder, text)
    path = (folder / "map.tmx").rename(folder / ("it.tmx" if text.startswith("<") else "it.tmj"))
    command = ["tmxrasterizer", path, folder / "tiled.png"]
    subprocess.run(command, capture_output=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    assert (folder / "tiled.png").exists()


@pytest.mark.parametrize("tilesets", [[], [LAND], [LAND, link("gone.tsx")]])
def test_an_unknown_tile_takes_its_layer_s_terrain(tmp_path, tilesets):
    loaded = load(tmp_path, tmx(*tilesets, layer([9, 0, 0, 0, 0, 0], name="Woods")))
    assert terrain(loaded) == {(0, 0): "forest"}
    assert "cell 0,0 holds a tile" in loaded.warnings[-1]


def test_only_a_lost_tileset_on_show_costs_the_map_its_art(tmp_path):
    hidden = layer([9] * 6, visible=0)
    assert load(tmp_path, plus(link("gone.tsx"), hidden)).art.missing == ()
    assert load(tmp_path, plus(link(":/automap-tiles.tsx"), STRAY)).art.missing == ()
    assert load(tmp_path, plus(link("gone.tsx"), STRAY)).art.missing == (tmp_path / "gone.tsx",)


def test_an_object_keeps_what_it_says_itself_without_its_template(tmp_path):
    fort = thing(template="gone.tx", name="keep", type="fort", x=64, y=32, width=32, height=32)
    loaded = load(tmp_path, tmx(fort))
    assert (terrain(loaded), loaded.places) == ({(2, 1): "fort"}, {"keep": (2, 1)})


def test_the_known_words_of_a_terrain_property_count(tmp_path):
    (tmp_path / "land.tsx").write_text(tileset("\n", tag("tile", properties(terrain="lava, hills"), id=0)))
    loaded = load(tmp_path, tmx(tag("tileset", firstgid=1, source="land.tsx"), layer([1, 0, 0, 0, 0, 0])))
    assert terrain(loaded) == {(0, 0): "hills"}
    (warning,) = loaded.warnings
    assert "land.tsx, line 2" in warning and '"lava" is not a terrain' in warning


def test_a_colour_that_its_set_lacks_is_left_out(tmp_path):
    old = tileset(tag("terraintypes", tag("terrain", name="Pine")), tag("tile", id=0, terrain="0,5,5,5"))
    loaded = load(tmp_path, tmx(old, layer([1, 0, 0, 0, 0, 0])), {"Pine": "forest"})
    assert terrain(loaded) == {(0, 0): "forest"}
    assert "a colour that its set lacks" in loaded.warnings[0]


def test_an_infinite_map_needs_no_size(tmp_path):
    cells = chunked({(0, 0): [FOREST, 0, 0, 0]})
    assert terrain(load(tmp_path, tmx(LAND, cells, infinite=1, width=0, height=0))) == {(0, 0): "forest"}


@pytest.mark.parametrize("image", [tag("image", source="cut.tsx"), tag("image", tag("data", "@"))])
def test_an_image_that_cannot_be_read_is_a_warning(folder, image):
    (warning,) = load(folder, plus(tag("imagelayer", image))).warnings
    assert "cannot be read" in warning


def test_a_cause_is_told_once_and_a_flood_is_cut_short(tmp_path):
    (warning,) = load(tmp_path, plus(objects(*[tag("object", template="gone.tx")] * 300))).warnings
    assert warning.endswith("The same goes for 299 more.")
    warnings = load(tmp_path, plus(objects(*(tag("object", template=n) for n in range(300))))).warnings
    assert len(warnings) == 51 and "250 more" in warnings[-1]


def test_a_linked_file_past_a_limit_is_still_refused(tmp_path):
    (tmp_path / "deep.tsx").write_text(tag("tileset", "<a>" * 200, "</a>" * 200))
    assert "limit of 100 levels" in refusal(tmp_path, plus(link("deep.tsx"))).cause
