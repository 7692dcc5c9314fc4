"""`defilade sight`"""

from argparse import Namespace
from dataclasses import asdict

from game.api.questions import position_of, sight
from game.api.scenario import PublicScenario
from game.board.grid import Cell, cell_name
from game.board.sight import sight_line
from game.cli.inputs import board_named
from game.cli.output import print_board, print_json
from game.cli.streams import print_lines
from game.engine.wording import counted
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import cover_in_words, distance_in_words, sight_verdict


def run(args: Namespace) -> None:
    scenario = board_named(args.file, args.rules)
    if args.end is None:
        _print_all_seen(scenario, args.start, args.json)
    else:
        _print_one_line(scenario, args.start, args.end, args.json)


def _print_one_line(scenario: PublicScenario, start: Cell, end: Cell, as_json: bool) -> None:
    answer = sight(scenario, start, end)
    if as_json:
        print_json(asdict(answer))
        return
    position = position_of(scenario)
    rules, line = rules_of(position.setup), sight_line(position.land, start, end)
    ends = f"{cell_name(start)} to {cell_name(end)}"
    print_lines(f"{ends}, {distance_in_words(rules, line)}: {sight_verdict(line)}.", answer.reason)
    if cover := cover_in_words(rules, line):
        print_lines(cover)


def _print_all_seen(scenario: PublicScenario, viewer: Cell, as_json: bool) -> None:
    cells = sight(scenario, viewer)
    if as_json:
        print_json({"cells": cells})
    else:
        legend = f"@ {cell_name(viewer)} sees {counted(len(cells), 'cell')}, marked o."
        print_board(position_of(scenario).setup.board, dict.fromkeys(cells, "o") | {viewer: "@"}, legend)
