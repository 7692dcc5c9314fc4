"""The ways to the referee's table, and the ways out of it."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from msgspec.structs import replace

from game.client.dialogs.picking import pick_file, pick_picture
from game.client.dialogs.report import Report
from game.client.dialogs.save_battle import SaveDialogs
from game.client.dialogs.settings import settings_choice
from game.client.dialogs.survivors import survivors_choice
from game.client.screens.menu.host_table import HostTable
from game.client.screens.referee.new_board import NewBoard
from game.client.screens.referee.table import RefereeTable
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.ui.canvas import Action
from game.client.ui.dialogs import STAY, Choice, Message, OptionsDialog
from game.engine.battle import Battle
from game.engine.decisions import Refusal
from game.engine.state import PUBLIC, REFEREE
from game.files.base.file_kind import (
    CAMPAIGN_KINDS,
    CAMPAIGN_SUFFIX,
    MAP_ENDINGS,
    PICTURE_ENDINGS,
    SAVE_SUFFIX,
    is_picture,
    kind_of,
)
from game.files.locate import user_folder
from game.files.saves.format import Saved
from game.files.scenario.reader import AnyScenario
from game.hosting.campaign_host import CampaignHost
from game.hosting.feed import UpdateFeed, summary_of
from game.hosting.network.protocol import REFEREE_SEAT
from game.hosting.network.table_plan import TablePlan
from game.hosting.referee_seat import RefereeSeat
from game.lessons.courses import bundled_lessons
from game.referee.editor import PositionEditor


def _lay_out(app: App, scenario: AnyScenario) -> None:
    app.navigator.open_referee(RefereeSeat(PositionEditor(scenario)))


def _open(app: App, path: Path) -> None:
    if is_picture(path):
        app.navigator.fit_picture(path)
    elif kind_of(path) == "lesson":
        app.navigator.open_lesson(path)
    elif kind_of(path) in CAMPAIGN_KINDS:
        app.navigator.referee_campaign(CampaignHost.of_file(path))
    else:
        app.navigator.open_referee(RefereeSeat.open(path))


def offer_lessons(app: App) -> None:
    start = app.navigator.open_lesson
    bundled = [Choice(title, partial(start, path)) for title, path in bundled_lessons().items()]
    pick = partial(pick_file, app, "Open a lesson", [user_folder()], [".toml"], start)
    app.open_dialog(OptionsDialog("Lessons", [*bundled, Choice("Open a lesson…", pick)]))


def _openings(app: App, rules: str, first: Callable[[Action], object] = lambda go: go()) -> list[Choice]:
    """Return the choices of what to put on the table. `first` may ask something before each goes."""
    folders = [user_folder() / "scenarios", user_folder()]
    endings = [".toml", *MAP_ENDINGS, SAVE_SUFFIX, CAMPAIGN_SUFFIX, *PICTURE_ENDINGS]
    pick = partial(
        pick_file,
        app,
        "Open a picture, map, scenario, campaign or save",
        folders,
        endings,
        partial(_open, app),
    )
    ways: dict[str, Action] = {
        "A blank board…": lambda: app.open_dialog(NewBoard(rules, partial(_lay_out, app))),
        "Open a file…": pick,
        "Lessons…": partial(offer_lessons, app),
    }
    return [Choice(label, partial(first, go)) for label, go in ways.items()]


def offer_table(app: App, scenario: AnyScenario) -> None:
    chosen = Choice(f"Set up “{scenario.setup.title}”", partial(_lay_out, app, scenario))
    picture = Choice("A picture…", partial(pick_picture, app, app.navigator.fit_picture))
    options = [picture, *_openings(app, scenario.setup.rules.name), chosen]
    app.open_dialog(OptionsDialog("The referee's table", options))


def once_saved(table: RefereeTable, go: Action) -> None:
    """Go on, after offering to save a set-up that would be lost. A battle saves itself."""
    if not table.editor.unsaved:
        go()
        return
    save = Choice("Save…", partial(table.exporter.save_scenario, go), ("return",))
    choices = [Choice("Discard it", go), STAY, save]
    table.app.open_dialog(Message("Save this set-up first?", "It has changes that are in no file.", choices))


def open_instead(table: RefereeTable, path: Path) -> None:
    if is_picture(path):
        table.app.navigator.open_file(path)
        return
    if kind_of(path) in CAMPAIGN_KINDS:
        once_saved(table, partial(_open, table.app, path))
        return
    RefereeSeat.open(path)  # so that a bad file leaves the table as it is; saving may yet change a good one
    once_saved(table, lambda: table.app.navigator.open_referee(RefereeSeat.open(path)))


def read_again(table: RefereeTable) -> None:
    app, editor = table.app, table.editor
    if (path := table.exporter.scenario_path or table.seat.source) is None:
        raise Refusal("This table has no file to read again. Save it first.")

    def read() -> None:
        seat, viewer = RefereeSeat.open(path), table.seat.viewer
        # The room may be watching, so the view is no wider than it was.
        seat.viewer = viewer if viewer in (REFEREE, *seat.editor.setup.side_ids) else PUBLIC
        app.navigator.open_referee(seat)

    if editor.begun or editor.unsaved:
        kept = "The battle so far stays in its autosave."
        lost = "Changes made here since it was saved are lost."
        choices = [Choice("Read it", read), Choice("Stay", keys=("escape", "return"))]
        app.open_dialog(Message(f"Read {path.name} again?", kept if editor.begun else lost, choices))
    else:
        read()
        app.show_toast(f"Read {path.name} again.", good=True)


def show_replay(table: RefereeTable) -> None:
    recording = UpdateFeed(table.editor.battle, table.seat.viewer).recording
    table.app.show(ReplayScreen(table.app, table.editor.setup, recording, back=table.app.screen))


def offer_to_host(table: RefereeTable) -> None:
    """Offer to serve a copy of the battle, with this window as its referee."""
    battle, seating = table.seat.saved
    if battle.faces_needed or REFEREE in battle.sides_to_act:
        raise Refusal("Make the call, or land the dice, before opening the table.")
    copy = Battle(battle.scenario, battle.state, battle.journal)
    plan = TablePlan(Saved(copy, replace(seating, seen={})))  # so that newcomers get a recap of it all
    plan.computers = {seat: table.editor.computers.get(seat.side) for seat in plan.computers}
    plan.sit_at(REFEREE_SEAT)
    table.app.open_dialog(HostTable(table.app, plan))


def export_choices(table: RefereeTable) -> list[Choice]:
    return [
        Choice("Save as a map and scenario…", table.exporter.save_scenario_as),
        Choice("Export a picture…", partial(table.exporter.export_png, table.map.view)),
        Choice("Export a print-and-play kit…", partial(table.exporter.export_kit, table.map.view)),
    ]


def next_battle_choice(table: RefereeTable) -> Choice:
    """Return the way on from a battle that is over."""
    app, campaign = table.app, table.seat.campaign
    if campaign is None:
        return survivors_choice(app, lambda: table.editor.battle)

    def go_on() -> None:
        campaign.finish_battle(table.editor.battle)
        app.navigator.referee_campaign(campaign)

    return Choice("On with the campaign", go_on)


def show_report(table: RefereeTable, onward: Choice | None) -> None:
    """Show the report of a battle that is over. `onward` leads on from a campaign's."""
    app, editor = table.app, table.editor
    table.map.deselect()
    ways_on = (
        Choice("Main menu", partial(app.leave, app.navigator.show_menu)),
        *([] if onward else [next_battle_choice(table)]),
        Choice("Replay", partial(show_replay, table)),
    )
    app.open_dialog(Report(editor.setup, summary_of(editor.battle), ways_on, onward))


def _hand_back(table: RefereeTable) -> None:
    host, navigator = table.seat.hand_back(), table.app.navigator
    if table.seat.campaign:
        navigator.play_campaign(table.seat.campaign)
    else:
        navigator.play(host)


def _in_battle(table: RefereeTable) -> list[Choice]:
    app, editor = table.app, table.editor
    apart_from_campaigns = [
        Choice("Open to remote players…", partial(offer_to_host, table)),
        Choice("Save the battle as…", SaveDialogs(app, table.seat).save_as),
        Choice("Back to the set-up", partial(table.go_back, editor.back_to_set_up)),
    ]
    return [
        *([next_battle_choice(table)] if editor.battle.state.result else []),
        *([] if table.seat.campaign else apart_from_campaigns),
        Choice("Replay", partial(show_replay, table)),
        Choice("Play on without the referee", partial(_hand_back, table)),
    ]


def show_menu(table: RefereeTable) -> None:
    app, editor, leaving = table.app, table.editor, partial(once_saved, table)
    options = [
        *_openings(app, editor.setup.rules.name, leaving),
        *export_choices(table),
        *(_in_battle(table) if editor.begun else []),
        settings_choice(app),
        Choice("Main menu", partial(leaving, app.navigator.show_menu)),
        Choice("Quit", partial(leaving, app.quit)),
    ]
    app.open_dialog(OptionsDialog("The referee's table", options))
