"""The map that a battle takes its art from: finding it when it has moved, and whether it still fits."""

import dataclasses
from pathlib import Path, PureWindowsPath
from typing import Any

from game.board.board import Board
from game.bundle import MAPS
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.base.disk import as_text, is_file
from game.files.maps.art_file import ART_SUFFIX, DrawnMap, read_art_file
from game.files.maps.edited_copy import original_of
from game.files.maps.writer import is_as_written
from game.files.tiled import direct_board, read_map

_MOST_FOLDERS = 8  # of the old path, that are looked for near the save
_BUNDLED = "bundled:"


def map_name(path: Path | None) -> str:
    """Return a map's path as a save has it. A bundled map's is the same on every machine."""
    is_bundled = path is not None and path.is_relative_to(MAPS)
    return f"{_BUNDLED}{path.relative_to(MAPS).as_posix()}" if path and is_bundled else as_text(path or "")


def map_named(name: str) -> Path | None:
    if name.startswith(_BUNDLED):
        return MAPS / name.removeprefix(_BUNDLED)
    return Path(name) if name else None


def with_map_found(setup: Setup[Any, Any], save: Path) -> Setup[Any, Any]:
    """Return the set-up with the map near its save, if the one that it names is gone or does not fit."""
    if setup.map_file is None or setup.map_file.parent == MAPS:
        return setup
    nearby = [dataclasses.replace(setup, map_file=path) for path in _namesakes(setup.map_file, save)]
    return next(filter(_fits, [setup, *nearby]), setup) if nearby else setup


def _namesakes(old: Path, save: Path) -> list[Path]:
    """Return the other files, in the save's folder or the one above, whose paths end as the old one does."""
    parts = PureWindowsPath(old).parts[1:]  # which reads the paths of every system
    endings = [Path(*parts[-count:]) for count in range(1, min(len(parts), _MOST_FOLDERS) + 1)]
    folder = save.resolve().parent
    paths = dict.fromkeys(base / ending for base in (folder, folder.parent) for ending in endings)
    return [path for path in paths if path != old and is_file(path)]


def _fits(setup: Setup[Any, Any]) -> bool:
    try:
        return own_map(setup) is not None
    except BadInput:
        return False


def own_map(setup: Setup[Any, Any]) -> DrawnMap | None:
    """Return the battle's map, or None if it has only bundled art. Raises BadInput if it cannot be used."""
    path = setup.map_file
    if path is None or path.parent == MAPS:
        return None
    if path.suffix == ART_SUFFIX:
        return _sent_art(path, setup.board)
    if not is_file(path):
        raise BadInput("This map is missing. Put it beside the save, with its tilesets.", path)
    drawn = read_map(path, setup.tables.terrain, setup.legend)
    if not drawn.art.layers:
        return None
    if drawn.art.missing:
        raise BadInput(f"Its image {drawn.art.missing[0]} is missing.", path)
    # Tags, and ground that the referee's table has saved onto the map, are no redrawing.
    if drawn.board.same_terrain(setup.board) or original_of(setup):
        return DrawnMap(drawn.board, drawn.art, drawn.tiles_theme)
    if is_as_written(path, drawn.board):
        return None
    if direct_board(path, setup.tables.terrain, setup.legend).same_terrain(setup.board):
        return DrawnMap(setup.board, drawn.art, drawn.tiles_theme)
    raise BadInput("This map has been redrawn since the battle began.", path)


def _sent_art(path: Path, board: Board) -> DrawnMap:
    """Return the art that came from a table's server."""
    if not is_file(path):
        raise BadInput("The map's art is missing.", path)
    drawn = read_art_file(path)
    if not drawn.board.same_cells(board):
        raise BadInput("This is the art of another map.", path)
    return drawn


def map_to_draw(setup: Setup[Any, Any]) -> DrawnMap | None:
    """Return `own_map`, with no layers if the bundled art would draw just the same."""
    drawn, path = own_map(setup), setup.map_file
    if drawn and path and path.suffix != ART_SUFFIX and is_as_written(path, drawn.board):
        return drawn._replace(art=dataclasses.replace(drawn.art, layers=()))
    return drawn


def stand_in_warning(cause: BadInput) -> str:
    return f"{cause} The bundled art stands in."


def art_warnings(setup: Setup[Any, Any]) -> tuple[str, ...]:
    """Return why the battle cannot be shown in its map's art, if it cannot."""
    try:
        own_map(setup)
    except BadInput as error:
        return (stand_in_warning(error),)
    return ()
