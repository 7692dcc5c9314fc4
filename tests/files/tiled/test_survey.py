"""What a legend could name, the guesses at it, and what `check` lists."""

import json

import pytest

from game.board.terrain import common_terrain
from game.cli import main
from game.files.tiled.guesses import guess_terrain
from tests.files.tiled.maps import layer, load, objects, properties, tag, tileset, tmx


@pytest.mark.parametrize(
    ("name", "guess"),
    [
        ("Dark trees 2", "forest"),
        ("treePine_large", "forest"),
        ("grass_road_NE", "road"),
        ("DEEP_WATER", "water"),
        ("stone wall", "wall"),
        ("Cobblestones", "road"),
        ("collides", "impassable"),
        ("Tile Layer 1", None),
        ("streetlamp", None),
    ],
)
def test_guesses(name, guess):
    assert guess_terrain(name, common_terrain()) == guess


def test_check_lists_names_and_then_tiles_commonest_first(tmp_path, capsys):
    land = tileset(tag("tile", properties(biome="Old pines"), id=1), tag("tile", id=2, type="Road"))
    stones = tag(
        "tileset",
        tag("tile", tag("image", source="boulder.png", width=8, height=8), id=0),
        firstgid=9,
        name="props",
    )
    load(
        tmp_path,
        tmx(land, stones, layer([1, 2, 2, 2, 3, 3], name="Forest floor"), objects(tag("object", gid=9, y=8))),
    )
    main(["check", str(tmp_path / "map.tmx"), "--json"])
    assert [tuple(one.values()) for one in json.loads(capsys.readouterr().out)["unmapped"]] == [
        ("Forest floor", "layer", 6, None),  # it is the whole map, so it is not guessed to be forest
        ("land", "tileset", 6, None),
        ("Old pines", "property", 3, "forest"),
        ("land:1", "tile", 3, "forest"),
        ("land:0", "tile", 1, None),
        ("props:0", "tile", 1, "rough"),
    ]
    main(["check", str(tmp_path / "map.tmx")])
    printed = capsys.readouterr().out
    assert '"Old pines"' in printed and ".\n\nA scenario's [legend] could give terrain" in printed
