"""From command to update, on a busy server: `python -m tests.benchmarks.network [--help]`.

It starts `serve` on loopback. Each table plays a bundled scenario from a recording of the normal player, at
two commands a second. Tables with the same scenario start at different points of it, as they would in a club.
A command is timed from when it is due until its seat has the update.
"""

import asyncio
import os
import tempfile
from argparse import ArgumentParser
from contextlib import AsyncExitStack
from itertools import count, cycle, islice, product
from pathlib import Path
from random import Random
from time import perf_counter

import msgspec
import numpy as np
import psutil
from websockets.asyncio.client import connect

from game.ai.players import decide
from game.engine.state import Command
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.hosting.host import new_battle
from game.hosting.messages import AskReplay, CaughtUp, Submit
from game.hosting.network.protocol import Ask, News, SeatId
from game.hosting.network.seats import seats_of
from tests.hosting.network.tables import laid_on_disk, lay, served
from tests.kit import start_of

SEED, A_SECOND = 1, 2
HEAD_START = 3  # commands, that a table has over the last with its scenario


def recorded(made, length):
    """A battle's first commands, each with its side. None if it has fewer."""
    battle, script = new_battle(made, SEED), []
    while len(script) < length and (sides := battle.sides_to_act):
        for command in decide("normal", battle.view(sides[0]), SEED):
            battle.submit(sides[0], command)
            script.append((sides[0], command))
    return script[:length] if len(script) >= length else None


def laid_part_way(folder, made, script):
    table = lay(folder, made, SEED)
    for side, command in script:
        table.host.battle.submit(side, command)
    laid_on_disk(table)


def two_seat_scenarios():
    every = map(read_scenario, bundled_scenarios().values())
    return [made for made in every if seats_of(start_of(made)) == [*map(SeatId, made.setup.side_ids)][:2]]


class Client:
    """Does on the wire what a window does, and no more."""

    def __init__(self, socket):
        self.socket, self.asked, self.heard, self.done = socket, 0, 1, asyncio.Queue()

    async def send(self, request):
        await self.socket.send(
            msgspec.json.encode(Ask("bench", self.asked or 1, self.heard, request)), text=True
        )

    async def listen(self):
        async for message in self.socket:
            news, self.heard = msgspec.json.decode(message, type=News), self.heard + 1
            if news.done:
                self.done.put_nowait((perf_counter(), '"is":"refused"' in message))
            await self.send(CaughtUp())

    async def give(self, command):
        """Returns when the update came."""
        self.asked += 1
        await self.send(Submit((command,)))
        at, is_refused = await asyncio.wait_for(self.done.get(), 60)
        assert not is_refused, command
        return at


async def play(clients, script, due):
    waits = []
    for side, command in script:
        await asyncio.sleep(due - perf_counter())
        waits.append(await clients[side].give(command) - due)
        due += 1 / A_SECOND
    return waits


async def pester(link, reads):
    """Asks for replays and sends commands as often as a connection may, and perhaps never reads."""
    async with connect(
        link, proxy=None, max_size=None, max_queue=None if reads else 1, close_timeout=0
    ) as socket:
        requests, began = cycle([AskReplay(), *[Submit((Command("move", "nobody"),))] * 9]), perf_counter()
        for number in count(1):
            await socket.send(msgspec.json.encode(Ask("rude", number, 0, next(requests))), text=True)
            await asyncio.sleep(began + number / 190 - perf_counter())


async def measure(tables, scripts, server, rude):
    async with AsyncExitStack() as stack:
        seated, listening, random = [{} for _ in scripts], [], Random(SEED)
        for table, clients in zip(tables, seated, strict=False):
            for side, link in table["seats"].items():
                clients[side] = Client(
                    await stack.enter_async_context(connect(link, proxy=None, max_size=None))
                )
                await clients[side].socket.recv()
                listening.append(asyncio.create_task(clients[side].listen()))
        for place, table in enumerate(tables[:rude]):
            listening.append(asyncio.create_task(pester(table["watch"], reads=place % 2 == 0)))
        used, start = sum(server.cpu_times()[:2]), perf_counter() + 0.5
        plays = (play(*one, start + random.random() / A_SECOND) for one in zip(seated, scripts, strict=True))
        waits = 1000 * np.concatenate(await asyncio.gather(*plays))
        used, family = sum(server.cpu_times()[:2]) - used, [server, *server.children()]
        for task in listening:
            task.cancel()
    median, most, longest = np.percentile(waits, [50, 99, 100])
    print(
        f"{len(waits):,} commands: median {median:.1f} ms, 99th percentile {most:.1f}, longest {longest:.0f}"
    )
    print(f"The server's processor time for a command: {1000 * used / len(waits):.2f} ms")
    print(f"Its memory, with any workers: {sum(one.memory_info().rss for one in family) >> 20} MB")
    print(f"The machine's load: {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seconds", type=int, default=30)
    parser.add_argument("--thinking", type=int, default=0, help="more tables, where hard plays hard")
    parser.add_argument("--rude", type=int, default=0, help="watchers who send all they may. Half never read")
    args = parser.parse_args()
    length, starts = A_SECOND * args.seconds, range(0, 8 * HEAD_START, HEAD_START)
    plans = [(made, recorded(made, starts[-1] + length)) for made in two_seat_scenarios()]
    plans = [(made, script) for made, script in plans if script]
    print(f"{len(plans)} scenarios, under {len({made.setup.rules.name for made, _ in plans})} rule sets")
    largest, scripts = max((made for made, _ in plans), key=lambda made: len(made.start.units)), []
    with tempfile.TemporaryDirectory() as folder:
        for start, (made, script) in islice(cycle(product(starts, plans)), args.tables):
            laid_part_way(Path(folder), made, script[:start])
            scripts.append(script[start : start + length])
        for seed in range(args.thinking):
            laid_on_disk(lay(Path(folder), largest, seed, **dict.fromkeys(largest.setup.side_ids, "hard")))
        with served("--port", 0, "--save-dir", folder) as (tables, process):
            asyncio.run(measure(tables, scripts, psutil.Process(process.pid), args.rude))
