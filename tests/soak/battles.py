"""Random battles, checked at every decision: `python -m tests.soak.battles [-n BATTLES] [--rules R]...`.

A failure leaves a save from just before it. `defilade play` on that save makes the same random choices.
"""

from argparse import ArgumentParser
from collections import Counter
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random

from msgspec.structs import replace as changed

from game.ai.players import decide, random_player
from game.engine.battle import Battle, only_answer
from game.engine.commands import decision_of, every_option, with_order
from game.engine.fog import knows
from game.engine.history import History
from game.engine.position import Position
from game.engine.state import Command, DiceState
from game.files.saves.format import Players, Saved, decode_save, encode_save, write_save
from game.plugin.registry import rule_set_names
from game.simulate.workers import cores, in_parallel
from tests.kit import begin, random_scenario
from tests.soak.memory import held

RANDOM = {"blue": "random", "red": "random"}
MOST_DECISIONS = 3000


def with_other_secrets(battle, side, random):
    """The same battle as far as a side can know: other dice, other enemy orders, unseen units elsewhere."""
    state, enemy = battle.state, battle.setup.other(side)
    orders = (Command("secret", cell=(0, 0)),)
    if enemy in battle.sides_to_act and decision_of(view := battle.view(enemy)).sealed:
        for command in random_player(view, random)[:-1]:
            view = with_order(view, command)
        orders = view.draft
    truth = Position(battle.setup, state)
    units = dict(state.units)
    for unit in state.units.values():
        if unit.at is not None and not knows(truth, side, unit):
            taken = {other.at for other in units.values()}
            elsewhere = [changed(unit, at=cell) for cell in battle.setup.board if cell not in taken]
            unseen = [other for other in elsewhere if not knows(truth, side, other)]
            units[unit.id] = random.choice(unseen or [unit])
    other = changed(
        state, units=units, orders={**state.orders, enemy: orders}, dice=DiceState(random.randrange(99), 7)
    )
    return Battle(battle.scenario, other, battle.journal)


def offered(view):
    return [
        (one.offer.label, one.disabled_reason, one.targets, list(one.commands()))
        for one in every_option(view)
    ]


def check_decision(battle, side):
    view, rules = battle.view(side), battle.setup.rules
    assert decision_of(view).sealed or any(option.available for option in every_option(view)), "A dead end"
    assert battle.hides_units or only_answer(view) is None, "A decision with one option"
    assert decision_of(view).prompt(view)
    fielded = [unit for unit in battle.state.units.values() if unit.at is not None]
    assert len({unit.at for unit in fielded}) == len(fielded), "Two units in a cell"
    assert all(
        not unit.fate and not rules.mechanics.why_blocked(view.land, unit, unit.at) for unit in fielded
    )


def check_secrets(battle, side, random):
    view, other = battle.view(side), with_other_secrets(battle, side, random).view(side)
    assert (view.state, view.step, offered(view)) == (other.state, other.step, offered(other)), (
        "A secret leaks"
    )


def check_end(battle):
    assert battle.state.round <= battle.setup.rounds
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    assert replayed == changed(battle.state, agenda=(), orders={}, dice=DiceState()), (
        "The journal is not whole"
    )
    assert decode_save(encode_save(Saved(battle, Players(RANDOM))).decode()).battle.state == battle.state


def play(rules, folder, seed):
    """Every other battle has fog, and optional rules are switched at random. Returns how many decisions."""
    random, made = Random(seed), random_scenario(rules, seed, fog=seed % 2 == 1)
    switches = {rule.key: random.random() < 0.4 for rule in made.setup.rules.presentation.optional_rules}
    battle = begin(
        replace(made, setup=replace(made.setup, tables=changed(made.setup.tables, **switches))), seed
    )
    for count in range(MOST_DECISIONS):
        state, told = battle.state, len(battle.journal)
        try:
            if state.result:
                check_end(battle)
                return count
            check_decision(battle, side := battle.sides_to_act[0])
            if random.random() < 0.05:
                check_secrets(battle, side, random)
            for command in decide("random", battle.view(side), seed):
                battle.submit(side, command)
            assert count < MOST_DECISIONS - 1, "The battle does not end"
        except Exception as error:
            battle.state, battle.journal = state, battle.journal[:told]
            write_save(path := folder / f"failed-{rules}-{seed}.defilade", Saved(battle, Players(RANDOM)))
            error.add_note(f"To reproduce it: defilade play {path}")
            raise
    raise AssertionError


def batch(folder, task):
    """The decisions made, and the memory that this process holds afterwards."""
    rules, seeds = task
    decisions = sum(play(rules, folder, seed) for seed in seeds)
    return rules, len(seeds), decisions, held()


if __name__ == "__main__":
    from tests.soak.battles import batch  # by a name that workers can import

    parser = ArgumentParser()
    parser.add_argument("-n", type=int, default=2000)
    parser.add_argument("--rules", nargs="+", default=rule_set_names())
    parser.add_argument("--jobs", type=int, default=cores())
    args = parser.parse_args()
    for name in args.rules:
        tasks = [(name, range(first, min(first + 250, args.n))) for first in range(0, args.n, 250)]
        total, kept = Counter(), []
        for _, battles, decisions, blocks in in_parallel(partial(batch, Path.cwd()), tasks, args.jobs):
            total.update(battles=battles, decisions=decisions)
            kept.append(blocks)
        print(f"{name}: {dict(total)}; thousands of blocks held after each batch: {kept}", flush=True)
