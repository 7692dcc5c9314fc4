import pytest

from tests.kit import board, write_map

DUEL = """
title = "Duel\\u001b"
rules = "honor"
map = "ground.tmx"
rounds = 2
fog = true
sides = [{ id = "blue" }, { id = "red" }]
objectives = [{ at = [3, 0] }]
units = [
    { id = "a", side = "blue", at = [0, 1], force = 8 },
    { id = "late", side = "blue", at = [0, 0], arrives = 2 },
    { id = "x", side = "red", at = [1, 1], force = 9 },
    { id = "y", side = "red", at = [6, 1], force = 7 },
]
[house_rules.terrain.Fort]
durability = 5
[house_rules.terrain.forest]
durability = 1
"""


@pytest.fixture
def duel(tmp_path):
    """The path of a scenario in which a wood hides y from blue."""
    ground = board({(1, 1): "fort forest"} | {(4, y): "forest" for y in range(3)}, (7, 3))
    write_map(ground, tmp_path / "ground.tmx")
    (tmp_path / "duel.toml").write_text(DUEL)
    return tmp_path / "duel.toml"
