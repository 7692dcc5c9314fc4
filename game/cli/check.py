"""`defilade check`"""

from argparse import Namespace
from collections.abc import Sequence

from game.cli.inputs import open_position
from game.cli.output import print_json
from game.cli.streams import print_lines, warn
from game.engine.wording import counted
from game.files.base.file_kind import kind_of
from game.files.forces import read_force
from game.files.locate import find


def run(args: Namespace) -> None:
    if (kind := kind_of(path := find(args.file))) == "force":
        force = read_force(path)
        troops = sum(element.size for element in force.elements.values() if not element.parts)
        warnings: Sequence[str] = force.warnings
        about = f"{troops:,} troops in {counted(len(force.elements), 'roster')}"
    else:
        position, warnings = open_position(args.file)
        board = position.setup.board
        units = f", {counted(len(position.units), 'unit')} under {position.setup.rules.name}" * (
            kind != "map"
        )
        about = f"{board.width} by {board.height} {board.grid.kind} cells{units}"
    warn(warnings)
    if args.json:
        print_json({"ok": True, "kind": kind, "warnings": list(warnings)})
    else:
        print_lines(f"{args.file} is a sound {kind}: {about}.")
