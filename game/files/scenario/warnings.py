"""Warnings of what a scenario says that can have no effect."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import numpy as np

from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Cell
from game.board.terrain import common_terrain, terrain_named, terrain_spelt
from game.engine.position import Position
from game.engine.setup import Scenario, Setup
from game.engine.wording import clause
from game.errors import KeyPath, did_you_mean
from game.files.base.house_rules import tables_for
from game.files.base.validate import normalise_key
from game.plugin.ruleset import rules_of
from game.rulekit.victory import objective_name


def without_effect(position: Position[Any, Any], house_rules: Mapping[str, Any]) -> Iterator[str]:
    yield from _unused_terrain_keys(position.setup, house_rules)
    yield from _new_terrain(position.setup)
    yield from _idle_tips(position)
    yield from _unreachable_objectives(position)


def forgotten_reserves(scenario: Scenario[Any, Any]) -> Iterator[tuple[KeyPath, str]]:
    """Yield where each reserve that no event brings on is written, and what to say of it."""
    called = {name for event in scenario.setup.script.events for one in event.do for name in one.arrive}
    for number, unit in enumerate(scenario.start.units.values()):
        if unit.reserve and not unit.aboard and called.isdisjoint((unit.id, *unit.tags)):
            advice = f'Only a referee can. Give an event do = [{{ arrive = ["{unit.id}"] }}].'
            yield (
                ("units", number, "reserve"),
                f"{clause(unit.name, '[is]')} a reserve that no event brings on. {advice}",
            )


def _unused_terrain_keys(setup: Setup[Any, Any], house_rules: Mapping[str, Any]) -> Iterator[str]:
    unused = setup.tables.terrain["grass"].unused_keys
    harm = () if rules_of(setup).mechanics.hazards else ("harm",)
    terrain = {normalise_key(key): rows for key, rows in house_rules.items()}.get("terrain", {})
    for name, row in terrain.items():
        ignored = (*unused, *harm) if terrain_spelt(name, common_terrain()) else harm
        for key in row:
            if normalise_key(key) in ignored:
                yield f'The {setup.rules.name} rules ignore "{key}", which "{name}" is given.'


def _new_terrain(setup: Setup[Any, Any]) -> Iterator[str]:
    """Warn of new terrain that no cell has, or that has an everyday name for a standard one."""
    standard = tables_for(rules_of(setup)).terrain
    on_the_map = {name for stack in setup.board.stacks for name in stack.terrain}
    for name in (name for name in setup.tables.terrain if name not in standard):
        if old := terrain_named(name, standard):
            yield f'"{name}" is a new terrain, apart from {old}. To change {old}, use that name.'
        elif name not in on_the_map:
            yield f'"{name}" is a new terrain, which no cell has. {did_you_mean(name, standard)}'


def _idle_tips(position: Position[Any, Any]) -> Iterator[str]:
    setup = position.setup
    names = [name for unit in position.units.values() for name in (unit.id, *unit.tags)]
    for tip in setup.tips:
        if tip.round > setup.rounds:
            yield f"A tip is for round {tip.round}, but the last round is {setup.rounds}."
        if tip.unit is not None and tip.unit not in names:
            advice = did_you_mean(tip.unit, names)
            yield f'A tip is for "{tip.unit}", but no unit has that id or tag. {advice}'


def _unreachable_objectives(position: Position[Any, Any]) -> Iterator[str]:
    """Warn of objectives that terrain cuts off, if every unit has a place and none can fly."""
    land, board, rules = position.land, position.setup.board, rules_of(position.setup)
    units = position.units.values()
    unplaced = any(not (unit.at or unit.entry or unit.aboard) for unit in units)
    if not position.state.objectives or unplaced or any(map(rules.analysis.can_fly, units)):
        return
    examples = board.examples()
    starts: dict[tuple[bool, ...], list[Cell]] = defaultdict(list)  # by which stacks are open to the units
    for unit in units:
        carrier = position.units[unit.aboard or unit.id]
        is_open = tuple(not rules.mechanics.why_blocked(land, unit, cell) for cell in examples.values())
        starts[is_open].append(carrier.at or carrier.entry)
    reached = np.zeros(board.index.shape, np.bool_)
    for is_open, cells in starts.items():
        costs = np.zeros(len(board.stacks), np.int32)
        costs[list(examples)] = is_open
        reached |= DistanceGraph(board, costs[board.index]).distances(cells) < UNREACHABLE
    for objective in position.state.objectives:
        if not any(reached[board.slot(cell)] for cell in (objective.at, *board.neighbours(objective.at))):
            yield f"No unit can get to {objective_name(objective)}, or next to it."
