"""The highest of some dice."""

import icepool
import pytest

from game.dice.pools import Best


@pytest.mark.parametrize(("dice", "at_least"), [((6,), 0), ((6, 6, 8), 0), ((6, 8), 4), ((6,), 9), ((), 3)])
def test_the_chances_agree_with_icepool(dice, at_least):
    best = icepool.highest([icepool.Die([at_least]), *map(icepool.d, dice)])
    chances = Best(dice, at_least).chances()
    assert list(chances) == pytest.approx([float(best.probability(n)) for n in range(max(best) + 1)])


@pytest.mark.parametrize(("faces", "value"), [([2, 7], 7), ([5, 1], 5), ([1, 2], 3)])
def test_a_throw_reads_as_its_best_figure(faces, value):
    shown = iter(faces)
    total, dice = Best((6, 8), at_least=3).throw(lambda sides: next(shown))
    assert (total, [(die.sides, *die.faces) for die in dice]) == (value, [(6, faces[0]), (8, faces[1])])
