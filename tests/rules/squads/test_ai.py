"""How the computer plays squads."""

import pytest

from game.ai.players import decide
from tests.kit import begin, scenario, seal
from tests.rules.squads.field import (
    FAIL,
    PASS,
    blue,
    fight,
    line,
    red,
    roll,
)


def orders(battle):
    return {order.unit: order for order in decide("normal", battle.view("blue"), 0)}


def attacks(units, terrain=None):
    battle = begin(scenario("squads", units, terrain))
    seal(battle, "moves")
    return orders(battle)


@pytest.mark.parametrize("row", [3, 5])
def test_it_advances_by_cover(row):
    units = [blue("a", (1, 4)), red("x", (11, 4), "8 Cloth Auto rifle")]
    hedge, goal = {(x, row): "wall" for x in range(2, 11)}, [{"at": [11, 4], "owner": "red"}]
    battle = begin(scenario("squads", units, hedge, objectives=goal))
    for _ in range(3):
        seal(battle, "moves", [orders(battle)["a"]])
        seal(battle, "attacks")
        assert battle.state.units["a"].at in hedge
    assert battle.state.units["a"].at[0] >= 4


def test_a_support_weapon_pins_a_squad_that_it_cannot_hurt_and_that_nobody_else_fires_on():
    units = [blue("gun", (0, 3), "3 LMG"), blue("gun 2", (0, 5), "3 LMG")]
    units += [red("x", (9, 3), "8 Combat Rifle"), red("y", (9, 5), "8 Combat Rifle")]
    given = attacks(units, {(9, 3): "fort", (9, 5): "fort"})
    assert {given["gun"].target, given["gun 2"].target} == {"x", "y"}


@pytest.mark.parametrize(
    ("ours", "theirs", "verb"),
    [
        ("8 hardened Cloth SMG Tactics-2", "8 Cloth Rifle", "assault"),
        ("8 Cloth Rifle", "8 Cloth Auto rifle bayonets", "fire"),
        ("8 rabble Rifle", "8 hardened Cloth SMG", "fire"),
    ],
)
def test_it_assaults_only_at_good_odds(ours, theirs, verb):
    assert attacks([blue("a", (3, 3), ours), red("x", (5, 3), theirs)], {(5, 3): "wall"})["a"].verb == verb


@pytest.mark.parametrize("leads", [False, True])
def test_it_gets_a_leader_to_a_broken_squad(leads):
    leader = blue("c", None, {"leader": 2}, leads="b") if leads else blue("c", (9, 5), {"leader": 2})
    enemies = [red(name, (20, 5 + place)) for place, name in enumerate("xyz")]
    units = [blue("a", (5, 5)), blue("b", (9, 5) if leads else (9, 15)), leader, *enemies]
    battle = fight(units, states={"a": {"fired_on_by": tuple("xyz")}})
    roll(battle, FAIL)
    seal(battle, "moves", [order for order in orders(battle).values() if order.unit])
    seal(battle, "attacks")
    roll(battle, PASS)
    assert line(battle, "c rallies a")
