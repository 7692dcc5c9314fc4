"""What terrain and level a tile or shape stands for. The order of precedence is that of docs/maps.md."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple
from xml.etree.ElementTree import Element

from game.errors import did_you_mean
from game.files.tiled.labels import Labels, Traits
from game.files.tiled.layers import MapLayer
from game.files.tiled.legend import NO_TERRAIN, Legend, Names, tile_in
from game.files.tiled.node import Node, quoted
from game.files.tiled.objects import MapObject
from game.files.tiled.properties import elevation_of, find_property, level_in, value_of
from game.files.tiled.shapes import AREAS
from game.files.tiled.tilesets import TileRef
from game.spelling import folded


class Meaning(NamedTuple):
    terrain: Names = NO_TERRAIN
    level: int | None = None
    by_layer_name: bool = False  # whether nothing but its layer's name gave the terrain

    @property
    def blank(self) -> bool:
        return not self.terrain and self.level is None


class TerrainNamer:
    """A reader of one map's tiles and objects under one legend.

    With `direct_only` it leaves out lines and all that is inherited, as the first release did.
    """

    def __init__(
        self, labels: Labels, known: Collection[str], legend: Mapping[str, str], direct_only: bool = False
    ) -> None:
        self._labels, self._legend, self._direct_only = labels, Legend(known, legend), direct_only
        # An entry for a layer, class or colour takes no terrain from a tile that merely mentions that name.
        self._structure = set(map(folded, labels.of_structure())) if legend else set()
        self._by_owner: dict[Element, Names] = {}  # as every tile asks of its layer and its tileset

    def of_tiles(self, layer: MapLayer, tiles: Iterable[TileRef | None]) -> list[Meaning]:
        legend, labels = self._legend, self._labels
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        by_property, by_name = self._property(layer.node), legend.named(layer.name)
        by_layer, around = by_property or by_name or self._property(*layer.groups), labels.of_layer(layer)

        def meaning(tile: TileRef) -> Meaning:
            nodes, own = [tile.node] if tile.node else [], labels.of_tile(tile)
            kind = tile.node.kind if tile.node else ""
            terrain = self._tile_entry(tile) or self._property(*nodes) or legend.named(kind)
            terrain = terrain or by_legend or legend.first_of([kind]) or self._by_colour(tile)
            terrain = terrain or self._by_words(own)
            owners = [*own, *around, labels.of_tileset(tile.tileset)]
            if not terrain and by_layer <= {"grass"}:
                terrain = self._inherited(owners, labels.tileset_names(tile.tileset))
            by_name_alone = bool(by_name) and not (terrain or by_property)
            return Meaning(terrain or by_layer, self._level(level, nodes, owners), by_name_alone)

        return [meaning(tile) if tile else Meaning() for tile in tiles]

    def of_objects(self, layer: MapLayer, objects: Iterable[MapObject]) -> Iterator[Meaning]:
        """Yield what each shape, line and tile object means. Points and text mean nothing."""
        legend, around = self._legend, self._labels.of_layer(layer)
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        by_name = NO_TERRAIN if self._direct_only else legend.named(layer.name)
        for one in objects:
            if one.shape in AREAS or (one.shape == "polyline" and not self._direct_only):
                own = self._labels.of_shape(one)
                terrain = self._property(*one.sources) or legend.named(one.kind)
                terrain = terrain or by_legend or legend.first_of([one.kind]) or self._by_words([own])
                terrain = terrain or self._inherited([own, *around]) or by_name
                yield Meaning(terrain, self._level(level, one.sources, [own, *around]))
            elif one.tile and not self._direct_only:
                yield Meaning(self._tile_entry(one.tile) or self._inherited(around) or by_name)
            else:
                yield Meaning()

    def warnings(self) -> Iterator[str]:
        """Yield a warning of the foreign words met so far, and one for each entry that matches nothing."""
        if self._legend.keys:
            present = {folded(name): name.strip() for name in self._labels.all_names() if name.strip()}
            for key in self._legend.keys:
                if folded(key) not in present and (advice := self._why_unmatched(key, present.values())):
                    yield f"The legend entry {quoted(key)} matches {advice}"
        yield from self._legend.foreign_words()

    def _why_unmatched(self, key: str, names: Iterable[str]) -> str | None:
        if (tile := tile_in(key)) is None:
            return f"no layer, class, terrain-set colour or property in the map. {did_you_mean(key, names)}"
        name, number = tile
        tilesets = self._labels.tilesets_by_name()
        if (tileset := tilesets.get(folded(name))) is None:
            usual = {self._labels.tileset_names(one)[0] for one in tilesets.values()}
            return f"no tileset in the map. {did_you_mean(name, usual)}"
        if tileset.span and number >= tileset.span:
            return f"no tile. Those of {quoted(name)} are numbered from 0 to {tileset.span - 1}."
        return None

    def _inherited(self, owners: list[Traits], tileset_names: Iterable[str] = ()) -> Names:
        """Return the terrain of the first of these that has any, by its properties or its class."""
        if self._direct_only:
            return NO_TERRAIN
        for one in owners:
            if one.node.element not in self._by_owner:
                self._by_owner[one.node.element] = self._of_traits(one)
            if terrain := self._by_owner[one.node.element]:
                return terrain
        return self._legend.first_of(tileset_names)

    def _of_traits(self, traits: Traits) -> Names:
        legend = self._legend
        terrain = legend.listed(traits.terrain, traits.node, self._structure) or legend.named(traits.kind)
        return terrain or legend.first_of([traits.kind]) or legend.all_of(traits.words)

    def _level(self, of_layer: int | None, nodes: Iterable[Node], owners: list[Traits]) -> int | None:
        """Return the higher of a layer's level and a thing's own, or else the first that is inherited."""
        direct = [level for level in (of_layer, elevation_of(*nodes)) if level is not None]
        if direct or self._direct_only:
            return max(direct, default=None)
        return next((level_in(one.elevation) for one in owners if one.elevation), None)

    def _tile_entry(self, tile: TileRef) -> Names:
        names = self._labels.tileset_names(tile.tileset)
        return self._legend.first_of(f"{name}:{tile.number}" for name in names)

    def _layer_legend(self, layer: MapLayer) -> Names:
        return self._legend.first_of(node.text("name") for node in (layer.node, *layer.groups))

    def _by_colour(self, tile: TileRef) -> Names:
        return self._legend.all_of(tile.tileset.colours.get(tile.number, ()) if self._legend.keys else ())

    def _by_words(self, owners: list[Traits]) -> Names:
        words = (word for one in owners for word in one.words if folded(word) not in self._structure)
        return self._legend.all_of(words)

    def _property(self, *owners: Node) -> Names:
        entry = find_property("terrain", *owners)
        if entry is None or self._labels.project.is_numbered(entry):
            return NO_TERRAIN
        return self._legend.listed(value_of(entry), entry, self._structure)
