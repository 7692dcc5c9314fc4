"""Turning arguments into scenarios and players."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

from game.ai.players import HUMAN
from game.ai.public_view import PublicView
from game.api.scenario import PublicScenario, engine_scenario, load_scenario
from game.board.board import Board
from game.cli.streams import warn
from game.engine.position import Position
from game.engine.setup import Scenario, Setup, Side
from game.engine.state import State
from game.errors import BadInput, did_you_mean
from game.files.base.file_kind import kind_of
from game.files.base.house_rules import tables_for
from game.files.locate import find
from game.files.saves.format import Saved, read_save
from game.files.saves.map_art import art_warnings
from game.files.scenario.reader import AnyScenario, read_scenario
from game.files.tiled import map_rules, read_map
from game.lessons.runner import read_lesson
from game.plugin.registry import rule_set
from game.plugin.ruleset import rules_of
from game.simulate.run import Start
from game.spelling import folded


def scenario_named(name: str) -> PublicScenario:
    """Return a scenario, and print its warnings."""
    scenario = load_scenario(name)
    warn(scenario.warnings)
    return scenario


def _save_named(name: str) -> Saved | None:
    path = find(name)
    return read_save(path) if kind_of(path) == "save" else None


def start_named(name: str) -> Start:
    saved = _save_named(name)
    return saved.battle if saved else engine_scenario(scenario_named(name))


def spoiler_free_side(saved: Saved) -> str:
    """Return whose view of a save gives nothing away to the people who are playing it."""
    return saved.battle.spoiler_free_viewer([s for s, who in saved.seating.players.items() if who == HUMAN])


def subject_named(name: str) -> PublicScenario | PublicView:
    """Return a scenario, or a save as it stands, without what is hidden from its players."""
    saved = _save_named(name)
    return PublicView(saved.battle.view(spoiler_free_side(saved))) if saved else scenario_named(name)


def board_named(name: str, rules: str | None = None) -> PublicScenario:
    """Return any file that has a board as a scenario, perhaps under other rules, and print its warnings."""
    scenario = _as_scenario(find(name), rules)
    warn(scenario.warnings)
    if rules is not None and rule_set(rules) is not rules_of(scenario.setup):
        # House rules belong to the scenario's rule set, but terrain that they invent stays on the map.
        invented = scenario.setup.tables.terrain.keys() - tables_for(rule_set(rules)).terrain.keys()
        board = Position(scenario.setup, scenario.start).land.board
        empty = _without_units(rules, board, invented, None)
        scenario = replace(empty, warnings=scenario.warnings)
    return PublicScenario(scenario)


def _as_scenario(path: Path, rules: str | None) -> AnyScenario:
    """Return a save as it stands, a scenario or lesson at its start, or a map with nothing on it."""
    kind = kind_of(path)
    if kind == "map":
        rules = rules or map_rules(path).name
        map_file = read_map(path, tables_for(rule_set(rules)).terrain)
        return replace(_without_units(rules, map_file.board, (), path), warnings=map_file.warnings)
    if kind == "force":
        raise BadInput("This is a force, and has no map. `defilade roster` prints it.", path)
    if kind == "army":
        raise BadInput(
            "This is an army, and has no map. Open it in the window, to fight a random battle.", path
        )
    if kind == "save":
        battle = read_save(path).battle
        return Scenario(battle.setup, battle.state, art_warnings(battle.setup))
    return read_lesson(path).scenario if kind == "lesson" else read_scenario(path)


def _without_units(name: str, board: Board, invented: Iterable[str], map_file: Path | None) -> AnyScenario:
    rules = rule_set(name)
    tables = tables_for(rules, {"terrain": {terrain: {} for terrain in invented}})
    sides = Side("blue", "Blue"), Side("red", "Red")
    setup: Setup[Any, Any] = Setup(rules, tables, board, sides, tables.rounds, map_file=map_file)
    return Scenario(setup, State(units={}))


def players_named(typed: list[str], defaults: Mapping[str, str], allowed: list[str]) -> dict[str, str]:
    """Return who plays each side, given the --player arguments."""
    players, sides = dict(defaults), {folded(side): side for side in defaults}
    for text in typed:
        side, equals, who = (folded(part) for part in text.rpartition("="))
        if not equals:
            raise BadInput(f"--player {text}: write SIDE=WHO, as in {next(iter(defaults))}={allowed[-1]}.")
        if side not in sides:
            raise BadInput(f'--player {text}: there is no side "{side}". {did_you_mean(side, defaults)}')
        if who not in allowed:
            raise BadInput(f'--player {text}: "{who}" cannot play here. {did_you_mean(who, allowed)}')
        players[sides[side]] = who
    return players


def check_no_seed(seed: int | None, save: Path) -> None:
    """Raise BadInput if --seed was given with a save."""
    if seed is not None:
        raise BadInput("A save keeps its own dice. Leave out --seed.", save)
