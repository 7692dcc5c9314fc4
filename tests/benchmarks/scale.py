"""Two rounds of `normal` against itself, with few units and many: `python -m tests.benchmarks.scale`.

`--largest` times one round of 500 a side instead, for `normal` and for `random`.
"""

import gc
from argparse import ArgumentParser
from hashlib import sha256
from itertools import product
from math import sqrt
from random import Random
from time import process_time

from game.ai.players import decide
from game.board.grid import Grid
from game.engine.battle import Battle
from game.engine.history import log_lines
from game.engine.state import REFEREE
from game.files.base.house_rules import tables_for
from game.generate.battle import random_battle
from game.generate.recipes import recipe_for
from game.generate.recruiter import Recruiter
from game.plugin.registry import rule_set, rule_set_names
from game.simulate.workers import collecting_seldom
from tests.kit import scenario, unit

FEW, MOST = 12, 500


def battle_of(name, units, fog, seed=1):
    """Generated ground with the same room for each unit, and armies as far apart as in a random battle."""
    rules, recipe, random = rule_set(name), recipe_for(rule_set(name)), Random(seed)
    width, height = (round(cells * sqrt(units / FEW)) for cells in recipe.size)
    made = random_battle(rules, Grid.SQUARE, (width, height), seed)
    land, entries = made.setup.landscape(), []
    drawn, force = Recruiter(rules, tables_for(rules), random).sized(units)
    for side, towards in (("blue", -1), ("red", 1)):
        front = width // 2 + towards * recipe.gap // 2
        cells = [cell for cell in land.board if land[cell].terrain == ("grass",) and (cell[0] + cell[1]) % 2]
        cells = [cell for cell in cells if (cell[0] - width // 2) * towards > 0]
        cells.sort(key=lambda cell: (abs(cell[0] - front - towards / 4), cell[1]))
        entries += [unit(f"{side}-{n}", side, cells[n], **entry) for n, entry in enumerate(drawn)]
    objectives = [{"at": list(one.at), "points": one.points} for one in made.start.objectives]
    return scenario(
        rules, entries, on=land.board, forces=[force] * 2 if force else (), objectives=objectives, fog=fog
    )


@collecting_seldom()
def play(made, rounds, who="normal"):
    """The processor time taken, and a digest of the log, which a change for speed must leave alone."""
    gc.collect()  # what earlier battles left
    began, battle = process_time(), Battle.begin(made, 1)
    while battle.state.round <= rounds and battle.sides_to_act:
        side = battle.sides_to_act[0]
        for command in decide(who, battle.view(side), 1):
            battle.submit(side, command)
    seconds = process_time() - began
    return seconds, sha256("".join(log_lines(battle.journal, REFEREE)).encode()).hexdigest()[:6]


def compare(name, units, fog, runs):
    """Print the best time of each size. They alternate, so that a busy spell slows them alike."""
    turns = [[play(battle_of(name, size, fog), 2) for size in (FEW, units)] for _ in range(runs)]
    (few, _), (many, digest) = map(min, zip(*turns, strict=True))
    figures = f"{few:5.2f} s with {FEW}, {many:6.2f} s with {units}: {many / few:5.1f} times"
    print(f"{name:10} {'fog' if fog else '   '} {figures} (log {digest})", flush=True)


def time_largest(name, fog):
    times = {who: play(battle_of(name, MOST, fog), 1, who)[0] for who in ("normal", "random")}
    figures = ", ".join(f"{who} {seconds:.1f} s" for who, seconds in times.items())
    print(f"{name:10} {'fog' if fog else '   '} {figures}", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument("--units", type=int, default=10 * FEW)
    parser.add_argument("--runs", type=int, default=2)
    parser.add_argument("--largest", action="store_true")
    parser.add_argument("--no-fog", action="store_true")
    args = parser.parse_args()
    for name, fog in product(args.rules, (False,) if args.no_fog else (False, True)):
        time_largest(name, fog) if args.largest else compare(name, args.units, fog, args.runs)
