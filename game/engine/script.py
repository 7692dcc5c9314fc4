"""A scenario's named places and its events: what happens when. `docs/missions.md` describes them."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Literal, TypeAlias

from msgspec import Meta, Struct
from msgspec.structs import replace

from game.board.grid import Cell

MOST_EVENTS = 1000
SECRET_EVENT = "(secret)"  # stands for the id of an event that a side may not know of

Edge: TypeAlias = Literal["north", "east", "south", "west"]
ConditionKind: TypeAlias = Literal[
    "round", "enters", "holds", "destroyed", "exited", "losses", "seen", "after"
]


class Place(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    id: Annotated[str, Meta(min_length=1)]
    name: str = ""
    cells: tuple[Cell, ...] = ()
    edge: Edge | None = None  # the edge of the board that its cells are, if it is one
    exit: tuple[str, ...] = ()  # the sides whose units leave the board on ending a move here
    deploy: tuple[str, ...] = ()  # the sides whose units, if they start here, may be placed anywhere in it


class Subject(Struct, frozen=True, omit_defaults=True):
    """The units that a condition is about, as the battle starts. It lets a mission name unseen ones."""

    name: str = ""  # of the unit, if there is only one
    sides: tuple[str, ...] = ()
    count: int = 0
    strength: int = 0


class Trigger(Struct, frozen=True, omit_defaults=True, cache_hash=True):
    """One condition of an event."""

    kind: ConditionKind
    target: str = ""  # the place, or the earlier event
    number: int = 1  # of the round, or of the rounds, units or per cent
    sides: tuple[str, ...] = ()  # only their units count; with none, anyone's
    names: tuple[str, ...] = ()  # only units that have all these as id or tag count
    subject: Subject = Subject()


class Action(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    """One thing that an event does."""

    say: str = ""
    to: str = ""
    arrive: tuple[str, ...] = ()
    withdraw: tuple[str, ...] = ()
    terrain: tuple[str, ...] = ()
    place: str = ""
    points: Annotated[int, Meta(ge=-10_000, le=10_000)] = 0
    side: str = ""
    win: str = ""
    draw: bool = False
    outcome: str = ""

    @property
    def decides(self) -> bool:
        """Whether it scores or ends the battle."""
        return bool(self.points or self.win or self.draw)


class ScriptedEvent(Struct, frozen=True, omit_defaults=True):
    id: str
    when: tuple[Trigger, ...] = ()  # all must hold; with none, only the referee sets it off
    do: tuple[Action, ...] = ()
    secret: bool = False

    def names_place(self, place: str) -> bool:
        watched = (one.target for one in self.when if one.kind != "after")
        return place in (*watched, *(action.place for action in self.do))

    @property
    def winner(self) -> str:
        """The side that wins by it, if any does."""
        return next((action.win for action in self.do if action.win), "")

    @property
    def is_in_missions(self) -> bool:
        return bool(self.when) and not self.secret and any(action.decides for action in self.do)


@dataclass(frozen=True)
class Script:
    places: tuple[Place, ...] = ()
    events: tuple[ScriptedEvent, ...] = ()

    def __bool__(self) -> bool:
        return bool(self.places or self.events)

    def place(self, name: str) -> Place:
        return self._places_by_id[name]

    def places_at(self, cell: Cell | None) -> list[Place]:
        """Return the places that a cell is in, the smallest first."""
        return self._places_by_cell.get(cell, [])

    def triggers(self, kind: ConditionKind) -> list[Trigger]:
        """Return the different conditions of one kind."""
        return self._triggers_by_kind.get(kind, [])

    def as_players_know_it(self) -> "Script":
        """Return the places, and of the events only what the missions show."""
        secret = {event.id for event in self.events if event.secret}
        return Script(self.places, tuple(self._missions(secret)))

    def _missions(self, secret: Collection[str]) -> Iterator[ScriptedEvent]:
        for event in (event for event in self.events if event.is_in_missions):
            when = (
                replace(one, target=SECRET_EVENT) if one.kind == "after" and one.target in secret else one
                for one in event.when
            )
            do = (
                Action(points=one.points, side=one.side, win=one.win, draw=one.draw, outcome=one.outcome)
                for one in event.do
                if one.decides
            )
            yield ScriptedEvent(event.id, tuple(when), tuple(do))

    @cached_property
    def event_ids(self) -> frozenset[str]:
        """The ids of its events, and of those that they follow."""
        return frozenset(one.id for one in self.events) | {one.target for one in self.triggers("after")}

    @cached_property
    def events_by_first_trigger(self) -> dict[Trigger, list[ScriptedEvent]]:
        groups: dict[Trigger, list[ScriptedEvent]] = {}
        for event in (event for event in self.events if event.when):
            groups.setdefault(event.when[0], []).append(event)
        return groups

    @cached_property
    def _places_by_id(self) -> dict[str, Place]:
        return {place.id: place for place in self.places}

    @cached_property
    def _places_by_cell(self) -> dict[Cell | None, list[Place]]:
        found: dict[Cell | None, list[Place]] = {}
        for place in sorted(self.places, key=lambda place: len(place.cells)):
            for cell in place.cells:
                found.setdefault(cell, []).append(place)
        return found

    @cached_property
    def _triggers_by_kind(self) -> dict[str, list[Trigger]]:
        found: dict[str, list[Trigger]] = {}
        for trigger in dict.fromkeys(trigger for event in self.events for trigger in event.when):
            found.setdefault(trigger.kind, []).append(trigger)
        return found
