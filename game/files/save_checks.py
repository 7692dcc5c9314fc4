"""Whether a save that has decoded also hangs together, so that damage shows on opening and not in play."""

from collections.abc import Mapping, Sequence
from typing import Any

from game.engine.events import Event, Glimpsed, GroundSet, LastSeen, Moved, ObjectivesSet, UnitSet
from game.engine.setup import Scenario
from game.engine.state import REFEREE, State, Unit


def check_battle(
    scenario: Scenario[Any, Any], state: State[Any], journal: Sequence[Event[Any]], players: Mapping[str, str]
) -> None:
    """Raises ValueError."""
    setup = scenario.setup
    sides = set(setup.side_ids)
    units: list[Unit] = [*scenario.start.units.values(), *state.units.values(), *state.last_seen.values()]
    units += [event.unit for event in journal if isinstance(event, UnitSet | Glimpsed)]
    units += [event.was for event in journal if isinstance(event, LastSeen) and event.was]
    moves = [event for event in journal if isinstance(event, Moved)]
    edits = [*state.edits, *((event.cell, event.stack) for event in journal if isinstance(event, GroundSet))]
    objectives = [*scenario.start.objectives, *state.objectives]
    objectives += [one for event in journal if isinstance(event, ObjectivesSet) for one in event.objectives]
    orders = [order for draft in state.orders.values() for order in draft]

    cells = [cell for unit in units for cell in (unit.at, unit.entry) if cell is not None]
    cells += [cell for cell, _ in edits] + [objective.at for objective in objectives]
    cells += [cell for path in (*(move.path for move in moves), *(o.path for o in orders)) for cell in path]
    cells += [cell for event in journal if isinstance(event, Glimpsed) for cell in event.path]
    named = [name for unit in units for name in (unit.id, unit.aboard)] + [move.unit for move in moves]
    named += [name for o in orders for name in (o.unit, o.target)] + [step.unit for step in state.agenda]
    stacks = [*setup.board.stacks, *(stack for _, stack in edits)]
    steps = {*setup.rules.steps, *setup.rules.decisions}

    faults = {
        "something is off the map": any(cell not in setup.board for cell in cells),
        "a marker has no place": any(u.at is None and not u.fate for u in state.last_seen.values()),
        "a move has no path": any(not move.path for move in moves),
        "a unit is missing": any(name and name not in state.units for name in named)
        or any(name != unit.id for one in (scenario.start, state) for name, unit in one.units.items()),
        "a side is unknown": any(unit.side not in sides for unit in units)
        or any(objective.owner not in {*sides, ""} for objective in objectives)
        or any(step.side not in {*sides, "", REFEREE} for step in state.agenda)
        or not (set(players) == set(state.mustered) == sides)
        or (state.result is not None and state.result.winner not in {*sides, None}),
        "a terrain is unknown": any(
            not s.terrain or set(s.terrain) - setup.tables.terrain.keys() for s in stacks
        ),
        "its next step is unknown": any(step.name not in steps for step in state.agenda)
        or not (state.agenda or state.result),
    }
    for fault, found in faults.items():
        if found:
            raise ValueError(fault)
