"""Packs the tiles of one grid into a PNG, and describes them in a Tiled tileset."""

import xml.etree.ElementTree as ET
from pathlib import Path
from random import Random

import numpy as np
from numpy.typing import NDArray

from game.files.maps.writer import add_properties, xml_bytes

from .catalogue import Piece, tiles_of
from .frame import Frame
from .png import write_png

Tile = tuple[Piece, int]

_COLUMNS = 24
# Tiled's terrain brush: the piece, the kind of set and its colour.
_BRUSHES = (
    ("forest", "mixed", "#7f9869"),
    ("water", "mixed", "#9bbfca"),
    ("road", "edge", "#8b7454"),
    ("wall", "edge", "#938a7e"),
)


def write_tileset(frame: Frame, path: Path) -> None:
    tiles = tiles_of(frame)
    image = _sheet(frame, tiles)
    write_png(image, path.with_suffix(".png"))
    root = ET.Element("tileset", version="1.8", name=f"Defilade {path.stem}")
    root.attrib.update(tilewidth=str(frame.width), tileheight=str(frame.height))
    root.attrib.update(tilecount=str(len(tiles)), columns=str(_COLUMNS))
    add_properties(root, {"theme": frame.theme.value})
    ET.SubElement(
        root, "image", source=f"{path.stem}.png", width=str(image.shape[1]), height=str(image.shape[0])
    )
    root.extend(_described(number, *tile) for number, tile in enumerate(tiles))
    if not frame.grid.is_hex:
        ET.SubElement(root, "wangsets").extend(_brush(tiles, *brush) for brush in _BRUSHES)
    path.write_bytes(xml_bytes(root))


def _sheet(frame: Frame, tiles: list[Tile]) -> NDArray[np.uint8]:
    width, height = frame.width, frame.height
    sheet = np.zeros((-(-len(tiles) // _COLUMNS) * height, _COLUMNS * width, 4), np.uint8)
    for number, (piece, joins) in enumerate(tiles):
        # Seeded by what the tile is, so that adding a piece leaves the others as they were.
        luck = Random(f"{piece.name} {joins} {number - tiles.index((piece, joins))}")
        top, left = number // _COLUMNS * height, number % _COLUMNS * width
        sheet[top : top + height, left : left + width] = piece.draw(frame, joins, luck).pixels()
    return sheet


def _described(number: int, piece: Piece, joins: int) -> ET.Element:
    tile = ET.Element("tile", id=str(number))
    said = {
        "elevation": piece.elevation,
        "joins": joins or None,
        "piece": piece.name,
        "terrain": piece.terrain,
    }
    add_properties(tile, {name: value for name, value in said.items() if value is not None})
    return tile


def _brush(tiles: list[Tile], name: str, kind: str, colour: str) -> ET.Element:
    """Return a terrain set of the tiles that join side to side. Tiled's brush cannot paint diagonals."""
    brush = ET.Element("wangset", name=name, type=kind, tile="-1")
    ET.SubElement(brush, "wangcolor", name=name, color=colour, tile="-1", probability="1")
    for number, (piece, joins) in enumerate(tiles):
        # Tiled counts clockwise from the top, and a mask from the east.
        around = [joins >> (bit + 6) % 8 & 1 for bit in range(8)]
        diagonal = any(around[bit] and not around[bit - 1] for bit in (1, 3, 5, 7))
        if piece.name == name and joins and not diagonal:
            ET.SubElement(brush, "wangtile", tileid=str(number), wangid=",".join(map(str, around)))
    return brush
