"""`defilade replay`"""

from argparse import Namespace

from game.ai.players import HUMAN
from game.cli.output import print_json
from game.engine.history import log_lines
from game.files.library import find
from game.files.saves import read_save


def run(args: Namespace) -> None:
    battle, seating = read_save(find(args.file))
    side = battle.onlooker([side for side, who in seating.players.items() if who == HUMAN])
    if args.json:
        print_json({"title": battle.setup.title, "log": list(log_lines(battle.journal, side))})
    elif args.text:
        print(battle.setup.title, *log_lines(battle.journal, side), sep="\n")
    else:
        from game.client.app import open_window
        from game.client.replay import ReplayScreen

        open_window(lambda app: ReplayScreen(app, battle, side))
