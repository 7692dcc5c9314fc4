"""The rule page's figures and tables, with the edges between rows."""

import pytest

from game.errors import FieldError
from game.files.base.house_rules import tables_for
from game.files.forces import force_from
from game.plugin.registry import rule_set
from game.rules.mercenary import RULES
from tests.rules.mercenary.lances import GUNS, RIFLE, force, roster, squad


def test_the_squad_on_the_rule_page():
    card = roster()
    assert (card.morale, card.endurance, str(card.weapons[0]), card.traits) == (7, 12, "+1/3D", [])


def test_the_defaults():
    entry = {key: squad()[key] for key in ("id", "size", "skills", "weapons")}
    card = force_from(force(entry)).elements["first"].roster
    assert (card.type, card.tactics, card.armour.protection) == ("Light Infantry", 0, 0)


@pytest.mark.parametrize(
    ("keys", "reach"),
    [
        ({"skill": GUNS}, "rifle"),
        ({"skill": "melee (blade)"}, "melee"),
        ({"skill": "Melee", "range": "pistol"}, "pistol"),
    ],
)
def test_a_weapon_has_no_auto_and_takes_its_range_from_its_skill_unless_it_says_otherwise(keys, reach):
    (weapon,) = roster(weapons=[{"name": "Arm", "damage": "3D", **keys}]).weapons
    assert (weapon.auto, weapon.range) == (0, reach)


@pytest.mark.parametrize(
    "skill", ["Gunner", "Gunner (turret)", "Recon", "stealth", "Explosives", "Battle Dress"]
)
def test_every_battle_skill_counts_for_morale(skill):
    card = roster(skills={skill: 3})
    assert (card.skills, card.morale) == ({skill: 3}, 9)


def test_a_skill_that_a_weapon_uses_is_a_battle_skill_and_house_rules_can_add_more():
    assert roster(skills={"Archery": 3}, weapons=[{**RIFLE, "skill": "archery"}]).morale == 9
    tables = tables_for(rule_set("mercenary"), {"battle_skills": ["Medic"]})
    entry = squad(skills={"Medic": 2, "Recon": 3})
    assert force_from(force(entry), tables).elements["first"].roster.skills == {"Medic": 2}


@pytest.mark.parametrize(("leadership", "morale"), [("none", 4), (0, 7), (1, 8), (4, 11)])
def test_the_leader(leadership, morale):
    assert roster(leadership=leadership).morale == morale


@pytest.mark.parametrize(
    ("first", "last", "adds"),
    [
        (-9, 9, 0),
        (10, 24, 1),
        (25, 49, 2),
        (50, 99, 3),
        (100, 900, 4),
        (-10, -24, -2),
        (-25, -49, -4),
        (-50, -100, -6),
    ],
)
def test_pay_counts_by_the_last_step_reached(first, last, adds):
    assert roster(pay=first).morale == roster(pay=last).morale == 7 + adds


@pytest.mark.parametrize(("level", "adds"), [(0, -1), (1, 0), (2, 1), (3, 2), (4, 3), (5, 3)])
def test_the_highest_skill(level, adds):
    assert roster(skills={GUNS: 0, "Heavy Weapons (launchers)": level}).morale == 7 + adds


def test_only_battle_skills_are_listed_and_count_for_morale():
    card = roster(skills={GUNS: 1, "melee (Blade)": 2, "Medic": 4})
    assert (card.skills, card.morale) == ({GUNS: 1, "melee (Blade)": 2}, 8)
    assert roster(skills={"Medic": 4}).morale == 6


def test_morale_is_at_least_0():
    assert roster(leadership="none", pay=-50).morale == 0


def test_each_weapon_has_an_attack_without_support_dice():
    blade = {"name": "Blade", "damage": "2d6+2", "skill": "Melee (blade)"}
    card = roster(weapons=[RIFLE, blade], skills={GUNS.upper(): 0}, support={"count": 3})
    assert ([str(weapon) for weapon in card.weapons], card.support) == (["+0/3D", "-3/2D+2"], 1)


@pytest.mark.parametrize(
    ("count", "size", "dice"),
    [(0, 1, 0), (1, 5, 3), (1, 6, 2), (1, 10, 2), (1, 11, 1), (1, 20, 1), (1, 21, 0), (2, 12, 2), (3, 12, 3)],
)
def test_marksmen(count, size, dice):
    assert roster(marksmen=count, size=size).traits == [f"Marksmen {dice}D"] * bool(dice)


@pytest.mark.parametrize(
    ("damages", "column"),
    [
        ((1, 3), (1, 0, 0)),
        ((4, 6), (1, 1, 0)),
        ((7, 8), (2, 1, 1)),
        ((9, 10, 11), (3, 2, 1)),
        ((12, 20), (4, 3, 2)),
    ],
)
def test_support(damages, column):
    for sizes, dice in zip([(1, 5), (6, 10), (11, 20), (21,)], (*column, 0), strict=True):
        for size in sizes:
            for damage in damages:
                card = roster(size=size, support={"count": 1, "damage": f"{damage}D", "auto": 6})
                assert card.traits == [f"Support +{dice}D"] * bool(dice), (size, damage)


@pytest.mark.parametrize(
    ("damage", "auto", "better"), [("3D", 4, 0), ("3D", 5, 1), ("3D+1", 0, 1), ("2D", 0, 0)]
)
def test_support_must_beat_the_units_own_weapons(damage, auto, better):
    drawn = force_from(force(squad(support={"count": 3, "damage": damage, "auto": auto})))
    assert drawn.elements["first"].roster.support == better
    assert ["no Support trait" in warning for warning in drawn.warnings] == [True] * (not better)


@pytest.mark.parametrize(
    ("figures", "traits", "endurance"),
    [
        ((1, 3), ["Weak -20%"], 16),
        ((4, 5), ["Weak -10%"], 18),
        ((6, 8), [], 20),
        ((9, 11), ["Tough +10%"], 22),
        ((12, 14), ["Tough +20%"], 24),
        ((15, 30), ["Tough +30%"], 26),
    ],
)
def test_tough_and_weak(figures, traits, endurance):
    for figure in figures:
        card = roster(size=20, member_endurance=figure)
        assert (card.traits, card.endurance) == (traits, endurance)


@pytest.mark.parametrize(
    ("members", "traits"),
    [
        ([9, 9, 7, 7], []),
        ([9, 9, 9, 7], ["Tough +10%"]),
        ([15, 15, 12, 2], ["Tough +20%"]),
        ([3, 3, 5, 15], ["Weak -10%"]),
    ],
)
def test_a_trait_needs_more_than_half(members, traits):
    assert roster(size=4, member_endurance=members).traits == traits


@pytest.mark.parametrize(
    ("size", "figure", "endurance"), [(5, 9, 6), (14, 9, 15), (15, 9, 17), (15, 5, 14), (16, 5, 14)]
)
def test_endurance_rounds_to_the_nearest_and_halves_up(size, figure, endurance):
    assert roster(size=size, member_endurance=figure).endurance == endurance


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"marksmen": 13}, "13 for marksmen, but only 12"),
        ({"member_endurance": [7, 7]}, "2 figures for 12"),
        ({"weapons": [{**RIFLE, "damage": "lots"}]}, "lots"),
        ({"size": None}, "size"),
    ],
)
def test_a_unit_that_makes_no_sense(keys, cause):
    with pytest.raises(FieldError, match=cause):
        roster(**keys)


def test_a_mistyped_skill_draws_a_warning():
    (warning,) = force_from(force(squad(skills={"Gun Combat (slug rifle)": 1}))).warnings
    assert 'Did you mean "Gun Combat (slug rifle)"' in warning


@pytest.mark.parametrize(("keys", "times"), [({"size": 10}, 1), ({"size": 30}, 3)])
def test_ten_usual_troops_cost_the_usual_points(keys, times):
    tables = tables_for(RULES)
    assert (
        RULES.forces.price({"roster": "first"}, force(squad(**keys)), tables) == times * tables.points.usual
    )
