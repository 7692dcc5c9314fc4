"""Weapons, fire modes, losses and wounds. The weapons are checked against the table in the manual."""

import re
from pathlib import Path

import icepool
import pytest

from game.engine.decisions import Refusal
from game.engine.state import Command
from game.rules.squads.fire import loss_odds, shot, throw_at_character
from game.rules.squads.wounds import Body
from tests.kit import seal
from tests.rules.squads.field import (
    FAIL,
    PASS,
    RIFLES,
    SMGS,
    SQUADS,
    attack,
    blue,
    fight,
    fire,
    line,
    made,
    position,
    red,
)

TWO_DICE = 2 @ icepool.d6
ARMOURS = ("None", "Jack", "Mesh", "Cloth", "Reflec", "Ablat", "Combat", "Battle dress")
PAGE = (Path(__file__).parents[3] / "docs/rules/squads.md").read_text(encoding="utf-8").replace("−", "-")
WEAPONS = [
    [cell.strip() for cell in row.split("|")[1:-1]]
    for row in PAGE.splitlines()
    if re.search(r"\| \d+D \|", row)
]


def fired(shooter, target=RIFLES, cells=2, terrain=None, states=None, **keys):
    field = position([blue("a", (0, 0), shooter), red("x", (cells, 0), target)], terrain, states, **keys)
    return shot(field, field.units["a"], field.units["x"])


def test_the_manual_lists_every_weapon():
    assert [row[0] for row in WEAPONS] == list(made([]).setup.tables.weapons)
    assert len(WEAPONS) == 18


@pytest.mark.parametrize("row", WEAPONS, ids=lambda row: row[0])
def test_each_weapon_has_the_figures_of_its_row(row):
    name, against, short, medium, long, very_long, damage, dexterity, kind = row
    against = [int(figure) for figure in against.split()]
    targets = [red(armour, (5, place), {"armour": armour}) for place, armour in enumerate(ARMOURS)]
    ranged = {1: medium, 2: medium, 3: long, 10: long, 11: very_long, 20: very_long, 21: ""}
    targets += [red(f"at {cells}", (cells, 9), "8 None Rifle") for cells in ranged]
    hands = [blue(f"dex {n}", (n, 20), {"weapon": name, "dexterity": n}) for n in range(1, 16)]
    field = position([blue("a", (0, 9), f"8 {name}"), *targets, *hands])
    units, automatic = field.units, "automatic" in kind

    def close_up(unit, target):
        return throw_at_character(field, units[unit], units[target], drawn=True)

    totals = [close_up("a", armour).to_hit.total for armour in ARMOURS]
    assert totals == [figure + int(short or 0) for figure in (*against, against[-1])]
    for cells, figure in ranged.items():
        if figure:
            volley = shot(field, units["a"], units[f"at {cells}"]).volley
            assert volley.needs == 8 - against[0] - int(figure) - 2 * automatic
        else:
            with pytest.raises(Refusal, match="cannot fire at that range"):
                SQUADS.analysis.odds(field, units["a"], units[f"at {cells}"], [])
    penalty, under, bonus, least = [int(n) for n in re.findall(r"[-+]?\d+", dexterity)] or [0] * 4
    for n in range(1, 16):
        expected = penalty if n < under else bonus if n >= least else 0
        assert close_up(f"dex {n}", "None").to_hit.total - totals[0] == expected
    assert f"{close_up('a', 'None').volley.damage}D" == damage
    assert {"close", "automatic", "support"} & set(field.tables.weapons[name].kind) == set(
        re.findall(r"\w+", kind)
    )


@pytest.mark.parametrize(
    ("shooter", "first", "others", "bonus"),
    [
        ("4 Rifle", 2, 2, 0),
        ("4 SMG", 3, 4, 2),
        ("4 Rifle LMG", 3, 4, 2),
        ("3 Rifle", 1, 0, 0),
        ("3 SMG", 2, 2, 1),
        ("1 Rifle LMG", 2, 2, 1),
        ("8 Plasma gun", 2, 2, 0),
        ("8 Shotgun", 2, 3, 0),
        ("3 Shotgun", 1, 3, 0),
        ("8 Shotgun LMG", 3, 4, 2),
        ({"weapon": "Rifle"}, 1, 0, 0),
        ({"weapon": "Shotgun"}, 1, 3, 0),
        ({"weapon": "ACR"}, 2, 2, 0),
        *(({"weapon": name}, 3, 4, 0) for name in ("Gauss rifle", "LMG", "Autocannon")),
    ],
)
def test_fire_modes(shooter, first, others, bonus):
    one = fired(shooter)
    assert (one.volley.first, one.volley.others, one.volley.others_need) == (
        first,
        others,
        one.volley.needs + 3,
    )
    assert dict(one.to_hit.modifiers).get("automatic fire", 0) == bonus


def test_nobody_throws_at_more_men_than_there_are():
    assert [fired(SMGS, target).volley.others for target in ("1 Rifle", "3 Rifle", "6 Rifle", {})] == [
        0,
        2,
        4,
        0,
    ]


@pytest.mark.parametrize(
    ("shooter", "terrain", "modifier"),
    [
        ("8 rabble Rifle", {}, -2),
        ("8 hardened Rifle", {}, 2),
        ({"skill": 3}, {}, 3),
        (RIFLES, {(2, 0): "wall"}, -4),
        (RIFLES, {(2, 0): "wall forest rubble"}, -4),
        (RIFLES, {(2, 0): "scrub"}, -1),
        (RIFLES, {(2, 0): "fort"}, -5),
        (RIFLES, {(2, 0): "fort mine scrub"}, -7),
    ],
)
def test_modifiers(shooter, terrain, modifier):
    assert fired(shooter, terrain=terrain).volley.needs == 11 - modifier  # a rifle is -3 against cloth


def test_house_rules_add_a_weapon():
    bow = {"against": {"cloth": -3}, "range": {"medium": 0, "long": -2}, "damage": 2}
    assert fired("8 grunts, bows", cells=3, house_rules={"weapons": {"Bow": bow}}).volley.needs == 13


def test_fire_needs_sight():
    battle = fight([blue("a", (0, 0)), blue("b", (4, 2)), red("x", (4, 0))], {(2, 0): "forest"})
    seal(battle, "moves")
    with pytest.raises(Refusal, match="cannot see"):
        battle.submit("blue", fire("a", "x"))


def knocked_out(first, others, needs):
    def man(needs):
        return (needs <= TWO_DICE) & (icepool.d6 <= 4)

    return (first @ man(needs)).clip(0, 1) + others @ man(needs + 3)


def as_odds(die):
    return pytest.approx({int(n): float(die.probability(n)) for n in die if die.probability(n)})


def test_eight_grunts_with_smgs_at_two_cells():
    one = fired(SMGS)
    odds = loss_odds(one.target, one.volley)
    assert odds == as_odds(knocked_out(3, 4, 6))
    assert (round(100 * odds[0], 2), round(sum(n * p for n, p in odds.items()), 3)) == (6.15, 1.601)


def test_the_fire_of_two_squads_takes_no_more_men_than_there_are():
    field = position([blue("a", (0, 0), SMGS), blue("b", (0, 1)), red("x", (2, 0), "3 None Rifle")])
    odds = SQUADS.analysis.odds(field, field.units["a"], field.units["x"], [field.units["b"]]).charts[0].odds
    assert odds == as_odds((knocked_out(3, 2, -2) + knocked_out(2, 2, 5)).clip(0, 3))


@pytest.mark.parametrize(
    ("body", "weapon", "needs", "throws"), [((7, 7, 7), "Rifle", 5, 2), ((12, 9, 15), "Auto pistol", 11, 2)]
)
def test_the_odds_of_putting_a_character_out(body, weapon, needs, throws):
    def first(place, damage):
        return tuple(max(value - damage * (n == place), 0) for n, value in enumerate(body))

    def later(left, die):
        low, middle, high = sorted(left)
        return low, middle, max(high - die, 0)

    wounded, out = icepool.map(first, icepool.Die([0, 1, 2]), 3 @ icepool.d6), [icepool.Die([0])]
    for _ in range(throws):
        out.append(wounded.map(lambda left: int(0 in left), star=False))
        for _ in range(3):
            wounded = icepool.map(later, wounded, icepool.d6, star=False)
    one = fired(f"8 {weapon}", dict(zip(("strength", "dexterity", "endurance"), body, strict=True)))
    assert loss_odds(one.target, one.volley) == as_odds(
        (throws @ (needs <= TWO_DICE)).map(lambda hits: out[hits])
    )


def test_the_first_man_falls_once_and_a_hit_knocks_out_on_1_to_4():
    battle = fight([blue("a", (0, 0), SMGS), red("x", (2, 0))], {(2, 0): "grass"}, rounds=1)
    first, others = [(3, 3, 6, 6, 2, 3), (1, 2)], [(4, 5, 4, 4, 6, 6, 1, 1), (4, 5)]
    assert attack(battle, [fire("a", "x")], dice=[*first, *others, PASS])["x"].men == 6


def test_losses_land_together():
    battle = fight([blue("a", (0, 0), "1 Rifle"), red("x", (2, 0), "1 Rifle")])
    units = attack(battle, [fire("a", "x")], [fire("x", "a")], [PASS, 1, PASS, 1])
    assert units["a"].fate == units["x"].fate == "knocked out"


@pytest.mark.parametrize(
    ("damage", "where", "body", "fate"),
    [
        ((1, 1, 2), 1, (3, 7, 7), ""),
        ((1, 1, 2), 4, (7, 3, 7), ""),
        ((3, 3, 3), 6, (7, 5, 0), "knocked out"),
        ((6, 5, 4), 1, (0, 0, 6), "seriously wounded"),
    ],
)
def test_a_first_wound_falls_whole(damage, where, body, fate):
    battle = fight([blue("a", (0, 0), {}), red("x", (2, 0), {})])
    target = attack(battle, [fire("a", "x")], dice=[PASS, damage, where])["x"]
    assert (target.body, target.fate) == (body, fate)


@pytest.mark.parametrize(
    ("start", "body", "fate"), [((3, 7, 6), (3, 1, 2), ""), ((2, 3, 3), (0, 0, 0), "dead")]
)
def test_later_wounds_fall_die_by_die_on_the_highest(start, body, fate):
    battle = fight([blue("a", (0, 0), {}), red("x", (2, 0), {})], states={"x": {"body": Body(*start)}})
    target = attack(battle, [fire("a", "x")], dice=[PASS, (2, 4, 4)])["x"]
    assert (target.body, target.fate) == (body, fate)


@pytest.mark.parametrize(("cells", "needs"), [(2, 7), (3, 10)])
def test_evading_counts_against_the_same_rounds_fire(cells, needs):
    battle = fight([blue("a", (0, 0), {}), red("x", (cells, 0), {})])
    attack(battle, [fire("a", "x")], [Command("evade", "x")], [FAIL])
    assert line(battle, "fires at").throws[0].label == f"Hits ({needs}+)"
    assert not battle.state.units["x"].evading


def test_a_leader_is_hit_only_when_named_and_outlasts_the_squad():
    battle = fight([blue("a", (0, 0), {}), red("x", (2, 0), "1 Rifle"), red("c", None, {}, leads="x")])
    units = attack(battle, [fire("a", "x")], dice=[PASS, 1])
    assert (units["x"].fate, units["c"].at, units["c"].body) == ("knocked out", (2, 0), (7, 7, 7))
    assert SQUADS.presentation.remarks(battle.view("red"), battle.journal) == ["Red: 1 knocked out."]


@pytest.mark.parametrize(
    ("weapon", "distance", "throws"),
    [
        (
            "Shotgun",
            2,
            "3 throws of 2D at one man (6+ to hit), and one each at 4 more",
        ),  # -3 Cloth, +3 medium, +2
        (
            "Shotgun",
            11,
            "3 throws of 2D at one man (9+ to hit), and one each at 4 more",
        ),  # the LMG: -1 Cloth, +0
        (
            "Blade",
            3,
            "3 throws of 2D at one man (7+ to hit), and one each at 4 more",
        ),  # the LMG: -1 Cloth, +2 long
    ],
)
def test_an_lmg_fires_alone_as_a_characters_would_where_the_main_weapon_cannot(weapon, distance, throws):
    for men in (8, 2) if distance > 2 else (8,):
        field = position([blue("a", (0, 5), f"{men} grunts, {weapon}, LMG"), red("x", (distance, 5))])
        assert SQUADS.analysis.odds(field, field.units["a"], field.units["x"], []).note.startswith(throws)
