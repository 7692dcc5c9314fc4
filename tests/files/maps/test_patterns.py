import numpy as np

from game.files.maps.patterns import PATTERNS, pattern_mask


def test_no_two_patterns_are_alike_even_when_small():
    masks = [np.array(pattern_mask(name, (30, 30), 10)) > 127 for name in PATTERNS]
    assert len({mask.tobytes() for mask in masks}) == len(PATTERNS)


def test_a_pattern_repeats_from_the_middle():
    mask = np.array(pattern_mask("pluses", (50, 30), 20))
    assert (mask[:, :30] == mask[:, 20:]).all()
    assert (mask[15, 25], mask[5, 15]) == (255, 0)
