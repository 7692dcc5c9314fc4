"""Fits `expert`'s values by self-play, and writes each over its file: `python -m tests.training`.

The first games are between wayward players. Then each generation fits one value to the games of all the rule
sets, goes on from that with each one's own games, and has `expert` play new battles with the result.
"""

from argparse import ArgumentParser
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from game.ai.expert.value import Value
from game.plugin.registry import BUNDLED, rule_set
from tests.training.fitting import BATCH, error_on, fitted
from tests.training.games import games_of

AVERAGED = 4  # the last generations, whose mean is steadier than any one of them


def steps_for(games, least):
    """Enough to go through the games twice."""
    return max(2 * sum(len(game.signs) for game in games) // BATCH, least)


def recent(games):
    """The games without the oldest, which a weaker player made."""
    return games[-max(len(games) * 5 // 6, 600) :]


def train(pool, names, battles, generations):
    """Yield the values of each generation, by rule set."""
    games, values, shared = {name: [] for name in names}, dict.fromkeys(names), None
    for generation in range(generations + 1):
        seeds = range(generation * battles, (generation + 1) * battles)
        for name in names:
            new = list(chain(*pool.map(games_of, [name] * battles, seeds, [values[name]] * battles)))
            games[name] += new
            error = f", error {error_on(new, values[name]):.3f} on the new ones" if generation else ""
            print(f"Generation {generation}, {name}: {len(games[name])} games{error}", flush=True)
        kept = {name: recent(its) for name, its in games.items()}
        everything = list(chain(*kept.values()))
        shared = fitted(everything, shared, steps_for(everything, 1000), generation)
        values = {name: fitted(its, shared, steps_for(its, 250), generation) for name, its in kept.items()}
        yield values


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=list(BUNDLED))
    parser.add_argument("--generations", type=int, default=14)
    parser.add_argument("--battles", type=int, default=24, help="of each rule set in a generation")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, help="write RULES.npz in this folder instead")
    args, latest = parser.parse_args(), deque(maxlen=AVERAGED)
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for values in train(pool, args.rules, args.battles, args.generations):
            latest.append(values)
            for name in args.rules:
                mean = Value(
                    *(np.mean(arrays, 0) for arrays in zip(*(one[name] for one in latest), strict=True))
                )
                file = args.out / f"{name}.npz" if args.out else rule_set(name).ai.fight_model.weights_file
                np.savez(file, **mean._asdict())
