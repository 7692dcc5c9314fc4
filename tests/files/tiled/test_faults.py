"""A fault in a map is refused with its place and cause, and a limit before its memory is taken."""

import base64
import json
import random
import re
import tracemalloc

import pygame
import pytest

from game.board.terrain import common_terrain
from game.client.tiled_render import MapPicture
from game.errors import BadInput
from game.files.tiled import read_map
from tests.files.tiled.maps import (
    DIAGONAL,
    HEX_LAYOUTS,
    LAND,
    PACKERS,
    TILES,
    chunked,
    layer,
    load,
    objects,
    packed,
    properties,
    refusal,
    tag,
    tileset,
    tmx,
)


def data(text, **attributes):
    return tag("layer", tag("data", text, **attributes), name="Art")


@pytest.mark.parametrize(
    ("child", "words"),
    [
        (layer([1] * 5), 'Layer "Art": there are 5 tile numbers, but 3 by 2 cells need 6'),
        *(
            (data(f"1,1,{bad},1,1,1"), f'entry 3 is "{bad.strip()}"')
            for bad in ("x", "-1", "1 2", "1.5", "9" * 30)
        ),
        (data("1,1,1,1,1,1 2"), 'entry 6 is "1 2"'),
        (data("@@", encoding="base64"), "base64 data is damaged"),
        (data("AAAAAAAAAAAA", encoding="base64", compression="zstd"), "zstd data is damaged"),
        (data(packed([1] * 6, "zlib")[:-8], encoding="base64", compression="zlib"), "zlib data is damaged"),
        (data("AAAA", encoding="base64", compression="lzma"), 'compression cannot be "lzma"'),
        (layer([1] * 6, offsetx=1e7), "past the limit of 1,000,000"),
        (objects(tag("object", tag("polygon", points="0,0 1"), type="fort")), "points"),
        ("<layer></group>", "XML is damaged"),
    ],
)
def test_a_fault_names_its_file_line_and_cause(tmp_path, child, words):
    error = refusal(tmp_path, tmx(LAND, child))
    assert (error.file, error.line) == (tmp_path / "map.tmx", 3)
    assert words in error.cause


@pytest.mark.parametrize(
    ("content", "words"),
    [
        ("", "empty"),
        (b"\x89PNG", "not a Tiled map"),
        (LAND, 'holds a "tileset"'),
        (b'{\n"layers": [{"name": "For\xeat"}]}', "line 2: The text is not UTF-8"),
        ('{"layers": 3}', "not laid out"),
        ('{\n"layers": [,]}', "line 2: The JSON is damaged"),
        ('<?xml version="1.0" encoding="klingon"?><map/>', "UTF-8"),
        *((tmx(orientation=name), f'"{name}" maps') for name in ("isometric", "staggered", "oblique")),
        (tmx(width=0), "width"),
        (tmx(tilewidth=0), "tilewidth"),
    ],
)
def test_a_file_that_is_no_usable_map(tmp_path, content, words):
    assert words in str(refusal(tmp_path, content))


def test_a_folder_is_no_map(tmp_path):
    with pytest.raises(BadInput, match="no such map"):
        read_map(tmp_path, common_terrain())


def test_a_fault_in_a_tileset_names_that_file(tmp_path):
    (tmp_path / "land.tsx").write_text(tileset("\n", tag("tileoffset", x=10**7)))
    error = refusal(tmp_path, tmx(tag("tileset", firstgid=1, source="land.tsx"), layer([1] * 6)))
    assert (error.file.name, error.line) == ("land.tsx", 2)


def test_an_unknown_terrain_in_the_legend(tmp_path):
    assert 'Did you mean "water"?' in refusal(tmp_path, tmx(), {"Art": "watr"}).cause


def test_a_map_at_the_limits_loads(tmp_path):
    assert load(tmp_path, tmx(*[objects()] * 64, width=512, height=512)).board.width == 512
    wide = chunked({(-2, 0): [0, 1, 0, 0], (510, 0): [1, 0, 0, 0]})
    assert load(tmp_path, tmx(LAND, wide, infinite=1)).board.width == 512


def bomb(compression):
    content = base64.b64encode(PACKERS[compression](bytes(30_000_000))).decode()
    return tmx(data(content, encoding="base64", compression=compression))


PAST_LIMITS = {
    "wide": (lambda: tmx(width=513), "512 by 512"),
    "vast": (
        lambda: json.dumps({"layers": [], "width": 10**8, "height": 10**8, "tilewidth": 8, "tileheight": 8}),
        "512",
    ),
    "vast layer": (lambda: tmx(layer([1], width=10**5, height=10**5)), "512 by 512"),
    "far chunks": (
        lambda: tmx(chunked({(0, 0): [1] * 4}), chunked({(9000, 9000): [1] * 4}), infinite=1),
        "512",
    ),
    "far shape": (lambda: tmx(objects(tag("object", type="fort", width=1e8, height=1e8)), infinite=1), "512"),
    "layers": (lambda: tmx(tag("group", *[objects()] * 65)), "64 layers"),
    "json layers": (lambda: json.dumps({"layers": [{"type": "imagelayer"}] * 65}), "64 layers"),
    "chunks": (lambda: tmx(data(tag("chunk", width=512, height=512) * 65), infinite=1), "64 MB"),
    "entities": (lambda: '<!DOCTYPE map [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]>' + tmx("&b;"), "entities"),
    "items": (lambda: tmx(objects("<a/>" * 300_001)), "300,000 items"),
    "groups": (lambda: tmx("<group>" * 5000 + "</group>" * 5000), "nested"),
    "json groups": (lambda: '{"type": "group", "layers": [' * 5000 + "]}" * 5000, "nested"),
    **{name: (lambda name=name: bomb(name), "64 MB") for name in ("zlib", "gzip", "zstd")},
}


@pytest.mark.parametrize("case", PAST_LIMITS)
def test_a_limit_is_named_before_memory_is_taken(tmp_path, case):
    build, words = PAST_LIMITS[case]
    content = build()
    tracemalloc.start()
    try:
        cause = refusal(tmp_path, content).cause
        peak = tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
    assert words in cause and "limit" in cause
    assert peak < 8_000_000


def test_a_file_over_the_limit_is_not_read(tmp_path):
    with (tmp_path / "big.tmx").open("wb") as file:
        file.truncate(64 * 2**20 + 1)
    with pytest.raises(BadInput, match="64 MB"):
        read_map(tmp_path / "big.tmx", common_terrain())


THINGS = objects(
    tag("object", tag("polygon", points="0,0 60,0 0,60"), name="keep", type="fort", x=3, y=4, rotation=10),
    tag("object", "<ellipse/>", properties(elevation=2), type="hills", width=60, height=50),
    tag("object", gid=2, x=9, y=40, width=20, height=20, rotation=30),
    tag("object", tag("text", "Ford", pixelsize=12, wrap=1), x=9, y=9, width=50, height=20),
)
SHEET = tileset(
    *TILES,
    tag("tileoffset", x=1, y=2),
    tag(
        "wangsets",
        tag("wangset", tag("wangcolor", name="Pine"), tag("wangtile", tileid=4, wangid="0,1,0,1,0,1,0,1")),
    ),
    margin=0,
    spacing=0,
)
SOUND = [
    tmx(SHEET, tag("group", layer(range(1, 7), x=0, tintcolor="#80ff00"), offsetx=3, opacity=0.5), THINGS),
    tmx(SHEET, chunked({(-2, 0): [1, 2, 5, DIAGONAL | 3]}), THINGS, infinite=1, **HEX_LAYOUTS[2]),
    tmx(
        LAND,
        data(packed(range(6), "zstd"), encoding="base64", compression="zstd"),
        tag("imagelayer", tag("image", source="sheet.png", trans="ff00ff"), repeatx=1, offsety=3),
    ),
    json.dumps(
        {"orientation": "orthogonal", "width": 2, "height": 1, "tilewidth": 32, "tileheight": 32}
        | {
            "tilesets": [
                {"firstgid": 1, "tiles": [{"id": 0, "image": "sheet.png", "x": 0, "width": 9, "height": 9}]}
            ]
        }
        | {"properties": [{"name": "rules", "value": "honor"}]}
        | {
            "layers": [
                {"type": "tilelayer", "name": "Town", "data": [1, 0], "visible": True},
                {
                    "type": "objectgroup",
                    "objects": [{"type": "fort", "polygon": [{"x": 1, "y": 2}]}, {"gid": 1}],
                },
            ]
        }
    ),
]
ODD = [
    "",
    "0",
    "1",
    "-1",
    "0.001",
    "999",
    "1e9",
    "-1e9",
    "1e999",
    "nan",
    "9" * 5000,
    "é",
    ".",
    "null",
    "[]",
    "{}",
    "[[1]]",
]


def damaged(text, chance):
    """The text with a value swapped for an odd one, a stretch cut or repeated, or a byte changed."""
    if chance.random() < 0.75:
        values = r'(?<==")[^"]*' if text.startswith("<") else r'(?<=": )("[^"]*"|\w+|\[[^][]*\])'
        start, end = chance.choice([match.span() for match in re.finditer(values, text)])
        return (text[:start] + chance.choice(ODD) + text[end:]).encode()
    content, start = text.encode(), chance.randrange(len(text))
    end = start + chance.choice([1, 1, 9, 60])
    return content[:start] + chance.choice([b"", content[start:end] * 2, chance.randbytes(1)]) + content[end:]


@pytest.mark.parametrize("seed", range(len(SOUND)))
def test_a_damaged_map_is_loaded_or_refused(tmp_path, seed):
    chance, outcomes = random.Random(seed), set()
    for _ in range(250):
        try:
            picture = MapPicture(load(tmp_path, damaged(SOUND[seed], chance), {"Pine": "forest"}).art)
            picture.draw(pygame.Rect(0, 0, 128, 128), chance.choice([1, 4]))
            outcomes.add("loaded")
        except BadInput:
            outcomes.add("refused")
    assert outcomes == {"loaded", "refused"}
