"""`defilade play`"""

from argparse import Namespace

from game.ai.players import HUMAN, PLAYERS
from game.cli.inputs import players_named, scenario_named
from game.client.app import open_window
from game.client.battle.screen import BattleScreen
from game.client.sitting import Sitting, default_players
from game.errors import BadInput
from game.files.library import find, kind_of
from game.files.saves import Seating, read_save


def run(args: Namespace) -> None:
    path, allowed = find(args.file), [HUMAN, *PLAYERS]
    if kind_of(path) == "save":
        if args.seed is not None:
            raise BadInput("A save keeps its own dice. Leave out --seed.", path)
        battle, seating = read_save(path)
        sitting = Sitting(
            battle, Seating(players_named(args.player, seating.players, allowed), seating.seen), path
        )
    else:
        scenario = scenario_named(args.file)
        sitting = Sitting.begin(
            scenario, players_named(args.player, default_players(scenario), allowed), args.seed
        )
    open_window(lambda app: BattleScreen(app, sitting))
