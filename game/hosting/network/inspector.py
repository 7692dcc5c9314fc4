"""Reading a server's messages, which are trusted no more than a file is."""

import dataclasses
import zlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import msgspec

from game.engine.codec import decode
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.setup import Picture, Setup
from game.engine.state import PUBLIC, REFEREE, State
from game.errors import BadInput, FieldError
from game.files.base.setup_data import SetupData
from game.files.base.soundness import SLIPS, Mentions, check_forces, check_setup, raise_first
from game.files.scenario.pictures import check_kept
from game.hosting import messages
from game.hosting.messages import BattleSummary, Progress, Recording, Reply, ViewData
from game.hosting.network import limits, protocol
from game.hosting.network.protocol import Label, News, SeatId, Welcome
from game.plugin.registry import is_installed
from game.plugin.ruleset import rules_of

_DAMAGE = msgspec.DecodeError, FieldError, zlib.error, *SLIPS


@contextmanager
def damage_in_words() -> Iterator[None]:
    """Turn whatever a damaged message raises into BadInput."""
    try:
        yield
    except _DAMAGE as error:
        raise BadInput(f"The server has sent something that cannot be used: {error}.") from None


def welcome_in(message: bytes) -> Welcome:
    """Return a server's first message. Raises BadInput."""
    with damage_in_words():
        if (theirs := msgspec.json.decode(message, type=protocol.AnyWelcome).protocol) != protocol.PROTOCOL:
            older = "this Defilade" if theirs > protocol.PROTOCOL else "the server's Defilade"
            versions = f"version {theirs} of the protocol, and this program version {protocol.PROTOCOL}"
            raise BadInput(f"The server speaks {versions}. Update {older}.")
        welcome = msgspec.json.decode(message, type=Welcome)
    if not is_installed(rules := welcome.setup.rules):
        raise BadInput(f'This table needs the plug-in for the "{rules}" rules. Install it, and join again.')
    return welcome


class Inspector:
    """Checks the news on one connection, from the welcome's on. Each call raises BadInput."""

    def __init__(self, welcome: Welcome, content_of: Callable[[Label], bytes] | None) -> None:
        """`content_of` gives a counter's picture. Without it, pictures are left out."""
        self._seat, self._content_of = welcome.seat, content_of
        self._forces: dict[str, Any] = {}
        self._picture_bytes = 0
        self._has_lobby = self._has_view = False
        with damage_in_words():
            self._setup = self._checked_setup(welcome.setup)
            self._check_seats([welcome.seat])

    def replies_in(self, news: News) -> list[Reply[Any]]:
        """Return what a Seat is to take in, once all of the news has been checked."""
        mechanics = mechanics_of(self._setup)
        with damage_in_words():
            replies: list[Reply[Any]] = decode(mechanics, news.replies, list[Reply[mechanics.unit_type]])  # type: ignore[name-defined]
            if news.pictures and self._content_of:
                replies.insert(0, self._pictures(news.pictures, self._content_of))
            # A set-up comes first, since the forces that go before it may be those of a new side.
            for reply in sorted(replies, key=lambda reply: not isinstance(reply, messages.NewSetup)):
                self._check_reply(reply)
            self._check_table(news)
            raise_first({"there is no view": not self._has_view, "there is no lobby": not self._has_lobby})
        return replies

    def _pictures(self, labels: dict[str, Label], content_of: Callable[[Label], bytes]) -> messages.Pictures:
        self._picture_bytes += sum(label.size for label in labels.values())
        if self._picture_bytes > limits.MOST_REPLY_BYTES:
            raise ValueError("the units' pictures are too large")
        return messages.Pictures({key: content_of(label) for key, label in labels.items()})

    def _checked_setup(self, data: SetupData) -> Setup[Any, Any]:
        setup = dataclasses.replace(data.setup(None), forces=self._forces)
        check_setup(setup)
        return setup

    def _check_reply(self, reply: Reply[Any]) -> None:
        match reply:
            case messages.NewSetup(data):
                raise_first({"the rules have changed": data.rules != self._setup.rules.name})
                self._setup, self._has_view = self._checked_setup(data), False
            case messages.Pictures(pngs):
                for png in pngs.values():
                    check_kept(Picture(png))
            case messages.Forces(sent):
                kind: Any = rules_of(self._setup).schema.force_type
                raise_first({"a force has no side": not kind or not sent.keys() <= {*self._setup.side_ids}})
                forces = {side: msgspec.json.decode(raw, type=kind) for side, raw in sent.items()}
                check_forces(self._setup, forces.values())
                self._forces |= forces
            case Progress():
                self._check_progress(reply)
            case Recording(past, start, updates):
                self._check_play(past, [start], updates)
            case BattleSummary(states, log):
                raise_first({"the battle has no end": not states or states[-1].result is None})
                self._check_states(states, Mentions(states, log))

    def _check_progress(self, progress: Progress[Any]) -> None:
        view, status, sides = progress.view, progress.status, {*self._setup.side_ids, REFEREE, None}
        raise_first(
            {
                "the view is another seat's": self._seat.side not in (view.side, REFEREE),
                "a side is unknown": not {status.next_side, status.computer_to_play} <= sides,
            }
        )
        if progress.afresh:
            self._check_reply(progress.afresh)
            self._has_view = True
        self._check_play([], [view], progress.updates)

    def _check_play(
        self, past: list[Event[Any]], views: list[ViewData[Any]], updates: list[messages.Update[Any]]
    ) -> None:
        views = [*views, *(update.view for update in updates if update.view)]
        states = [view.state for view in views]
        mentions = Mentions(states, [*past, *(update.event for update in updates if update.event)])
        for view in views:
            raise_first({"a side is unknown": view.side not in (*self._setup.side_ids, REFEREE, PUBLIC)})
            if step := view.step:
                is_decision = step.name in mechanics_of(self._setup).decisions and step.side == view.side
                raise_first({"its next step is unknown": not is_decision})
                mentions.add_steps([step])
            mentions.add_steps(view.ahead)
        self._check_states(states, mentions)

    def _check_states(self, states: Sequence[State[Any]], mentions: Mentions) -> None:
        has_forces = not rules_of(self._setup).schema.force_type or (
            {unit.side for unit in (*mentions.units, *mentions.markers)} <= self._forces.keys()
        )
        raise_first({"a force is missing": not has_forces})
        mentions.check(self._setup)

    def _check_table(self, news: News) -> None:
        lines = [notice for notice in news.notices if isinstance(notice, protocol.Said | protocol.Pinged)]
        pings = [line.cell for line in lines if isinstance(line, protocol.Pinged)]
        raise_first({"a ping is off the map": any(cell not in self._setup.board for cell in pings)})
        self._check_seats([line.by for line in lines])
        if news.lobby:
            self._check_seats(seats := [info.seat for info in news.lobby.seats])
            raise_first({"the lobby lacks this seat": self._seat not in seats})
            self._has_lobby = True

    def _check_seats(self, seats: Sequence[SeatId]) -> None:
        known = {*self._setup.side_ids, REFEREE, PUBLIC}
        raise_first({"a seat's side is unknown": any(seat.side not in known for seat in seats)})
