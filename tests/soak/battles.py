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

from game.ai.players import decide
from game.api.testing.checks import check_decision, check_end, check_fog, check_secrets
from game.engine.commands import RESIGN
from game.files.saves.format import Players, Saved, decode_save, encode_save, write_save
from game.plugin.registry import rule_set_names
from game.simulate.workers import cores, in_parallel
from tests.kit import begin, random_scenario
from tests.soak.memory import held
from tests.soak.stories import random_story

MOST_DECISIONS = 3000


def reopened(saved):
    battle = decode_save(encode_save(saved).decode()).battle
    assert (battle.state, battle.journal) == (saved.battle.state, saved.battle.journal)
    return battle


def play(rules, folder, seed):
    """Every other battle has fog, and half have many sides and events. Returns how many decisions.

    Each is saved at a random step, and goes on from the save.
    """
    random, with_story = Random(seed), seed % 4 > 1
    made = (random_story if with_story else random_scenario)(rules, seed, fog=seed % 2 == 1)
    players, read = Players(dict.fromkeys(made.setup.side_ids, "random")), 0
    switches = {rule.key: random.random() < 0.4 for rule in made.setup.rules.presentation.optional_rules}
    battle = begin(
        replace(made, setup=replace(made.setup, tables=changed(made.setup.tables, **switches))), seed
    )
    saved_at = Random(seed).randrange(30)
    for count in range(MOST_DECISIONS):
        state, told = battle.state, len(battle.journal)
        try:
            if state.result:
                if count <= saved_at:
                    reopened(Saved(battle, players))
                check_end(battle)
                return count
            if count == saved_at:
                battle = reopened(Saved(battle, players))
            check_decision(battle, side := battle.sides_to_act[0])
            if random.random() < 0.05:
                check_secrets(battle, side, random)
            if with_story and made.setup.fog:
                for viewer in made.setup.side_ids:
                    check_fog(battle, viewer, read)
                read = told
            if with_story and random.random() < 0.01:
                battle.submit(random.choice(battle.view(side).sides_playing), RESIGN)
                continue
            for command in decide("random", battle.view(side), seed):
                battle.submit(side, command)
            assert count < MOST_DECISIONS - 1, "The battle does not end"
        except Exception as error:
            battle.state, battle.journal = state, battle.journal[:told]
            write_save(path := folder / f"failed-{rules}-{seed}.defilade", Saved(battle, players))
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
