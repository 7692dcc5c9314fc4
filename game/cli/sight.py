"""`defilade sight`"""

from argparse import Namespace

from game.board.grid import Cell, cell_name
from game.board.sight import sight_line
from game.board.viewshed import seen_from
from game.cli.inputs import AnyPosition, cell_on, position_named
from game.cli.output import print_board, print_json
from game.cli.streams import print_lines
from game.engine.wording import counted
from game.plugin.ruleset import rules_of
from game.plugin.sight_text import cover_in_words, span, verdict, why


def run(args: Namespace) -> None:
    position = position_named(args.file, args.rules)
    if args.end is None:
        _all_seen(position, cell_on(position, args.start), args.json)
    else:
        _one_line(position, cell_on(position, args.start), cell_on(position, args.end), args.json)


def _one_line(position: AnyPosition, start: Cell, end: Cell, as_json: bool) -> None:
    land, rules = position.land, rules_of(position.setup)
    line = sight_line(land, start, end)
    cover = rules.analysis.cover.applies(land, line)
    if as_json:
        facts = {"visible": line.visible, "grazed": line.grazed, "cover": cover, "distance": line.distance}
        print_json({**facts, "blocked_by": line.blocked_by, "reason": why(land, line)})
        return
    print_lines(
        f"{cell_name(start)} to {cell_name(end)}, {span(rules, line)}: {verdict(line)}.", why(land, line)
    )
    if line.visible:
        print_lines(cover_in_words(rules, line))


def _all_seen(position: AnyPosition, viewer: Cell, as_json: bool) -> None:
    board = position.land.board
    seen = seen_from(position.land, viewer)
    if as_json:
        print_json({"cells": board.cells_where(seen)})
    else:
        legend = f"@ {cell_name(viewer)} sees {counted(int(seen.sum()), 'cell')}, marked o."
        print_board(
            board, lambda cell: "@" if cell == viewer else "o" if seen[board.slot(cell)] else ".", legend
        )
