"""What a referee can start from, and the same ground under another rule set."""

import dataclasses
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.board.board import Board
from game.board.terrain import common_terrain
from game.engine.position import Position
from game.engine.setup import Scenario, Setup, Side
from game.engine.state import State
from game.files.base.disk import as_text
from game.files.base.house_rules import tables_for
from game.files.forces import read_force
from game.files.locate import bundled_forces
from game.files.scenario.reader import AnyScenario
from game.files.tiled import map_properties, read_map
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.plugin.ruleset import RuleSet
from game.referee.unit_entries import unit_from_entry

BLANK_SIZE = 18, 12
_SIDES = Side("blue", "Blue"), Side("red", "Red")


def _forces(rules: RuleSet[Any, Any], sides: tuple[Side, Side]) -> dict[str, Any]:
    if rules.schema.force_type is None:
        return {}
    return {side.id: read_force(path) for side, path in zip(sides, bundled_forces().values(), strict=False)}


def empty_scenario(
    board: Board, rules: RuleSet[Any, Any], title: str = "Sandbox", map_file: Path | None = None
) -> AnyScenario:
    tables = tables_for(rules)
    setup: Setup[Any, Any] = Setup(
        rules, tables, board, _SIDES, tables.rounds, title, map_file=map_file, forces=_forces(rules, _SIDES)
    )
    return Scenario(setup, State(units={}))


def bare_map(path: Path) -> AnyScenario:
    rules = rule_set(map_properties(path).get("rules") or DEFAULT_RULES)
    drawn = read_map(path, tables_for(rules).terrain)
    return dataclasses.replace(
        empty_scenario(drawn.board, rules, as_text(path.stem), path.resolve()), warnings=tuple(drawn.warnings)
    )


def under_other_rules(position: Position[Any, Any], rules: RuleSet[Any, Any]) -> AnyScenario:
    """Each unit becomes the new rule set's plainest, if it can stand there. Invented terrain stays."""
    old, common = position.setup, common_terrain()
    columns = {key for row in common.values() for key in row} | {"raises"}
    invented = {
        name: {key: getattr(row, key) for key in columns}
        for name, row in old.tables.terrain.items()
        if name not in common
    }
    tables = tables_for(rules, {"terrain": invented})
    sides = replace(old.sides[0], force=""), replace(old.sides[1], force="")
    setup = dataclasses.replace(
        old,
        rules=rules,
        tables=tables,
        sides=sides,
        rounds=max(tables.rounds, *(unit.arrives for unit in position.units.values()), 1),
        tips=(),
        forces=_forces(rules, sides),
    )
    new = Position(setup, State(units={}, objectives=position.state.objectives, edits=position.state.edits))
    left_out = []
    for unit in (unit for unit in position.units.values() if not unit.fate):
        sample = next(iter(rules.editor.samples(new, unit.side).values()), None)
        common_keys = {"id": unit.id, "side": unit.side, "name": unit.name, "at": unit.at or unit.entry}
        common_keys["arrives"] = unit.arrives or 1
        made = (
            unit_from_entry(setup, {**sample, **common_keys})
            if sample is not None and common_keys["at"]
            else None
        )
        if made is None or rules.mechanics.why_blocked(new.land, made, unit.at or unit.entry):
            left_out.append(unit.name)
        else:
            new = new.with_units([made])
    warning = f"Left out, for want of a place under these rules: {', '.join(left_out)}."
    return Scenario(setup, new.state, (warning,) * bool(left_out))
