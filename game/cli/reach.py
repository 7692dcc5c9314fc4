"""`defilade reach`"""

from argparse import Namespace

from game.api.questions import position_of, reach, unit_named
from game.cli.inputs import subject_named
from game.cli.output import print_board, print_json
from game.engine.wording import counted


def run(args: Namespace) -> None:
    subject = subject_named(args.file)
    cells = reach(subject, args.unit)
    if args.json:
        print_json({"cells": cells})
        return
    position = position_of(subject)
    unit = unit_named(position, args.unit)
    marks = dict.fromkeys(cells, "o") | dict.fromkeys(position.occupants, "#") | {position.cell_of(unit): "@"}
    legend = f"@ {unit.name} can reach {counted(len(cells), 'cell')}, marked o. # is another unit."
    print_board(position.setup.board, marks, legend)
