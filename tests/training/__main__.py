"""Fits `expert`'s values by self-play, and writes each over its file: `python -m tests.training`.

The first games are between wayward players. Then each generation fits one value to the games of all the rule
sets, goes on from that with each one's own games, and has `expert` play new battles with the result.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from itertools import chain
from multiprocessing import get_context
from pathlib import Path

import numpy as np

from game.plugin.registry import BUNDLED, rule_set
from tests.training.fitting import BATCH, error_on, fitted
from tests.training.games import games_of

FIRST_BATTLES = 35


def steps_for(games, passes, least):
    return max(passes * sum(len(game.signs) for game in games) // BATCH, least)


def train(pool, names, first_battles, battles, generations):
    """Yield the values of each generation, by rule set."""
    games, values, shared = {name: [] for name in names}, dict.fromkeys(names), None
    seeds = range(first_battles)
    for generation in range(generations + 1):
        for name in names:
            new = list(chain(*pool.map(games_of, [name] * len(seeds), seeds, [values[name]] * len(seeds))))
            games[name] += new
            error = f", error {error_on(new, values[name]):.3f} on the new ones" if generation else ""
            print(f"Generation {generation}, {name}: {len(games[name])} games{error}", flush=True)
        everything = list(chain(*games.values()))
        shared = fitted(everything, shared, steps_for(everything, 2, 1000), generation)
        values = {
            name: fitted(its, shared, steps_for(its, 3, 250), generation) for name, its in games.items()
        }
        seeds = range(seeds.stop, seeds.stop + battles)
        yield values


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=list(BUNDLED))
    parser.add_argument("--generations", type=int, default=10)
    parser.add_argument("--battles", type=int, default=8, help="of each rule set in a generation")
    parser.add_argument("--first-battles", type=int, default=FIRST_BATTLES)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, help="write RULES.npz in this folder instead")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for values in train(pool, args.rules, args.first_battles, args.battles, args.generations):
            for name, value in values.items():
                file = args.out / f"{name}.npz" if args.out else rule_set(name).ai.fight_model.weights_file
                np.savez(file, **value._asdict())
