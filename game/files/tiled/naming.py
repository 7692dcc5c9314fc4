"""What terrain and level a tile or shape stands for."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from typing import NamedTuple

from game.board.terrain import terrain_named
from game.errors import BadInput, did_you_mean
from game.files.tiled.layers import Layer
from game.files.tiled.node import Node, quoted
from game.files.tiled.objects import MapObject
from game.files.tiled.properties import elevation_of, find_property, value_of
from game.files.tiled.tilesets import TileRef

Names = frozenset[str]
_NONE: Names = frozenset()


class Meaning(NamedTuple):
    terrain: Names = _NONE
    level: int | None = None

    @property
    def blank(self) -> bool:
        return not self.terrain and self.level is None


def _key(text: str) -> str:
    return text.strip().casefold()


def _highest(*levels: int | None) -> int | None:
    return max((level for level in levels if level is not None), default=None)


class Naming:
    def __init__(self, known: Collection[str], legend: Mapping[str, str]) -> None:
        self._known = known
        self._spellings = list(legend)
        self._legend = {_key(entry): self._legend_value(entry, text) for entry, text in legend.items()}

    def of_tiles(self, layer: Layer, tiles: Iterable[TileRef | None]) -> list[Meaning]:
        """What each tile means on this layer. The order of precedence is that of docs/maps.md."""
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        by_layer = self._property(layer.node) or self._named(layer.name) or self._property(*layer.groups)

        def meaning(tile: TileRef) -> Meaning:
            own = [tile.node] if tile.node else []
            kind = tile.node.kind if tile.node else ""
            terrain = self._property(*own) or self._named(kind) or by_legend or self._entry(kind)
            return Meaning(terrain or self._by_colour(tile) or by_layer, _highest(level, elevation_of(*own)))

        return [meaning(tile) if tile else Meaning() for tile in tiles]

    def of_shapes(self, layer: Layer, shapes: Iterable[MapObject]) -> Iterator[Meaning]:
        by_legend, level = self._layer_legend(layer), elevation_of(layer.node, *layer.groups)
        for shape in shapes:
            terrain = self._property(*shape.sources) or self._named(shape.kind)
            terrain = terrain or by_legend or self._entry(shape.kind)
            yield Meaning(terrain, _highest(level, elevation_of(*shape.sources)))

    def unmatched(self, names: Iterable[str]) -> Iterator[str]:
        """A warning for each legend entry that is none of these names."""
        if not self._spellings:
            return
        present = {_key(name): name.strip() for name in names if name.strip()}
        for entry in self._spellings:
            if _key(entry) not in present:
                yield (
                    f"The legend entry {quoted(entry)} matches no layer, class or terrain-set colour "
                    f"in the map. {did_you_mean(entry, present.values())}"
                )

    def _entry(self, name: str) -> Names:
        return self._legend.get(_key(name), _NONE) if name else _NONE

    def _layer_legend(self, layer: Layer) -> Names:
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
        try:
            return self._listed(value_of(entry)) if entry else _NONE
        except BadInput as error:
            raise (entry or owners[0]).fault(error.cause) from None

    def _legend_value(self, entry: str, text: str) -> Names:
        try:
            return self._listed(text)
        except BadInput as error:
            raise BadInput(f"Legend entry {quoted(entry)}: {error.cause}") from None

    def _listed(self, text: str) -> Names:
        names = _NONE
        for word in filter(None, dict.fromkeys(part.strip() for part in text.split(","))):
            if not (name := self._named(word)):
                raise BadInput(f"{quoted(word)} is not a terrain. {did_you_mean(word[:60], self._known)}")
            names |= name
        return names
