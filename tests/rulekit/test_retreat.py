"""Falling back and going to cover."""

import pytest

from game.board.movement import MovementCosts
from game.rulekit.retreat import fall_back, to_cover
from tests.kit import begin, scenario, unit


def end(how, terrain=None, friends=(), enemies=((8, 4),), at=(5, 4), size=(14, 9), **more):
    places = [("blue", cell) for cell in (at, *friends)] + [("red", cell) for cell in enemies]
    units = [unit(f"u{n}", side, cell, squad="Rifle") for n, (side, cell) in enumerate(places)]
    view = begin(scenario("squads", units, terrain, size)).view("blue")
    way = how(view, view.units["u0"], MovementCosts.cached(view.land).routes(at, 2, enemies), **more)
    return way[-1] if way else None


def test_falling_back_ends_farthest_from_the_nearest_enemy_by_lowest_y_then_x():
    assert end(fall_back) == end(fall_back, enemies=[(0, 4), (8, 4)]) == (3, 2)
    assert end(fall_back, friends=[(3, 2)]) == (3, 3)
    assert end(fall_back, enemies=[(5, 1)]) == (3, 6)


def test_a_unit_with_nowhere_to_go_stays():
    for how in (fall_back, to_cover):
        assert end(how, at=(0, 1), friends=[(0, 0)], enemies=[(0, 5)], size=(1, 9)) is None


@pytest.mark.parametrize(
    ("cover", "friends", "expected"),
    [
        ([(4, 4), (3, 4)], [], (4, 4)),
        ([(4, 4), (3, 4)], [(4, 4)], (3, 4)),
        ([(6, 4), (5, 6)], [], (6, 4)),
        ([(4, 5), (5, 3)], [], (4, 5)),
        ([(4, 5), (4, 3)], [], (4, 3)),
        ([(0, 4)], [], (3, 4)),
        ([(7, 4), (5, 7)], [], (5, 6)),
        ([(7, 4)], [], (3, 2)),
    ],
)
def test_cover_is_the_nearest_that_is_free_and_beside_no_enemy_and_of_equals_the_farthest_from_it(
    cover, friends, expected
):
    assert end(to_cover, dict.fromkeys(cover, "wall"), friends) == expected


def test_cover_that_another_has_claimed_or_that_is_cut_off_is_passed_over():
    assert end(to_cover, {(4, 4): "wall", (5, 6): "wall"}, claimed=frozenset({(4, 4)})) == (5, 6)
    river = {(4, y): "water" for y in range(9)}
    assert end(to_cover, {**river, (3, 4): "wall", (5, 8): "wall"}) == (5, 6)


def test_a_unit_falls_back_when_the_enemy_bars_the_way_to_cover():
    assert end(to_cover, {(0, 7): "wall"}, at=(0, 4), enemies=[(0, 5)], size=(1, 9)) == (0, 2)


def test_on_the_way_to_far_cover_ties_go_to_the_lowest_y():
    ground = {(8, 8): "wall", (6, 6): "impassable"}
    assert end(to_cover, ground, enemies=[(0, 0)], at=(4, 4)) == (6, 5)
