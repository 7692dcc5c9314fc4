"""The organisation chart."""

import pytest

from game.errors import FieldError
from game.files.forces import force_from
from tests.rules.mercenary.lances import GUNS, RIFLE, force, squad

THREE = [squad(name) for name in "abc"]


def test_three_squads_make_a_platoon_of_36():
    drawn = force_from(force(*THREE, platoon="abc"))
    platoon = drawn.elements["platoon"]
    assert (platoon.organisation, platoon.size, platoon.roster.endurance) == ("Platoon", 36, 36)
    assert (str(platoon.roster.weapons[0]), platoon.roster.morale, drawn.warnings) == ("+1/3D", 7, ())


def test_endurance_is_added_after_rounding_and_tactics_is_the_best():
    squads = [
        squad(name, member_endurance=9, tactics=skill)
        for name, skill in zip("abc", ("none", 2, 1), strict=True)
    ]
    roster = force_from(force(*squads, platoon="abc")).elements["platoon"].roster
    assert (roster.endurance, roster.tactics, roster.traits) == (39, 2, ["Tough +10%"])


@pytest.mark.parametrize(
    ("size", "name", "warned"), [(5, "Squad", 1), (6, "Squad", 0), (20, "Squad", 0), (21, "Horde", 0)]
)
def test_squads_and_hordes(size, name, warned):
    drawn = force_from(force(squad(size=size)))
    assert (drawn.elements["first"].organisation, len(drawn.warnings)) == (name, warned)


@pytest.mark.parametrize(
    ("part", "whole", "fewest", "most"),
    [
        ("Squad", "Platoon", 3, 5),
        ("Platoon", "Company", 3, 5),
        ("Company", "Battalion", 3, 6),
        ("Battalion", "Regiment", 2, 5),
    ],
)
def test_an_unusual_pattern_draws_only_a_warning(part, whole, fewest, most):
    for count, warned in ((fewest - 1, 1), (fewest, 0), (most, 0), (most + 1, 1)):
        names = "abcdefg"[:count]
        drawn = force_from(force(*(squad(name, organisation=part) for name in names), top=names))
        assert (drawn.elements["top"].organisation, len(drawn.warnings)) == (whole, warned)


def test_a_formation_is_one_level_above_its_highest_part():
    units = squad("a", organisation="regiment"), squad("b")
    elements = force_from(force(*units, army=["division"], division="ab")).elements
    assert [elements[name].organisation for name in ("division", "army")] == ["Division", "Army"]


@pytest.mark.parametrize(
    ("keys", "what"),
    [
        ({"pay": 10}, "Morale"),
        ({"marksmen": 1}, "traits"),
        ({"skills": {GUNS: 1, "Melee": 0}}, "skills"),
        ({"weapons": [{**RIFLE, "damage": "4D"}]}, "weapons"),
        ({"armour": {"name": "Cloth TL10", "protection": 8}}, "armour"),
    ],
)
def test_unlike_units_have_no_roster_between_them(keys, what):
    elements = force_from(force(*THREE[:2], squad("c", **keys), platoon="abc", company=["platoon"])).elements
    (difference,) = elements["platoon"].differences
    assert difference.startswith(f"They differ in {what}: a has")
    assert (elements["platoon"].size, elements["platoon"].roster, elements["company"].roster) == (
        36,
        None,
        None,
    )


def test_the_same_figures_for_different_reasons_are_alike():
    units = squad("a", pay=10), squad("b", leadership=1, size=9, skills={GUNS.lower(): 1, "Medic": 2})
    assert force_from(force(*units, both="ab")).elements["both"].roster.endurance == 21


@pytest.mark.parametrize(
    ("formations", "cause"),
    [
        ({"p": "ap"}, '"p" contains itself: p holds p'),
        ({"p": "aq", "q": "br", "r": "p"}, '"p" contains itself: p holds q holds r holds p'),
        ({"p": "aba"}, '"p" uses the unit "a" twice'),
        ({"p": "ab", "q": "bc", "r": "pq"}, '"r" uses the unit "b" twice'),
        ({"p": "az"}, 'no unit or formation "z"'),
        ({"A": "b"}, '"A" is used twice'),
        ({f"f{n}": [f"f{n + 1}" if n < 2000 else "a"] for n in range(2001)}, "nested over the limit"),
    ],
)
def test_a_chart_that_cannot_be(formations, cause):
    with pytest.raises(FieldError, match=cause):
        force_from(force(*THREE, **formations))


def platoon(**own):
    """Three squads of 12, each with Leadership 1, Tactics 2 and Marksmen 3D."""
    squads = [squad(name, leadership=1, tactics=2, marksmen=3) for name in "abc"]
    return force_from({"units": squads, "formations": [{"id": "p", "of": ["a", "b", "c"], **own}]})


def test_a_formations_own_figures_go_on_its_roster_and_leave_its_parts_alone():
    own = {
        "type": "Assault",
        "leadership": 3,
        "tactics": 1,
        "marksmen": 2,
        "support": {"count": 4, "damage": "9D"},
    }
    elements = platoon(**own).elements
    card, part = elements["p"].roster, elements["a"].roster
    # Among 36, two are one per 20 and four are one per 10.
    assert (card.type, card.morale, card.tactics, card.traits) == (
        "Assault",
        10,
        1,
        ["Marksmen 1D", "Support +2D"],
    )
    assert (part.morale, part.tactics, part.traits) == (8, 2, ["Marksmen 3D"])


def test_a_formation_takes_from_its_parts_what_it_does_not_give():
    card = platoon(leadership="none").elements["p"].roster
    assert (card.type, card.morale, card.tactics, card.traits) == ("Light Infantry", 4, 2, ["Marksmen 3D"])
    assert platoon(marksmen=0).elements["p"].roster.traits == []


def test_a_formation_has_no_more_specialists_than_troops():
    with pytest.raises(FieldError, match="only 36 members"):
        platoon(marksmen=37)
