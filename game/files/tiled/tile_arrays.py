"""The tiles of each tile layer as one array, with an infinite map's chunks stitched together."""

from dataclasses import dataclass
from functools import reduce
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.files.base.disk import MOST_BYTES
from game.files.tiled import limits
from game.files.tiled.geometry import NOWHERE, Box, occupied
from game.files.tiled.layer_data import Gids, decode_gids
from game.files.tiled.layers import MapLayer
from game.files.tiled.node import Node


@dataclass(frozen=True, eq=False)
class TileArray:
    """A layer's tiles. `index[row, column]` picks each cell's entry in `gids`; the first is 0, no tile."""

    box: Box
    gids: tuple[int, ...]
    index: NDArray[np.unsignedinteger[Any]]


class _Block(NamedTuple):
    layer: MapLayer
    data: Node
    node: Node
    box: Box


def read_tile_arrays(root: Node, layers: list[MapLayer]) -> dict[MapLayer, TileArray]:
    """Return the cells of every tile layer, cropped to where it has tiles."""
    layers = [layer for layer in layers if layer.node.tag == "layer"]
    blocks = [block for layer in layers for block in _blocks(root, layer)]
    _check_unpacked_size(blocks)
    pieces: dict[MapLayer, list[tuple[Box, Gids]]] = {layer: [] for layer in layers}
    extent = NOWHERE
    for layer, data, node, box in _outermost_first(blocks):
        gids = decode_gids(data, node, box.width, box.height)
        used = occupied(gids, box.left, box.top)
        if not used.empty:
            extent = extent.union(used)
            limits.check_size(node, extent.width, extent.height)
            pieces[layer].append((used, gids[used.inside(box)]))
    return {layer: _stitch(pieces.pop(layer)) for layer in list(pieces)}


def _blocks(root: Node, layer: MapLayer) -> list[_Block]:
    data = layer.node.child("data")
    if data is None:
        layer.node.warn("it has no data, so it is taken as empty.")
        return []
    chunks = [_Block(layer, data, chunk, _box(chunk, chunk)) for chunk in data.children("chunk")]
    if chunks or (root.flag("infinite") and not (data.element.text or "").strip()):
        return chunks
    return [_Block(layer, data, data, _box(layer.node, root))]


def _box(node: Node, usual: Node) -> Box:
    """Return the cells of a layer or chunk. `usual` gives its size, if it has none of its own."""
    width, height = (node.whole(key, usual.whole(key, 0, 0), 0) for key in ("width", "height"))
    limits.check_size(node, width, height)
    x, y = (node.whole(key, 0, limit=limits.FARTHEST_CELL) for key in "xy")
    return Box(x, y, x + width, y + height)


def _check_unpacked_size(blocks: list[_Block]) -> None:
    refusal = f"the layers unpack to over the limit of {MOST_BYTES >> 20} MB. Merge or delete some."
    budget = limits.SizeBudget(MOST_BYTES, refusal)
    for block in blocks:
        budget.spend(4 * block.box.width * block.box.height, block.node)


def _outermost_first(blocks: list[_Block]) -> list[_Block]:
    """Return the blocks, led by those at the four extremes, so that too wide a map is found out at once."""
    if not blocks:
        return []
    boxes = np.array([block.box for block in blocks])
    extremes = {*boxes[:, :2].argmin(axis=0).tolist(), *boxes[:, 2:].argmax(axis=0).tolist()}
    return [blocks[n] for n in sorted(range(len(blocks)), key=lambda n: n not in extremes)]


def _stitch(pieces: list[tuple[Box, Gids]]) -> TileArray:
    box = reduce(Box.union, (part for part, _ in pieces), NOWHERE)
    whole = np.zeros((box.height, box.width), np.uint32)
    for part, gids in pieces:
        whole[part.inside(box)] = gids
    used = sorted_unique(np.concatenate((whole, np.zeros(1, np.uint32)), axis=None))
    index = np.searchsorted(used, whole).astype(np.min_scalar_type(used.size))
    return TileArray(box, tuple(used.tolist()), index)


def sorted_unique(values: NDArray[Any]) -> NDArray[Any]:
    """Return each value once, in order. np.unique would import numpy.ma, which holds up the menu."""
    ordered = np.sort(values, axis=None)
    return np.append(ordered[:1], ordered[1:][ordered[1:] != ordered[:-1]])
