"""Released saves that stand in a step whose rule has been corrected since."""

from pathlib import Path

import pytest

from game.ai.players import decide
from game.files.saves.format import read_save

FOLDER = Path(__file__).with_name("released") / "mid-step"
STEPS = {
    "cards-first-fire": "first fire",
    "frames-own-spot": "activation",
    "frames-rolled-move": "rolled move",
    "honor-collapse": "collapse",
    "mercenary-sword": "turn",
    "squads-bolting": "moves",
}


@pytest.mark.parametrize("name", STEPS)
def test_it_opens_where_it_stood_and_plays_to_its_end(name):
    battle = read_save(FOLDER / f"format-1-{name}.defilade").battle
    assert battle.view(battle.sides_to_act[0]).step.name == STEPS[name]
    battle.set_manual_dice((), refereed=False)
    while battle.state.result is None:
        side = battle.sides_to_act[0]
        for command in decide("random", battle.view(side), 1):
            battle.submit(side, command)
    assert battle.state.result.reason
