"""`defilade check`"""

from argparse import Namespace

from game.cli.inputs import open_position, warn
from game.cli.output import print_json
from game.engine.display import counted
from game.files.library import find, kind_of


def run(args: Namespace) -> None:
    position, warnings = open_position(args.file)
    kind, board = kind_of(find(args.file)), position.setup.board
    warn(warnings)
    if args.json:
        print_json({"ok": True, "kind": kind, "warnings": list(warnings)})
        return
    units = f", {counted(len(position.units), 'unit')} under {position.setup.rules.name}" * (kind != "map")
    print(f"{args.file} is a sound {kind}: {board.width} by {board.height} {board.grid.kind} cells{units}.")
