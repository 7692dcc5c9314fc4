"""`defilade replay`"""

from argparse import Namespace

from game.ai.players import HUMAN
from game.cli.output import print_json
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import print_lines
from game.engine.history import log_lines
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.locate import find
from game.files.saves.format import read_save


def run(args: Namespace) -> None:
    path = find(args.file)
    if (kind := kind_of(path, "save")) != "save":
        raise BadInput(f"This is a {kind}, not a Defilade save.", path)
    battle, seating = read_save(path)
    side = battle.spoiler_free_viewer([side for side, who in seating.players.items() if who == HUMAN])
    if args.json:
        print_json({"title": battle.setup.title, "log": list(log_lines(battle.journal, side))})
    elif args.text:
        print_lines(battle.setup.title, *log_lines(battle.journal, side))
    else:
        require_pygame_ce()
        from game.client.main.window import open_window
        from game.client.screens.replay.screen import ReplayScreen
        from game.hosting.feed import UpdateFeed

        open_window(lambda app: ReplayScreen(app, battle.setup, UpdateFeed(battle, side).recording))
