"""Every counter says who it is."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.bundle import MAPS
from game.client.map.designations import designation_of, designations
from game.engine.position import Position
from game.files.scenario.reader import read_scenario


@pytest.mark.parametrize(
    ("names", "expected"),
    [
        (("Gargoyle", "Levy", "Lt. Varga", "The Old Guard"), ["Garg", "Levy", "Varga", "Old"]),
        (("Owl 1", "Owl 2", "2nd Foot", "Squad 120"), ["Owl 1", "Owl 2", "2 Foot", "Sq 120"]),
        (("Blue 1", "Baker 2", "Squad 12"), ["Blue 1", "Bak 2", "Sqd 12"]),
        (("Defaulters", "Guards", "Second Squad", "Aldric's Own"), ["Def", "Guard", "2 Sqd", "Aldr"]),
        (("First Platoon", "First Squad", "Third Section", "First"), ["1 Plat", "1 Sqd", "3 Sect", "First"]),
        (("Zoe\u0308", "E\u0301lise"), ["Zoë", "Élise"]),
        (("Defaulters", "Defenders"), ["Defu", "Defn"]),
        (("Moor Pikes", "Moor Bows", "Holt Pikes"), ["MoPi", "MoBo", "Holt"]),
        (("Carrier 1", "Cavalry 1"), ["Carr 1", "Cav 1"]),
        (("O", "I Corps", "7"), ["O.", "ICo", "7 No"]),
        (("Levy", "Levy"), ["Levy 1", "Levy 2"]),
    ],
)
def test_a_designation_comes_from_the_name(names, expected):
    assert designations(names) == expected


@settings(derandomize=True, max_examples=200)
@given(st.lists(st.text("AaOl 12.-'я", max_size=8), max_size=12))
def test_no_two_units_of_a_side_share_one(names):
    assert len(set(designations(tuple(names)))) == len(names)


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.toml")), ids=lambda path: path.stem)
def test_bundled_units_have_short_ones_that_cannot_be_taken_for_a_number(path):
    made = read_scenario(path)
    position = Position(made.setup, made.start)
    for unit in position.units.values():
        short = designation_of(position, unit)
        assert len(short.replace(" ", "")) <= 5
        assert sum(map(str.isalpha, short)) >= 2
