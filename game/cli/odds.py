"""`defilade odds`"""

from argparse import Namespace

from game.cli.inputs import scenario_named, unit_named
from game.cli.output import print_json, print_table
from game.cli.streams import print_lines
from game.engine.decisions import Refusal
from game.engine.odds import AttackOdds
from game.engine.position import Position
from game.engine.wording import percent
from game.errors import BadInput
from game.plugin.ruleset import rules_of


def run(args: Namespace) -> None:
    scenario = scenario_named(args.file)
    position = Position(scenario.setup, scenario.start)
    unit, target, *others = (unit_named(position, name) for name in (args.unit, args.target, *args.others))
    if len({one.id for one in (unit, target, *others)}) != 2 + len(others):
        raise BadInput("A unit is named twice. Each takes part once.")
    for attacker in (unit, *others):
        if attacker.side == target.side:
            raise BadInput(f"{attacker.name} and {target.name} are on the same side.")
    rules = rules_of(scenario.setup)
    if args.instead and args.instead not in rules.analysis.other_odds:
        raise BadInput(f"The {rules.name} rules have no {args.instead}. Leave out --{args.instead}.")
    if args.instead and others:
        raise BadInput(f"--{args.instead} is for one unit. Leave out --with.")
    try:
        if args.instead:
            forecast = rules.analysis.other_odds[args.instead](position, unit, target)
        else:
            forecast = rules.analysis.odds(position, unit, target, others)
    except Refusal as refusal:
        raise BadInput(f"That attack is not allowed. {refusal}") from None
    (_as_json if args.json else _as_tables)(forecast)


def _as_json(forecast: AttackOdds) -> None:
    modifiers = [
        {"reason": reason, "value": value, "to": part.name}
        for part in forecast.sums
        for reason, value in part.modifiers
    ]
    counts = next(chart.odds for chart in forecast.charts if chart.average is not None)
    named = {
        str(name): chance for c in forecast.charts if c.average is None for name, chance in c.odds.items()
    }
    losses = {str(loss): chance for loss, chance in counts.items()}
    print_json({"modifiers": modifiers, "losses": losses, **named, **forecast.figures})


def _as_tables(forecast: AttackOdds) -> None:
    rows = [(part.name, part.written, ", ".join(map(" ".join, part.figures()))) for part in forecast.sums]
    print_table(
        ("Number", "Total", "Made of"), rows, ". ".join(filter(None, (forecast.title, forecast.headline)))
    )
    for chart in forecast.charts:
        bars = [
            (str(result), percent(chance, 2), "#" * round(40 * chance))
            for result, chance in chart.odds.items()
        ]
        average = "" if chart.average is None else f": {chart.average:.3f} on average"
        print_table(("Result", "Chance", ""), bars, chart.title + average)
    for name, chance in forecast.figures.items():
        print_lines(f"{name.capitalize()}: {percent(chance, 2)}")
    if forecast.note:
        print_lines(forecast.note)
