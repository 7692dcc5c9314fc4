"""A battle's briefing, menu and after-action report."""

from functools import partial
from typing import TYPE_CHECKING

from game.client.dialogs.report import Report
from game.client.dialogs.settings import settings_choice
from game.client.screens.battle import save_dialog
from game.client.ui.dialogs import Choice, Message, OptionsDialog

if TYPE_CHECKING:
    from game.client.screens.battle.screen import BattleScreen


def show_briefing(screen: "BattleScreen") -> None:
    screen.app.open_dialog(
        Message(screen.setup.title, screen.setup.briefing, [Choice("To battle", keys=("return", "escape"))])
    )


def show_report(screen: "BattleScreen") -> None:
    choices = [
        Choice("Main menu", screen.leave),
        Choice("Replay", screen.show_replay),
        Choice("See the map", keys=("escape", "return")),
    ]
    screen.app.open_dialog(Report(screen.battle, choices))


def _call_referee(screen: "BattleScreen") -> None:
    from game.client.screens.referee.menus import from_a_battle  # whose screen builds on this one

    from_a_battle(screen.app, screen.sitting)


def show_menu(screen: "BattleScreen") -> None:
    options = [
        *[Choice("Briefing", partial(show_briefing, screen))] * bool(screen.setup.briefing),
        Choice("Save as…", partial(save_dialog.save_as, screen.app, screen.sitting)),
        Choice("Replay" if screen.battle.state.result else "Replay so far", screen.show_replay),
        Choice("Referee's table…", partial(_call_referee, screen)),
        *[Choice("Restart…", screen.restart, ("f5",))] * bool(screen.battle.scenario.file),
        Choice("The rules", screen.show_rules, ("f3",)),
        settings_choice(screen.app),
        Choice("Main menu", screen.leave),
        Choice("Quit", screen.app.quit),
    ]
    screen.app.open_dialog(OptionsDialog(screen.setup.title, options))
