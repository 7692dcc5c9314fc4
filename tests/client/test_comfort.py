"""Settings, sounds, the rules in the window, play by keyboard, and colours that everyone can tell apart."""

import json
from itertools import combinations
from pathlib import Path

import numpy as np
import pygame
import pytest

from game.client.map.counters import CounterName, counter_image
from game.client.map.side_looks import DEFAULT_LOOKS
from game.client.screens.menu import Menu
from game.client.shell import sounds
from game.client.ui import style
from game.engine.commands import COMMIT
from game.files.settings import Settings, read_settings
from game.plugin.display import Counter
from tests.client.driver import Driver
from tests.client.screens.referee.hands import Referee
from tests.kit import random_scenario, scenario, unit


def skirmish(**more):
    units = [unit("a", "blue", (2, 2)), unit("b", "red", (5, 2), force=7), unit("c", "red", (10, 7))]
    return Driver.playing(scenario("honor", units, {(5, 2): "forest"}, rounds=2), red="human", **more)


def to_the_attack(driver):
    driver.click_on("a", (4, 2))
    for label in ("Commit", "I am ready", "Commit"):
        driver.press(label)


def tab_to(driver, label):
    for _ in range(80):
        driver.key("tab", settle=False)
        if driver.app.keyboard.focused.label == label:
            return
    raise AssertionError(f"Tab never reaches {label}.")


# Settings


def test_what_is_chosen_is_there_next_time():
    driver = skirmish(size=(2560, 1440))
    driver.press("I am ready")
    for label in (
        "Cover",
        "Menu",
        "Settings…",
        "Scale=200%",
        "Animation=Fast",
        "Sounds for dice, moves, fire and your turn",
    ):
        driver.press(label)
    assert driver.app.scale == 2
    driver.key("f11")
    again = skirmish()
    assert again.app.settings == Settings(200, True, "fast", False, "cover")
    assert again.screen.map.sight.showing == "Cover"
    assert again.app.surface.size == pygame.display.get_desktop_sizes()[0]
    again.key("f11")
    assert (again.app.surface.size, again.app.scale) == ((1280, 720), 1)  # no larger than fits


def test_released_settings_open_whole(home):
    home.mkdir()
    (home / "settings.json").write_bytes(
        (Path(__file__).parents[1] / "files/released/settings-1.json").read_bytes()
    )
    assert read_settings() == (Settings(150, True, "slow", False, "threat"), None)


def test_a_bad_setting_is_named_and_the_rest_are_kept(home):
    home.mkdir()
    (home / "settings.json").write_text(
        '{"scale": 900, "animation": " Fast", "from_the_future": 1}', "utf-16"
    )
    settings, trouble = read_settings()
    assert settings == Settings(animation="fast")
    assert '"scale" cannot be 900' in trouble
    Driver(Menu).app.update_settings(sound=False)
    assert json.loads((home / "settings.json").read_text())["from_the_future"] == 1


@pytest.mark.parametrize("typed", ["150.0", '"150"', '"150%"'])
def test_a_scale_as_people_type_it(home, typed):
    home.mkdir()
    (home / "settings.json").write_text(f'{{"scale": {typed}}}')
    assert read_settings() == (Settings(scale=150), None)


def test_an_unreadable_settings_file_is_set_aside(home):
    home.mkdir()
    (home / "settings.json").write_text('{"scale": 150,')
    assert "not JSON" in read_settings()[1]
    Driver(Menu).app.update_settings(sound=False)
    assert read_settings() == (Settings(sound=False), None)
    assert (home / "settings.unreadable.json").read_text() == '{"scale": 150,'


@pytest.mark.parametrize(("speed", "shown"), [("normal", False), ("instant", True)])
def test_animation_speed(speed, shown):
    driver = skirmish()
    driver.app.update_settings(animation=speed)
    driver.press("I am ready")
    driver.click_on("a", (4, 2))
    driver.press("Commit")
    driver.press("I am ready")
    driver.key("return", settle=False)
    driver.frame(0.02)
    assert driver.screen.map.animator.behind != shown


# Sounds


@pytest.mark.parametrize("on", [True, False])
def test_moves_fire_and_dice_are_heard_unless_switched_off(on):
    driver, heard = skirmish(), set()
    driver.app.update_settings(sound=on)
    driver.app.speaker.play = heard.add
    driver.press("I am ready")
    to_the_attack(driver)
    driver.click_on("b", "a")
    for label in ("Commit", "I am ready", "Commit", "Commit anyway"):
        driver.press(label)
    assert heard == ({"move", "fire", "dice"} if on else set())


@pytest.mark.parametrize("cue", ["dice", "move", "fire"])
def test_sounds_are_short_and_quiet(cue):
    wave = sounds.wave(cue)
    assert len(wave) < 0.6 * sounds.RATE
    assert 0.02 < np.abs(wave).max() / 2**15 < 0.25


def test_a_machine_without_audio_plays_on(monkeypatch):
    pygame.mixer.quit()
    monkeypatch.setenv("SDL_AUDIODRIVER", "none at all")
    driver = skirmish()
    driver.press("I am ready")
    to_the_attack(driver)
    assert driver.view.step.name == "attacks"
    assert "no sound" in driver.app.speaker.trouble


# The rules


def test_a_modifier_leads_to_its_paragraph():
    driver = Driver.playing(
        scenario("honor", [unit("a", "blue", (2, 2)), unit("b", "red", (3, 2), force=7)]), red="human"
    )
    for label in ("I am ready", "Commit", "I am ready", "Commit"):
        driver.press(label)
    driver.click_on("b", "a")
    for label in ("Commit", "I am ready"):
        driver.press(label)
    driver.click_on("a")
    driver.point(driver.at("b"))
    driver.frame(0.3)
    driver.press("Rule: edge")
    assert driver.app.front.marked.texts[0].startswith("Edge. A unit with more force")
    driver.press("Fog")
    assert driver.app.front.page == "board"


def test_an_enemy_that_the_pointer_only_crosses_leaves_the_odds_as_they_were():
    units = [unit("a", "blue", (2, 2)), unit("b", "red", (3, 2)), unit("c", "red", (3, 3))]
    driver = Driver.playing(scenario("honor", units))
    driver.select("a")
    for name, seconds in (("b", 0.3), ("c", 0.05)):
        driver.point(driver.at(name))
        driver.frame(seconds)
    assert driver.screen.orders.selection.last_pointed.id == "b"


# The keyboard


def test_one_enter_too_many_does_not_cost_the_first_round():
    driver = Driver.playing(scenario("honor", [unit("a", "blue", (0, 0)), unit("b", "red", (11, 8))]))
    driver.key("return")
    assert (driver.dialog, driver.view.round) == ("Commit with no orders?", 1)
    driver.key("return")
    assert (driver.dialog, driver.view.round) == (None, 2)


def test_an_enter_that_was_meant_for_the_recap_or_a_dialog_costs_no_round():
    driver = Driver.playing(scenario("honor", [unit("a", "blue", (0, 0)), unit("b", "red", (11, 8))]))
    driver.give(COMMIT)
    assert "Hide the recap" in driver.labels
    driver.key("return")
    assert (driver.dialog, driver.view.round) == ("Commit with no orders?", 2)
    driver.press("Go back")
    driver.press("Hide the recap")
    for key in ("f1", "return", "return"):
        driver.key(key)
    assert (driver.dialog, driver.view.round) == ("Commit with no orders?", 2)
    driver.key("return")
    state = driver.battle.state
    driver.key("return")  # with nothing to put away, it does not ask
    assert driver.dialog is None and driver.battle.state is not state


def test_a_spare_enter_does_not_end_an_open_turn_either():
    driver = Driver.playing(random_scenario("mercenary", 1))
    driver.play_until(lambda: driver.screen.orders.selection.waiting)
    state = driver.battle.state
    for key in ("f1", "return", "return"):
        driver.key(key)
    assert driver.app.front.text == "Some of your units could still act." and driver.battle.state is state
    driver.key("return")
    assert driver.battle.state is not state


def test_a_round_by_keyboard_alone():
    driver = skirmish()
    for key in ("space", "n", "shift+right", "shift+right", "space", "return", "space", "return"):
        driver.key(key)
    assert driver.view.units["a"].at == (4, 2)
    for key in ("n", "q", "space"):
        driver.key(key)
    assert [(order.unit, order.target) for order in driver.view.draft] == [("b", "a")]
    tab_to(driver, "Cancel")
    driver.key("space")
    assert driver.view.draft == ()


def test_tab_scrolls_to_a_control_that_is_out_of_sight():
    units = [unit(f"u{n}", "blue", (n % 12, n // 12)) for n in range(36)] + [unit("b", "red", (9, 8))]
    driver = Driver.playing(scenario("honor", units))
    tab_to(driver, "u35")
    assert driver.app.keyboard.focused.rect.height == 21
    driver.key("space")
    assert driver.screen.map.selected == "u35"


def test_the_referee_paints_a_stroke_by_keyboard():
    driver = Referee.at_blank()
    tab_to(driver, "forest")
    for key in ("space", "shift+right"):
        driver.key(key)
    x, y = driver.screen.map.pointed
    driver.post(pygame.KEYDOWN, key=pygame.K_SPACE, mod=0)
    for _ in range(2):
        driver.key("shift+down")
    driver.post(pygame.KEYUP, key=pygame.K_SPACE, mod=0)
    driver.settle()
    land = driver.editor.position.land
    assert [cell for cell in land.board if "forest" in land[cell].terrain] == [(x, y), (x, y + 1), (x, y + 2)]


# Colour blindness: the matrices of Machado, Oliveira and Fernandes (2009) at full severity, on linear RGB.

VISIONS = {
    "protan": [[0.152, 1.053, -0.205], [0.115, 0.786, 0.099], [-0.004, -0.048, 1.052]],
    "deutan": [[0.367, 0.861, -0.228], [0.280, 0.673, 0.047], [-0.012, 0.043, 0.969]],
    "tritan": [[1.256, -0.077, -0.179], [-0.078, 0.931, 0.148], [0.005, 0.691, 0.304]],
}


def as_seen(colour, vision):
    """In CIELAB, where a distance of about 2 can just be seen."""
    linear = np.clip(VISIONS[vision] @ (np.array(colour[:3]) / 255) ** 2.2, 0, 1)
    x, y, z = np.cbrt([[0.434, 0.376, 0.190], [0.213, 0.715, 0.072], [0.018, 0.109, 0.873]] @ linear)
    return np.array([116 * y, 500 * (x - y), 200 * (y - z)])


@pytest.mark.parametrize("vision", VISIONS)
def test_colours_that_mean_different_things_stay_far_apart(vision):
    sides = (*style.SIDES, style.NEUTRAL)
    rings = style.GOLD, style.WHITE, style.DANGER
    for colours in ([side.fill for side in sides], [side.text for side in sides], rings):
        for one, other in combinations(colours, 2):
            assert np.linalg.norm(as_seen(one, vision) - as_seen(other, vision)) > 20, (one, other)


def test_sides_and_targets_differ_in_outline_too():
    def outline(side, ring):
        image = counter_image(Counter("infantry", "", 1, 1), CounterName(""), DEFAULT_LOOKS[side], 48, ring)
        return (pygame.surfarray.array_alpha(image) > 200).tobytes()

    assert len({outline(side, None) for side in range(6)}) == 6
    assert outline(0, style.GOOD) == outline(0, style.DANGER) != outline(0, style.GOLD)


@pytest.mark.parametrize("written", ["#000000", "#ffffff", "#ffff00", "#0000ff", "#808080", "#3f8f4f"])
def test_words_can_be_read_in_and_on_any_colour_that_a_side_chooses(written):
    colours = style.colours_from(written)
    assert pygame.Color(colours.fill) == pygame.Color(written)
    assert style.contrast(colours.ink, colours.fill) >= 3
    assert style.contrast(colours.text, style.PANEL) >= 4.5
    assert style.contrast(style.TEXT, colours.dark) >= 4.5
