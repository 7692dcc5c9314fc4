"""Dropping files on the window, reading them again with F5, and starting from one's own map."""

import tomllib

import pygame
import pytest

from game.cli import main
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.menu import Menu
from game.client.screens.referee.screen import RefereeScreen
from game.files.locate import find
from game.files.saves.format import encode_save
from game.files.scenario.reader import read_scenario
from game.generate.starter_folder import write_starter
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set, rule_set_names
from tests.client.driver import Driver
from tests.files.tiled.maps import BLANK, FOREST, LAND, layer, load, objects, tag, tmx

SCENARIO = """rules = "honor"
map = "map.tmx"
title = "Mine"
sides = [{ id = "blue" }, { id = "red" }]
units = [{ id = "a", side = "blue", at = [0, 0] }, { id = "b", side = "red", at = [2, 1] }]
"""


def drop(driver, path):
    driver.post(pygame.DROPFILE, file=str(path))
    driver.settle()


@pytest.fixture(autouse=True)
def short_menu(monkeypatch):
    monkeypatch.setattr(
        "game.client.screens.menu.scenarios.bundled_scenarios", lambda: {"": find("first-battle")}
    )


@pytest.fixture
def own(tmp_path):
    load(tmp_path, tmx(LAND, layer([0] * 5 + [FOREST])))
    (tmp_path / "mine.toml").write_text(SCENARIO)
    return tmp_path / "mine.toml"


def plant_a_wood(own):
    load(own.parent, tmx(LAND, layer([0, FOREST, 0, 0, 0, FOREST])))


def test_f5_in_the_menu_shows_an_edit_and_keeps_what_was_chosen(own):
    driver = Driver(Menu)
    drop(driver, own)
    driver.press("red=human")
    driver.press("Fog of war")
    plant_a_wood(own)
    driver.key("f5")
    driver.press("Start battle")
    assert driver.view.setup.board[1, 0].terrain == ("forest",)
    assert driver.view.setup.fog and driver.screen.controls.host.humans == ["blue", "red"]


def test_f5_in_a_battle_asks_first_and_a_bad_file_changes_nothing(own):
    driver = Driver.playing(read_scenario(own), red="random")
    driver.click_on("a", (0, 1))
    screen, before = driver.screen, encode_save(driver.screen.controls.host.saved)

    (own.parent / "map.tmx").write_text("<map>\n<layer></map>")
    for ask in (lambda: driver.key("f5"), lambda: drop(driver, own)):
        ask()
        assert "map.tmx, line 2" in driver.app.front.text
        driver.key("escape")
    plant_a_wood(own)
    driver.key("f5")
    assert driver.dialog == "Restart the battle?"
    driver.press("Keep playing")
    assert driver.screen is screen and encode_save(screen.controls.host.saved) == before

    driver.key("f5")
    driver.press("Restart")
    assert driver.view.setup.board[1, 0].terrain == ("forest",)
    assert not driver.view.draft and driver.screen.controls.host.players["red"] == "random"


def test_a_map_dropped_on_a_battle_leads_to_its_scenario(own):
    driver = Driver.playing(read_scenario(own))
    drop(driver, own.parent / "map.tmx")
    driver.press("Open mine.toml")
    assert isinstance(driver.screen, BattleScreen)
    driver.press("Open it")
    assert driver.screen.list.chosen.scenario.setup.title == "Mine"


def test_the_referee_keeps_the_table_for_a_dropped_map_and_for_f5(own):
    driver = Driver(lambda app: RefereeScreen(app, RefereeSeat.open(own)))
    drop(driver, own.parent / "map.tmx")
    assert isinstance(driver.screen, RefereeScreen) and not driver.view.units
    plant_a_wood(own)
    driver.key("f5")
    assert driver.view.setup.board[1, 0].terrain == ("forest",)


def test_a_bare_map_gets_a_legend_and_a_scenario_and_nothing_is_written_over(tmp_path):
    def strip(row):
        return [BLANK * (cell // 12 == row) for cell in range(120)]

    marsh = objects(tag("object", type="Bog", x=0, y=64, width=32, height=32))
    layers = (
        layer(strip(0), name="Tile Layer 2"),
        layer(strip(1), name="Dark trees"),
        layer(strip(9), name="Flowers"),
    )
    load(tmp_path, tmx(LAND, *layers, marsh, width=12, height=10))
    (tmp_path / "map.toml").write_text("my notes")
    driver = Driver(Menu)
    drop(driver, tmp_path / "map.tmx")
    for label in (
        "Rules=Mercenary",
        "hills",
        "Name=Tile Layer 2",
        "Add to what it has",
        "town",
        "Name=Tile Layer 2",
    ):
        driver.press(label)
    for label in ("Add to what it has", "rough", "Name=Bog"):
        driver.press(label)
    assert "12 hills" in driver.screen.summary
    driver.press("Save and play")

    assert (tmp_path / "map.toml").read_text() == "my notes"
    legend = tomllib.loads((tmp_path / "map-2.toml").read_text())["legend"]
    assert legend == {"Tile Layer 2": "hills, town", "Dark trees": "forest", "Bog": "rough"}
    driver.press("Start battle")
    setup = driver.view.setup
    assert setup.rules.name == "mercenary"
    assert [setup.board[0, y].terrain for y in (0, 1, 2, 9)] == [
        ("hills", "town"),
        ("forest",),
        ("rough",),
        ("grass",),
    ]


def test_a_map_with_no_room_says_so_and_writes_nothing(tmp_path):
    load(tmp_path, tmx(LAND, layer([FOREST], width=1, height=1), width=1, height=1))
    driver = Driver(Menu)
    drop(driver, tmp_path / "map.tmx")
    driver.press("Save and play")
    assert "no room" in driver.app.front.text and not list(tmp_path.glob("*.toml"))


def test_a_missing_image_gives_a_warning_and_the_bundled_art(own):
    driver = Driver(Menu)
    (own.parent / "sheet.png").unlink()
    drop(driver, own)
    assert "sheet.png is missing" in driver.app.front.text
    driver.key("escape")
    driver.press("Start battle")
    red, green, blue, _ = driver.app.surface.get_at([round(n) for n in driver.at((1, 1))])
    assert green > 150 and green >= red > blue  # grass, where the map's own sheet was white


def test_a_damaged_image_gives_a_warning_and_the_bundled_art(own):
    driver = Driver(Menu)
    sheet = own.parent / "sheet.png"
    sheet.write_bytes(sheet.read_bytes()[:40])
    drop(driver, own)
    told = []
    driver.app.show_toast = told.append
    driver.press("Start battle")
    assert ["sheet.png" in text and "cannot be read" in text for text in told] == [True]
    red, green, blue, _ = driver.app.surface.get_at([round(n) for n in driver.at((1, 1))])
    assert green > 150 and green >= red > blue


def test_the_menu_makes_a_starter_folder(tmp_path, monkeypatch):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(tmp_path))
    driver = Driver(Menu)
    for label in (
        "Your own map…",
        "Grid=Hexes",
        "Make a starter folder…",
        "Make it",
        "Close",
        "Start battle",
    ):
        driver.press(label)
    assert driver.view.setup.map_file == (tmp_path / "Defilade map" / "map.tmx").resolve()
    assert driver.view.setup.board.grid.is_hex


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_starter_folder_stands_alone_and_opens_without_a_warning(tmp_path, rules):
    write_starter(tmp_path / "here", rule_set(rules))
    scenario = read_scenario((tmp_path / "here").rename(tmp_path / "there") / "scenario.toml")
    assert scenario.warnings == () and scenario.setup.rules.name == rules


def test_the_starter_command_writes_over_nothing(tmp_path, capsys):
    (tmp_path / "scenario.toml").write_text("mine")
    assert main(["starter", str(tmp_path)]) == 2
    assert "scenario.toml: This file is there already" in capsys.readouterr().err
    assert not (tmp_path / "map.tmx").exists() and (tmp_path / "scenario.toml").read_text() == "mine"


@pytest.mark.parametrize("name", ["rules.pdf", "photo.heic", "recruits.csv"])
def test_a_dropped_file_of_another_kind_is_told_what_opens(tmp_path, name):
    (tmp_path / name).write_bytes(b"Name,Endurance\n")
    table = RefereeSeat.open(find("first-battle"))
    for first in (Menu, lambda app: RefereeScreen(app, table)):
        drop(driver := Driver(first), tmp_path / name)
        assert "does not open this kind of file. It opens Tiled maps" in driver.app.front.text
