"""`defilade referee`"""

from argparse import Namespace

from game.board.board import Board
from game.board.grid import Grid
from game.cli.campaigns import hosted
from game.client.main.window import open_window
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.referee.campaign_screen import refereed_screen
from game.client.screens.referee.screen import RefereeScreen
from game.errors import BadInput
from game.files.base.file_kind import CAMPAIGN_KINDS, kind_of
from game.files.locate import find
from game.hosting.referee_seat import RefereeSeat
from game.lessons.runner import read_lesson
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.referee.editor import PositionEditor
from game.referee.new_position import BLANK_SIZE, empty_scenario


def run(args: Namespace) -> None:
    if args.file is not None and kind_of(path := find(args.file)) in CAMPAIGN_KINDS:
        campaign = hosted(path, args.player, args.seed)
        open_window(lambda app: refereed_screen(app, campaign))
        return
    if args.player or args.seed is not None:
        raise BadInput(
            "--player and --seed are for a campaign. For one battle, the Table tab says who plays."
        )
    if args.file is None:
        blank = empty_scenario(Board.blank(Grid.SQUARE, *BLANK_SIZE), rule_set(DEFAULT_RULES))
        seat = RefereeSeat(PositionEditor(blank))
    elif kind_of(path := find(args.file)) == "lesson":
        lesson = read_lesson(path)
        open_window(lambda app: LessonScreen(app, lesson))
        return
    else:
        seat = RefereeSeat.open(path)
    open_window(lambda app: RefereeScreen(app, seat))
