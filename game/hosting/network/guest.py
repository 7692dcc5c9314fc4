"""One client at a table, for as long as its connection lasts."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.state import REFEREE
from game.engine.view import View
from game.hosting.commanders import commanders_of
from game.hosting.feed import is_formality
from game.hosting.host import Host
from game.hosting.messages import Pictures, Reply, SeatStatus, ViewData
from game.hosting.network import limits
from game.hosting.network.parcels import Parcel, parcel_of
from game.hosting.network.protocol import Label, Lobby, Notice, SeatId, WholeBattle
from game.hosting.outbox import Outbox


def acting_commander(host: Host, seat: SeatId) -> str | None:
    """Return the commander that a seat acts as. Once no commander has a unit left, each acts for the side."""
    return (
        seat.commander if seat.commander and commanders_of(host.battle.view(seat.side), seat.side) else None
    )


def is_awaited(host: Host, seat: SeatId) -> bool:
    if host.battle.faces_needed:  # which the referee types in
        return seat.side == REFEREE
    if seat.side not in host.battle.sides_to_act:
        return False
    commander = acting_commander(host, seat)
    return commander is None or commander in host.deciders(seat.side)


class Downloaded(NamedTuple):
    """The answer to a request that took long."""

    number: int
    answer: Reply[Any] | WholeBattle


class Guest:
    def __init__(self, host: Host, seat: SeatId) -> None:
        self._host, self.seat = host, seat
        self.outbox = Outbox(host, [seat.side])
        self.replies: list[Reply[Any]] = []  # these two wait to be sent
        self.notices: list[Notice] = []
        self.lobby: Lobby | None = None  # as last sent
        self.parcels: dict[Label, Parcel] = {}  # those that it may ask for
        self.news_sent = 0
        self.done: int | None = None  # the number of its last request, until it has been told
        self.first_unanswered: int | None = None  # while the disk is full
        self.sent_away: str | None = None  # why it has lost its place
        self.downloads, self.chat = limits.download_allowance(), limits.chat_allowance()
        self._formality: tuple[object, bool] | None = None
        self._first_event = len(host.battle.journal)

    def take_replies(self, may_play: bool) -> list[Reply[Any]]:
        """Return all that the host has for it. Its view has a decision only if it `may_play`."""
        host, seat, outbox = self._host, self.seat, self.outbox
        deciding = may_play and is_awaited(host, seat)
        view = host.battle.view(seat.side).for_commander(acting_commander(host, seat))
        view = (
            view if deciding else ViewData(view.side, view.state, commander=view.commander).view(view.setup)
        )
        is_player = seat.side in host.players
        seen = host.seen.get(str(seat), host.seen.get(seat.side, 0)) if is_player else self._first_event
        replies, self.replies = self.replies, []
        new_setup, progress = outbox.new_setup(), outbox.progress(view, self._status(view), seen)
        return outbox.completed(new_setup, progress, outbox.briefing(seat.side), *replies)

    def take_download(self, download: Downloaded) -> None:
        if isinstance(download.answer, WholeBattle):
            self.notices.append(download.answer)
        else:
            self.replies.append(download.answer)
        self.done = download.number

    def offer(self, parcel: Parcel) -> Label:
        self.parcels[parcel.label] = parcel
        return parcel.label

    def offer_pictures(self, replies: list[Reply[Any]]) -> dict[str, Label]:
        """Take the pictures out of some replies, and return their labels by key."""
        pngs = {
            key: png for reply in replies if isinstance(reply, Pictures) for key, png in reply.pngs.items()
        }
        replies[:] = [reply for reply in replies if not isinstance(reply, Pictures)]
        return {key: self.offer(parcel_of(png)) for key, png in pngs.items()}

    def _status(self, view: View[Any, Any]) -> SeatStatus:
        host, deciding = self._host, view.step is not None
        return SeatStatus(
            computer_to_play=None,  # the lobby says whom the table waits for
            next_side=view.side if deciding else None,
            changes_commander=False,
            awaited=host.awaited(view.side, view.commander) if deciding else [],
            needs_privacy=False,
            hides_units=host.battle.hides_units,
            is_formality=deciding and host.battle.hides_units and self._is_formality(),
            why_no_undo=host.why_no_undo(view.side, view.commander)
            if deciding
            else "It is not your decision.",
        )

    def _is_formality(self) -> bool:
        """Return whether its decision leaves no choice. That is slow to find, and no draft changes it."""
        battle = self._host.battle
        view = battle.view(self.seat.side)
        decision = battle, view.step, replace(view.state, orders={})
        if self._formality is None or self._formality[0] != decision:
            self._formality = decision, is_formality(view)
        return self._formality[1]

    def note_caught_up(self, heard: int) -> None:
        """Record that its player has seen all that was sent, unless some of that is still on its way."""
        if heard == self.news_sent and (place := self.outbox.place) is not None:
            self._host.seen[str(self.seat)] = place
