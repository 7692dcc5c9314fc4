import gc
import os

import pytest
from hypothesis import settings

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"

gc.set_threshold(50_000)  # the rules make many short-lived tuples, and few cycles

settings.register_profile("seeded", derandomize=True, deadline=None, max_examples=40, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Saves and settings go to a folder of the test's own."""
    monkeypatch.setenv("DEFILADE_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
