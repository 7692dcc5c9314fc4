"""A first scenario for a map that has none: the same random force at each end, for its author to edit."""

import dataclasses
import os
import re
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.board.board import Board
from game.engine.codec import plain
from game.engine.setup import Side, Tables
from game.engine.wording import capitalised
from game.errors import BadInput, FieldError
from game.files.base.disk import as_text, create_files, files_in, numbered_names, read_text
from game.files.base.house_rules import tables_for
from game.files.base.toml_writer import toml_text
from game.files.forces import force_from
from game.files.locate import user_folder
from game.files.scenario.reader import ScenarioFile, build_scenario
from game.files.tiled import read_map
from game.generate.names import unit_name
from game.generate.placement import SIDES, place_forces, unplaced_scenario
from game.generate.recipes import recipe_for
from game.plugin.ruleset import RuleSet, forces_of

_DRAWS = 12  # of forces, since one with a boat does not fit a map with no water
_MAP_LINE = re.compile(r"""^[ \t]*map\s*=\s*["'](.+?)["']""", re.IGNORECASE | re.MULTILINE)


class DefaultScenario(NamedTuple):
    written: ScenarioFile
    forces: list[dict[str, Any]]  # each side's, under rules that have them

    def files(self, path: Path, heading: str = "") -> dict[Path, bytes]:
        """Return the scenario at `path`, and its forces beside it."""
        forces = dict(zip(_force_paths(path), self.forces, strict=False))
        data = {key: value for key, value in plain(self.written).items() if value}
        data["units"] = [{key: value for key, value in unit.items() if value != []} for unit in data["units"]]
        for side, file in zip(data["sides"], forces, strict=False):
            side["force"] = file.name
        texts = {file: toml_text(force) for file, force in forces.items()} | {path: heading + toml_text(data)}
        return {file: text.encode(errors="replace") for file, text in texts.items()}


def default_scenario(
    rules: RuleSet[Any, Any],
    board: Board,
    map_name: str,
    title: str,
    tables: Tables | None = None,
    sides: tuple[Side, ...] = SIDES,
) -> DefaultScenario:
    """Return a scenario that starts, with no warning if that can be helped. It is always the same."""
    support, tables, causes, candidates = forces_of(rules), tables or tables_for(rules), [], []
    # On a map too small for the players to deploy, the units are placed for them; at worst, one each.
    undeployed = dataclasses.replace(rules, schema=dataclasses.replace(rules.schema, check_deployment=None))
    ways = [(rules, None), (undeployed, None)] if rules.schema.check_deployment else [(rules, None)]
    for placing, most_units in (*ways, (undeployed, 1)):
        for seed in range(_DRAWS):
            random = Random(seed)
            forces = [support.random_force(random)] * len(sides) if support.random_force else []
            built: list[Any] = [force_from(force, tables) for force in forces] or [None] * len(sides)
            entries = _named(rules, list(support.random_entries(random))[:most_units])
            written = unplaced_scenario(rules, map_name, [entries] * len(sides), title, sides)
            try:
                written = place_forces(written, placing, tables, board, built)
                warnings = build_scenario(written, rules, tables, board, forces=built).warnings
            except FieldError as error:
                causes.append(error.cause)
                continue
            candidates.append(DefaultScenario(written, forces))
            if not warnings:
                return candidates[-1]
        if candidates:
            break
    if not candidates:
        raise BadInput(f"No battle under the {rules.name} rules fits this map. {causes[-1]}")
    return candidates[0]


def _named(rules: RuleSet[Any, Any], entries: list[dict[str, Any]]) -> list[dict[str, Any]]:
    """Return the entries with the names that a random battle would give them, if the rules make those."""
    try:
        names = [unit_name(recipe_for(rules), entry, number) for number, entry in enumerate(entries, 1)]
    except BadInput:
        return entries
    return [{"name": name} | entry if name else entry for entry, name in zip(entries, names, strict=True)]


def _force_paths(path: Path) -> list[Path]:
    return [path.with_stem(f"{path.stem}-{side.id}") for side in SIDES]


def unused_path(map_path: Path) -> Path:
    """Return a free path for a scenario: beside the map, or in the user's folder if that is read-only."""
    folder = map_path.parent if os.access(map_path.parent, os.W_OK) else user_folder() / "scenarios"
    paths = (folder / f"{stem}.toml" for stem in numbered_names(map_path.stem))
    return next(path for path in paths if not any(map(os.path.lexists, (path, *_force_paths(path)))))


def title_from(path: Path) -> str:
    words = re.sub("[-_]", " ", as_text(path.stem))
    return capitalised(words)


def write_first_scenario(
    path: Path,
    map_path: Path,
    rules: RuleSet[Any, Any],
    legend: Mapping[str, str],
    house_rules: dict[str, Any] | None = None,
) -> None:
    tables = tables_for(rules, house_rules)
    board = read_map(map_path, tables.terrain, legend).board
    name = map_path.name if path.parent == map_path.parent else map_path.absolute().as_posix()
    written, forces = default_scenario(rules, board, name, title_from(map_path), tables)
    written = replace(written, legend=dict(legend), house_rules=house_rules or {})
    create_files(DefaultScenario(written, forces).files(path))


def scenarios_on(map_path: Path) -> list[Path]:
    """Return the scenarios in the map's folder that name it, whether or not they are sound."""
    found = []
    for path in files_in(map_path.parent, "*.toml"):
        with suppress(BadInput):
            named = _MAP_LINE.search(read_text(path)[0][: 2**16])
            if named and named[1].removeprefix("./") == map_path.name:
                found.append(path)
    return found
