"""Reading and writing a scenario's [[events]]."""

from collections.abc import Iterator, Sequence
from functools import cache
from graphlib import CycleError, TopologicalSorter
from typing import Annotated, Any, get_args

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.terrain import terrain_named
from game.engine.position import Position
from game.engine.script import Action, ConditionKind, ScriptedEvent, Subject, Trigger
from game.engine.setup import Count, Positive, Setup
from game.errors import FieldError, KeyPath, did_you_mean
from game.files.scenario.references import Ids, check_distinct
from game.rulekit.conditions import Tallies
from game.spelling import folded

_KINDS: tuple[ConditionKind, ...] = get_args(ConditionKind)
_MOST_PARTS = Meta(max_length=100)
_ACTIONS = "say, arrive, withdraw, terrain, points, win or draw"
# Keys of an action that need another beside them, and an example of the pair.
_NEEDS = {
    "to": (("say",), 'say = "Hold fast.", to = "red"'),
    "terrain": (("place",), 'terrain = "rubble", place = "bridge"'),
    "place": (("terrain",), 'terrain = "rubble", place = "bridge"'),
    "points": (("side",), 'points = 2, side = "blue"'),
    "side": (("points",), 'points = 2, side = "blue"'),
    "outcome": (("win", "draw"), 'win = "blue", outcome = "breakout"'),
}


class When(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """A condition as a file gives it. If it has several kinds, all must hold."""

    round: Positive | None = None
    enters: str | None = None
    holds: str | None = None
    destroyed: str | None = None
    exited: Positive | None = None
    losses: Annotated[int, Meta(ge=1, le=100)] | None = None
    seen: str | None = None
    after: str | None = None
    rounds: Count | None = None
    side: str | None = None  # or a team
    unit: str | None = None
    tag: str | None = None


class EventEntry(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """An event as a file gives it."""

    id: str = ""
    when: When | Annotated[tuple[When, ...], _MOST_PARTS] = ()
    do: Action | Annotated[tuple[Action, ...], _MOST_PARTS]
    secret: bool = False


def read_events(position: Position[Any, Any], written: Sequence[EventEntry]) -> tuple[ScriptedEvent, ...]:
    """Return the events, checked against a position that has its places. Raises FieldError."""
    given = {folded(entry.id) for entry in written}
    spare = (name for number in range(1, 2 * len(written) + 1) if (name := f"event {number}") not in given)
    ids = [entry.id or next(spare) for entry in written]
    check_distinct(ids, "events", "event")
    reader = _EventReader(position, ids)
    events = tuple(reader.event(ids[n], entry, ("events", n)) for n, entry in enumerate(written))
    _check_no_circle(events)
    return events


class _EventReader:
    def __init__(self, position: Position[Any, Any], event_ids: Sequence[str]) -> None:
        self._setup, self._tallies = position.setup, Tallies(position)
        names = [*(tag for unit in position.units.values() for tag in unit.tags), *position.units]
        self._units, self._tags, self._either = (Ids(kind, names) for kind in ("unit", "tag", "unit or tag"))
        self._events, self._sides = Ids("event", event_ids), Ids("side", self._setup.side_ids)
        self._places = Ids("place", (place.id for place in self._setup.script.places))
        self._sides_and_teams = Ids("side", [*self._setup.teams, *self._setup.side_ids])
        self._subject = cache(self._subject_of)

    def event(self, name: str, entry: EventEntry, key: KeyPath) -> ScriptedEvent:
        when = (one for part, at in _parts(entry.when, (*key, "when")) for one in self._triggers(part, at))
        do = tuple(self._action(part, at) for part, at in _parts(entry.do, (*key, "do")))
        if not do:
            raise FieldError((*key, "do"), 'This event does nothing. Give it do = [{ say = "..." }].')
        return ScriptedEvent(name, tuple(when), do, entry.secret)

    def _triggers(self, when: When, key: KeyPath) -> Iterator[Trigger]:
        kinds = [kind for kind in _KINDS if getattr(when, kind) is not None]
        if not kinds:
            raise FieldError(key, f"This condition needs one of: {', '.join(_KINDS)}.")
        if when.rounds is not None and not {"holds", "after"} & set(kinds):
            raise FieldError((*key, "rounds"), '"rounds" goes with "holds" or "after". Did you mean "round"?')
        for kind in kinds:
            value, at = getattr(when, kind), (*key, kind)
            if kind == "round":
                yield Trigger(kind, number=value)
            elif kind == "after":
                yield Trigger(kind, self._events.named(value, at), when.rounds or 0)
            elif kind in ("enters", "holds"):
                rounds = when.rounds or 1 if kind == "holds" else 1
                yield self._narrowed(Trigger(kind, self._places.named(value, at), rounds), when, key)
            elif kind in ("destroyed", "seen"):
                yield self._narrowed(Trigger(kind, names=(self._either.named(value, at),)), when, key)
            else:
                yield self._narrowed(Trigger(kind, number=value), when, key)

    def _narrowed(self, trigger: Trigger, when: When, key: KeyPath) -> Trigger:
        names, sides = list(trigger.names), tuple[str, ...]()
        names += [self._units.named(when.unit, (*key, "unit"))] if when.unit else []
        names += [self._tags.named(when.tag, (*key, "tag"))] if when.tag else []
        if when.side:
            name = self._sides_and_teams.named(when.side, (*key, "side"))
            sides = (name,) if name in self._setup.side_ids else self._setup.teams[name]
        subject = self._subject(sides, tuple(names))
        if names and not subject.count:
            raise FieldError(key, "No unit fits this condition. Check its side, unit and tag.")
        return replace(trigger, sides=sides, names=tuple(names), subject=subject)

    def _subject_of(self, sides: tuple[str, ...], names: tuple[str, ...]) -> Subject:
        units = self._tallies.units(Trigger("seen", sides=sides, names=names))
        name = units[0].name if len(units) == 1 and names else ""
        strength = sum(map(self._setup.rules.mechanics.strength, units))
        return Subject(name, tuple(dict.fromkeys(unit.side for unit in units)), len(units), strength)

    def _action(self, action: Action, key: KeyPath) -> Action:
        if action == Action():
            raise FieldError(key, f"This does nothing. Use {_ACTIONS}.")
        for name, (others, example) in _NEEDS.items():
            if getattr(action, name) and not any(getattr(action, other) for other in others):
                raise FieldError((*key, name), f'"{name}" needs "{others[0]}" beside it, as in {example}.')
        if action.win and action.draw:
            raise FieldError((*key, "draw"), 'This has both "win" and "draw". Keep one.')
        to = "" if folded(action.to) == "all" and action.to not in self._setup.side_ids else action.to
        return replace(
            action,
            to=to and self._sides.named(to, (*key, "to")),
            arrive=tuple(self._either.named(name, (*key, "arrive")) for name in action.arrive),
            withdraw=tuple(self._either.named(name, (*key, "withdraw")) for name in action.withdraw),
            terrain=tuple(self._terrain(name, (*key, "terrain")) for name in action.terrain),
            place=action.place and self._places.named(action.place, (*key, "place")),
            side=action.side and self._side_of(action.side, (*key, "side")),
            win=action.win and self._side_of(action.win, (*key, "win")),
        )

    def _side_of(self, typed: str, key: KeyPath) -> str:
        """Return the side that is named, or the first of the team."""
        name = self._sides_and_teams.named(typed, key)
        return name if name in self._setup.side_ids else self._setup.teams[name][0]

    def _terrain(self, typed: str, key: KeyPath) -> str:
        known = self._setup.tables.terrain
        if (name := terrain_named(typed, known)) is None:
            raise FieldError(key, f'There is no terrain "{typed}". {did_you_mean(typed, known)}')
        return name


def _parts(written: Any, key: KeyPath) -> list[tuple[Any, KeyPath]]:
    """Return a table, or each of a list of them, with the keys that lead to it."""
    if isinstance(written, tuple):
        return [(part, (*key, number)) for number, part in enumerate(written)]
    return [(written, key)]


def _check_no_circle(events: Sequence[ScriptedEvent]) -> None:
    follows = {event.id: [one.target for one in event.when if one.kind == "after"] for event in events}
    try:
        TopologicalSorter(follows).prepare()
    except CycleError as error:
        circle = error.args[1][::-1]
        chain = " after ".join(f'"{name}"' for name in circle)
        cause = f"These events wait for one another in a circle, so none can happen: {chain}."
        raise FieldError(("events", list(follows).index(circle[0]), "when"), cause) from None


def entry_of_event(setup: Setup[Any, Any], event: ScriptedEvent) -> EventEntry:
    """Return an event as a file would give it."""
    when = tuple(_when(setup, trigger) for trigger in event.when)
    return EventEntry(id=event.id, when=when[0] if len(when) == 1 else when, do=event.do, secret=event.secret)


def _when(setup: Setup[Any, Any], trigger: Trigger) -> When:
    names, keys = list(trigger.names), dict[str, Any]()
    if trigger.kind in ("destroyed", "seen"):
        keys[trigger.kind] = names.pop(0)
    else:
        keys[trigger.kind] = trigger.target or trigger.number
    if trigger.number != {"holds": 1, "after": 0}.get(trigger.kind, trigger.number):
        keys["rounds"] = trigger.number
    if trigger.sides:
        keys["side"] = trigger.sides[0] if len(trigger.sides) == 1 else setup.team_of(trigger.sides[0])
    narrowing = ("unit", "tag") if len(names) > 1 or trigger.subject.name else ("tag",)
    keys.update(zip(narrowing, names, strict=False))
    return When(**keys)
