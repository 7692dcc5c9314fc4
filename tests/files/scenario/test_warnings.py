"""What a scenario says to no effect is pointed out."""

import pytest

from game.files.scenario.reader import read_scenario
from tests.kit import board, write_map

MOAT = {(x, y): "water" for x in range(3) for y in range(3) if (x, y) != (1, 1)}
SCENARIO = """
rules = "{rules}"
map = "map.tmx"
rounds = 5
sides = [{{ id = "blue" }}, {{ id = "red" }}]
objectives = [{{ at = [1, 1] }}]
units = [
    {{ id = "a", side = "blue", at = [4, 1], {unit} }},
    {{ id = "z", side = "red", at = [8, 1], {unit} }},
]
{more}
"""


@pytest.fixture
def warnings(tmp_path):
    def read(rules="honor", unit="force = 10", more="", terrain=None):
        ground = board(terrain, (9, 3))
        write_map(ground, tmp_path / "map.tmx")
        (tmp_path / "battle.toml").write_text(SCENARIO.format(rules=rules, unit=unit, more=more))
        return " ".join(read_scenario(tmp_path / "battle.toml").warnings)

    return read


def test_a_misspelt_ability_but_not_a_label(warnings):
    assert 'Did you mean "artillery"?' in warnings(unit='abilities = ["artilery"]')
    assert not warnings(unit='abilities = ["melee", "exoskeleton", "Jets", "veteran"]')


@pytest.mark.parametrize("key", ["slow", "cover"])
def test_a_terrain_key_that_the_rule_set_ignores(warnings, key):
    more = f"[house_rules.terrain.forest]\n{key} = true"
    assert f'ignore "{key}"' in warnings(more=more)
    assert not warnings("squads", 'squad = "Rifle"', more)


def test_a_new_terrain_that_no_cell_has(warnings):
    assert 'Did you mean "forest"?' in warnings(more="[house_rules.terrain.forrest]\ndurability = 1")


def test_a_new_terrain_with_an_everyday_name_for_an_old_one(warnings):
    assert "To change forest" in warnings(more="[house_rules.terrain.woods]\ndurability = 1")


def test_a_tip_for_a_round_that_never_comes(warnings):
    assert "round 6" in warnings(more='tips = [{ text = "Go", decision = "orders", round = 6 }]')


def test_an_objective_that_no_unit_can_reach(warnings):
    assert "No unit can get to the objective at 1,1" in warnings("squads", 'squad = "Rifle"', terrain=MOAT)
    assert not warnings("squads", 'squad = "Rifle"', terrain={**MOAT, (2, 0): "road water"})
    assert not warnings(terrain=MOAT)
    cliffs = dict.fromkeys(MOAT, "impassable mountain")
    assert warnings(terrain=cliffs)
    for ability in ("jets", "climbers"):
        assert not warnings(unit=f'abilities = ["{ability}"]', terrain=cliffs)
