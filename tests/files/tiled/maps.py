"""Small Tiled files for tests, written as text."""

import base64
import gzip
import sys
import zlib
from collections.abc import Iterable, Mapping
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.board.terrain import common_terrain
from game.errors import BadInput
from game.files.tiled import MapFile, read_map

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FLIP_X, FLIP_Y, DIAGONAL, TURN_120 = (1 << bit for bit in (31, 30, 29, 28))
GRASS, FOREST, HILLS, ROAD, BLANK, HIGH = range(1, 7)
PACKERS = {"": bytes, "zlib": zlib.compress, "gzip": gzip.compress, "zstd": zstd.compress}
HEX_LAYOUTS = [
    {"orientation": "hexagonal", "hexsidelength": 16, "staggeraxis": axis, "staggerindex": index}
    for axis in "yx"
    for index in ("odd", "even")
]


def tag(element: str, /, *children: str, **attributes: object) -> str:
    spelt = "".join(f' {key.rstrip("_")}="{value}"' for key, value in attributes.items())
    return f"<{element}{spelt}>{''.join(children)}</{element}>"


def properties(**values: object) -> str:
    return tag("properties", *(tag("property", name=name, value=value) for name, value in values.items()))


def tileset(*children: str, source: str = "sheet.png", **attributes: object) -> str:
    sizes = {"firstgid": 1, "name": "land", "tilewidth": 32, "tileheight": 32}
    return tag("tileset", tag("image", source=source, width=192, height=32), *children, **sizes | attributes)


TILES = (
    *(
        tag("tile", properties(terrain=name), id=n)
        for n, name in enumerate(["grass", "forest", "hills", "road"])
    ),
    tag("tile", properties(elevation=3), id=HIGH - 1),
)
LAND = tileset(*TILES)


def csv(gids: Iterable[int]) -> str:
    return ",".join(map(str, gids))


def packed(gids: Iterable[int], compression: str = "") -> str:
    return base64.b64encode(PACKERS[compression](np.array(gids, "<u4").tobytes())).decode()


def layer(gids: Iterable[int], *children: str, **attributes: object) -> str:
    return tag("layer", *children, tag("data", csv(gids), encoding="csv"), **{"name": "Art"} | attributes)


def chunked(chunks: Mapping[tuple[int, int], list[int]], **attributes: object) -> str:
    """A layer of an infinite map, in chunks of 2 by 2."""
    parts = (tag("chunk", csv(gids), x=x, y=y, width=2, height=2) for (x, y), gids in chunks.items())
    return tag("layer", tag("data", *parts, encoding="csv"), **attributes)


def objects(*children: str, **attributes: object) -> str:
    return tag("objectgroup", *children, **attributes)


def tmx(*children: str, **attributes: object) -> str:
    """A map of 3 by 2 cells, with each child on its own line from line 2."""
    usual = {"orientation": "orthogonal", "width": 3, "height": 2, "tilewidth": 32, "tileheight": 32}
    return tag("map", *(f"\n{child}" for child in children), **usual | attributes)


def save_image(path: Path, pixels: np.ndarray) -> None:
    """Save rows of RGBA pixels."""
    pygame.image.save(
        pygame.image.frombytes(pixels.astype(np.uint8).tobytes(), pixels.shape[1::-1], "RGBA"), path
    )


def load(folder: Path, content: str | bytes, legend: Mapping[str, str] | None = None) -> MapFile:
    if not (folder / "sheet.png").exists():
        save_image(folder / "sheet.png", np.full((32, 192, 4), 255))
    (folder / "map.tmx").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_map(folder / "map.tmx", common_terrain(), legend)


def refusal(folder: Path, content: str | bytes, legend: Mapping[str, str] | None = None) -> BadInput:
    with pytest.raises(BadInput) as caught:
        load(folder, content, legend)
    return caught.value


def terrain(loaded: MapFile) -> dict[tuple[int, int], str]:
    """The cells that are not plain grass."""
    names = {cell: " ".join(loaded.board[cell].terrain) for cell in loaded.board}
    return {cell: text for cell, text in names.items() if text != "grass"}


def levels(loaded: MapFile) -> list[int | None]:
    return [loaded.board[cell].level for cell in loaded.board]
