import os

import pytest

from game.simulate.workers import in_parallel


def test_a_failing_worker_is_reported():
    with pytest.raises(ValueError, match="invalid literal"):
        list(in_parallel(int, ["1", "two", "3"], 2))


def test_a_worker_that_dies_is_reported():
    with pytest.raises(RuntimeError, match="stopped from outside"):
        list(in_parallel(os._exit, [1, 1], 2))
