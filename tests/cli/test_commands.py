import json
import re
import subprocess
import sys

import pygame
import pytest

from game.bundle import MAPS
from game.cli import main
from game.cli.inputs import board_named
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from game.referee.new_position import bare_map
from tests.kit import board, write_map

DUEL = """
rules = "honor"
map = "ground.tmx"
rounds = 2
sides = [{ id = "blue" }, { id = "red" }]
units = [
    { id = "a", side = "blue", at = [0, 1], name = "[bold]First[/bold]" },
    { id = "b", side = "blue", at = [2, 1] },
    { id = "x", side = "red", at = [1, 1] },
    { id = "y", side = "red", at = [4, 3], movement = 1 },
]
"""


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    ground = board({(-1, 0): "forest hills", (1, 1): "fort"}, (8, 5), origin=(-3, -1))
    write_map(ground, tmp_path / "ground.tmx")
    (tmp_path / "duel.toml").write_text(DUEL)
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_list_and_check_every_bundled_scenario(run):
    listed = run("list --json")["scenarios"]
    assert {"name": "lake-crossing", "rules": "honor", "grid": "hex"}.items() <= next(
        one for one in listed if one["name"] == "lake-crossing"
    ).items()
    for one in listed:
        assert run(f"check {one['name']} --json") == {
            "ok": True,
            "kind": "scenario",
            "warnings": [],
            "unmapped": [],
        }


def test_terrain(run):
    cell = {"at": [-1, 0], "terrain": ["forest", "hills"], "elevation": 1}
    assert run("terrain ground.tmx -1,0 --json") == {"grid": "square", "cells": [cell]}
    assert len(run("terrain duel.toml --json")["cells"]) == 40
    assert "Durability +6" in run("terrain ground.tmx 1,1")


def test_sight(run):
    blocked = {"visible": False, "grazed": False, "cover": False, "distance": 4, "blocked_by": [[-1, 0]]}
    assert blocked.items() <= run("sight ground.tmx -3,0 1,0 --json").items()
    assert run("sight ground.tmx 4,1 1,1 --json")["cover"]
    assert "forest on hills at -1,0" in run("sight ground.tmx -3,0 1,0")
    seen = run("sight ground.tmx -3,0 --json")["cells"]
    assert ([-3, 0] in seen, [-1, 0] in seen, [0, 0] in seen) == (True, True, False)


def test_reach(run):
    assert run("reach duel.toml Y --json") == {"cells": [[3, 2], [4, 2], [3, 3]]}


def test_odds(run):
    alone = run("odds duel.toml a x --json")
    assert round(alone["losses"]["0"], 4) == 0.3441
    assert {"reason": "fort", "value": 6, "to": "Durability"} in alone["modifiers"]
    assert {"reason": "flanking", "value": 10, "to": "Pips"} in run("odds duel.toml a x --with b --json")[
        "modifiers"
    ]
    assert "[bold]First[/bold] attacks x" in run("odds duel.toml a x")


def test_simulate_is_the_same_on_any_number_of_processes_and_its_saves_replay(run):
    line = "simulate duel.toml -n 6 --seed 4 --player red=random --json"
    result = run(f"{line} --jobs 1 --save-dir out")
    assert result == run(f"{line} --jobs 2")
    assert result["games"] == sum(result["wins"].values()) + result["draws"] == 6
    assert "Round 1" in run("replay out/seed-4.defilade --text")
    assert "sound save" in run("check out/seed-9.defilade")


def test_render(run):
    run("render duel.toml -o board.png")
    run(f"render {MAPS / 'first-battle.tmx'} --bare -o bare.png")
    assert pygame.image.load("bare.png").size == (12 * 128, 8 * 128)
    picture = pygame.image.load("board.png")
    assert pygame.mask.from_threshold(picture, (52, 108, 176), (4, 4, 4)).count() > 2000  # two blue chits


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("play first-batle", 'Did you mean "first-battle"'),
        ("play first-battle --player green=human", 'no side "green"'),
        ("simulate duel.toml --player red=human", '"human" cannot play here'),
        ("simulate duel.toml -n 0", "1 or more"),
        ("odds duel.toml a y", "only neighbours fight"),
        ("odds duel.toml a b", "same side"),
        ("odds duel.toml a x --with a", "named twice"),
        ("reach ground.tmx a", "a scenario is needed"),
        ("sight ground.tmx 9,9", "-3,-1 to 4,3"),
        ("sight ground.tmx 1;2", "not a cell"),
        ("terrain ground.tmx --rules chess", "no rule set"),
        ("replay duel.toml --text", "This is a scenario, and a save is needed"),
        ("render duel.toml -o board.gif", "PNG"),
        ("check .", "folder"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, line, words):
    assert words in run(line, status=2)


def test_json_is_all_that_a_fresh_process_prints():
    done = subprocess.run([sys.executable, "-m", "game", "list", "--json"], capture_output=True, check=True)
    assert json.loads(done.stdout)["scenarios"][0]["name"] == "first-battle"


def test_a_squad_that_is_placed_during_the_battle_is_asked_about_in_a_save(capsys):
    squad = next(iter(read_scenario(find("quarry-duel")).start.units))
    assert main(["reach", "quarry-duel", squad]) == 2
    assert (
        "not been deployed. Add at = [x, y] in the scenario, or ask about a save" in capsys.readouterr().err
    )


@pytest.mark.parametrize(
    ("key", "typed", "meant"), [("Rules", "Squads", "squads"), ("rules", " Honour", "honor")]
)
def test_a_map_names_its_rules_in_any_spelling(folder, key, typed, meant):
    write_map(board(), folder / "named.tmx", {key: typed})
    assert board_named("named.tmx").rules == bare_map(folder / "named.tmx").setup.rules.name == meant


def test_a_map_that_names_unknown_rules_is_refused_with_its_line(run, folder):
    write_map(board(), folder / "named.tmx", {"rules": "squods"})
    assert re.search(r'named.tmx.*4.*Did you mean "squads"', run("check named.tmx", status=2))
