"""Turning arguments into scenarios, units, cells and players."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.board.board import Board
from game.board.grid import Cell
from game.cli.streams import warn
from game.engine.position import Position
from game.engine.setup import Setup, Side
from game.engine.state import State, Unit
from game.errors import BadInput, did_you_mean
from game.files.base.file_kind import kind_of
from game.files.base.house_rules import tables_for
from game.files.locate import find
from game.files.saves.format import read_save
from game.files.saves.map_art import art_warnings
from game.files.scenario.reader import AnyScenario, read_scenario, why_off_board
from game.files.tiled import map_properties, read_map
from game.lessons.runner import read_lesson
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.plugin.ruleset import rules_of

AnyPosition = Position[Any, Any]


def scenario_named(name: str) -> AnyScenario:
    path = find(name)
    if (kind := kind_of(path)) != "scenario":
        raise BadInput(
            f"This is a {kind}, and a scenario is needed. `defilade list` shows the bundled ones.", path
        )
    scenario = read_scenario(path)
    warn(scenario.warnings)
    return scenario


def open_position(name: str, rules: str | None = None) -> tuple[AnyPosition, Sequence[str]]:
    """A save as it stands, a scenario at its start, or a map with nothing on it; and any warnings."""
    path = find(name)
    if (kind := kind_of(path)) == "map":
        named = rules or map_properties(path).get("rules") or DEFAULT_RULES
        tables = tables_for(rule_set(named))
        drawn = read_map(path, tables.terrain)
        return _empty(named, drawn.board, {}, map_file=path), drawn.warnings
    if kind == "lesson":
        scenario = read_lesson(path).scenario
        return Position(scenario.setup, scenario.start), scenario.warnings
    if kind == "force":
        raise BadInput("This is a force, and has no map. `defilade roster` prints it.", path)
    if kind == "save":
        battle = read_save(path).battle
        position, warnings = Position(battle.setup, battle.state), art_warnings(battle.setup)
    else:
        scenario = read_scenario(path)
        position, warnings = Position(scenario.setup, scenario.start), scenario.warnings
    if rules is not None and rule_set(rules) is not rules_of(position.setup):
        # House rules belong to the scenario's rule set, but terrain that they invent stays on the map.
        invented = position.tables.terrain.keys() - tables_for(rule_set(rules)).terrain.keys()
        position = _empty(rules, position.land.board, {"terrain": {name: {} for name in invented}})
    return position, warnings


def _empty(rules: str, board: Board, house_rules: Mapping[str, Any], **more: Any) -> AnyPosition:
    tables = tables_for(rule_set(rules), house_rules)
    sides = Side("blue", "Blue"), Side("red", "Red")
    return Position(Setup(rule_set(rules), tables, board, sides, tables.rounds, **more), State(units={}))


def position_named(name: str, rules: str | None = None) -> AnyPosition:
    position, warnings = open_position(name, rules)
    warn(warnings)
    return position


def cell_on(position: AnyPosition, cell: Cell) -> Cell:
    if why := why_off_board(position.setup.board, cell):
        raise BadInput(why)
    return cell


def unit_named(position: AnyPosition, typed: str) -> Unit:
    """By id or else by name, in any case. It must be on the board at the start."""
    units: list[Unit] = list(position.units.values())
    wanted = typed.strip().casefold()
    found = [unit for unit in units if unit.id.casefold() == wanted]
    found = found or [unit for unit in units if unit.name.casefold() == wanted]
    if len(found) != 1:
        cause = f'Several units are named "{typed}".' if found else f'There is no unit "{typed}".'
        raise BadInput(f"{cause} {did_you_mean(typed, (unit.id for unit in found or units))}")
    if position.cell_or_none(found[0]) is None:
        raise BadInput(f"{found[0].name} is not on the board at the start.")
    return found[0]


def players_named(
    typed: Sequence[str], defaults: Mapping[str, str], allowed: Sequence[str]
) -> dict[str, str]:
    players, sides = dict(defaults), {side.casefold(): side for side in defaults}
    for text in typed:
        side, equals, who = (part.strip().casefold() for part in text.rpartition("="))
        if not equals:
            raise BadInput(f"--player {text}: write SIDE=WHO, as in {next(iter(defaults))}={allowed[-1]}.")
        if side not in sides:
            raise BadInput(f'--player {text}: there is no side "{side}". {did_you_mean(side, defaults)}')
        if who not in allowed:
            raise BadInput(f'--player {text}: "{who}" cannot play here. {did_you_mean(who, allowed)}')
        players[sides[side]] = who
    return players
