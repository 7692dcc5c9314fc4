"""Random input on every screen: `python -m tests.soak.monkey [-n EVENTS] [--seed FIRST]`.

Each seed is one sitting of 500 events, in a home folder of its own, with nothing left to chance or to timing.
So `-n 50000 --seed 0` and `-n 50000 --seed 100` are the halves of `-n 100000`. A failure names its seed and
keeps that folder, with the battle's autosave. Tables are served within the process, and no socket is opened.
"""

import errno
import os
import shutil
import sys
import tempfile
import traceback
from argparse import ArgumentParser
from collections import Counter
from contextlib import ExitStack, chdir
from functools import cache, partial
from importlib import import_module
from inspect import isabstract
from pathlib import Path
from pkgutil import walk_packages
from random import Random
from time import process_time
from unittest import mock

import pygame
from cachetools import LRUCache

import game.client
from game.bundle import MAPS
from game.campaign.file import read_campaign
from game.client.export.png import preview
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.board.screen import BoardScreen
from game.client.shell.desktop_window import DesktopWindow
from game.client.ui.dialogs import Dialog
from game.client.ui.pick_file import PickFile
from game.client.ui.screen import Screen
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from tests.client.driver import Driver
from tests.soak.local_tables import LocalTables, at_once
from tests.soak.memory import held
from tests.soak.starts import STARTS, Sitting

KEYS = [
    *"abcdefghijlmnpqrstvxy0123456+-,.",
    "f1",
    "f2",
    "f3",
    "f5",
    "f10",
    "delete",
    "backspace",
    "page up",
    "page down",
]
KEYS += [
    "ctrl+z",
    "ctrl+y",
    "ctrl+s",
    "ctrl+o",
    "ctrl+1",
    "ctrl+3",
    "up",
    "down",
    "left",
    "right",
    "home",
    "end",
]
KEYS += ["return", "escape", "space", "tab", "shift+tab", "shift+left", "shift+right", "shift+up", "n"] * 3
TYPED = [
    "",
    "0",
    "1",
    "2",
    "-1",
    "30",
    "3D+1",
    "jets",
    "red-1",
    "x y",
    "5 grunts, Cloth, Rifle",
    "Ωλ <b>=1+1",
    "名",
]
# Half the smallest size has the same layout and a quarter of the pixels, so it keeps going back there.
SIZES = [(640, 360), (683, 384), (900, 500), (1280, 720), (1600, 1000)]
WAYS_OUT = {"Main menu", "Back", "Cancel"}
MENU = "game.client.screens.menu"
BACKGROUND_WORKERS = (
    "game.hosting.thinkers",
    f"{MENU}.campaign_entries",
    f"{MENU}.battle_maker",
    f"{MENU}.join_table",
)
SITTING = 500  # events
LINGERING = 100  # events at the start of a sitting, in which the way on is seldom taken
LEAVING_KEYS = {"return", "escape"}
PATIENCE = 40  # events of a sitting in one kind of dialog, after which Escape is tried often
WEIGHED_EVERY = 4  # rounds of the starts. Counting the memory empties every cache, which slows the next


def screen_names():
    """The names of all the screens and dialogs that a player can meet."""
    for module in walk_packages(game.client.__path__, "game.client."):
        import_module(module.name)
    found, bases = [Screen], {"Dialog", "FormScreen", "ArmyEditingScreen"}
    for kind in found:
        found += kind.__subclasses__()
    return {
        one.__name__ for one in found if one.__module__.startswith("game.") and not isabstract(one)
    } - bases


@cache
def _read_once(read, path):
    return read(path)


def _bundled_once(read):
    """Return a reader that reads each bundled file once. The menu's lists would take most of the time."""
    return lambda path: _read_once(read, path) if path.is_relative_to(MAPS) else read(path)


_previews = LRUCache(100)


def _preview_once(view, size, art):
    if (key := (view.setup, size)) not in _previews:
        _previews[key] = preview(view, size, art=art)
    return _previews[key]


def _mkdir_only_in(home):
    """A path can be mistyped, and every write begins by making its folder."""
    mkdir = Path.mkdir

    def guarded(path, *arguments, **options):
        if not path.resolve().is_relative_to(home.resolve()):
            raise PermissionError(errno.EACCES, "The monkey keeps to its own folder")
        mkdir(path, *arguments, **options)

    return guarded


class Monkey(Driver):
    def __init__(self, sitting):
        self.random, self.tables, self.seen = sitting.random, sitting.tables, Counter()
        self._presses = Counter()
        first, *steps = STARTS[sitting.seed % len(STARTS)]
        super().__init__(partial(first, sitting), SIZES[0])
        for step in steps:
            if step not in self.labels and isinstance(self.app.front, Dialog):  # a briefing
                self.key("return")
            self.press(step) if isinstance(step, str) else self.click_on(step)
        self._first = self.app.front

    @property
    def lingers(self):
        """Whether to keep to the first screen, which an early Enter might leave for good."""
        return self.app.front is self._first and self.seen.total() < LINGERING

    def frame(self, seconds=0.0):
        is_busy = super().frame(seconds)
        self.tables.play_on()
        return is_busy

    def post(self, kind, **details):
        self.seen[type(self.app.front).__name__] += 1
        super().post(kind, **details)

    def somewhere(self):
        """Mostly a cell, and often one with a counter."""
        screen, random = self.screen, self.random
        if isinstance(screen, BoardScreen) and random.random() < 0.85:
            cells = list(screen.map.view.occupants) if random.random() < 0.5 else ()
            return tuple(
                map(
                    round, screen.map.camera.centre(random.choice(cells or list(screen.map.view.setup.board)))
                )
            )
        return tuple(random.randrange(length) for length in self.app.surface.size)

    def act(self):
        app, random = self.app, self.random
        spots = [spot for spot in app.hit_areas if spot.action and spot.rect]
        assert spots, "A dead end: there is nothing to press"
        is_weary = app.dialogs and self.seen[type(app.front).__name__] > PATIENCE and not self.lingers
        if is_weary and random.random() < 0.2:
            self.key("escape", settle=False)
        elif app.surface.size != SIZES[0] and random.random() < 0.04:
            self.resize(SIZES[0])
        elif app.second_window and random.random() < 0.02:
            self.use_the_second_window()
        else:
            self.send_anything(spots)
        self.frame(random.choice([0.02, 30]))
        app.running = True
        if isinstance(app.front, PickFile) and not app.front.folder.is_relative_to(Path.home()):
            self.press("Home")
        self.check_the_battle_goes_on()

    def send_anything(self, spots):
        random, luck = self.random, self.random.random()
        if luck < 0.3:
            self.press_something(spots)
        elif luck < 0.52:
            self.click(self.somewhere(), random.choice([1, 1, 1, 1, 1, 2, 3]), settle=False)
        elif luck < 0.8:
            keys = [key for key in KEYS if key not in LEAVING_KEYS] if self.lingers else KEYS
            self.key(random.choice(keys), settle=False)
        elif luck < 0.87:
            self.post(pygame.MOUSEBUTTONDOWN, pos=self.somewhere(), button=random.choice([1, 1, 3]))
            self.point(self.somewhere())
            self.post(pygame.MOUSEBUTTONUP, pos=self.somewhere(), button=1)
        elif luck < 0.93:
            self.point(self.somewhere())
            self.post(pygame.MOUSEWHEEL, x=0, y=random.choice([-6, -1, 1, 3]))
        elif luck < 0.99:
            self.post(pygame.TEXTINPUT, text=random.choice(TYPED))
        elif luck < 0.994:
            self.resize(random.choice(SIZES))
        elif luck < 0.997:
            self.post(pygame.DROPFILE, file=str(random.choice(list(bundled_scenarios().values()))))
        else:
            self.post(pygame.QUIT)

    def resize(self, size):
        self.app.desktop.window.size = size
        self.post(pygame.WINDOWFOCUSLOST)

    def press_something(self, spots):
        """Prefer a control that has seldom been pressed, and seldom leave for the menu."""

        def weight(spot):
            if spot.label in WAYS_OUT or (self.lingers and LEAVING_KEYS.intersection(spot.keys)):
                return 0.01 if self.lingers else 0.2 / (1 + self._presses[spot.label]) ** 0.5
            return 1 / (1 + self._presses[spot.label]) ** 0.5

        (spot,) = self.random.choices(spots, list(map(weight, spots)))
        self._presses[spot.label] += 1
        self.click(pygame.Vector2(spot.rect.center) * self.app.scale, settle=False)

    def use_the_second_window(self):
        window, luck = self.app.second_window.desktop.window, self.random.random()
        self.seen[type(self.app.second_window).__name__] += 1
        if luck < 0.6:
            key = self.random.choice([pygame.K_F11, pygame.K_ESCAPE, pygame.K_a])
            self.post(pygame.KEYDOWN, key=key, mod=0, window=window)
        elif luck < 0.9:
            window.size = self.random.choice(SIZES)
            self.post(pygame.WINDOWRESIZED, window=window)
        else:
            self.post(pygame.WINDOWCLOSE, window=window)

    def check_the_battle_goes_on(self):
        screen = self.screen
        if type(screen) is BattleScreen and self.battle.state.result is None:
            assert screen.seat.status.next_side or screen.seat.status.computer_to_play, "Nobody is to decide"


def run(seed, events, home):
    """Returns the events sent to each screen and dialog. No file outside `home` can be picked or written."""
    home.mkdir(parents=True, exist_ok=True)
    tables = LocalTables()
    sitting = Sitting(seed, tables)
    with ExitStack() as stack:
        for patch in (
            chdir(home),
            mock.patch.object(Path, "mkdir", _mkdir_only_in(home)),
            mock.patch.dict(os.environ, DEFILADE_HOME=str(home), HOME=str(home), USERPROFILE=str(home)),
            mock.patch.object(DesktopWindow, "fill_screen"),
            *tables.patches(),
            mock.patch("pygame.scrap.get_text", lambda: sitting.clipboard),
            mock.patch("pygame.scrap.put_text"),
            mock.patch("os.fsync"),
            mock.patch("secrets.randbelow", Random(seed).randrange),
            mock.patch(f"{MENU}.battle_maker.Event"),  # with no thread, it has no turn to wait for
            *(mock.patch(f"{module}.in_the_background", at_once) for module in BACKGROUND_WORKERS),
            mock.patch(f"{MENU}.scenario_list.read_scenario", _bundled_once(read_scenario)),
            mock.patch(f"{MENU}.learn.read_scenario", _bundled_once(read_scenario)),
            mock.patch(f"{MENU}.campaign_entries.read_campaign", _bundled_once(read_campaign)),
            mock.patch("game.client.setup.thumbnails.preview", _preview_once),
        ):
            stack.enter_context(patch)
        stack.callback(tables.close)
        try:
            monkey = Monkey(sitting)
            stack.callback(monkey.app.end_visit)
            last = monkey.seen.total() + events
            while monkey.seen.total() < last:
                monkey.act()
        except Exception as error:
            error.add_note(f"To reproduce it: --seed {seed} -n {events}. Its saves are in {home}")
            raise
    return monkey.seen


def soak(seeds):
    """Run a sitting for each seed, with a report after each round of the starts. Return those that fail."""
    names, seen, failed = screen_names(), Counter(), []
    for number, seed in enumerate(seeds, 1):
        folder = Path(tempfile.mkdtemp(prefix="monkey-")).resolve()
        try:
            seen += run(seed, SITTING, folder)
            shutil.rmtree(folder)
        except Exception:
            failed.append(seed)
            traceback.print_exc()
        rounds, more = divmod(number, len(STARTS))
        if not more or seed == seeds[-1]:
            print(
                f"To seed {seed}: {seen.total()} events, {60 * seen.total() / process_time():.0f} a minute;",
                f"{len(names & seen.keys())} of {len(names)} screens and dialogs; {len(failed)} failures",
                flush=True,
            )
        if (not more and rounds % WEIGHED_EVERY == 1) or seed == seeds[-1]:
            print(f"  {held()} thousand blocks of memory held, with {len(sys.modules)} modules", flush=True)
    print("Events:", ", ".join(f"{name} {count}" for name, count in seen.most_common()))
    print("Never reached:", ", ".join(sorted(names - seen.keys())) or "none")
    print("Failed seeds:", ", ".join(map(str, failed)) or "none")
    return failed


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("-n", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sys.exit(bool(soak(range(args.seed, args.seed + -(-args.n // SITTING)))))
