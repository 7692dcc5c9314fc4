"""`defilade render`"""

from argparse import Namespace

from game.ai.players import HUMAN
from game.cli.inputs import position_named
from game.client.export import board_image, png_bytes
from game.engine.state import REFEREE
from game.engine.view import view_of
from game.errors import BadInput
from game.files.library import find, kind_of
from game.files.saves import read_save
from game.files.text import write_atomically


def run(args: Namespace) -> None:
    if args.output.suffix.lower() != ".png":
        raise BadInput("Only PNG can be written. End the name with .png.", args.output)
    if kind_of(find(args.file)) == "save":
        battle, seating = read_save(find(args.file))
        view = battle.view(battle.onlooker([side for side, who in seating.players.items() if who == HUMAN]))
    else:
        position = position_named(args.file)
        view = view_of(position.setup, position.state, REFEREE)
    write_atomically(args.output, png_bytes(board_image(view, args.bare)))
