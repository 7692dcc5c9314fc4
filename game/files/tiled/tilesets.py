"""Tilesets, embedded or external: which tile a number means, what it says, and where its image is."""

from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.files.tiled import limits
from game.files.tiled.adapter import Rect, SheetLayout
from game.files.tiled.art import Image, Tile
from game.files.tiled.documents import Documents, is_built_in
from game.files.tiled.images import image_size, read_image
from game.files.tiled.layer_data import LARGEST_GID
from game.files.tiled.node import Node, quoted
from game.files.tiled.terrain_sets import colour_names, tile_colours

ID_BITS = 2**28 - 1  # the four bits above these flip and turn the tile


class Tileset:
    """A tileset. One whose file cannot be had has the link to it as its `node`, and no tiles."""

    def __init__(self, node: Node, budget: limits.SizeBudget) -> None:
        self.node = node
        self.tiles: dict[int, Node] = {}
        for tile in node.children("tile"):
            if (number := tile.whole("id", 0)) in self.tiles:
                tile.warn("an earlier tile has this id, and its terrain is ignored. Delete one of them.")
            self.tiles[number] = tile
        self._sheet = read_image(node.child("image"))
        self._link = node.text("source") if node.parent else None
        self._budget = budget
        shift = node.child("tileoffset")
        x, y = (shift.whole(key, 0, limit=limits.FARTHEST_OFFSET) if shift else 0 for key in "xy")
        self._offset = x, y

    @cached_property
    def colours(self) -> dict[int, set[str]]:
        return tile_colours(self.node, self.tiles)

    def colour_names(self) -> Iterator[str]:
        return colour_names(self.node)

    @property
    def file_stem(self) -> str | None:
        """The name of its own file without the ending, if it is not embedded."""
        if self._link:
            return self.node.path("source").stem
        return self.node.file.stem if self.node.file and self.node.parent is None else None

    @property
    def lost_file(self) -> Path | None:
        """The file that should hold it, if that is missing or damaged."""
        return self.node.path("source") if self._link and not is_built_in(self._link) else None

    def defect(self, number: int) -> str | None:
        """Return what is wrong with a tile that cannot be drawn, in words that follow "a tile"."""
        if self._link:
            return f"of the tileset {quoted(self._link)}, which cannot be used"
        if self.art(number, 0):
            return None
        if number in self.tiles or number < self.node.whole("tilecount", 0, 0):
            return f"that has no picture in the tileset {quoted(self.node.text('name'))}"
        return "that is in no tileset"

    @property
    def span(self) -> int:
        """How many numbers it takes up."""
        in_sheet = self._layout.tile_count if self._layout else 0
        return max(self.node.whole("tilecount", 0, 0), in_sheet, max(self.tiles, default=-1) + 1)

    def art(self, number: int, gid: int) -> Tile | None:
        """Return a tile's image, flipped as `gid` says. An animated tile shows its first frame."""
        if number in self.tiles and (frame := next(self.tiles[number].within("animation", "frame"), None)):
            number = frame.whole("tileid", number, 0)
        image, part = self._in_sheet(number) if self._sheet else self._in_collection(number)
        if image is None:
            return None
        flip_x, flip_y, diagonal, turn_120 = (bool(gid >> bit & 1) for bit in (31, 30, 29, 28))
        fits_cell = self.node.text("tilerendersize") == "grid"
        keeps_aspect = self.node.text("fillmode") == "preserve-aspect-fit"
        return Tile(image, part, self._offset, flip_x, flip_y, diagonal, turn_120, fits_cell, keeps_aspect)

    def size(self, number: int) -> tuple[float, float]:
        """Return a tile's own size, for an object that gives none."""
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

    def _in_sheet(self, number: int) -> tuple[Image | None, tuple[SheetLayout, int] | None]:
        if self._counted_layout is None:
            return self._sheet, None
        return (
            (self._sheet, (self._counted_layout, number))
            if number < self._counted_layout.tile_count
            else (None, None)
        )

    @cached_property
    def _layout(self) -> SheetLayout | None:
        """How its image is divided, or None if the image's size is unknown."""
        if (size := image_size(self.node.child("image"))) is None:
            return None
        keys = "tilewidth", "tileheight", "margin", "spacing"
        width, height, margin, spacing = (self.node.whole(key, 0, 0) for key in keys)
        count = 0
        if width and height:
            across, down = (length - margin + spacing for length in size)
            count = max(0, across // (width + spacing)) * max(0, down // (height + spacing))
        return SheetLayout(size, (width, height), margin, spacing, count)

    @cached_property
    def _counted_layout(self) -> SheetLayout | None:
        """The layout, for drawing. Only a tileset that is drawn from counts toward the limit on tiles."""
        if self._layout:
            self._budget.spend(self._layout.tile_count, self.node)
        return self._layout


class TileRef(NamedTuple):
    """A tile of a tileset, and the number that placed it, flags and all."""

    tileset: Tileset
    number: int
    gid: int

    @property
    def node(self) -> Node | None:
        return self.tileset.tiles.get(self.number)

    @property
    def defect(self) -> str | None:
        return self.tileset.defect(self.number)

    def art(self) -> Tile | None:
        return self.tileset.art(self.number, self.gid)


class Tilesets:
    """The tilesets of a map and of its templates. Each of those files numbers tiles in its own way."""

    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        refusal = f"the tilesets hold over the limit of {limits.MOST_TILES:,} tiles. Check their tile size."
        self._budget = limits.SizeBudget(limits.MOST_TILES, refusal)
        self._nowhere = Tileset(Node(Element("tileset"), None, Path()), self._budget)
        self._read: dict[Element, Tileset] = {}
        self._numbering: dict[Element, list[tuple[int, Tileset]]] = {}

    def __iter__(self) -> Iterator[Tileset]:
        return iter(self._read.values())

    def of(self, root: Node) -> list[tuple[int, Tileset]]:
        """Return a file's tilesets, each with its first number, in order."""
        if root.element not in self._numbering:
            links = [(link.whole("firstgid", 1, 1), self._open(link)) for link in root.children("tileset")]
            self._numbering[root.element] = sorted(links, key=lambda link: link[0])
        return self._numbering[root.element]

    def _open(self, link: Node) -> Tileset:
        node = link
        if link.text("source"):
            node = self._documents.follow(link, "source", "tileset", "its tiles are unknown") or link
        if node.element not in self._read:
            self._read[node.element] = Tileset(node, self._budget)
        return self._read[node.element]

    def find(self, root: Node, gid: int) -> TileRef | None:
        """Return the tile that a number means in this file, even if it does not exist; None for no tile."""
        if not gid & ID_BITS:
            return None
        links = self.of(root)
        position = bisect_right(links, gid & ID_BITS, key=lambda link: link[0])
        first, tileset = links[position - 1] if position else (0, self._nowhere)
        return TileRef(tileset, (gid & ID_BITS) - first, gid)

    def of_object(self, root: Node, map_object: Node) -> TileRef | None:
        tile = self.find(root, map_object.whole("gid", 0, 0, LARGEST_GID))
        if tile and (defect := tile.defect):
            map_object.warn(f"it shows a tile {defect}, so it is not drawn.")
        return tile
