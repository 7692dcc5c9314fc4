"""`defilade play`"""

from argparse import Namespace

from game.ai.players import HUMAN, PLAYERS
from game.cli.inputs import players_named, scenario_named
from game.client.main.local_battle import battle_screen
from game.client.main.window import open_window
from game.errors import BadInput
from game.files.base.file_kind import kind_of
from game.files.locate import find
from game.files.saves.format import Players, read_save
from game.hosting.host import Host, default_players


def run(args: Namespace) -> None:
    path, allowed = find(args.file), [HUMAN, *PLAYERS]
    if kind_of(path) == "save":
        if args.seed is not None:
            raise BadInput("A save keeps its own dice. Leave out --seed.", path)
        battle, seating = read_save(path)
        host = Host(battle, Players(players_named(args.player, seating.players, allowed), seating.seen), path)
    else:
        scenario = scenario_named(args.file)
        host = Host.begin(scenario, players_named(args.player, default_players(scenario), allowed), args.seed)
    open_window(lambda app: battle_screen(app, host))
