"""`defilade terrain`"""

from argparse import Namespace

from game.api.questions import position_of, terrain
from game.board.grid import cell_name
from game.cli.inputs import board_named
from game.cli.output import print_json, print_table
from game.cli.streams import print_lines

_MOST_ROWS = 2000  # a table of more takes seconds to lay out


def run(args: Namespace) -> None:
    scenario = board_named(args.file, args.rules)
    cells = [terrain(scenario, args.cell)] if args.cell else terrain(scenario)
    if args.json:
        stacks = [{"at": cell.at, "terrain": cell.terrain, "elevation": cell.elevation} for cell in cells]
        print_json({"grid": position_of(scenario).grid.kind, "cells": stacks})
        return
    headings = ("Cell", "Terrain", "Elevation", "Effects")
    rows = [(cell_name(one.at), ", ".join(one.terrain), str(one.elevation), one.effects) for one in cells]
    if len(rows) <= _MOST_ROWS:
        print_table(headings, rows)
    else:
        print_lines(*("{:9} {:24} {:10} {}".format(*row) for row in (headings, *rows)))
