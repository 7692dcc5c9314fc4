"""A Tiled map as the game uses it: a board, its art and its named places."""

from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np

from game.board.board import Board
from game.board.grid import Cell
from game.board.theme import Theme
from game.errors import BadInput
from game.files.base.house_rules import rules_named
from game.files.tiled.art import MapArt
from game.files.tiled.documents import open_document
from game.files.tiled.geometry import Box, Geometry
from game.files.tiled.images import is_missing, real_size
from game.files.tiled.labels import Labels
from game.files.tiled.node import Node
from game.files.tiled.objects import MapObject
from game.files.tiled.parsed_map import ParsedMap
from game.files.tiled.properties import all_properties, find_property, value_of
from game.files.tiled.shapes import AREAS, Coverage
from game.files.tiled.terrain_names import TerrainNamer
from game.files.tiled.themes import map_theme, tiles_theme
from game.files.tiled.to_art import images_of, read_art
from game.files.tiled.to_board import BoardReading, read_board
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.plugin.ruleset import RuleSet
from game.spelling import folded

ALL_GRASS = (
    "The map names no terrain, so it is all grass. Drop it on Defilade's window to name its tiles, or add a "
    '[legend] to the scenario; or, in Tiled, name a layer after its terrain (such as "forest").'
)


@dataclass(frozen=True)
class MapFile:
    board: Board
    art: MapArt
    places: dict[str, Cell]  # the cell under each named object's centre, which may be off the board
    properties: dict[str, str]
    warnings: tuple[str, ...]
    cells_under: Callable[[str], list[Cell]]  # the objects of a name, whatever its case
    tiles_theme: Theme | None  # if it is painted with the bundled tiles


def read_map(path: Path, terrain: Collection[str], legend: Mapping[str, str] | None = None) -> MapFile:
    """Read a TMX or JSON map, given the names of terrain. What cannot be used is a warning.

    A map with no board to be had raises BadInput. A fault in the legend names no file, since the legend
    is not in the map.
    """
    return _read(open_document(path, "map"), terrain, legend)


def read_tree(
    root: Element, folder: Path, terrain: Collection[str], legend: Mapping[str, str] | None = None
) -> MapFile:
    """Read a TMX tree whose paths start from `folder`. The tree is left as it was."""
    return _read(Node(root, None, folder), terrain, legend)


def map_properties(path: Path) -> dict[str, str]:
    """Return the map's own properties, without decoding its layers or opening any other file."""
    return all_properties(open_document(path, "map"))


def map_rules(path: Path) -> RuleSet[Any, Any]:
    """Return the rule set that a map's `rules` property names, or else the default. Raises BadInput."""
    if (entry := find_property("rules", open_document(path, "map"))) is None:
        return rule_set(DEFAULT_RULES)
    try:
        return rules_named(value_of(entry))
    except BadInput as error:
        raise entry.fault(error.cause) from None


def direct_board(path: Path, terrain: Collection[str], legend: Mapping[str, str]) -> Board:
    """Return a map's board without lines and inherited terrain, which is what older saves hold."""
    parsed = ParsedMap(open_document(path, "map"))
    return read_board(parsed, TerrainNamer(Labels(parsed), terrain, legend, direct_only=True)).board


def _read(root: Node, terrain: Collection[str], legend: Mapping[str, str] | None) -> MapFile:
    parsed = ParsedMap(root)
    namer = TerrainNamer(Labels(parsed), terrain, legend or {})
    reading = read_board(parsed, namer)
    art = read_art(parsed, reading.box)
    places, of_tiles = _places(parsed), tiles_theme(parsed)
    board = reading.board.themed(map_theme(root, of_tiles))
    warnings = (*namer.warnings(), *root.warnings.messages(), *_warnings(reading, art))
    named = [one for objects in parsed.objects.values() for one in objects if one.name]
    cells_under = partial(_cells_under, parsed.geometry, reading.box, named)
    return MapFile(board, art, places, all_properties(root), warnings, cells_under, of_tiles)


def _warnings(reading: BoardReading, art: MapArt) -> Iterator[str]:
    if not reading.has_terrain:
        yield ALL_GRASS
    images = dict.fromkeys(image for layer in art.layers for image in images_of(layer))
    for path in dict.fromkeys(image.path for image in images if is_missing(image)):
        yield f"The image {path} is missing, so the bundled art will be used. Put it back, or relink it."
    for path in dict.fromkeys(one.path for one in images if not is_missing(one) and not real_size(one)):
        yield f"The image in {path} cannot be read, so the bundled art will be used. Save it again as a PNG."


def _places(parsed: ParsedMap) -> dict[str, Cell]:
    """Return the cell of each named object, hidden markers too. Of two with one name, a visible one wins."""
    named = [(one, layer) for layer, objects in parsed.objects.items() for one in objects if one.name]
    places: dict[str, Cell] = {}
    for map_object, _ in sorted(named, key=lambda pair: not (pair[0].visible and pair[1].visible)):
        if map_object.name not in places:
            places[map_object.name] = parsed.geometry.cell_at(*map_object.centre())
    return places


def _cells_under(geometry: Geometry, bounds: Box, objects: list[MapObject], name: str) -> list[Cell]:
    """Return the cells that the objects of a name cover. One that covers none gives its centre's."""
    cells: list[Cell] = []
    for one in (one for one in objects if folded(one.name) == folded(name)):
        covered = []
        if one.shape in AREAS:
            box, mask = Coverage(geometry, bounds).of(one)
            covered = [(box.left + x, box.top + y) for y, x in np.argwhere(mask).tolist()]
        cells += covered or [geometry.cell_at(*one.centre())]
    return cells
