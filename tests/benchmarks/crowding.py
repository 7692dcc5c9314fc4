"""What its short cuts in a crowd cost `normal`: `python -m tests.benchmarks.crowding`.

One side plays as it would in a crowded battle, and the other weighs every unit and cell. Each battle is
fought twice, with the sides swapped. Under `cards` there are no such short cuts.
"""

from argparse import ArgumentParser
from dataclasses import replace
from math import inf
from statistics import fmean
from unittest.mock import patch

from game.ai.players import decide
from game.aikit import neighbourhood
from game.engine.battle import Battle
from game.engine.position import Position
from game.rulekit.conditions import strength_left
from tests.benchmarks.scale import battle_of

UNITS, ROUNDS = 20, 5


def play(name, seed, crowded_side, horde):
    """The crowded side's share of the win, and the share of its strength left, less its enemy's."""
    made = battle_of(name, UNITS, fog=False, seed=seed)
    battle = Battle.begin(replace(made, setup=replace(made.setup, rounds=ROUNDS)), seed)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        limits = {"CROWD": 0 if side == crowded_side else inf, "HORDE": 0 if horde else inf}
        with patch.multiple(neighbourhood, **limits):
            commands = decide("normal", battle.view(side), seed)
        for command in commands:
            battle.submit(side, command)
    end, winner = Position(battle.setup, battle.state), battle.state.result.winner
    kept = {side: strength_left(end, side) / began for side, began in battle.state.start_strength.items()}
    return 0.5 if winner is None else winner == crowded_side, 2 * kept[crowded_side] - sum(kept.values())


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=["honor", "squads", "mercenary", "frames"])
    parser.add_argument("--battles", type=int, default=8)
    parser.add_argument("--horde", action="store_true", help="as it plays in the very largest battles")
    args = parser.parse_args()
    for name in args.rules:
        games = [
            play(name, seed, side, args.horde) for seed in range(args.battles) for side in ("blue", "red")
        ]
        wins, leads = zip(*games, strict=True)
        print(f"{name:10} wins {sum(wins):g} of {len(games)}; strength kept {fmean(leads):+.0%}", flush=True)
