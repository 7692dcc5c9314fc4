"""The menu and its dialogs, through real mouse and key events."""

import dataclasses
import json
from itertools import combinations

import pygame
import pytest

from game.ai.players import PLAYERS
from game.bundle import MAPS
from game.client.screens.menu import Menu
from game.client.ui import canvas
from game.files.locate import recent_saves, saves_folder
from game.files.saves.format import Players, Saved, read_save, write_save
from game.plugin.display import OptionalRule
from game.plugin.registry import rule_set
from game.rules.honor.tables import HonorTables
from game.simulate.run import play_out
from tests.client.driver import Driver
from tests.client.ui.test_keys import run_python
from tests.kit import random_scenario

SWITCHES = (
    OptionalRule("ambush", "Ambush", "The defender starts hidden."),
    OptionalRule("night", "Night fighting", "Nobody sees far."),
    OptionalRule("mud", "Mud", "Everything is slower."),
)


class OptionalTables(HonorTables, frozen=True, kw_only=True):
    ambush: bool = False
    night: bool = False
    mud: bool = False


def write_scenario(folder, title, rules="honor", more=""):
    path = folder / f"{title}.toml"
    path.write_text(
        f"""rules = "{rules}"
        title = "{title}"
        map = {json.dumps(str(MAPS / "first-battle.tmx"))}
        sides = [{{id = "blue", name = "Northern Host"}}, {{id = "red", name = "Marsh League"}}]
        units = [{{id = "a", side = "blue", at = [0, 2]}}, {{id = "b", side = "red", at = [9, 2]}}]
        {more}"""
    )
    return path


@pytest.fixture
def library(tmp_path, monkeypatch):
    """Fills the menu with scenarios, dealt out among five rule sets that have optional rules."""
    honor = rule_set("honor")
    sets = {
        f"set{n}": dataclasses.replace(
            honor,
            name=f"set{n}",
            title=f"Rule set {n}",
            mechanics=dataclasses.replace(honor.mechanics, tables_type=OptionalTables),
            presentation=dataclasses.replace(honor.presentation, optional_rules=SWITCHES),
        )
        for n in range(5)
    }
    for module in ("files.base.house_rules", "files.base.setup_data"):
        monkeypatch.setattr(f"game.{module}.rule_set", sets.__getitem__)
    monkeypatch.setattr("game.files.saves.format.is_installed", sets.__contains__)

    def fill(count, more=""):
        paths = {
            f"Battle {n}": write_scenario(tmp_path, f"Battle {n}", f"set{n % 5}", more) for n in range(count)
        }
        monkeypatch.setattr("game.client.screens.menu.scenarios.bundled_scenarios", lambda: paths)
        return Driver(Menu)

    return fill


def press(driver, *labels):
    for label in labels:
        driver.press(label)


def type_in(driver, text):
    driver.post(pygame.TEXTINPUT, text=text)
    driver.key("return")


def rect_of(driver, label):
    return next(spot.rect for spot in driver.app.hit_areas if spot.label == label)


def switched(setup):
    return {switch.key for switch in SWITCHES if getattr(setup.tables, switch.key)}


@pytest.mark.parametrize(
    ("clicks", "on"),
    [
        ((), {"night"}),
        (("Ambush",), {"ambush", "night"}),
        (("Night fighting", "Mud"), {"mud"}),
        (("Mud", "Mud"), {"night"}),
    ],
)
def test_switches_start_from_the_scenario_and_reach_the_battle_and_its_save(library, clicks, on):
    driver = library(1, "house_rules = {night = true, rounds_in_a_day = 5}")
    press(driver, *clicks, "Start battle")
    assert switched(driver.view.setup) == on
    press(driver, "Commit", "Menu", "Main menu", "Continue")
    assert switched(driver.view.setup) == on
    assert driver.view.setup.tables.rounds_in_a_day == 5


def test_a_battle_that_is_over_is_not_offered_to_continue():
    players = {"blue": "random", "red": "random"}
    ended = play_out(random_scenario("honor", 1), players, 1)
    write_save(saves_folder() / "over.defilade", Saved(ended, Players(players)))
    driver = Driver(Menu)
    assert "Continue" not in driver.labels
    driver.press("Look back")
    assert driver.battle.state.result == ended.state.result


def test_each_scenario_keeps_its_own_choices(library):
    driver = library(2)
    press(driver, "Mud", "red=random", "Battle 1", "Ambush", "red=human", "Battle 0", "Start battle")
    assert switched(driver.view.setup) == {"mud"}
    assert driver.screen.controls.host.players == {"blue": "human", "red": "random"}


def test_a_full_menu_fits_the_smallest_window(library, monkeypatch):
    for level in ("easy", "hard"):
        monkeypatch.setitem(PLAYERS, level, PLAYERS["normal"])
    cut, shortened = [], canvas.shortened

    def watched(text, *how):
        if shortened(text, *how) != text:
            cut.append(text)
        return text

    monkeypatch.setattr(canvas, "shortened", watched)
    driver = library(12)
    titles = [label for label in driver.labels if label.startswith("Battle")]
    assert titles == [f"Battle {n}" for n in (0, 5, 10, 1, 6, 11, 2, 7, 3, 8, 4, 9)]
    assert {"red=human", "red=easy", "red=normal", "red=hard", "red=expert", "red=random", "Mud"} <= set(
        driver.labels
    )
    rects = [rect_of(driver, label) for label in driver.labels]
    assert min(rect.height for rect in rects) >= 32  # one that is scrolled away is clipped
    assert not any(one.colliderect(other) for one, other in combinations(rects, 2))
    assert not cut


def test_the_arrow_keys_keep_the_chosen_scenario_in_sight(library):
    driver = library(15)
    assert rect_of(driver, "Battle 14").height == 0
    for key, title in (("up", "Battle 14"), ("down", "Battle 0")):
        driver.key(key)
        assert driver.screen.list.chosen.scenario.setup.title == title
        assert rect_of(driver, title).height >= 32


def test_browsing_to_a_scenario_and_opening_it_again(library, tmp_path, monkeypatch):
    driver = library(1)
    folder = tmp_path / "mine"
    folder.mkdir()
    write_scenario(folder, "Raid", "set0")
    for name in ("notes.txt", ".hidden.toml", "bad.toml"):
        (folder / name).write_text("rules = honor")
    monkeypatch.chdir(tmp_path)
    press(driver, "Load…", "Another file…", "mine", "Up", "mine")
    assert [label for label in driver.labels if "." in label] == ["bad.toml", "Raid.toml"]
    driver.press("bad.toml")
    assert "bad.toml, line 1" in driver.app.front.text
    press(driver, "Close", "Raid.toml")
    assert "Raid" in driver.labels

    write_scenario(folder, "Raid", "set0", "rounds = 3")
    press(driver, "Load…", "Another file…", "Type a path…")
    type_in(driver, f'"{folder}"')
    driver.press("Type a path…")
    type_in(driver, "Raid.toml")
    assert driver.labels.count("Raid") == 1
    driver.press("Start battle")
    assert driver.view.setup.rounds == 3


def test_the_load_list_says_how_each_battle_stands(library):
    driver = library(1, "rounds = 4")
    press(driver, "Start battle", "Commit", "Menu", "Main menu")
    (saves_folder() / "torn.defilade").write_text("{")
    driver.press("Load…")
    assert sorted(driver.app.front.summaries.values()) == [
        "Round 2 of 4 · human against computer (normal)",
        "This cannot be opened. Click to see why.",
    ]
    driver.press("torn")
    assert "not a Defilade save" in driver.app.front.text


def test_declining_to_replace_a_save_asks_for_another_name(library):
    driver = library(1)
    saves_folder().mkdir(parents=True)
    (saves_folder() / "old.defilade").write_text("precious")
    press(driver, "Start battle", "Save")
    type_in(driver, "old")
    driver.press("Another name")
    type_in(driver, "new")
    assert (saves_folder() / "old.defilade").read_text() == "precious"
    assert read_save(next(path for path in recent_saves() if path.stem == "new")).battle.state.round == 1


def test_a_round_on_from_the_start_of_a_replay_is_the_second(library):
    driver = library(1)
    press(driver, "Start battle", "Commit", "Menu", "Replay so far", "»")
    assert driver.view.state.round == 2


AT_LAUNCH = """
import sys, game.cli, game.client.shell.app

def run(app):
    for _ in range(2):
        app.frame([], 0)
        labels = [area.label for area in app.hit_areas]
        print("game.engine.state" in sys.modules, "Learn" in labels, "Start battle" in labels)

game.client.shell.app.App.run = run
game.cli.main([])
"""


def test_the_menu_is_shown_before_the_engine_is_loaded_and_a_scenario_in_the_next_frame():
    printed = run_python(AT_LAUNCH, SDL_VIDEODRIVER="dummy").stdout
    assert printed.splitlines() == ["False True False", "True True True"]
