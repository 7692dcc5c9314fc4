"""`defilade list`"""

from argparse import Namespace

from game.cli.output import print_json, print_table
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario


def run(args: Namespace) -> None:
    setups = {name: read_scenario(path).setup for name, path in bundled_scenarios().items()}
    rows = [(name, s.title, s.rules.name, s.board.grid.kind, s.side_ids) for name, s in setups.items()]
    headings = ("name", "title", "rules", "grid", "sides")
    if args.json:
        print_json({"scenarios": [dict(zip(headings, row, strict=True)) for row in rows]})
    else:
        print_table([h.capitalize() for h in headings], [(*row[:-1], ", ".join(row[-1])) for row in rows])
