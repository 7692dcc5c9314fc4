"""Tables that are served and joined within this process, with no port and no socket.

The real table, client and messages are used. Only the server's loop and the library's socket are left out.
"""

import time
from concurrent.futures import Future
from queue import Queue
from unittest import mock

from msgspec.json import encode
from websockets import ConnectionClosed
from websockets.frames import Close

from game.engine.decisions import Refusal
from game.errors import BadInput
from game.hosting.messages import CaughtUp
from game.hosting.network.guest_line import ask_in
from game.hosting.network.protocol import TURNED_AWAY, AskPiece


def at_once(work, *arguments):
    future = Future()
    try:
        future.set_result(work(*arguments))
    except (BadInput, Refusal) as error:
        future.set_exception(error)
    return future


class LocalLine:
    """What a client takes for its socket. The table answers as soon as it is written to."""

    def __init__(self, server, guest):
        self._server, self.guest = server, guest
        self._inbox, self._is_reading = Queue(), False

    def __enter__(self):
        return self

    def __exit__(self, *error):
        self.close()

    def send(self, message, text):
        ask, table, guest = ask_in(message), self._server.table, self.guest
        if self not in self._server.lines:
            return
        if isinstance(ask.request, AskPiece):
            self._inbox.put(encode(guest.parcels[ask.request.label].piece(ask.request.start)))
        elif isinstance(ask.request, CaughtUp):
            guest.note_caught_up(ask.heard)
        else:
            if download := table.answer(guest, ask):
                guest.take_download(download())
            self._server.tell_guests()

    def recv(self, seconds, decode):
        if self._is_reading:  # the client has dealt with the last message
            self._inbox.task_done()
        message, self._is_reading = self._inbox.get(), True
        if isinstance(message, Close):
            self._inbox.task_done()
            raise ConnectionClosed(message, None)
        return message

    def tell(self):
        if news := self._server.table.news(self.guest):
            self._inbox.put(news)
        elif self.guest.sent_away:
            self.close(self.guest.sent_away)

    def close(self, why="The table has stopped."):
        if self in self._server.lines:
            self._server.lines.remove(self)
            self._inbox.put(Close(TURNED_AWAY, why))
            self._server.table.leave(self.guest)

    def wait_until_read(self):
        deadline = time.monotonic() + 30
        while self._inbox.unfinished_tasks and self in self._server.lines:
            assert time.monotonic() < deadline, "The client has stopped reading."
            time.sleep(0.0002)


class LocalServer:
    """What a window takes for its Server."""

    def __init__(self, table, address):
        self.table, self.address, self.lines, self.is_running = table, address, [], True
        table.record.address = address
        table.write()

    def link(self, seat):
        return self.address.base() + self.table.record.of(seat).token

    def change(self, table, call, *arguments):
        answer = at_once(call, *arguments)
        self.tell_guests()
        return answer

    def tell_guests(self):
        for line in list(self.lines):
            line.tell()

    def stop(self):
        for line in list(self.lines):
            line.close()
        if self.is_running:
            self.is_running = False
            self.table.files.close()


class LocalTables:
    """Stands in for the network, for as long as its `patches` are applied."""

    def __init__(self):
        self.servers = []

    def patches(self):
        return [
            mock.patch("socket.socket", side_effect=AssertionError("No socket may be opened.")),
            mock.patch("ifaddr.get_adapters", return_value=[]),
            mock.patch("game.hosting.network.own_table.Server", self.serve),
            mock.patch("game.hosting.network.line.create_connection"),
            mock.patch("game.hosting.network.line.connect", self.connect),
        ]

    def serve(self, tables, address):
        self.servers.append(LocalServer(*tables, address))
        return self.servers[-1]

    def connect(self, link, **options):
        for server in (one for one in self.servers if one.is_running):
            for one in server.table.record.seats:
                if link.endswith(one.token):
                    server.lines.append(line := LocalLine(server, server.table.join(one.seat)))
                    server.tell_guests()
                    return line
        raise ConnectionRefusedError

    def play_on(self):
        """Let a computer player decide at each table where someone sits, and wait for the news to be read."""
        for server in (one for one in self.servers if one.lines):
            if turn := server.table.computer_turn():
                server.table.submit_for_computer(turn, turn.think().result())
            server.tell_guests()
            for line in list(server.lines):
                line.wait_until_read()

    def close(self):
        for server in self.servers:
            server.stop()
