"""The server's end of one socket: it takes a guest's requests within their limits, and sends it its news."""

import asyncio
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from typing import Any, TypeVar

import msgspec
from websockets import CloseCode
from websockets.asyncio.server import ServerConnection

from game.hosting.messages import CaughtUp
from game.hosting.network import limits
from game.hosting.network.guest import Guest
from game.hosting.network.protocol import TURNED_AWAY, Ask, AskPiece
from game.hosting.network.room import Room

R = TypeVar("R")
_FRAGMENT = 2**16  # bytes that are compressed before other connections get a turn
_HANDLING = 0.001  # seconds that a request costs beyond its own work


class GuestLine:
    """One connection. A client that reads slowly holds up only its own news, which gathers into one."""

    def __init__(self, socket: ServerConnection, room: Room, guest: Guest, pieces: asyncio.Lock) -> None:
        """Take a guest's socket. `pieces` is the lock that paces all of the server's sending of art."""
        self._socket, self._room, self._guest, self._pieces = socket, room, guest, pieces
        self._sending = asyncio.Lock()

    async def run(self) -> None:
        # There is none for a guest who has been sent away meanwhile.
        if welcome := await self._run_metered(self._room.change, self._room.table.news, self._guest):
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
            if download := await self._run_metered(change, room.table.answer, guest, ask):
                await room.change(guest.take_download, await self._run_metered(asyncio.to_thread, download))

    async def _run_metered(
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
