from random import Random

import pytest

from game.board.grid import Grid
from game.engine.setup import Side
from game.errors import FieldError
from game.files.base.house_rules import tables_for
from game.files.forces import force_from
from game.files.scenario.reader import build_scenario
from game.generate.default_scenario import default_scenario
from game.generate.placement import place_forces, unplaced_scenario
from game.plugin.registry import rule_set
from tests.kit import board


def stage(on, name="cards", entries=None):
    rules, random = rule_set(name), Random(1)
    tables = tables_for(rules)
    forces = [rules.forces.random_force and force_from(rules.forces.random_force(random)) for _ in range(2)]
    written = unplaced_scenario(
        rules, "-", entries or [rules.forces.random_entries(random) for _ in range(2)]
    )
    return build_scenario(
        place_forces(written, rules, tables, on, forces), rules, tables, on, forces=forces
    ).start


def cells(start, side):
    return [unit.at for unit in start.units.values() if unit.side == side]


@pytest.mark.parametrize("grid", list(Grid))
@pytest.mark.parametrize("name", ["honor", "squads", "cards", "mercenary"])
def test_the_sides_face_each_other_with_objectives_between(name, grid):
    river = {(7, y): "water" for y in range(-2, 12) if y != 4} | {
        (x, y): "water" for x in (-4, 18) for y in (3, 4, 5)
    }
    start = stage(board(river, (25, 14), grid, (-5, -2)), name)
    blue, red = ([x for x, _ in cells(start, side)] for side in ("blue", "red"))
    assert len(start.objectives) == 3
    assert all(max(blue) < objective.at[0] < min(red) for objective in start.objectives)


def test_players_who_deploy_are_left_to_it():
    assert set(cells(stage(board(size=(30, 30)), "frames"), "blue")) == {None}


def test_nobody_starts_beyond_a_river_with_no_bridge():
    start = stage(board({(4, y): "water" for y in range(9)}, (24, 9)))
    places = [unit.at for unit in start.units.values()] + [objective.at for objective in start.objectives]
    assert min(x for x, _ in places) > 4


def test_a_tall_map_is_fought_from_top_to_bottom():
    start = stage(board(size=(9, 24)))
    assert max(y for _, y in cells(start, "blue")) < 4
    assert min(y for _, y in cells(start, "red")) > 19


def test_on_a_huge_map_the_sides_can_still_meet():
    start = stage(board(size=(200, 100)))
    assert 25 < cells(start, "red")[0][0] - cells(start, "blue")[0][0] < 35


def test_a_place_that_is_given_is_kept():
    start = stage(board(), entries=[[{"group": "a"}, {"group": "a", "at": [1, 4]}], [{"group": "b"}]])
    assert start.units["blue-2"].at == (1, 4) != start.units["blue-1"].at


def test_maps_that_will_not_do():
    with pytest.raises(FieldError, match="no room for"):
        stage(board(size=(3, 2)))
    with pytest.raises(FieldError, match="no ground"):
        stage(board({(0, 0): "water"}, (1, 1)))


@pytest.mark.parametrize("grid", list(Grid))
@pytest.mark.parametrize("count", [3, 4, 6])
def test_many_sides_stand_in_a_ring_round_one_objective(count, grid):
    on, sides = board(None, (30, 22), grid), tuple(Side(f"side-{number}") for number in range(count))
    written = default_scenario(rule_set("honor"), on, "-", "", sides=sides).written
    [objective] = written.objectives
    away = on.distances_from(objective.at)
    nearest = [
        min(away[on.slot(tuple(unit["at"]))] for unit in written.units if unit["side"] == side.id)
        for side in sides
    ]
    assert min(nearest) >= 4 and max(nearest) - min(nearest) <= 2
