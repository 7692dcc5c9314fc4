"""`defilade odds`"""

from argparse import Namespace
from dataclasses import asdict

from game.api.questions import explained_odds, odds_figures, position_of
from game.cli.inputs import subject_named
from game.cli.output import print_json, print_table
from game.cli.streams import print_lines
from game.engine.odds import AttackOdds
from game.engine.wording import percent

_BAR_WIDTH = 40  # characters, for a certainty


def run(args: Namespace) -> None:
    position = position_of(subject_named(args.file))
    flags = f"--{args.kind}", "--with"
    attack = explained_odds(position, (args.unit, args.target, *args.supporters), args.kind, flags)
    if args.json:
        odds = odds_figures(attack)
        print_json({"modifiers": list(map(asdict, odds.modifiers)), "losses": odds.losses, **odds.outcomes})
    else:
        _print_tables(attack)


def _print_tables(attack: AttackOdds) -> None:
    rows = [(part.name, part.written, ", ".join(map(" ".join, part.figures()))) for part in attack.sums]
    title = ". ".join(filter(None, (attack.title, attack.headline)))
    print_table(("Number", "Total", "Made of"), rows, title)
    for chart in attack.charts:
        bars = [(str(result), percent(p, 2), "#" * round(_BAR_WIDTH * p)) for result, p in chart.odds.items()]
        average = "" if chart.average is None else f": {chart.average:.3f} on average"
        print_table(("Result", "Chance", ""), bars, chart.title + average)
    for name, chance in attack.figures.items():
        print_lines(f"{name.capitalize()}: {percent(chance, 2)}")
    if attack.note:
        print_lines(attack.note)
