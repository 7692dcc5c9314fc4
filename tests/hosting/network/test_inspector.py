"""A client trusts its server no more than a file."""

import base64
import json
import zlib

import pytest

from game.cli import main
from game.errors import BadInput
from game.hosting.messages import AskReplay
from game.plugin.registry import rule_set_names
from tests.hosting.network.tables import BLUE, joined, lay, serving, until
from tests.soak import fuzz

NEWS, PROGRESS = ("news",), ("news", "replies", 0)
VIEW, UNIT = (*PROGRESS, "view"), (*PROGRESS, "view", "state", "units", "a")
STRANGER = {"side": "pink"}
BOMB = base64.b64encode(zlib.compress(b"\xff" * 2**24)).decode()


def welcome_with(table, place, changes):
    holder = welcome = json.loads(table.news(table.join(BLUE)))
    for step in place:
        holder = holder[step]
    holder.update(changes)
    return json.dumps(welcome).encode()


@pytest.mark.parametrize(
    ("place", "changes", "words"),
    [
        (NEWS, {"replies": []}, "there is no view"),
        (PROGRESS, {"afresh": None}, "there is no view"),
        (NEWS, {"lobby": None}, "there is no lobby"),
        (NEWS, {"lobby": {"seats": [{"seat": STRANGER}]}}, "side is unknown"),
        (
            NEWS,
            {"notices": [{"is": "said", "by": STRANGER, "text": "Hi", "to_team": False}]},
            "side is unknown",
        ),
        (
            NEWS,
            {"notices": [{"is": "pinged", "by": {"side": "red"}, "cell": [12, 0], "to_team": True}]},
            "off the",
        ),
        (NEWS, {"replies": [{"is": "pictures", "pngs": {"a": "AAAA"}}]}, "picture cannot be read"),
        (NEWS, {"replies": [{"is": "forces", "forces": {"red": {}}}]}, "a force has no side"),
        ((), {"art": {"digest": "../" * 20 + "save", "size": 1}}, "art.digest"),
        ((), {"art": {"digest": "0" * 64, "size": 2**26 + 1}}, "art.size"),
        (("setup", "board"), {"width": 513}, "board.width"),
        (("setup", "board"), {"cells": BOMB}, "a cell has no terrain"),
        (("setup", "board"), {"stacks": [{"terrain": ["lava"]}]}, "a terrain is unknown"),
        (("setup", "sides", 0), {"colour": "#12"}, "no colour"),
        (("setup", "tables"), {"rounds": "many"}, "rounds"),
        (VIEW, {"side": "red"}, "another seat's"),
        (VIEW, {"step": {"name": "dance", "side": "blue"}}, "step is unknown"),
        (UNIT, {"at": [1, 9]}, "off the map"),
        (UNIT, STRANGER, "side is unknown"),
        (UNIT, {"offense": [10**9, 0]}, "an Offense of"),
        (PROGRESS, {"updates": [{"event": {"is": "moved", "unit": "a", "path": []}}]}, "no path"),
        (PROGRESS, {"updates": [{"event": {"is": "fired", "start": [0, 0], "end": [-1, 0]}}]}, "off the map"),
    ],
)
def test_damage_is_named(place, changes, words, tmp_path):
    with pytest.raises(BadInput, match=f"cannot be used: .*{words}"):
        fuzz.Playback(welcome_with(lay(tmp_path), place, changes))


def test_damage_later_on_ends_the_connection_and_leaves_the_seat_as_it_was(tmp_path, monkeypatch):
    table = lay(tmp_path)
    with serving(table) as server, joined(server.link(table, BLUE)) as (seat, connection):
        view, news = seat.view, table.news
        monkeypatch.setattr(table, "news", lambda one: (news(one) or b"").replace(b"[1,1]", b"[1,99]"))
        connection.send(AskReplay())
        assert "something is off the map" in until(lambda: connection.ended, seat)
        assert seat.view is view


def test_a_servers_words_stay_text_in_the_terminal(tmp_path, monkeypatch, capsys):
    table = lay(tmp_path)
    welcome = welcome_with(table, ("setup",), {"rules": "\x1b[2J\nchess"})
    unsent = iter([welcome])
    monkeypatch.setattr(table, "news", lambda _: next(unsent, None))
    with serving(table) as server:
        assert main(["join", server.link(table, BLUE), "--bot", "easy"]) == 2
    assert r'"\x1b[2J chess"' in capsys.readouterr().err


@pytest.mark.parametrize("seed", range(len(rule_set_names())))
def test_a_whole_battle_passes_and_random_damage_is_taken_or_named(seed):
    tables = len(rule_set_names())
    assert fuzz.Playback(*fuzz.recording(seed)).replies
    outcomes = {fuzz.to_client(number * tables + seed, tables) for number in range(20)}
    assert outcomes == {"taken", "ended in words"}


def test_damaged_art_is_drawn_or_stood_in_for(tmp_path):
    assert {fuzz.to_art(seed, tmp_path) for seed in range(30)} == {"taken", "stood in for"}
