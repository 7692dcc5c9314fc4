from game.ai.expert.lineup import Lineup
from game.ai.expert.portfolio import portfolio, staying
from tests.kit import begin, scenario, unit


def test_it_has_staying_put_spreading_out_and_all_making_for_each_objective():
    units = [unit("a", "blue", (9, 0)), unit("b", "blue", (11, 0)), unit("x", "red", (10, 9))]
    objectives = [{"at": [0, 0]}, {"at": [20, 0]}]
    view = begin(scenario("honor", units, size=(21, 10), objectives=objectives)).view("blue")
    model = view.setup.rules.ai.fight_model
    stances = model.stances(view)
    plans = portfolio(Lineup(view, "blue", model, stances), staying(stances), stances)
    # A battalion moves four cells.
    assert {(plan["a"].cell[0], plan["b"].cell[0]) for plan in plans} == {(9, 11), (5, 15), (5, 7), (13, 15)}
