"""`defilade referee`"""

from argparse import Namespace
from pathlib import Path

from game.board.board import Board
from game.board.grid import Grid
from game.cli.campaigns import campaign_host_for
from game.client.main.window import open_window
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.referee.campaign_screen import refereed_screen
from game.client.screens.referee.screen import RefereeScreen
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_KINDS, is_picture, kind_of
from game.files.locate import find
from game.hosting.referee_seat import RefereeSeat
from game.lessons.runner import read_lesson
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.referee.editor import PositionEditor
from game.referee.new_position import BLANK_SIZE, empty_scenario


def run(args: Namespace) -> None:
    path = None if args.file is None else find(args.file)
    if path and not is_picture(path) and kind_of(path) in CAMPAIGN_KINDS:
        campaign = campaign_host_for(path, args.player, args.seed)
        open_window(lambda app: refereed_screen(app, campaign))
        return
    if args.player or args.seed is not None:
        raise BadInput(
            "--player and --seed are for a campaign. For one battle, the Table tab says who plays."
        )
    if path is None:
        blank = empty_scenario(Board.blank(Grid.SQUARE, *BLANK_SIZE), rule_set(DEFAULT_RULES))
        seat = RefereeSeat(PositionEditor(blank))
    elif is_picture(path):
        _fit_grid(path)
        return
    elif kind_of(path) == "lesson":
        lesson = read_lesson(path)
        open_window(lambda app: LessonScreen(app, lesson))
        return
    else:
        seat = RefereeSeat.open(path)
    open_window(lambda app: RefereeScreen(app, seat))


def _fit_grid(path: Path) -> None:
    from game.client.screens.picture.screen import FitScreen  # slow to import
    from game.generate.picture.reader import read_picture

    photo = read_picture(path)
    open_window(lambda app: FitScreen(app, photo))
