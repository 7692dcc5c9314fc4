"""`defilade check`"""

from argparse import Namespace

from game.api.questions import position_of
from game.cli.inputs import board_named
from game.cli.output import print_json
from game.cli.streams import print_lines, warn
from game.engine.wording import counted
from game.files.base.file_kind import kind_of
from game.files.forces import read_force
from game.files.locate import find


def run(args: Namespace) -> None:
    path = find(args.file)
    kind = kind_of(path)
    if kind == "force":
        force = read_force(path)
        warn(warnings := list(force.warnings))
        troops = sum(element.size for element in force.elements.values() if not element.parts)
        about = f"{troops:,} troops in {counted(len(force.elements), 'roster')}"
    else:
        scenario = board_named(args.file)
        warnings, position = scenario.warnings, position_of(scenario)
        board = position.setup.board
        about = f"{board.width} by {board.height} {board.grid.kind} cells"
        if kind != "map":
            about += f", {counted(len(position.units), 'unit')} under {scenario.rules}"
    if args.json:
        print_json({"ok": True, "kind": kind, "warnings": warnings})
    else:
        print_lines(f"{args.file} is a sound {kind}: {about}.")
