"""A table on the server's event loop, and the connections to it."""

import asyncio
import logging
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from websockets import CloseCode
from websockets.asyncio.server import ServerConnection

from game.hosting.messages import CaughtUp
from game.hosting.network import limits
from game.hosting.network.guest import Guest
from game.hosting.network.protocol import TURNED_AWAY, Ask, AskPiece, SeatId
from game.hosting.network.table import Table

R = TypeVar("R")
_FRAGMENT = 2**16  # bytes that are compressed before other connections get a turn
_PASSES_TO_ANSWER = 4  # of the event loop, from a finished save to a sent message
_HANDLING = 0.001  # seconds that a request costs beyond its own work
log = logging.getLogger("defilade.server")


class Room:
    """Calls on a table take turns, and then make the news for all who wait for it."""

    def __init__(self, table: Table, queue: asyncio.Lock) -> None:
        """`queue` is the whole server's, for quick calls."""
        self.table, self._queue = table, queue
        self.turn = asyncio.Lock()
        self.joining: dict[SeatId, limits.Allowance] = defaultdict(limits.joining_allowance)
        self.working: dict[SeatId, limits.Allowance] = defaultdict(limits.work_allowance)
        self.watchers = 0
        self._told: set[Guest] = set()  # those whose news was made after the last change
        self._changed = asyncio.Event()  # for the computer players
        self._waiting: dict[Guest, asyncio.Queue[bytes | None]] = {}

    async def change(self, call: Callable[..., R], *arguments: Any) -> R:
        """Make a call in its turn, on a thread, and tell the guests of what it changes."""
        await self.turn.acquire()
        news: dict[Guest, bytes | None] = dict.fromkeys(self._waiting)

        def work() -> R:  # in one go, since each hand-over between threads costs half as much as a command
            try:
                return call(*arguments)
            finally:
                self._write_news(news)

        return await self._end_turn_after(asyncio.get_running_loop().run_in_executor(None, work), news)

    async def change_quickly(self, call: Callable[..., R], *arguments: Any) -> R:
        """Do as `change` does for a call that is quick, but leave only the saving to a thread.

        Threads share one core, so a crowd of short calls is done soonest if each is finished before the next.
        """
        await self.turn.acquire()
        news: dict[Guest, bytes | None] = dict.fromkeys(self._waiting)

        async def work() -> R:
            try:
                async with self._queue:
                    for _ in range(_PASSES_TO_ANSWER):  # so that earlier calls' news goes out first
                        await asyncio.sleep(0)
                    with self.table.files.saving_put_off():
                        return call(*arguments)
            finally:
                await asyncio.to_thread(self.table.files.catch_up)
                self._write_news(news)

        return await self._end_turn_after(asyncio.create_task(work()), news)

    def _write_news(self, news: dict[Guest, bytes | None]) -> None:
        for guest in news:
            news[guest] = self.table.news(guest)

    async def _end_turn_after(self, work: asyncio.Future[R], news: dict[Guest, bytes | None]) -> R:
        def finish(_: object) -> None:
            self._told = set(news)
            for guest, message in news.items():
                if (message or guest.sent_away) and (inbox := self._waiting.pop(guest, None)):
                    inbox.put_nowait(message)
            self._changed.set()
            self.turn.release()

        work.add_done_callback(finish)
        # A cancelled caller must not free the table while a thread still works on it.
        return await asyncio.shield(work)

    async def news_for(self, guest: Guest) -> bytes | None:
        """Wait until there is news for a guest, and return it. None means that it has been sent away."""
        try:
            async with self.turn:
                inbox = self._waiting[guest] = asyncio.Queue()
                has_missed_a_change = guest not in self._told or guest.sent_away
            if has_missed_a_change:
                await self.change(lambda: None)
            return await inbox.get()
        finally:
            self._waiting.pop(guest, None)

    async def play_for_computers(self) -> None:
        table = self.table
        while True:
            self._changed.clear()
            async with self.turn:
                has_computers = any(one.computer for one in table.record.seats)
                turn = await asyncio.to_thread(table.computer_turn) if has_computers else None
            if turn is None:
                await self._changed.wait()
                continue
            try:
                await self.change(table.finish, turn, await asyncio.wrap_future(turn.think()))
            except Exception:  # a plug-in's player can raise anything
                log.exception('The "%s" computer player has failed.', turn.who)
                await self.change(table.give_up, turn)


class GuestLine:
    """One connection. A client that reads slowly holds up only its own news, which gathers into one."""

    def __init__(self, socket: ServerConnection, room: Room, guest: Guest, pieces: asyncio.Lock) -> None:
        """`pieces` is the whole server's."""
        self._socket, self._room, self._guest, self._pieces = socket, room, guest, pieces
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        # There is none for a guest who has been sent away meanwhile.
        if welcome := await self._paid_for(self._room.change, self._room.table.news, self._guest):
            await self._send(welcome)
        async with asyncio.TaskGroup() as tasks:
            telling = tasks.create_task(self._tell())
            await self._listen()
            telling.cancel()

    async def _tell(self) -> None:
        while news := await self._room.news_for(self._guest):
            await self._send(news)
        await self._socket.close(TURNED_AWAY, self._guest.sent_away or "")

    async def _listen(self) -> None:
        allowance = limits.message_allowance()
        async for message in self._socket:
            if not allowance.spend(1 + len(message) // 1024):
                return await self._socket.close(CloseCode.POLICY_VIOLATION, "Too many messages a second.")
            if (ask := ask_in(message)) is None:
                return await self._socket.close(TURNED_AWAY, "That is not a message of Defilade's.")
            await self._answer(ask)
        return None

    async def _answer(self, ask: Ask) -> None:
        room, guest = self._room, self._guest
        if isinstance(ask.request, AskPiece):
            await self._send_piece(ask.request)
        elif isinstance(ask.request, CaughtUp):  # which is news to nobody
            async with room.turn:
                guest.note_caught_up(ask.heard)
        else:
            async with self._sending:  # so that a client that does not read cannot go on asking
                pass
            change = room.change_quickly if room.table.is_quick(ask.request) else room.change
            if download := await self._paid_for(change, room.table.answer, guest, ask):
                await room.change(guest.take_download, await self._paid_for(asyncio.to_thread, download))

    async def _paid_for(
        self, run: Callable[..., Awaitable[Any]], call: Callable[..., R], *arguments: Any
    ) -> R:
        """Run a call, first waiting if this link has had more than its share of the processor."""
        allowance = self._room.working[self._guest.seat]
        while debt := allowance.seconds_in_debt():
            await asyncio.sleep(debt)

        def timed() -> tuple[R, float]:
            began = time.thread_time()
            return call(*arguments), time.thread_time() - began

        result: R
        result, seconds = await run(timed)
        allowance.owe(seconds + _HANDLING)
        return result

    async def _send_piece(self, asked: AskPiece) -> None:
        if (parcel := self._guest.parcels.get(asked.label)) is None:
            await self._socket.close(TURNED_AWAY, "This seat has been offered no such picture.")
            return
        async with self._pieces:  # however many guests want art, play keeps most of the server's time
            await asyncio.sleep(limits.PIECE_SECONDS)
        await self._send(msgspec.json.encode(parcel.piece(asked.start)))

    async def _send(self, message: bytes) -> None:
        async def fragments() -> AsyncIterator[bytes]:
            for start in range(0, len(message), _FRAGMENT):
                yield message[start : start + _FRAGMENT]
                await asyncio.sleep(0)

        if len(message) > limits.MOST_REPLY_BYTES:
            await self._socket.close(TURNED_AWAY, "This battle is too large to send.")
            return
        async with self._sending:
            await self._socket.send(message if len(message) <= _FRAGMENT else fragments(), text=True)


def ask_in(message: str | bytes) -> Ask | None:
    """Return a client's message, or None if it is not one."""
    try:
        return msgspec.json.decode(message, type=Ask)
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        return None
