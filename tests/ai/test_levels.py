"""What every level of computer player has to do, under every rule set."""

from itertools import pairwise
from random import Random

import pytest

from game.ai.hints import hint
from game.ai.players import decide
from game.api.testing.checks import with_other_secrets
from game.engine.commands import COMMIT
from game.engine.events import Moved
from game.plugin.registry import rule_set_names
from game.simulate.run import play_out
from tests.kit import begin, random_scenario, scenario, unit

pytestmark = pytest.mark.parametrize("rules", rule_set_names())


@pytest.mark.parametrize("level", ["hard", "expert"])
def test_it_repeats_itself_and_knows_no_secrets(rules, level):
    """Against easy, in fog, so that there are markers to guess from."""
    battle, asked = begin(random_scenario(rules, 3, fog=True, rounds=2), 3), 0
    while battle.state.result is None and asked < 5:
        side = battle.sides_to_act[0]
        commands = decide({"blue": level, "red": "easy"}[side], battle.view(side), 3)
        if side == "blue" and (asked := asked + 1) % 3 == 1:
            assert commands == decide(level, with_other_secrets(battle, side, Random(asked)).view(side), 3)
        for command in commands:
            battle.submit(side, command)
    assert asked


@pytest.mark.parametrize("level", ["easy", "normal", "hard", "expert"])
def test_with_the_enemy_out_of_reach_it_neither_hangs_nor_shuffles(rules, level):
    entry = {"squads": {"squad": "8 grunts, SMG"}, "mercenary": {"roster": "squad-11"}}.get(rules, {})
    wall = {(x, y): "impassable 9" for x in (5, 6) for y in range(5)}
    units = [unit("a", "blue", (0, 2), **entry), unit("b", "red", (11, 2), **entry)]
    made = scenario(rules, units, wall, size=(12, 5), rounds=8, objectives=[{"at": [10, 2], "owner": "red"}])
    battle = play_out(made, {"blue": level, "red": level}, 1)
    for name in "ab":
        stops = [
            event.path[-1] for event in battle.journal if isinstance(event, Moved) and event.unit == name
        ]
        assert len(set(stops)) == len(stops), list(pairwise(stops))
    assert battle.state.result.winner == "red"


def test_hints_are_legal_explained_and_move_on(rules):
    battle = begin(random_scenario(rules, 1, rounds=2), 1)
    given = []
    for _ in range(200):
        if battle.state.round > 1 or battle.state.result or len(given) > 7:
            return
        view = battle.view(side := battle.sides_to_act[0])
        if side == "red":
            for command in decide("easy", view, 1):
                battle.submit(side, command)
            continue
        command, sentence = hint(view)
        assert command == COMMIT or not command.cell or command not in given
        given.append(command)
        assert sentence.endswith(".")
        assert command == COMMIT or " — " in sentence
        assert not command.unit or sentence.startswith(view.units[command.unit].name)
        battle.submit(side, command)
    pytest.fail("The hints go round in circles.")
