"""Everything in a map, decoded and checked, before it is read as terrain or as art."""

from pathlib import Path

import numpy as np

from game.board.grid import cell_name
from game.files.tiled import limits
from game.files.tiled.documents import Documents
from game.files.tiled.geometry import Box, read_geometry
from game.files.tiled.layers import MapLayer, read_layers
from game.files.tiled.node import Node
from game.files.tiled.objects import MapObject, read_object
from game.files.tiled.tile_arrays import TileArray, read_tile_arrays
from game.files.tiled.tilesets import ID_BITS, TileRef, Tilesets


class ParsedMap:
    """A decoded map. `tiles` matches each visible layer's `gids`; `declared` is the size that it states."""

    def __init__(self, root: Node) -> None:
        self.root = root
        self.geometry = read_geometry(root)
        self.infinite = root.flag("infinite")
        self.declared = self._declared()
        self.layers = read_layers(root)
        self.cells = read_tile_arrays(root, self.layers)
        documents = Documents()
        self.tilesets = tilesets = Tilesets(documents)
        self.tilesets.of(root)
        self.tiles = {layer: self._tiles(layer) for layer in self.cells if layer.visible}
        self.objects: dict[MapLayer, list[MapObject]] = {}
        for layer in (layer for layer in self.layers if layer.node.tag == "objectgroup"):
            nodes = layer.node.children("object")
            self.objects[layer] = [read_object(root, one, layer.offset, documents, tilesets) for one in nodes]

    def _declared(self) -> Box:
        if self.infinite:
            return Box(0, 0, max(1, self.root.whole("width", 1)), max(1, self.root.whole("height", 1)))
        width, height = self.root.whole("width", None, 1), self.root.whole("height", None, 1)
        limits.check_size(self.root, width, height)
        return Box(0, 0, width, height)

    def _tiles(self, layer: MapLayer) -> list[TileRef | None]:
        cells = self.cells[layer]
        tiles = [self.tilesets.find(self.root, gid) for gid in cells.gids]
        faulty: dict[tuple[str, bool], list[int]] = {}
        for entry, tile in enumerate(tiles):
            if tile and (defect := tile.defect):
                faulty.setdefault((defect, tile.node is not None), []).append(entry)
        for (defect, is_described), entries in faulty.items():
            loss = "" if is_described else ", and has no terrain but its layer's"
            layer.node.warn(f"{_cells_holding(cells, entries)} a tile {defect}. It is not drawn{loss}.")
        return tiles

    def lost_tilesets(self) -> list[Path]:
        """Return the missing or damaged tilesets whose tiles are on show."""
        shown = [tile for tiles in self.tiles.values() for tile in tiles]
        for layer, objects in self.objects.items():
            shown += [one.tile for one in objects if one.tile and layer.visible and one.visible]
        tilesets = dict.fromkeys(tile.tileset for tile in shown if tile)
        return [tileset.lost_file for tileset in tilesets if tileset.lost_file]

    def tile_numbers(self) -> set[int]:
        """Return the numbers of the tiles that the map's own layers and objects use, hidden or not."""
        gids = {gid for cells in self.cells.values() for gid in cells.gids}
        for objects in self.objects.values():
            gids |= {one.tile.gid for one in objects if one.tile and one.sources[0].text("gid")}
        return {gid & ID_BITS for gid in gids} - {0}


def _cells_holding(cells: TileArray, entries: list[int]) -> str:
    """Return the cells that hold these entries, as in "cell 1,0 and 5 more hold"."""
    places = np.argwhere(np.isin(cells.index, entries))
    row, column = places[0].tolist()
    first = cell_name((cells.box.left + column, cells.box.top + row))
    return f"cell {first} and {len(places) - 1:,} more hold" if len(places) > 1 else f"cell {first} holds"
