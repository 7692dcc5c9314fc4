"""Whether data that has decoded also hangs together. A save and a server's messages get the same checks.

Each check raises ValueError, which names the fault.
"""

import re
from collections.abc import Iterable, Mapping, Sequence
from typing import Any

from game.board.grid import Cell
from game.board.terrain import Stack
from game.engine import events as told
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.setup import Setup
from game.engine.state import PUBLIC, REFEREE, Command, State, Step, Unit
from game.plugin.ruleset import rules_of

_COLOUR = re.compile(r"(#[0-9a-fA-F]{6})?")
_FARTHEST_ORIGIN = 10**6


def raise_first(faults: Mapping[str, bool]) -> None:
    for fault, found in faults.items():
        if found:
            raise ValueError(fault)


def check_setup(setup: Setup[Any, Any]) -> None:
    board, sides = setup.board, set(setup.side_ids)
    raise_first(
        {
            "something is off the map": max(abs(board.left), abs(board.top)) > _FARTHEST_ORIGIN,
            "a side is unknown": len(sides) < len(setup.sides) or not sides.isdisjoint((REFEREE, PUBLIC)),
            "a side has no colour": not all(_COLOUR.fullmatch(side.colour) for side in setup.sides),
            "an event names something that is missing": not _script_is_whole(setup),
            "a terrain is unknown": not _is_known_ground(setup, board.stacks),
        }
    )


def _script_is_whole(setup: Setup[Any, Any]) -> bool:
    script = setup.script
    triggers = [trigger for event in script.events for trigger in event.when]
    actions = [action for event in script.events for action in event.do]
    places = {one.target for one in triggers if one.kind in ("enters", "holds")}
    places |= {action.place for action in actions if action.place}
    sides = {side for one in triggers for side in (*one.sides, *one.subject.sides)}
    sides |= {side for place in script.places for side in place.exit}
    sides |= {side for action in actions for side in (action.to, action.side, action.win) if side}
    sides |= {action.side for action in actions if action.points}
    return (
        places <= {place.id for place in script.places}
        and sides <= set(setup.side_ids)
        and all(cell in setup.board for place in script.places for cell in place.cells)
        and all(name in setup.tables.terrain for action in actions for name in action.terrain)
    )


def _is_known_ground(setup: Setup[Any, Any], stacks: Iterable[Stack]) -> bool:
    return all(stack.terrain and set(stack.terrain) <= setup.tables.terrain.keys() for stack in stacks)


def check_forces(setup: Setup[Any, Any], forces: Iterable[Any]) -> None:
    for force in forces:
        if flaw := rules_of(setup).schema.validate_force(force):
            raise ValueError(f"a force has {flaw}")


class Mentions:
    """The units, cells, sides, ground and steps that some states and events name."""

    def __init__(self, states: Iterable[State[Any]], events: Iterable[Event[Any]]) -> None:
        self.units: list[Unit] = []
        self.markers: list[Unit] = []
        self.orders: list[Command] = []
        self.steps: list[Step] = []
        self.moves: list[told.Moved] = []
        self._cells: list[Cell | None] = []
        self._sides: set[str] = set()
        self._sides_or_none: set[str] = set()  # where "" stands for no side
        self._stacks: list[Stack] = []
        self._is_misfiled = False
        for state in states:
            self._add_state(state)
        for event in events:
            self._add_event(event)

    def add_steps(self, steps: Sequence[Step]) -> None:
        self.steps += steps
        self.orders += [step.answer for step in steps if step.answer]

    def _add_state(self, state: State[Any]) -> None:
        self.units += state.units.values()
        self.markers += [marker for team in state.last_seen.values() for marker in team.values()]
        self.orders += [order for draft in state.orders.values() for order in draft]
        self.add_steps(state.agenda)
        self._cells += [one.at for one in state.objectives] + [one.at for one in state.map_markers]
        self._cells += [cell for cell, _ in state.edits]
        self._stacks += [stack for _, stack in state.edits]
        self._sides |= {*state.story.points, *state.story.out, *state.start_strength, *state.private}
        self._sides.update(state.result.winners if state.result else ())
        self._sides_or_none.update(objective.owner for objective in state.objectives)
        self._is_misfiled |= any(name != unit.id for name, unit in state.units.items())

    def _add_event(self, event: Event[Any]) -> None:
        match event:
            case told.UnitSet(unit=unit) | told.LastSeen(was=Unit() as unit):
                self.units.append(unit)
            case told.Glimpsed(unit=unit, path=path):
                self.markers.append(unit)
                self._cells += path
            case told.Moved(path=path):
                self.moves.append(event)
                self._cells += path
            case told.GroundSet(cell=cell, stack=stack):
                self._cells.append(cell)
                self._stacks.append(stack)
            case told.ObjectivesSet(objectives=objectives):
                self._cells += [objective.at for objective in objectives]
                self._sides_or_none.update(objective.owner for objective in objectives)
            case told.MapMarkersSet(markers=markers):
                self._cells += [marker.at for marker in markers]
            case told.Paused(agenda=agenda, orders=orders):
                self.add_steps(agenda)
                self.orders += [order for draft in orders.values() for order in draft]
            case told.Fired(start=start, end=end):
                self._cells += start, end
            case told.ObjectiveTaken(side=side, at=cell):
                self._sides_or_none.add(side)
                self._cells.append(cell)
            case told.CardDrawn(side=side):
                self._sides_or_none.add(side)
        if isinstance(event, told.LogLine):
            self._cells += [span.at for span in event.words]
            self._sides_or_none.update(span.side for span in event.words)

    def check(self, setup: Setup[Any, Any]) -> None:
        """Check that the set-up has them all, and that the rules could have made each unit."""
        units, mechanics, sides = [*self.units, *self.markers], mechanics_of(setup), set(setup.side_ids)
        cells = {*self._cells, *(cell for unit in units for cell in (unit.at, unit.entry))}
        cells.update(cell for order in self.orders for cell in (order.cell, *order.path))
        cells.update(step.cell for step in self.steps)
        raise_first(
            {
                "something is off the map": any(cell and cell not in setup.board for cell in cells),
                "a marker has no place": any(unit.at is None and not unit.fate for unit in self.markers),
                "a move has no path": any(not move.path for move in self.moves),
                "a unit is missing": self._is_misfiled,
                "a side is unknown": not self._sides | {unit.side for unit in units} <= sides
                or not self._sides_or_none | {step.side for step in self.steps} <= {*sides, "", REFEREE},
                "a terrain is unknown": not _is_known_ground(setup, self._stacks),
                "its next step is unknown": any(
                    step.name not in mechanics.steps and step.name not in mechanics.decisions
                    for step in self.steps
                ),
            }
        )
        validate_unit = rules_of(setup).schema.validate_unit
        for unit in units:
            if flaw := validate_unit(setup, unit):
                raise ValueError(f"{unit.name} has {flaw}")
