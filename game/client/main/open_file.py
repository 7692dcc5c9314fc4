"""Opening a file that is dropped on the window or picked.

A file is read before anything changes, so a bad one leaves the screen as it was.
"""

from functools import partial
from pathlib import Path

from game.campaign.file import ReadCampaign, read_campaign
from game.campaign.save import read_campaign_save
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.legend.screen import LegendScreen
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.menu import Menu
from game.client.screens.menu.campaigns import Campaigns
from game.client.screens.menu.random_battle import RandomBattle
from game.client.setup.battle_options import BattleOptions
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, OptionsDialog
from game.files.base.file_kind import is_picture, kind_of
from game.files.locate import find
from game.files.saves.format import read_save
from game.files.scenario.reader import read_scenario
from game.generate.army_file import OpenArmy, read_army
from game.generate.default_scenario import scenarios_on
from game.hosting.campaign_host import CampaignHost
from game.hosting.host import Host
from game.lessons.runner import read_lesson


def open_file(app: App, path: Path) -> None:
    if is_picture(path):
        _open_picture(app, path)
        return
    kind = kind_of(find(str(path.absolute())))
    if kind == "save":
        _leave(app, path, partial(app.navigator.play, Host(*read_save(path), path)))
    elif kind == "campaign's save":
        read_campaign_save(path)  # hosting it writes to it, so that waits for the answer to any question
        _leave(app, path, lambda: app.navigator.play_campaign(CampaignHost.open(path)))
    elif kind == "campaign":
        _leave(app, path, partial(_show_in_campaigns, app, read_campaign(path)))
    elif kind == "map":
        _open_map(app, path)
    elif kind == "lesson":
        lesson = read_lesson(path)
        _leave(app, path, lambda: app.show(LessonScreen(app, lesson)))
    elif kind == "army":
        _leave(app, path, partial(_fight_with, app, read_army(path)))
    elif kind == "force":
        _leave(app, path, partial(app.navigator.build_force, path))
    else:
        _leave(app, path, partial(_show_in_menu, app, BattleOptions(read_scenario(path))))


def _open_picture(app: App, path: Path) -> None:
    from game.client.screens.picture.screen import FitScreen  # slow to import
    from game.generate.picture.reader import read_picture

    photo = read_picture(path)
    _leave(app, path, lambda: app.show(FitScreen(app, photo)))


def _open_map(app: App, path: Path) -> None:
    def name_terrain(file: Path) -> None:
        screen = LegendScreen(app, file)
        _leave(app, path, partial(app.show, screen))

    if existing := scenarios_on(path):
        options = [Choice(f"Open {one.name}", partial(open_file, app, one)) for one in existing]
        options += [Choice(f"Name the tiles for {one.name}…", partial(name_terrain, one)) for one in existing]
        options.append(Choice("Start another scenario…", partial(name_terrain, path)))
        app.open_dialog(OptionsDialog(path.name, options))
    else:
        name_terrain(path)


def _fight_with(app: App, opened: OpenArmy) -> None:
    screen = RandomBattle(app, opened.rules.name, app.navigator.show_menu)
    screen.forces.use_army(opened.rules, opened.army)
    app.show(screen)


def _leave(app: App, path: Path, then: Action) -> None:
    screen = app.screen
    if isinstance(screen, BattleScreen) and screen.seat.view.state.result is None:
        screen.controls.ask_to_leave(path.name, then)
    else:
        app.leave(then)


def _show_in_menu(app: App, options: BattleOptions) -> None:
    menu = app.screen if isinstance(app.screen, Menu) else Menu(app)
    app.show(menu)
    menu.offer(options)


def _show_in_campaigns(app: App, read: ReadCampaign) -> None:
    screen = app.screen if isinstance(app.screen, Campaigns) else Campaigns(app)
    app.show(screen)
    screen.offer(read)
