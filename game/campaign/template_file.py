"""Reading a scenario that has carried units."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.campaign.aftermath import enlisted
from game.campaign.muster import entries_for, forces_for
from game.campaign.template import Template, template_of
from game.engine.codec import plain
from game.engine.position import Position
from game.engine.script import Script
from game.engine.setup import Setup
from game.errors import FieldError, did_you_mean
from game.files.base.house_rules import overridden
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import convert, normalise_key
from game.files.scenario.places import read_places
from game.files.scenario.reader import (
    MOST_UNITS,
    ScenarioFile,
    ScenarioParts,
    build_scenario,
    read_parts,
    with_warnings,
)
from game.files.scenario.references import check_on_board, id_named
from game.files.scenario.sides import read_sides
from game.plugin.campaign_kit import EntryData
from game.plugin.campaign_support import Army
from game.plugin.schema import Entry
from game.spelling import folded

Armies = dict[str, Army]  # by side


def has_carried_units(path: Path) -> bool:
    source = TomlFile(path, MOST_UNITS)
    with source.explaining():
        return any("carried" in map(normalise_key, unit) for unit in convert(source.data, ScenarioFile).units)


def read_template(
    path: Path, earlier: Sequence[Armies], house_rules: Mapping[str, Any]
) -> tuple[Template, Armies, tuple[str, ...]]:
    """Return a scenario as a template, its armies with its own units in them, and its warnings.

    It is checked with every unit of the `earlier` armies, as if all had come through unharmed. The
    scenario's own house rules are laid over those given.
    """
    source = TomlFile(path, MOST_UNITS)
    with source.explaining():
        key = next((key for key in source.data if normalise_key(key) == "house_rules"), "house_rules")
        own = source.data.get(key, {})
        both = overridden(dict(house_rules), own) if isinstance(own, dict) else own
        parts = read_parts(path, source.data | {key: both})
        setup, armies = _bare_setup(parts), _pooled(earlier, parts)
        units = tuple(_entry(parts, setup, armies, number) for number in range(len(parts.written.units)))
        named = {
            side: plain(force.as_file())
            for side, force in zip(setup.side_ids, parts.forces, strict=True)
            if force
        }
        deploying = {side for place in setup.script.places for side in place.deploy}
        carrying = deploying | {entry["side"] for entry in units if entry.get("carried")}
        brought = {side: army for side, army in armies.items() if side in carrying}
        setup = dataclasses.replace(setup, forces=forces_for(setup, units, named, brought))
        written = replace(parts.written, units=tuple(entries_for(setup, units, brought)))
        forces = [setup.forces.get(side) for side in setup.side_ids]
        parts = parts._replace(written=written, forces=forces, pictures=setup.pictures)
        scenario = with_warnings(build_scenario(*parts), parts, source)
    start = Position(scenario.setup, scenario.start)
    after = {
        side: enlisted(start, side, armies.get(side, Army()), side in carrying) for side in setup.side_ids
    }
    return template_of(scenario, units, named), armies | after, scenario.warnings


def _bare_setup(parts: ScenarioParts) -> Setup[Any, Any]:
    """Return as much of a scenario's set-up as is needed to place its units."""
    written, sides = parts.written, read_sides(parts.written.sides, parts.forces)
    rounds = written.rounds or parts.tables.rounds
    setup: Setup[Any, Any] = Setup(
        parts.rules, parts.tables, parts.board, sides, rounds, pictures=parts.pictures
    )
    return dataclasses.replace(setup, script=Script(read_places(setup, written.places, parts.map_file)))


def _pooled(earlier: Sequence[Armies], parts: ScenarioParts) -> Armies:
    """Return armies with every unit that any of these has, less the pictures that they came with."""
    pooled: Armies = {}
    for side, army in (pair for armies in reversed(earlier) for pair in armies.items()):
        so_far = pooled.get(side, Army(force=army.force))
        more = [one for one in army.units if not so_far.unit(one.id)]
        force = so_far.force
        if force and army.force:
            force = parts.rules.campaign.joined_force(force, army.force, [one.entry for one in more])
        bare = (replace(one, entry={k: v for k, v in one.entry.items() if k != "picture"}) for one in more)
        pooled[side] = Army((*so_far.units, *bare), force=force or army.force)
    return pooled


def _entry(parts: ScenarioParts, setup: Setup[Any, Any], armies: Armies, number: int) -> EntryData:
    """Return a unit's entry with its keys, side and cell as the rest of the campaign reads them."""
    data, place = parts.written.units[number], ("units", number)
    entry = {normalise_key(key): value for key, value in data.items()}
    common = convert(
        {key: value for key, value in entry.items() if key in Entry.__struct_fields__}, Entry, place
    )
    entry |= {key: value for key, value in plain(common).items() if key in entry}
    entry["side"] = id_named(common.side, setup.side_ids, "side", (*place, "side"))
    on_map = parts.map_file.places if parts.map_file else {}
    objects = {folded(name): cell for name, cell in on_map.items()}
    if cell := common.at or objects.get(folded(common.id)):
        check_on_board(setup.board, cell, (*place, "at"))
        entry["at"] = list(cell)
    if common.carried:
        entry["id"] = _veteran_named(common.id, entry["side"], armies, number)
    return entry


def _veteran_named(typed: str, side: str, armies: Armies, number: int) -> str:
    owners = {folded(one.id): (owner, one.id) for owner, army in armies.items() for one in army.units}
    own = {folded(one.id): one.id for one in armies.get(side, Army()).units}
    if folded(typed) in own:
        return own[folded(typed)]
    if folded(typed) in owners:
        cause = f'"{typed}" is carried, but fought for "{owners[folded(typed)][0]}", and not for "{side}".'
    else:
        cause = f'"{typed}" is carried, but no earlier battle has it. {did_you_mean(typed, own.values())}'
    raise FieldError(("units", number, "id"), cause)
