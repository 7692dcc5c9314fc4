"""Fits and checks the points values: `python -m tests.benchmarks.points {fit,even} [RULES...] [-n PAIRS]`.

Two armies fight twice on one generated map, changing ends, with `normal` on both sides.

`fit` pits lopsided armies against each other, and finds the per cents that best predict the margin from the
ratio of their prices. It leans on points_estimates.toml wherever the battles say little. `--write` puts the
result in rules.toml. `even` plays random armies on other seeds, at equal points and with a quarter more.
"""

import json
import tomllib
from argparse import ArgumentParser
from collections import Counter
from functools import reduce
from operator import getitem
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from time import process_time

import numpy as np
import tomlkit

from game.board.grid import Grid
from game.engine.position import Position
from game.errors import FieldError
from game.files.base.house_rules import overridden, tables_for
from game.generate import BattlePlan, points_of, random_army, random_battle, usual_size
from game.generate.recipes import recipe_for
from game.generate.recruiter import Recruiter
from game.plugin.campaign_support import Army, Veteran
from game.plugin.registry import rule_set
from game.rulekit.conditions import strength_left
from game.simulate.run import play_out

ESTIMATES = tomllib.loads(Path(__file__).with_name("points_estimates.toml").read_text(encoding="utf-8"))
FIT_PAIRS = {"honor": 120, "squads": 100, "frames": 65, "cards": 45, "mercenary": 70}
FRESH_SEEDS = 1_000_000
FINE = 1_000_000  # a usual price at which rounding is lost
LEAST_NOISE = 0.05  # in a margin's variance, so that a few games cannot be fitted exactly
DOUBT, LEAST_DOUBT = 0.5, 0.03  # of an estimate: a share of its logarithm, and a little more
LEEWAY = {"squads": 0.4}  # of that doubt. With all of it, so many figures are fitted to the noise


def fight(rules, armies, seed):
    """The first army's share of two games, and its margin: half the result, and half the strength kept."""
    shares, margins = [], []
    for order in (1, -1):
        plan = BattlePlan(armies=tuple(armies[::order]))
        size = usual_size(rules)
        made = random_battle(rules, (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2], size, seed, plan=plan)
        sides = made.setup.side_ids[::order]
        state = play_out(made, dict.fromkeys(sides, "normal"), 2 * seed + (order > 0)).state
        kept = [
            strength_left(Position(made.setup, state), side) / state.start_strength[side] for side in sides
        ]
        shares.append(0.5 if state.result.winner is None else float(state.result.winner == sides[0]))
        margins.append(shares[-1] - 0.5 + (kept[0] - kept[1]) / 2)
    return fmean(shares), fmean(margins)


def lopsided_army(rules, tables, points, random):
    """An army of one or two designs, so that what they differ in shows in the result."""
    support = rules.forces
    if support.varied_force:
        return random_army(rules, tables, points, random)
    designs, entries, spent = (
        [design(rules, tables, points, random) for _ in range(random.randint(1, 2))],
        [],
        0,
    )
    while spent < points - support.price(entry := designs[len(entries) % len(designs)], None, tables) / 2:
        entries.append(support.builder.finished(entry, entries))
        spent += support.price(entry, None, tables)
    return Army(tuple(Veteran(f"unit-{number}", entry) for number, entry in enumerate(entries)))


def design(rules, tables, points, random):
    """A unit with about half of its choices made at random, of which the points buy three to ten."""
    kinds = rules.forces.builder.kinds([], tables)
    while True:
        kind = random.choice([kinds[0], *kinds])
        picks = {one.label: random.choice(one.values) for one in kind.choices if random.random() < 0.5}
        try:
            Recruiter(rules, tables, random).units([entry := kind.with_picks(kind.entry, picks)], None)
        except FieldError:
            continue
        if 3 <= points / rules.forces.price(entry, None, tables) <= 10:
            return entry


def figures(table, path=()):
    """The path of each per cent that is fitted. One estimated at 0 is the usual unit's own."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from figures(value, (*path, key))
        elif value and key != "usual":
            yield (*path, key)


def with_figure(table, path, value):
    return overridden(table, reduce(lambda inner, key: {key: inner}, reversed(path), value))


def price_model(rules, armies, estimates, paths):
    """Returns the armies' log prices and their slopes, as a function of the change in each log figure."""
    fine, percents = estimates | {"usual": FINE}, [reduce(getitem, path, estimates) for path in paths]
    nudged = [with_figure(fine, path, percent + 1) for path, percent in zip(paths, percents, strict=True)]
    step = np.log1p(1 / (100 + np.array(percents)))
    variants = [tables_for(rules, {"points": table}) for table in (fine, *nudged)]
    owners, counts, logs = [], [], []
    for number, army in enumerate(armies):
        for text, count in Counter(json.dumps(unit.entry) for unit in army.units).items():
            owners.append(number)
            counts.append(count)
            logs.append(np.log([rules.forces.price(json.loads(text), army.force, one) for one in variants]))
    logs, holds = np.array(logs), np.equal.outer(range(len(armies)), owners) * counts
    steps = (logs[:, 1:] - logs[:, :1]) / step

    def model(change):
        spent = holds * np.exp(logs[:, 0] + steps @ change)
        totals = spent.sum(axis=1)
        return np.log(totals), spent @ steps / totals[:, None]

    return model


def regress(model, margins, doubts, used):
    """The likeliest changes, their errors, and the margins that they predict. It sees only the `used` pairs.

    A margin is taken for tanh(slope * log of the price ratio), plus noise.
    """
    change, slope, precision = np.zeros(len(doubts)), 1.0, np.diag([*doubts**-2, 0.1])
    for _ in range(60):  # Gauss-Newton, in short steps
        logs, slopes = model(change)
        lead = logs[::2] - logs[1::2]
        expected = np.tanh(slope * lead)
        misses = (margins - expected)[used]
        noise = max(np.mean(misses**2), LEAST_NOISE)
        leads = np.column_stack([slope * (slopes[::2] - slopes[1::2]), lead])
        jacobian = ((1 - expected**2)[:, None] * leads)[used]
        covariance = np.linalg.inv(jacobian.T @ jacobian / noise + precision)
        move = 0.3 * covariance @ (jacobian.T @ misses / noise - precision @ [*change, slope - 1])
        change, slope = change + move[:-1], slope + move[-1]
    return change, np.sqrt(np.diag(covariance))[:-1], expected


def explained(model, margins, doubts):
    """The share of the margins' variance that is predicted, for each fifth of them from the other four."""
    fifths = [np.arange(len(margins)) % 5 == fifth for fifth in range(5)]
    misses = [(margins - regress(model, margins, doubts, ~held)[2])[held] for held in fifths]
    return 1 - np.mean(np.concatenate(misses) ** 2) / np.mean(margins**2)


def fit(rules, pairs):
    """Returns the fitted [points]. Its `usual` keeps the mean price of the rules' own random units."""
    estimates = ESTIMATES[rules.name]
    tables, armies, margins = tables_for(rules, {"points": estimates}), [], []
    usual = recipe_for(rules).usual_points
    for seed in range(pairs):
        random = Random(f"fit {seed}")
        armies += [
            lopsided_army(rules, tables, round(usual * random.uniform(0.8, 1.15)), random) for _ in "ab"
        ]
        margins.append(fight(rules, armies[-2:], seed)[1])
    paths = list(figures(estimates))
    start = np.log1p([reduce(getitem, path, estimates) / 100 for path in paths])
    model = price_model(rules, armies, estimates, paths)
    margins, doubts = np.array(margins), (DOUBT * abs(start) + LEAST_DOUBT) * LEEWAY.get(rules.name, 1)
    change, errors, _ = regress(model, margins, doubts, np.full(pairs, True))
    before, after = (explained(model, margins, doubts * trust) for trust in (0.001, 1))
    print(f"{rules.name}, {pairs} pairs: estimates predict {before:.0%} of the variance, the fit {after:.0%}")
    fitted = estimates
    for path, was, now, error in zip(paths, start, start + change, errors, strict=True):
        low, percent, high = 100 * np.expm1([now - 2 * error, now, now + 2 * error])
        kept = max(round(percent), 1) if was > 0 else min(round(percent), -1)  # an advantage is never free
        fitted = with_figure(fitted, path, kept)
        print(f"  {'.'.join(path):28}{100 * np.expm1(was):5.0f} to {kept:4} ({low:.0f} to {high:.0f})")
    drift = mean_price(rules, fitted) / mean_price(rules, estimates)
    return fitted | {"usual": round(estimates["usual"] / drift)}


def mean_price(rules, points):
    tables = tables_for(rules, {"points": points})
    forces = (Recruiter(rules, tables, Random(seed)).sized(10) for seed in range(20))
    return fmean(rules.forces.price(entry, force, tables) for entries, force in forces for entry in entries)


def write(rules, fitted):
    path = rules.folder / "rules.toml"
    document = tomlkit.parse(path.read_text(encoding="utf-8"))
    for *tables, key in (("usual",), *figures(fitted)):
        reduce(getitem, tables, document["points"])[key] = reduce(getitem, tables, fitted)[key]
    path.write_text(tomlkit.dumps(document), encoding="utf-8")


def with_interval(shares):
    """The mean, and its 95% interval. A pair of games is one trial."""
    mean, error = fmean(shares), 1.96 * stdev(shares) / len(shares) ** 0.5
    return f"{mean:.0%} ({100 * max(mean - error, 0):.0f} to {100 * min(mean + error, 1):.0f})"


def even(rules, pairs):
    """Prints how often one of two equal armies takes both games, and the share of one with a quarter more."""
    tables, equal, more = tables_for(rules), [], []
    for seed in range(FRESH_SEEDS, FRESH_SEEDS + pairs):
        random = Random(f"even {seed}")
        first = random_army(rules, tables, recipe_for(rules).usual_points, random)
        points = points_of(rules, tables, first)
        equal.append(fight(rules, [first, random_army(rules, tables, points, random)], seed)[0])
        more.append(fight(rules, [random_army(rules, tables, round(1.25 * points), random), first], seed)[0])
    sweeps = [float(share in (0, 1)) for share in equal]
    print(f"| `{rules.name}` | {' | '.join(map(with_interval, (sweeps, more)))} |")


def main():
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("fit", "even"))
    parser.add_argument("rules", nargs="*", default=list(ESTIMATES))
    parser.add_argument("-n", type=int, help="pairs of games")
    parser.add_argument("--write", action="store_true")
    args = parser.parse_args()
    for rules in map(rule_set, args.rules):
        if args.job == "even":
            even(rules, args.n or 30)
        elif (fitted := fit(rules, args.n or FIT_PAIRS[rules.name])) and args.write:
            write(rules, fitted)
        print(f"{process_time():.0f} seconds so far", flush=True)


if __name__ == "__main__":
    main()
