"""Pools of separate tries, and odds that are worked out in stages."""

from collections import Counter
from itertools import product

import icepool
import pytest

from game.dice.odds import follow, tabulate
from game.dice.pools import Total, Tries
from game.dice.sources import Roll


@pytest.mark.parametrize(
    "pool",
    [
        Tries((6, 6, 6), 1, 4),
        Tries((6, 8, 4), 5),
        Tries((6, 6), 8, together=2),
        Tries((6, 6), -3, together=2),
        Tries((6, 6), 13, together=2),
        Tries((6,), 1, 0),
        Tries((), 4),
    ],
)
def test_tries_agree_with_icepool_both_thrown_and_reckoned(pool):
    tries = (
        (pool.together @ icepool.d(sides)).map(lambda n: int(pool.low <= n <= pool.high))
        for sides in pool.dice
    )
    hits = sum(tries, icepool.Die([0]))
    expected = pytest.approx([float(hits.probability(n)) for n in range(len(pool.dice) + 1)])
    ways = product(*(range(1, sides + 1) for sides in pool.sides()))
    thrown = Counter(pool.throw(lambda _, faces=faces: next(faces))[0] for faces in map(iter, ways))
    assert list(pool.chances()) == expected
    assert [thrown[n] / thrown.total() for n in range(len(pool.dice) + 1)] == expected


def test_a_further_stage_can_depend_on_the_first():
    first = tabulate(lambda dice: dice.roll(Roll("How many", Total(1), "")))
    odds = follow(first, lambda count, dice: dice.roll(Roll("Hits", Tries((6,) * count, 5), "")))
    expected = icepool.d6 @ (icepool.d6 >= 5)
    assert odds == pytest.approx({int(n): float(expected.probability(n)) for n in expected})
