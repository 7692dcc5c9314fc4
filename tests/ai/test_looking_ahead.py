from random import Random

from game.ai.battle_model import Planner, win_estimate
from game.ai.players import decide
from game.ai.sampling import sample_state
from game.board.sight import sight_line
from game.engine.state import Command
from game.engine.view import view_of
from tests.kit import begin, scenario, seal, start_of, unit


def worth(blue_at, owner="", **blue):
    units = [unit("a", "blue", blue_at, **blue), unit("b", "red", (11, 4))]
    made = scenario("honor", units, objectives=[{"at": [6, 4], "owner": owner}], rounds=2)
    return win_estimate(start_of(made), view_of(made.setup, made.start, "blue"))


def test_a_position_is_better_for_nearness_ownership_and_strength():
    assert worth((5, 4)) > worth((0, 4))
    assert worth((2, 4), "blue") > worth((2, 4)) > worth((2, 4), "red")
    assert worth((5, 4)) > worth((5, 4), force=4)


def test_a_plan_sends_a_spare_unit_to_the_objective_that_nobody_guards():
    """One unit disputes the middle as well as two do, and only the second can reach the flank."""
    units = [unit("a", "blue", (5, 4)), unit("b", "blue", (3, 1)), unit("c", "red", (11, 8), movement=1)]
    made = scenario("honor", units, objectives=[{"at": [6, 4]}, {"at": [0, 0]}], rounds=1)
    plan = Planner(start_of(made), "blue")(
        {"a": (6, 4), "b": (6, 4)}, lambda one, goal: made.setup.board.grid.distance(one.at, goal)
    )
    assert plan.goals == {"a": (6, 4), "b": (0, 0)}
    assert plan.stakes["b"] > plan.stakes["a"] == 0  # which is there already


def test_an_enemy_lost_from_sight_is_guessed_to_be_near_its_marker_and_still_unseen():
    woods = {(7, y): "forest" for y in range(9)}
    battle = begin(scenario("honor", [unit("a", "blue", (0, 4)), unit("b", "red", (6, 4))], woods, fog=True))
    seal(battle, "orders", red=[Command("move", "b", cell=(9, 4))])
    view = battle.view("blue")
    assert "b" not in view.units
    guesses = {sample_state(view, Random(seed)).units["b"].at for seed in range(20)}
    assert len(guesses) > 3
    assert all(x > 7 and not sight_line(view.land, (0, 4), (x, y)).visible for x, y in guesses)


def test_in_the_last_round_hard_steps_up_to_dispute_an_objective():
    units = [unit("a", "blue", (1, 4), force=3), unit("b", "red", (7, 4))]
    view = begin(scenario("honor", units, objectives=[{"at": [6, 4]}], rounds=1)).view("blue")
    assert view.grid.distance(decide("hard", view, 1)[0].cell, (6, 4)) == 1
