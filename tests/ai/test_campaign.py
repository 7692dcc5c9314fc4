from random import Random

from game.ai.campaign import Campaign
from game.ai.imagining import guessed
from game.ai.players import decide
from game.board.sight import sight_line
from game.engine.state import Command
from tests.kit import begin, scenario, seal, start_of, unit


def worth(blue_at, owner="", **blue):
    units = [unit("a", "blue", blue_at, **blue), unit("b", "red", (11, 4))]
    made = scenario("honor", units, objectives=[{"at": [6, 4], "owner": owner}], rounds=2)
    return Campaign(start_of(made), "blue").worth()


def test_a_position_is_better_for_nearness_ownership_and_strength():
    assert worth((5, 4)) > worth((0, 4))
    assert worth((5, 4), "blue") > worth((5, 4)) > worth((5, 4), "red")
    assert worth((5, 4)) > worth((5, 4), force=4)


def test_an_enemy_lost_from_sight_is_guessed_to_be_near_its_marker_and_still_unseen():
    woods = {(7, y): "forest" for y in range(9)}
    battle = begin(scenario("honor", [unit("a", "blue", (0, 4)), unit("b", "red", (6, 4))], woods, fog=True))
    seal(battle, "orders", red=[Command("move", "b", cell=(9, 4))])
    view = battle.view("blue")
    assert "b" not in view.units
    guesses = {guessed(view, Random(seed)).units["b"].at for seed in range(20)}
    assert len(guesses) > 3
    assert all(x > 7 and not sight_line(view.land, (0, 4), (x, y)).visible for x, y in guesses)


def test_in_the_last_round_hard_steps_up_to_dispute_an_objective():
    units = [unit("a", "blue", (1, 4), force=3), unit("b", "red", (7, 4))]
    view = begin(scenario("honor", units, objectives=[{"at": [6, 4]}], rounds=1)).view("blue")
    assert view.grid.distance(decide("hard", view, 1)[0].cell, (6, 4)) == 1
