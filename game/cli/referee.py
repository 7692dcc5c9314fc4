"""`defilade referee`"""

from argparse import Namespace

from game.board.board import Board
from game.board.grid import Grid
from game.client.main.window import open_window
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.referee.screen import RefereeScreen
from game.files.base.file_kind import kind_of
from game.files.locate import find
from game.hosting.referee_seat import RefereeSeat
from game.lessons.runner import read_lesson
from game.plugin.registry import DEFAULT_RULES, rule_set
from game.referee.editor import PositionEditor
from game.referee.new_position import BLANK_SIZE, empty_scenario


def run(args: Namespace) -> None:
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
