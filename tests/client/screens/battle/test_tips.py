"""A scenario's tips, as a player meets them."""

import dataclasses

import pytest

from game.engine.setup import Tip
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from tests.client.driver import Driver


def with_tips(*tips, name="first-contact"):
    scenario = read_scenario(find(name))
    return Driver.playing(dataclasses.replace(scenario, setup=dataclasses.replace(scenario.setup, tips=tips)))


def shown(driver):
    return driver.screen.tips.showing and driver.screen.tips.showing.text


def test_a_tip_comes_once_though_its_moment_comes_again():
    driver = with_tips(Tip("Walk", "moves", when="selected"))
    assert shown(driver) is None
    driver.select("alpha")
    assert shown(driver) == "Walk"
    driver.key("escape")
    driver.select("bravo")
    assert shown(driver) is None
    driver.play_until(lambda: driver.view.round == 2)
    driver.select("guns")
    assert shown(driver) is None


def test_tips_that_are_due_together_come_in_turn():
    driver = with_tips(Tip("One", "moves"), Tip("Two", "moves"))
    assert shown(driver) == "One"
    driver.press("Next tip")
    assert shown(driver) == "Two"
    driver.press("Got it")
    assert shown(driver) is None


@pytest.mark.parametrize(
    "keys",
    [
        {"side": "red"},
        {"round": 2},
        {"unit": "holdouts"},
        {"condition": "broken"},
        {"unit": "guns", "can": "join"},
    ],
)
def test_a_tip_waits_for_each_of_its_keys(keys):
    driver = with_tips(Tip("Not yet", "moves", **keys), Tip("Now", "moves", unit="guns", can="move"))
    assert shown(driver) == "Now"


def test_a_tip_waits_for_a_condition():
    assert shown(with_tips(Tip("Worn", "movement", condition="crossed"), name="first-raid")) is None
    driver = with_tips(Tip("Pinned", "moves", condition="fired_on_by"))
    driver.play_until(lambda: driver.view.round == 2)
    assert shown(driver) == "Pinned"


def test_the_set_up_has_tips():
    assert shown(with_tips(Tip("Land", "deploy"), name="first-drop")) == "Land"


def test_hidden_tips_can_be_brought_back():
    driver = with_tips(Tip("One", "moves"))
    driver.press("Hide tips")
    assert "Got it" not in driver.labels
    for label in ("Menu", "Tips so far", "Show tips"):
        driver.press(label)
    assert "Got it" in driver.labels
