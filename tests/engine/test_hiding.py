"""Hidden units under every rule set, with no fog to help."""

import re
from random import Random

import pytest
from msgspec.structs import replace

from game.ai.players import decide
from game.api.testing.checks import check_decision, check_end, check_presentation, check_secrets
from game.engine.battle import Battle
from game.engine.events import LogLine, apply
from game.engine.position import Position
from game.engine.setup import Scenario
from game.plugin.registry import rule_set_names
from tests.kit import random_scenario


def play_with_hidden_units(rules, seed, who):
    random, made = Random(seed), random_scenario(rules, seed, rounds=3)
    units = {  # named by their ids, since two forces may have a name in common
        name: replace(unit, name=name, hidden=random.random() < 0.6)
        for name, unit in made.start.units.items()
    }
    battle = Battle.begin(Scenario(made.setup, replace(made.start, units=units)), seed)
    while battle.state.result is None:
        side, truth = battle.sides_to_act[0], Position(battle.setup, battle.state)
        check_decision(battle, side)
        check_presentation(battle.view(side))
        check_secrets(battle, side, random)
        assert not any(unit.hidden for unit in battle.view(side).enemies(side))
        if rules != "cards":  # which has its own rules for them
            hidden = [unit for unit in truth.occupants.values() if unit.hidden]
            assert not any(truth.enemies_beside(unit.side, unit.at) for unit in hidden)
        for command in decide(who, battle.view(side), seed):
            battle.submit(side, command)
    check_end(battle)
    state = battle.scenario.start
    for event in battle.journal:
        state = apply(state, event)
        for unit in state.units.values() if isinstance(event, LogLine) else ():
            if unit.hidden and any(map(event.shown_to, battle.setup.opponents(unit.side))):
                assert not re.search(rf"{re.escape(unit.name)}\b", event.text + event.working), event.text
    return sum(isinstance(event, LogLine) and "is revealed" in event.text for event in battle.journal)


@pytest.mark.parametrize("rules", rule_set_names())
@pytest.mark.parametrize("who", ["random", "normal"])
def test_hidden_units_are_kept_secret_until_they_are_revealed(rules, who):
    assert play_with_hidden_units(rules, 1, who) > 0
