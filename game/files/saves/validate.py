"""Whether a save that has decoded also hangs together, so that damage shows on opening and not in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from msgspec.structs import replace

from game.engine.battle import Battle
from game.engine.commands import passing_command
from game.engine.decisions import Refusal
from game.engine.events import (
    Event,
    Glimpsed,
    GroundSet,
    LastSeen,
    MapMarkersSet,
    Moved,
    ObjectivesSet,
    Paused,
    UnitSet,
)
from game.engine.mechanics import mechanics_of
from game.engine.setup import Scenario, Setup
from game.engine.state import PUBLIC, REFEREE, Command, DiceState, State, Step, Unit
from game.plugin.ruleset import rules_of

_REHEARSED, _REHEARSED_UNITS = 8, 400  # decisions, and fewer in a large battle so that it still opens at once
_SLIPS = LookupError, ValueError, TypeError, ArithmeticError, AssertionError, StopIteration, Refusal


def check_battle(
    scenario: Scenario[Any, Any],
    state: State[Any],
    journal: Sequence[Event[Any]],
    players: Mapping[str, str],
    table_view: str | None,
) -> None:
    """Check that a decoded save hangs together. Raises ValueError."""
    setup, schema = scenario.setup, rules_of(scenario.setup).schema
    sides = set(setup.side_ids)
    both, players_deploy = (scenario.start, state), bool(schema.check_deployment)
    markers = [marker for team in state.last_seen.values() for marker in team.values()]
    units: list[Unit] = [*scenario.start.units.values(), *state.units.values(), *markers]
    units += [event.unit for event in journal if isinstance(event, UnitSet | Glimpsed)]
    units += [event.was for event in journal if isinstance(event, LastSeen) and event.was]
    moves = [event for event in journal if isinstance(event, Moved)]
    edits = [*state.edits, *((event.cell, event.stack) for event in journal if isinstance(event, GroundSet))]
    objectives = [*scenario.start.objectives, *state.objectives]
    objectives += [one for event in journal if isinstance(event, ObjectivesSet) for one in event.objectives]
    pauses: list[State[Any] | Paused] = [state, *(event for event in journal if isinstance(event, Paused))]
    agenda = [step for pause in pauses for step in pause.agenda]
    orders = [order for pause in pauses for draft in pause.orders.values() for order in draft]
    orders += [step.answer for step in agenda if step.answer]
    aimed: list[Command | Step] = [*orders, *agenda]

    cells = [cell for unit in units for cell in (unit.at, unit.entry) if cell is not None]
    cells += [cell for cell, _ in edits] + [objective.at for objective in objectives]
    cells += [cell for path in (*(move.path for move in moves), *(o.path for o in orders)) for cell in path]
    cells += [cell for event in journal if isinstance(event, Glimpsed) for cell in event.path]
    cells += [marker.at for one in both for marker in one.map_markers]
    cells += [marker.at for event in journal if isinstance(event, MapMarkersSet) for marker in event.markers]
    cells += [one.cell for one in aimed if one.cell is not None]
    named = [name for unit in units for name in (unit.id, unit.aboard)] + [move.unit for move in moves]
    named += [name for one in aimed for name in (one.unit, one.target)]
    stacks = [*setup.board.stacks, *(stack for _, stack in edits)]
    steps, terrain = {*mechanics_of(setup).steps, *mechanics_of(setup).decisions}, setup.tables.terrain.keys()

    faults = {
        "something is off the map": any(cell not in setup.board for cell in cells),
        "a marker has no place": any(u.at is None and not u.fate for u in markers),
        "a move has no path": any(not move.path for move in moves),
        "a unit is missing": any(name and name not in state.units for name in named)
        or any(name != unit.id for one in both for name, unit in one.units.items())
        or _moves_a_stranger(scenario.start, journal),
        "a unit has no place, or shares one": any(_misplaced(one, players_deploy) for one in both),
        "a force is missing": set(setup.forces) != (sides if schema.force_type else set()),
        "a side is unknown": any(unit.side not in sides for unit in units)
        or any(objective.owner not in {*sides, ""} for objective in objectives)
        or any(step.side not in {*sides, "", REFEREE} for step in agenda)
        or table_view not in {*sides, REFEREE, PUBLIC, None}
        or not (set(players) == set(state.start_strength) == sides)
        or (state.result is not None and state.result.winner not in {*sides, None}),
        "an event names something that is missing": not _script_is_whole(setup, state),
        "a terrain is unknown": any(not s.terrain or set(s.terrain) - terrain for s in stacks),
        "its next step is unknown": any(step.name not in steps for step in agenda)
        or not (state.agenda or state.result),
    }
    for fault, found in faults.items():
        if found:
            raise ValueError(fault)
    for force in setup.forces.values():
        if flaw := schema.validate_force(force):
            raise ValueError(f"a force has {flaw}")
    for unit in units:
        if flaw := schema.validate_unit(setup, unit):
            raise ValueError(f"{unit.name} has {flaw}")
    try:
        _rehearse(scenario, state)
    except _SLIPS as error:
        raise ValueError(f"the {setup.rules.name} rules cannot go on from where it stands") from error


def _script_is_whole(setup: Setup[Any, Any], state: State[Any]) -> bool:
    script, story = setup.script, state.story
    triggers = [trigger for event in script.events for trigger in event.when]
    actions = [action for event in script.events for action in event.do]
    places = {one.target for one in triggers if one.kind in ("enters", "holds")} | {a.place for a in actions}
    sides = {side for one in triggers for side in one.sides} | {*story.points, *story.out}
    sides |= {side for action in actions for side in (action.to, action.side, action.win)}
    units = {unit for run in (story.entered.values(), *story.held.values()) for some in run for unit in some}
    return (
        places <= {"", *(place.id for place in script.places)}
        and sides <= {"", *setup.side_ids}
        and units <= state.units.keys()
        and all(cell in setup.board for place in script.places for cell in place.cells)
        and all(name in setup.tables.terrain for action in actions for name in action.terrain)
    )


def _moves_a_stranger(start: State[Any], journal: Sequence[Event[Any]]) -> bool:
    known = set(start.units)
    for event in journal:
        if isinstance(event, UnitSet):
            known.add(event.unit.id)
        elif isinstance(event, Moved) and event.unit not in known:
            return True
    return False


def _misplaced(state: State[Any], players_deploy: bool) -> bool:
    units: list[Unit] = [unit for unit in state.units.values() if not unit.fate]
    cells = [unit.at for unit in units if unit.at]
    placeless = any(not (unit.aboard or (unit.entry if unit.is_to_come else unit.at)) for unit in units)
    carriers = [state.units.get(unit.aboard) for unit in units if unit.aboard]
    adrift = any(carrier is None or carrier.aboard for carrier in carriers)
    return len(set(cells)) < len(cells) or adrift or (placeless and not (players_deploy and state.round == 0))


def _rehearse(scenario: Scenario[Any, Any], state: State[Any]) -> None:
    """Play a copy of the battle through its next few decisions, since only a step knows what it needs."""
    battle = Battle(scenario, replace(state, dice=DiceState(state.dice.seed)))
    for _ in range(min(_REHEARSED, _REHEARSED_UNITS // max(len(state.units), 1))):
        if not battle.sides_to_act or battle.state.round > state.round + 1:
            return
        view = battle.view(battle.sides_to_act[0])
        battle.submit(view.side, passing_command(view))
