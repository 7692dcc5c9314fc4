"""What a refit is worth in Cinder Town: `python -m tests.benchmarks.refits`.

One side refits and the other does not. Then `normal` plays both, on ten seeds with each side refitting.
"""

import dataclasses
from functools import partial

from msgspec.structs import replace

from game.ai.players import decide
from game.engine.battle import Battle
from game.engine.commands import COMMIT, options, with_order
from game.engine.state import Command
from game.files.locate import bundled_scenarios
from game.files.scenario.reader import read_scenario
from game.rules.frames.refit import FRAMES, as_built, fitted

SEEDS = range(1, 11)
HEAVIEST = ("defense", 1), ("defense", 2), ("direct", 1), ("direct", 2), (FRAMES, 5)


def heaviest(view):
    """As near to five frames, two defense and two direct systems as the limit allows, defense first."""
    commands = []
    for part, wanted in HEAVIEST:
        for unit in view.units_in_play(view.side):
            built, trial, orders = as_built(view, unit), view, []
            if fitted(built, part) >= wanted:
                continue
            if part != FRAMES and len(built.systems) == view.tables.squad.most_systems:
                spare = next(one for one in ("spot", "movement", "melee", "artillery") if built.has(one))
                orders.append(Command(spare, unit.id, number=built.has(spare) - 1))
                trial = with_order(view, orders[0])
            number = min(wanted, next(options(trial, unit.id, part)).most)
            if number > fitted(built, part):
                orders.append(Command(part, unit.id, number=number))
                view = with_order(trial, orders[-1])
                commands += orders
    return [*commands, COMMIT]


def wins(scenario, refit, ours, seed):
    battle = Battle.begin(scenario, seed)
    while battle.state.result is None:
        view = battle.view(side := battle.sides_to_act[0])
        is_refitting = (side, view.asked.name) == (ours, "build")
        for command in refit(view) if is_refitting else decide("normal", view, seed):
            battle.submit(side, command)
    return battle.state.result.winner == ours


if __name__ == "__main__":
    town = read_scenario(bundled_scenarios()["cinder-town"])
    for limit in (10_000, town.setup.tables.most_added):
        setup = dataclasses.replace(town.setup, tables=replace(town.setup.tables, most_added=limit))
        scenario = dataclasses.replace(town, setup=setup)
        for name, refit in (("the heaviest", heaviest), ("hard's", partial(decide, "hard", seed=1))):
            won = sum(wins(scenario, refit, side, seed) for side in setup.side_ids for seed in SEEDS)
            print(f"Adding at most {limit}, {name} refit wins {won} of {2 * len(SEEDS)}", flush=True)
