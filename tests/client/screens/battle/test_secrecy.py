"""What the window shows, and does not, when units can be unseen."""

import shutil
from random import Random

import pygame
import pytest

from game.ai.players import decide
from game.cli import main
from game.client.screens.menu import Menu
from game.engine.commands import COMMIT, decision_of, every_option
from game.engine.history import log_lines
from game.engine.state import Command
from game.files.locate import bundled_scenarios
from game.files.saves.format import Players, Saved, write_save
from game.hosting.host import Host
from game.plugin.registry import rule_set, rule_set_names
from tests.client.driver import Driver, battle_screen, replay_screen
from tests.kit import begin, scenario, seal, unit

RIDGE = {(6, y): "impassable mountain" for y in range(9)}
BELT = {(5, y): "forest" for y in range(9) if y != 4}


@pytest.fixture(autouse=True)
def short_menu(monkeypatch):
    first = dict([next(iter(bundled_scenarios().items()))])
    monkeypatch.setattr("game.client.screens.menu.scenarios.bundled_scenarios", lambda: first)


def wander(view, random):
    """Some moves that need no dice; or, with no `random`, none."""
    moves = [c for o in every_option(view) for c in o.commands() if c.verb == "move" and c.unit != "decoy"]
    some = [random.choice(moves)] if random and moves else []
    if decision_of(view).sealed:
        return [*some, COMMIT]
    last = [o.command() for o in every_option(view) if o.verb in ("done", "end", "leave")]
    return some if some and (not last or random.random() < 0.5) else last[:1]


def all_that_blue_gets(battle):
    view, rules = battle.view("blue"), battle.setup.rules
    seating = Players({"blue": "human", "red": "normal"}, {"blue": len(battle.journal)})
    driver = Driver(lambda app: replay_screen(app, battle, "blue"))
    driver.key("end")
    pictures = [driver.pixels()]
    driver.app.show(battle_screen(driver.app, Host(battle, seating)))
    driver.point((0, 0))
    driver.settle()
    pictures.append(driver.pixels())
    driver.click_on(view.units_on_board("blue")[0].id)
    driver.point(driver.at((9, 4)))
    return {
        "pixels": [hash(picture) for picture in (*pictures, driver.pixels())],
        "log": list(log_lines(battle.journal, "blue")),
        "options": [
            (o.offer.label, o.disabled_reason, o.targets, list(o.commands())) for o in every_option(view)
        ],
        "odds": [
            rules.analysis.preview(view, own, enemy)
            for own in view.units_on_board("blue")
            for enemy in view.enemies("blue")
        ],
        "computer": decide("normal", view, 1),
    }


@pytest.mark.parametrize(("rules", "fog"), [*((name, True) for name in rule_set_names()), ("cards", False)])
def test_two_battles_that_differ_only_in_unseen_units_look_the_same(rules, fog):
    """Under fog they also move about differently, behind a ridge. Hidden ones lie still, within reach."""
    (decoy, *entries), got = rule_set(rules).forces.random_entries(Random(1))[:4], []
    for variant in (0, 1):
        places = [(8 + variant, 1 + 2 * n + variant) if fog else (3 + variant, 6 + n) for n in range(3)]
        units = [unit(f"own {n}", "blue", (1, 1 + n), **entry) for n, entry in enumerate(entries)]
        secret = {} if fog else {"hidden": True, "kind": "rifles", "group": "Lurkers"}
        units += [unit(f"foe {n}", "red", places[n], **entry | secret) for n, entry in enumerate(entries)]
        units.append(unit("decoy", "red", (5, 0), **{**decoy, **({} if fog else {"hidden": False})}))
        battle = begin(scenario(rules, units, RIDGE, fog=fog))
        random = Random(variant)
        while battle.state.round < 2 or "blue" not in battle.sides_to_act:
            side = battle.sides_to_act[0]
            view = battle.view(side)
            for command in wander(view, random if fog and side == "red" else None):
                battle.submit(side, command)
        got.append((all_that_blue_gets(battle), battle.state.units))
    assert got[0][1] != got[1][1]
    assert got[0][0] == got[1][0]


def in_fog():
    units = [unit("a", "blue", (0, 4)), unit("x", "red", (6, 4)), unit("y", "red", (9, 0))]
    return scenario("honor", units, BELT, fog=True, title="Post", briefing="Find them.")


def send_and_open(driver, name, folder):
    """Save at the hand-over, and open a copy of the file in a new window."""
    driver.press("Save")
    if driver.app.dialogs:
        driver.post(pygame.TEXTINPUT, text=name)
        driver.key("return")
    copy = shutil.copy(driver.screen.controls.host.files.named, folder / f"{name}.defilade")
    driver = Driver(Menu)
    driver.post(pygame.DROPFILE, file=str(copy))
    driver.settle()
    assert driver.labels == ["I am ready", "Save", "Menu"]
    return driver


def test_two_people_play_by_sending_the_file_back_and_forth(tmp_path):
    driver = Driver.playing(in_fog(), red="human")
    assert driver.dialog is None
    driver.press("I am ready")
    assert driver.dialog == "Post"
    driver.key("return")
    driver.press("Commit")

    driver = send_and_open(driver, "to red", tmp_path)
    driver.press("I am ready")
    assert driver.dialog == "Post"  # red sits down for the first time
    driver.key("return")
    driver.click_on("x", (6, 2), "y", (10, 1))
    driver.press("Commit")
    driver.press("Commit")

    driver = send_and_open(driver, "to blue", tmp_path)
    driver.key("space", settle=False)
    driver.key("return", settle=False)
    assert driver.view.units["x"].at == (6, 4)
    sliding = set()
    while driver.screen.map.animator.behind:
        driver.frame(0.02)
        sliding |= driver.screen.map.animator.sliding(driver.screen.map.camera).keys()
    assert sliding == {"x"}
    assert (set(driver.view.units), [marker.at for marker in driver.view.markers]) == ({"a"}, [(6, 4)])


def test_alone_a_player_is_not_asked_when_there_is_no_choice():
    driver = Driver.playing(in_fog(), red="random")
    driver.click_on("a", (0, 0))
    driver.press("Commit")
    assert (driver.view.round, driver.view.step.name) == (2, "orders")


def test_the_fog_switch_reaches_the_battle_and_its_save_and_the_briefing_is_not_repeated():
    driver = Driver(Menu)
    driver.press("Fog of war")
    driver.press("Start battle")
    assert (driver.view.setup.fog, driver.dialog) == (True, None)
    for label in ("Commit", "Menu", "Main menu", "Continue"):
        driver.press(label)
    assert driver.view.setup.fog


def test_a_second_enter_does_not_decide_for_the_player_who_takes_over():
    units = [unit("guns", "blue", (0, 4), abilities=["artillery"]), unit("x", "red", (4, 4))]
    driver = Driver.playing(scenario("honor", units), red="human")
    for label in ("I am ready", "Commit", "I am ready"):
        driver.press(label)
    driver.key("return")
    bannered = driver.pixels()
    driver.key("return")
    assert (driver.view.side, driver.view.step.name, driver.dialog) == ("blue", "attacks", None)
    assert driver.pixels() != bannered


@pytest.mark.parametrize("red", ["human", "normal"])
def test_replay_and_render_of_an_unfinished_save_give_nothing_away(red, tmp_path, capsys):
    outputs, save, picture = [], tmp_path / "a.defilade", tmp_path / "a.png"
    for cell in ((10, 0), (9, 1)):
        battle = begin(in_fog())
        seal(battle, "orders", red=[Command("move", "y", cell=cell)])
        write_save(save, Saved(battle, Players({"blue": "human", "red": red})))
        main(["replay", str(save), "--text"])
        main(["render", str(save), "-o", str(picture)])
        outputs.append((capsys.readouterr().out, picture.read_bytes()))
    assert "Round 1" in outputs[0][0]
    assert outputs[0] == outputs[1]
