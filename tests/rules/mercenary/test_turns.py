"""Initiative, moving, splitting and combining."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.engine.decisions import Refusal
from tests.kit import begin, throw
from tests.rules.mercenary.lances import (
    FAIL,
    fight,
    force,
    level_initiative,
    made,
    on_field,
    order,
    pair,
    squad,
    up,
)

PLATOON, ENEMY = force(*map(squad, "abc"), p="abc"), force(squad("x"))
APART = {"a": (2, 4), "b": (2, 3), "c": (3, 5), "x": (9, 4)}
WHOLE = {"p": (2, 4), "x": (9, 4)}


@pytest.mark.parametrize(
    ("tactics", "dice", "first"),
    [(0, (3, 3), "a"), (0, (3, 4), "x"), (1, (3, 3), "x"), ("none", (4, 5), "a"), ("none", (5, 5), "x")],
)
def test_initiative_is_2d_and_tactics_and_ties_go_to_the_attacker(tactics, dice, first):
    battle = begin(pair(theirs={"tactics": tactics}), typed=True)
    throw(battle, 3, 3, *dice)
    assert up(battle).id == first


@pytest.mark.parametrize(
    ("ground", "column", "then"),
    [("grass", 2, "a"), ("grass", 3, "x"), ("grass", 4, "x"), ("forest", 1, "a"), ("forest", 2, "x")],
)
def test_a_unit_may_attack_after_a_move_of_2(ground, column, then):
    battle = fight(pair(cells=9, terrain={(1, y): ground for y in range(9)}))
    order(battle, "move", cell=(column, 4))
    assert battle.state.units["a"].at == (column, 4)
    assert up(battle).id == then


@pytest.mark.parametrize(("ground", "column"), [("grass", 5), ("forest", 4)])
def test_no_move_is_longer_than_4(ground, column):
    with pytest.raises(Refusal, match="beyond a move of 4"):
        order(fight(pair(cells=9, terrain={(1, y): ground for y in range(9)})), "move", cell=(column, 4))


def test_a_battle_lasts_15_rounds():
    assert pair().setup.rounds == 15


def test_a_split_shares_out_losses_keeps_thresholds_and_is_the_turn_of_all():
    blue = force(squad("a", size=20), squad("b", size=10), squad("c", size=10), p="abc")
    battle = fight(made(blue, ENEMY, WHOLE, states={"p": {"endurance": 28, "troops": 28, "thresholds": 1}}))
    order(battle, "split")
    parts = [on_field(battle)[name] for name in "abc"]
    assert [(part.endurance, part.troops, part.thresholds) for part in parts] == [
        (14, 14, 1),
        (7, 7, 1),
        (7, 7, 1),
    ]
    assert sorted(battle.setup.board.grid.distance((2, 4), part.at) for part in parts) == [0, 1, 1]
    assert up(battle).id == "x"


def test_a_formation_cannot_split_after_moving_or_with_too_few_left():
    battle = fight(made(PLATOON, ENEMY, WHOLE))
    order(battle, "move", cell=(3, 4))
    with pytest.raises(Refusal, match="has moved"):
        order(battle, "split")
    with pytest.raises(Refusal, match="too few troops left"):
        order(fight(made(PLATOON, ENEMY, WHOLE, states={"p": {"endurance": 2, "troops": 2}})), "split")


def test_combining_adds_up_and_is_the_turn_of_all_even_those_driven_back():
    hurt = {"endurance": 6, "troops": 6, "thresholds": 2, "shaken": True}
    battle = fight(made(PLATOON, ENEMY, APART, states={"b": hurt, "c": hurt}))
    order(battle, "combine", choice="p")
    platoon = on_field(battle)["p"]
    assert (platoon.at, platoon.endurance, platoon.troops, platoon.thresholds) == ((2, 4), 24, 24, 1)
    assert (up(battle).id, set(on_field(battle)), platoon.shaken) == ("x", {"p", "x"}, False)


@pytest.mark.parametrize(
    ("blue", "at", "why"),
    [
        (PLATOON, {**APART, "c": (4, 4)}, "must be next to a, and c is not"),
        (PLATOON, {name: APART[name] for name in "abx"}, "Only a whole formation"),
        (force(squad("a"), squad("b"), squad("c", pay=10), p="abc"), APART, "differ in Morale"),
    ],
)
def test_what_cannot_combine(blue, at, why):
    with pytest.raises(Refusal, match=why):
        order(fight(made(blue, ENEMY, at)), "combine", choice="p")


def test_no_combining_once_a_part_has_acted():
    battle = fight(made(PLATOON, ENEMY, {"b": (2, 3), **APART}))
    order(battle, "attack", FAIL, target="x")
    with pytest.raises(Refusal, match="b has already acted"):
        order(battle, "combine", choice="p")


@given(
    sizes=st.lists(st.integers(1, 40), min_size=2, max_size=6),
    toughness=st.sampled_from([3, 5, 7, 9, 12, 15]),
    dice=st.lists(st.integers(1, 6), min_size=4, max_size=4),
    lost=st.integers(0, 70),
)
def test_splitting_and_combining_never_create_or_lose_a_soldier(sizes, toughness, dice, lost):
    names = dict(zip("abcdef", sizes, strict=False))
    blue = force(
        *(squad(name, size=size, member_endurance=toughness, armour={}) for name, size in names.items()),
        p=names,
    )
    full = made(blue, ENEMY, WHOLE).start.units["p"].endurance
    left = max(full * (100 - lost) // 100, 1)
    states = {"p": {"endurance": left, "troops": -(-sum(sizes) * left // full)}}
    battle = fight(made(blue, force(squad("x", size=1)), WHOLE, states=states))

    def ours():
        return [one for one in on_field(battle).values() if one.side == "blue"]

    for face in dice:
        before = sum(one.troops for one in ours()), sum(one.endurance for one in ours())
        try:
            order(battle, "split") if up(battle).roster == "p" else order(battle, "combine", choice="p")
        except Refusal as refusal:
            assert "too few troops left" in str(refusal)
            return
        assert (sum(one.troops for one in ours()), sum(one.endurance for one in ours())) == before
        assert all(0 < one.troops <= names.get(one.roster, sum(sizes)) for one in ours())
        # Uneven losses, for the next change to share out.
        target = ours()[face % len(ours())]
        if target.endurance > 1:
            order(battle, "attack", target=target.id)
            throw(battle, 6, 6, 1, 1, 1)
            while battle.faces_needed.roll.label.startswith("Morale"):
                throw(battle, 6)
        else:
            order(battle, "end")
        level_initiative(battle)


def test_parts_are_not_set_down_across_closed_ground():
    x, y = WHOLE["p"]
    moat = {(x + dx, y + dy): "water" for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy}
    with pytest.raises(Refusal, match="too few free cells nearby"):
        order(fight(made(PLATOON, ENEMY, WHOLE, moat)), "split")
