"""Naming the tiles of someone else's map with the mouse."""

import tomllib
from unittest import mock

import pygame
import pytest

from game.client.screens.legend.screen import LegendScreen
from game.client.screens.menu import Menu
from game.client.screens.referee.screen import RefereeScreen
from game.errors import BadInput
from game.hosting.referee_seat import RefereeSeat
from tests.client.driver import Driver
from tests.client.screens.legend.maps import CELLS, CRAG, DARK_CRAG, HUT, PINE, SAND, SEA, their_map
from tests.files.tiled.maps import layer, tileset, tmx

SCENARIO = """# my notes
rules = "squads"
map = "theirs.tmx"
sides = [{ id = "blue" }, { id = "red" }]
units = [
    { id = "a", side = "blue", at = [0, 0], squad = "4 grunts, Cloth, Rifle" },  # scouts
    { id = "b", side = "red", at = [6, 4], squad = "4 grunts, Cloth, Rifle" },
]
"""


@pytest.fixture
def theirs(tmp_path):
    return their_map(tmp_path)


def opened(path):
    return Driver(lambda app: LegendScreen(app, path))


def named(driver):
    board = driver.screen.draft.board
    found = {CELLS.get(cell, SAND): " ".join(board[cell].terrain) for cell in board}
    return {tile: terrain for tile, terrain in found.items() if terrain != "grass"}


def place_of(driver, label):
    return next(area.rect.center for area in driver.app.hit_areas if area.label == label)


GUESSED = {SEA: "water", PINE: "forest"}


def test_the_tiles_come_commonest_first_with_guesses_that_can_be_switched_off(theirs):
    driver = opened(theirs)
    assert [label for label in driver.labels if label.startswith("land:")] == [f"land:{n}" for n in range(6)]
    assert named(driver) == GUESSED
    assert [driver.screen.sheet.meaning(tile) for tile in driver.screen.draft.survey.tiles[:2]] == [
        "",
        "water?",
    ]
    driver.press("Guesses")
    assert named(driver) == {}


def test_a_click_shows_on_the_board_at_once_and_is_saved_without_touching_the_map(theirs):
    before, driver = theirs.read_bytes(), opened(theirs)
    centre = [round(n) for n in driver.screen.board.camera.centre((6, 4))]
    plain = driver.app.surface.get_at(centre)
    driver.press("town")
    driver.press("land:4")
    assert driver.app.surface.get_at(centre) != plain
    driver.press("Save and play")
    driver.press("Start battle")
    assert driver.view.land[6, 4].terrain == ("town",) and "Tags" in driver.labels
    legend = tomllib.loads(theirs.with_suffix(".toml").read_text())["legend"]
    assert legend == {"treePine_tall": "forest", "land:1": "water", "land:4": "town"}
    assert theirs.read_bytes() == before


def test_look_alikes_go_together(theirs):
    driver = opened(theirs)
    for label in ("Names=With its look-alikes", "rough", "land:2"):
        driver.press(label)
    assert named(driver) == GUESSED | {CRAG: "rough", DARK_CRAG: "rough"}


def test_a_drag_over_the_sheet_is_one_step_to_undo(theirs):
    driver = opened(theirs)
    driver.press("hills")
    driver.drag(place_of(driver, "land:2"), place_of(driver, "land:4"))
    assert named(driver) == GUESSED | dict.fromkeys((CRAG, DARK_CRAG, HUT), "hills")
    driver.press("Undo")
    assert named(driver) == GUESSED


def test_a_drag_over_the_board_passes_over_its_backdrop(theirs):
    driver = opened(theirs)
    driver.press("wall")
    driver.drag(*map(driver.screen.board.camera.centre, [(3, 4), (9, 4)]))
    assert named(driver) == GUESSED | dict.fromkeys((CRAG, DARK_CRAG, HUT), "wall")


def test_a_guess_can_be_cleared_or_added_to(theirs):
    driver = opened(theirs)
    for label in ("grass", "land:5", "road", "Add to what it has", "land:1"):
        driver.press(label)
    assert named(driver) == {SEA: "road water"}


def test_invented_terrain_is_saved_as_a_house_rule_and_reaches_the_table(theirs):
    driver = opened(theirs)
    for label in ("Invent…", "From=Lava", "Harm +", "Invent it", "land:2", "Rules=Frames", "Save and set up"):
        driver.press(label)
    assert isinstance(driver.screen, RefereeScreen) and driver.view.setup.rules.name == "frames"
    assert driver.view.land[3, 4].harm == 3


def test_leaving_asks_before_it_loses_answers(theirs):
    driver = opened(theirs)
    for label in ("land:2", "Main menu", "Save"):
        driver.press(label)
    assert isinstance(driver.screen, Menu) and theirs.with_suffix(".toml").exists()


def test_leaving_still_asks_about_answers_given_after_a_battle_failed_to_open(theirs):
    driver = opened(theirs)
    with mock.patch.object(type(driver.app.navigator), "open_file", side_effect=BadInput("It is locked.")):
        driver.press("Save and play")
    driver.key("escape")
    for label in ("town", "land:4", "Main menu"):
        driver.press(label)
    assert driver.dialog == "Save the legend first?"


def test_a_scenario_on_a_bare_map_is_offered_the_sheet_and_keeps_its_comments(theirs):
    (mine := theirs.with_name("mine.toml")).write_text(SCENARIO)
    driver = Driver(Menu)
    driver.post(pygame.DROPFILE, file=str(mine))
    driver.settle()
    for label in ("Name its tiles…", "water", "land:4", "Save and play"):
        driver.press(label)
    assert "cannot stand at 6,4" in driver.app.front.text and mine.read_text() == SCENARIO
    for label in ("Close", "town", "land:4", "Save and play"):
        driver.press(label)
    assert mine.read_text().startswith(SCENARIO) and driver.dialog is None
    assert tomllib.loads(mine.read_text())["legend"]["land:4"] == "town"


def test_the_table_offers_the_sheet_for_a_bare_map(theirs):
    driver = Driver(lambda app: RefereeScreen(app, RefereeSeat.open(theirs)))
    driver.press("Not now")
    driver.press("Name the map's tiles…")
    assert isinstance(driver.screen, LegendScreen)


def test_a_map_whose_picture_is_lost_can_still_be_named(theirs):
    theirs.with_name("sheet.png").unlink()
    driver = opened(theirs)
    driver.press("land:2")
    assert named(driver) == {PINE: "forest", CRAG: "forest"}


def test_a_blue_backdrop_is_not_taken_for_water(theirs):
    theirs.write_text(tmx(tileset(), layer([SEA] * 6), layer([SAND] * 5 + [0])))
    assert opened(theirs).screen.draft.guesses == {}
