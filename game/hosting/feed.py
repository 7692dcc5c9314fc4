"""Turning the true journal into what one side may be sent."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from msgspec.structs import replace

from game.engine.advance import only_answer
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.events import Event, Fired, Glimpsed, LogLine, Moved, RoundBegan, apply
from game.engine.history import History, shared_length, witnessed
from game.engine.state import REFEREE, Unit
from game.engine.view import View, view_of
from game.hosting.messages import BattleSummary, Progress, Recording, Reply, Update, ViewData

_SENT = LogLine, RoundBegan, Moved, Glimpsed, Fired  # any other event reaches a side only through its view


def _as_sent(event: Event[Any], side: str) -> Event[Any] | None:
    """Return an event without the record of who else saw it, or None if the side is not sent it."""
    if isinstance(event, _SENT) and witnessed(event, side):
        return event if event.seen_by is None else replace(event, seen_by=None, redacted_copy=False)
    return None


def seen_in(events: list[Event[Any]], side: str) -> list[Event[Any]]:
    return [sent for event in events if (sent := _as_sent(event, side))]


class UpdateFeed:
    """Follows a journal for one side. `recording` is the stretch from `start` to where it then stood."""

    def __init__(self, battle: Battle[Any, Any], side: str, start: int = 0) -> None:
        self.battle, self.side = battle, side
        self._read = battle.journal[:start]
        self._state = self._viewed = History(battle.scenario, battle.journal).state_after(self.place)
        self._view = ViewData.of(view_of(battle.setup, self._state, side))
        self.recording = Recording(seen_in(battle.journal[: self.place], side), self._view, self.take())

    @property
    def place(self) -> int:
        return len(self._read)

    def go_back_unnoticed(self, battle: Battle[Any, Any]) -> bool:
        """Follow a journal that has been cut back, unless the side was sent some of what is gone."""
        kept = shared_length(self._read, battle.journal)
        if seen_in(self._read[kept:], self.side):
            return False
        del self._read[kept:]
        self._state = History(battle.scenario, battle.journal).state_after(kept)
        return True

    def take(self) -> list[Update[Any]]:
        """Return the updates for the events that are new since the last call."""
        updates = []
        for event in self.battle.journal[self.place :]:
            sent = _as_sent(event, self.side)
            if sent and (view := self._new_view()):
                updates.append(Update(None, view))
            self._state = apply(self._state, event)
            if sent:
                updates.append(Update(sent, self._new_view()))
        self._read += self.battle.journal[self.place :]
        return [*updates, Update(None, view)] if (view := self._new_view()) else updates

    def _new_view(self) -> ViewData[Any] | None:
        """Return the view if it has changed. So what goes on unseen cannot even be counted."""
        if self._state is self._viewed:
            return None
        before, self._viewed = self._view, self._state
        self._view = ViewData.of(view_of(self.battle.setup, self._state, self.side))
        return None if self._view == before else self._view


def replay_of(battle: Battle[Any, Any], onlookers: Sequence[str], wanted: str | None) -> Recording[Any]:
    """Return the battle from its start, in a view that spoils nothing for these sides. Raises Refusal."""
    allowed = battle.spoiler_free_viewer(onlookers)
    if wanted not in (None, allowed) and (allowed != REFEREE or wanted not in battle.setup.side_ids):
        raise Refusal("That view is secret until the battle is over.")
    return UpdateFeed(battle, wanted or allowed).recording


def summary_of(battle: Battle[Any, Any]) -> BattleSummary[Any]:
    """Return what the after-action report is made from."""
    if battle.state.result is None:
        raise Refusal("The battle is not over.")
    states = [*History(battle.scenario, battle.journal).round_starts(), battle.state]
    views = [view_of(battle.setup, state, REFEREE) for state in states]
    return BattleSummary([view.state for view in views], seen_in(battle.journal, REFEREE))


def is_formality(view: View[Any, Any]) -> bool:
    """Return whether a view has a decision that leaves no choice."""
    return view.step is not None and only_answer(view.with_draft(())) is not None


def units_in(message: Reply[Any] | Update[Any] | ViewData[Any] | None) -> Iterator[Unit]:
    """Yield every unit that a message shows, as often as it does."""
    match message:
        case ViewData(state=state):
            yield from state.units.values()
            yield from (marker for team in state.last_seen.values() for marker in team.values())
        case Update(event, view):
            yield from [event.unit] if isinstance(event, Glimpsed) else []
            yield from units_in(view)
        case Recording(_, start, updates):
            yield from chain(units_in(start), *map(units_in, updates))
        case Progress(updates, view, _, afresh):
            yield from chain(units_in(view), units_in(afresh), *map(units_in, updates))
        case BattleSummary(states):
            yield from (unit for state in states for unit in state.units.values())
