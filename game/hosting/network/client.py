"""A seat's line to a table on a server. If it drops, it comes back and sends again what was lost."""

import secrets
import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

import msgspec

from game.campaign.view import CampaignView
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.base.setup_data import SetupData
from game.files.maps import art_cache
from game.hosting import messages
from game.hosting.messages import Reply
from game.hosting.network import limits, protocol
from game.hosting.network.camp_inspector import Replay, replay_in
from game.hosting.network.inspector import Inspector, damage_in_words
from game.hosting.network.line import Line, Unreachable
from game.hosting.network.links import link_in, with_token
from game.hosting.network.protocol import Ask, Lobby, News, Notice, SeatId, TableRequest, Welcome
from game.hosting.network.referee_messages import ReplicaUpdate
from game.hosting.seat import Seat

_ANSWERING = 0.25  # seconds that a command waits, so that a near server feels like none
_RETRY, _RESEND = 1.0, 5.0  # seconds


class RemoteCamp(NamedTuple):
    """A campaign between its battles, as a seat has it."""

    view: CampaignView
    map_files: dict[str, Path | None]  # of the battles on offer, by id


class _Greeting(NamedTuple):
    stage: int | None
    setup: SetupData
    map_file: Path | None


class _CheckedNews(NamedTuple):
    news: News
    replies: list[Reply[Any]]
    notices: list[Notice | Replay]
    camp: RemoteCamp | None


class RemoteConnection:
    """The Connection of a remote seat. A thread of its own listens, and any other may call it."""

    seat: SeatId
    lobby: Lobby

    def __init__(self, link: str, with_art: bool = True) -> None:
        """Connect, and wait for the server's welcome and for any art that is new here. Raises BadInput."""
        self.link, self._with_art = link_in(link), with_art
        self.outage: str | None = None  # why it is not connected, while it tries again
        self.ended: str | None = None  # why it has given up
        self.on_news: Callable[[], object] = lambda: None  # called on any thread, whenever `wait` would end
        self._changed = threading.Condition()  # guards all that follows
        self._client, self._asked = secrets.token_hex(8), 0
        self._unanswered: list[Ask] = []
        self._replies: list[Reply[Any]] = []
        self.chat: list[protocol.Said] = []
        self._notices: list[Notice | Replay] = []  # other than chat
        self._replica_updates: list[ReplicaUpdate] = []
        self._camp: RemoteCamp | None = None
        self._camp_given: RemoteCamp | None = None  # which stands until the seat follows to a new stage
        self._arrived = self._taken = self._caught_up = 0  # counts of News, on this socket
        self._has_news = False
        self._setup: SetupData | None = None
        self._latest: _Greeting | None = None
        self._entered = self._open()  # in a campaign, the seat's end may be a stage behind
        threading.Thread(target=self._run, daemon=True).start()

    # The seat's end

    def greeting(self) -> SetupData:
        return self._entered.setup

    @property
    def map_file(self) -> Path | None:
        """Where this machine has the map's art, for the Seat."""
        return self._entered.map_file

    @property
    def stage(self) -> int | None:
        """Where the seat is in a campaign, as a Welcome says; None at a single battle."""
        return self._entered.stage

    @property
    def has_moved_on(self) -> bool:
        """Whether it has been greeted at a new stage. Nothing of that is given out until `take_seat`."""
        return self._latest is not self._entered

    def take_seat(self) -> Seat:
        """Return the one Seat for the latest stage. In an interlude, it only tells of refusals."""
        with self._changed:
            self._entered, self._camp_given = self._latest or self._entered, self._camp
            self._replies = [one for one in self._replies if not isinstance(one, messages.Refused)]
            return Seat(self, self.map_file)

    @property
    def is_waiting(self) -> bool:
        """Whether a request is still to be answered."""
        return bool(self._unanswered)

    @property
    def is_my_turn(self) -> bool:
        """Whether the table is waiting for this seat, and the computer has not been given it."""
        return any(one.awaited and not one.computer for one in self.lobby.seats if one.seat == self.seat)

    def check_answered(self) -> None:
        """Raise Refusal if a request is still to be answered, so that what is on show is out of date."""
        if self.is_waiting:
            raise Refusal("The table has not yet answered the last change. Try again in a moment.")

    def send(self, request: TableRequest) -> None:
        """Send a request now, or as soon as the line is back. Raises Refusal if it never will be."""
        with self._changed:
            if isinstance(request, messages.CaughtUp):
                if self._caught_up != self._taken:
                    self._caught_up = self._taken
                    self._write(Ask(self._client, 1, self._taken, request))
                return
            ask = Ask(self._client, self._asked + 1, self._taken, request, self.stage)
            if self.ended:
                raise Refusal(self.ended)
            if len(msgspec.json.encode(ask)) > limits.MOST_REQUEST_BYTES:
                raise Refusal("That is too much to send at once.")
            self._asked, self._unanswered = ask.number, [*self._unanswered, ask]
            self._write(ask)
            self._changed.wait_for(lambda: not self._unanswered or self.outage, _ANSWERING)

    def receive(self) -> list[Reply[Any]]:
        with self._changed:
            if self.has_moved_on:
                return []
            replies, self._replies, self._taken = self._replies, [], self._arrived
            return replies

    def camp(self) -> RemoteCamp | None:
        """Return the interlude as it now is, or None if the seat is at none."""
        with self._changed:
            self._camp_given = self._camp_given if self.has_moved_on else self._camp
            return self._camp_given

    def take_notices(self) -> list[Notice | Replay]:
        with self._changed:
            notices, self._notices = self._notices, []
            return notices

    def take_replica_updates(self) -> list[ReplicaUpdate]:
        with self._changed:
            if self.has_moved_on:
                return []
            updates, self._replica_updates = self._replica_updates, []
            return updates

    def wait(self, seconds: float) -> None:
        """Wait until there has been news, or a dropped line, since the last call."""
        with self._changed:
            self._changed.wait_for(lambda: self._has_news, seconds)
            self._has_news = False

    def close(self, why: str = "You have left the table.") -> None:
        self._end(why)
        self._line.close()

    # The socket's end

    def _open(self) -> _Greeting:
        """Take a new line, and send again what was lost with the last."""
        self._line = line = Line(self.link)
        try:
            return self._take_welcome(line.welcome(), is_first_on_line=True)
        except BadInput:
            line.close()
            raise

    def _take_welcome(self, welcome: Welcome, is_first_on_line: bool = False) -> _Greeting:
        latest = self._latest
        if latest and (welcome.seat, welcome.setup.rules) != (self.seat, latest.setup.rules):
            raise BadInput("This link now leads to another seat. Join again to take it.")
        self._inspector = Inspector(welcome, self._content_of if self._with_art else None)
        checked = self._checked(welcome.news)
        if latest is None or latest.stage != welcome.stage:
            latest = _Greeting(welcome.stage, welcome.setup, self._file_of(welcome.art))
        with self._changed:
            if latest is not self._latest:
                self._latest, self._replies, self._replica_updates, self._camp = latest, [], [], None
            elif self._setup != welcome.setup:
                self._replies.append(messages.NewSetup(welcome.setup))
            self._setup, self.seat, self.outage = welcome.setup, welcome.seat, None
            if is_first_on_line:
                self._arrived = self._taken = self._caught_up = 0
                self.chat = []
            self._take(checked)
            if is_first_on_line:
                self._resend()
        return latest

    def _content_of(self, label: protocol.Label) -> bytes:
        return art_cache.content_of(label.digest, partial(self._line.fetch, label))

    def _file_of(self, art: protocol.Label | None) -> Path | None:
        """Return where this machine has a map's art, after fetching it if it is new here."""
        if art is None or not self._with_art:
            return None
        with damage_in_words():
            self._content_of(art)
        return art_cache.cached_path(art.digest)

    def _checked(self, news: News) -> _CheckedNews:
        """Check some news, and fetch the art that it needs."""
        replies, camp = self._inspector.replies_in(news), None
        if sent := news.camp:
            camp = RemoteCamp(
                sent.view, {one.id: self._file_of(sent.art.get(one.id)) for one in sent.view.offers}
            )
        with damage_in_words():
            notices: list[Notice | Replay] = [
                replay_in(one, self._file_of(one.art)) if isinstance(one, protocol.PastReplay) else one
                for one in news.notices
            ]
        return _CheckedNews(news, replies, notices, camp)

    def _run(self) -> None:
        while not self.ended:
            try:
                if self.outage:
                    self._open()
                elif isinstance(news := self._line.news(_RESEND), Welcome):
                    self._take_welcome(news)
                elif news:
                    self._take(self._checked(news))
                else:  # a server whose disk is full answers nothing
                    self._resend()
            except Unreachable as error:
                self._line.close()
                with self._changed:
                    self.outage = error.cause
                    self._wake()
                    self._changed.wait_for(lambda: self.ended, _RETRY)
            except BadInput as error:
                self._end(error.cause)
        self._line.close()

    def _take(self, checked: _CheckedNews) -> None:
        news, replies, notices, camp = checked
        with self._changed:
            self._camp = camp or self._camp
            for reply in replies:
                self._setup = reply.setup if isinstance(reply, messages.NewSetup) else self._setup
            self._replies += replies
            self._notices += [notice for notice in notices if not isinstance(notice, protocol.Said)]
            self.chat = [*self.chat, *(one for one in news.notices if isinstance(one, protocol.Said))][-1000:]
            if news.replica and self.seat == protocol.REFEREE_SEAT:
                self._replica_updates.append(news.replica)
            self.lobby = news.lobby or self.lobby
            for one in self.lobby.seats:  # a referee who replaces their own link comes back by the new one
                if one.seat == self.seat and one.token and one.token.isalnum() and one.token.isascii():
                    self.link = with_token(self.link, one.token)
            self._unanswered = [ask for ask in self._unanswered if ask.number > (news.done or 0)]
            self._arrived += 1
            self._wake()

    def _resend(self) -> None:
        with self._changed:
            for ask in self._unanswered:
                self._write(ask)

    def _write(self, ask: Ask) -> None:
        if not self.outage:  # or it could overtake those that are still to be sent again
            self._line.write(ask)

    def _end(self, why: str) -> None:
        with self._changed:
            self.ended, self._unanswered = self.ended or why, []
            self._wake()

    def _wake(self) -> None:
        self._has_news = True
        self._changed.notify_all()
        self.on_news()
