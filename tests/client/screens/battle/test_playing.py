"""The window, through real mouse and key events."""

from threading import Event

import pygame
import pytest

from game.client.dialogs.report import Report
from game.client.screens.menu import Menu
from game.client.screens.replay.screen import ReplayScreen
from game.engine.state import Command
from game.files.locate import recent_saves, saves_folder
from game.files.saves.format import read_save
from game.hosting import host
from tests.client.driver import Driver
from tests.kit import log, scenario
from tests.rules.honor.table import COMMANDER, blue, red

SKIRMISH = [blue("a", (4, 4), champions=COMMANDER), blue("b", (5, 3)), blue("c", (6, 4)), red("x", (5, 4))]
APART = [blue("a", (1, 1)), blue("b", (1, 5)), red("x", (10, 4))]


def window(units, terrain=None, red="normal", **keys):
    return Driver.playing(scenario("honor", units, terrain, **keys), red=red)


def hot_seat(units, terrain=None, **keys):
    driver = window(units, terrain, red="human", **keys)
    driver.press("I am ready")
    return driver


def drafted(driver):
    return [
        (order.verb, order.unit, order.cell or order.target or order.number) for order in driver.view.draft
    ]


def test_a_battle_from_the_menu_to_its_report_and_replay():
    driver = Driver(Menu)
    driver.press("The Lake Crossing")
    driver.press("First battle")
    driver.press("Start battle")
    assert driver.dialog is None
    assert "Click one" in driver.screen.tips.showing.text
    driver.play_until()
    assert isinstance(driver.app.front, Report)
    final = driver.battle.state

    driver.press("Replay")
    assert isinstance(driver.screen, ReplayScreen)
    start = driver.view.units
    driver.press("›")
    driver.key(".")
    assert driver.view.units != start
    driver.key(",")
    assert driver.view.units == start
    driver.press("Play")
    assert driver.view.units == final.units
    driver.press("«")
    assert (driver.view.round, driver.view.state.result) == (final.round, None)


def test_planning_changing_undoing_and_cancelling_a_move():
    driver = window(APART)
    driver.click_on("a", (3, 1), "a", (4, 2))
    assert drafted(driver) == [("move", "a", (4, 2))]
    driver.key("ctrl+z")
    assert drafted(driver) == [("move", "a", (3, 1))]
    driver.key("delete")
    assert not drafted(driver)


def test_a_click_beyond_reach_marches_and_n_finds_the_unit_without_orders():
    driver = window(APART)
    driver.click_on("a", (10, 0))
    assert drafted(driver) == [("march", "a", (10, 0))]
    driver.click_on("a")
    driver.key("n")
    assert driver.screen.map.selected == "b"


def test_a_refused_click_says_why():
    driver = window(APART, {(2, 1): "impassable"})
    driver.click_on("a")
    assert driver.screen.orders.selection.intent((2, 1)).refusal == "It is impassable."
    before = driver.pixels()
    driver.click(driver.at((2, 1)), settle=False)
    assert not drafted(driver)
    assert driver.pixels() != before


def test_committing_warns_of_unused_attacks():
    driver = window(SKIRMISH, {(5, 4): "fort"}, objectives=[{"at": [5, 4], "owner": "red"}])
    driver.press("Commit")
    driver.click_on("a", "x")
    driver.key("return")
    assert driver.app.front.text == "b and c could still attack."
    driver.key("escape")
    assert driver.screen.deciding


def test_lead_and_command_points_by_mouse():
    driver = hot_seat(SKIRMISH)
    for label in ("Commit", "I am ready", "Commit", "Commit", "Commit anyway", "I am ready"):
        driver.press(label)
    driver.click_on("b", "x", "a", "x", "a")
    for label in (
        "Lead the attack",
        "Attack dice +",
        "Attack dice +",
        "Durability dice +",
        "Durability dice −",
    ):
        driver.press(label)
    driver.press("First strike")
    assert drafted(driver)[2:] == [("lead", "a", None), ("press", "a", 2), ("first", "a", None)]
    assert driver.screen.orders.selection.odds(driver.view.units["c"], driver.view.units["x"]).headline == (
        "Flanking +20, First strike"
    )


@pytest.mark.parametrize(
    ("command", "logged"),
    [
        (Command("rest", "weak"), "weak rests."),
        (Command("merge", "jets", target="weak"), "weak takes in jets"),
        (Command("jet", "jets", cell=(5, 0)), "jets jet to 5,0."),
        (Command("board", "weak", target="empty"), "weak boards empty."),
        (Command("land", "rider", cell=(5, 7)), "rider lands at 5,7."),
        (Command("abandon", "guns"), "guns abandon their guns, and fight on at 5D."),
        (Command("aid", "weak", "0"), "Vale of weak changes role from command to aid."),
        (Command("rally", "weak"), "1 command point on restoring 1 force."),
        (Command("hurry", "weak"), "1 command point on extra movement."),
    ],
)
def test_every_order_can_be_given_with_the_mouse(command, logged):
    units = [
        blue("weak", (1, 1), force=4, champions=COMMANDER),
        blue("jets", (2, 1), abilities=["jets"]),
        blue("guns", (0, 6), abilities=["artillery"]),
        blue("empty", (1, 2), abilities=["vessel"]),
        blue("boat", (4, 7), abilities=["vessel"]),
        blue("rider", aboard="boat"),
        red("x", (11, 4), movement=0),
    ]
    driver = window(units, {(1, 2): "water", (4, 7): "water"})
    driver.give(command)
    driver.key("return")
    assert logged in "\n".join(log(driver.battle))


def test_the_hand_over_and_the_next_players_screen_are_the_same_whatever_was_ordered():
    screens = []
    for clicks in ((), ("a", (3, 3), "b", (11, 8))):
        driver = hot_seat(APART)
        driver.click_on(*clicks)
        driver.press("Commit")
        covered = driver.pixels()
        assert driver.labels == ["I am ready", "Save", "Menu"]
        driver.press("I am ready")
        screens.append((covered, driver.pixels()))
    assert screens[0] == screens[1]


def test_the_seated_player_gives_the_next_sealed_orders_first():
    driver, seats = hot_seat(APART), []
    for _ in range(6):
        seats.append((driver.view.round, driver.view.side))
        driver.press("Commit")
        if "I am ready" in driver.labels:
            seats.append("pass")
            driver.press("I am ready")
    assert seats == [
        (1, "blue"),
        "pass",
        (1, "red"),
        (2, "red"),
        "pass",
        (2, "blue"),
        (3, "blue"),
        "pass",
        (3, "red"),
    ]


def test_no_hand_over_for_a_decision_that_is_no_secret():
    driver = hot_seat([blue("guns", (1, 1), abilities=["artillery"]), red("x", (5, 1))])
    for label in ("Commit", "I am ready", "Commit"):
        driver.press(label)
    assert (driver.view.side, driver.view.step.name, driver.screen.deciding) == ("blue", "attacks", True)
    driver.click_on("guns", "x")
    driver.press("Commit")
    assert "I am ready" in driver.labels


def test_saving_by_name_and_continuing_from_the_menu():
    driver = window(APART)
    driver.click_on("a", (3, 1))
    assert read_save(recent_saves()[0]).battle.state == driver.battle.state
    driver.key("ctrl+s")
    driver.post(pygame.TEXTINPUT, text="<b>Ώρα: 1</b>")
    driver.key("return")
    assert read_save(saves_folder() / "-b-Ώρα- 1--b-.defilade").battle.state == driver.battle.state
    for label in ("Menu", "Main menu", "Continue"):
        driver.press(label)
    assert drafted(driver) == [("move", "a", (3, 1))]


def test_a_bad_file_gets_a_dialog_and_the_menu_stays(tmp_path):
    (tmp_path / "bad.toml").write_text("rules = honor")
    driver = Driver(Menu)
    driver.post(pygame.DROPFILE, file=str(tmp_path / "bad.toml"))
    driver.settle()
    assert "bad.toml, line 1" in driver.app.front.text
    driver.key("escape")
    driver.press("Load…")
    driver.press("Another file…")
    driver.key("escape")
    assert "Start battle" in driver.labels


def test_the_wheel_zooms_about_the_cursor_and_a_drag_pans_without_clicking():
    driver = window(APART)
    camera, where = driver.screen.map.camera, driver.at((8, 3))
    size = camera.cell_size
    driver.point(where)
    driver.post(pygame.MOUSEWHEEL, x=0, y=4)
    driver.settle()
    assert camera.cell_size == pytest.approx(2 * size)
    assert driver.at((8, 3)).distance_to(where) < 2
    assert "Minimap" in driver.labels

    start = driver.at("x")
    driver.post(pygame.MOUSEBUTTONDOWN, pos=tuple(start), button=1)
    driver.point(start - (90, 0))
    driver.post(pygame.MOUSEBUTTONUP, pos=tuple(start - (90, 0)), button=1)
    driver.settle()
    assert driver.at("x").distance_to(start - (90, 0)) < 2
    assert not driver.screen.map.selected


def test_the_window_answers_while_the_computer_thinks(monkeypatch):
    let_go, decide = Event(), host.decide
    monkeypatch.setattr(host, "decide", lambda *question: let_go.wait(20) and decide(*question))
    driver = window(APART)
    driver.click_on("a")
    driver.key("return", settle=False)
    driver.key("f1", settle=False)
    assert (driver.dialog, driver.view.round) == ("How to play", 1)
    let_go.set()
    driver.key("f1")
    assert driver.view.round == 2


def test_a_click_skips_the_animation():
    driver = window(APART)
    driver.click_on("a", (4, 1))
    driver.key("return", settle=False)
    while not driver.screen.map.animator.behind:
        driver.frame()
    driver.frame()
    assert driver.view.units["a"].at == (1, 1)
    driver.click(driver.at((6, 6)), settle=False)
    assert driver.view.units["a"].at == (4, 1)
