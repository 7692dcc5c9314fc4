"""A home or saves folder that the player may not enter."""

import ctypes
import sys
from contextlib import ExitStack, contextmanager

import pytest

from game.cli import main
from game.client.screens.menu import Menu
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from tests.client.driver import Driver

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It needs Linux's permissions.")


@contextmanager
def bound_by_permissions():
    """Root passes every lock, so this thread sets its capabilities aside meanwhile."""
    libc = ctypes.CDLL(None)
    header = (ctypes.c_uint32 * 2)(0x20080522, 0)  # the interface's version, and this thread
    held = (ctypes.c_uint32 * 6)()  # effective, permitted and inheritable, in two halves
    assert libc.capget(header, held) == 0
    assert libc.capset(header, (ctypes.c_uint32 * 6)(0, *held[1:])) == 0
    try:
        yield
    finally:
        libc.capset(header, held)


@pytest.fixture
def lock(tmp_path, monkeypatch):
    """Locks a folder in a home of the test's own, and returns Defilade's folder there."""
    monkeypatch.setattr(
        "game.client.screens.menu.scenarios.bundled_scenarios", lambda: {"": find("first-battle")}
    )
    data = tmp_path / "user/data"
    (data / "saves").mkdir(parents=True)
    (data / "saves/old.defilade").touch()
    monkeypatch.setenv("HOME", str(data.parent))
    monkeypatch.setenv("DEFILADE_HOME", str(data))

    def lock(folder=".", mode=0):
        (data.parent / folder).chmod(mode)
        undo.callback((data.parent / folder).chmod, 0o700)
        return data

    with bound_by_permissions(), ExitStack() as undo:
        yield lock


@pytest.mark.parametrize(
    ("labels", "dialog"),
    [
        (["Random battle", "Keep as files"], "That did not work"),
        (["Your own map…", "Make a starter folder…", "Make it"], "That did not work"),
        (["Referee", "Open a file…"], "Open a picture, map, scenario, campaign or save"),
        (["Referee", "Lessons…", "Open a lesson…"], "Open a lesson"),
        (["Forces", "A new force", "Save", "Save"], "That did not work"),
        (["Forces"], "Open a force"),
    ],
)
def test_every_way_to_the_users_folder_ends_in_a_dialog(lock, labels, dialog):
    lock()
    driver = Driver(Menu)
    for label in labels:
        driver.press(label)
    assert driver.dialog == dialog


@pytest.mark.parametrize(
    ("folder", "mode"), [(".", 0), ("data", 0), ("data/saves", 0), ("data/saves", 0o444)]
)
def test_a_battle_is_played_and_each_failure_is_explained(lock, folder, mode):
    lock(folder, mode)
    driver = Driver(Menu)
    driver.press("Load…")
    assert "Permission denied" in driver.app.front.why_empty

    driver = Driver.playing(read_scenario(find("first-battle")), red="random")
    driver.play_decision()
    assert "Permission denied" in driver.screen.controls.autosave_trouble
    driver.key("ctrl+s")
    driver.key("return")
    assert "Permission denied" in driver.app.front.text


@pytest.mark.parametrize(
    "line",
    [
        "check {}/saves/old.defilade",
        "replay {}/saves/old.defilade --text",
        "roster {}/force.toml",
        "generate --rules honor --seed 1 -o {}/new",
        "starter {}/new",
        "render first-battle -o {}/board.png",
        "simulate first-battle -n 1 --save-dir {}",
    ],
)
def test_a_command_names_the_cause(lock, line, capsys):
    data = lock()
    assert main([word.format(data) for word in line.split()]) == 2
    assert "Permission denied" in capsys.readouterr().err
