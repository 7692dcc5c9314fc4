import pytest

from game.api.simulation import public_results
from game.engine.battle import Battle
from game.engine.commands import COMMIT, RESIGN
from game.engine.state import Command
from game.simulate.results import Results, record_of, wilson
from game.simulate.run import play_out
from tests.kit import scenario, unit


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 24), (65, 100), (100, 100)])
def test_wilson_agrees_with_scipy(wins, games):
    from scipy.stats import binomtest

    assert wilson(wins, games) == pytest.approx(tuple(binomtest(wins, games).proportion_ci(method="wilson")))


def test_a_teams_win_counts_for_each_of_its_sides_and_a_withdrawal_is_no_loss():
    made = scenario(
        "honor",
        [unit("a", "blue", (0, 0)), unit("b", "green", (0, 8)), unit("x", "red", (39, 4))],
        size=(40, 9),
        sides=[{"id": "blue"}, {"id": "red"}, {"id": "green", "team": "blue"}],
        events=[{"when": {"round": 2}, "do": [{"withdraw": ["b"]}, {"win": "blue", "outcome": "relief"}]}],
    )
    battle = play_out(made, dict.fromkeys(made.setup.side_ids, "random"), 1)
    results = public_results(Results(made, [record_of(battle)]), 1)
    assert (results.wins, results.draws) == ({"blue": 1, "red": 0, "green": 1}, 0)
    assert results.outcomes == {"relief": 1}
    assert battle.state.units["b"].fate
    assert results.units["b"].lost == results.units["b"].fell == results.losses["green"].lost == 0
    assert results.falls == {}


def test_a_battalion_that_merges_has_not_fallen():
    units = [
        unit("a", "blue", (0, 0), force=4),
        unit("b", "blue", (1, 0), force=4),
        unit("x", "red", (11, 8)),
    ]
    battle = Battle.begin(scenario("honor", units), 1)
    battle.submit("blue", Command("merge", "a", target="b"))
    while battle.state.round == 1:
        battle.submit(battle.sides_to_act[0], COMMIT)
    battle.submit("red", RESIGN)
    record = record_of(battle)
    assert battle.state.units["a"].fate == "merged"
    assert (record.falls, record.unit_losses, record.side_losses["blue"]) == ([], {}, 0)
