"""An event as its form holds it: one condition or action to a line, perhaps not yet filled in."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.position import AnyPosition
from game.engine.script import Action, ScriptedEvent
from game.files.scenario.events import EventEntry, When, entry_of_event
from game.referee.story import unused

MOST_LINES = 100  # of conditions, and of actions


class LineKind(NamedTuple):
    title: str
    keys: tuple[str, ...]  # those of a file's condition or action that its line shows


_NARROWING = "side", "unit", "tag"
CONDITIONS = {
    "round": LineKind("A round begins", ("round",)),
    "enters": LineKind("A unit enters a place", ("enters", *_NARROWING)),
    "holds": LineKind("A place is held", ("holds", "rounds", *_NARROWING)),
    "destroyed": LineKind("Units are destroyed", ("destroyed", *_NARROWING)),
    "exited": LineKind("Units have exited", ("exited", *_NARROWING)),
    "losses": LineKind("Losses reach", ("losses", *_NARROWING)),
    "seen": LineKind("A unit is seen", ("seen", *_NARROWING)),
    "after": LineKind("After an event", ("after", "rounds")),
}
ACTIONS = {  # in the order in which one action with several of them does them
    "say": LineKind("Say", ("say", "to")),
    "arrive": LineKind("Bring on", ("arrive",)),
    "withdraw": LineKind("Withdraw", ("withdraw",)),
    "terrain": LineKind("Change the ground", ("place", "terrain")),
    "points": LineKind("Give points", ("points", "side")),
    "win": LineKind("End with a win", ("win", "outcome")),
    "draw": LineKind("End in a draw", ("outcome",)),
}
# What a line lacks while one of its keys is blank.
_NEEDS = {
    **dict.fromkeys(("enters", "holds", "place"), "a place. They are drawn under Places"),
    **dict.fromkeys(("destroyed", "seen", "withdraw"), "a unit or a tag"),
    "arrive": "a reserve, or its tag. Units has a Reserve switch for each unit",
    "after": "another event",
    "say": "some words",
    "terrain": "a terrain",
    "points": "a number other than 0",
}


class Line(NamedTuple):
    kind: str
    values: Any  # a When, or an Action


def new_condition(position: AnyPosition, kind: str) -> Line:
    place = next((place.id for place in position.setup.script.places), "")
    first = {"round": position.round + 1, "enters": place, "holds": place, "exited": 1, "losses": 50}
    values: dict[str, Any] = {kind: first.get(kind, "")}
    return Line(kind, When(**values))


def new_action(position: AnyPosition, kind: str) -> Line:
    side, place = position.setup.side_ids[0], next((one.id for one in position.setup.script.places), "")
    first = {
        "terrain": Action(place=place),
        "points": Action(points=1, side=side),
        "win": Action(win=side),
        "draw": Action(draw=True),
    }
    return Line(kind, first.get(kind, Action()))


PARTS = {"Condition": (CONDITIONS, new_condition), "Action": (ACTIONS, new_action)}


@dataclass
class EventDraft:
    name: str
    conditions: list[Line] = field(default_factory=list)
    actions: list[Line] = field(default_factory=list)
    secret: bool = False

    @classmethod
    def blank(cls, position: AnyPosition) -> "EventDraft":
        taken = [*position.setup.script.event_ids, *position.state.story.happened]
        name = unused("event", taken, numbered=True)
        return cls(name, [new_condition(position, "round")], [new_action(position, "say")])

    @classmethod
    def of(cls, position: AnyPosition, event: ScriptedEvent) -> "EventDraft":
        written = entry_of_event(position.setup, event).when
        whens = written if isinstance(written, tuple) else (written,)
        pairs = zip(event.when, whens, strict=True)
        conditions = [Line(trigger.kind, _with_tags_as_tags(position, when)) for trigger, when in pairs]
        actions = [
            Line(kind, Action(**{key: getattr(action, key) for key in {kind, *shown.keys}}))
            for action in event.do
            for kind, shown in ACTIONS.items()
            if getattr(action, kind)
        ]
        return cls(event.id, conditions, actions, event.secret)

    def entry(self) -> EventEntry:
        """Return the event as a file would give it. Raises Refusal while anything is blank."""
        if not self.name:
            raise Refusal("The event needs a name.")
        if not self.actions:
            raise Refusal("The event does nothing yet. Add an action.")
        for lines, kinds in ((self.conditions, CONDITIONS), (self.actions, ACTIONS)):
            for line in lines:
                title, keys = kinds[line.kind]
                for key in keys:
                    if key in _NEEDS and not getattr(line.values, key):
                        raise Refusal(f"“{title}” needs {_NEEDS[key]}.")
        when, do = (tuple(line.values for line in lines) for lines in (self.conditions, self.actions))
        return EventEntry(id=self.name, when=when, do=do, secret=self.secret)


def _with_tags_as_tags(position: AnyPosition, when: When) -> When:
    """Return a condition with a tag under `tag`. A file may give one that only one unit has as its `unit`."""
    if when.unit and when.unit not in position.units and not when.tag:
        return replace(when, unit=None, tag=when.unit)
    return when
