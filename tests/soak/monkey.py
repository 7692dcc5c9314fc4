"""Random input on every screen: `python -m tests.soak.monkey [-n EVENTS] [--seed FIRST]`.

Each seed is one sitting of about 500 events, in a home folder of its own, with nothing left to chance or to
timing. A failure names its seed and keeps that folder, with the battle's autosave.
"""

import dataclasses
import os
import shutil
import tempfile
from argparse import ArgumentParser
from collections import Counter
from concurrent.futures import Future
from contextlib import ExitStack, chdir
from pathlib import Path
from random import Random
from unittest import mock

import pygame
from msgspec.structs import replace

from game.client.main.local_campaign import LocalCampaign
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.board.screen import BoardScreen
from game.client.screens.menu import Menu
from game.client.screens.referee.campaign_screen import refereed_screen
from game.client.screens.referee.screen import RefereeScreen
from game.client.shell.app import App
from game.client.ui.pick_file import PickFile
from game.errors import BadInput
from game.files.locate import bundled_scenarios
from game.hosting.campaign_host import CampaignHost
from game.hosting.host import Host
from game.hosting.network.table_plan import TablePlan
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set_names
from game.referee.editor import PositionEditor
from game.simulate.run import play_out
from tests.campaign.kit import begun, fought, two_battles
from tests.client.driver import Driver, battle_screen, replay_screen
from tests.hosting.wire import Wire
from tests.kit import random_scenario
from tests.soak.memory import held
from tests.soak.stories import random_story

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
SIZES = [(1280, 720), (1366, 768), (900, 500), (1600, 1000)]
STARTS = [
    "menu",
    "solo",
    "hot seat",
    "referee",
    "solo",
    "replay",
    "Forces",
    "Random battle",
    "Lessons…",
    "story",
    "campaign",
    "refereed campaign",
    "Campaigns",
]


def _at_once(work, *arguments):
    future = Future()
    future.set_result(work(*arguments))
    return future


def _story(rules, seed):
    """Many sides, of which the first two are human, and share their units among commanders."""
    made, random = random_story(rules, seed, fog=seed % 4 == 1), Random(seed)
    units = {
        name: replace(u, commander=random.choice(["", "Ash", "Bo"])) for name, u in made.start.units.items()
    }
    players = dict.fromkeys(made.setup.side_ids, "easy") | {"blue": "human", "red": "human"}
    return Host.begin(dataclasses.replace(made, start=replace(made.start, units=units)), players, seed)


def _campaign(rules, seed):
    """One that has reached its first interlude, with funds to spend. Every other one is for two humans."""
    path = two_battles(Path.cwd(), rules, funds=5000)
    return CampaignHost.begin(fought(begun(path, seed, red="human" if seed % 2 else "easy")))


def _first_screen(start, seed):
    names = rule_set_names()
    rules = names[seed % len(names)]
    made = random_scenario(rules, seed, fog=seed % 2 == 0)
    players = {"blue": "human", "red": "human" if start == "hot seat" else "easy"}
    return {
        "solo": lambda app: battle_screen(app, Host.begin(made, players, seed)),
        "hot seat": lambda app: battle_screen(app, Host.begin(made, players, seed)),
        "story": lambda app: battle_screen(app, _story(names[seed // len(STARTS) % len(names)], seed)),
        "campaign": lambda app: LocalCampaign(app, _campaign(rules, seed), Wire).screen(),
        "refereed campaign": lambda app: refereed_screen(app, _campaign(rules, seed)),
        "referee": lambda app: RefereeScreen(app, RefereeSeat(PositionEditor(made))),
        "replay": lambda app: replay_screen(
            app, play_out(made, dict.fromkeys(players, "random"), seed), "blue"
        ),
    }.get(start, Menu)


class Monkey(Driver):
    def __init__(self, seed):
        self.random, self.events, self.seen = Random(seed), 0, Counter()
        start = STARTS[seed % len(STARTS)]
        super().__init__(_first_screen(start, seed))
        for label in {"Lessons…": ["Referee", start]}.get(start, [start] * start[0].isupper()):
            self.press(label)

    def post(self, kind, **details):
        self.events += 1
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
        app, random, luck = self.app, self.random, self.random.random()
        spots = [spot for spot in app.hit_areas if spot.action and spot.rect]
        assert spots, "A dead end: there is nothing to press"
        if luck < 0.3:
            self.click(pygame.Vector2(random.choice(spots).rect.center) * app.scale, settle=False)
        elif luck < 0.52:
            self.click(self.somewhere(), random.choice([1, 1, 1, 1, 1, 2, 3]), settle=False)
        elif luck < 0.8:
            self.key(random.choice(KEYS), settle=False)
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
            self.app.desktop.window.size = random.choice(SIZES)
            self.post(pygame.WINDOWFOCUSLOST)
        elif luck < 0.997:
            self.post(pygame.DROPFILE, file=str(random.choice(list(bundled_scenarios().values()))))
        else:
            self.post(pygame.QUIT)
        self.frame(random.choice([0.02, 30]))
        app.running = True
        if isinstance(app.front, PickFile) and not app.front.folder.is_relative_to(Path.home()):
            self.press("Home")
        self.check_the_battle_goes_on()

    def check_the_battle_goes_on(self):
        screen = self.screen
        if type(screen) is BattleScreen and self.battle.state.result is None:
            assert screen.seat.status.next_side or screen.seat.status.computer_to_play, "Nobody is to decide"


def run(seed, events, home):
    """Returns the events sent to each screen and dialog. No file outside `home` can be picked or written."""
    home.mkdir(parents=True, exist_ok=True)
    random = Random(seed)
    with ExitStack() as stack:
        for patch in (
            chdir(home),
            mock.patch.dict(os.environ, DEFILADE_HOME=str(home), HOME=str(home), USERPROFILE=str(home)),
            mock.patch.object(App, "switch_full_screen"),
            mock.patch.object(TablePlan, "open", side_effect=BadInput("The monkey opens no port.")),
            mock.patch("pygame.scrap.get_text", return_value=""),  # nor joins a table
            mock.patch(
                "game.client.screens.menu.battle_maker.Event"
            ),  # with no thread, it has no turn to wait for
            mock.patch("secrets.randbelow", random.randrange),
            *(
                mock.patch(f"game.{module}.in_the_background", _at_once)
                for module in (
                    "hosting.thinkers",
                    "client.screens.menu.campaign_entries",
                    "client.screens.menu.battle_maker",
                )
            ),
        ):
            stack.enter_context(patch)
        try:
            monkey = Monkey(seed)
            while monkey.events < events:
                monkey.act()
        except Exception as error:
            error.add_note(f"To reproduce it: --seed {seed} -n {events}. Its saves are in {home}")
            raise
    return monkey.seen


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("-n", type=int, default=100_000)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    seen = Counter()
    for number, seed in enumerate(range(args.seed, args.seed + -(-args.n // 500)), 1):
        folder = Path(tempfile.mkdtemp(prefix="monkey-")).resolve()
        seen += run(seed, 500, folder)
        shutil.rmtree(folder)
        if number % 20 == 0:
            print(f"{seen.total()} events; {held()} thousand blocks held", flush=True)
    print(seen.total(), "events:", dict(seen.most_common()))
