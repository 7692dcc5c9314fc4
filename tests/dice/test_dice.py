from collections import Counter

import pytest

from game.dice.notation import DiceCode
from game.dice.odds import tabulate
from game.dice.pools import Total, Wild
from game.dice.sources import BattleDice, FacesNeeded, Roll, WrongFace
from tests.dice.oracle import wild_pool


def typed(pool, *faces):
    dice = BattleDice(0, typing={""}, faces=faces)
    value = dice.roll(Roll("test", pool))
    assert not dice.unused
    return value


@pytest.mark.parametrize(("count", "bonus"), [(1, 0), (2, 0), (3, 1), (6, 0), (6, 3)])
def test_wild_pools_agree_with_icepool(count, bonus):
    oracle, chances = wild_pool(count, bonus), Wild(count, ("x",) * bonus).chances()
    assert chances.sum() == pytest.approx(1, abs=1e-14)
    assert list(chances[:70]) == pytest.approx([float(oracle.probability(n)) for n in range(70)], abs=1e-10)


def test_a_wild_six_rolls_again_and_a_later_one_is_just_one():
    assert typed(Wild(3), 6, 6, 1, 2, 3) == 18


def test_a_wild_one_drops_itself_and_the_highest_offense_die_but_no_bonus_die():
    assert typed(Wild(4, ("Ash",)), 1, 5, 5, 2, 6, 4) == 5 + 2 + 10


def test_a_bonus_one_is_just_one():
    assert typed(Wild(2, ("Ash",)), 3, 4, 1) == 8


def test_running_out_of_faces_asks_for_the_rest():
    with pytest.raises(FacesNeeded) as needed:
        typed(Total(3, 8), 4)
    assert needed.value.sides == (8, 8)


def test_a_face_that_the_die_lacks_is_refused():
    with pytest.raises(WrongFace, match="no face 7"):
        typed(Total(1), 7)


def test_seeded_dice_resume_from_their_count():
    roll, dice = Roll("test", Total(10)), BattleDice(4)
    values = [dice.roll(roll) for _ in range(5)]
    assert BattleDice(4, rolls=3).roll(roll) == values[3]
    assert len(set(values)) > 1


def test_seeded_throws_follow_the_exact_chances():
    pool, dice = Wild(3, ("x",)), BattleDice(9)
    thrown = Counter(dice.roll(Roll("test", pool)) for _ in range(20_000))
    assert all(abs(thrown[total] / 20_000 - chance) < 0.007 for total, chance in enumerate(pool.chances()))


def test_tabulating_follows_rolls_that_depend_on_earlier_ones():
    def resolve(dice):
        hits = dice.roll(Roll("hit", Total(2), thresholds=(8,))) >= 8
        return dice.roll(Roll("damage", Total(1, 4))) if hits else 0

    assert tabulate(resolve) == pytest.approx({0: 21 / 36, **dict.fromkeys((1, 2, 3, 4), 15 / 36 / 4)})


@pytest.mark.parametrize(
    ("text", "code"), [("6D", (6, 0)), (" 5d + 2 ", (5, 2)), ("6D6+1", (6, 1)), ("4D−1", (4, -1))]
)
def test_dice_as_people_write_them(text, code):
    assert DiceCode.read(text) == code


@pytest.mark.parametrize("text", ["", "6", "2d8", "0D", "101D", "D+1"])
def test_what_is_not_a_pool(text):
    with pytest.raises(ValueError, match="dice"):
        DiceCode.read(text)
