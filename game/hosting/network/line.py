"""One socket from a client to a server, and the words for each way in which it can fail."""

import ssl
from collections import deque
from contextlib import ExitStack, suppress
from http import HTTPStatus
from socket import IPPROTO_TCP, TCP_NODELAY, create_connection

import msgspec
from websockets import CloseCode, ConnectionClosed, InvalidHandshake, InvalidStatus, InvalidURI
from websockets.sync.client import ClientConnection, connect
from websockets.uri import parse_uri

from game.errors import BadInput
from game.hosting.network import limits
from game.hosting.network.inspector import damage_in_words, welcome_in
from game.hosting.network.links import server_of
from game.hosting.network.protocol import SILENT, TURNED_AWAY, Ask, AskPiece, Label, News, Piece, Welcome

_CONNECTING, _ANSWERING = 8, 60  # seconds
_REFUSALS: dict[int, str] = {
    HTTPStatus.TOO_MANY_REQUESTS: "This link is being opened too often. Try again in a moment.",
    HTTPStatus.SERVICE_UNAVAILABLE: "The table has no room for another watcher.",
}


class Unreachable(BadInput):
    """A server does not answer now, but may later."""


class Line:
    """A client's socket. Connecting and reading raise BadInput.

    Any thread may write to it or close it, and only one reads.
    """

    def __init__(self, link: str) -> None:
        self._server, self._socket = server_of(link), _connect(link)
        self._early: deque[bytes] = deque()  # news that came while a piece was awaited

    def write(self, ask: Ask) -> None:
        with suppress(ConnectionClosed):  # the thread that reads finds that out too
            self._socket.send(msgspec.json.encode(ask), text=True)

    def close(self) -> None:
        self._socket.close()

    def welcome(self) -> Welcome:
        return welcome_in(self._answer())

    def news(self, seconds: float) -> News | Welcome | None:
        """Return the next news, or the welcome to a new stage, or None if there is none for this long."""
        message = self._early.popleft() if self._early else self._read(seconds)
        with damage_in_words():
            return None if message is None else msgspec.json.decode(message, type=News | Welcome)

    def fetch(self, label: Label) -> bytes:
        """Ask for something piece by piece, and return it."""
        content = bytearray()
        while len(content) < label.size:
            self.write(Ask("", 1, 0, AskPiece(label, len(content))))
            with damage_in_words():
                piece = self._piece()
                if len(piece) != min(limits.PIECE_BYTES, label.size - len(content)):
                    raise ValueError("a picture does not match its label")
            content += piece
        return bytes(content)

    def _piece(self) -> bytes:
        held = sum(map(len, self._early))
        while held <= limits.MOST_REPLY_BYTES:
            message = self._answer()
            if isinstance(sent := msgspec.json.decode(message, type=News | Welcome | Piece), Piece):
                return sent.content
            self._early.append(message)
            held += len(message)
        raise ValueError("a picture never comes")

    def _answer(self) -> bytes:
        if (message := self._read(_ANSWERING)) is None:
            raise Unreachable(f"{self._server} has accepted the link, but sends nothing.")
        return message

    def _read(self, seconds: float) -> bytes | None:
        try:
            return self._socket.recv(seconds, decode=False)
        except TimeoutError:
            return None
        except ConnectionClosed as closed:
            if closed.rcvd and closed.rcvd.code == TURNED_AWAY:
                raise BadInput(closed.rcvd.reason or "The server has closed this seat.") from None
            if closed.sent and closed.sent.code == CloseCode.MESSAGE_TOO_BIG:
                most = limits.MOST_REPLY_BYTES >> 20
                raise BadInput(f"The server sent more than the limit of {most} MB at once.") from None
            raise Unreachable(f"The line to {self._server} has dropped.") from None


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
