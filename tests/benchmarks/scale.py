"""Two rounds of `normal` against itself, with few units and many: `python -m tests.benchmarks.scale`.

`--units 500 --rounds 1` gives a round of the largest battle.
"""

from argparse import ArgumentParser
from hashlib import sha256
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
from tests.kit import scenario, unit

FEW = 12


def battle_of(name, units, fog):
    """Generated ground with the same room for each unit, and armies as far apart as in a random battle."""
    rules, recipe, random = rule_set(name), recipe_for(rule_set(name)), Random(1)
    width, height = (round(cells * sqrt(units / FEW)) for cells in recipe.size)
    made = random_battle(rules, Grid.SQUARE, (width, height), 1)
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


def play(made, rounds, who="normal"):
    """The processor time taken, and a digest of the log, which a change for speed must leave alone."""
    began, battle = process_time(), Battle.begin(made, 1)
    while battle.state.round <= rounds and battle.sides_to_act:
        side = battle.sides_to_act[0]
        for command in decide(who, battle.view(side), 1):
            battle.submit(side, command)
    seconds = process_time() - began
    return seconds, sha256("".join(log_lines(battle.journal, REFEREE)).encode()).hexdigest()[:6]


if __name__ == "__main__":
    parser = ArgumentParser()
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument("--units", type=int, default=10 * FEW)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--player", default="normal")
    args = parser.parse_args()
    for name in args.rules:
        for fog in (False, True):
            (few, _), (many, digest) = (
                play(battle_of(name, units, fog), args.rounds, args.player) for units in (FEW, args.units)
            )
            figures = f"{few:5.2f} s with {FEW}, {many:6.2f} s with {args.units}: {many / few:5.1f} times"
            print(f"{name:10} {'fog' if fog else '   '} {figures} (log {digest})", flush=True)
