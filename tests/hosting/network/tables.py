"""Tables, servers and clients for the tests. Every server is their own, on loopback."""

import json
import os
import subprocess
import sys
import time
from contextlib import contextmanager
from itertools import count

from game.engine.commands import COMMIT
from game.engine.state import REFEREE, Command
from game.hosting.host import Host
from game.hosting.network.battle_table import BattleTable
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import Address
from game.hosting.network.protocol import REFEREE_SEAT, Ask, SeatId
from game.hosting.network.server import Server
from game.hosting.seat import Seat
from tests.kit import scenario, unit

BLUE, RED = SeatId("blue"), SeatId("red")
_numbers = count(1)
_QUIET = {"PYTHONWARNINGS": "ignore:resource_tracker"}  # as it clears up after a server that is killed


def duel(**terms):
    return scenario("honor", [unit("a", "blue", (1, 1)), unit("x", "red", (9, 4))], **terms)


def lay(folder, made=None, seed=7, computers=None, **players):
    made = made or duel()
    host = Host.begin(made, dict.fromkeys(made.setup.side_ids, "human") | players, seed)
    return BattleTable.open(host, folder, computers or {})


def behind_the_ridge(**keys):
    ridge = {(6, y): "impassable mountain" for y in range(9)}
    return scenario("honor", [unit("a", "blue", (1, 1)), unit("x", "red", (9, 4))], ridge, fog=True, **keys)


def at_a_call(folder):
    units = [unit("a", "blue", (1, 4), abilities=["artillery"]), unit("x", "red", (5, 4))]
    house = {"artillery": {"barrages_to_collapse": 1}}
    table = lay(folder, scenario("honor", units, {(5, 4): "mine"}, house_rules=house))
    guest = table.join(REFEREE_SEAT)
    for side, commands in (
        ("blue", ()),
        ("red", ()),
        ("blue", [Command("attack", "a", target="x")]),
        ("red", ()),
    ):
        if side in table.host.battle.sides_to_act:
            table.host.submit(side, *commands, COMMIT)
    assert table.host.battle.sides_to_act == [REFEREE]
    return table, guest


def ask(table, guest, request, number=None):
    """Put a request to a table with no server, and return why it was refused, if it was."""
    if long_work := table.answer(guest, Ask("test", number or next(_numbers), 0, request, guest.place.stage)):
        guest.take_download(long_work())
    return next((reply.reason for reply in guest.replies if hasattr(reply, "reason")), None)


@contextmanager
def serving(*tables, **address):
    server = Server(tables, Address(**{"port": 0} | address))
    try:
        yield server
    finally:
        server.stop()


@contextmanager
def served(*arguments):
    """Run `serve`, yield its tables and its process, and kill it."""
    command = [sys.executable, "-m", "game", "serve", "--json", *map(str, arguments)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, env=os.environ | _QUIET) as process:
        try:
            yield json.loads(process.stdout.readline())["tables"], process
        finally:
            process.kill()


def laid_on_disk(table):
    """Leave a table for `serve` to resume."""
    table.write()
    table.files.close()
    return table


@contextmanager
def joined(link):
    connection = RemoteConnection(link)
    try:
        yield Seat(connection, connection.map_file), connection
    finally:
        connection.close()


def until(condition, *seats):
    """Wait for a condition, while these seats take in their news."""
    deadline = time.monotonic() + 30
    while True:
        for seat in seats:
            seat.receive()
        if found := condition():
            return found
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.005)
