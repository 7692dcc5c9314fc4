"""Two dice against a number."""

import icepool
import pytest

from game.dice.sources import BattleDice
from game.engine.odds import bonus
from game.rulekit.target_roll import TargetRoll


@pytest.mark.parametrize("modifier", range(-8, 9))
def test_the_chance_agrees_with_icepool(modifier):
    expected = (2 @ icepool.d6 + modifier >= 7).probability(True)
    assert TargetRoll(bonus("Nerve", ("luck", modifier)), 7, "blue").chance == pytest.approx(float(expected))


def test_a_check_passes_on_reaching_its_number_and_explains_itself():
    check = TargetRoll(bonus("Nerve", ("drill", 1), ("nothing", 0), ("rain", -2)), 7, "blue")
    assert [check.passed(BattleDice(0, 0, ("blue",), (4, face))) for face in (3, 4)] == [False, True]
    assert check.working() == "Needed 8+ (42%): 7+ with drill +1, rain −2."
    assert TargetRoll(bonus("Nerve"), 7, "blue").working() == "Needed 7+ (58%)."
