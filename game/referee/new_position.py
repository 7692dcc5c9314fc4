"""What a referee can start from, and the same ground under other rules."""

import dataclasses
from collections.abc import Mapping
from itertools import cycle
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.terrain import Terrain, common_terrain
from game.engine.codec import plain
from game.engine.decisions import Refusal
from game.engine.position import AnyPosition, Position
from game.engine.setup import Scenario, Setup, Side, Tables
from game.engine.state import State, Unit
from game.files.base.disk import as_text
from game.files.base.house_rules import checked_tables, tables_for
from game.files.forces import force_from, read_force
from game.files.locate import bundled_forces
from game.files.scenario.reader import AnyScenario, build_scenario
from game.files.scenario.writer import entry_of, why_unwritable
from game.files.tiled import map_rules, read_map
from game.generate.default_scenario import default_scenario
from game.plugin.ruleset import RuleSet, rules_of
from game.referee.story import fitted, rewritten
from game.referee.unit_entries import refusing, unit_from_entry, unit_from_sample

BLANK_SIZE = 18, 12
_SIDES = Side("blue", "Blue"), Side("red", "Red")


def bundled_forces_for(rules: RuleSet[Any, Any], tables: Tables, sides: tuple[Side, ...]) -> dict[str, Any]:
    """Return a bundled force for each side, under rules that have them."""
    if rules.schema.force_type is None:
        return {}
    paths = cycle(bundled_forces().values())
    return {side.id: read_force(path, tables) for side, path in zip(sides, paths, strict=False)}


def empty_scenario(
    board: Board, rules: RuleSet[Any, Any], title: str = "Sandbox", map_file: Path | None = None
) -> AnyScenario:
    tables = tables_for(rules)
    forces = bundled_forces_for(rules, tables, _SIDES)
    setup = Setup[Any, Any](rules, tables, board, _SIDES, tables.rounds, title, map_file=map_file)
    return Scenario(dataclasses.replace(setup, forces=forces), State(units={}))


def bare_map(path: Path) -> AnyScenario:
    rules = map_rules(path)
    map_file = read_map(path, tables_for(rules).terrain)
    scenario = empty_scenario(map_file.board, rules, as_text(path.stem), path.resolve())
    return dataclasses.replace(scenario, warnings=map_file.warnings)


def takes_even_forces(position: AnyPosition) -> bool:
    """Return whether a set-up has no units yet, and rules that make random forces."""
    is_empty = not (position.units or position.state.agenda)
    return is_empty and bool(rules_of(position.setup).forces)


def with_even_forces(position: AnyPosition) -> AnyScenario:
    """Return the set-up with the same random force for each side, and objectives if it has none."""
    setup, board = position.setup, position.land.board
    rules, tables = rules_of(setup), setup.tables
    sides = tuple(Side(side.id) for side in setup.sides)
    written, force_data = default_scenario(rules, board, "", setup.title, tables, sides)
    forces: list[Any] = [force_from(force, tables) for force in force_data] or [None] * len(sides)
    made = build_scenario(written, rules, tables, board, forces=forces)
    objectives = position.state.objectives or made.start.objectives
    start = replace(position.state, units=made.start.units, objectives=objectives)
    return Scenario(dataclasses.replace(setup, forces=made.setup.forces), start)


def under_tables(position: AnyPosition, data: Mapping[str, Any], remake: bool) -> AnyPosition:
    """Return the position under these tables. With `remake`, its forces and units are made afresh."""
    rules, state = rules_of(position.setup), position.state
    with refusing():
        setup = dataclasses.replace(position.setup, tables=checked_tables(data, rules.mechanics.tables_type))
        if remake:
            if why := why_unwritable(position):
                raise Refusal(why)
            forces = {side: force_from(plain(f.as_file()), setup.tables) for side, f in setup.forces.items()}
            setup = dataclasses.replace(setup, forces=forces)
            units = {
                unit.id: replace(unit_from_entry(setup, entry_of(position, unit)), arrives=unit.arrives)
                for unit in position.units.values()
            }
            state = replace(state, units=units)
            setup = rewritten(Position(setup, state)).setup
    after = Position(setup, state)
    for unit in state.units.values():
        if (cell := unit.at or unit.entry) and (why := rules.mechanics.why_blocked(after.land, unit, cell)):
            raise Refusal(f"{unit.name} could no longer stand where it is. {why}")
    return after


def under_other_rules(position: AnyPosition, rules: RuleSet[Any, Any]) -> AnyScenario:
    """Return the same story and ground, with each unit as the new rule set's plainest."""
    old, common = position.setup, common_terrain()
    columns = Terrain.__struct_fields__
    rows = {name: row for name, row in old.tables.terrain.items() if name not in common}
    invented = {name: {key: getattr(row, key) for key in columns} for name, row in rows.items()}
    with refusing():
        tables = tables_for(rules, {"terrain": invented})
    sides = tuple(replace(side, force="") for side in old.sides)
    event_rounds = (trigger.number for trigger in old.script.triggers("round"))
    rounds = max([tables.rounds, *event_rounds, *(unit.arrives for unit in position.units.values())])
    setup = dataclasses.replace(old, rules=rules, tables=tables, sides=sides, rounds=rounds, tips=())
    setup = dataclasses.replace(setup, forces=bundled_forces_for(rules, tables, sides))
    kept = {key: getattr(position.state, key) for key in ("objectives", "edits", "map_markers", "notes")}
    new = Position(setup, State(units={}, **kept))
    left_out = []
    for unit in (unit for unit in position.units.values() if not unit.fate):
        if stand_in := _stand_in(new, unit):
            new = new.with_units([stand_in])
        else:
            left_out.append(unit.name)
    new = fitted(new)
    events = {event.id for event in new.setup.script.events}
    left_out += [f'the event "{event.id}"' for event in old.script.events if event.id not in events]
    warning = f"Left out, for want of a place under these rules: {', '.join(left_out)}."
    return Scenario(new.setup, new.state, (warning,) if left_out else ())


def _stand_in(position: AnyPosition, unit: Unit) -> Unit | None:
    """Return the position's plainest kind of unit in place of this one, if it can stand there."""
    rules, cell = rules_of(position.setup), unit.at or unit.entry
    sample = next(iter(rules.editor.samples(position, unit.side).values()), None)
    if sample is None or cell is None:
        return None
    entry = {"id": unit.id, "side": unit.side, "name": unit.name, "at": cell, "arrives": unit.arrives or 1}
    entry |= {key: getattr(unit, key) for key in ("reserve", "hidden", "commander", "tags")}
    made = replace(unit_from_sample(position.setup, sample | entry), picture=unit.picture)
    return None if rules.mechanics.why_blocked(position.land, made, cell) else made
