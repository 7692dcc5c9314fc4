"""What a tile, shape, layer or tileset says of itself, and so what a legend can call it."""

from collections.abc import Iterator
from functools import cached_property
from typing import Literal, NamedTuple

from game.files.tiled.layers import MapLayer
from game.files.tiled.node import Node
from game.files.tiled.objects import MapObject
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.project import Project
from game.files.tiled.tilesets import TileRef, Tileset
from game.spelling import folded

LabelKind = Literal["tile", "layer", "class", "colour", "property", "tileset"]
_LONGEST = 100  # characters in a value that is taken for a name


class Label(NamedTuple):
    """A name that a legend can use, and what it is the name of."""

    name: str
    kind: LabelKind


class Traits(NamedTuple):
    """One thing's class and properties, with all that the project adds.

    `words` are the values of its text properties, and the names of its switches that are on.
    """

    node: Node
    kind: str
    terrain: str
    elevation: str
    words: tuple[str, ...]

    def labels(self) -> Iterator[Label]:
        yield Label(self.kind, "class")
        yield from (Label(word, "property") for word in self.words)


class Labels:
    """The traits and names of everything in one map."""

    def __init__(self, parsed: ParsedMap) -> None:
        self._parsed = parsed
        self.project = Project(parsed.root)
        self._traits: dict[object, Traits] = {}

    def of_tile(self, tile: TileRef) -> list[Traits]:
        """Return a tile's traits, if its tileset describes it."""
        return [self._read(tile.node.kind, tile.node)] if tile.node else []

    def of_shape(self, shape: MapObject) -> Traits:
        return self._read(shape.kind, *shape.sources)

    def of_layer(self, layer: MapLayer) -> list[Traits]:
        """Return the traits of a layer and then of its groups. In JSON, their `type` is not their class."""
        return [self._read(node.text("class"), node) for node in (layer.node, *layer.groups)]

    def of_tileset(self, tileset: Tileset) -> Traits:
        return self._read(tileset.node.text("class"), tileset.node)

    def tileset_names(self, tileset: Tileset) -> list[str]:
        """Return what a tileset can be called, the usual name first."""
        return self._tileset_names.get(tileset, ["no tileset"])

    def tilesets_by_name(self) -> dict[str, Tileset]:
        return {folded(name): tileset for tileset, names in self._tileset_names.items() for name in names}

    def tile_key(self, tile: TileRef) -> str:
        """Return the legend's key for one tile, as in "desert:17"."""
        return f"{self.tileset_names(tile.tileset)[0]}:{tile.number}"

    def of_structure(self) -> Iterator[str]:
        """Yield the names of layers, of terrain-set colours, and of the classes of tiles and objects."""
        for layer in self._parsed.layers:
            yield from (node.text("name") for node in (layer.node, *layer.groups))
            yield from (one.kind for one in self._parsed.objects.get(layer, ()))
        for tileset in self._parsed.tilesets:
            yield from (tile.kind for tile in tileset.tiles.values())
            yield from tileset.colour_names()

    def all_names(self) -> Iterator[str]:
        """Yield all that a legend can refer to, but for single tiles."""
        yield from self.of_structure()
        every = [traits for layer in self._parsed.layers for traits in self.of_layer(layer)]
        every += [self.of_shape(one) for objects in self._parsed.objects.values() for one in objects]
        for tileset in self._parsed.tilesets:
            yield from self.tileset_names(tileset)
            every += [
                self.of_tileset(tileset),
                *(self._read(one.kind, one) for one in tileset.tiles.values()),
            ]
        yield from (label.name for traits in every for label in traits.labels())

    @cached_property
    def _tileset_names(self) -> dict[Tileset, list[str]]:
        names: dict[Tileset, list[str]] = {}
        taken: set[str] = set()
        for tileset in self._parsed.tilesets:
            name = usual = tileset.node.text("name").strip() or tileset.file_stem or "tileset"
            while folded(name) in taken:
                name = f"{usual} #{len(names) + 1}" if name == usual else f"{name}#"
            names[tileset] = [name]
            taken.add(folded(name))
        for tileset, spellings in names.items():
            others = [one for one in (tileset.file_stem, "tileset") if one and folded(one) not in taken]
            spellings += others
            taken.update(map(folded, others))
        return names

    def _read(self, kind: str, *owners: Node) -> Traits:
        if owners[0].element not in self._traits:
            properties = self.project.properties(kind, *owners)
            values = {folded(one.name): one.value for one in properties}
            words: list[str] = []
            for one in properties:
                if folded(one.name) == "terrain":
                    words += map(str.strip, one.value.split(","))
                elif one.type in ("bool", "string") and folded(one.value) in ("true", "false"):
                    words += [one.name] if folded(one.value) == "true" and one.name != "replace" else []
                elif one.type in ("string", "list") and len(one.value) <= _LONGEST:
                    words += [one.value, *map(str.strip, one.value.split(","))]
            said = values.get("terrain", ""), values.get("elevation", "")
            distinct = tuple(dict.fromkeys(filter(None, words)))
            self._traits[owners[0].element] = Traits(owners[0], kind, *said, distinct)
        return self._traits[owners[0].element]
