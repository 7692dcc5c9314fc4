"""Bots at a server that is killed, on lines that are cut: `python -m tests.soak.network [-n ROUNDS]`.

Each round starts `serve` on loopback, with a table of every rule set for each of two seeds. The bots reach it
through a relay of their own, which cuts the lines.
"""

import socket
import tempfile
import time
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import wait
from contextlib import ExitStack, closing, suppress
from dataclasses import replace
from pathlib import Path
from random import Random
from select import select
from urllib.parse import urlsplit

import psutil
from msgspec.structs import replace as changed

from game.ai.players import HUMAN, decide
from game.engine.history import log_lines
from game.engine.state import REFEREE
from game.files.saves.format import read_save
from game.hosting.background import in_the_background
from game.hosting.host import Host
from game.hosting.messages import Submit
from game.hosting.network.bot import play_seat
from game.hosting.network.client import RemoteConnection
from game.hosting.network.seats import seats_of
from game.plugin.registry import rule_set_names
from tests.hosting.network.tables import laid_on_disk, lay, served
from tests.kit import start_of
from tests.soak.stories import random_story

WHO, MOST_SECONDS = "normal", 300


class Relay:
    """Passes bytes to a port on loopback, and now and then drops some and cuts the line."""

    def __init__(self, port, seed, cut_chance):
        self._port, self._chance, self._cut_chance = port, Random(seed), cut_chance
        self.is_cutting, self.cuts = False, 0
        self._listener = socket.create_server(("127.0.0.1", 0))
        in_the_background(self._accept)

    def link_for(self, link):
        return f"ws://127.0.0.1:{self._listener.getsockname()[1]}{urlsplit(link).path}"

    def _accept(self):
        while True:
            in_the_background(self._carry, self._listener.accept()[0])

    def _carry(self, near):
        with suppress(OSError), near, socket.create_connection(("127.0.0.1", self._port)) as far:
            for end in (near, far):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            while data := (source := select([near, far], [], [])[0][0]).recv(2**16):
                if self.is_cutting and self._chance.random() < self._cut_chance:
                    self.cuts += 1
                    return
                (far if source is near else near).sendall(data)

    def close(self):
        with suppress(OSError):
            self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()


class CountingConnection(RemoteConnection):
    """Counts its decisions. A side's commanders go in the lobby's order, so that a seed has one outcome."""

    sent = acknowledged = 0

    def send(self, request):
        self.sent += isinstance(request, Submit)
        super().send(request)

    @property
    def is_waiting(self):
        if super().is_waiting:
            return True
        self.acknowledged = self.sent
        awaited = [one.seat for one in self.lobby.seats if one.awaited and one.seat.side == self.seat.side]
        return awaited[:1] != [self.seat]


def battle_for(rules, seed, rounds):
    """Two to six sides. Most have fog, half have commanders, and in half the server plays a side."""
    made = random_story(rules, seed, fog=seed % 3 > 0, rounds=rounds)
    players = dict.fromkeys(made.setup.side_ids, HUMAN) | ({"red": WHO} if seed % 4 > 1 else {})
    if seed % 2:
        own = [unit for unit in made.start.units.values() if unit.side == "blue"]
        led = {unit.id: changed(unit, commander=("Ash", "Bo")[n % 2]) for n, unit in enumerate(own)}
        made = replace(made, start=changed(made.start, units=made.start.units | led))
    return made, players


def played_locally(made, players, seed, who=WHO):
    """The battle, and how many decisions each seat made."""
    host, seats, decisions = Host.begin(made, players, seed), seats_of(start_of(made)), Counter()
    host.files.autosave = lambda saved: None
    while sides := host.battle.sides_to_act:
        deciders = host.deciders(side := sides[0])
        seat = next(one for one in seats if one.side == side and (not deciders or one.commander in deciders))
        commander = seat.commander if deciders else None
        view = host.battle.view(side).for_commander(commander)
        host.submit(side, *decide(who, view, seed), commander=commander)
        decisions[seat] += 1
    return host.battle, decisions


def check_on_disk(save, connections):
    on_disk = read_save(save).seating.acknowledged
    for one in connections:
        assert max(on_disk.get(str(one.seat), {}).values(), default=0) >= one.acknowledged, (save, one.seat)


def run(folder, seed, kinds, rounds=4, lifetimes=(1.5, 4), most_kills=8, cut_chance=0.01):
    """Play a table for each kind of battle, a rule set and a seed. Returns counts of what happened."""
    chance, counts, deadline = Random(seed), Counter(), time.monotonic() + MOST_SECONDS
    plans = [(*battle_for(rules, number, rounds), number) for rules, number in kinds]
    saves = [laid_on_disk(lay(folder, made, n, **players)).files.save_path for made, players, n in plans]
    links, bots = None, []
    with ExitStack() as stack:
        while links is None or not all(bot.done() for bot in bots):
            assert time.monotonic() < deadline, "The battles do not end"
            with served("--port", 0, "--save-dir", folder) as (tables, process):
                if links is None:
                    links, relay = tables, Relay(urlsplit(tables[0]["watch"]).port, seed, cut_chance)
                    stack.callback(relay.close)
                    seated = [
                        [CountingConnection(relay.link_for(x)) for x in t["seats"].values()] for t in links
                    ]
                    for connections, (*_, number) in zip(seated, plans, strict=True):
                        for one in connections:
                            stack.enter_context(closing(one))
                            bots.append(in_the_background(play_seat, one, WHO, number))
                    relay.is_cutting = True
                assert tables == links
                life = chance.uniform(*lifetimes) if counts["kills"] < most_kills else MOST_SECONDS
                for bot in wait(bots, life, "FIRST_EXCEPTION").done:
                    bot.result()
                workers = psutil.Process(process.pid).children()
                counts["kills"] += not all(bot.done() for bot in bots)
            for save, connections in zip(saves, seated, strict=True):
                check_on_disk(save, connections)
            counts["workers"] += len(workers)
            stack.callback(check_ended, workers)
    for save, connections, plan in zip(saves, seated, plans, strict=True):
        (local, decisions), remote = played_locally(*plan), read_save(save).battle
        assert list(log_lines(remote.journal, REFEREE)) == list(log_lines(local.journal, REFEREE)), save
        # One that was lost would have been made again, and one carried out twice would have saved another.
        assert {one.seat: one.sent for one in connections} == {x.seat: decisions[x.seat] for x in connections}
        counts.update(battles=1, decisions=decisions.total())
    return counts + Counter(cuts=relay.cuts)


def check_ended(workers):
    """A killed server's workers must end by themselves."""
    deadline = time.monotonic() + 30
    for worker in workers:
        with suppress(psutil.NoSuchProcess):
            while worker.status() != psutil.STATUS_ZOMBIE:
                assert time.monotonic() < deadline, f"Worker {worker.pid} has outlived its server"
                time.sleep(0.05)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("-n", type=int, default=10)
    parser.add_argument("--first", type=int, default=0)
    args, total = parser.parse_args(), Counter()
    for seed in range(args.first, args.first + args.n):
        names = rule_set_names() * 2
        kinds = [(name, seed * 11 + place) for place, name in enumerate(names)]
        with tempfile.TemporaryDirectory() as folder:
            total += run(Path(folder), seed, kinds)
        print(f"After round {seed}: {dict(total)}", flush=True)
