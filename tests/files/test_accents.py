"""An accent matches whether it is stored with its letter (NFC) or after it (NFD), as on a Mac."""

from unicodedata import normalize

import pytest

from game.cli.inputs import players_named
from game.errors import BadInput
from game.files.forces.reader import force_from
from game.files.scenario.reader import read_scenario
from tests.kit import board, write_map

pytestmark = pytest.mark.parametrize(("one", "other"), [("NFC", "NFD"), ("NFD", "NFC")])


def written(folder, one, other, second="Zoé"):
    """A scenario that declares each name in one form, and refers to it in the other."""
    write_map(board({(2, 2): "forest"}), folder / normalize(one, "forêt.tmx"))
    text = f"""
        rules = "honor"
        map = "{normalize(other, "forêt.tmx")}"
        sides = [{{id = "{normalize(one, "armée")}"}}, {{id = "red"}}]
        units = [
            {{id = "{normalize(one, "Zoë")}", side = "{normalize(other, "ARMÉE")}", at = [1, 1]}},
            {{id = "{normalize(other, second)}", side = "red", at = [5, 5]}},
        ]
    """
    (folder / "battle.toml").write_text(text, "utf-8")
    return folder / "battle.toml"


def test_a_scenario_finds_its_map_and_its_sides(tmp_path, one, other):
    made = read_scenario(written(tmp_path, one, other))
    assert made.setup.board[2, 2].terrain == ("forest",)
    assert [unit.side for unit in made.start.units.values()] == [normalize(one, "armée"), "red"]


def test_two_forms_of_an_id_are_one_id(tmp_path, one, other):
    with pytest.raises(BadInput, match="an id of its own"):
        read_scenario(written(tmp_path, one, other, second="Zoë"))


def test_a_formation_finds_its_parts(one, other):
    weapon = {"name": "Rifle", "damage": "3D", "skill": "Gun Combat"}
    squad = {"id": normalize(one, "élite"), "size": 12, "skills": {"Gun Combat": 1}, "weapons": [weapon]}
    force = force_from({"units": [squad], "formations": [{"id": "all", "of": [normalize(other, "élite")]}]})
    assert force.elements["all"].parts == (squad["id"],)


def test_the_command_line_finds_a_side(one, other):
    side = normalize(one, "armée")
    assert players_named([normalize(other, "Armée=hard")], {side: "human"}, ["hard"]) == {side: "hard"}
