"""Writing a board as a Tiled map in the bundled art."""

import xml.etree.ElementTree as ET
from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path

import numpy as np

from game.board.board import Board
from game.board.grid import Cell, Grid, Ints
from game.board.theme import Theme
from game.files.base.disk import read_bytes
from game.files.maps.autotile import AutotileLayer, autotile
from game.files.maps.tilesets import cell_size, plainest_tiles, tile_properties, tileset_path
from game.files.tiled import map_properties
from game.files.tiled.documents import open_document
from game.files.tiled.geometry import Geometry
from game.files.tiled.themes import theme_of

_HEX_SIDE = 64
_COLUMNS = 12  # of a map's own sheet of tiles
# A map may have 64 layers. The art takes at most 27, and some are left for whoever edits the map.
_MOST_LAYERS_WITH_PROPERTIES = 32


def map_with_tiles(board: Board, path: Path, properties: Mapping[str, str]) -> dict[Path, bytes]:
    """Return a map that needs no other tileset, and the picture of the few tiles that it has."""
    from game.files.maps.tile_sheet import small_sheet  # Pillow is slow to import

    image = path.with_name(f"{path.stem}-tiles.png")
    root, gids = _tree_with_tiles(board, image.name, {**properties, "theme": board.theme.value})
    return {image: small_sheet(board.grid, board.theme, gids, _COLUMNS), path: xml_bytes(root)}


def xml_bytes(root: ET.Element) -> bytes:
    ET.indent(root, " ")
    return bytes(ET.tostring(root, encoding="UTF-8", xml_declaration=True)) + b"\n"


def is_as_written(path: Path, board: Board) -> bool:
    """Return whether a map is just what this module makes of the board, so holds nobody's own work."""
    tileset = open_document(path, "map").child("tileset")
    if tileset is None:
        return False
    properties = map_properties(path)
    if (image := tileset.child("image")) and (theme := theme_of(tileset)):
        root, _ = _tree_with_tiles(board.themed(theme), image.text("source"), properties)
    elif tileset.path("source").name in {tileset_path(board.grid, theme).name for theme in Theme}:
        root = map_tree(board, tileset.text("source"), properties)
    else:
        return False
    return read_bytes(path) == xml_bytes(root)


def csv_text(gids: Ints) -> str:
    words = {gid: str(gid) for gid in np.unique(gids).tolist()}
    return "\n" + ",\n".join(",".join([words[gid] for gid in row]) for row in gids.tolist()) + "\n"


def map_tree(
    board: Board, tileset: str, properties: Mapping[str, str] | None = None, spare_layers: bool = False
) -> ET.Element:
    """Return a TMX <map> that reads back as exactly this board. It is infinite unless the origin is 0,0."""
    link = ET.Element("tileset", firstgid="1", source=tileset)
    return _tree(board, link, autotile(board, spare_layers), properties or {})


def _tree_with_tiles(board: Board, image: str, properties: Mapping[str, str]) -> tuple[ET.Element, list[int]]:
    """Return a <map> with a tileset of its own, and the bundled gid of each tile in that."""
    layers, (width, height) = autotile(board), cell_size(board.grid)
    used = (np.flatnonzero(np.bincount(layer.gids.ravel())).tolist() for layer in layers)
    gids = sorted(plainest_tiles(board.grid).union(*used) - {0})
    tileset = ET.Element("tileset", firstgid="1", name=f"Defilade {board.theme}")
    tileset.attrib.update(
        tilewidth=str(width), tileheight=str(height), tilecount=str(len(gids)), columns=str(_COLUMNS)
    )
    add_properties(tileset, {"theme": board.theme.value})
    rows = -(-len(gids) // _COLUMNS)
    ET.SubElement(tileset, "image", source=image, width=str(_COLUMNS * width), height=str(rows * height))
    for number, gid in enumerate(gids):
        add_properties(ET.SubElement(tileset, "tile", id=str(number)), tile_properties(board.grid)[gid])
    renumbered = [replace(layer, gids=np.searchsorted([0, *gids], layer.gids)) for layer in layers]
    return _tree(board, tileset, renumbered, properties), gids


def _tree(
    board: Board, tileset: ET.Element, layers: list[AutotileLayer], properties: Mapping[str, str]
) -> ET.Element:
    root = ET.Element("map", map_attributes(board, _bundled_geometry(board.grid)))
    add_properties(root, properties)
    root.append(tileset)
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


def _bundled_geometry(grid: Grid) -> Geometry:
    width, height = size = cell_size(grid)
    return Geometry(grid, width, height, _HEX_SIDE, size)


def map_attributes(board: Board, geometry: Geometry) -> dict[str, str]:
    grid, (width, height) = board.grid, geometry.tile_size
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
        attributes["hexsidelength"] = str(geometry.side)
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
    x, y = _bundled_geometry(grid).centre(*cell)
    return int(x), int(y)
