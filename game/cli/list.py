"""`defilade list`"""

from argparse import Namespace
from typing import Any

from game.campaign.file import read_campaign
from game.cli.output import print_json, print_table
from game.engine.setup import Setup
from game.files.locate import bundled_campaigns, bundled_scenarios
from game.files.scenario.reader import read_scenario


def run(args: Namespace) -> None:
    setups = {name: read_scenario(path).setup for name, path in bundled_scenarios().items()}
    rows = [(name, s.title, s.rules.name, s.board.grid.kind, s.side_ids) for name, s in setups.items()]
    headings = ("name", "title", "rules", "grid", "sides")
    plans = {name: read_campaign(path).plan for name, path in bundled_campaigns().items()}
    campaigns = [
        {"name": name, "title": one.title, "rules": one.rules, "battles": len(one.chapters)}
        for name, one in plans.items()
    ]
    if args.json:
        print_json(
            {"scenarios": [dict(zip(headings, row, strict=True)) for row in rows], "campaigns": campaigns}
        )
    else:
        table = [(*row[:-1], _line_up(setups[row[0]])) for row in rows]
        print_table([heading.capitalize() for heading in headings], table)
        print_table(
            ("Campaign", "Title", "Rules", "Battles"), [list(map(str, one.values())) for one in campaigns]
        )


def _line_up(setup: Setup[Any, Any]) -> str:
    """Return the sides with allies together, as in "blue + green, red"."""
    return ", ".join(map(" + ".join, setup.teams.values()))
