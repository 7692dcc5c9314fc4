from math import ceil

import pytest
from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.events import Attacked
from game.rules.honor.losses import lose_force
from tests.rules.interludes import Camp

ASH, VALE = {"name": "Ash", "command": "4D"}, {"name": "Vale"}
THREE = {"a": {}, "b": {}, "c": {}}


def camp(folder, units, changes=None, **terms):
    return Camp(folder, "honor", units, changes, **terms)


@pytest.mark.parametrize(
    ("won", "house", "percent"), [(True, {}, 15), (False, {}, 10), (True, {"win": 50}, 50)]
)
def test_a_battle_pays_a_share_of_the_points_that_took_the_field(tmp_path, won, house, percent):
    after = camp(tmp_path, THREE, {"a": {"force": 1}}, won=won, funds=0, house={"campaign": {"pay": house}})
    assert after.army.funds == ceil(3 * after.price() * percent / 100)


def test_what_belongs_to_one_battle_stays_there(tmp_path):
    state = {"resting": True, "rounds_rested": 1, "rested_on": 1, "rallied_on": 1, "force": 7}
    after = camp(tmp_path, THREE, {"a": state, "b": {"trapped": True}})
    assert after.units["a"] == replace(after.units["c"], id="a", name="a", at=after.units["a"].at, force=7)
    assert after.fallen == {"b": "lost underground"}


def test_only_two_battalions_rest_and_each_only_once(tmp_path):
    units = THREE | {"a": {"abilities": ["artillery"], "champions": [ASH | {"spent": 3}]}}
    after = camp(tmp_path, units, {"a": {"force": 5, "charges": 1}, "b": {"force": 9}, "c": {"force": 4}})
    assert (after.units["a"].charges, after.units["a"].champions[0].points) == (1, 1)
    assert after.choose("rest a", "rest b") == 0
    guns = after.units["a"]
    assert (guns.force, guns.charges, guns.champions[0].points, after.units["b"].force) == (7, 3, 4, 10)
    assert "rest a" not in after.options
    with pytest.raises(Refusal, match="no time"):
        after.choose("rest c")
    after.fight()
    after.choose("rest a", "rest c")


def test_house_rules_change_the_rest(tmp_path):
    house = {"campaign": {"rests": 1, "rest_force": 5}}
    after = camp(tmp_path, THREE, {"a": {"force": 2}, "b": {"force": 2}}, house=house)
    after.choose("rest a")
    assert after.units["a"].force == 7
    assert after.options["rest b"].why_not


@pytest.mark.parametrize(("house", "percent"), [({}, 80), ({"replacement_percent": 300}, 300)])
def test_replacements_add_one_force_up_to_ten(tmp_path, house, percent):
    after = camp(tmp_path, THREE, {"a": {"force": 9}}, house={"campaign": house})
    assert after.choose("replace a") == ceil((after.price() - after.price(force=9)) * percent / 100)
    assert after.units["a"].force == 10
    assert "replace a" not in after.options


def test_a_merge_takes_the_means_and_the_champions(tmp_path):
    first = {"force": 4, "offense": "5D", "durability": 11, "movement": 3, "champions": [ASH]}
    second = {"force": 6, "offense": "6D+1", "durability": 14, "champions": [ASH | {"name": "Rook"}]}
    after = camp(tmp_path, {"a": first, "b": second, "c": {"force": 7}})
    assert "merge a into c" not in after.options
    after.choose("merge a into b")
    unit = after.units["b"]
    assert (unit.force, str(unit.offense), unit.durability, unit.movement) == (10, "5D+2", 12, 3)
    assert [(one.name, one.role) for one in unit.champions] == [("Rook", "command"), ("Ash", "fight")]
    assert (set(after.units), after.fallen) == ({"b", "c"}, {})


def test_a_battalion_that_merged_in_battle_is_not_mourned(tmp_path):
    after = camp(tmp_path, THREE, {"a": {"fate": "merged", "force": 0}})
    assert (set(after.units), after.fallen) == ({"b", "c"}, {})


@pytest.mark.parametrize(("won", "house", "fame"), [(True, {}, 2), (False, {}, 1), (True, {"win": 9}, 9)])
def test_a_champion_earns_fame(tmp_path, won, house, fame):
    house = {"campaign": {"fame": {"battle": house}}}
    after = camp(tmp_path, {"a": {"champions": [VALE]}}, won=won, house=house)
    assert f"Vale earns {fame} fame." in after.camp.news


def test_fame_goes_with_a_champion_and_buys_a_die_or_a_point(tmp_path):
    after = camp(tmp_path, THREE | {"a": {"champions": [VALE, ASH]}})
    assert after.options["die a 0"].why_not == "That needs 4 fame, and Vale has 2."
    after.choose("transfer a 0 to b")
    after.fight()
    after.choose("die b 0", "point a 0")
    assert [(one.name, one.dice) for one in after.units["b"].champions] == [("Vale", 2)]
    assert [(one.name, one.points) for one in after.units["a"].champions] == [("Ash", 5)]
    assert after.options["point a 0"].why_not == "That needs 3 fame, and Ash has 1."


@pytest.mark.parametrize(("giver", "taker", "cost"), [(5, 10, 6), (10, 10, 0), (10, 5, 0)])
def test_sending_a_champion_costs_any_points_that_it_adds(tmp_path, giver, taker, cost):
    # A die adds 16%: 15 points to the 94 of force 10, and 9 to the 53 of force 5.
    after = camp(tmp_path, {"a": {"force": giver, "champions": [VALE]}, "b": {"force": taker}})
    assert after.options["transfer a 0 to b"].cost == cost


def test_a_champion_dies_with_the_battalion(tmp_path):
    after = camp(
        tmp_path, THREE | {"a": {"name": "Guards", "champions": [VALE]}}, {"a": {"fate": "destroyed"}}
    )
    assert after.fallen == {"Guards": "destroyed", "Vale": "fell with Guards"}
    assert not any("Vale" in one.label for one in after.options.values())


def test_recruits_come_from_the_table_and_a_faulty_one_says_why(tmp_path):
    after = camp(
        tmp_path, THREE, house={"campaign": {"recruits": {"Giants": {"force": 40}, "Odd": {"x": 1}}}}
    )
    assert after.choose("recruit Regulars", "recruit Regulars") == 2 * after.price(force=8)
    assert [unit.name for unit in after.units.values()][3:] == ["Regulars", "Regulars 2"]
    assert "Force is 10 at most" in after.options["recruit Giants"].why_not
    assert "`x`" in after.options["recruit Odd"].why_not


def test_the_computer_rests_the_worst_hit_and_spends_the_rest_on_replacements(tmp_path):
    after = camp(tmp_path, THREE, {"a": {"force": 9}, "b": {"force": 5}, "c": {"force": 6}})
    after.let_the_computer_choose()
    assert [after.units[name].force for name in THREE] == [10, 10, 10]
    assert [after.army.unit(name).counts for name in THREE] == [{}, {"rested": 1}, {"rested": 1}]


def test_a_vessel_sits_out_a_battle_on_dry_land(tmp_path):
    after = camp(tmp_path, THREE, {"a": {"abilities": ("vessel",), "fate": "withdrawn"}})
    assert set(after.units) == {"b", "c"}
    after.fight()
    assert after.army.unit("a")


def test_a_passenger_comes_ashore(tmp_path):
    after = camp(tmp_path, THREE, {"a": {"abilities": ("vessel",)}, "b": {"aboard": "a", "at": None}})
    assert after.units["b"].at


@pytest.mark.parametrize(("house", "fame"), [({}, 3), ({"defeated": 5}, 7)])
def test_a_champion_earns_fame_for_each_enemy_defeated(tmp_path, house, fame):
    def victory(context):
        context.log("A charge.", event=Attacked(("a",), "foe", 10))
        lose_force(context, context.units["foe"], 10)

    after = camp(tmp_path, {"a": {"champions": [VALE]}}, victory, house={"campaign": {"fame": house}})
    assert f"Vale earns {fame} fame." in after.camp.news


def test_a_merge_costs_the_points_that_it_adds(tmp_path):
    guns, foot = {"force": 1, "offense": "7D", "abilities": ["artillery"]}, {"force": 9, "offense": "4D"}
    after = camp(tmp_path, {"guns": guns, "foot": foot, "a": {"force": 5}, "b": {"force": 5}})
    assert after.choose("merge a into b") == 0
    gain = (
        after.price(force=10, offense="5D+1", abilities=["artillery"])
        - after.price(**guns)
        - after.price(**foot)
    )
    assert after.choose("merge foot into guns") == gain > 0
