"""Attacks and Morale, with typed-in dice, and their odds against icepool."""

import icepool
import pytest

from game.engine.decisions import Refusal
from game.rules.mercenary.attacks import morale_check
from tests.kit import log, start_of
from tests.rules.mercenary.lances import (
    FAIL,
    PASS,
    RIFLE,
    fight,
    force,
    forecast,
    level_initiative,
    made,
    order,
    pair,
    squad,
    up,
)

HIT = (3, 4)  # with Attack +1, a margin of 0


def armed(reach):
    return {"weapons": [{**RIFLE, "range": reach}]}


def to_hit(scene, **keys):
    return forecast(scene, **keys).sums[0].total


@pytest.mark.parametrize(
    ("reach", "modifiers", "beyond"),
    [
        ("rifle", {1: 0, 10: 0, 11: -2, 20: -2}, 21),
        ("pistol", {1: -2, 2: -2, 3: -4, 10: -4}, 11),
        ("melee", {1: 0}, 2),
    ],
)
def test_range(reach, modifiers, beyond):
    assert {cells: to_hit(pair(armed(reach), cells=cells)) - 1 for cells in modifiers} == modifiers
    with pytest.raises(Refusal, match="beyond the reach"):
        forecast(pair(armed(reach), cells=beyond))


@pytest.mark.parametrize(
    ("ground", "modifier"),
    [("forest", -2), ("forest town", -2), ("fort", -3), ("mine", -3), ("fort mine", -4)],
)
def test_cover(ground, modifier):
    assert to_hit(pair(terrain={(3, 4): ground})) == 1 + modifier


def test_an_attack_needs_sight():
    with pytest.raises(Refusal, match="cannot see"):
        order(fight(pair(terrain={(1, 4): "mountain"})), "attack", target="x")


def test_twice_the_troops_counts_troops_and_not_endurance():
    assert [to_hit(pair({"size": size}, {"member_endurance": 15})) for size in (23, 24)] == [1, 2]


@pytest.mark.parametrize(("cell", "needs"), [((8, 4), 6), ((7, 1), 6), ((6, 1), 7), ((5, 1), 7)])
def test_a_flank_is_120_degrees_from_an_attack_of_this_round(cell, needs):
    battle = fight(
        made(force(squad("a"), squad("b")), force(squad("x")), {"a": (2, 4), "b": cell, "x": (5, 4)})
    )
    order(battle, "attack", FAIL, target="x")
    order(battle, "attack", target="x")
    assert battle.faces_needed.roll.label == f"To hit ({needs}+)"
    battle.type_faces(FAIL)
    order(battle, "end")
    level_initiative(battle)
    order(battle, "end")
    order(battle, "attack", target="x")
    assert battle.faces_needed.roll.label == "To hit (7+)"


def struck(ours, theirs, *dice, **keys):
    battle = fight(pair(ours, theirs, **keys))
    order(battle, "attack", *dice, target="x")
    return battle.state.units["x"]


@pytest.mark.parametrize(
    ("ours", "dice", "lost"),
    [
        ({}, [(3, 3)], 0),
        ({}, [HIT, (1, 1, 1)], 0),
        ({}, [HIT, (2, 2, 2)], 1),
        ({}, [(6, 6), (4, 4, 3)], 6),  # 11 + 5 - 5, halved and rounded up
        ({"size": 36}, [HIT, (4, 4, 4)], 11),
        ({"support": {"count": 3}}, [HIT, (4, 4, 4, 5)], 6),
        ({"marksmen": 1}, [HIT, (3, 1, 2), 6], 3),  # only the lowest
        ({"marksmen": 3}, [HIT, (4, 3, 6), 1], 3),  # only 3 or less, and the new face stands
    ],
)
def test_damage_and_loss(ours, dice, lost):
    assert struck(ours, {"size": 100}, *dice).endurance == 100 - lost


def test_troops_follow_the_share_of_endurance_rounded_up():
    target = struck({}, {"size": 20, "member_endurance": 12}, HIT, (5, 5, 5))
    assert (target.endurance, target.troops) == (19, 16)


@pytest.mark.parametrize(
    ("morales", "modifier"),
    [((0,), -3), ((1, 2), -2), ((3, 5), -1), ((6, 8), 0), ((9, 11), 1), ((12, 14), 2), ((15, 16), 3)],
)
def test_morale_is_checked_like_a_characteristic(morales, modifier):
    for morale in morales:
        field = start_of(pair({"pay": -50, "leadership": morale - 1 if morale else "none"}))
        assert morale_check(field, field.units["a"]).needs == 8 - modifier


@pytest.mark.parametrize(
    ("left", "passed", "checks"),
    [(76, 0, 0), (75, 0, 1), (51, 1, 0), (50, 1, 1), (26, 2, 0), (25, 2, 1), (5, 3, 0)],
)
def test_morale_is_checked_on_falling_to_each_threshold(left, passed, checks):
    states = {"x": {"endurance": left + 1, "thresholds": passed}}
    target = struck({}, {"size": 100}, HIT, (2, 2, 2), *[(4, 4)] * checks, states=states)
    assert (target.endurance, target.thresholds, target.at) == (left, passed + checks, (3, 4))


def test_one_check_for_two_thresholds_and_failure_drives_back_and_costs_an_attack():
    battle = fight(pair())
    order(battle, "attack", HIT, (6, 6, 5), (3, 4), target="x")
    assert (up(battle).endurance, up(battle).cell[0]) == (6, 5)
    with pytest.raises(Refusal, match="cannot attack this turn"):
        order(battle, "attack", target="a")
    order(battle, "end")
    level_initiative(battle)
    order(battle, "end")
    order(battle, "attack", target="a")
    assert battle.faces_needed


@pytest.mark.parametrize(("check", "fate"), [(PASS, ""), (FAIL, "routed")])
def test_failure_at_a_quarter_routs(check, fate):
    assert struck({}, {}, (6, 6), (6, 6, 6), check).fate == fate


def test_a_unit_with_no_endurance_is_destroyed_without_a_check():
    battle = fight(pair({"size": 36}))
    order(battle, "attack", HIT, (6, 6, 6), target="x")
    assert (battle.state.units["x"].troops, battle.state.result.winner) == (0, "blue")
    assert "a attacks x: 12 Endurance lost." in log(battle)


@pytest.mark.parametrize(("marksmen", "rerolls"), [(0, 0), (1, 1), (2, 2), (4, 3)])
@pytest.mark.parametrize(("support", "dice"), [(0, 3), (4, 4)])
def test_odds_agree_with_icepool(marksmen, rerolls, support, dice):
    def after_rerolls(faces):
        again = [face for face in faces[:rerolls] if face <= 3]
        return len(again) @ icepool.d6 + sum(faces) - sum(again)

    def lost(roll, damage):
        return 0 if roll + 1 < 8 else min(-(-max(damage + roll + 1 - 8 - 5, 0) * 20 // 24), 15)

    oracle = icepool.map(lost, 2 @ icepool.d6, icepool.d6.pool(dice).expand().map(after_rerolls, star=False))
    scene = pair({"size": 20, "marksmen": marksmen, "support": {"count": support}}, {"size": 15})
    ours = {loss: chance for loss, chance in forecast(scene).charts[0].odds.items() if chance}
    assert ours == pytest.approx({loss: float(oracle.probability(loss)) for loss in oracle}, abs=1e-12)


def test_odds_use_the_first_weapon_that_reaches():
    weapons = [
        {**RIFLE, "range": reach, "damage": damage} for reach, damage in (("melee", "1D"), ("rifle", "5D"))
    ]
    assert [forecast(pair({"weapons": weapons}, cells=cells)).sums[1].total for cells in (1, 2)] == [1, 5]
