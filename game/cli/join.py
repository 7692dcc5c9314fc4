"""`defilade join`"""

from argparse import Namespace
from contextlib import closing

from game.cli.output import print_json
from game.cli.pygame_check import require_pygame_ce
from game.cli.streams import print_lines
from game.errors import BadInput
from game.hosting.network.bot import play_seat
from game.hosting.network.client import RemoteConnection
from game.rulekit.condition_text import sides_text


def run(args: Namespace) -> None:
    if args.json and args.bot is None:
        raise BadInput("--json goes with --bot. Without a bot, the result is shown in the window.")
    with closing(RemoteConnection(args.link, with_art=args.bot is None)) as connection:
        if args.bot is None:
            _open_window(connection)
            return
        seat, result = play_seat(connection, args.bot.strip().casefold())
    if args.json:
        ending = {"round": seat.view.round, "reason": result.reason, "outcome": result.outcome or None}
        print_json({"seat": str(connection.seat), "winners": result.winners, **ending})
    else:
        verdict = f"Won by {sides_text(seat.setup, result.winners)}" if result.winners else "A draw"
        print_lines(f"{verdict}: {result.reason}.")


def _open_window(connection: RemoteConnection) -> None:
    require_pygame_ce()
    from game.client.main.remote_table import table_screen  # a bot needs no pygame
    from game.client.main.window import open_window

    open_window(lambda app: table_screen(app, connection))
