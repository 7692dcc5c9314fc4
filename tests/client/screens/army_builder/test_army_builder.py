"""The army builder, with the mouse: for a random battle, and between the battles of a campaign."""

import pytest

from game.campaign import interlude
from game.client.screens.menu.random_battle import RandomBattle
from game.client.ui.screen import Screen
from game.files.locate import user_folder
from game.generate.army_file import read_army
from tests.client.driver import Driver
from tests.rules.interludes import Camp


class Blank(Screen):
    def draw(self, canvas):
        pass


def building(rules):
    driver = Driver(lambda app: RandomBattle(app, rules, lambda: None))
    press(driver, "Forces=My own army", "Build my army…")
    return driver


def press(driver, *labels):
    for label in labels:
        driver.press(label)


def names(driver):
    return [unit.name for unit in driver.screen.draft.army.units]


def why_not(driver, label):
    return next(area.disabled_reason for area in driver.app.hit_areas if area.label == label)


def test_an_army_is_built_saved_opened_and_taken_into_battle():
    driver = building("honor")
    driver.press("Remove all")
    assert why_not(driver, "Done") == "An army needs at least one unit."
    press(driver, "Add battalion", "Champion=Fighter, 2 dice", "Copy", "Add artillery", "Durability=9")
    driver.fill("Name", "Old Thunder")
    assert names(driver) == ["1st Battalion", "2nd Battalion", "Old Thunder"]
    press(driver, "Copy", "Copy", "Copy")
    assert "more than you have" in why_not(driver, "Done")
    press(driver, "Remove", "Undo", "Undo", "Undo", "Undo", "Save…", "Save")
    assert len(read_army(user_folder() / "armies/honor/My army.toml").army.units) == 3
    press(driver, "Buy at random", "Open…", "My army", "Done", "Start battle")
    own = [unit for unit in driver.battle.state.units.values() if unit.side == "blue"]
    assert [(unit.name, unit.durability) for unit in own][1:] == [("2nd Battalion", 12), ("Old Thunder", 9)]
    assert [(one.name, one.dice) for unit in own for one in unit.champions] == [("Ash", 2), ("Vale", 2)]


def test_the_limits_of_the_rules_are_kept():
    driver = building("frames")
    press(driver, "Remove all", "Add squad", "Melee systems=2", "Spot systems=2")
    assert "at most 4 systems" in driver.app.toast
    assert driver.screen.draft.unit.entry["systems"] == ["melee", "melee", "direct"]
    driver = building("cards")
    press(driver, "Remove all", "Add rifle group", "Copy", "Copy")
    assert "at most 4 squads" in driver.app.toast
    press(driver, "Group=Bravo", "Add heavy group")
    assert names(driver) == ["Alpha 1", "Bravo 1", "Alpha 2", "Alpha 3", "Charlie 1", "Charlie 2"]
    assert any('"bravo" has 1 squad' in warning for warning in driver.screen.draft.now.warnings)


def test_under_mercenary_the_force_builder_keeps_to_the_points():
    driver = building("mercenary")
    driver.fill("Size", "200")
    assert "more than you have" in why_not(driver, "Done")
    press(driver, "Buy at random", "Field=All as squads")
    squads = [unit.name for unit in driver.screen.document.written.units]
    press(driver, "Done", "Start battle")
    assert sorted(one.name for one in driver.battle.state.units.values() if one.side == "blue") == sorted(
        squads
    )


@pytest.fixture
def between_battles(tmp_path):
    prices = {"usual": 100, "men": 100, "armour": {"Combat": 40}}
    units = {"old": {"name": "Old Guard", "squad": "4 grunts, Cloth, Auto rifle"}}
    camp, driver = Camp(tmp_path, "squads", units, house={"points": prices}), Driver(lambda app: Blank())
    setup, old = interlude.setup_between(camp.campaign), camp.army

    def buy(army):
        camp.campaign = interlude.rebuild(camp.campaign, "blue", army)

    def cost_of(army):
        return setup.rules.campaign.cost_of_change(old, army, setup.tables)

    driver.app.navigator.build_army(setup, "blue", old, cost_of, buy)
    driver.settle()
    return camp, driver


def test_between_battles_only_the_changes_are_paid_for(between_battles):
    camp, driver = between_battles
    funds = camp.army.funds
    assert "Men=8" not in driver.labels
    press(driver, "Armour=Combat", "Copy", "Men=8")
    assert why_not(driver, "Quality=Hardened") == "Quality is earned in battle."
    driver.press("Done")
    assert isinstance(driver.screen, Blank)
    assert funds - camp.army.funds == 20 + 140
    assert [unit.recruit for unit in camp.army.units] == [False, True]


def test_a_change_taken_back_is_no_change_and_any_other_is_asked_about(between_battles):
    camp, driver = between_battles
    army = camp.army
    press(driver, "Weapon=SMG", "Weapon=Auto rifle")
    assert driver.screen.draft.army == army
    press(driver, "Add character", "Cancel")
    assert driver.dialog == "Discard the changes?"
    driver.press("Discard changes")
    assert (type(driver.screen), camp.army) == (Blank, army)
