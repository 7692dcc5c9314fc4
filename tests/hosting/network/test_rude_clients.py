"""A client that reads nothing, or asks for all that it may, holds up nobody else."""

import time

import msgspec
from websockets.sync.client import connect

from game.engine.commands import COMMIT
from game.engine.state import Command
from game.hosting.messages import AskReplay, Submit
from game.hosting.network import limits
from game.hosting.network.inspector import welcome_in
from game.hosting.network.parcels import Parcel
from game.hosting.network.protocol import WATCHER, Ask, AskPiece, Say
from tests.hosting.network.tables import BLUE, RED, ask, joined, lay, serving, until
from tests.hosting.network.test_art import own_scenario


def ask_often(client, request, times):
    for number in range(1, times + 1):
        client.send(msgspec.json.encode(Ask("rude", number, 0, request)), text=True)


def test_a_client_that_never_reads_is_sent_no_more_and_the_others_play_on(tmp_path, monkeypatch):
    table, pieces, piece = lay(tmp_path, own_scenario(tmp_path / "host")), [], Parcel.piece
    monkeypatch.setattr(Parcel, "piece", lambda one, start: pieces.append(start) or piece(one, start))
    monkeypatch.setattr(limits, "PIECE_SECONDS", 0)

    def has_stopped():
        before = len(pieces)
        time.sleep(0.2)
        return before and len(pieces) == before

    with serving(table) as server:
        link = server.link(table, WATCHER)
        with connect(link, proxy=None, compression=None, max_queue=1, close_timeout=0.1) as deaf:
            ask_often(deaf, AskPiece(welcome_in(deaf.recv(30)).art, 0), 300)
            until(has_stopped)
            assert len(pieces) < 300
            with (
                joined(server.link(table, BLUE)) as (_, blue),
                joined(server.link(table, RED)) as (seat, red),
            ):
                for number in range(10):
                    blue.send(Say(f"line {number}"))
                until(lambda: len(red.chat) == 10)
                assert seat.setup.map_file.is_file()
                assert table.guests[0].news_sent <= 2


def test_a_link_that_has_had_its_share_of_the_processor_waits_and_no_other_does(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "work_allowance", lambda: limits.Allowance(1e-3, 0.1))
    table = lay(tmp_path)
    with serving(table) as server, connect(server.link(table, WATCHER), proxy=None, max_queue=None) as rude:
        ask_often(rude, Submit((COMMIT,)), 300)
        with joined(server.link(table, BLUE)) as (seat, _):
            seat.submit(COMMIT)
            until(lambda: seat.view.step is None, seat)
        assert until(lambda: table.host.acknowledged.get(str(WATCHER)))["rude"] < 150


def test_more_commands_than_any_decision_needs_are_refused_at_once(tmp_path):
    table = lay(tmp_path)
    moves = Submit((Command("move", "a", cell=(2, 1)),) * 1000)
    assert ask(table, table.join(BLUE), moves) == "That is too many commands at once."
    assert not table.host.battle.view("blue").draft


def test_replays_past_the_allowance_are_refused(tmp_path):
    table = lay(tmp_path)
    guest = table.join(WATCHER)
    refusals = [ask(table, guest, AskReplay()) for _ in range(15)]
    assert refusals[9] is None and "too many replays" in refusals[-1]
