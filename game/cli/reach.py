"""`defilade reach`"""

from argparse import Namespace

from game.api.questions import position_of, reach, unit_named
from game.cli.inputs import scenario_named
from game.cli.output import print_board, print_json
from game.engine.wording import counted


def run(args: Namespace) -> None:
    scenario = scenario_named(args.file)
    cells = reach(scenario, args.unit)
    if args.json:
        print_json({"cells": cells})
        return
    position = position_of(scenario)
    unit = unit_named(position, args.unit)
    marks = dict.fromkeys(cells, "o") | dict.fromkeys(position.occupants, "#") | {position.cell_of(unit): "@"}
    legend = f"@ {unit.name} can reach {counted(len(cells), 'cell')}, marked o. # is another unit."
    print_board(position.setup.board, marks, legend)
