import pygame
import pytest

from game.campaign.save import read_campaign_save
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.referee.screen import RefereeScreen
from game.engine.commands import RESIGN
from game.files.locate import recent_saves
from game.files.scenario.reader import read_scenario
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set_names
from game.referee import sides
from game.referee.editor import PositionEditor
from tests.campaign.kit import begun, fought, two_battles
from tests.client.driver import Driver
from tests.client.screens.campaign.hands import hosting, resign, road


def close_dialogs(driver):
    while driver.dialog:
        driver.key("escape")


def test_a_referee_edits_any_army_and_runs_the_battle_into_the_campaigns_file(tmp_path):
    driver, host = hosting(fought(begun(road(tmp_path), red="easy")), refereed=True)
    for label in ("Army", "Scouts", "Remove", "Side=Red"):
        driver.press(label)
    driver.fill("name", "Reavers")
    driver.fill("Supply", "7")
    assert host.campaign.camp("red").army.funds == 7
    driver.fill("Supply", "8")
    driver.press("Undo")
    assert host.campaign.camp("red").army.funds == 7
    driver.press("To the table")
    editor = driver.screen.editor
    assert sorted(unit.name for unit in editor.position.units.values()) == ["Guard", "Reavers"]
    assert editor.computers == {"red": "easy"}
    driver.press("Menu")
    assert "Back to the set-up" not in driver.labels
    close_dialogs(driver)
    editor.submit("blue", RESIGN)
    driver.settle()
    assert read_campaign_save(host.files.path).battle.battle.state.result and not recent_saves()
    driver.press("On with the campaign")
    assert read_campaign_save(host.files.path).campaign.is_over and "Side=Red" in driver.labels


@pytest.mark.parametrize("rules", rule_set_names())
def test_a_unit_that_the_referee_adds_comes_to_the_next_battle(rules, tmp_path):
    driver, host = hosting(fought(begun(two_battles(tmp_path, rules))), refereed=True)
    for label in ("Army", "Remove"):
        driver.press(label)
    before = host.campaign.camp("blue").army.units
    driver.press("Add a unit")
    driver.press(driver.labels[0])
    *kept, added = host.campaign.camp("blue").army.units
    assert tuple(kept) == before
    driver.press("To the table")
    assert driver.battle.state.units[added.id].at[0] < 3


def test_the_table_reopens_as_it_was_left_and_hands_back_to_the_campaign(tmp_path):
    driver, host = hosting(begun(road(tmp_path), red="easy"), refereed=True)
    for label in ("To the table", "Tab=Table", "Dice of blue=Real", "Show=Blue"):
        driver.press(label)
    close_dialogs(driver)
    driver.post(pygame.DROPFILE, file=str(host.files.path))
    driver.settle()
    seat = driver.screen.seat
    assert seat.campaign is not host and (seat.viewer, seat.editor.real_dice_sides) == ("blue", ("blue",))
    close_dialogs(driver)
    for label in ("Menu", "Play on without the referee"):
        driver.press(label)
    assert isinstance(driver.screen, BattleScreen)
    resign(driver)
    driver.press("On with the campaign")
    assert [one.verdict for one in read_campaign_save(host.files.path).campaign.fought] == ["lose"]


def test_the_survivors_of_any_battle_are_laid_out_for_another(tmp_path):
    road(tmp_path)
    driver = Driver.playing(read_scenario(tmp_path / "ford.toml"))
    resign(driver)
    driver.press("Next battle with these survivors")
    driver.press("Red: 1 unit")
    driver.press(title := next(label for label in driver.labels if ":" not in label))
    editor = driver.screen.editor
    names = {unit.name for unit in editor.position.units.values()}
    assert editor.setup.title == title and not editor.begun
    assert {"Guard", "Scouts"} <= names and "Raiders" not in names


def test_the_place_form_makes_a_deployment_place_that_follows_its_sides(tmp_path):
    road(tmp_path)
    editor = PositionEditor(read_scenario(tmp_path / "ford.toml"))
    editor.change_story(lambda position: sides.add_side(position, "green"), "")
    driver = Driver(lambda app: RefereeScreen(app, RefereeSeat(editor)))
    for label in ("Tab=Places", "+ Place"):
        driver.press(label)
    driver.drag(driver.at((1, 0)), driver.at((1, 4)))
    for label in ("Deploy Blue", "Deploy Green"):
        driver.press(label)
    assert editor.setup.script.places[0].deploy == ("blue", "green")
    editor.change_story(lambda position: sides.change_side(position, "blue", name="North"), "")
    editor.change_story(lambda position: sides.remove_side(position, "green"), "")
    assert editor.setup.script.places[0].deploy == ("blue",)
    driver.press("Start the battle")
    assert driver.view.asked.name == "take positions"
