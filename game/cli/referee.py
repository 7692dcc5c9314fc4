"""`defilade referee`"""

from argparse import Namespace

from game.board.board import Board
from game.board.grid import Grid
from game.client.app import open_window
from game.client.referee.chair import Chair
from game.client.referee.lesson_screen import LessonScreen
from game.client.referee.menus import chair_for
from game.client.referee.screen import RefereeScreen
from game.files.library import find, kind_of
from game.referee.desk import Desk
from game.referee.lesson import read_lesson
from game.referee.opening import BLANK_SIZE, empty_table
from game.rules import DEFAULT_RULES, rule_set


def run(args: Namespace) -> None:
    if args.file is not None and kind_of(path := find(args.file)) == "lesson":
        lesson = read_lesson(path)
        open_window(lambda app: LessonScreen(app, lesson))
        return
    if args.file is None:
        chair = Chair(Desk(empty_table(Board.blank(Grid.SQUARE, *BLANK_SIZE), rule_set(DEFAULT_RULES))))
    else:
        chair = chair_for(find(args.file))
    open_window(lambda app: RefereeScreen(app, chair))
