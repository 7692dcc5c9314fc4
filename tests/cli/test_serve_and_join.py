"""`serve` and `join --bot`, as processes on loopback."""

import json

import pytest

from game.cli import main
from game.engine.commands import RESIGN
from game.files.saves.format import read_save
from tests.campaign.kit import two_battles
from tests.hosting.network.tables import joined, served, until


def test_a_killed_server_resumes_under_the_same_links_and_a_bot_finishes_the_battle(tmp_path, capsys):
    with served("first-battle", "first-battle", "--port", 0, "--save-dir", tmp_path) as (tables, _):
        assert set(tables[0]) == {"title", "seats", "referee", "watch"} and tables[0] != tables[1]
        (winner, first), (_, second) = tables[1]["seats"].items()
        with joined(second) as (seat, connection):
            seat.submit(RESIGN)
            until(lambda: not connection.is_waiting)
    with served("--save-dir", tmp_path) as (resumed, _):
        assert resumed == tables
        assert main(["join", first, "--bot", "easy", "--json"]) == 0
        assert json.loads(capsys.readouterr().out)["winners"] == [winner]
        assert main(["join", tables[0]["watch"], "--bot", "easy"]) == 2
        assert "needs a player's link" in capsys.readouterr().err
    with served("first-battle", "first-battle", "--port", 0, "--save-dir", tmp_path) as (same_command, _):
        assert same_command == tables
    assert sorted(bool(read_save(path).battle.state.result) for path in tmp_path.glob("*.defilade")) == [
        False,
        True,
    ]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["serve"], "no table to resume"),
        (["serve", "--seed", "1"], "keeps its players and its dice"),
        (["serve", "first-battle", "--player", "pink=easy"], 'no side "pink"'),
        (["serve", "first-battle", "--port", "70000"], "not a port"),
        (["serve", "first-battle", "--port", "0", "--cert", "none.pem"], "TLS cannot be set up from"),
        (["serve", "first-battle", "--key", "none.pem"], "--key goes with --cert"),
        (["join", "hello", "--bot", "easy"], "not a link to a table"),
    ],
)
def test_bad_input_is_named(arguments, words, capsys):
    assert main(arguments) == 2
    assert words in capsys.readouterr().err


@pytest.mark.parametrize("fault", [["--cert", "none.pem"], ["no-such-scenario"]])
def test_a_serve_that_fails_leaves_no_files(fault, tmp_path):
    folder, campaign = tmp_path / "tables", two_battles(tmp_path, "honor")
    arguments = [campaign, "first-battle", *fault, "--port", 0, "--save-dir", folder]
    assert main(["serve", *map(str, arguments)]) == 2
    assert not list(folder.iterdir())
