"""Real sockets, to servers that these tests start on loopback."""

import json
import logging
import os
import socket
from contextlib import closing, suppress
from threading import Event

import pytest
import trustme
from websockets import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from game.ai.players import decide
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.history import log_lines
from game.engine.state import REFEREE, Command
from game.errors import BadInput
from game.files.saves.format import read_save
from game.hosting.host import new_battle
from game.hosting.messages import Submit
from game.hosting.network import limits, protocol
from game.hosting.network.bot import play_seat
from game.hosting.network.client import RemoteConnection
from game.hosting.network.protocol import REFEREE_SEAT, WATCHER, ReplaceLink, Say, SeatId
from game.hosting.network.resume import resume_table
from game.plugin.registry import rule_set_names
from tests.hosting.network.tables import BLUE, RED, joined, lay, serving, until
from tests.kit import random_scenario

MOVE = Command("move", "a", cell=(2, 1))


@pytest.fixture
def table(tmp_path):
    return lay(tmp_path)


@pytest.fixture
def server(table):
    with serving(table) as server:
        yield server


def raw(link):
    return connect(link, proxy=None, close_timeout=1)


def close_code(client):
    with pytest.raises(ConnectionClosed) as closed:
        while True:
            client.recv(30)
    return closed.value.rcvd.code


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_bot_against_the_servers_computer_has_the_log_of_that_seed_played_locally(rules, tmp_path):
    made = random_scenario(rules, 2, fog=True, rounds=2)
    first, second = made.setup.side_ids
    table, local = lay(tmp_path, made, 11, **{second: "normal"}), new_battle(made, 11)
    with serving(table) as server, closing(RemoteConnection(server.link(table, SeatId(first)))) as connection:
        result = play_seat(connection, "normal", seed=11)
    while sides := local.sides_to_act:
        for command in decide("normal", local.view(sides[0]), 11):
            local.submit(sides[0], command)
    assert (result.winners, result.reason) == (local.state.result.winners, local.state.result.reason)
    assert list(log_lines(table.host.battle.journal, REFEREE)) == list(log_lines(local.journal, REFEREE))


def test_the_server_speaks_first_in_json_text_and_refuses_a_wrong_link_at_the_handshake(
    server, table, caplog
):
    caplog.set_level(logging.DEBUG)
    link = server.link(table, BLUE)
    with joined(link):
        assert link[-40:] not in caplog.text
    with raw(link) as client:
        first = client.recv(30)
    assert isinstance(first, str) and json.loads(first)["seat"] == {"side": "blue"}
    with pytest.raises(InvalidStatus, match="403"), raw(link[:-1]):
        pass
    with pytest.raises(BadInput, match=r"127\.0\.0\.1:\d+ has no seat with this link"):
        RemoteConnection(link[:-1])


def test_a_refusal_comes_back_to_the_seat(server, table):
    with joined(server.link(table, RED)) as (seat, _), pytest.raises(Refusal, match="cannot be done"):
        seat.submit(MOVE)
        until(lambda: False, seat)


def test_a_command_is_not_acknowledged_until_it_is_on_disk_and_other_tables_do_not_wait(
    tmp_path, monkeypatch
):
    slow, other, writing, written = lay(tmp_path), lay(tmp_path), Event(), Event()

    def first_is_slow(file):
        if not writing.is_set():
            writing.set()
            assert written.wait(30)

    with (
        serving(slow, other) as server,
        joined(server.link(slow, BLUE)) as (seat, waiting),
        joined(server.link(other, BLUE)) as (other_seat, answered),
    ):
        monkeypatch.setattr(os, "fsync", first_is_slow)
        seat.submit(MOVE)
        assert writing.wait(30)
        other_seat.submit(MOVE)
        until(lambda: not answered.is_waiting)
        assert waiting.is_waiting
        written.set()
        until(lambda: not waiting.is_waiting)
        assert read_save(slow.files.save_path).battle.state.orders["blue"][0].cell == MOVE.cell


def test_a_client_comes_back_to_a_restarted_server_with_its_draft_and_sends_what_was_lost(table):
    with serving(table) as server:
        connection = RemoteConnection(server.link(table, BLUE))
        connection.send(Submit((MOVE,)))
        until(lambda: not connection.is_waiting)
    with closing(connection):
        until(lambda: connection.outage)
        connection.send(Say("still here"))
        again = resume_table(table.files.record_path)
        with serving(again, port=server.address.port):
            until(lambda: connection.chat and not connection.is_waiting)
            assert connection.receive()[-1].view.state.orders["blue"][0].cell == MOVE.cell
        assert [line.text for line in again.record.chat] == ["still here"]


def test_a_link_opened_again_or_replaced_sends_its_first_guest_away(server, table):
    link = server.link(table, BLUE)
    with joined(link) as (_, first), joined(link) as (_, second):
        assert until(lambda: first.ended) == "This link has been opened somewhere else."
        with joined(server.link(table, REFEREE_SEAT)) as (_, referee):
            referee.send(ReplaceLink(BLUE))
            assert until(lambda: second.ended) == "This link has been replaced. Ask the host for the new one."
            until(lambda: server.link(table, BLUE).endswith(referee.lobby.seats[0].token))
    with pytest.raises(BadInput, match="no seat with this link"):
        RemoteConnection(link)


@pytest.mark.parametrize("seat", [BLUE, REFEREE_SEAT, WATCHER], ids=str)
@pytest.mark.parametrize("has_joined", [False, True])
def test_a_link_that_is_replaced_before_its_welcome_is_sent_nothing(server, table, seat, has_joined):
    is_free = Event()
    server.change(table, is_free.wait, 30)  # so that the calls after it queue up in order
    link = server.link(table, seat)
    if not has_joined:
        server.change(table, table.replace_link, seat)
    with raw(link) as late:
        late.ping().wait(30)  # by now its link has been checked, and its joining is in the queue
        if has_joined:
            server.change(table, table.replace_link, seat)
        is_free.set()
        with pytest.raises(ConnectionClosed, match="This link has been replaced"):
            late.recv(30)
    assert table.guests == []


@pytest.mark.parametrize(
    ("messages", "code"),
    [
        (["{"], protocol.TURNED_AWAY),
        ([b"\xff"], protocol.TURNED_AWAY),
        (["[" * 100_000], protocol.TURNED_AWAY),
        ([" " * (limits.MOST_REQUEST_BYTES + 1)], 1009),
        (['{"client":"a","number":1,"heard":0,"request":{"is":"caught up"}}' + " " * 200_000] * 9, 1008),
    ],
    ids=["cut", "binary", "deep", "large", "many"],
)
def test_a_client_past_a_limit_is_closed_and_the_others_play_on(server, table, messages, code):
    with raw(server.link(table, WATCHER)) as rude, joined(server.link(table, BLUE)) as (seat, _):
        with suppress(ConnectionClosed):
            for message in messages:
                rude.send(message)
        assert close_code(rude) == code
        seat.submit(COMMIT)
        until(lambda: seat.view.step is None, seat)


def test_watchers_past_the_limit_are_refused_and_leave_room_for_players(server, table, monkeypatch):
    monkeypatch.setattr(limits, "MOST_WATCHERS_AT_A_TABLE", 1)
    with joined(server.link(table, WATCHER)):
        with pytest.raises(BadInput, match="no room for another watcher"):
            RemoteConnection(server.link(table, WATCHER))
        with joined(server.link(table, BLUE)) as (_, blue):
            assert [one.present for one in blue.lobby.seats] == [1, 0, 0, 1]


def test_a_port_in_use_and_a_dead_host_get_plain_words(server, tmp_path):
    port, other = server.address.port, lay(tmp_path / "other")
    with pytest.raises(BadInput, match=f"Port {port} is in use"), serving(other, port=port):
        pass
    assert not other.files.record_path.exists()
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(BadInput, match=r"Nothing answers at 127\.0\.0\.1"):
            RemoteConnection(f"ws://127.0.0.1:{deaf.getsockname()[1]}/abc")


def test_another_version_of_the_protocol_and_a_missing_plug_in_are_named(server, table, monkeypatch):
    welcome = json.loads(table.news(table.join(WATCHER)))
    for change, words in (
        ({"protocol": 2, "setup": 0}, "version 2 of the protocol, and this program version 1"),
        ({"setup": welcome["setup"] | {"rules": "chess"}}, 'needs the plug-in for the "chess" rules'),
    ):
        unsent = iter([json.dumps(welcome | change).encode()])
        monkeypatch.setattr(table, "news", lambda _, unsent=unsent: next(unsent, None))
        with pytest.raises(BadInput, match=words):
            RemoteConnection(server.link(table, BLUE))


def test_a_certificate_gives_tls_and_the_client_checks_it(table, tmp_path, monkeypatch):
    authority, pem = trustme.CA(), tmp_path / "both.pem"
    authority.issue_cert("127.0.0.1").private_key_and_cert_chain_pem.write_to_path(pem)
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    with serving(table, cert=str(pem)) as server:
        link = server.link(table, BLUE)
        assert link.startswith("wss://127.0.0.1:")
        with pytest.raises(BadInput, match=r"certificate of .* cannot be trusted"):
            RemoteConnection(link)
        monkeypatch.setenv("SSL_CERT_FILE", str(tmp_path / "authority.pem"))
        with joined(link) as (seat, _):
            assert seat.view.side == "blue"
