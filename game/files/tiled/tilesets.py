"""Tilesets, embedded or external: which tile a number means, what it says, and where its image is."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.tiled import limits
from game.files.tiled.adapter import cut_sheet
from game.files.tiled.art import Image, Rect, Tile
from game.files.tiled.documents import Documents
from game.files.tiled.encodings import LARGEST_GID
from game.files.tiled.images import image_size, is_missing, read_image
from game.files.tiled.node import Node
from game.files.tiled.terrain_sets import tile_colours

ID_BITS = 2**28 - 1  # the four bits above these flip and turn the tile


class Tileset:
    def __init__(self, node: Node, allowance: limits.Allowance) -> None:
        self.node = node
        self.tiles = {tile.whole("id", None, 0): tile for tile in node.children("tile")}
        self._sheet = read_image(node.child("image"))
        self._allowance = allowance
        shift = node.child("tileoffset")
        x, y = (
            shift.whole(key, 0, -limits.FARTHEST_OFFSET, limits.FARTHEST_OFFSET) if shift else 0
            for key in "xy"
        )
        self._offset = x, y

    @cached_property
    def colours(self) -> dict[int, set[str]]:
        return tile_colours(self.node, self.tiles)

    def __contains__(self, number: int) -> bool:
        if number in self.tiles or number < self.node.whole("tilecount", 0, 0):
            return True
        # Without its image, a tileset that gives no count could hold any tile.
        return self._sheet is not None and (self._count is None or number < self._count)

    @property
    def span(self) -> int:
        """How many numbers it takes up."""
        return max(self.node.whole("tilecount", 0, 0), self._count or 0, max(self.tiles, default=-1) + 1)

    def art(self, number: int, gid: int) -> Tile | None:
        """A tile's image, flipped as `gid` says. An animated tile shows its first frame."""
        if number in self.tiles and (frame := next(self.tiles[number].within("animation", "frame"), None)):
            number = frame.whole("tileid", number, 0)
        image, rect = self._in_sheet(number) if self._sheet else self._in_collection(number)
        if image is None:
            return None
        flip_x, flip_y, diagonal, turn_120 = (bool(gid >> bit & 1) for bit in (31, 30, 29, 28))
        fits_cell = self.node.text("tilerendersize") == "grid"
        keeps_aspect = self.node.text("fillmode") == "preserve-aspect-fit"
        return Tile(image, rect, self._offset, flip_x, flip_y, diagonal, turn_120, fits_cell, keeps_aspect)

    def size(self, number: int) -> tuple[float, float]:
        """A tile's own size, for an object that gives none."""
        if self._sheet is None and number in self.tiles:
            _, rect = self._in_collection(number)
            if size := rect[2:] if rect else image_size(self.tiles[number].child("image")):
                return size
        return self.node.number("tilewidth", 0), self.node.number("tileheight", 0)

    def _in_collection(self, number: int) -> tuple[Image | None, Rect | None]:
        tile = self.tiles.get(number)
        if tile is None:
            return None, None
        x, y, width, height = (tile.whole(key, 0, 0) for key in ("x", "y", "width", "height"))
        return read_image(tile.child("image")), (x, y, width, height) if width and height else None

    def _in_sheet(self, number: int) -> tuple[Image | None, Rect | None]:
        if self._rects is None:
            return self._sheet, None
        return (self._sheet, self._rects[number]) if number < len(self._rects) else (None, None)

    @cached_property
    def _cut(self) -> tuple[tuple[int, int], int, int]:
        """The tiles' size, the margin and the spacing."""
        width, height = (self.node.whole(key, None, 1) for key in ("tilewidth", "tileheight"))
        return (width, height), self.node.whole("margin", 0, 0), self.node.whole("spacing", 0, 0)

    @cached_property
    def _sheet_size(self) -> tuple[int, int] | None:
        node = self.node.child("image")
        if node is None or self._sheet is None:
            return None
        size = image_size(node)
        if size is None and not is_missing(self._sheet):
            raise node.fault("its width and height are missing. Open the tileset in Tiled and save it again.")
        return size

    @cached_property
    def _count(self) -> int | None:
        if self._sheet_size is None:
            return None
        tile, margin, spacing = self._cut
        columns, rows = (
            max(0, (self._sheet_size[n] - margin + spacing) // (tile[n] + spacing)) for n in (0, 1)
        )
        return columns * rows

    @cached_property
    def _rects(self) -> tuple[Rect, ...] | None:
        if self._sheet_size is None or self._count is None:
            return None
        self._allowance.spend(self._count, self.node)
        return cut_sheet(self._sheet_size, *self._cut, self._count) if self._count else ()


class TileRef(NamedTuple):
    """A tile of a tileset, and the number that placed it, flags and all."""

    tileset: Tileset
    number: int
    gid: int

    @property
    def node(self) -> Node | None:
        return self.tileset.tiles.get(self.number)

    def art(self) -> Tile | None:
        return self.tileset.art(self.number, self.gid)


class Tilesets:
    """The tilesets of a map and of its templates. Each of those files numbers tiles in its own way."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        refusal = f"the tilesets hold over the limit of {limits.MOST_TILES:,} tiles. Check their tile size."
        self._allowance = limits.Allowance(limits.MOST_TILES, refusal)
        self._read: dict[Element, Tileset] = {}
        self._numbering: dict[Element, list[tuple[int, Tileset]]] = {}

    def __iter__(self) -> Iterator[Tileset]:
        return iter(self._read.values())

    def of(self, root: Node) -> list[tuple[int, Tileset]]:
        """A file's tilesets, each with its first number, in order."""
        if root.element not in self._numbering:
            links = [(link.whole("firstgid", 1, 1), self._open(link)) for link in root.children("tileset")]
            self._numbering[root.element] = sorted(links, key=lambda link: link[0])
        return self._numbering[root.element]

    def _open(self, link: Node) -> Tileset:
        node = self._documents.follow(link, "source", "tileset") if link.text("source") else link
        if node.element not in self._read:
            self._read[node.element] = Tileset(node, self._allowance)
        return self._read[node.element]

    def find(self, root: Node, gid: int) -> TileRef | None:
        """The tile that a number means in this file, if any."""
        links = self.of(root)
        position = bisect_right(links, gid & ID_BITS, key=lambda link: link[0])
        if not position:
            return None
        first, tileset = links[position - 1]
        number = (gid & ID_BITS) - first
        return TileRef(tileset, number, gid) if number in tileset else None

    def of_object(self, root: Node, thing: Node) -> TileRef | None:
        gid = thing.whole("gid", 0, 0, LARGEST_GID)
        tile = self.find(root, gid)
        if tile is None and gid & ID_BITS:
            raise thing.fault(
                f"tile {gid & ID_BITS} is in no tileset. Delete the object, or add its tileset."
            )
        return tile
