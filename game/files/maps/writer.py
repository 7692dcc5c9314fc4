"""Writing a board as a Tiled map in the bundled art."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from pathlib import Path

import numpy as np

from game.board.board import Board
from game.board.grid import Cell, Grid, Ints
from game.files.base.disk import read_bytes
from game.files.maps.autotile import AutotileLayer, autotile, cell_size, tileset_path
from game.files.tiled import map_properties
from game.files.tiled.documents import open_document
from game.files.tiled.geometry import Geometry

__all__ = ["map_tree", "pixel_centre", "tileset_path", "write_map", "xml_bytes"]

_HEX_SIDE = 64
# A map may have 64 layers. The art takes at most 22, and some are left for whoever edits the map.
_MOST_LAYERS_WITH_PROPERTIES = 32


def write_map(board: Board, path: Path, tileset: str, properties: Mapping[str, str] | None = None) -> None:
    """Save the board as a TMX file. `tileset` is the way from that file to the board's tileset."""
    path.write_bytes(xml_bytes(map_tree(board, tileset, properties)))


def xml_bytes(root: ET.Element) -> bytes:
    ET.indent(root, " ")
    return bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def is_as_written(path: Path, board: Board) -> bool:
    """Return whether a map is just what `write_map` makes of this board, so holds nobody's own work."""
    link = open_document(path, "map").child("tileset")
    if link is None or link.path("source").name != tileset_path(board.grid).name:
        return False
    return read_bytes(path) == xml_bytes(map_tree(board, link.text("source"), map_properties(path)))


def csv_text(gids: Ints) -> str:
    words = {gid: str(gid) for gid in np.unique(gids).tolist()}
    return "\n" + ",\n".join(",".join([words[gid] for gid in row]) for row in gids.tolist()) + "\n"


def map_tree(
    board: Board, tileset: str, properties: Mapping[str, str] | None = None, spare_layers: bool = False
) -> ET.Element:
    """Return a TMX <map> that reads back as exactly this board. It is infinite unless the origin is 0,0."""
    root = ET.Element("map", _map_attributes(board))
    add_properties(root, properties or {})
    ET.SubElement(root, "tileset", firstgid="1", source=tileset)
    layers = autotile(board, spare_layers)
    surplus = [layer for layer in layers if _properties_of(layer)][_MOST_LAYERS_WITH_PROPERTIES:]
    left_out = {layer.name for layer in surplus}
    kept = [layer for layer in layers if layer.name not in left_out]
    root.extend(_tile_layer(board, layer, number) for number, layer in enumerate(kept, 1))
    marks = _marks(board, surplus, len(kept) + 1)
    if surplus:
        root.append(marks)
    root.set("nextlayerid", str(len(kept) + 2))
    root.set("nextobjectid", str(len(marks) + 1))
    return root


def _is_infinite(board: Board) -> bool:
    return (board.left, board.top) != (0, 0)


def _map_attributes(board: Board) -> dict[str, str]:
    grid = board.grid
    width, height = cell_size(grid)
    attributes = {
        "version": "1.8",
        "orientation": "hexagonal" if grid.is_hex else "orthogonal",
        "renderorder": "right-down",
        "width": str(board.width),
        "height": str(board.height),
        "tilewidth": str(width),
        "tileheight": str(height),
        "infinite": str(int(_is_infinite(board))),
    }
    if grid.is_hex:
        attributes["hexsidelength"] = str(_HEX_SIDE)
        attributes["staggeraxis"] = "x" if grid.flat_topped else "y"
        attributes["staggerindex"] = "even" if grid in (Grid.EVEN_ROWS, Grid.EVEN_COLUMNS) else "odd"
    return attributes


def _properties_of(layer: AutotileLayer) -> dict[str, str | int]:
    """Return the properties that give a layer's terrain and level, where its tiles cannot."""
    properties = {"terrain": layer.terrain, "elevation": layer.elevation}
    return {name: value for name, value in properties.items() if value is not None}


def add_properties(owner: ET.Element, properties: Mapping[str, str | int]) -> None:
    if not properties:
        return
    holder = ET.SubElement(owner, "properties")
    for name, value in properties.items():
        kind = {} if isinstance(value, str) else {"type": type(value).__name__}
        text = str(value).lower() if isinstance(value, bool) else str(value)
        ET.SubElement(holder, "property", {"name": name, **kind, "value": text})


def _tile_layer(board: Board, layer: AutotileLayer, number: int) -> ET.Element:
    size = {"width": str(board.width), "height": str(board.height)}
    element = ET.Element("layer", {"id": str(number), "name": layer.name, **size})
    add_properties(element, _properties_of(layer))
    data = ET.SubElement(element, "data", encoding="csv")
    if _is_infinite(board):
        # One chunk of exactly the board's size leaves no doubt about where the board ends.
        data = ET.SubElement(data, "chunk", {"x": str(board.left), "y": str(board.top), **size})
    data.text = csv_text(layer.gids)
    return element


def _marks(board: Board, layers: list[AutotileLayer], number: int) -> ET.Element:
    """Return one object layer that stands for all these layers: a small square on each of their cells."""
    group = ET.Element("objectgroup", id=str(number), name="Other terrain and levels")
    for layer in layers:
        for cell in board.cells_where(layer.gids > 0):
            x, y = pixel_centre(board.grid, cell)
            mark = ET.SubElement(group, "object", id=str(len(group) + 1), type=layer.terrain or "grass")
            mark.attrib.update(x=str(x - 16), y=str(y - 16), width="32", height="32")
            add_properties(mark, {} if layer.elevation is None else {"elevation": layer.elevation})
    return group


def pixel_centre(grid: Grid, cell: Cell) -> tuple[int, int]:
    """Return the middle of a cell in the map's pixels."""
    width, height = size = cell_size(grid)
    left, top = Geometry(grid, width, height, _HEX_SIDE, size).corner(*cell)
    return left + width // 2, top + height // 2
