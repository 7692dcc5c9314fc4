"""What `normal` recalls of earlier games must be what it would decide afresh."""

from random import Random

import pytest

from game.ai import greedy
from game.ai.recall import Recall
from game.aikit.weights import AiWeights
from game.engine.commands import decision_of
from tests.kit import begin, scenario, unit


@pytest.mark.parametrize("rules", ["honor", "squads"])
def test_a_recalled_draft_is_the_one_that_the_same_draws_give(rules):
    kind = {"squad": "10 grunts, Cutlass, Battle dress"} if rules == "squads" else {}
    places = ("a", "blue", (1, 3)), ("b", "blue", (1, 5)), ("c", "red", (9, 4))
    made = scenario(rules, [unit(*place, **kind) for place in places], objectives=[{"at": [6, 4]}], rounds=2)
    recalled, drafts = 0, set()
    for seed in range(12):
        battle = begin(made, seed)
        while battle.sides_to_act:
            view, ours, afresh = battle.view(battle.sides_to_act[0]), Random(seed), Random(seed)
            recalled += Recall(view).draft(Random(seed)) is not None
            commands = greedy.normal_player(view, ours)
            if decision_of(view).sealed:
                assert commands == greedy.draft(view, AiWeights(), afresh)
                assert ours.random() == afresh.random()
                if view.round == 1 and view.side == "blue" and commands[0].cell:
                    drafts.add(tuple(commands))
            for command in commands:
                battle.submit(view.side, command)
    assert recalled and len(drafts) > 1
