"""Percentage dice."""

from itertools import product

import pytest

from game.dice.odds import tabulate
from game.dice.pools import Percentile
from game.dice.sources import BattleDice, Roll, WrongFace


def typed(*faces):
    dice = BattleDice(1, typing=["blue"], faces=faces)
    return dice.roll(Roll("Fire", Percentile(), "blue", (37, 75))), dice.throws[0]


@pytest.mark.parametrize(
    ("faces", "value"), [((10, 10), 0), ((10, 7), 7), ((7, 10), 70), ((3, 6), 36), ((9, 9), 99)]
)
def test_tens_come_first_and_a_ten_is_the_zero(faces, value):
    read, throw = typed(*faces)
    assert (read, throw.zones) == (value, (37, 75))
    assert [die.faces for die in throw.dice] == [(value // 10,), (value % 10,)]


def test_every_value_falls_in_one_way():
    assert sorted(typed(*faces)[0] for faces in product(range(1, 11), repeat=2)) == list(range(100))
    with pytest.raises(WrongFace):
        typed(11, 1)


@pytest.mark.parametrize(("total", "chance"), [(0, 0), (1, 0.01), (45, 0.45), (100, 1), (125, 1)])
def test_the_chance_of_rolling_under_a_total(total, chance):
    odds = tabulate(lambda dice: dice.roll(Roll("", Percentile(), "", (total,))) < total)
    assert odds.get(True, 0) == pytest.approx(chance)
