import numpy as np
import pytest

from game.ai.expert.features import Features
from game.ai.expert.value import Value
from tests.training.fitting import Shelf, blank_value, error_on, fitted, gradient, widened
from tests.training.games import games_of
from tests.training.samples import Game, as_wide_as


def any_features(random, count):
    shapes = (4, 5), (2, 4), (2, 3, 6), (3,), (2, 7)
    return Features(*(random.random((count, *shape)) for shape in shapes))


def test_the_gradient_is_the_slope_of_the_loss():
    random = np.random.default_rng(1)
    features, targets = any_features(random, 9), random.random(9)
    value = Value(*(one + random.normal(0, 0.2, one.shape) for one in blank_value(features, random)))

    def loss(weights):
        log_odds = weights.layers(features).log_odds
        return np.mean(np.logaddexp(0, log_odds) - targets * log_odds)

    for name, slope in gradient(value, features, targets)._asdict().items():
        nudge = random.normal(0, 1e-7, slope.shape)
        nudged = value._replace(**{name: getattr(value, name) + nudge})
        assert loss(nudged) - loss(value) == pytest.approx((slope * nudge).sum(), rel=1e-3, abs=1e-13), name


def test_each_position_is_to_foresee_the_result_for_the_side_that_saw_it():
    random = np.random.default_rng(1)
    shelf = Shelf([Game(any_features(random, 3), np.array([1, -1, 1]), 3, 0.9, 1)])
    value = blank_value(shelf.features, random)
    assert shelf.targets(value, trace=1) == pytest.approx([0.9, 0.1, 0.9])
    _, second, third = shelf.chances(value)
    assert shelf.targets(value, trace=0) == pytest.approx([1 - second, 1 - third, 0.9])


def test_fitting_learns_the_games_that_it_is_given():
    games = games_of("cards", 0, None)
    blank = blank_value(games[0].features, np.random.default_rng(0))
    assert error_on(games, fitted(games, None, 400, 0)) < error_on(games, blank) / 2


def test_a_value_that_is_widened_for_missions_judges_as_it_did():
    (plain, *_), (mission, *_) = (games_of("honor", 0, None, for_missions) for for_missions in (False, True))
    value, wide = blank_value(plain.features, np.random.default_rng(0)), as_wide_as(mission, plain).features
    wide.teams[:, 0, plain.features.teams.shape[-1] :] = 1
    assert widened(value, wide).chances(wide) == pytest.approx(value.chances(plain.features), abs=1e-6)
