"""The WebSocket server. Its event loop never waits for the disk, nor for a long piece of work."""

import asyncio
import errno
import secrets
import ssl
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, TypeVar

from msgspec.structs import replace
from websockets import ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, serve
from websockets.extensions.permessage_deflate import ServerPerMessageDeflateFactory

from game.errors import BadInput
from game.hosting.background import in_the_background
from game.hosting.network import limits
from game.hosting.network.guest import Guest
from game.hosting.network.guest_line import GuestLine
from game.hosting.network.links import Address
from game.hosting.network.protocol import SILENT, TURNED_AWAY, WATCHER, SeatId
from game.hosting.network.room import Room, log
from game.hosting.network.table import LINK_REPLACED, Table

R = TypeVar("R")
_THREADS = 32  # most of which wait for the disk
# Quick compression, with a window that reaches back to the last view, which the next is much like.
_DEFLATE = ServerPerMessageDeflateFactory(
    client_max_window_bits=12, compress_settings={"level": 1, "memLevel": 5}
)


class Server:
    """Serves tables from a thread of its own, from when it is made until `stop`."""

    def __init__(self, tables: Sequence[Table], address: Address) -> None:
        """Listen, and put the tables on disk. Raises BadInput, and then has closed them."""
        self.tables = tables
        self._listening: Future[Address] = Future()
        self.running = in_the_background(asyncio.run, self._run(address))
        self.address = self._listening.result()

    def link(self, table: Table, seat: SeatId) -> str:
        return self.address.base() + table.record.of(seat).token

    def change(self, table: Table, call: Callable[..., R], *arguments: Any) -> "Future[R]":
        """Make a call on a table in its turn, from another thread, and tell its guests of what changes."""
        room = self._rooms[self.tables.index(table)]
        return asyncio.run_coroutine_threadsafe(room.change(call, *arguments), self._loop)

    def stop(self) -> None:
        if not self.running.done():
            self._loop.call_soon_threadsafe(self._stopping.set)
        self.running.result()

    async def _run(self, address: Address) -> None:
        self._loop, self._stopping = asyncio.get_running_loop(), asyncio.Event()
        self._loop.set_default_executor(ThreadPoolExecutor(_THREADS))
        queue, self._pieces = asyncio.Lock(), asyncio.Lock()
        self._rooms = [Room(table, queue) for table in self.tables]
        try:
            try:
                await self._serve(address)
            finally:
                await self._loop.shutdown_default_executor()
                for table in self.tables:
                    table.files.close()
        except Exception as error:
            if self._listening.done():
                raise
            self._listening.set_exception(error)

    async def _serve(self, address: Address) -> None:
        try:
            listener = await serve(
                self._receive_guest,
                address.host,
                address.port,
                ssl=_tls(address),
                process_request=self._check_link,
                max_size=limits.MOST_REQUEST_BYTES,
                extensions=[_DEFLATE],
                open_timeout=5,
                close_timeout=1,
                server_header=None,
                logger=SILENT,
            )
        except (OSError, UnicodeError) as error:
            raise _cannot_listen(address, error) from None
        async with listener:
            address = replace(address, port=next(iter(listener.sockets)).getsockname()[1])
            for table in self.tables:
                table.record.address = address
                table.write()
            computers = [asyncio.create_task(room.play_for_computers()) for room in self._rooms]
            self._listening.set_result(address)
            await self._stopping.wait()
            for task in computers:
                task.cancel()

    def _seat_for(self, request: Request) -> tuple[Room, SeatId] | None:
        token = request.path.removeprefix("/").encode(errors="replace")
        seats = [(room, one) for room in self._rooms for one in room.table.record.seats]
        found = [(room, one.seat) for room, one in seats if secrets.compare_digest(one.token.encode(), token)]
        return found[0] if found else None

    def _check_link(self, socket: ServerConnection, request: Request) -> Response | None:
        if (found := self._seat_for(request)) is None:
            return socket.respond(HTTPStatus.FORBIDDEN, "No seat has this link.\n")
        room, seat = found
        if not room.joining[seat].spend():
            return socket.respond(HTTPStatus.TOO_MANY_REQUESTS, "This link is being opened too often.\n")
        if seat == WATCHER and (
            room.watchers >= limits.MOST_WATCHERS_AT_A_TABLE
            or sum(one.watchers for one in self._rooms) >= limits.MOST_WATCHERS
        ):
            return socket.respond(HTTPStatus.SERVICE_UNAVAILABLE, "There is no room for another watcher.\n")
        return None

    async def _receive_guest(self, socket: ServerConnection) -> None:
        assert socket.request is not None
        if (joined := await self._join(socket.request)) is None:
            await socket.close(TURNED_AWAY, LINK_REPLACED)
            return
        room, guest = joined
        try:
            await GuestLine(socket, room, guest, self._pieces).run()
        except* ConnectionClosed:
            pass
        except* Exception:
            log.exception("A guest's request has failed, and the table goes on without it.")
        finally:
            room.watchers -= guest.seat == WATCHER
            await room.change(room.table.leave, guest)

    async def _join(self, request: Request) -> tuple[Room, Guest] | None:
        """Seat a guest at its table, or return None if its link has been replaced since it was checked."""
        if (found := self._seat_for(request)) is None:
            return None
        room, seat = found

        def join() -> Guest | None:  # the link may have been replaced while this waited for its turn
            return room.table.join(seat) if self._seat_for(request) == found else None

        room.watchers += seat == WATCHER
        if guest := await room.change(join):
            return room, guest
        room.watchers -= seat == WATCHER
        return None


def _tls(address: Address) -> ssl.SSLContext | None:
    if address.cert is None:
        return None
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(address.cert, address.key, password="")
    except OSError as error:
        files = " and ".join(filter(None, (address.cert, address.key)))
        is_unread = not isinstance(error, ssl.SSLError)
        why = error.strerror if is_unread else "They must be a PEM certificate and its key, with no password"
        raise BadInput(f"TLS cannot be set up from {files}. {why}.") from None
    return context


def _cannot_listen(address: Address, error: Exception) -> BadInput:
    if getattr(error, "errno", None) == errno.EADDRINUSE:
        return BadInput(f"Port {address.port} is in use. Stop whatever has it, or choose another port.")
    if isinstance(error, PermissionError):
        return BadInput(f"This account may not listen on port {address.port}. Choose one above 1023.")
    advice = "Give one of its own addresses, or 0.0.0.0 for all of them."
    return BadInput(f'This machine cannot listen at "{address.host}". {advice}')
