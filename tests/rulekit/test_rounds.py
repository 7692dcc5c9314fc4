from game.engine.state import Command
from tests.kit import begin, scenario, seal, unit


def idle(units, rounds=1, **keys):
    battle = begin(scenario("honor", units, rounds=rounds, **keys))
    while battle.state.result is None:
        seal(battle, "orders")
        seal(battle, "attacks")
    return battle.state


def test_an_objective_goes_to_the_side_alone_on_or_next_to_it():
    objectives = [{"at": [1, 1], "owner": "red"}, {"at": [5, 5], "owner": "red", "points": 2}, {"at": [9, 0]}]
    units = [unit("a", "blue", (0, 0)), unit("b", "blue", (5, 5)), unit("x", "red", (6, 6))]
    end = idle(units, objectives=objectives)
    assert [objective.owner for objective in end.objectives] == ["blue", "red", ""]
    assert end.result.winner == "red"


def test_level_points_and_level_losses_are_a_draw():
    assert idle([unit("a", "blue", (0, 0)), unit("x", "red", (6, 6), force=3)]).result.winner is None


def test_level_points_go_to_the_greater_share_of_strength_left():
    units = [
        unit("a", "blue", (0, 0), force=2, offense="12D", durability=99),
        unit("x", "red", (1, 0), durability=30),
    ]
    battle = begin(scenario("honor", [*units, unit("y", "red", (9, 8))], rounds=1))
    seal(battle, "orders")
    seal(battle, "attacks", [Command("attack", "a", target="x")])
    assert battle.state.units["x"].force < 10
    assert battle.state.result.winner == "blue"


def test_an_arrival_takes_the_nearest_free_cell_and_keeps_its_side_in_the_battle():
    end = idle(
        [unit("a", "blue", (4, 4)), unit("late", "red", (4, 4), arrives=3)],
        rounds=3,
        terrain={(3, 3): "impassable"},
    )
    assert (end.round, end.units["late"].at) == (3, (4, 3))
