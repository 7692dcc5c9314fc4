"""Changing a position's places and events. Each change returns the new position, or raises Refusal."""

import dataclasses
import re
from collections.abc import Callable, Iterable, Sequence
from itertools import count
from typing import Any

from msgspec.structs import replace

from game.board.grid import Cell
from game.engine.decisions import Refusal
from game.engine.position import AnyPosition, Position
from game.engine.script import MOST_EVENTS, Edge, Place, Script, ScriptedEvent, Trigger
from game.engine.setup import Setup
from game.engine.state import REMOVED, Unit
from game.errors import FieldError
from game.files.scenario.events import EventEntry, entry_of_event
from game.files.scenario.places import MOST_PLACES, entry_of_place
from game.files.scenario.reader import with_script
from game.files.scenario.remainder import script_for
from game.rulekit.conditions import concerns
from game.spelling import folded

_UNNAMED_PLACE = re.compile(r"place \d+")


def unused(stem: str, taken: Iterable[str], numbered: bool = False) -> str:
    """Return the stem, with the lowest number after it that sets it apart if it is taken or `numbered`."""
    known = {folded(name) for name in taken}
    names = (f"{stem} {number}" if numbered or number > 1 else stem for number in count(1))
    return next(name for name in names if folded(name) not in known)


def entries_of(setup: Setup[Any, Any]) -> list[EventEntry]:
    return [entry_of_event(setup, event) for event in setup.script.events]


def rewritten(
    position: AnyPosition,
    places: Sequence[Place] | None = None,
    events: Sequence[EventEntry] | None = None,
    edited: str | None = None,
) -> AnyPosition:
    """Return the position with these places and events. A refusal names any event but the `edited`."""
    old = position.setup.script
    places = list(map(entry_of_place, old.places if places is None else places))
    events = entries_of(position.setup) if events is None else events
    try:
        script = with_script(position, places, events).script
    except FieldError as error:
        name = events[int(error.place[1])].id if error.place[0] == "events" else edited
        blame = "" if name == edited else f'The event "{name}" would not work. '
        raise Refusal(blame + error.cause) from None
    if position.round:
        script = _with_first_subjects(script, old)
    if script == old:
        return position
    return Position(dataclasses.replace(position.setup, script=script), position.state)


def _with_first_subjects(script: Script, old: Script) -> Script:
    """Return a script whose conditions go on measuring their units as the battle began with them."""
    subjects = {(one.sides, one.names): one.subject for event in old.events for one in event.when}

    def as_begun(trigger: Trigger) -> Trigger:
        first = subjects.get((trigger.sides, trigger.names), trigger.subject)
        if first.name and trigger.subject.name:
            first = replace(first, name=trigger.subject.name)
        return replace(trigger, subject=first) if trigger.subject.count else trigger

    events = (replace(event, when=tuple(map(as_begun, event.when))) for event in script.events)
    return Script(script.places, tuple(events))


def fitted(position: AnyPosition) -> AnyPosition:
    """Return the position less whatever its events say of units that it does not have."""
    setup = position.setup
    script = script_for(setup.script, list(position.units.values()), setup.side_ids)
    if script != setup.script:
        position = Position(dataclasses.replace(setup, script=script), position.state)
    return rewritten(position)


def refuse_if_named(position: AnyPosition, what: str, names_it: Callable[[ScriptedEvent], bool]) -> None:
    if event := next(filter(names_it, position.setup.script.events), None):
        raise Refusal(f'The event "{event.id}" needs {what}. Change or delete it first, under Events.')


def check_units_still_named(before: AnyPosition, after: AnyPosition) -> None:
    """Refuse a change of units that leaves an event without the unit or the tag that it names."""
    happened, units = after.state.story.happened, list(after.units.values())
    present = [unit for unit in units if unit.fate != REMOVED]
    for old in before.units.values():
        new = after.units.get(old.id)
        if new is None or (new.fate, new.tags) != (old.fate, old.tags):

            def is_left_without(event: ScriptedEvent, old: Unit = old) -> bool:
                others = units if event.id in happened else present
                needs = (one for one in _units_named(event) if concerns(one, old))
                return any(not any(concerns(need, unit) for unit in others) for need in needs)

            what = old.name if new is None or new.fate else f"the tags of {old.name}"
            refuse_if_named(before, what, is_left_without)


def _units_named(event: ScriptedEvent) -> list[Trigger]:
    moved = (name for action in event.do for name in (*action.arrive, *action.withdraw))
    return [*(one for one in event.when if one.names), *(Trigger("seen", names=(name,)) for name in moved)]


# Places


def add_place(position: AnyPosition, cells: Sequence[Cell] = (), edge: Edge | None = None) -> AnyPosition:
    places, story = position.setup.script.places, position.state.story
    if len(places) == MOST_PLACES:
        raise Refusal(f"A scenario has at most {MOST_PLACES:,} places.")
    taken = [*(place.id for place in places), *story.entered, *story.held]
    name = unused(edge or "place", taken, numbered=edge is None)
    return rewritten(position, [*places, Place(name, cells=tuple(cells), edge=edge)])


def change_place(position: AnyPosition, place: Place, **changes: Any) -> AnyPosition:
    """Change a place. One that nothing refers to yet takes its id from the first name that it is given."""
    script, changed = position.setup.script, replace(place, **changes)
    if not changed.name:
        raise Refusal("A place needs a name.")
    if not changed.cells:
        raise Refusal("A place needs a cell. To be rid of it, choose Remove.")
    is_referred_to = position.round or any(event.names_place(place.id) for event in script.events)
    if "name" in changes and _UNNAMED_PLACE.fullmatch(place.id) and not is_referred_to:
        changed = replace(changed, id=unused(changed.name.lower(), (one.id for one in script.places)))
    return rewritten(position, [changed if one.id == place.id else one for one in script.places])


def remove_place(position: AnyPosition, place: Place) -> AnyPosition:
    refuse_if_named(position, place.name, lambda event: event.names_place(place.id))
    return rewritten(position, [one for one in position.setup.script.places if one.id != place.id])


# Events


def put_event(position: AnyPosition, entry: EventEntry, instead_of: str | None = None) -> AnyPosition:
    """Add an event, or put it in another's place. Those that follow the other then follow it."""
    setup, happened = position.setup, position.state.story.happened
    if instead_of is None:
        if len(setup.script.events) == MOST_EVENTS:
            raise Refusal(f"A scenario has at most {MOST_EVENTS:,} events.")
        entries = [*entries_of(setup), entry]
    else:
        events = (_following(event, instead_of, entry.id) for event in setup.script.events)
        entries = [entry if event.id == instead_of else entry_of_event(setup, event) for event in events]
    if entry.id != instead_of:
        if instead_of in happened:
            raise Refusal("An event that has happened keeps its name.")
        others = {*happened, *(event.id for event in setup.script.events if event.id != instead_of)}
        if unused(entry.id, others) != entry.id:
            raise Refusal(f'Another event has the name "{entry.id}".')
    return rewritten(position, events=entries, edited=entry.id)


def _is_after(trigger: Trigger, event: str) -> bool:
    return trigger.kind == "after" and trigger.target == event


def _following(event: ScriptedEvent, old: str, new: str) -> ScriptedEvent:
    when = (replace(one, target=new) if _is_after(one, old) else one for one in event.when)
    return replace(event, when=tuple(when))


def move_event(position: AnyPosition, number: int, to: int) -> AnyPosition:
    entries = entries_of(position.setup)
    entries.insert(to, entries.pop(number))
    return rewritten(position, events=entries)


def remove_event(position: AnyPosition, name: str) -> AnyPosition:
    needed = f'"{name}" to come before it'
    refuse_if_named(position, needed, lambda event: any(_is_after(one, name) for one in event.when))
    return rewritten(position, events=[one for one in entries_of(position.setup) if one.id != name])
