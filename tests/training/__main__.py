"""Fits `expert`'s values by self-play, and writes each over its file: `python -m tests.training`.

The first games are between wayward players. Then each generation fits one value to the games of all the rule
sets, goes on from that with each one's own games, and has `expert` play new battles with the result.
The values for missions come second. They start from the plain value, and go on learning from its games too.
"""

from argparse import ArgumentParser
from collections import deque
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import chain
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

import numpy as np

from game.ai.expert.value import Value, weights_file
from game.plugin.registry import BUNDLED, rule_set
from tests.training.fitting import BATCH, error_on, fitted, widened
from tests.training.games import games_of
from tests.training.samples import Game, as_wide_as

FEWEST_KEPT = 600  # games of each rule set
AVERAGED = 4  # the last generations, whose mean is steadier than any one of them


class Generation(NamedTuple):
    shared: Value
    values: dict[str, Value]  # by rule set
    games: dict[str, list[Game]]


def steps_for(games, least):
    """Enough to go through the games twice."""
    return max(2 * sum(len(game.signs) for game in games) // BATCH, least)


def recent(games):
    """The games without the oldest, which a weaker player made."""
    return games[-max(len(games) * 5 // 6, FEWEST_KEPT) :]


def train(pool, names, battles, generations, plain=None):
    """Yield each generation. Given the last one of plain battles, it trains on missions."""
    games, values, shared = {name: [] for name in names}, dict.fromkeys(names), None
    for generation in range(generations + 1):
        seeds = range(generation * battles, (generation + 1) * battles)
        for name in names:
            play = partial(games_of, name, value=values[name], for_missions=bool(plain))
            new = list(chain(*pool.map(play, seeds)))
            games[name] += new
            error = f", error {error_on(new, values[name]):.3f} on the new ones" if generation else ""
            print(f"Generation {generation}, {name}: {len(games[name])} games{error}", flush=True)
        kept = {name: recent(its) for name, its in games.items()}
        if plain:
            shared = shared or widened(plain.shared, new[0].features)
            for name in names:
                kept[name] += [as_wide_as(new[0], game) for game in plain.games[name][-FEWEST_KEPT:]]
        everything = list(chain(*kept.values()))
        shared = fitted(everything, shared, steps_for(everything, 1000), generation)
        values = {name: fitted(its, shared, steps_for(its, 250), generation) for name, its in kept.items()}
        yield Generation(shared, values, games)


def write_mean(values, file):
    np.savez(file, **Value(*(np.mean(arrays, 0) for arrays in zip(*values, strict=True)))._asdict())


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=list(BUNDLED))
    parser.add_argument("--generations", type=int, default=14)
    parser.add_argument("--battles", type=int, default=24, help="of each rule set in a generation")
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--out", type=Path, help="write the files in this folder instead, after their rules")
    args, last = parser.parse_args(), None
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for for_missions in (False, True):
            latest = deque(maxlen=AVERAGED)
            for generation in train(pool, args.rules, args.battles, args.generations, last):
                latest.append(generation.values)
                for name in args.rules:
                    file = weights_file(rule_set(name).ai.fight_model, for_missions)
                    file = args.out / f"{name}_{file.name}" if args.out else file
                    write_mean([values[name] for values in latest], file)
            last = generation
