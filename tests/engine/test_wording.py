"""Numbers in words."""

import pytest

from game.engine.wording import clause, counted


def test_one_is_singular_with_either_sign():
    assert [counted(number, "point") for number in (-1, 0, 1)] == ["-1 point", "0 points", "1 point"]


@pytest.mark.parametrize(
    "name", ["Marines", "Siege Guns", "Yeomen", "Free Colonies", "Sons of Karsk", "Captain's Rifles"]
)
def test_a_plural_name_takes_plural_verbs(name):
    said = clause(name, "[is] hit, [rallies], [goes] on, [passes] and [loses] [its] way")
    assert said == f"{name} are hit, rally, go on, pass and lose their way"


@pytest.mark.parametrize(
    "name", ["Colossus", "Chamois", "Fishers 2", "Sgt. Jones", "Warden Kos", "House of Lords", "Fortress"]
)
def test_any_other_name_takes_singular_verbs(name):
    assert clause(name, "[has] lost [its] way") == f"{name} has lost its way"
