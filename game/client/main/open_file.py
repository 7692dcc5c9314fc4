"""Opening a file that is dropped on the window or picked, and reading it again after an edit.

A file is read before anything changes, so a bad one leaves the screen as it was.
"""

from functools import partial
from pathlib import Path

from game.client.screens.battle.screen import BattleScreen
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.menu import Menu
from game.client.screens.menu.new_scenario import NewScenario
from game.client.setup.battle_options import BattleOptions
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, Message, OptionsDialog
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.locate import find
from game.files.saves.format import read_save
from game.files.scenario.reader import read_scenario
from game.generate.default_scenario import scenarios_on
from game.hosting.local_seat import LocalSeat
from game.lessons.runner import read_lesson

_KEEP = Choice("Keep playing", keys=("escape",))


def open_file(app: App, path: Path) -> None:
    kind = kind_of(find(str(path.absolute())))
    if kind == "save":
        sitting = LocalSeat(*read_save(path), opened_from=path)
        _leave(app, path, lambda: app.show(BattleScreen(app, sitting)))
    elif kind == "map":
        _open_map(app, path)
    elif kind == "lesson":
        lesson = read_lesson(path)
        _leave(app, path, lambda: app.show(LessonScreen(app, lesson)))
    elif kind == "force":
        _leave(app, path, lambda: _menu(app).build(path))
    else:
        _leave(app, path, partial(_show_in_menu, app, BattleOptions(read_scenario(path))))


def _open_map(app: App, path: Path) -> None:
    def start_one() -> None:
        app.open_dialog(NewScenario(app, path, partial(open_file, app)))

    if existing := scenarios_on(path):
        options = [Choice(f"Open {one.name}", partial(open_file, app, one)) for one in existing]
        app.open_dialog(OptionsDialog(path.name, [*options, Choice("Start another scenario…", start_one)]))
    else:
        start_one()


def _leave(app: App, path: Path, then: Action) -> None:
    screen = app.screen
    if isinstance(screen, BattleScreen) and screen.battle.state.result is None:
        app.open_dialog(
            Message(
                f"Leave this battle for {path.name}?", _fate(screen.sitting), [_KEEP, Choice("Open it", then)]
            )
        )
    else:
        screen.before_closing(then)


def _fate(sitting: LocalSeat) -> str:
    return (
        sitting.autosave_trouble
        or "Whatever you have played is kept in its autosave, under Load in the menu."
    )


def _menu(app: App) -> Menu:
    return app.screen if isinstance(app.screen, Menu) else Menu(app)


def _show_in_menu(app: App, line_up: BattleOptions) -> None:
    menu = _menu(app)
    app.show(menu)
    menu.offer(line_up)


def restart(app: App, sitting: LocalSeat) -> None:
    """Offer to begin the battle again from its files as they now are."""
    scenario = sitting.battle.scenario
    if scenario.file is None:
        raise BadInput(
            "This battle was not begun from a scenario file, so there is none to read again. A save keeps "
            "its own map."
        )
    line_up = BattleOptions(read_scenario(scenario.file))
    line_up.carry_over([sitting.players[side] for side in scenario.setup.side_ids], sitting.switched)
    again = Choice("Restart", lambda: app.show(BattleScreen(app, line_up.begin(), briefed=True)), ("return",))
    words = f"It begins again from {scenario.file.name} and its map as they are now. {_fate(sitting)}"
    app.open_dialog(
        Message("Restart the battle?", "\n\n".join((words, *line_up.scenario.warnings)), [_KEEP, again])
    )
