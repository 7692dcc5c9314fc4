"""Initiative, passing, the two actions, squads that are drawn in, and moving."""

import pytest

from game.engine.decisions import Refusal
from game.errors import FieldError
from tests.kit import start_of, throw
from tests.rules.frames.yard import (
    FRAMES,
    asked,
    blue,
    cells,
    do,
    fight,
    in_turn,
    made,
    next_round,
    red,
    reloaded,
)


@pytest.mark.parametrize(
    ("frames", "systems", "cause"),
    [
        (6, "", "1 to 5 frames"),
        (0, "", "frames"),
        (1, "spot spot melee melee direct", "at most 4 systems"),
        (1, "spot spot spot", "3 spot"),
        (1, "laser", "laser"),
    ],
)
def test_a_squad_beyond_the_limits_is_refused(frames, systems, cause):
    with pytest.raises(FieldError, match=cause):
        made([blue("a", (0, 0), frames, systems), red("x", (9, 9))])


@pytest.mark.parametrize(
    ("units", "first"),
    [
        ([blue("a", (0, 0), 2, "spot spot"), red("x", (9, 9), 3)], ["x"]),
        ([blue("a", (0, 0), 1), blue("b", (0, 1), 2), red("x", (9, 9), 1), red("y", (9, 8), 3)], ["a"]),
        (
            [
                blue("a", (0, 0), 1),
                blue("b", (0, 1), 2, "spot spot"),
                red("x", (9, 9), 1),
                red("y", (9, 8), 3),
            ],
            ["x"],
        ),
        (
            [
                blue("a", (0, 0), 1),
                blue("b", (0, 1), 2),
                blue("c", (0, 2), 2),
                red("x", (9, 9), 1),
                red("y", (9, 8), 5),
            ],
            ["x"],
        ),
        ([red("x", (9, 9)), blue("a", (0, 0))], ["a"]),
        ([blue("a", (0, 0), 2), blue("b", (0, 1), 1, "spot"), red("x", (9, 9))], ["a", "b"]),
    ],
    ids=["lowest", "smaller total", "systems count", "fewer squads", "first side", "own choice"],
)
def test_who_is_offered_the_turn_first(units, first):
    assert in_turn(fight(units)) == first


def test_a_pass_offers_the_turn_onward_and_it_comes_back_to_the_lowest():
    battle = fight([blue("a", (0, 0), 1), red("x", (9, 9), 2), blue("b", (0, 1), 3)])
    do(battle, "pass")
    assert in_turn(battle) == ["x"]
    do(battle, "pass")
    with pytest.raises(Refusal, match="last squad"):
        do(battle, "pass")
    do(battle, "end", "b")
    assert in_turn(battle) == ["a"]
    do(battle, "end", "a")
    with pytest.raises(Refusal, match="last squad"):
        do(battle, "pass")


def test_two_actions_of_different_kinds_once_a_round():
    battle = fight([blue("a", (0, 0), 1), red("x", (9, 9))])
    do(battle, "move", "a", (1, 0))
    for verb, aim in (("move", (2, 0)), ("roll", None)):
        with pytest.raises(Refusal, match="different kinds"):
            do(battle, verb, "a", aim)
    with pytest.raises(Refusal):
        do(battle, "pass")
    do(battle, "defense", "a")
    assert in_turn(battle) == ["x"]
    next_round(battle)
    assert (battle.state.round, in_turn(battle)) == (2, ["a"])


def test_defense_adds_one_until_the_round_ends():
    battle = fight([blue("a", (0, 0), 2, "defense"), red("x", (1, 0), 4)])
    do(battle, "defense", "a")
    do(battle, "end", "a")
    assert do(battle, "attack", "x", "a", [4, 4, 4, 4])["a"].frames == 2
    next_round(battle)
    do(battle, "end", "a")
    assert do(battle, "attack", "x", "a", [4, 3, 3, 3])["a"].frames == 1


CHAIN = [
    blue("a", (0, 0), 1, "direct"),
    red("x", (4, 0), 4, "direct"),
    blue("b", (4, 4), 5, "direct"),
    red("y", (20, 9), 3),
]


def chain(between):
    """a draws in x, which draws in b, all ahead of y. `between` has the battle at every pause."""
    battle = fight(CHAIN)
    for command, faces, turn in (
        (("attack", "a", "x"), [], []),
        (("defense",), [3, 4], ["a"]),  # Defense counts at once, so only the 4 hits
        (("move", "a", (0, 1)), [], ["x"]),
        (("attack", "x", "b"), [], []),  # its second action, with its three survivors
        (("take it",), [3, 1, 1, 1], ["b"]),
        (("attack", "b", "x"), [4, 3, 1, 1, 1], ["b"]),  # x has gone, and is not asked again
        (("defense", "b"), [], ["y"]),
    ):
        do(battle, *command)
        for face in faces:
            throw(battle := between(battle), face)
        battle = between(battle)
        assert in_turn(battle) == turn
    return battle


def test_a_chain_of_three_activations():
    battle = chain(lambda battle: battle)
    assert {name: (u.frames, u.systems) for name, u in battle.state.units.items() if name in "xb"} == {
        "x": (2, ("direct",)),
        "b": (4, ("direct",)),
    }
    assert [(chip.unit, chip.state) for chip in FRAMES.presentation.turn_order(asked(battle))] == [
        ("a", "done"),
        ("x", "done"),
        ("b", "done"),
        ("y", "now"),
    ]


def test_saving_anywhere_in_a_chain_changes_nothing():
    straight, saved = chain(lambda battle: battle), chain(reloaded)
    assert (saved.state, saved.journal) == (straight.state, straight.journal)


def test_a_squad_that_is_drawn_in_and_destroyed_does_not_go():
    battle = fight([blue("a", (0, 0), 1), red("x", (1, 0), 1), red("y", (9, 9))])
    do(battle, "attack", "a", "x")
    assert do(battle, "take it", faces=[3])["x"].fate == "destroyed"
    do(battle, "end", "a")
    assert in_turn(battle) == ["y"]


def test_losses_lower_initiative():
    battle = fight([blue("a", (0, 0), 3), red("x", (1, 0), 4)])
    do(battle, "attack", "a", "x")
    do(battle, "take it", faces=[6, 6, 1])
    next_round(battle)
    assert in_turn(battle) == ["x"]


@pytest.mark.parametrize(
    ("frames", "systems", "choice", "dice", "faces", "move"),
    [
        (4, "direct", "gamble", (6,), [1], 1),
        (4, "artillery", "gamble", (6,), [6], 6),
        (4, "direct movement", "", (6,), [1], 3),
        (4, "direct movement movement", "", (6, 6), [4, 5], 5),
        (2, "melee", "", (8,), [8], 8),
        (2, "movement", "gamble", (6, 6, 8), [2, 3, 1], 3),
    ],
)
def test_a_rolled_move_is_the_best_single_figure(frames, systems, choice, dice, faces, move):
    battle = fight([blue("a", (0, 0), frames, systems), red("x", (25, 9), 5, "spot spot melee")])
    assert max(x for x, _ in cells(battle, "a")) == 7 - frames
    do(battle, "roll", "a", choice=choice)
    assert battle.faces_needed.sides == dice
    throw(battle, *faces)
    assert max(x for x, _ in cells(battle, "a")) == move


@pytest.mark.parametrize(
    ("terrain", "systems", "farthest"),
    [
        ({}, "", 4),
        ({1: "rough"}, "", 3),
        ({1: "forest", 2: "rubble"}, "", 2),
        ({1: "forest", 2: "rubble"}, "movement", 4),
        ({1: "hills"}, "movement", 3),
        ({0: "hills"}, "", 4),
        ({1: "1", 2: "2"}, "", 2),
        ({1: "9"}, "", 1),
        ({1: "water"}, "movement", 0),
        *(({2: solid}, "", 1) for solid in ("building", "town", "industry", "fort")),
        ({2: "building town"}, "movement", 3),
        ({0: "hills", 1: "building"}, "", 4),
    ],
)
def test_what_the_ground_costs_a_move_of_four(terrain, systems, farthest):
    ground = {(x, 0): stack for x, stack in terrain.items()}
    position = start_of(made([blue("a", (0, 0), 3, systems), red("x", (9, 0))], ground, size=(10, 1)))
    assert sorted(FRAMES.analysis.reach(position, position.units["a"])) == [
        (x + 1, 0) for x in range(farthest)
    ]
