"""The bundled tilesets: where they are, and what each tile is."""

import xml.etree.ElementTree as ET
from collections import defaultdict
from functools import cache
from pathlib import Path

import numpy as np

from game.board.grid import Grid, Ints
from game.board.theme import Theme
from game.bundle import ASSETS

TileProperties = dict[str, str | int]


def tileset_path(grid: Grid, theme: Theme = Theme.TEMPERATE) -> Path:
    """Return the bundled tileset for this grid. Its tiles have the same numbers in every theme."""
    name = "square" if not grid.is_hex else "hex-flat" if grid.flat_topped else "hex-pointy"
    return ASSETS / "tiles" / (f"{name}.tsx" if theme is Theme.TEMPERATE else f"{name}-{theme}.tsx")


def cell_size(grid: Grid) -> tuple[int, int]:
    """Return the width and height of a cell, and of a tile, in the bundled art."""
    return (128, 128) if not grid.is_hex else (128, 112) if grid.flat_topped else (112, 128)


@cache
def tile_properties(grid: Grid) -> dict[int, TileProperties]:
    """Return each tile's properties, by gid."""

    def value(entry: ET.Element) -> str | int:
        return int(entry.attrib["value"]) if entry.get("type") == "int" else entry.attrib["value"]

    return {
        int(tile.attrib["id"]) + 1: {entry.attrib["name"]: value(entry) for entry in tile.iter("property")}
        for tile in ET.parse(tileset_path(grid)).iterfind("tile")
    }


@cache
def pieces(grid: Grid) -> dict[str, Ints]:
    """Return, for each piece and by mask, its first gid and how many variants follow from there."""
    found: dict[str, Ints] = defaultdict(lambda: np.zeros((2, 256), np.int64))
    for gid, tile in tile_properties(grid).items():
        (first, count), mask = found[str(tile["piece"])], int(tile.get("joins", 0))
        first[mask] = first[mask] or gid
        count[mask] += 1
    return dict(found)


def plainest_tiles(grid: Grid) -> set[int]:
    """Return the gid of one tile for each terrain and level, which is enough to paint any ground."""
    tiles = reversed(tile_properties(grid).items())
    by_meaning = {tile.get("terrain", tile.get("elevation")): gid for gid, tile in tiles}
    return {gid for meaning, gid in by_meaning.items() if meaning is not None}
