"""All in a map that a legend could name: its tiles, and the names that they share."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.board.board import Board
from game.board.grid import Cell, Mask
from game.errors import BadInput
from game.files.tiled.art import Tile
from game.files.tiled.documents import open_document
from game.files.tiled.geometry import Box
from game.files.tiled.guesses import guess_terrain
from game.files.tiled.labels import Label, LabelKind, Labels
from game.files.tiled.layers import MapLayer
from game.files.tiled.legend import NO_TERRAIN, Names
from game.files.tiled.objects import MapObject
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import replaces
from game.files.tiled.shapes import AREAS, Coverage
from game.files.tiled.terrain_names import TerrainNamer
from game.files.tiled.themes import tiles_theme
from game.files.tiled.tilesets import TileRef
from game.files.tiled.to_board import read_board
from game.spelling import folded

_LITTLE = 0.05  # the share of cells with terrain, below which a map has next to none
_MOST = 0.9  # a layer or tileset on a greater share is the whole map, whatever it is called


@dataclass(eq=False)
class Entry:
    """Something that a legend could name: one tile, or a name that tiles and shapes share."""

    key: str
    kind: LabelKind
    uses: int = 0  # how many cells and objects have it
    picture: Tile | None = None  # of a tile
    tiles: dict[str, None] = field(default_factory=dict)  # the keys of the tiles that have a name
    names: dict[Label, None] = field(default_factory=dict)  # what a tile is called

    @property
    def layers(self) -> set[str]:
        """The names of the layers that a tile is on."""
        return {label.name for label in self.names if label.kind == "layer"}


@dataclass(eq=False)
class _Use:
    """One tile on one layer, or one object."""

    layer: MapLayer
    thing: TileRef | MapObject
    count: int
    entries: list[Entry]  # all that could name it, a tile's own first

    @property
    def is_tile(self) -> bool:
        return isinstance(self.thing, TileRef) or self.thing.tile is not None


class Reading(NamedTuple):
    """A map's entries under one legend."""

    terrain: dict[Entry, Names]  # what most of a tile's cells get, and what all of a name's do
    unnamed: list[Entry]  # those that have something with no terrain, commonest first


def has_little_terrain(board: Board) -> bool:
    is_bare = np.array([stack.terrain == ("grass",) for stack in board.stacks])
    return bool(1 - is_bare.take(board.index).mean() < _LITTLE)


def lacks_legend(path: Path, board: Board, known: Collection[str]) -> bool:
    """Return whether a map's board has next to no terrain, and the map has tiles that could be given some."""
    if not has_little_terrain(board):
        return False
    try:
        survey = Survey(path)
    except BadInput:  # it has changed since the board was read
        return False
    return not survey.has_bundled_tiles and bool(survey.read(known, {}).unnamed)


class Survey:
    """A map, opened once so that it can be read under one legend after another.

    `tiles` and `names` are commonest first.
    """

    def __init__(self, path: Path) -> None:
        self._parsed = parsed = ParsedMap(open_document(path, "map"))
        self._labels = Labels(parsed)
        self.has_bundled_tiles = tiles_theme(parsed) is not None
        self._entries: dict[str, Entry] = {}
        self._uses: list[_Use] = []
        self._covered: dict[MapObject, tuple[Box, Mask]] = {}
        for layer in (layer for layer in parsed.layers if layer.visible and not replaces(layer.node)):
            if layer in parsed.tiles:
                counts = np.bincount(parsed.cells[layer].index.ravel()).tolist()
                for tile, count in zip(parsed.tiles[layer], counts, strict=False):
                    if tile:
                        self._add(layer, tile, count)
            for one in parsed.objects.get(layer, ()):
                if one.visible and (one.tile or one.shape in (*AREAS, "polyline")):
                    self._add(layer, one, 1)
        boxes = parsed.declared, *(cells.box for cells in parsed.cells.values())
        self._cell_count = max(box.width * box.height for box in boxes)
        ranked = sorted(self._entries.values(), key=lambda entry: -entry.uses)
        self.tiles = [entry for entry in ranked if entry.kind == "tile"]
        self.names = [entry for entry in ranked if entry.kind != "tile"]

    def read(self, known: Collection[str], legend: Mapping[str, str]) -> Reading:
        namer = TerrainNamer(self._labels, known, legend)
        by_layer: dict[MapLayer, list[_Use]] = defaultdict(list)
        for use in self._uses:
            by_layer[use.layer].append(use)
        votes: dict[Entry, Counter[Names]] = defaultdict(Counter)
        for layer, uses in by_layer.items():
            tiles = [use.thing for use in uses if isinstance(use.thing, TileRef)]
            objects = [use.thing for use in uses if isinstance(use.thing, MapObject)]
            meanings = namer.of_tiles(layer, tiles) if tiles else namer.of_objects(layer, objects)
            for use, meaning in zip(uses, meanings, strict=True):
                for entry in use.entries:
                    votes[entry][meaning.terrain] += use.count
        terrain = {
            entry: counts.most_common(1)[0][0] if entry.kind == "tile" or len(counts) == 1 else NO_TERRAIN
            for entry, counts in votes.items()
        }
        unnamed = [entry for entry in (*self.names, *self.tiles) if votes[entry][NO_TERRAIN]]
        return Reading(terrain, unnamed)

    def board(self, known: Collection[str], legend: Mapping[str, str]) -> Board:
        return read_board(self._parsed, TerrainNamer(self._labels, known, legend)).board

    def guess(self, entry: Entry, known: Collection[str]) -> str | None:
        """Return the terrain that a name suggests, or that a tile's own names or its picture's file do."""
        if entry.kind != "tile":
            is_backdrop = entry.kind in ("layer", "tileset") and entry.uses > _MOST * self._cell_count
            return None if is_backdrop else guess_terrain(entry.key, known)
        names = [label.name for label in entry.names if label.kind in ("class", "property", "colour")]
        if (picture := entry.picture) and picture.part is None and picture.image.content is None:
            names.append(picture.image.path.stem)
        guesses = filter(None, (guess_terrain(name, known) for name in names))
        return min(guesses, key=lambda guess: guess == "grass", default=None)

    def cells_of(self, entries: Iterable[Entry], board: Board) -> Mask:
        """Return where any of these entries lies, shaped like the board."""
        whole = Box.of(board)
        cells, wanted = np.zeros(board.index.shape, np.bool_), set(entries)
        for box, mask in self._places([use for use in self._uses if wanted.intersection(use.entries)]):
            if not (part := box.clip(whole)).empty:
                cells[part.inside(whole)] |= mask[part.inside(box)]
        return cells

    def tiles_at(self, cell: Cell) -> list[Entry]:
        """Return the tiles in a cell, the topmost first."""
        spot = Box(*cell, cell[0] + 1, cell[1] + 1)
        gids = {
            layer: cells.gids[cells.index[spot.inside(cells.box)].item()]
            for layer, cells in self._parsed.cells.items()
            if spot.clip(cells.box) == spot
        }

        def is_here(use: _Use) -> bool:
            if isinstance(use.thing, TileRef):
                return gids.get(use.layer) == use.thing.gid
            box, mask = self._covered_by(use.thing)
            return spot.clip(box) == spot and bool(mask[spot.inside(box)].item())

        return [use.entries[0] for use in reversed(self._uses) if use.is_tile and is_here(use)]

    def _places(self, uses: list[_Use]) -> Iterator[tuple[Box, Mask]]:
        """Yield the cells of each object, and of all the tiles on each layer."""
        gids: dict[MapLayer, set[int]] = defaultdict(set)
        for use in uses:
            if isinstance(use.thing, TileRef):
                gids[use.layer].add(use.thing.gid)
            else:
                yield self._covered_by(use.thing)
        for layer, wanted in gids.items():
            cells = self._parsed.cells[layer]
            yield cells.box, np.array([gid in wanted for gid in cells.gids])[cells.index]

    def _covered_by(self, one: MapObject) -> tuple[Box, Mask]:
        if one not in self._covered:
            parsed = self._parsed
            coverage = Coverage(parsed.geometry, None if parsed.infinite else parsed.declared)
            self._covered[one] = coverage.of(one)
        return self._covered[one]

    def _add(self, layer: MapLayer, thing: TileRef | MapObject, count: int) -> None:
        labels, tile = self._labels, thing if isinstance(thing, TileRef) else thing.tile
        own = labels.of_tile(tile) if tile else []
        if isinstance(thing, MapObject):
            own.append(labels.of_shape(thing))
        names = [label for traits in (*own, *labels.of_layer(layer)) for label in traits.labels()]
        names.append(Label(layer.name, "layer"))
        entries = []
        if tile:
            names += [Label(colour, "colour") for colour in sorted(tile.tileset.colours.get(tile.number, ()))]
            names += labels.of_tileset(tile.tileset).labels()
            names.append(Label(labels.tileset_names(tile.tileset)[0], "tileset"))
            entries.append(self._entry(Label(labels.tile_key(tile), "tile")))
            entries[0].picture = tile.tileset.art(tile.number, 0)
            entries[0].names |= dict.fromkeys(label for label in names if label.name.strip())
        if tile is thing or tile is None:  # only its own entry names a tile object
            entries += dict.fromkeys(self._entry(label) for label in names if label.name.strip())
        for entry in entries:
            entry.uses += count
            if tile:
                entry.tiles[entries[0].key] = None
        self._uses.append(_Use(layer, thing, count, entries))

    def _entry(self, label: Label) -> Entry:
        return self._entries.setdefault(folded(label.name), Entry(label.name.strip(), label.kind))
