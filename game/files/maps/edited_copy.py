"""A copy of someone else's map, in its own format and art, with a referee's edits in one layer on top.

On a picture the edits are tags, which Tiled shows and the window leaves out of the art.
"""

import json
import re
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from copy import deepcopy
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from game.board.board import Board
from game.board.grid import Ints
from game.board.terrain import Stack
from game.bundle import MAPS
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.base.disk import link_to, linked_file, numbered_names, read_bytes
from game.files.maps.looks import Looks, house_looks
from game.files.maps.writer import add_properties, csv_text, is_as_written, xml_bytes
from game.files.tiled import MapFile, limits, read_map, read_tree
from game.files.tiled.art import TAGS, ImageLayer, MapArt
from game.files.tiled.documents import open_document
from game.files.tiled.json_tree import OTHER_LAYERS
from game.files.tiled.node import LINE, TRAILING, Node
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.project import LINK, Project
from game.files.tiled.properties import find_property
from game.files.tiled.tilesets import ID_BITS

EDITS = "Referee's edits"  # the name of the layer, and of its tileset
Plain = dict[str, Any]
_ROOTED = re.compile(r"[\w+.-]*:[/\\]")  # on a drive, at an address, or built into Tiled


class OriginalMap(NamedTuple):
    """A map without the edits that were saved on it before, which are made afresh."""

    path: Path
    parsed: ParsedMap
    board: Board
    dropped: set[tuple[str, int]]  # by tag, and place among the map's children with that tag
    art: MapArt
    looks: Looks  # of the house terrain, for its tags

    @property
    def edits_name(self) -> str:
        return TAGS if self.art.is_picture else EDITS

    @property
    def is_json(self) -> bool:
        return LINE not in self.parsed.root.element.attrib


def original_of(setup: Setup[Any, Any]) -> OriginalMap | None:
    """Return the user's map; None if its art is the bundled art, is lost, or shows other ground."""
    path = setup.map_file
    if path is None or path.resolve().parent == MAPS:
        return None
    try:
        map_file = read_map(path, setup.tables.terrain, setup.legend)
        if not map_file.art.layers or map_file.art.missing or is_as_written(path, map_file.board):
            return None
        original = _without_edits(path, setup, map_file)
    except BadInput:
        return None
    # Saving onto the original changes its ground, and it must still be kept the next time.
    same_terrain = original.dropped or original.art.is_picture or map_file.board.same_terrain(setup.board)
    return original if same_terrain and original.board.same_cells(setup.board) else None


def _without_edits(path: Path, setup: Setup[Any, Any], map_file: MapFile) -> OriginalMap:
    root, dropped, art = open_document(path, "map"), set(), map_file.art
    name = TAGS if art.is_picture else EDITS
    for tag in ("layer", "tileset"):
        ours = [(n, one) for n, one in enumerate(root.children(tag)) if one.text("name") == name]
        for number, node in ours[-1:]:
            if tag == "layer" or not _is_used(node, ParsedMap(root)):
                root.element.remove(node.element)
                dropped.add((tag, number))
    if dropped:
        map_file = read_tree(root.element, path.parent, setup.tables.terrain, setup.legend)
    return OriginalMap(path, ParsedMap(root), map_file.board, dropped, art, house_looks(setup.tables.terrain))


def _is_used(tileset: Node, parsed: ParsedMap) -> bool:
    tiles = (parsed.tilesets.find(parsed.root, number) for number in parsed.tile_numbers())
    return any(tile and tile.tileset.node.element is tileset.element for tile in tiles)


def copy_files(original: OriginalMap, board: Board, path: Path) -> dict[Path, bytes]:
    """Return the map that reads as `board` when saved at `path`, and the picture of its edits."""
    old, new = original.path.parent.resolve(), path.parent.resolve()
    if old == new and not original.dropped and board.same_terrain(original.board):
        return {path: read_bytes(original.path)}
    copy = _JsonCopy(original) if original.is_json else _XmlCopy(original)
    pictures = {} if old == new else _pictures_beside(original.art, path)
    files, linked = {target: read_bytes(source) for source, target in pictures.items()}, set()
    for holder, key in copy.links():
        if isinstance(link := holder.get(key), str) and link:
            picture = pictures.get(linked_file(old, link).resolve())
            holder[key] = picture.name if picture else _relinked(link, old, new)
            linked.add(holder[key])
    project = Project(original.parsed.root).path
    if project and old != new and not find_property(LINK, original.parsed.root):
        copy.link_file(LINK, link_to(project, new))  # or the copy would lose its classes' terrain
    if board.same_terrain(original.board):
        return files | {path: copy.encoded()}
    stems = numbered_names(f"{path.stem}-{'tags' if original.art.is_picture else 'edits'}")
    image = next(name for stem in stems if (name := f"{stem}.png") not in linked)
    edits = _edits(original, board, image)
    copy.add(edits)
    return files | {path.with_name(image): edits.png, path: copy.encoded()}


def _pictures_beside(art: MapArt, path: Path) -> dict[Path, Path]:
    """Return where each of a picture's images goes beside the map `path`, so that its folder can be sent."""
    layers = (layer for layer in art.layers if art.is_picture and isinstance(layer, ImageLayer))
    sources = dict.fromkeys(layer.image.path.resolve() for layer in layers if layer.image.content is None)
    named = zip(sources, numbered_names(f"{path.stem}-picture"), strict=False)
    return {source: path.with_name(f"{stem}{source.suffix}") for source, stem in named}


def _relinked(link: str, old: Path, new: Path) -> str:
    if old == new or Path(link).is_absolute() or _ROOTED.match(link):
        return link
    return link_to(linked_file(old, link), new)


class _Edits(NamedTuple):
    """What both formats say of the new tileset and layer."""

    tileset: Plain
    image: Plain
    png: bytes
    tiles: list[Plain]  # the properties of each
    layer: Plain
    chunk: Plain | None  # on an infinite map
    gids: Ints


def _edits(original: OriginalMap, board: Board, image: str) -> _Edits:
    from game.files.maps.patch_tileset import cut_patches  # Pillow is slow to import
    from game.files.maps.tag_art import cut_tags

    parsed, cells = original.parsed, board.differences(original.board)
    root, geometry = parsed.root, parsed.geometry
    if len(parsed.layers) >= limits.MOST_LAYERS:
        cause = f"The map is at the limit of {limits.MOST_LAYERS} layers, and the edits need one more."
        raise BadInput(f"{cause} Merge or delete some in Tiled.", original.path)
    if parsed.infinite and all(parsed.cells[layer].box.empty for layer in parsed.tiles):
        cells[0, 0] = cells[-1, -1] = True  # its first tiles will decide how far it reaches
    patches = (
        cut_tags(board, cells, geometry, original.looks)
        if original.art.is_picture
        else cut_patches(board, cells, geometry)
    )
    first = _first_free_gid(parsed)
    if first + len(patches.stacks) > ID_BITS:
        cause = f"Tile {first - 1} leaves no numbers for the edits. Erase it in Tiled."
        raise BadInput(cause, original.path)
    ids = (int(layer.node.number("id", 0)) + 1 for layer in parsed.layers)
    size = {"width": board.width, "height": board.height}
    tile_size: Plain = {"tilewidth": patches.tile_size[0], "tileheight": patches.tile_size[1]}
    if patches.tile_size != (geometry.width, geometry.height):
        tile_size["tilerendersize"] = "grid"
    counts = {"tilecount": len(patches.stacks), "columns": patches.columns}
    return _Edits(
        tileset={"firstgid": first, "name": original.edits_name, **tile_size, **counts},
        image={"source": image, "width": patches.size[0], "height": patches.size[1]},
        png=patches.png,
        tiles=[_properties_of(stack) for stack in patches.stacks],
        layer={"id": max([root.whole("nextlayerid", 1), *ids]), "name": original.edits_name, **size},
        chunk={"x": board.left, "y": board.top, **size} if parsed.infinite else None,
        gids=np.where(patches.tiles > 0, patches.tiles + first - 1, 0),
    )


def _first_free_gid(parsed: ParsedMap) -> int:
    """Return the number after every tileset, and after every tile in use, whose tileset may be lost."""
    ends = (gid + max(1, tileset.span) for gid, tileset in parsed.tilesets.of(parsed.root))
    return max([max(parsed.tile_numbers(), default=0) + 1, *ends])


def _properties_of(stack: Stack) -> Plain:
    return {"terrain": ", ".join(stack.terrain)} | ({} if stack.level is None else {"elevation": stack.level})


class _XmlCopy:
    def __init__(self, original: OriginalMap) -> None:
        self._root = deepcopy(original.parsed.root.element)
        for element in self._root.iter():
            element.attrib.pop(LINE, None)
        self._root.attrib.pop(TRAILING, None)
        for data in self._root.findall(".//layer/data"):
            if not data.get("encoding"):
                _restore_tile_elements(data)

    def links(self) -> Iterator[tuple[Plain, str]]:
        for element in self._root.iter():
            yield from ((element.attrib, key) for key in ("source", "template"))
            if element.tag in ("property", "item") and element.get("type") == "file":
                yield element.attrib, "value"

    def link_file(self, name: str, link: str) -> None:
        if (holder := self._root.find("properties")) is None:
            self._root.insert(0, holder := ET.Element("properties"))
        ET.SubElement(holder, "property", name=name, type="file", value=link)

    def add(self, edits: _Edits) -> None:
        root, tileset = self._root, ET.Element("tileset", _as_attributes(edits.tileset))
        ET.SubElement(tileset, "image", _as_attributes(edits.image))
        for number, properties in enumerate(edits.tiles):
            add_properties(ET.SubElement(tileset, "tile", id=str(number)), properties)
        root.insert(max((n + 1 for n, one in enumerate(root) if one.tag == "tileset"), default=0), tileset)
        layer = ET.SubElement(root, "layer", _as_attributes(edits.layer))
        add_properties(layer, {"replace": True})
        data = ET.SubElement(layer, "data", encoding="csv")
        block = ET.SubElement(data, "chunk", _as_attributes(edits.chunk)) if edits.chunk else data
        block.text = csv_text(edits.gids)
        root.set("nextlayerid", str(edits.layer["id"] + 1))

    def encoded(self) -> bytes:
        return xml_bytes(self._root)


def _restore_tile_elements(data: ET.Element) -> None:
    """Undo the parser's turning of <tile> elements into CSV."""
    for block in data.findall("chunk") or [data]:
        gids, block.text = (block.text or "").strip(), None
        block.extend(ET.Element("tile", gid=gid.strip()) for gid in gids.split(",") if gids)


def _as_attributes(values: Plain) -> dict[str, str]:
    return {key: str(value) for key, value in values.items()}


class _JsonCopy:
    def __init__(self, original: OriginalMap) -> None:
        self._root: Plain = json.loads(read_bytes(original.path))
        for tag, number in original.dropped:
            listed = self._root[f"{tag}s"]
            others = OTHER_LAYERS if tag == "layer" else ()
            alike = [n for n, one in enumerate(listed) if one.get("type") not in others]
            del listed[alike[number]]

    def links(self) -> Iterator[tuple[Plain, str]]:
        waiting = [self._root]
        while waiting:
            holder = waiting.pop()
            yield from ((holder, key) for key in ("source", "template", "image"))
            if holder.get("type") == "file":
                yield holder, "value"
            for key, value in holder.items():
                if key not in ("data", "value"):
                    items = value if isinstance(value, list) else [value]
                    waiting += [item for item in items if isinstance(item, dict)]

    def link_file(self, name: str, link: str) -> None:
        properties = self._root.get("properties") or []
        if isinstance(properties, dict):  # as before Tiled 1.2
            self._root["properties"] = properties | {name: link}
        else:
            self._root["properties"] = [*properties, {"name": name, "type": "file", "value": link}]

    def add(self, edits: _Edits) -> None:
        image = {"image" + key.replace("source", ""): value for key, value in edits.image.items()}
        tiles = [{"id": number, "properties": _as_json(tile)} for number, tile in enumerate(edits.tiles)]
        tileset = edits.tileset | image | {"tiles": tiles}
        self._root["tilesets"] = [*(self._root.get("tilesets") or ()), tileset]
        data: Plain = {"data": edits.gids.ravel().tolist()}
        if edits.chunk:
            data = {"startx": edits.chunk["x"], "starty": edits.chunk["y"], "chunks": [edits.chunk | data]}
        layer = edits.layer | {"type": "tilelayer", "x": 0, "y": 0, "opacity": 1, "visible": True}
        self._root["layers"].append(layer | {"properties": _as_json({"replace": True})} | data)
        self._root["nextlayerid"] = edits.layer["id"] + 1

    def encoded(self) -> bytes:
        return json.dumps(self._root).encode() + b"\n"


def _as_json(properties: Plain) -> list[Plain]:
    kinds = {str: "string", int: "int", bool: "bool"}
    return [{"name": name, "type": kinds[type(value)], "value": value} for name, value in properties.items()]
