"""Everything in a map, decoded and checked, before it is read as terrain or as art."""

from collections.abc import Iterator

import numpy as np

from game.board.grid import cell_name
from game.files.tiled import limits
from game.files.tiled.cells import Cells, read_cells
from game.files.tiled.documents import Documents
from game.files.tiled.geometry import Box, read_geometry
from game.files.tiled.layers import Layer, read_layers
from game.files.tiled.node import Node
from game.files.tiled.objects import read_objects
from game.files.tiled.terrain_sets import colour_names
from game.files.tiled.tilesets import ID_BITS, TileRef, Tilesets


class Contents:
    """`tiles` matches each visible tile layer's `gids`. `declared` is the size that the map gives itself."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.geometry = read_geometry(root)
        self.infinite = root.flag("infinite")
        self.declared = self._declared()
        self.layers = read_layers(root)
        self.cells = read_cells(root, self.layers)
        documents = Documents()
        self.tilesets = Tilesets(documents)
        self.tilesets.of(root)
        self.tiles = {
            layer: self._tiles(layer, cells) for layer, cells in self.cells.items() if layer.visible
        }
        self.objects = {
            layer: read_objects(root, layer, documents, self.tilesets)
            for layer in self.layers
            if layer.node.tag == "objectgroup"
        }

    def _declared(self) -> Box:
        if self.infinite:
            return Box(0, 0, max(1, self.root.whole("width", 1)), max(1, self.root.whole("height", 1)))
        width, height = self.root.whole("width", None, 1), self.root.whole("height", None, 1)
        limits.check_size(self.root, width, height)
        return Box(0, 0, width, height)

    def _tiles(self, layer: Layer, cells: Cells) -> list[TileRef | None]:
        tiles = []
        for entry, gid in enumerate(cells.gids):
            tiles.append(self.tilesets.find(self.root, gid))
            if tiles[-1] is None and gid & ID_BITS:
                row, column = np.argwhere(cells.index == entry)[0].tolist()
                raise layer.node.fault(
                    f"cell {cell_name((cells.box.left + column, cells.box.top + row))} holds tile "
                    f"{gid & ID_BITS}, which is in no tileset. Erase it in Tiled, or add its tileset."
                )
        return tiles

    def names(self) -> Iterator[str]:
        """All that a legend can refer to."""
        for layer in self.layers:
            yield from (node.text("name") for node in (layer.node, *layer.groups))
            yield from (thing.kind for thing in self.objects.get(layer, ()))
        for tileset in self.tilesets:
            yield from (tile.kind for tile in tileset.tiles.values())
            yield from colour_names(tileset.node)
