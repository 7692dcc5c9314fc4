"""Seconds of thought for a round, with twelve units a side: `python -m tests.benchmarks.thinking`."""

from collections import Counter
from dataclasses import replace
from itertools import cycle, islice
from statistics import fmean
from time import process_time

from msgspec.structs import replace as changed

from game.ai.players import decide
from game.engine.battle import Battle
from game.engine.position import Position
from game.plugin.registry import rule_set, rule_set_names
from game.rulekit.placement import nearest_free_cell
from tests.benchmarks.players import FIRST_SEED, short_battle

UNITS, BATTLES = 12, 2


def reinforced(made):
    position = Position(made.setup, made.start)
    for side in made.setup.side_ids:
        army = position.units_on_board(side)
        for number, unit in enumerate(islice(cycle(army), UNITS - len(army))):
            extra = {"group": f"{unit.group} {number // len(army)}"} if getattr(unit, "group", "") else {}
            at = nearest_free_cell(position, unit, unit.at)
            position = position.with_units([changed(unit, id=f"{unit.id}-{number}", at=at, **extra)])
    return replace(made, start=position.state)


def thought_in_rounds(name, who):
    """A player's seconds in each round that it plays against `normal`, on each side in turn."""
    thought = Counter()
    for seed in range(FIRST_SEED, FIRST_SEED + BATTLES):
        battle = Battle.begin(reinforced(short_battle(rule_set(name), seed)), seed)
        ours = battle.setup.side_ids[seed % 2]
        while battle.state.result is None:
            side, began = battle.sides_to_act[0], process_time()
            commands = decide(who if side == ours else "normal", battle.view(side), seed)
            if side == ours:
                thought[seed, battle.state.round] += process_time() - began
            for command in commands:
                battle.submit(side, command)
    return thought.values()


if __name__ == "__main__":
    for name in rule_set_names():
        times = {who: thought_in_rounds(name, who) for who in ("normal", "hard", "expert")}
        figures = (f"{who} {fmean(its):.2f} s, at worst {max(its):.2f}" for who, its in times.items())
        print(f"{name:10}", "; ".join(figures), flush=True)
