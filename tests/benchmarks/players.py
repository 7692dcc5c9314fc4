"""The computer's levels against each other: `python -m tests.benchmarks.players [--rules R] [-n GAMES]`.

Each generated battle is played twice, with the sides swapped. A draw counts as half a win.
"""

from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from multiprocessing import get_context
from time import process_time

from game.ai.players import decide
from game.board.grid import Grid
from game.engine.battle import Battle
from game.generate import random_battle
from game.plugin.registry import rule_set, rule_set_names
from game.simulate.results import wilson

PAIRINGS = {"random": ("normal", "random"), "easy": ("normal", "easy"), "hard": ("hard", "normal")}
FIRST_SEED = 20_000  # the players were tuned on seeds below this
MOST_ROUNDS = 8


def short_battle(rules, seed):
    made = random_battle(rules, (Grid.SQUARE, Grid.ODD_ROWS)[seed % 2], None, seed, small=True)
    return replace(made, setup=replace(made.setup, rounds=min(made.setup.rounds, MOST_ROUNDS)))


def game(name, stronger, weaker, number, dice=FIRST_SEED):
    """The stronger player's score, and its seconds of thought for each round."""
    made = short_battle(rule_set(name), FIRST_SEED + number // 2)
    ours, battle, thought = made.setup.side_ids[number % 2], Battle.begin(made, dice + number), 0.0
    while battle.state.result is None:
        side, began = battle.sides_to_act[0], process_time()
        commands = decide(stronger if side == ours else weaker, battle.view(side), number)
        thought += (process_time() - began) * (side == ours)
        for command in commands:
            battle.submit(side, command)
    winner = battle.state.result.winner
    return 0.5 if winner is None else float(winner == ours), thought / battle.state.round


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument("--pairings", nargs="+", choices=PAIRINGS, default=PAIRINGS)
    parser.add_argument("-n", type=int, default=100)
    parser.add_argument("--jobs", type=int)
    parser.add_argument("--luck", action="store_true", help="play each game again with other dice")
    args = parser.parse_args()
    with ProcessPoolExecutor(args.jobs, get_context("spawn")) as pool:
        for name in args.rules:
            for stronger, weaker in map(PAIRINGS.get, args.pairings):
                play = partial(game, name, stronger, weaker)
                scores, times = zip(*pool.map(play, range(args.n)), strict=True)
                low, high = wilson(sum(scores), args.n)
                print(
                    f"{name:10} {stronger} beats {weaker}: {sum(scores) / args.n:.0%} ({low:.0%} to "
                    f"{high:.0%}), "
                    f"{scores.count(0.5)} draws; {sum(times) / args.n:.2f} s a round",
                    flush=True,
                )
                if args.luck:
                    again = [score for score, _ in pool.map(partial(play, dice=10**6), range(args.n))]
                    changed = sum(one != other for one, other in zip(scores, again, strict=True))
                    print(
                        f"  other dice: {sum(again) / args.n:.0%}; {changed / args.n:.0%} of results change"
                    )
