"""Golden playthroughs guard against change. The rule sets' own tests say what is right."""

import pytest

from tests.golden.playthroughs import CASES, log_file, played


@pytest.mark.parametrize(("name", "fog"), CASES)
def test_a_seeded_battle_goes_as_recorded(name, fog):
    assert played(name, fog) == log_file(name, fog).read_text("utf-8").splitlines()
