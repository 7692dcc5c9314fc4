"""The files of a scenario that starts from a position: itself, its map and its forces."""

import dataclasses
from collections.abc import Collection, Mapping
from itertools import chain, count
from pathlib import Path
from typing import Any

from game.engine.codec import plain
from game.engine.position import AnyPosition, Position
from game.engine.setup import Picture
from game.errors import BadInput, FieldError
from game.files.base.toml_writer import toml_bytes
from game.files.base.validate import convert
from game.files.maps.edited_copy import OriginalMap, copy_files, original_of
from game.files.maps.writer import map_with_tiles
from game.files.scenario.reader import ScenarioFile, build_scenario
from game.files.scenario.remainder import sides_left
from game.files.scenario.writer import scenario_data, why_unwritable
from game.plugin.ruleset import rules_of


def scenario_files(position: AnyPosition, path: Path, map_stem: str | None = None) -> dict[Path, bytes]:
    """Return every file of the scenario `path`, each after those that it needs. Nothing is written."""
    check_saveable(position, path)
    position, pictures = with_pictures_beside(position, path)
    original = original_of(position.setup)
    map_path = map_path_for(original, path.with_stem(map_stem or path.stem))
    files, forces = map_files(position, original, map_path), force_names(position, path.stem)
    for side, name in forces.items():
        files[path.with_name(name)] = toml_bytes(force_data(position, side))
    data = scenario_data(position, map_path.name, forces)
    if original is None:
        data.pop("legend", None)  # it speaks of the layers of another map
    return files | pictures | {path: toml_bytes(data)}


def with_pictures_beside(
    position: AnyPosition, path: Path, kept: Collection[str] = ()
) -> tuple[AnyPosition, dict[Path, bytes]]:
    """Return the position with its pictures named as files beside the scenario `path`, and those files.

    `kept` has the keys of the pictures that are there already.
    """
    used = {unit.picture for unit in position.units.values() if not unit.fate}
    copies = {
        key: Picture(picture.png, f"{path.stem}-{key}.png")
        for key, picture in position.setup.pictures.items()
        if key in used and key not in kept
    }
    if not copies:
        return position, {}
    setup = dataclasses.replace(position.setup, pictures={**position.setup.pictures, **copies})
    return Position(setup, position.state), {path.with_name(one.file): one.png for one in copies.values()}


def check_saveable(position: AnyPosition, path: Path) -> None:
    if why := why_unwritable(position):
        raise BadInput(why)
    if path.suffix.lower() != ".toml" or not path.name.isprintable() or "\\" in path.name:
        raise BadInput("A scenario needs a plain name that ends with .toml.", path)


def map_path_for(original: OriginalMap | None, scenario: Path) -> Path:
    """Return the scenario's path with the ending of its map's format."""
    if original is None or not original.is_json:
        return scenario.with_suffix(".tmx")
    return scenario.with_suffix(".json" if original.path.suffix == ".json" else ".tmj")


def map_files(position: AnyPosition, original: OriginalMap | None, path: Path) -> dict[Path, bytes]:
    """Return the map `path` and what it needs: a copy of the original, or else one in the bundled art."""
    board = position.land.board
    if original:
        return copy_files(original, board, path)
    return map_with_tiles(board, path, {"rules": position.setup.rules.name})


def force_data(position: AnyPosition, side: str) -> dict[str, Any]:
    return dict(plain(rules_of(position.setup).editor.force_file(position, side)))


def force_names(position: AnyPosition, stem: str, kept: Mapping[str, str] | None = None) -> dict[str, str]:
    """Return the name of each side's force file, unless `kept`. Its id may hold anything, so is not used."""
    kept = kept or {}
    roles = chain(("attacker", "defender"), (f"side-{number}" for number in count(3)))
    names, taken = {}, set(kept.values())
    for side in (side for side in sides_left(position) if side in position.setup.forces):
        name = next(roles)
        while side not in kept and f"{stem}-{name}.toml" in taken:
            name = next(roles)
        names[side] = kept.get(side, f"{stem}-{name}.toml")
    return names


def why_unplayable(position: AnyPosition) -> str | None:
    """Return why the position makes no scenario that can start, or None if it does."""
    if why := why_unwritable(position):
        return why
    setup = position.setup
    try:
        written = convert(scenario_data(position, "map", force_names(position, "force")), ScenarioFile)
        forces = [setup.forces.get(side.id) for side in written.sides]
        board = position.land.board
        build_scenario(written, rules_of(setup), setup.tables, board, forces=forces, pictures=setup.pictures)
    except FieldError as error:
        return error.cause
    return None
