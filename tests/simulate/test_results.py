import pytest

from game.simulate.results import wilson


@pytest.mark.parametrize(("wins", "games"), [(0, 1), (0, 20), (7, 24), (65, 100), (100, 100)])
def test_wilson_agrees_with_scipy(wins, games):
    from scipy.stats import binomtest

    assert wilson(wins, games) == pytest.approx(tuple(binomtest(wins, games).proportion_ci(method="wilson")))
