"""When `expert` splits and combines."""

import pytest

from game.ai.players import decide
from tests.rules.mercenary.lances import fight, force, made, squad

PLATOON, ENEMY = force(*map(squad, "abc"), p="abc"), force(squad("x"))
WALL = {(6, y): "impassable 9" for y in range(9)}
FLAGS = [{"at": [x, 0]} for x in range(3)]


@pytest.mark.parametrize(("terrain", "combines"), [(WALL, True), ({}, False)])
def test_it_combines_to_have_twice_the_troops_but_not_under_fire(terrain, combines):
    at = {"a": (2, 4), "b": (2, 3), "c": (3, 5), "x": (9, 4)}
    battle = fight(made(PLATOON, ENEMY, at, terrain=terrain, objectives=FLAGS[:1]))
    assert (decide("expert", battle.view("blue"), 1)[0].verb == "combine") == combines


@pytest.mark.parametrize(("terrain", "splits"), [(WALL, True), ({}, False)])
def test_it_splits_for_more_objectives_but_not_under_fire(terrain, splits):
    battle = fight(made(PLATOON, ENEMY, {"p": (2, 4), "x": (9, 4)}, terrain=terrain, objectives=FLAGS))
    assert (decide("expert", battle.view("blue"), 1)[0].verb == "split") == splits
