"""The ways to the referee's table, and the ways out of it."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.dialogs.settings import settings_choice
from game.client.screens.battle import save_dialog
from game.client.screens.battle.screen import BattleScreen
from game.client.screens.referee.new_board import NewBoard
from game.client.screens.referee.seat import RefereeSeat
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import Choice, Message, OptionsDialog
from game.client.ui.pick_file import PickFile
from game.engine.decisions import Refusal
from game.engine.state import PUBLIC, REFEREE
from game.errors import BadInput
from game.files.base.file_kind import SAVE_SUFFIX, kind_of
from game.files.locate import user_folder
from game.files.saves.format import read_save
from game.files.scenario.reader import AnyScenario, read_scenario
from game.hosting.local_seat import LocalSeat
from game.referee.editor import PositionEditor
from game.referee.new_position import bare_map

if TYPE_CHECKING:
    from game.client.screens.referee.screen import RefereeScreen


def chair_for(path: Path) -> RefereeSeat:
    """At a map, a scenario or a save."""
    if (kind := kind_of(path)) == "save":
        battle, seating = read_save(path)
        return RefereeSeat(PositionEditor(battle), seating, path)
    if kind == "force":
        raise BadInput("This is a force. The referee's table opens a map, a scenario or a save.", path)
    chair = RefereeSeat(PositionEditor(bare_map(path) if kind == "map" else read_scenario(path)))
    chair.source = path
    return chair


def open_referee(app: App, chair: RefereeSeat) -> None:
    from game.client.screens.referee.screen import RefereeScreen  # which opens these menus

    app.show(RefereeScreen(app, chair))


def _lay_out(app: App, scenario: AnyScenario) -> None:
    open_referee(app, RefereeSeat(PositionEditor(scenario)))


def _openings(app: App, rules: str, first: Callable[[Action], object] = lambda go: go()) -> list[Choice]:
    """`first` may ask something before it goes."""
    from game.client.screens.lesson.screen import (
        offer_lessons,
        open_lesson,  # whose screen opens these menus
    )

    folder = next(filter(os.path.isdir, (user_folder() / "scenarios", user_folder())), Path.home())
    endings = (".toml", ".tmx", ".tmj", ".json", SAVE_SUFFIX)

    def pick() -> None:
        app.open_dialog(
            PickFile(
                app.open_dialog,
                "Open a map, a scenario or a save",
                folder,
                endings,
                lambda path: (
                    open_lesson(app, path)
                    if kind_of(path) == "lesson"
                    else open_referee(app, chair_for(path))
                ),
            )
        )

    return [
        Choice(
            "A blank board…", partial(first, lambda: app.open_dialog(NewBoard(rules, partial(_lay_out, app))))
        ),
        Choice("Open a file…", partial(first, pick)),
        Choice("Lessons…", partial(first, partial(offer_lessons, app))),
    ]


def from_the_menu(app: App, scenario: AnyScenario) -> None:
    chosen = Choice(f"Set up “{scenario.setup.title}”", partial(_lay_out, app, scenario))
    app.open_dialog(
        OptionsDialog("The referee's table", [*_openings(app, scenario.setup.rules.name), chosen])
    )


def from_a_battle(app: App, sitting: LocalSeat) -> None:
    def go() -> None:
        chair = RefereeSeat(PositionEditor(sitting.battle), sitting.seating)
        chair.take_over_from(sitting)
        open_referee(app, chair)

    text = "The referee sees both sides' secrets, gives every order, and can take back rolls."
    app.open_dialog(
        Message(
            "Take this battle to the referee's table?",
            text,
            [Choice("Stay", keys=("escape",)), Choice("Go", go, ("return",))],
        )
    )


def _back_to_play(app: App, chair: RefereeSeat) -> None:
    sitting = LocalSeat(chair.battle, chair.seating)
    sitting.take_over_from(chair)
    app.show(BattleScreen(app, sitting, briefed=True))


def once_saved(screen: "RefereeScreen", go: Action) -> None:
    """A battle saves itself, but a set-up would be lost."""
    if not screen.desk.unsaved:
        go()
        return
    save = Choice("Save…", partial(screen.take_away.save_scenario, go), ("return",))
    choices = [Choice("Discard it", go), Choice("Stay", keys=("escape",)), save]
    screen.app.open_dialog(Message("Save this set-up first?", "It has changes that are in no file.", choices))


def open_instead(screen: "RefereeScreen", path: Path) -> None:
    """The file is read first, so a bad one leaves the table as it is, and again in case saving changed it."""
    chair_for(path)
    once_saved(screen, lambda: open_referee(screen.app, chair_for(path)))


def read_again(screen: "RefereeScreen") -> None:
    if (path := screen.take_away.scenario_path or screen.chair.source) is None:
        raise Refusal("This table has no file to read again. Save it first.")

    def read() -> None:
        chair, eyes = chair_for(path), screen.chair.eyes
        # The room may be watching, so the view is no wider than it was.
        chair.eyes = eyes if eyes in (REFEREE, *chair.desk.setup.side_ids) else PUBLIC
        open_referee(screen.app, chair)

    if screen.desk.begun or screen.desk.unsaved:
        fate = (
            "The battle so far stays in its autosave."
            if screen.desk.begun
            else "Changes made here since it was saved are lost."
        )
        choices = [
            Choice("Read it", read),
            Choice("Stay", keys=("escape", "return")),
        ]
        screen.app.open_dialog(Message(f"Read {path.name} again?", fate, choices))
    else:
        read()
        screen.app.show_toast(f"Read {path.name} again.", good=True)


def show_menu(screen: "RefereeScreen") -> None:
    app, desk, take_away, leaving = screen.app, screen.desk, screen.take_away, partial(once_saved, screen)
    in_battle = [
        Choice("Save the battle as…", partial(save_dialog.save_as, app, screen.chair)),
        Choice("Replay", screen.show_replay),
        Choice("Back to the set-up", partial(desk.replace_with, desk.battle.scenario)),
        Choice("Play on without the referee", partial(_back_to_play, app, screen.chair)),
    ]
    options = [
        *_openings(app, desk.setup.rules.name, leaving),
        Choice("Save as a map and scenario…", take_away.save_scenario_as),
        Choice("Export a picture…", partial(take_away.export_png, screen.shown)),
        Choice("Export a print-and-play kit…", partial(take_away.export_kit, screen.shown)),
        *in_battle * desk.begun,
        settings_choice(app),
        Choice("Main menu", partial(leaving, screen.leave)),
        Choice("Quit", partial(leaving, app.quit)),
    ]
    app.open_dialog(OptionsDialog("The referee's table", options))
