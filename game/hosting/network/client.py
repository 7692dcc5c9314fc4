"""A seat's line to a table on a server. If it drops, it comes back and sends again what was lost."""

import secrets
import ssl
import threading
from contextlib import ExitStack, suppress
from http import HTTPStatus
from socket import IPPROTO_TCP, TCP_NODELAY, create_connection
from typing import Any

import msgspec
from websockets import CloseCode, ConnectionClosed, InvalidHandshake, InvalidStatus, InvalidURI
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from game.engine.codec import decode
from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.base.setup_data import SetupData
from game.hosting import messages
from game.hosting.messages import Reply
from game.hosting.network import limits, protocol
from game.hosting.network.links import link_in, server_of
from game.hosting.network.protocol import SILENT, Ask, Lobby, News, Notice, SeatId, TableRequest, Welcome
from game.plugin.registry import is_installed, rule_set

_CONNECTING, _GREETING = 8, 60  # seconds
_ANSWERING = 0.25  # seconds that a command waits, so that a near server feels like none
_RETRY, _RESEND = 1.0, 5.0  # seconds
_REFUSALS: dict[int, str] = {
    HTTPStatus.TOO_MANY_REQUESTS: "This link is being opened too often. Try again in a moment.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The table has no room for another watcher.",
}
_DAMAGE = msgspec.DecodeError, ValueError, RecursionError


class Unreachable(BadInput):
    """A server does not answer now, but may later."""


class RemoteConnection:
    """The Connection of a remote seat. A thread of its own listens, and any other may call it."""

    seat: SeatId
    lobby: Lobby

    def __init__(self, link: str) -> None:
        """Connect, and wait for the server's welcome. Raises BadInput."""
        self.link = link_in(link)
        self.outage: str | None = None  # why it is not connected, while it tries again
        self.ended: str | None = None  # why it has given up
        self._changed = threading.Condition()  # guards all that follows
        self._client, self._asked = secrets.token_hex(8), 0
        self._unanswered: list[Ask] = []
        self._replies: list[Reply[Any]] = []
        self.chat: list[protocol.Said] = []
        self._notices: list[Notice] = []  # other than chat
        self._arrived = self._taken = self._caught_up = 0  # counts of News, on this socket
        self._has_news = False
        self._socket, welcome = self._open()
        self._greeting = self._setup = welcome.setup
        try:
            self._take_welcome(welcome)
        except BadInput:
            self._socket.close()
            raise
        threading.Thread(target=self._run, daemon=True).start()

    # The seat's end

    def greeting(self) -> SetupData:
        return self._greeting

    @property
    def is_waiting(self) -> bool:
        """Whether a request is still to be answered."""
        return bool(self._unanswered)

    def send(self, request: TableRequest) -> None:
        """Send a request now, or as soon as the line is back. Raises Refusal if it never will be."""
        with self._changed:
            if isinstance(request, messages.CaughtUp):
                if self._caught_up != self._taken:
                    self._caught_up = self._taken
                    self._write(Ask(self._client, 1, self._taken, request))
                return
            ask = Ask(self._client, self._asked + 1, self._taken, request)
            if self.ended:
                raise Refusal(self.ended)
            if len(msgspec.json.encode(ask)) > limits.MOST_REQUEST_BYTES:
                raise Refusal("That is too much to send at once.")
            self._asked, self._unanswered = ask.number, [*self._unanswered, ask]
            self._write(ask)
            self._changed.wait_for(lambda: not self._unanswered or self.outage, _ANSWERING)

    def receive(self) -> list[Reply[Any]]:
        with self._changed:
            replies, self._replies, self._taken = self._replies, [], self._arrived
            return replies

    def take_notices(self) -> list[Notice]:
        with self._changed:
            notices, self._notices = self._notices, []
            return notices

    def wait(self, seconds: float) -> None:
        """Wait until there has been news, or a dropped line, since the last call."""
        with self._changed:
            self._changed.wait_for(lambda: self._has_news, seconds)
            self._has_news = False

    def close(self) -> None:
        self._end("You have left the table.")
        self._socket.close()

    # The socket's end

    def _open(self) -> tuple[ClientConnection, Welcome]:
        socket = _connect(self.link)
        try:
            return socket, _welcome_in(socket.recv(_GREETING, decode=False))
        except TimeoutError:
            error: BadInput = Unreachable(f"{server_of(self.link)} has accepted the link, but sends nothing.")
        except ConnectionClosed as closed:
            error = self._why_closed(closed)
        except BadInput as bad:
            error = bad
        socket.close()
        raise error

    def _why_closed(self, closed: ConnectionClosed) -> BadInput:
        if closed.rcvd and closed.rcvd.code == protocol.TURNED_AWAY:
            return BadInput(closed.rcvd.reason or "The server has closed this seat.")
        if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
            return BadInput(
                f"The server sent more than the limit of {limits.MOST_REPLY_BYTES >> 20} MB at once."
            )
        return Unreachable(f"The line to {server_of(self.link)} has dropped.")

    def _run(self) -> None:
        while not self.ended:
            try:
                if self.outage:
                    self._socket, welcome = self._open()
                    self._take_welcome(welcome)
                self._listen()
            except Unreachable as error:
                with self._changed:
                    self.outage = error.cause
                    self._wake()
                    self._changed.wait_for(lambda: self.ended, _RETRY)
            except BadInput as error:
                self._end(error.cause)
        self._socket.close()

    def _listen(self) -> None:
        while not self.ended:
            try:
                self._take(_decoded(self._socket.recv(_RESEND, decode=False), News))
            except TimeoutError:  # a server whose disk is full answers nothing
                self._resend()
            except ConnectionClosed as closed:
                raise self._why_closed(closed) from None

    def _take_welcome(self, welcome: Welcome) -> None:
        with self._changed:
            if welcome.setup != self._setup:
                self._setup = welcome.setup
                self._replies.append(messages.NewSetup(welcome.setup))
            self.seat, self.outage = welcome.seat, None
            self._arrived = self._taken = self._caught_up = 0
            self.chat = []
            self._take(welcome.news)
            self._resend()

    def _take(self, news: News) -> None:
        mechanics = rule_set(self._setup.rules).mechanics
        try:
            replies = decode(mechanics, news.replies, list[Reply[mechanics.unit_type]])  # type: ignore[name-defined]
        except _DAMAGE as error:
            raise _damaged(error) from None
        with self._changed:
            for reply in replies:
                self._setup = reply.setup if isinstance(reply, messages.NewSetup) else self._setup
            self._replies += replies
            self._notices += [notice for notice in news.notices if not isinstance(notice, protocol.Said)]
            self.chat = [*self.chat, *(one for one in news.notices if isinstance(one, protocol.Said))][-1000:]
            self.lobby = news.lobby or self.lobby
            self._unanswered = [ask for ask in self._unanswered if ask.number > (news.done or 0)]
            self._arrived += 1
            self._wake()

    def _resend(self) -> None:
        with self._changed:
            for ask in self._unanswered:
                self._write(ask)

    def _write(self, ask: Ask) -> None:
        with suppress(ConnectionClosed):  # the listening thread finds that out too, and reconnects
            self._socket.send(msgspec.json.encode(ask), text=True)

    def _end(self, why: str) -> None:
        with self._changed:
            self.ended, self._unanswered = self.ended or why, []
            self._wake()

    def _wake(self) -> None:
        self._has_news = True
        self._changed.notify_all()


def _connect(link: str) -> ClientConnection:
    server, most = server_of(link), limits.MOST_REPLY_BYTES
    try:
        uri = parse_uri(link)
        # On a socket of ours the library follows no redirect, so a server cannot send us elsewhere.
        line = create_connection((uri.host, uri.port), _CONNECTING)
        line.setsockopt(IPPROTO_TCP, TCP_NODELAY, True)
        line.settimeout(None)
        opening = connect(
            link, sock=line, open_timeout=_CONNECTING, close_timeout=1, max_size=most, logger=SILENT
        )
        return ExitStack().enter_context(opening)  # the caller closes it
    except InvalidStatus as refused:
        status = refused.response.status_code
        if status == HTTPStatus.FORBIDDEN:
            advice = "Copy the whole of it, or ask whether it has been replaced."
            raise BadInput(f"{server} has no seat with this link. {advice}") from None
        raise Unreachable(
            _REFUSALS.get(status, f"{server} answers, but not as a Defilade table does.")
        ) from None
    except ssl.SSLCertVerificationError as error:
        raise BadInput(f"The certificate of {server} cannot be trusted: {error.verify_message}.") from None
    except (InvalidHandshake, ssl.SSLError, ConnectionClosed, ValueError):
        advice = "Check the port, and whether the link begins ws:// or wss://."
        raise Unreachable(f"{server} answers, but not as a Defilade table does. {advice}") from None
    except (OSError, InvalidURI):
        advice = "Check that the table is being served, and is open to this machine."
        raise Unreachable(f"Nothing answers at {server}. {advice}") from None


def _welcome_in(message: bytes) -> Welcome:
    if (theirs := _decoded(message, protocol.AnyWelcome).protocol) != protocol.PROTOCOL:
        older = "this Defilade" if theirs > protocol.PROTOCOL else "the server's Defilade"
        versions = f"version {theirs} of the protocol, and this program version {protocol.PROTOCOL}"
        raise BadInput(f"The server speaks {versions}. Update {older}.")
    welcome: Welcome = _decoded(message, Welcome)
    if not is_installed(welcome.setup.rules):
        raise BadInput(
            f'This table needs the plug-in for the "{welcome.setup.rules}" rules. Install it, and join again.'
        )
    return welcome


def _decoded(message: bytes, kind: Any) -> Any:
    try:
        return msgspec.json.decode(message, type=kind)
    except _DAMAGE as error:
        raise _damaged(error) from None


def _damaged(error: Exception) -> BadInput:
    return BadInput(f"The server has sent something that cannot be used: {error}")
