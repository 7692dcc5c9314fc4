"""Opening the window, and going from screen to screen in it.

The engine and every screen but the menu are imported when first wanted, which saves start-up time.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame

from game.client.screens.menu import Menu
from game.client.shell.app import App
from game.client.ui.screen import Screen
from game.errors import BadInput
from game.hosting.processes import thinking_processes

if TYPE_CHECKING:
    from game.client.main.local_battle import Connect
    from game.engine.setup import Setup
    from game.files.scenario.reader import AnyScenario
    from game.hosting.campaign_host import CampaignHost
    from game.hosting.host import Host
    from game.hosting.network.client import RemoteConnection
    from game.hosting.network.own_table import OwnTable
    from game.hosting.referee_seat import RefereeSeat
    from game.hosting.seat import Connection
    from game.plugin.campaign_support import Army
    from game.plugin.ruleset import RuleSet


def _connect(host: Host, sides: Sequence[str]) -> Connection:
    from game.hosting.connection import HostConnection

    return HostConnection(host, sides)


class WindowNavigator:
    def __init__(self, app: App, connect: Connect = _connect) -> None:
        self._app, self._connect = app, connect

    def show_menu(self) -> None:
        self._app.show(Menu(self._app))

    def show_learn(self) -> None:
        from game.client.screens.menu.learn import Learn

        self._app.show(Learn(self._app))

    def open_file(self, path: Path) -> None:
        from game.client.main.open_file import open_file

        open_file(self._app, path)

    def play(self, host: Host, briefed: bool = True) -> None:
        from game.client.main.local_battle import battle_screen

        self._app.show(battle_screen(self._app, host, self._connect, briefed))

    def play_campaign(self, host: CampaignHost) -> None:
        from game.client.main.local_campaign import LocalCampaign

        self._app.show(LocalCampaign(self._app, host, self._connect).screen())

    def referee_campaign(self, host: CampaignHost) -> None:
        from game.client.screens.referee.campaign_screen import refereed_screen

        self._app.show(refereed_screen(self._app, host))

    def sit_at(self, connection: RemoteConnection, own: OwnTable | None = None) -> None:
        from game.client.main.remote_table import sit_at

        sit_at(self._app, connection, own)

    def build_force(self, path: Path | None = None) -> None:
        from game.client.screens.force_builder import open_builder

        app = self._app
        open_builder(app, partial(app.show, app.screen if isinstance(app.screen, Menu) else Menu(app)), path)

    def save_force(self, setup: Setup[Any, Any], army: Army) -> None:
        from game.client.screens.force_builder import save_company

        save_company(self._app, setup, army)

    def build_army(
        self,
        setup: Setup[Any, Any],
        side: str,
        army: Army,
        cost_of: Callable[[Army], int],
        then: Callable[[Army], object],
    ) -> None:
        from game.client.main.builders import build_army

        build_army(self._app, setup, side, army, cost_of, then)

    def buy_army(
        self, rules: RuleSet[Any, Any], army: Army, points: int, then: Callable[[Army], object]
    ) -> None:
        from game.client.main.builders import buy_army

        buy_army(self._app, rules, army, points, then)

    def offer_referee(self, scenario: AnyScenario) -> None:
        from game.client.screens.referee.menus import offer_table

        offer_table(self._app, scenario)

    def open_referee(self, seat: RefereeSeat) -> None:
        from game.client.screens.referee.screen import RefereeScreen

        self._app.show(RefereeScreen(self._app, seat))

    def fit_picture(self, path: Path) -> None:
        from game.client.screens.picture.screen import FitScreen
        from game.generate.picture.reader import read_picture

        self._app.show(FitScreen(self._app, read_picture(path)))

    def name_terrain(self, path: Path) -> None:
        from game.client.screens.legend.screen import LegendScreen

        self._app.show(LegendScreen(self._app, path))

    def open_lesson(self, path: Path) -> None:
        from game.client.screens.lesson.screen import LessonScreen
        from game.lessons.runner import read_lesson

        self._app.show(LessonScreen(self._app, read_lesson(path)))


def open_window(first: Callable[[App], Screen]) -> None:
    headless = "There is no display to open a window on. The other commands need none: see `defilade --help`."
    named = any(os.environ.get(name) for name in ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER"))
    if sys.platform == "linux" and not named:
        raise BadInput(headless)
    os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")  # crisp type on a scaled desktop
    for name in ("SDL_VIDEO_X11_WMCLASS", "SDL_VIDEO_WAYLAND_WMCLASS"):
        os.environ[name] = "Defilade"  # for the task bar. pygame's own choice is "__main__.py"
    try:
        pygame.display.init()
    except pygame.error as error:
        raise BadInput(f"{headless} ({error})") from None
    if pygame.display.get_driver() == "offscreen" and not os.environ.get("SDL_VIDEODRIVER"):
        raise BadInput(headless)
    try:
        with thinking_processes():
            App(first, WindowNavigator).run()
    finally:
        pygame.display.quit()
