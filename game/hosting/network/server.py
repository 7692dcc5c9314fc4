"""The WebSocket server. Its event loop only moves bytes: tables and computer players work on threads."""

import asyncio
import errno
import logging
import secrets
import ssl
from collections import defaultdict
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from http import HTTPStatus
from typing import Any, TypeVar

import msgspec
from msgspec.structs import replace
from websockets import CloseCode, ConnectionClosed, Request, Response
from websockets.asyncio.server import ServerConnection, serve

from game.errors import BadInput
from game.hosting.background import in_the_background
from game.hosting.messages import CaughtUp
from game.hosting.network import limits
from game.hosting.network.guest import Guest
from game.hosting.network.links import Address
from game.hosting.network.protocol import SILENT, TURNED_AWAY, WATCHER, Ask, AskPiece, SeatId
from game.hosting.network.table import Table

R = TypeVar("R")
_FRAGMENT = 2**16  # bytes that are compressed before other connections get a turn
_THREADS = 32  # most of which wait for the disk
_log = logging.getLogger("defilade.server")


class _Room:
    """A table on the event loop: its calls take turns, and each change wakes those who wait for one."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self.waiters: set[asyncio.Event] = set()
        self.joining: dict[SeatId, limits.Allowance] = defaultdict(limits.joining_allowance)
        self.watchers = 0
        self._turn = asyncio.Lock()

    async def look(self, call: Callable[..., R], *arguments: Any) -> R:
        # A cancelled caller must not free the table while its thread still works on it.
        return await asyncio.shield(self._in_turn(call, *arguments))

    async def _in_turn(self, call: Callable[..., R], *arguments: Any) -> R:
        async with self._turn:
            return await asyncio.to_thread(call, *arguments)

    async def change(self, call: Callable[..., R], *arguments: Any) -> R:
        try:
            return await self.look(call, *arguments)
        finally:
            for waiter in self.waiters:
                waiter.set()

    async def changes(self) -> AsyncIterator[None]:
        """Yield at once, and then whenever the table may have changed."""
        self.waiters.add(changed := asyncio.Event())
        try:
            while True:
                yield
                await changed.wait()
                changed.clear()
        finally:
            self.waiters.remove(changed)

    async def play_for_computers(self) -> None:
        table = self.table
        async for _ in self.changes():
            if any(one.computer for one in table.record.seats) and (
                turn := await self.look(table.computer_turn)
            ):
                try:
                    await self.change(
                        table.finish, turn, await asyncio.wrap_future(in_the_background(turn.think))
                    )
                except Exception:  # a plug-in's player can raise anything
                    _log.exception('The "%s" computer player has failed.', turn.who)
                    await self.change(table.give_up, turn)


class _Visit:
    """One connection. A client that reads slowly holds up only its own news, which gathers into one."""

    def __init__(self, socket: ServerConnection, room: _Room, guest: Guest, pieces: asyncio.Lock) -> None:
        self._socket, self._room, self._guest, self._pieces = socket, room, guest, pieces
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        await self._send(await self._room.look(self._room.table.welcome, self._guest))
        async with asyncio.TaskGroup() as tasks:
            telling = tasks.create_task(self._tell_of_changes())
            await self._listen()
            telling.cancel()

    async def _listen(self) -> None:
        allowance = limits.message_allowance()
        async for message in self._socket:
            if not allowance.spend(1 + len(message) // 1024):
                return await self._socket.close(CloseCode.POLICY_VIOLATION, "Too many messages a second.")
            try:
                ask = msgspec.json.decode(message, type=Ask)
            except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
                return await self._socket.close(TURNED_AWAY, "That is not a message of Defilade's.")
            await self._answer(ask)
        return None

    async def _answer(self, ask: Ask) -> None:
        room = self._room
        if isinstance(ask.request, AskPiece):
            await self._send_piece(ask.request)
            return
        if isinstance(ask.request, CaughtUp):  # which is news to nobody
            await room.look(self._guest.note_caught_up, ask.heard)
            return
        if long_work := await room.change(room.table.answer, self._guest, ask):
            async with self._sending:
                await asyncio.to_thread(long_work)
        await self._send_news()  # so that a client that does not read cannot go on asking

    async def _send_piece(self, asked: AskPiece) -> None:
        if (parcel := self._guest.parcels.get(asked.label)) is None:
            await self._socket.close(TURNED_AWAY, "This seat has been offered no such picture.")
            return
        async with self._pieces:  # however many guests want art, play keeps most of the server's time
            await asyncio.sleep(limits.PIECE_SECONDS)
        async with self._sending:
            await self._send(msgspec.json.encode(parcel.piece(asked.start)))

    async def _tell_of_changes(self) -> None:
        async for _ in self._room.changes():
            await self._send_news()

    async def _send_news(self) -> None:
        async with self._sending:
            if news := await self._room.look(self._room.table.news, self._guest):
                await self._send(news)
            elif self._guest.sent_away:
                await self._socket.close(TURNED_AWAY, self._guest.sent_away)

    async def _send(self, message: bytes) -> None:
        async def fragments() -> AsyncIterator[bytes]:
            for start in range(0, len(message), _FRAGMENT):
                yield message[start : start + _FRAGMENT]
                await asyncio.sleep(0)

        if len(message) > limits.MOST_REPLY_BYTES:
            await self._socket.close(TURNED_AWAY, "This battle is too large to send.")
        else:
            await self._socket.send(message if len(message) <= _FRAGMENT else fragments(), text=True)


class Server:
    """Serves tables from a thread of its own, from when it is made until `stop`."""

    def __init__(self, tables: Sequence[Table], address: Address) -> None:
        """Listen, and put the tables on disk. Raises BadInput, and then has closed them."""
        self.tables = tables
        self._listening: Future[Address] = Future()
        self.running = in_the_background(asyncio.run, self._run(address))
        self.address = self._listening.result()

    def link(self, table: Table, seat: SeatId) -> str:
        return self.address.base() + next(one.token for one in table.record.seats if one.seat == seat)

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
        self._rooms, self._pieces = [_Room(table) for table in self.tables], asyncio.Lock()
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

    def _seat_for(self, request: Request) -> tuple[_Room, SeatId] | None:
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
        if (found := self._seat_for(socket.request)) is None:  # it has just been replaced
            return
        room, seat = found
        room.watchers += seat == WATCHER
        guest = await room.change(room.table.join, seat)
        try:
            await _Visit(socket, room, guest, self._pieces).run()
        except* ConnectionClosed:
            pass
        except* Exception:
            _log.exception("A guest's request has failed, and the table goes on without it.")
        finally:
            room.watchers -= seat == WATCHER
            await room.change(room.table.leave, guest)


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
