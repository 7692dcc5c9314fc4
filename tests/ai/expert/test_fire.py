"""The forecast of a fight, against sums done by hand.

A frame and its direct weapon roll two dice, and each destroys a frame on 3 or more: 4/3 of a frame.
"""

import pytest

from game.ai.expert.fire import attrition, fire_along
from game.ai.expert.lineup import Lineup
from tests.kit import scenario, start_of, unit


def forecast(movers):
    """Blue's one frame has the lower initiative. Red's six dice destroy it with a chance of 1 - (1/3)^6."""
    units = [
        unit("a", "blue", (0, 0), frames=1, systems=["direct"]),
        unit("b", "red", (3, 0), frames=5, systems=["direct"]),
    ]
    position = start_of(scenario("frames", units))
    lineup = Lineup(position, "blue", position.setup.rules.ai.fight_model, movers)
    cells = lineup.start.cells
    fire = fire_along(lineup, lineup.harms, lineup.ground.lines[cells[:, None], cells])
    return attrition(lineup, lineup.start.attacks, fire, fire, fire)


def test_what_the_first_attack_destroys_does_not_answer():
    red_left = 1 - 4 / 3 / 5
    assert forecast(["a"]).this_round[:, 0] == pytest.approx([1 - red_left * (1 - 3**-6), red_left], abs=1e-5)


def test_when_both_have_moved_both_fire_in_full():
    assert forecast(["a", "b"]).this_round[:, 0] == pytest.approx([3**-6, 1 - 4 / 3 / 5], abs=1e-5)


def test_in_the_next_round_the_lower_initiative_fires_first():
    lasting = forecast(["a"])
    blue, red = lasting.this_round[:, 0]
    assert lasting.before_its_turn[:, 0] == pytest.approx([blue, red - blue * 4 / 3 / 5], abs=1e-5)
