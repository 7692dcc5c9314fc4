"""A table on the server's event loop."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable
from typing import Any, TypeVar

from game.hosting.network import limits
from game.hosting.network.guest import Guest
from game.hosting.network.protocol import SeatId
from game.hosting.network.table import Table

R = TypeVar("R")
_PASSES_TO_ANSWER = 4  # of the event loop, from a finished save to a sent message
log = logging.getLogger("defilade.server")


class Room:
    """Runs the calls on a table one at a time, and after each makes the news for all who wait for it."""

    def __init__(self, table: Table, queue: asyncio.Lock) -> None:
        """Make a table's room. `queue` is the lock at which the whole server's quick calls take turns."""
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
                await self.change(table.submit_for_computer, turn, await asyncio.wrap_future(turn.think()))
            except Exception:  # a plug-in's player can raise anything
                log.exception('The "%s" computer player has failed.', turn.who)
                await self.change(table.retire_computer, turn)
