from game.ai.players import decide
from game.engine.state import Command
from tests.kit import begin, scenario, seal
from tests.rules.honor.table import blue, red


def plan(units, terrain=None, **keys):
    battle = begin(scenario("honor", units, terrain, size=(20, 9), **keys))
    return battle, {order.unit: order for order in decide("normal", battle.view("blue"), 1)}


def test_it_goes_for_the_objective():
    _, orders = plan([blue("a", (8, 4)), red("x", (19, 4))], objectives=[{"at": [1, 4]}])
    assert orders["a"].cell[0] == 4


def test_it_waits_for_the_enemy_in_the_best_terrain():
    _, orders = plan(
        [blue("a", (4, 4)), red("x", (8, 4))], {(3, 5): "fort"}, objectives=[{"at": [4, 4], "owner": "blue"}]
    )
    assert orders["a"].cell == (3, 5)


def test_it_flanks_and_attacks_together():
    battle, orders = plan([blue("a", (5, 3)), blue("b", (5, 5)), red("x", (7, 4))])
    assert battle.setup.board.grid.on_opposite_flanks((7, 4), orders["a"].cell, orders["b"].cell)
    seal(battle, "orders", [orders["a"], orders["b"]])
    assert {order.target for order in decide("normal", battle.view("blue"), 1) if order.verb == "attack"} == {
        "x"
    }


def test_it_rests_when_hurt_and_safe():
    _, orders = plan([blue("a", (2, 4), force=4), blue("b", (2, 6)), red("x", (19, 4))])
    assert orders["a"] == Command("rest", "a")
    assert orders["b"].verb == "move"


def test_it_rests_to_recharge_its_jets_once_it_has_arrived():
    units = [blue("a", (2, 4), abilities=["jets"], charges=0), red("x", (19, 4), movement=1)]
    _, orders = plan(units, objectives=[{"at": [2, 4], "owner": "blue"}])
    assert orders["a"] == Command("rest", "a")


def test_it_abandons_empty_guns_to_get_into_a_mine():
    units = [blue("a", (2, 2), abilities=["artillery"], charges=0), red("x", (6, 2)), red("y", (6, 3))]
    made = scenario("honor", units, {(3, 2): "mine"}, objectives=[{"at": [3, 2]}], rounds=1)
    assert Command("abandon", "a") in decide("normal", begin(made).view("blue"), 1)


def test_it_plans_no_attack_on_a_trapped_enemy_in_reach():
    trapped = red("x", (6, 4), condition={"trapped": True})
    _, orders = plan([blue("a", (4, 4)), trapped, red("y", (19, 4))], objectives=[{"at": [12, 4]}])
    assert orders["a"].cell[0] == 8
