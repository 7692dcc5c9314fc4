"""`defilade join`"""

from argparse import Namespace
from contextlib import closing

from game.cli.output import print_json
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import print_lines
from game.errors import BadInput
from game.hosting.network.bot import play_seat
from game.hosting.network.client import RemoteConnection


def run(args: Namespace) -> None:
    if args.json and args.bot is None:
        raise BadInput("--json goes with --bot. Without a bot, the result is shown in the window.")
    with closing(RemoteConnection(args.link, with_art=args.bot is None)) as connection:
        if args.bot is None:
            _open_window(connection)
            return
        end = play_seat(connection, args.bot.strip().casefold())
    if args.json:
        ending = {"round": end.round, "reason": end.reason, "outcome": end.outcome or None}
        print_json({"seat": str(connection.seat), "winners": end.winners, **ending})
    else:
        verdict = f"Won by {end.winners_text}" if end.winners else "A draw"
        print_lines(f"{verdict}: {end.reason}.")


def _open_window(connection: RemoteConnection) -> None:
    require_pygame_ce()
    from game.client.main.remote_table import table_screen  # a bot needs no pygame
    from game.client.main.window import open_window

    open_window(lambda app: table_screen(app, connection))
