"""A position as the scenario that would start from it."""

from collections.abc import Mapping
from typing import Any

import msgspec
from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.position import AnyPosition
from game.engine.setup import Setup
from game.engine.state import Unit
from game.errors import FieldError
from game.files.base.house_rules import tables_for
from game.files.base.validate import convert
from game.files.scenario.events import entry_of_event
from game.files.scenario.places import entry_of_place
from game.files.scenario.reader import make_unit
from game.files.scenario.remainder import setup_from_now, units_left
from game.plugin.ruleset import rules_of
from game.plugin.schema import Entry


def house_rules_of(setup: Setup[Any, Any]) -> dict[str, Any]:
    """Return how the set-up's tables differ from the rule set's standard ones."""
    standard = tables_for(rules_of(setup))
    changes, blank = _changes(plain(standard), plain(setup.tables)), plain(type(standard.terrain["grass"])())
    for name in setup.tables.terrain.keys() - standard.terrain.keys():
        changes["terrain"][name] = _changes(blank, plain(setup.tables.terrain[name]))
    return changes


def _changes(standard: Mapping[str, Any], actual: Mapping[str, Any]) -> dict[str, Any]:
    changes: dict[str, Any] = {}
    for key, value in actual.items():
        if key in standard and standard[key] == value:
            continue
        if isinstance(value, dict):
            changes[key] = _changes(standard[key] if isinstance(standard.get(key), dict) else {}, value)
        else:
            changes[key] = False if value is None else value  # TOML has no null
    return changes


def entry_of(position: AnyPosition, unit: Unit) -> dict[str, Any]:
    """Return a unit's entry, less keys with nothing to say. One still to come keeps its present wait."""
    wait = unit.arrives and unit.arrives - max(position.round - 1, 0)
    common = {
        "id": unit.id,
        "side": unit.side,
        "name": unit.name,
        "at": unit.at or unit.entry,
        "arrives": wait if wait > 1 and not unit.aboard else None,
        "reserve": unit.reserve and not unit.aboard,
        "hidden": unit.hidden,
        "commander": unit.commander,
        "tags": unit.tags,
        "picture": picture.file if (picture := position.setup.pictures.get(unit.picture)) else None,
    }
    rules = rules_of(position.setup)
    if rules.editor.entry_of is None:
        keys = set(unit.__struct_fields__) - set(Entry.__struct_fields__)
        own = {
            key.encode_name: getattr(unit, key.name)
            for key in msgspec.structs.fields(rules.schema.entry_type)
            if key.name in keys and getattr(unit, key.name) != key.default
        }
        return _without_blanks(common) | dict(plain(own))
    return _without_blanks(common | rules.editor.entry_of(position, unit))


def _without_blanks(entry: Mapping[str, Any]) -> dict[str, Any]:
    blanks: tuple[object, ...] = None, "", [], {}
    return {key: value for key, value in plain(entry).items() if value is not False and value not in blanks}


def why_unwritable(position: AnyPosition) -> str | None:
    """Return what its units would lose as entries, under a rule set that does not write its own."""
    setup, rules = position.setup, rules_of(position.setup)
    if rules.editor.entry_of is not None:
        return None
    for unit in (unit for unit in position.units.values() if not unit.fate):
        cause = f"The {rules.name} rules cannot write {unit.name} as a scenario's unit."
        try:
            entry = convert(entry_of(position, unit), rules.schema.entry_type)
            remade = make_unit(setup, entry, entry.at, ())
        except FieldError as error:
            return f"{cause} {error.cause}"
        own = (name for name in unit.__struct_fields__ if name not in Unit.__struct_fields__)
        if lost := [name for name in own if getattr(remade, name) != getattr(unit, name)]:
            return f"{cause} It would lose its {', '.join(lost)}."
    return None


def scenario_data(position: AnyPosition, map_name: str, force_files: Mapping[str, str]) -> dict[str, Any]:
    """Return the data of a scenario file, less the units, sides and events that a battle is done with."""
    setup, state = setup_from_now(position), position.state
    objectives = [one if one.owner in setup.side_ids else replace(one, owner="") for one in state.objectives]
    sides = [replace(side, force=force_files[side.id] if force_files else "") for side in setup.sides]
    data = {
        "title": setup.title,
        "rules": setup.rules.name,
        "map": map_name,
        "briefing": setup.briefing,
        "rounds": setup.rounds,
        "fog": setup.fog,
        "house_rules": house_rules_of(setup),
        "legend": setup.legend,
        "sides": plain(sides),
        "objectives": plain(objectives),
        "units": [entry_of(position, unit) for unit in units_left(position)],
        "places": [plain(entry_of_place(place)) for place in setup.script.places],
        "events": [plain(entry_of_event(setup, event)) for event in setup.script.events],
        "markers": plain(state.map_markers),
        "notes": list(state.notes),
        "tips": plain(setup.tips),
    }
    return {key: value for key, value in data.items() if value}
