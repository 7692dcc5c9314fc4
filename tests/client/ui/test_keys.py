"""Shortcuts on other layouts and with other modifiers, and how the window treats the desktop."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path

import pygame
import pytest

from game.client.screens.menu import Menu
from tests.client.driver import Driver
from tests.client.screens.referee.hands import Referee
from tests.kit import begin, scenario, seal, unit

PAIR = [unit("a", "blue", (4, 4)), unit("x", "red", (5, 4))]
CTRL, SHIFT = pygame.KMOD_LCTRL, pygame.KMOD_LSHIFT


def strike(driver, key, place, typed="", mod=0):
    """Sends what SDL reports under X11 for a key of some layout."""
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=ord(key), scancode=place, unicode=typed, mod=mod)
    driver.settle()


def moved_at_the_table():
    referee = Referee.at_table(scenario("honor", PAIR))
    referee.drag((4, 4), (1, 1))
    return referee


@pytest.mark.parametrize(
    ("key", "place", "undone"),
    [
        ("я", pygame.KSCAN_Z, True),  # Russian
        ("ζ", pygame.KSCAN_Z, True),  # Greek
        ("z", pygame.KSCAN_W, True),  # French
        ("w", pygame.KSCAN_Z, False),
        (";", pygame.KSCAN_Z, False),  # Dvorak
    ],
)
def test_ctrl_z_is_the_latin_letter_or_else_its_place(key, place, undone):
    referee = moved_at_the_table()
    strike(referee, key, place, mod=CTRL)
    assert referee.editor.can_redo == undone


@pytest.mark.parametrize("key", ["й", ";", "/"], ids=["Russian", "Greek", "Hebrew"])
def test_q_points_at_a_counter_in_any_script(key):
    driver = Driver.playing(scenario("honor", PAIR))
    strike(driver, key, pygame.KSCAN_Q, key)
    assert driver.screen.map.pointed in ((4, 4), (5, 4))


def test_a_text_field_selects_all_in_russian(home):
    referee = moved_at_the_table()
    referee.key("ctrl+s")
    referee.post(pygame.TEXTINPUT, text="нет")
    strike(referee, "ф", pygame.KSCAN_A, mod=CTRL)
    referee.answer("брод")
    assert [path.name for path in (home / "scenarios").glob("*.toml")] == ["брод.toml"]


@pytest.mark.parametrize(
    ("key", "place", "typed", "mod", "closer"),
    [
        ("6", pygame.KSCAN_6, "-", 0, False),  # French
        ("=", pygame.KSCAN_EQUALS, "+", SHIFT, True),
        ("1", pygame.KSCAN_1, "+", 0, True),  # Czech
        ("-", pygame.KSCAN_SLASH, "-", 0, False),
        ("1", pygame.KSCAN_1, "+", SHIFT, True),  # Swiss
    ],
)
def test_zoom_follows_the_sign_that_is_typed(key, place, typed, mod, closer):
    driver = Driver.playing(scenario("honor", PAIR))
    driver.key("+")
    before = driver.screen.map.camera.zoom
    strike(driver, key, place, typed, mod)
    after = driver.screen.map.camera.zoom
    assert after > before if closer else after < before


def test_the_dice_tray_takes_the_digit_of_a_key_that_types_a_sign():
    battle = begin(scenario("honor", PAIR))
    seal(battle, "orders")
    referee = Referee.at_table(battle)
    referee.presses("Tab=Table", "Dice of blue=Real", "Tab=Play")
    referee.click_on("a", "x")
    seal(battle, "attacks")
    referee.settle()
    strike(referee, "6", pygame.KSCAN_6, "-")
    strike(referee, "3", pygame.KSCAN_3, "3", SHIFT)
    referee.key("[2]")
    assert referee.screen.questions.tray.faces == [6, 3, 2]


def test_ctrl_shift_z_redoes_and_ctrl_alt_z_does_nothing():
    referee, places = moved_at_the_table(), []
    for key in ("ctrl+z", "ctrl+shift+z", "ctrl+alt+z"):
        referee.key(key)
        places.append(referee.editor.position.units["a"].at)
    assert places == [(4, 4), (1, 1), (1, 1)]


@pytest.mark.parametrize("key", ["alt+return", "shift+return", "alt+n", "shift+n", "ctrl+q", "alt+left"])
def test_a_key_with_another_modifier_is_not_the_shortcut(key):
    driver = Driver.playing(scenario("honor", PAIR))
    driver.key("+")
    screen = driver.screen
    before = screen.controls.host.battle.state, screen.map.camera.origin
    driver.key(key)
    assert (driver.dialog, screen.map.selected, screen.map.pointed) == (None, "", None)
    assert driver.app.settings.full_screen == (key == "alt+return")
    assert screen.controls.host.battle.state is before[0]
    assert screen.map.camera.origin == before[1] or key == "alt+return"


def test_the_screen_saver_is_left_on():
    pygame.display.init()
    pygame.display.set_allow_screensaver(False)
    Driver(Menu)
    assert pygame.display.get_allow_screensaver()


def run_python(code, **environment):
    return subprocess.run(
        [sys.executable, "-c", code],
        env=os.environ | environment | {"PYGAME_HIDE_SUPPORT_PROMPT": "1"},
        cwd=Path(__file__).parents[3],
        capture_output=True,
        text=True,
        check=True,
    )


@pytest.mark.skipif(sys.platform != "linux", reason="ALSA is Linux's")
def test_a_machine_with_no_sound_prints_nothing(tmp_path):
    code = (
        "import sys; from game.client.shell.sounds import Speaker; "
        "speaker = Speaker(); speaker.play('dice'); "
        "print(speaker.trouble.split(':')[0], file=sys.stderr)"
    )
    run = run_python(code, SDL_AUDIODRIVER="alsa", ALSA_CONFIG_PATH=str(tmp_path / "none"))
    assert run.stderr == "There is no sound on this machine\n"


THERE_AND_BACK = """
import time, pygame
from game.client.main.window import WindowNavigator
from game.client.shell.app import App
from game.client.screens.menu import Menu

app = App(Menu, WindowNavigator, (1300, 750))
for _ in range(3):
    for _ in range(20):
        app.frame(pygame.event.get(), 0)
        time.sleep(0.01)
    print(app.surface.size, app.desktop.window.position)
    app.switch_full_screen()
"""


@pytest.fixture
def x11():
    """The name of a display with a window manager. SDL's dummy driver would take any size."""
    if not (shutil.which("Xvfb") and shutil.which("openbox")):
        pytest.skip("Xvfb and openbox are not installed")
    quiet = {"stdout": subprocess.PIPE, "stderr": subprocess.DEVNULL, "text": True}
    with ExitStack() as running:

        def first_line_of(*command, **more):
            process = running.enter_context(subprocess.Popen(command, **quiet, **more))
            running.callback(process.terminate)
            return process.stdout.readline().strip()

        display = ":" + first_line_of("Xvfb", "-displayfd", "1", "-screen", "0", "1600x900x24")
        first_line_of("openbox", "--startup", "echo ready", env=os.environ | {"DISPLAY": display})
        yield display


def test_full_screen_and_back_restores_the_window(x11):
    before, full, after = run_python(THERE_AND_BACK, DISPLAY=x11, SDL_VIDEODRIVER="x11").stdout.splitlines()
    assert before.startswith("(1300, 750)")
    assert (full, after) == ("(1600, 900) (0, 0)", before)
