"""Prices, and what a change costs between battles. House rules fix the figures against a new fit."""

import pytest
from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.errors import FieldError
from game.files.base.house_rules import tables_for
from game.plugin.campaign_support import Army, Veteran
from game.plugin.registry import rule_set

BUILT = "honor", "squads", "frames", "cards"
HONOR = {"usual": 100, "force": 100, "offense": 10, "durability": 20, "abilities": {"artillery": 50}}
SQUAD = {"id": "a", "size": 20, "skills": {"Gun Combat": 1}, "armour": {"name": "Cloth", "protection": 5}}
RIFLE = {"name": "Rifle", "damage": "3D", "auto": 4, "skill": "Gun Combat"}
PLATOON = {
    "units": [SQUAD | {"id": name, "weapons": [RIFLE]} for name in "abc"],
    "formations": [{"id": "all", "of": list("abc")}],
}


def price(name, points, entry, force=None):
    rules = rule_set(name)
    return rules.forces.price(entry, force, tables_for(rules, {"points": points}))


def army(**entries):
    return Army(tuple(Veteran(name, entry) for name, entry in entries.items()))


def cost(name, old, new, points=None):
    rules = rule_set(name)
    return rules.forces.builder.cost_of_change(old, new, tables_for(rules, {"points": points or {}}))


def new(name, kind=0, **picks):
    rules = rule_set(name)
    kind = rules.forces.builder.kinds([], tables_for(rules))[kind]
    return kind.with_picks(kind.entry, picks)


@pytest.mark.parametrize(
    ("name", "points", "entry", "expected"),
    [
        ("honor", HONOR, {}, 100),
        ("honor", HONOR, {"force": 5, "offense": "7D"}, 67),  # 100 / 2 * 1.1 ** 3
        ("honor", HONOR, {"durability": "4D+1", "abilities": ["Artillery", "brave"]}, 180),
        ("squads", {"usual": 100}, {"squad": "8 grunts, Cloth, Auto rifle"}, 100),
        ("squads", {"usual": 100, "men": 60, "weapons": {"SMG": -25}}, {"squad": "16 cloth smgs"}, 120),
        (
            "cards",
            {"usual": 50, "heavy": 20, "crossed": -10},
            {"kind": "heavy", "condition": {"crossed": 2}},
            49,
        ),
        (
            "frames",
            {"usual": 60, "frames": 50, "first_system": {"spot": 25}, "further_system": {"spot": 10}},
            {"frames": 2, "systems": ["spot", "spot"]},
            55,
        ),
    ],
)
def test_differences_from_the_usual_unit_compound(name, points, entry, expected):
    assert price(name, points, entry) == expected


def test_a_roster_is_priced_by_the_head_and_by_the_endurance_that_it_has_left():
    priced = [
        price("mercenary", {"usual": 20}, entry, PLATOON)
        for entry in ({"roster": "A"}, {"roster": "all"}, {"roster": "all", "condition": {"endurance": 15}})
    ]
    assert priced == [40, 120, 30]


def test_a_price_stays_within_bounds_and_a_figure_that_would_break_it_is_refused():
    assert price("honor", HONOR, {"durability": 9000}) == 10**9
    assert price("honor", {"usual": 1}, {"force": 1}) == 1
    with pytest.raises(FieldError, match="-99"):
        price("honor", {"offense": -100}, {})


@pytest.mark.parametrize("name", BUILT)
def test_each_choice_reads_back_and_can_be_taken_back_without_a_trace(name):
    rules = rule_set(name)
    for kind in rules.forces.builder.kinds([], tables_for(rules)):
        for choice in kind.choices:
            for value in choice.values:
                changed = choice.write(kind.entry, value)
                assert kind.picks(changed) == kind.picks(kind.entry) | {choice.label: value}
                assert kind.includes(changed)
                assert choice.write(changed, choice.read(kind.entry)) == kind.entry


def test_a_new_unit_costs_its_price_an_improvement_the_difference_and_nothing_is_refunded():
    old = army(a={"force": 5}, b={"durability": 13}, c={})
    wanted = army(a={"force": 5, "durability": 13, "name": "Guards"}, b={"durability": 12}, d=new("honor", 1))
    assert cost("honor", old, wanted, HONOR) == 10 + 0 + 150


@pytest.mark.parametrize(
    ("name", "was", "wanted", "why"),
    [
        ("honor", {"force": 4}, {"force": 10}, "Force comes back by rest"),
        ("honor", {"charges": 0, "abilities": ["jets"]}, {"abilities": ["jets"]}, "does not sell"),
        ("honor", {}, {"abilities": ["artillery"]}, "another kind"),
        ("honor", {}, {"offense": "20D"}, "Offense cannot be 20D"),
        ("honor", None, new("honor", Champion="fighter, 2 dice"), "Champions cannot be bought"),
        ("squads", {"squad": "5 grunts, SMG"}, {"squad": "8 grunts, SMG"}, "replacements"),
        ("squads", {"squad": "5 grunts, SMG"}, {"squad": "5 hardened, SMG"}, "earned"),
        ("squads", None, new("squads", Quality="hardened"), "earned"),
        (
            "squads",
            new("squads", 1) | {"condition": {"wounds": [2, 0, 0]}},
            new("squads", 1),
            "does not sell",
        ),
        ("frames", {"frames": 2}, {"frames": 3}, "repaired or bought"),
        ("cards", {"group": "a", "condition": {"crossed": 3}}, {"group": "a"}, "does not sell"),
        ("cards", {"group": "a"}, {"group": "bravo"}, "regrouping"),
    ],
)
def test_the_builder_neither_heals_nor_promotes(name, was, wanted, why):
    with pytest.raises(Refusal, match=why):
        cost(name, Army() if was is None else army(a=was), army(a=wanted))


def test_a_fresh_squad_joins_only_a_group_that_has_room_and_a_clean_sheet():
    recruit = Veteran("new", new("cards"))
    worn = army(a={"group": "alpha", "condition": {"crossed": 1}})
    full = army(**{name: {"group": "alpha"} for name in "abcd"})
    for old, why in ((worn, "data sheet"), (full, "at most 4 squads")):
        with pytest.raises(Refusal, match=why):
            cost("cards", old, old.with_unit(recruit))
    fit = replace(full, units=full.units[:3])
    assert cost("cards", fit, fit.with_unit(recruit), {"usual": 50}) == 50
