"""Tunes `hard` against `normal`: `python -m tests.benchmarks.tuning RULES WEIGHT=START... [-n BATTLES]`.

Each battle is played four times: from both sides, with the weights of the `Temper` nudged at random, and with
the opposite nudges. The weights lean toward whichever did better. The last line printed is for `HARD`.
"""

from argparse import ArgumentParser
from dataclasses import replace
from math import exp, log, sqrt
from random import Random
from statistics import fmean

from game.engine.position import Position
from game.plugin.registry import rule_set
from game.rulekit.conditions import strength_left
from game.simulate.run import play_out
from tests.benchmarks.players import FIRST_SEED, short_battle

NUDGE, DRIFT = 0.55, 0.5  # in the logarithm of a weight; luck alone moves it by about DRIFT in a whole run


def merit(battle, side):
    """The result, and a smoother figure that also counts the points and the strength left."""
    end, setup = Position(battle.setup, battle.state), battle.setup
    winner, both = battle.state.result.winner, (side, setup.opponents(side)[0])
    won = 0.5 if winner is None else float(winner == side)
    points = [setup.rules.mechanics.score(end, one) for one in both]
    kept = [strength_left(end, one) / battle.state.start_strength[one] for one in both]
    lead = (
        (points[0] - points[1]) / sum(one.points for one in battle.state.objectives)
        if all(kept)
        else 2 * won - 1
    )
    return won, 0.5 * won + 0.25 * lead + 0.5 * (kept[0] - kept[1])


def trial(made, logs, seed):
    """Both sides' merits with these weights, and without the look-ahead, which takes too long here."""
    rules = made.setup.rules
    profile = rules.ai.search_profile
    weights = profile.weights._replace(**{name: exp(value) for name, value in logs.items()})
    rules = replace(rules, ai=replace(rules.ai, search_profile=profile._replace(weights=weights, trials=0)))
    made, sides = replace(made, setup=replace(made.setup, rules=rules)), made.setup.side_ids
    return [
        merit(play_out(made, dict.fromkeys(sides, "normal") | {side: "hard"}, seed), side) for side in sides
    ]


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("rules")
    parser.add_argument("weights", nargs="+")
    parser.add_argument("-n", type=int, default=150)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    assert args.seed + args.n <= FIRST_SEED
    logs = {name: log(float(start)) for name, start in (one.split("=") for one in args.weights)}
    random, path, wins = Random(args.seed), [], []
    for seed in range(args.seed, args.seed + args.n):
        made, nudges = (
            short_battle(rule_set(args.rules), seed),
            {name: random.choice((-1, 1)) for name in logs},
        )
        up, down = (
            trial(made, {name: logs[name] + way * NUDGE * nudges[name] for name in logs}, seed)
            for way in (1, -1)
        )
        better = sum(smooth for _, smooth in up) - sum(smooth for _, smooth in down)
        logs = {name: logs[name] + DRIFT / sqrt(args.n) * better * nudges[name] for name in logs}
        path.append(logs)
        wins += [won for won, _ in up + down]
        if len(path) % 10 == 0:
            settled = {name: exp(fmean(one[name] for one in path[len(path) // 2 :])) for name in logs}
            weights = ", ".join(f"{name}={value:.2g}" for name, value in settled.items())
            print(
                f"{len(wins)} games, {fmean(wins[len(wins) // 2 :]):.0%} won of the later half: {weights}",
                flush=True,
            )
