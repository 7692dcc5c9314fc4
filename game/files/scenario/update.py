"""Saving a position onto the user's own scenario, changing no more of its files than the position needs."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from game.engine.position import AnyPosition, Position
from game.errors import BadInput, FieldError
from game.files.base.disk import as_text, files_in, linked_file
from game.files.base.file_kind import kind_of
from game.files.base.house_rules import tables_for
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_update import updated_file
from game.files.base.toml_writer import Data, toml_bytes
from game.files.base.validate import convert
from game.files.locate import is_bundled
from game.files.maps.edited_copy import original_of
from game.files.maps.writer import is_as_written
from game.files.scenario import export
from game.files.scenario.reader import MOST_UNITS, AnyScenario, ScenarioFile, build_scenario, scenario_in
from game.files.scenario.writer import scenario_data
from game.files.tiled import MapFile, read_map
from game.plugin.ruleset import rules_of

Files = dict[Path, bytes]


class _SavedMap(NamedTuple):
    """The map that the saved scenario is to use."""

    name: str  # as the scenario gives it
    files: Files  # none, if it is there already
    map_file: MapFile | None  # the user's map, if its layers and named places are kept


def is_own_scenario(path: Path) -> bool:
    return not is_bundled(path) and path.suffix.lower() == ".toml" and kind_of(path) == "scenario"


def updated_scenario_files(position: AnyPosition, path: Path, own: Path) -> Files:
    """Return the files to write, so that `path` is the scenario `own` changed to start from this position.

    If `own` has gone or no longer opens, they are written afresh.
    """
    export.check_saveable(position, path)
    try:
        source = TomlFile(own, MOST_UNITS)
        old = scenario_in(source, source.data)
    except BadInput:
        return export.scenario_files(position, path)
    written = convert(source.data, ScenarioFile)
    same_folder = path.parent.resolve() == own.parent.resolve()
    if same_folder and (map_file := _map_if_unchanged(position, old)):
        new_map = _SavedMap(written.map, {}, map_file)
    else:
        new_map = _new_map(position, path, old, written.map)
    kept = _unchanged_forces(position, old) if same_folder else {}
    pictures_there = old.setup.pictures if same_folder else ()
    position, pictures = export.with_pictures_beside(position, path, pictures_there)
    files, forces = new_map.files | pictures, export.force_names(position, path.stem, kept)
    for side in [side for side in forces if side not in kept]:
        files[path.with_name(forces[side])] = toml_bytes(export.force_data(position, side))
    wanted = scenario_data(position, new_map.name, forces)
    if new_map.map_file is None:
        wanted.pop("legend", None)  # it speaks of the layers of another map
    meaning = partial(_meaning, position, old, new_map.map_file, path)
    try:
        return files | {path: updated_file(source, wanted, meaning, _data_of(old, written))}
    except FieldError as error:
        raise BadInput(f"This position cannot be saved as a scenario. {error.cause}") from None


def _readable_map(position: AnyPosition, path: Path | None) -> MapFile | None:
    try:
        return read_map(path, position.tables.terrain, position.setup.legend) if path else None
    except BadInput:  # as when it uses an invented terrain that has been taken back
        return None


def _map_if_unchanged(position: AnyPosition, old: AnyScenario) -> MapFile | None:
    """Return the old scenario's map, if it shows the position's ground."""
    map_file = _readable_map(position, old.setup.map_file)
    return map_file if map_file and map_file.board.same_terrain(position.land.board) else None


def _new_map(position: AnyPosition, path: Path, old: AnyScenario, old_name: str) -> _SavedMap:
    """Return the map to write. It takes the old one's place if that costs no art and no other scenario."""
    original, old_path = original_of(position.setup), old.setup.map_file
    assert old_path is not None
    if original:
        map_file, replaceable = _readable_map(position, original.path), original.path.resolve() == old_path
    else:
        map_file, replaceable = None, is_as_written(old_path, old.setup.board)
    if path.resolve() == old.file and replaceable and not _is_shared(old_path, path):
        return _SavedMap(old_name, export.map_files(position, original, old_path), map_file)
    map_path = export.map_path_for(original, path)
    return _SavedMap(map_path.name, export.map_files(position, original, map_path), map_file)


def _is_shared(map_path: Path, scenario: Path) -> bool:
    """Return whether the map is bundled, or another scenario in its folder or this one's names it."""
    for other in {*files_in(map_path.parent, "*.toml"), *files_in(scenario.resolve().parent, "*.toml")}:
        with suppress(BadInput, FieldError):
            named = linked_file(other.parent, convert(TomlFile(other).data, ScenarioFile).map)
            if other.resolve() != scenario.resolve() and named.resolve() == map_path:
                return True
    return is_bundled(map_path)


def _unchanged_forces(position: AnyPosition, old: AnyScenario) -> dict[str, str]:
    """Returns, by side, the old scenario's force files that still serve."""
    start, both = Position(old.setup, old.start), position.setup.forces.keys() & old.setup.forces.keys()
    unchanged = {side for side in both if export.force_data(position, side) == export.force_data(start, side)}
    return {side.id: side.force for side in old.setup.sides if side.id in unchanged}


def _data_of(scenario: AnyScenario, written: ScenarioFile) -> Data:
    forces = {side.id: side.force for side in written.sides if side.force}
    return scenario_data(Position(scenario.setup, scenario.start), written.map, forces)


def _meaning(
    position: AnyPosition, old: AnyScenario, map_file: MapFile | None, path: Path, data: Data
) -> Data:
    """Return a file's data as `scenario_data` gives it, given the position's rules, ground and forces."""
    setup, written = position.setup, convert(data, ScenarioFile)
    rules, forces = rules_of(setup), [setup.forces.get(side.id) for side in written.sides]
    titled = replace(written, title=written.title or as_text(path.stem))
    tables = tables_for(rules, written.house_rules)
    # The data may name a picture by its old file or its new, and any key will do.
    pictures = {one.file: one for one in (*old.setup.pictures.values(), *setup.pictures.values())}
    scenario = build_scenario(titled, rules, tables, position.land.board, map_file, None, forces, pictures)
    return _data_of(scenario, written)
