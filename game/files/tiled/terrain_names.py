"""What terrain and level a tile or shape stands for."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.board.terrain import terrain_named
from game.errors import BadInput, did_you_mean
from game.files.tiled.layers import MapLayer
from game.files.tiled.node import Node, quoted
from game.files.tiled.objects import MapObject
from game.files.tiled.properties import elevation_of, find_property, value_of
from game.files.tiled.tilesets import TileRef

Names = frozenset[str]
_NONE: Names = frozenset()
_MOST_UNKNOWN = 8  # words that are warned of in one property


class Meaning(NamedTuple):
    terrain: Names = _NONE
    level: int | None = None
    by_layer_name: bool = False  # whether nothing but its layer's name gave the terrain

    @property
    def blank(self) -> bool:
        return not self.terrain and self.level is None


def _key(text: str) -> str:
    return text.strip().casefold()


def _highest(*levels: int | None) -> int | None:
    return max((level for level in levels if level is not None), default=None)


class TerrainNamer:
    def __init__(self, known: Collection[str], legend: Mapping[str, str]) -> None:
        self._known = known
        self._spellings = list(legend)
        self._legend = {_key(entry): self._legend_value(entry, text) for entry, text in legend.items()}

    def of_tiles(self, layer: MapLayer, tiles: Iterable[TileRef | None]) -> list[Meaning]:
        """Return what each tile means on this layer. The order of precedence is that of docs/maps.md."""
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        by_property, by_name = self._property(layer.node), self._named(layer.name)
        by_layer = by_property or by_name or self._property(*layer.groups)

        def meaning(tile: TileRef) -> Meaning:
            own = [tile.node] if tile.node else []
            kind = tile.node.kind if tile.node else ""
            terrain = self._property(*own) or self._named(kind) or by_legend or self._entry(kind)
            terrain = terrain or self._by_colour(tile)
            by_name_alone = bool(by_name) and not (terrain or by_property)
            return Meaning(terrain or by_layer, _highest(level, elevation_of(*own)), by_name_alone)

        return [meaning(tile) if tile else Meaning() for tile in tiles]

    def of_shapes(self, layer: MapLayer, shapes: Iterable[MapObject]) -> Iterator[Meaning]:
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        for shape in shapes:
            terrain = self._property(*shape.sources) or self._named(shape.kind)
            terrain = terrain or by_legend or self._entry(shape.kind)
            yield Meaning(terrain, _highest(level, elevation_of(*shape.sources)))

    def unmatched(self, names: Iterable[str]) -> Iterator[str]:
        """Yield a warning for each legend entry that is none of these names."""
        if not self._spellings:
            return
        present = {_key(name): name.strip() for name in names if name.strip()}
        for entry in self._spellings:
            if _key(entry) not in present:
                cause = f"The legend entry {quoted(entry)} matches no layer, class or terrain-set colour"
                yield f"{cause} in the map. {did_you_mean(entry, present.values())}"

    def _entry(self, name: str) -> Names:
        return self._legend.get(_key(name), _NONE) if name else _NONE

    def _layer_legend(self, layer: MapLayer) -> Names:
        entries = (self._entry(node.text("name")) for node in (layer.node, *layer.groups))
        return next(filter(None, entries), _NONE)

    def _by_colour(self, tile: TileRef) -> Names:
        if not self._legend:
            return _NONE
        return _NONE.union(*map(self._entry, tile.tileset.colours.get(tile.number, ())))

    def _named(self, text: str) -> Names:
        name = terrain_named(text, self._known) if text else None
        return frozenset([name]) if name else _NONE

    def _property(self, *owners: Node) -> Names:
        entry = find_property("terrain", *owners)
        if entry is None:
            return _NONE
        names, unknown = self._listed(value_of(entry))
        for word in unknown[:_MOST_UNKNOWN]:
            entry.warn(f"{quoted(word)} is not a terrain, and is ignored. {self._suggestion(word)}")
        return names

    def _legend_value(self, entry: str, text: str) -> Names:
        names, unknown = self._listed(text)
        if unknown:
            cause = f"{quoted(unknown[0])} is not a terrain. {self._suggestion(unknown[0])}"
            raise BadInput(f"Legend entry {quoted(entry)}: {cause}")
        return names

    def _listed(self, text: str) -> tuple[Names, list[str]]:
        """Return the terrain that a list of words names, and the words that name none."""
        words = filter(None, dict.fromkeys(part.strip() for part in text.split(",")))
        named = {word: self._named(word) for word in words}
        return _NONE.union(*named.values()), [word for word, names in named.items() if not names]

    def _suggestion(self, word: str) -> str:
        return did_you_mean(word[:60], self._known)
