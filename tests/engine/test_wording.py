"""Numbers in words."""

from game.engine.wording import counted


def test_one_is_singular_with_either_sign():
    assert [counted(number, "point") for number in (-1, 0, 1)] == ["-1 point", "0 points", "1 point"]
