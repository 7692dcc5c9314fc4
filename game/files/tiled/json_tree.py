"""Turning Tiled's JSON into the tree that its XML gives, so that one reader serves both."""

import json
import re
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

import msgspec
from msgspec import Raw

from game.errors import BadInput
from game.files.tiled import limits
from game.files.tiled.node import RESAVE, Node
from game.files.tiled.problems import Unreadable

# Values stay undecoded until they are wanted, so a layer's cells never become a Python list.
Fields = dict[str, Raw]

OTHER_LAYERS = ("objectgroup", "imagelayer", "group")  # which both formats call by the same words
# For each list: the element that groups its items in XML, if any, and their tag.
_LISTS: dict[str, tuple[str | None, str]] = {
    "tilesets": (None, "tileset"),
    "layers": (None, "layer"),
    "objects": (None, "object"),
    "tiles": (None, "tile"),
    "colors": (None, "wangcolor"),
    "wangtiles": (None, "wangtile"),
    "wangsets": ("wangsets", "wangset"),
    "terrains": ("terraintypes", "terrain"),
    "animation": ("animation", "frame"),
    "properties": ("properties", "property"),
}
_TILE_LAYER = re.compile(rb'"type"\s*:\s*"tilelayer"')
_EMPTY = re.compile(rb'""|false|\[\s*\]|\{\s*\}')
_SINGLES = ("tileoffset", "tileset", "object", "text")
_IMAGE = {"image": "source", "imagewidth": "width", "imageheight": "height", "transparentcolor": "trans"}


def parse_json(content: bytes, file: Path) -> Element:
    if content.count(b"{") > limits.MOST_ELEMENTS or content.count(b":") > 10 * limits.MOST_ELEMENTS:
        raise BadInput(limits.TOO_MANY_ELEMENTS, file)
    content = _as_utf8(content, file)
    if len(_TILE_LAYER.findall(content)) > limits.MOST_LAYERS:  # decoding them first can take over a second
        raise BadInput(limits.TOO_MANY_LAYERS, file)
    try:
        fields = msgspec.json.decode(content, type=Fields)
        return _Converter(file).convert(_root_tag(fields), fields, None).element
    except RecursionError:
        raise BadInput(limits.TOO_DEEP, file) from None
    except msgspec.DecodeError as error:
        cause, _, byte = str(error).removeprefix("JSON is malformed: ").partition(" (byte ")
        line = content.count(b"\n", 0, int(byte.rstrip(")")) if byte else len(content)) + 1
        advice = "Mend that line, or restore a backup."
        raise Unreadable(f"The JSON is damaged ({cause}). {advice}", file, line) from None


def _as_utf8(content: bytes, file: Path) -> bytes:
    try:
        return content.decode(json.detect_encoding(content)).encode()
    except UnicodeDecodeError as error:
        line = content.count(b"\n", 0, error.start) + 1
        raise Unreadable("The text is not UTF-8. Save the file as UTF-8.", file, line) from None


def _root_tag(fields: Fields) -> str:
    if "layers" in fields:
        return "map"
    if "type" in fields:
        return _text(fields["type"])
    return "tileset" if "tilewidth" in fields else "json"


def _opens_with(raw: Raw, marks: bytes) -> bool:
    return memoryview(raw)[0] in marks


def _is_unset(key: str, raw: Raw) -> bool:
    """Return whether a value is null, or an empty list in any of the ways that other programs write one."""
    is_list = key in _LISTS or key in ("chunks", "tileproperties")
    return _opens_with(raw, b"n") or (is_list and _EMPTY.fullmatch(memoryview(raw)) is not None)


def _text(raw: Raw) -> str:
    """Return a value as XML would spell it. A list of numbers becomes CSV."""
    if _opens_with(raw, b'"'):
        return msgspec.json.decode(raw, type=str)
    if _opens_with(raw, b"{n"):
        return ""
    return str(memoryview(raw)[1:-1] if _opens_with(raw, b"[") else memoryview(raw), "utf-8")


class _Converter:
    def __init__(self, file: Path) -> None:
        self._file = file
        self._layers = 0

    def convert(self, tag: str, fields: Fields, parent: Node | None, depth: int = 0) -> Node:
        if depth > limits.DEEPEST:
            raise BadInput(limits.TOO_DEEP, self._file)
        fields = {key: raw for key, raw in fields.items() if not _is_unset(key, raw)}
        if tag == "layer":
            tag = self._layer_tag(fields)
        keys = (key for key, raw in fields.items() if not _opens_with(raw, b"[{") and key.isalpha())
        element = Element(tag, {key: _text(fields[key]) for key in keys})
        node = Node(element, self._file, self._file.parent, parent)
        try:
            self._add_children(node, fields, depth)
            _add_respelt(node.element, fields)
        except msgspec.ValidationError as error:
            cause = re.sub(r" - at .*|`", "", str(error)).lower()
            fault = node.fault(f"this is not laid out as Tiled writes it ({cause}). {RESAVE}")
            raise Unreadable(fault.cause, self._file) from None
        return node

    def _layer_tag(self, fields: Fields) -> str:
        kind = _text(fields["type"]) if "type" in fields else "tilelayer"
        tag = kind if kind in OTHER_LAYERS else "layer"
        self._layers += 0 if tag == "group" else 1
        if self._layers > limits.MOST_LAYERS:
            raise BadInput(limits.TOO_MANY_LAYERS, self._file)
        return tag

    def _add_children(self, node: Node, fields: Fields, depth: int) -> None:
        for key, raw in fields.items():
            if key in _SINGLES and _opens_with(raw, b"{"):
                single = msgspec.json.decode(raw, type=Fields)
                node.element.append(self.convert(key, single, node, depth + 1).element)
            elif key in _LISTS:
                group, tag = _LISTS[key]
                holder = SubElement(node.element, group) if group else node.element
                for item in _items(key, raw):
                    holder.append(self.convert(tag, item, node, depth + 1).element)


def _items(key: str, raw: Raw) -> list[Fields]:
    """Return the items of a list. Before Tiled 1.2, properties and tiles were keyed by name or id instead."""
    if key == "properties" and _opens_with(raw, b"{"):
        values = msgspec.json.decode(raw, type=Fields)
        return [{"name": Raw(msgspec.json.encode(name)), "value": value} for name, value in values.items()]
    if key == "tiles" and _opens_with(raw, b"{"):
        tiles = msgspec.json.decode(raw, type=dict[int, Fields])
        return [{**tile, "id": Raw(str(number).encode())} for number, tile in tiles.items()]
    return msgspec.json.decode(raw, type=list[Fields])


def _add_respelt(element: Element, fields: Fields) -> None:
    """Add what the two formats spell differently."""
    if element.get("image"):
        image = {new: element.attrib[old] for old, new in _IMAGE.items() if old in element.attrib}
        SubElement(element, "image", image)
    for key in ("wangid", "terrain"):
        if key in fields:
            element.set(key, _text(fields[key]))
    if element.tag == "layer":
        _add_cells(element, fields)
    elif element.tag == "object":
        _add_shape(element, fields)
    elif element.tag == "text":
        element.text = element.get("text")
    elif element.tag == "property" and "value" in fields and _opens_with(fields["value"], b"["):
        for item in msgspec.json.decode(fields["value"], type=list[Raw]):
            value = msgspec.json.decode(item, type=Fields).get("value") if _opens_with(item, b"{") else item
            SubElement(element, "item", value="" if value is None else _text(value))
    elif element.tag == "tileset" and "tileproperties" in fields:
        _add_old_tile_properties(element, fields["tileproperties"])


def _add_cells(layer: Element, fields: Fields) -> None:
    encoding, compression = layer.get("encoding") or "csv", layer.get("compression", "")
    data = SubElement(layer, "data", encoding=encoding, compression=compression)
    if "data" in fields:
        data.text = layer.attrib.pop("data", None) or _text(fields["data"])
    for chunk in msgspec.json.decode(fields.get("chunks", b"[]"), type=list[Fields]):
        box = {key: _text(chunk[key]) for key in chunk if key in ("x", "y", "width", "height")}
        SubElement(data, "chunk", box).text = _text(chunk["data"]) if "data" in chunk else ""


def _add_shape(map_object: Element, fields: Fields) -> None:
    for shape in ("ellipse", "point", "capsule"):
        if map_object.get(shape) == "true":
            SubElement(map_object, shape)
    for shape in ("polygon", "polyline"):
        if shape in fields:
            points = msgspec.json.decode(fields[shape], type=list[dict[str, float]])
            pairs = (f"{point.get('x', 0)},{point.get('y', 0)}" for point in points)
            SubElement(map_object, shape, points=" ".join(pairs))


def _add_old_tile_properties(tileset: Element, raw: Raw) -> None:
    tiles = {tile.get("id"): tile for tile in tileset.findall("tile")}
    for number, values in msgspec.json.decode(raw, type=dict[str, Fields]).items():
        tile = tiles[number] if number in tiles else SubElement(tileset, "tile", id=number)
        holder = SubElement(tile, "properties")
        for name, value in values.items():
            SubElement(holder, "property", name=name, value=_text(value))
