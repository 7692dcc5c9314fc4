"""`defilade starter`"""

from argparse import Namespace

from game.board.theme import theme_named
from game.cli.output import print_json
from game.cli.streams import print_lines
from game.generate import LAYOUTS
from game.generate.starter_folder import MAP, write_starter
from game.plugin.registry import DEFAULT_RULES, rule_set


def run(args: Namespace) -> None:
    grid = LAYOUTS[args.grid]
    scenario = write_starter(
        args.folder, rule_set(args.rules or DEFAULT_RULES), grid, theme_named(args.theme)
    )
    if args.json:
        print_json({"map": str(args.folder / MAP), "scenario": str(scenario)})
    else:
        print_lines(f"Paint in Tiled:  {args.folder / MAP}")
        print_lines(f'Play it:         defilade play "{scenario}"')
        print_lines("After an edit, press F5 in the window.")
