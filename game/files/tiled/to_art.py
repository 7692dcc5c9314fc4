"""Reading a map's contents as art."""

from collections.abc import Iterator
from math import ceil

from game.files.tiled.art import (
    TAGS,
    ArtLayer,
    Image,
    ImageLayer,
    MapArt,
    ObjectArt,
    ObjectLayer,
    Text,
    Tile,
    TileLayer,
)
from game.files.tiled.geometry import Box
from game.files.tiled.images import is_missing, read_image
from game.files.tiled.layers import MapLayer
from game.files.tiled.node import Node
from game.files.tiled.objects import MapObject
from game.files.tiled.parsed_map import ParsedMap

_CHUNK = 16  # Tiled draws an infinite map in whole chunks of this many cells
_ALIGN = {"left": 0, "justify": 0, "top": 0, "center": 0.5, "right": 1, "bottom": 1}
_STYLES = ("bold", "italic", "underline", "strikeout", "wrap")


def read_art(parsed: ParsedMap, board: Box) -> MapArt:
    shown = [layer for layer in parsed.layers if layer.visible and layer.name != TAGS]
    drawn = {layer: art for layer in shown if (art := _layer(parsed, layer))}
    layers, modes = tuple(drawn.values()), tuple(layer.node.text("mode") for layer in drawn)
    images = dict.fromkeys(image for layer in layers for image in images_of(layer))
    missing = tuple(dict.fromkeys(image.path for image in images if is_missing(image)))
    order = parsed.root.choice("renderorder", "right-down", "right-up", "left-down", "left-up")
    missing += tuple(parsed.lost_tilesets())
    background = parsed.root.colour("backgroundcolor")
    frame, is_picture = _frame(parsed, board), _is_picture(parsed, layers)
    return MapArt(parsed.geometry, frame, order, layers, missing, modes, background, is_picture)


def _is_picture(parsed: ParsedMap, layers: tuple[ArtLayer, ...]) -> bool:
    """Return whether a map has tags already, or else shows an image that does not repeat, and no tiles."""
    if any(layer.name == TAGS for layer in parsed.layers):
        return True
    has_image = any(isinstance(layer, ImageLayer) and not any(layer.repeat) for layer in layers)
    return has_image and not any(isinstance(layer, TileLayer) for layer in layers)


def images_of(layer: ArtLayer) -> Iterator[Image]:
    if isinstance(layer, ImageLayer):
        yield layer.image
    else:
        parts = layer.tiles if isinstance(layer, TileLayer) else [stamp.content for stamp in layer.stamps]
        yield from (part.image for part in parts if isinstance(part, Tile))


def _frame(parsed: ParsedMap, board: Box) -> Box:
    """Return the map's rectangle, widened by the layers' offsets. Tiled counts hidden layers here too."""
    box = board
    if parsed.infinite:
        for used in (cells.box for cells in parsed.cells.values() if not cells.box.empty):
            near = (edge // _CHUNK * _CHUNK for edge in used[:2])
            box = box.union(Box(*near, *(ceil(edge / _CHUNK) * _CHUNK for edge in used[2:])))
    left, top, right, bottom = parsed.geometry.pixels(box)
    xs, ys = zip((0, 0), *(layer.offset for layer in parsed.layers), strict=True)
    return Box(left - ceil(-min(xs)), top - ceil(-min(ys)), right + ceil(max(xs)), bottom + ceil(max(ys)))


def _layer(parsed: ParsedMap, layer: MapLayer) -> ArtLayer | None:
    if layer in parsed.tiles:
        cells, tiles = parsed.cells[layer], tuple(tile and tile.art() for tile in parsed.tiles[layer])
        art = TileLayer(layer.name, layer.offset, layer.tint, cells.box, tiles, cells.index)
        return art if any(tiles) else None
    if layer in parsed.objects:
        objects = parsed.objects[layer]
        if layer.node.choice("draworder", "topdown", "index") == "topdown":
            objects = sorted(objects, key=lambda one: one.at[1])
        stamps = tuple(stamp for one in objects if one.visible and (stamp := _object_art(one)))
        return ObjectLayer(layer.name, layer.tint, stamps) if stamps else None
    image = read_image(layer.node.child("image"))
    repeat = layer.node.flag("repeatx"), layer.node.flag("repeaty")
    return ImageLayer(layer.name, layer.offset, layer.tint, image, repeat) if image else None


def _object_art(one: MapObject) -> ObjectArt | None:
    content: Tile | Text | None = None
    if one.tile:
        content = one.tile.art()
    elif one.detail and one.shape == "text":
        content = _text(one.detail)
    if content is None or min(one.size) <= 0:
        return None
    opacity = one.source_of("opacity").number("opacity", 1, 0, 1)
    return ObjectArt(content, one.at, one.size, one.anchor, one.rotation, opacity)


def _text(node: Node) -> Text:
    across = node.choice("halign", "left", "center", "right", "justify")
    align = _ALIGN[across], _ALIGN[node.choice("valign", "top", "center", "bottom")]
    styles = frozenset(style for style in _STYLES if node.flag(style))
    colour = node.colour("color") or (0, 0, 0, 255)
    return Text(node.element.text or "", round(node.number("pixelsize", 16, 1, 2000)), colour, styles, align)
