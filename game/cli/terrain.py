"""`defilade terrain`"""

from argparse import Namespace

from game.board.grid import cell_name
from game.cli.inputs import cell_on, position_named
from game.cli.output import print_json, print_table
from game.cli.streams import print_lines
from game.plugin.ruleset import rules_of

_MOST_ROWS = 2000  # a table of more takes seconds to lay out


def run(args: Namespace) -> None:
    position = position_named(args.file, args.rules)
    land = position.land
    cells = [cell_on(position, args.cell)] if args.cell else list(land.board)
    if args.json:
        stacks = [{"at": c, "terrain": land[c].terrain, "elevation": land[c].elevation} for c in cells]
        print_json({"grid": land.grid.kind, "cells": stacks})
        return
    effects: dict[int, str] = {}
    for cell in cells:
        if (entry := land.board.entry(cell)) not in effects:
            layers = rules_of(position.setup).presentation.terrain_effects(position, cell)
            effects[entry] = "; ".join(f"{row.name}: {', '.join(filter(None, row[1:]))}" for row in layers)
    headings = ("Cell", "Terrain", "Elevation", "Effects")
    rows = [
        (cell_name(c), ", ".join(land[c].terrain), str(land[c].elevation), effects[land.board.entry(c)])
        for c in cells
    ]
    if len(rows) <= _MOST_ROWS:
        print_table(headings, rows)
    else:
        print_lines(*("{:9} {:24} {:10} {}".format(*row) for row in (headings, *rows)))
