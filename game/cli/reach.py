"""`defilade reach`"""

from argparse import Namespace

from game.cli.inputs import scenario_named, unit_named
from game.cli.output import print_board, print_json
from game.engine.position import Position
from game.engine.wording import counted
from game.plugin.ruleset import rules_of


def run(args: Namespace) -> None:
    scenario = scenario_named(args.file)
    position = Position(scenario.setup, scenario.start)
    unit = unit_named(position, args.unit)
    cells = sorted(rules_of(scenario.setup).analysis.reach(position, unit), key=lambda cell: cell[::-1])
    if args.json:
        print_json({"cells": cells})
        return
    marks = dict.fromkeys(cells, "o") | dict.fromkeys(position.occupants, "#")
    legend = f"@ {unit.name} can reach {counted(len(cells), 'cell')}, marked o. # is another unit."
    here = position.cell_or_none(unit)
    print_board(scenario.setup.board, lambda cell: "@" if cell == here else marks.get(cell, "."), legend)
