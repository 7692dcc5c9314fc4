import pytest

from game.board.grid import Grid
from game.engine.decisions import Refusal
from game.engine.state import Command
from tests.kit import scenario, seal, start_of
from tests.rules.honor.table import COMMANDER, HONOR, attack, blue, fight, move, odds, play_round, red, totals

BOAT = {"abilities": ["vessel"]}
LAKE = {(x, y): "water" for x in range(2, 8) for y in range(2, 5)}


def farthest(*row, **keys):
    """How many cells a unit gets along a lane of this terrain, with grass beyond."""
    terrain = {(x, 0): text for x, text in enumerate(row, 1)} | {(0, 0): "water"}
    position = start_of(
        scenario("honor", [blue("a", (0, 0), **keys), red("x", (11, 0))], terrain, size=(12, 1))
    )
    return max((x for x, _ in HONOR.analysis.reach(position, position.units["a"])), default=0)


@pytest.mark.parametrize(
    ("row", "cells"),
    [
        ([], 4),
        (["road"] * 9, 5),
        (["road"] * 4, 4),
        (["forest"] * 9, 3),
        (["grass", "grass", "grass", "forest"], 3),
        (["hills"] * 9, 2),
        (["forest", "hills"], 1),
        (["forest road"] * 9, 4),
        (["mountain"] * 9, 2),
        (["water"] * 9, 2),
        (["water road"] * 9, 5),
        (["town"] * 9, 2),
        (["building road"] * 9, 5),
        (["fort road"] * 9, 2),
        (["industry", "mine"], 2),
        (["fort mountain"], 1),
        (["fort mountain mine"], 1),
        (["grass", "fort mountain"], 1),
        (["rough", "rubble", "wall", "scrub"], 4),
        (["impassable road"], 0),
    ],
)
def test_terrain_and_rate(row, cells):
    assert farthest(*row) == cells


def test_climbers_cross_impassable_mountains_at_double_cost_but_not_impassable_water():
    assert farthest(*["impassable mountain"] * 5, abilities=["climbers"]) == 2
    assert farthest("impassable water", abilities=["climbers"]) == 0


def test_a_vessel_moves_only_on_water_at_cost_1():
    assert farthest(*["water"] * 9, **BOAT) == 4
    assert farthest("water", "grass", "water", **BOAT) == 1


def test_a_mine_is_closed_to_artillery_until_it_abandons_its_guns():
    battle = fight([blue("g", (1, 1), abilities=["artillery"])], {(2, 1): "mine"})
    with pytest.raises(Refusal, match="closed to artillery"):
        battle.submit("blue", move("g", (2, 1)))
    guns = play_round(battle, [Command("abandon", "g"), move("g", (2, 1))])["g"]
    assert (guns.at, guns.abilities, guns.charges) == ((2, 1), (), 0)


def test_a_unit_passes_through_friends_but_not_enemies_nor_between_closed_corners():
    units = [blue("a", (0, 0)), blue("b", (1, 0)), red("x", (3, 0))]
    position = start_of(scenario("honor", units, size=(9, 1)))
    assert HONOR.analysis.reach(position, position.units["a"]) == [(2, 0)]
    position = start_of(scenario("honor", units[::2], {(1, 0): "impassable", (0, 1): "impassable"}))
    assert HONOR.analysis.reach(position, position.units["a"]) == []


def test_units_move_from_left_to_right_and_stop_short_when_the_way_closes():
    units = play_round(fight([red("x", (7, 1)), blue("a", (1, 1))]), [move("a", (5, 1)), move("x", (3, 1))])
    assert (units["a"].at, units["x"].at) == ((5, 1), (6, 1))


def test_jets_spend_a_charge_to_ignore_terrain_and_units():
    wall = {(3, y): "impassable" for y in range(9)}
    battle = fight(
        [blue("j", (1, 1), abilities=["jets"], charges=1), red("x", (2, 1))], wall | {(5, 1): "fort mountain"}
    )
    jets = play_round(battle, [move("j", (5, 1), "jet")])["j"]
    assert (jets.at, jets.charges) == ((5, 1), 0)
    with pytest.raises(Refusal, match="no charges"):
        battle.submit("blue", move("j", (6, 1), "jet"))


def test_a_vessel_takes_one_unit_aboard_carries_it_and_lands_it():
    battle = fight([blue("boat", (2, 3), **BOAT), blue("a", (1, 3)), blue("b", (1, 2))], LAKE)
    battle.submit("blue", Command("board", "a", target="boat"))
    with pytest.raises(Refusal, match="a is boarding"):
        battle.submit("blue", Command("board", "b", target="boat"))
    assert play_round(battle, [move("boat", (6, 4))])["a"].aboard == "boat"
    landed = play_round(battle, [move("a", (7, 5), "land")])["a"]
    assert (landed.at, landed.aboard) == ((7, 5), "")


def test_a_passenger_cannot_attack_and_is_lost_with_its_vessel():
    battle = fight([blue("boat", (2, 3), force=1, **BOAT), blue("a", aboard="boat"), red("x", (1, 3))], LAKE)
    position = battle.view("blue")
    with pytest.raises(Refusal, match="aboard"):
        HONOR.analysis.odds(position, position.units["a"], position.units["x"], [])
    assert (
        play_round(battle, attacks=[attack("x", "boat")], faces=(2,) * 12)["a"].fate == "lost with its vessel"
    )


def test_a_command_point_adds_movement_and_the_move_lapses_without_it():
    battle = fight([blue("a", (1, 1), champions=COMMANDER)])
    for command in (Command("hurry", "a"), move("a", (6, 1)), Command("fight", "a", "0")):
        battle.submit("blue", command)
    assert [order.verb for order in battle.view("blue").draft] == ["fight"]
    battle.undo("blue")
    hurried = play_round(battle)["a"]
    assert (hurried.at, hurried.in_command.points) == ((6, 1), 7)


def test_a_march_goes_on_until_it_arrives():
    battle = fight([blue("a", (0, 1))])
    assert play_round(battle, [move("a", (10, 1), "march")])["a"].at == (4, 1)
    assert [play_round(battle)["a"].at for _ in range(3)] == [(8, 1), (10, 1), (10, 1)]
    assert not battle.view("blue").draft


def test_a_march_ends_on_contact():
    battle = fight([blue("a", (0, 0)), red("x", (7, 1))], {(x, 1): "impassable" for x in range(7)})
    play_round(battle, [move("a", (11, 0), "march")])
    assert [play_round(battle)["a"].at for _ in range(2)] == [(6, 0), (6, 0)]


@pytest.mark.parametrize(("start", "lands"), [((2, 4), False), ((7, 4), True)])
def test_a_landing_takes_its_turn_from_left_to_right(start, lands):
    units = [blue("boat", (5, 3), abilities=["vessel"]), blue("a", aboard="boat"), red("x", start)]
    battle = fight(units, {(5, y): "water" for y in range(4)})
    after = play_round(battle, [move("boat", (5, 0)), move("a", (4, 4), "land"), move("x", (4, 4))])
    assert (after["a"].at == (4, 4), after["x"].at == (4, 4)) == (lands, not lands)
    assert after["boat"].at == (5, 0)


def test_a_march_ends_on_contact_even_if_the_enemy_is_destroyed():
    battle = fight([blue("a", (0, 1)), red("x", (4, 0), force=1)])
    after = play_round(battle, [move("a", (11, 1), "march")], [attack("a", "x")], (5,) * 6 + (1,) * 6)
    assert after["x"].fate == "destroyed"
    assert not battle.view("blue").draft


def test_a_building_in_a_town_is_still_one_town():
    battle = fight([blue("a", (1, 1))], {(x, y): "town building" for x in range(12) for y in range(8)})
    view = battle.view("blue")
    assert max(x for x, _ in HONOR.analysis.reach(view, view.units["a"])) == 3  # two steps, at 2 each
    assert totals(odds([blue("a", (1, 1)), red("x", (2, 1))], {(2, 1): "town building"}))["Durability"] == 16


def test_boarding_does_not_squeeze_between_closed_cells():
    ground = {(4, 4): "water", (3, 4): "impassable", (4, 3): "impassable"}
    battle = fight([blue("a", (3, 3)), blue("v", (4, 4), abilities=["vessel"])], ground)
    with pytest.raises(Refusal, match="diagonally"):
        battle.submit("blue", Command("board", "a", target="v"))


def test_on_hexes_the_unit_that_is_drawn_further_left_moves_first():
    battle = fight([blue("a", (3, 1)), red("x", (3, 2))], grid=Grid.ODD_ROWS)
    seal(battle, "orders", [move("a", (4, 2))], [move("x", (4, 2))])
    assert battle.state.units["x"].at == (4, 2)
