"""Next battle with these survivors."""

import pytest

from game.campaign import progress
from game.campaign.survivors import next_battle_with_survivors
from game.engine.battle import Battle
from game.engine.commands import RESIGN
from game.errors import BadInput
from game.files.locate import find
from game.files.scenario.reader import read_scenario
from game.plugin.registry import rule_set_names
from tests.campaign.kit import begun, carried, foe, killing, own, two_battles, write

FORD = {"units": [own("a", (1, 1), name="Ashes"), own("b", (1, 3)), foe("x", (12, 4))]}


def finished(tmp_path, later, *dead):
    battle = progress.next_battle(
        begun(write(tmp_path, [{"id": "ford", "holds": FORD}, {"id": "later", "holds": later}]))
    )
    battle.apply_edit(killing(*dead))
    if battle.state.result is None:
        battle.submit("red", RESIGN)
    return battle


@pytest.mark.parametrize("rules", rule_set_names())
@pytest.mark.parametrize("target", ["map.tmx", "iron-pass", "last-light"])
def test_survivors_go_to_a_map_or_to_a_scenario_under_any_rules(rules, target, tmp_path):
    made = progress.next_scenario(begun(two_battles(tmp_path, rules)))
    battle = Battle.begin(made, 1)
    battle.submit("red", RESIGN)
    later = next_battle_with_survivors(battle, tmp_path / target if "." in target else find(target))
    assert later.setup.rules is made.setup.rules
    assert made.start.units.keys() <= later.start.units.keys()
    assert Battle.begin(later, 1).sides_to_act


def test_a_survivor_takes_over_a_units_post_and_its_part_in_the_events(tmp_path):
    events = [{"when": {"destroyed": "chief"}, "do": [{"win": "red"}]}]
    later = {"units": [own("chief", (5, 5)), own("aide", (5, 6)), foe("y", (9, 1))], "events": events}
    made = next_battle_with_survivors(finished(tmp_path, later, "b"), tmp_path / "later.toml", ["blue"])
    assert {name: (unit.name, unit.at) for name, unit in made.start.units.items()} == {
        "a": ("Ashes", (5, 5)),
        "y": ("y", (9, 1)),
    }
    assert made.setup.script.events[0].when[0].subject.name == "Ashes"


def test_a_scenario_with_carried_units_says_who_comes(tmp_path):
    later = {"units": [carried("a", (2, 2)), carried("b", (2, 4)), foe("y", (12, 4))]}
    assert list(
        next_battle_with_survivors(finished(tmp_path, later, "b"), tmp_path / "later.toml").start.units
    ) == ["a", "y"]
    with pytest.raises(BadInput, match="Only one side would have anyone"):
        next_battle_with_survivors(finished(tmp_path, later, "a", "b"), tmp_path / "later.toml")
    with pytest.raises(BadInput, match="carried from an earlier battle, so open the campaign"):
        read_scenario(tmp_path / "later.toml")


def test_an_army_file_is_no_next_battle(tmp_path):
    battle = progress.next_battle(begun(two_battles(tmp_path, "honor")))
    battle.submit("red", RESIGN)
    (tmp_path / "army.toml").write_text('army_for = "honor"')
    with pytest.raises(BadInput, match="This is an army"):
        next_battle_with_survivors(battle, tmp_path / "army.toml")
