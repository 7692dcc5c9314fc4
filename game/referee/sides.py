"""Changing a position's sides and teams. Each change returns the new position, or raises Refusal."""

import dataclasses
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.position import AnyPosition, Position
from game.engine.script import ScriptedEvent
from game.engine.setup import MOST_SIDES, Side
from game.engine.state import State
from game.files.forces import read_force
from game.files.scenario.events import EventEntry, When
from game.files.scenario.remainder import script_for
from game.files.scenario.sides import read_sides
from game.plugin.ruleset import rules_of
from game.referee.new_position import bundled_forces_for
from game.referee.story import check_units_still_named, entries_of, refuse_if_named, rewritten, unused
from game.referee.unit_entries import refusing
from game.spelling import folded

_Events = Sequence[EventEntry] | None  # None for those that it has


def _with_sides(
    position: AnyPosition, sides: Sequence[Side], events: _Events = None, **terms: Any
) -> AnyPosition:
    """Return the position with these sides, and its events read again for them."""
    with refusing():
        checked = read_sides(sides, [None] * len(sides))
    events = entries_of(position.setup) if events is None else events
    setup = dataclasses.replace(position.setup, sides=checked, **terms)
    return rewritten(Position(setup, position.state), events=events)


def add_side(position: AnyPosition, name: str, colour: str = "") -> AnyPosition:
    setup = position.setup
    if len(setup.sides) == MOST_SIDES:
        raise Refusal("A battle has at most six sides.")
    taken = (word for side in setup.sides for word in (side.id, side.name, side.team))
    sides = (*setup.sides, Side(unused(name, taken), colour=colour))
    forces = bundled_forces_for(rules_of(setup), setup.tables, sides) | dict(setup.forces)
    return _with_sides(position, sides, forces=forces)


def remove_side(position: AnyPosition, name: str) -> AnyPosition:
    """Remove a side and its units. Its objectives become nobody's."""
    setup = position.setup
    if len(setup.sides) == 2:
        raise Refusal("A battle needs two sides.")

    def names_it(event: ScriptedEvent) -> bool:
        in_actions = any(name in (action.to, action.side, action.win) for action in event.do)
        return in_actions or any(trigger.sides == (name,) for trigger in event.when)

    refuse_if_named(position, setup.name_of(name), names_it)
    objectives = (replace(one, owner="") if one.owner == name else one for one in position.state.objectives)
    state = replace(_without_units(position, name), objectives=tuple(objectives))
    sides = [side for side in setup.sides if side.id != name]
    script = script_for(setup.script, list(state.units.values()), [side.id for side in sides])
    forces = {side: force for side, force in setup.forces.items() if side != name}
    return _with_sides(Position(dataclasses.replace(setup, script=script), state), sides, forces=forces)


def _without_units(position: AnyPosition, side: str) -> State[Any]:
    units = {one.id: one for one in position.units.values() if one.side != side}
    state = replace(position.state, units=units)
    check_units_still_named(position, Position(position.setup, state))
    return state


def change_side(position: AnyPosition, side: str, **changes: Any) -> AnyPosition:
    """Change a side's name, colour, briefing or stated units."""
    if (name := changes.get("name")) is not None:
        if not name:
            raise Refusal("A side needs a name.")
        if any(one.id != side and folded(one.name) == folded(name) for one in position.setup.sides):
            raise Refusal(f"Another side is called {name}.")
    sides = [replace(one, **changes) if one.id == side else one for one in position.setup.sides]
    return _with_sides(position, sides)


def change_force(position: AnyPosition, side: str, path: Path) -> AnyPosition:
    """Give a side the force in a file. Its units, which were of the old one, go. Raises BadInput."""
    setup = position.setup
    forces = {**setup.forces, side: read_force(path, setup.tables)}
    return _with_sides(Position(setup, _without_units(position, side)), setup.sides, forces=forces)


def ally(position: AnyPosition, side: str, other: str | None) -> AnyPosition:
    """Put a side on another's team, or with None on its own."""
    setup = position.setup
    teams = {one.id: one.team for one in setup.sides}
    if setup.team_of(side) == side:  # its allies cannot go on under its id
        teams |= dict.fromkeys(setup.allies(side), unused("Alliance", [*setup.teams, *teams]))
    teams[side] = ""
    if other is not None and other != side:
        is_alone = not teams[other] and len(setup.allies(other)) == 1
        name = unused("Alliance", [*teams.values(), *teams]) if is_alone else teams[other] or other
        teams |= {side: name, other: name}
    members = list(teams.values())
    lone = {one: "" for one, team in teams.items() if members.count(team) == 1 and team not in teams}
    return _with_teams(position, teams | lone)


def rename_team(position: AnyPosition, team: str, name: str) -> AnyPosition:
    setup = position.setup
    if not name:
        raise Refusal("A team needs a name.")
    if unused(name, {*setup.side_ids, *setup.teams} - {team}) != name:
        raise Refusal(f"A side or another team is called {name}.")

    def renamed(when: When) -> When:
        return replace(when, side=name) if when.side == team and team not in setup.side_ids else when

    events = [
        replace(one, when=tuple(map(renamed, one.when)) if isinstance(one.when, tuple) else renamed(one.when))
        for one in entries_of(setup)
    ]
    return _with_teams(position, dict.fromkeys(setup.teams[team], name), events)


def _with_teams(position: AnyPosition, teams: Mapping[str, str], events: _Events = None) -> AnyPosition:
    sides = [replace(side, team=teams.get(side.id, side.team)) for side in position.setup.sides]
    return _with_sides(position, sides, events)
