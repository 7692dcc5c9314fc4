"""The Python API and the commands, for a battle with teams and a mission, and for its saves."""

import json

import pytest

import defilade
from defilade import BadInput, Battle, Command, load_scenario, simulate
from game.cli import main
from tests.kit import board, write_map

STORY = """
rules = "honor"
map = "ground.tmx"
rounds = 3
sides = [{ id = "blue" }, { id = "red" }, { id = "green", team = "blue" }]
units = [
    { id = "a", side = "blue", at = [0, 1], tags = ["convoy"] },
    { id = "g", side = "green", at = [0, 0] },
    { id = "x", side = "red", at = [4, 1] },
    { id = "lurker", side = "red", at = [11, 2], reserve = true },
]
places = [{ id = "east", name = "Coast Road", cells = [[11, 1]], exit = ["blue"] }]
events = [
    { when = { exited = 1, tag = "convoy" }, do = [{ win = "blue", outcome = "through" }] },
    { when = { round = 3 }, do = [{ arrive = ["lurker"] }, { win = "red", outcome = "late"}], secret = true },
]
"""
COMMIT, RESIGN = Command("commit"), Command("resign")


@pytest.fixture
def story(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write_map(board(size=(12, 3)), tmp_path / "ground.tmx")
    (tmp_path / "story.toml").write_text(STORY)
    return load_scenario("story.toml")


@pytest.fixture
def under_way(story):
    """The battle once a has moved next to x. It is saved as half.defilade."""
    battle = Battle(story, 1)
    battle.submit("blue", Command("move", "a", cell=(3, 1)))
    for side in story.sides:
        battle.submit(side, COMMIT)
    battle.save("half.defilade")
    return battle


def printed(line, capsys):
    assert main([*line.split(), "--json"]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_bot_reads_its_team_its_mission_and_the_places_but_no_secret(story):
    view = Battle(story).view("green")
    assert view.teams == story.teams == {"blue": ("blue", "green"), "red": ("red",)}
    assert view.places == {"east": defilade.Place("Coast Road", ((11, 1),), ("blue",))}
    assert view.units["a"].tags == ("convoy",)
    exited = {"kind": "exited", "target": None, "sides": (), "names": ("convoy",), "done": 0, "needed": 1}
    assert [(line.kind, line.when) for line in view.mission if line.kind != "end"] == [("win", [exited])]


def test_a_battle_names_its_outcome(story):
    battle = Battle(story, 1)
    while not battle.over:
        assert battle.outcome is None
        battle.submit(battle.sides_to_act[0], COMMIT)
    assert (battle.winners, battle.outcome) == (["red"], "late")


def test_a_side_or_its_bot_may_resign(story):
    battle = Battle(story, 1)
    battle.submit("red", RESIGN)
    assert battle.winners == ["blue", "green"]
    assert simulate(story, 2, 1, {"red": lambda view: [RESIGN]}).wins == {"blue": 2, "red": 0, "green": 2}


def test_odds_and_reach_answer_for_a_save_as_it_stands(under_way, capsys):
    assert main(["odds", "story.toml", "a", "x"]) == 2
    assert sum(printed("odds half.defilade a x", capsys)["losses"].values()) == pytest.approx(1)
    assert [6, 0] in printed("reach half.defilade a", capsys)["cells"]
    assert [6, 0] not in printed("reach story.toml a", capsys)["cells"]


def test_a_save_keeps_its_secrets_from_reach(under_way, capsys):
    assert main(["reach", "half.defilade", "lurker"]) == 2
    assert 'There is no unit "lurker"' in capsys.readouterr().err


@pytest.mark.parametrize(("units", "words"), [("a g", "are allies"), ("a x --with g", "cannot join")])
def test_odds_refuses_allies(story, units, words, capsys):
    assert main(["odds", "story.toml", *units.split()]) == 2
    assert words in capsys.readouterr().err


def test_simulate_plays_a_save_on_with_fresh_dice(under_way, capsys):
    report = printed("simulate half.defilade -n 3 --seed 1 --save-dir out --player green=easy", capsys)
    assert report["outcomes"] == simulate(under_way, 3, 1, {"green": "easy"}).outcomes
    assert not under_way.over
    before = printed("replay half.defilade", capsys)["log"]
    logs = [printed(f"replay out/seed-{seed}.defilade", capsys)["log"] for seed in (1, 2, 3)]
    assert all(log[: len(before)] == before for log in logs)
    assert len(set(map(tuple, logs))) == 3


def test_a_battle_that_is_over_is_not_simulated(under_way):
    under_way.submit("red", RESIGN)
    with pytest.raises(BadInput, match="is over"):
        simulate(under_way)


def test_check_and_simulate_print_the_teams(story, capsys):
    assert main(["check", "story.toml"]) == main(["simulate", "story.toml", "-n", "1"]) == 0
    out = capsys.readouterr().out
    assert "3 sides in 2 teams, 1 place, 2 events" in out
    assert "Blue (normal), Green (normal)" in out
