"""What is left of a scenario's story, part-way through its battle or once some of its units are gone."""

import dataclasses
from collections.abc import Collection, Iterator, Sequence
from itertools import count
from math import ceil
from typing import Any

from msgspec.structs import replace

from game.engine.position import Position
from game.engine.script import Action, Script, ScriptedEvent, Trigger
from game.engine.setup import Setup
from game.engine.state import Unit
from game.rulekit.conditions import Tallies, concerns
from game.rulekit.placement import nearest_free_cell
from game.spelling import folded

_AT_ONCE = Trigger("round", number=1)
_NOTHING = Action(say="Nothing comes of it.")  # for an event that is left only because others follow it


def setup_from_now(position: Position[Any, Any]) -> Setup[Any, Any]:
    """Return the set-up of a battle that starts from a position, with the present round as its first."""
    setup, rounds_gone = position.setup, position.round - 1
    if not position.round:
        return setup
    sides, units = sides_left(position), [unit for unit in position.units.values() if not unit.fate]
    events = (*_points_so_far(position), *_events_to_come(position))
    tips = (
        replace(tip, round=max(tip.round - rounds_gone, 1))
        for tip in setup.tips
        if tip.side in (None, *sides) and (not tip.unit or any(unit.answers_to(tip.unit) for unit in units))
    )
    places = tuple(replace(place, deploy=()) for place in setup.script.places)
    return dataclasses.replace(
        setup,
        sides=tuple(replace(setup.side(side), stated_units=0) for side in sides),
        rounds=max(setup.rounds, position.round, *(unit.arrives for unit in units)) - rounds_gone,
        tips=tuple(tips),
        script=script_for(Script(places, events), units, sides),
    )


def units_left(position: Position[Any, Any]) -> Iterator[Unit]:
    """Yield the units that are not out. One whose entry cell has closed gets the nearest free one."""
    why_blocked = position.setup.rules.mechanics.why_blocked
    for unit in (unit for unit in position.units.values() if not unit.fate):
        is_shut_out = unit.entry is not None and why_blocked(position.land, unit, unit.entry)
        yield replace(unit, entry=nearest_free_cell(position, unit, unit.entry)) if is_shut_out else unit


def sides_left(position: Position[Any, Any]) -> tuple[str, ...]:
    """Return the sides less those that a battle has put out, so long as two teams are left to fight."""
    setup, present = position.setup, {unit.side for unit in position.units.values() if not unit.fate}
    left = tuple(side for side in setup.side_ids if side in present)
    return left if position.round and len(set(map(setup.team_of, left))) > 1 else setup.side_ids


def _points_so_far(position: Position[Any, Any]) -> Iterator[ScriptedEvent]:
    scores = position.state.story.points.items()
    if gains := tuple(Action(points=points, side=side) for side, points in scores if points):
        taken = {folded(event.id) for event in position.setup.script.events}
        name = next(name for number in count(1) if (name := f"points so far {number}") not in taken)
        yield ScriptedEvent(name, (_AT_ONCE,), gains, secret=True)


def _events_to_come(position: Position[Any, Any]) -> Iterator[ScriptedEvent]:
    tallies = Tallies(position)
    for event in position.setup.script.events:
        if event.id not in position.state.story.happened:
            unmet = tuple(filter(None, (_still_to_meet(position, tallies, one) for one in event.when)))
            yield replace(event, when=(_AT_ONCE,) if event.when and not unmet else unmet)


def _still_to_meet(position: Position[Any, Any], tallies: Tallies, trigger: Trigger) -> Trigger | None:
    """Return a condition less the progress made, or None if it is met. A place has to be held afresh."""
    tally = tallies.of(trigger)
    to_go = tally.needed - tally.done
    if tally.is_met and trigger.kind != "holds":
        return None
    has_happened = trigger.kind == "after" and trigger.target in position.state.story.happened
    if trigger.kind == "round" or has_happened:
        return Trigger("round", number=1 + to_go)
    if trigger.kind == "exited":
        return replace(trigger, number=to_go)
    if trigger.kind == "losses":
        return replace(trigger, number=ceil(100 * to_go / (100 - tally.done)))
    return trigger


def script_for(script: Script, units: Sequence[Unit], sides: Collection[str]) -> Script:
    """Return a script that names only these units and sides, less the events that can then never happen."""
    names = {name for unit in units for name in (unit.id, *unit.tags)}
    events = []
    for event in script.events:
        if all(_has_subject(trigger, units, sides) for trigger in event.when):
            when = tuple(replace(one, sides=_among(one.sides, sides)) for one in event.when)
            do = tuple(filter(None, (_action_for(action, names, sides) for action in event.do)))
            events.append(replace(event, when=when, do=do))
    while len(kept := _less_loose_ends(events)) < len(events):
        events = kept
    places = tuple(
        replace(place, exit=_among(place.exit, sides), deploy=_among(place.deploy, sides))
        for place in script.places
    )
    return Script(places, tuple(replace(event, do=event.do or (_NOTHING,)) for event in events))


def _among(names: Sequence[str], known: Collection[str]) -> tuple[str, ...]:
    return tuple(name for name in names if name in known)


def _has_subject(trigger: Trigger, units: Sequence[Unit], sides: Collection[str]) -> bool:
    if trigger.names:
        return any(concerns(trigger, unit) for unit in units)
    return not trigger.sides or bool(_among(trigger.sides, sides))


def _action_for(action: Action, names: Collection[str], sides: Collection[str]) -> Action | None:
    action = replace(action, arrive=_among(action.arrive, names), withdraw=_among(action.withdraw, names))
    if action.to and action.to not in sides:
        action = replace(action, say="", to="")
    if action.side and action.side not in sides:
        action = replace(action, points=0, side="")
    if action.win and action.win not in sides:
        action = replace(action, win="", outcome="")
    return None if action == Action() else action


def _less_loose_ends(events: Sequence[ScriptedEvent]) -> list[ScriptedEvent]:
    """Return the events less those that follow a missing one, or that do nothing and have no follower."""
    follows = {event.id: {one.target for one in event.when if one.kind == "after"} for event in events}
    followed = set[str]().union(*follows.values())
    return [one for one in events if follows[one.id] <= follows.keys() and (one.do or one.id in followed)]
