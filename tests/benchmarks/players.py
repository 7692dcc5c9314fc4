"""The computer's levels against each other: `python -m tests.benchmarks.players [--rules R] [-n GAMES]`.

Each battle is played twice, with the sides swapped. A draw counts as half a win.
"""

import json
from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import lru_cache
from multiprocessing import get_context
from pathlib import Path
from time import process_time
from typing import NamedTuple

from game.ai.players import decide
from game.board.grid import Grid
from game.engine.battle import Battle
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.generate import random_battle
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, RAID, BattlePlan
from game.plugin.registry import rule_set, rule_set_names
from game.simulate.results import wilson
from tests.benchmarks.scripts import SCRIPTS

PAIRINGS = {
    "random": ("normal", "random"),
    "easy": ("normal", "easy"),
    "hard": ("hard", "normal"),
    "expert": ("expert", "hard"),
    "normal": ("expert", "normal"),
    **{name: ("expert", name) for name in SCRIPTS},
}
FIRST_SEED = 20_000  # the players were tuned and trained on seeds below this
MOST_ROUNDS = 8


def short_battle(rules, seed):
    made = random_battle(rules, (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2], None, seed, small=True)
    return replace(made, setup=replace(made.setup, rounds=min(made.setup.rounds, MOST_ROUNDS)))


def mission_battle(rules, seed):
    plan = BattlePlan((ATTACK, BREAKTHROUGH, CONVOY, RAID)[seed % 4])
    return random_battle(rules, (Grid.SQUARE, Grid.ODD_ROWS)[seed // 4 % 2], None, seed, True, plan)


def bundled_battle(rules, seed):
    """Each of the rule set's bundled scenarios that has two sides and is no lesson, in turn."""
    files = [file for name, file in sorted(bundled_scenarios().items()) if not name.startswith("first-")]
    scenarios = (
        read_scenario(file) for file in files if f'rules = "{rules.name}"' in file.read_text("utf-8")
    )
    scenarios = [one for one in scenarios if len(one.setup.sides) == 2]
    return scenarios[seed % len(scenarios)]


BATTLES = {"short": short_battle, "missions": mission_battle, "bundled": bundled_battle}


class Game(NamedTuple):
    battles: str
    rules: str
    stronger: str
    weaker: str
    dice: int
    number: int


@lru_cache(1)
def battle_for(battles, rules, seed):
    return BATTLES[battles](rule_set(rules), seed)


def played(game):
    """The stronger player's score, and its seconds of thought for each round."""
    made, number = battle_for(game.battles, game.rules, FIRST_SEED + game.number // 2), game.number
    ours, battle, thought = made.setup.side_ids[number % 2], Battle.begin(made, game.dice + number), 0.0
    while battle.state.result is None:
        side, began = battle.sides_to_act[0], process_time()
        who, view = game.stronger if side == ours else game.weaker, battle.view(side)
        commands = SCRIPTS[who](view) if who in SCRIPTS else decide(who, view, number)
        thought += (process_time() - began) * (side == ours)
        for command in commands:
            battle.submit(side, command)
    winner = battle.state.result.winner
    return 0.5 if winner is None else float(winner == ours), thought / battle.state.round


def results_of(games, pool, log):
    """Each game's result. Those in the log are not played again, and each new one goes there as it comes."""
    lines = log.read_text("utf-8").splitlines() if log and log.exists() else []
    known = {Game(*game): result for game, result in map(json.loads, lines)}
    to_play = [game for game in games if game not in known]
    for game, result in zip(to_play, pool.map(played, to_play, chunksize=2), strict=True):
        known[game] = result
        if log:
            with log.open("a", encoding="utf-8") as file:
                print(json.dumps([game, result]), file=file)
    return zip(*(known[game] for game in games), strict=True)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument(
        "--pairings", nargs="+", choices=PAIRINGS, default=["random", "easy", "hard", "expert"]
    )
    parser.add_argument("--battles", choices=BATTLES, default="short")
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--log", type=Path, help="keep each result in this file, and go on from those in it")
    parser.add_argument("--luck", action="store_true", help="play each game again with other dice")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for name in args.rules:
            for stronger, weaker in map(PAIRINGS.get, args.pairings):
                games = [Game(args.battles, name, stronger, weaker, FIRST_SEED, one) for one in range(args.n)]
                scores, times = results_of(games, pool, args.log)
                low, high = wilson(sum(scores), args.n)
                print(
                    f"{name:10} {stronger} beats {weaker}: {sum(scores) / args.n:.0%} ({low:.0%} to "
                    f"{high:.0%}), "
                    f"{scores.count(0.5)} draws; {sum(times) / args.n:.2f} s a round",
                    flush=True,
                )
                if args.luck:
                    again, _ = results_of([game._replace(dice=10**6) for game in games], pool, args.log)
                    changed = sum(one != other for one, other in zip(scores, again, strict=True))
                    print(
                        f"  other dice: {sum(again) / args.n:.0%}; {changed / args.n:.0%} of results change"
                    )
