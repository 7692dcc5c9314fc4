"""A folder to start from in Tiled: a bundled tileset, a map and a scenario that plays on it."""

import xml.etree.ElementTree as ET
from itertools import product
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain import Stack
from game.board.theme import Theme
from game.engine.state import Objective
from game.files.base.disk import create_files
from game.files.maps.tilesets import tileset_path
from game.files.maps.writer import map_tree, pixel_centre, xml_bytes
from game.generate.default_scenario import default_scenario
from game.plugin.ruleset import RuleSet

MAP, SCENARIO = "map.tmx", "scenario.toml"
_SIZE = 20, 14
# Patches, by their left, top, right and bottom. Nothing runs diagonally, so Tiled's brush can extend it.
_COUNTRY = {
    "water": [(9, 0, 9, 4), (9, 4, 10, 4), (10, 4, 10, 13)],
    "road": [(0, 7, 19, 7), (6, 2, 6, 7), (6, 2, 13, 2), (13, 2, 13, 7)],
    "forest": [(2, 1, 4, 3), (3, 3, 4, 4), (12, 10, 14, 12), (14, 9, 16, 11)],
    "hills": [(4, 10, 7, 11), (5, 9, 6, 12), (15, 1, 17, 3), (16, 3, 17, 4)],
    "town": [(12, 7, 13, 7), (13, 6, 13, 6)],
    "scrub": [(8, 5, 8, 6), (11, 0, 12, 0)],
    "rough": [(8, 11, 9, 12)],
}
_OBJECTIVES = (
    Objective((9, 2), name="North bridge"),
    Objective((10, 7), 2, name="South bridge"),
    Objective((13, 7), name="Village"),
)
_ADVICE = """\
# Edit this file, or open {map} in Tiled and paint. Then press F5 in Defilade.
# A unit with no `at` starts on the marker of its name, in the map's layer "Starting places".
# F3 in Defilade lists a unit's keys. `defilade check` on this file gives the line of any mistake.

"""


def write_starter(
    folder: Path, rules: RuleSet[Any, Any], grid: Grid = Grid.SQUARE, theme: Theme = Theme.TEMPERATE
) -> Path:
    """Write the folder's files, or none if any is there already, and return the scenario's path."""
    board = _board(grid).themed(theme)
    first = default_scenario(rules, board, MAP, "My own map")
    places = {unit["id"]: unit["at"] for unit in first.written.units if "at" in unit}
    units = tuple({key: value for key, value in unit.items() if key != "at"} for unit in first.written.units)
    briefing = "Take the bridges and the village."
    written = replace(first.written, units=units, objectives=_OBJECTIVES, briefing=briefing)
    files = {
        folder / MAP: xml_bytes(_map(board, rules.name, places)),
        **first._replace(written=written).files(folder / SCENARIO, _ADVICE.format(map=MAP)),
    }
    tileset = tileset_path(grid, theme)
    for file in (tileset, tileset.with_suffix(".png")):
        files[folder / "tiles" / file.name] = file.read_bytes()
    create_files(files)
    return folder / SCENARIO


def _board(grid: Grid) -> Board:
    names: dict[Cell, list[str]] = {}
    for name, patches in _COUNTRY.items():
        for left, top, right, bottom in patches:
            for cell in product(range(left, right + 1), range(top, bottom + 1)):
                names.setdefault(cell, []).append(name)
    return Board.blank(grid, *_SIZE).edited({cell: Stack.of(stack) for cell, stack in names.items()})


def _map(board: Board, rules: str, places: dict[str, Cell]) -> ET.Element:
    tileset = f"tiles/{tileset_path(board.grid, board.theme).name}"
    root = map_tree(board, tileset, {"rules": rules, "theme": board.theme.value}, spare_layers=True)
    root.findall("layer")[0].set("locked", "1")  # the grass, which a stray stroke would cut holes in
    number = int(root.attrib["nextlayerid"])
    markers = ET.SubElement(root, "objectgroup", id=str(number), name="Starting places", color="#c0302a")
    for name, cell in places.items():
        x, y = pixel_centre(board.grid, cell)
        marker = ET.SubElement(markers, "object", id=str(len(markers) + 1), name=name, x=str(x), y=str(y))
        ET.SubElement(marker, "point")
    root.attrib.update(nextlayerid=str(number + 1), nextobjectid=str(len(markers) + 1))
    return root
