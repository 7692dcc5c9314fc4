"""The tests that every rule set has to pass."""

import dataclasses
from collections.abc import Iterator
from os import PathLike
from pathlib import Path
from random import Random
from typing import Any

from game.ai.players import decide, default_player
from game.api.testing import checks
from game.engine.battle import Battle
from game.engine.commands import COMMIT, decision_of
from game.engine.decisions import Refusal
from game.engine.setup import Scenario
from game.engine.state import Command
from game.files.scenario.reader import read_scenario
from game.plugin.ruleset import rules_of

_MOST_DECISIONS = 3000


class RuleSetSuite:
    """The tests that every rule set has to pass, with and without fog.

    Subclass it under a name that starts with `Test`, set `scenario_file`, and run pytest.
    """

    scenario_file: str | PathLike[str]
    """A small scenario under the rule set, which uses as many of its rules as it can."""
    most_rounds = 3
    """The battles are cut to this length, to be quick."""

    def _scenario(self, seed: int) -> Scenario[Any, Any]:
        return read_scenario(Path(self.scenario_file))

    def _battles(self, fog_only: bool = False) -> Iterator[tuple[Battle[Any, Any], int]]:
        """Yield a new battle and its seed, first in the clear and then under fog."""
        for seed, fog in enumerate((fog_only, True)):
            scenario = self._scenario(seed)
            rounds = min(scenario.setup.rounds, self.most_rounds)
            setup = dataclasses.replace(scenario.setup, fog=fog, rounds=rounds)
            yield Battle.begin(dataclasses.replace(scenario, setup=setup), seed), seed

    def test_a_battle_stays_sound_to_its_end(self) -> None:
        for battle, seed in self._battles():
            for side in _decisions(battle, seed):
                checks.check_decision(battle, side)
            checks.check_end(battle)
            checks.check_rule_ids(battle)

    def test_the_window_can_describe_every_moment(self) -> None:
        for battle, seed in self._battles():
            for side in _decisions(battle, seed):
                checks.check_presentation(battle.view(side))

    def test_saving_and_loading_at_every_command_changes_nothing(self) -> None:
        for straight, seed in self._battles():
            saved = checks.reloaded(straight)
            while straight.state.result is None and straight.state.round <= 2:
                side = straight.sides_to_act[0]
                for command in decide("random", straight.view(side), seed):
                    straight.submit(side, command)
                    saved.submit(side, command)
                    saved = checks.reloaded(saved)
            assert (saved.state, saved.journal) == (straight.state, straight.journal), "A save lost something"

    def test_what_a_side_cannot_know_changes_nothing_for_it(self) -> None:
        for battle, seed in self._battles():
            random, who = Random(seed), default_player(rules_of(battle.setup))
            for side in _decisions(battle, seed):
                checks.check_secrets(battle, side, random)
                other = checks.with_other_secrets(battle, side, random)
                assert decide(who, battle.view(side), seed) == decide(who, other.view(side), seed)

    def test_under_fog_a_side_is_told_only_of_what_it_has_seen(self) -> None:
        for battle, seed in self._battles(fog_only=True):
            read = 0
            for _ in _decisions(battle, seed):
                for side in battle.setup.side_ids:
                    checks.check_fog(battle, side, read)
                read = len(battle.journal)

    def test_a_nonsense_command_is_refused_or_legal(self) -> None:
        for battle, seed in self._battles():
            random, refused = Random(seed), 0
            names, cells = ["", "nobody", *battle.state.units], [None, (999, 999), *battle.setup.board]
            for side in _decisions(battle, seed):
                for verb in ("cancel", "dance", *decision_of(battle.view(side)).verbs):
                    unit, target = random.choice(names), random.choice(names)
                    number = random.choice([None, -1, 1])
                    cell = random.choice(random.choice([cells[:2], cells]))
                    refused += _is_refused(battle, side, Command(verb, unit, "", cell, target, number))
            assert refused, "Nothing is ever refused"


def _decisions(battle: Battle[Any, Any], seed: int) -> Iterator[str]:
    """Play a battle, yielding the side to act before each decision. All but the first side play at random."""
    first, sound = battle.setup.side_ids[0], default_player(rules_of(battle.setup))
    for _ in range(_MOST_DECISIONS):
        if battle.state.result:
            return
        yield (side := battle.sides_to_act[-1])
        for command in decide(sound if side == first else "random", battle.view(side), seed):
            battle.submit(side, command)
    raise AssertionError("The battle does not end")


def _is_refused(battle: Battle[Any, Any], side: str, command: Command) -> bool:
    trial = Battle(battle.scenario, battle.state)
    try:
        trial.submit(side, command)
    except Refusal as refusal:
        assert str(refusal), "A refusal gives no reason"
        assert trial.state == battle.state, "A refusal changed the battle"
        return True
    if decision_of(battle.view(side)).sealed:
        trial.submit(side, COMMIT)
    return False
