from math import ceil

import pytest

from tests.rules.interludes import Camp


def group(name, size, **keys):
    return {f"{name}{number}": {"group": name, **keys} for number in range(size)}


def camp(folder, units, changes=None, house=None, **terms):
    return Camp(folder, "cards", units, changes, house={"campaign": house or {}}, **terms)


def sheets(after):
    """Return each group's squads, as their crossed columns."""
    found = {}
    for unit in after.units.values():
        if unit.group:
            found.setdefault(unit.group, []).append(unit.crossed)
    return found


@pytest.mark.parametrize(("won", "house", "left"), [(True, {}, 3), (False, {}, 4), (True, {"win": 9}, 0)])
def test_a_group_comes_home_with_one_sheet_partly_restored(tmp_path, won, house, left):
    changes = {"a0": {"fate": "left by an exit"}, "a1": {"crossed": 5}, "a2": {"crossed": 5}}
    assert sheets(camp(tmp_path, group("a", 3), changes, {"free_columns": house}, won=won)) == {
        "a": [left] * 3
    }


def test_riders_stay_aboard_and_fires_go_out(tmp_path):
    units = {"truck": {"kind": "carrier"}} | group("a", 3, aboard="truck") | group("b", 3)
    after = camp(tmp_path, units, {"truck": {"markers": 2, "burning": True}, "b0": {"shaken": 2}})
    after.choose("replace a")
    assert not any(unit.markers or unit.burning or unit.shaken for unit in after.units.values())
    assert [unit.aboard for unit in after.units.values() if unit.group == "a"] == ["truck"] * 4


@pytest.mark.parametrize(("house", "percent"), [({}, 4), ({"column_percent": 50}, 50)])
def test_a_column_is_restored_for_the_whole_group(tmp_path, house, percent):
    after = camp(tmp_path, group("a", 3, condition={"crossed": 4}), house=house)
    assert after.choose("restore a") == ceil(3 * after.price() * percent / 100)
    assert sheets(after) == {"a": [1, 1, 1]}


@pytest.mark.parametrize(("house", "room"), [({}, False), ({"most_squads": 5}, True)])
def test_a_new_squad_shares_the_sheet(tmp_path, house, room):
    after = camp(tmp_path, group("a", 3, condition={"crossed": 4}), house=house)
    assert after.choose("replace a") == after.price()
    assert sheets(after) == {"a": [2] * 4}
    assert ("replace a" in after.options) == room


def test_groups_join_on_the_mean_of_their_sheets(tmp_path):
    after = camp(tmp_path, group("a", 1, condition={"crossed": 9}) | group("b", 3) | group("c", 4))
    assert {key for key in after.options if " to " in key} == {"join a to b", "join b to a", "lend c to a"}
    after.choose("join a to b")
    assert sheets(after) == {"b": [2] * 4, "c": [0] * 4}


def test_a_squad_that_moves_leaves_its_carrier(tmp_path):
    after = camp(tmp_path, {"truck": {"kind": "carrier"}} | group("a", 4, aboard="truck") | group("b", 2))
    after.choose("lend a to b")
    assert (after.units["a3"].group, after.units["a3"].aboard) == ("b", "")


def test_groups_under_different_commanders_stay_apart(tmp_path):
    after = camp(tmp_path, group("a", 2, commander="Ann") | group("b", 2, commander="Bo"))
    assert not [key for key in after.options if " to " in key]


def test_a_company_has_at_most_five_groups(tmp_path):
    after = camp(tmp_path, group("a", 3) | group("b", 3), funds=5000)
    after.choose("recruit rifles", "recruit rifles", "recruit heavy")
    assert {name: len(squads) for name, squads in sheets(after).items()} == {
        "a": 3,
        "b": 3,
        "Reserve": 3,
        "Reserve 2": 3,
        "Support": 2,
    }
    assert after.options["recruit heavy"].why_not == "A company has at most 5 groups."


def test_a_company_recruits_at_most_five_carriers(tmp_path):
    after = camp(tmp_path, group("a", 3), funds=5000)
    after.choose(*["recruit Carrier"] * 5)
    assert after.options["recruit Carrier"].why_not == "A company has at most 5 carriers."
