"""`odds` for squads, from the command line."""

import json

import pytest

from game.cli import main
from tests.kit import board, write_map

BANDS = """
rules = "squads"
map = "bands.tmx"
sides = [{ id = "blue" }, { id = "red" }]
units = [
    { id = "a", side = "blue", at = [0, 3], squad = "8 grunts, Cloth, SMG" },
    { id = "b", side = "blue", at = [0, 7], squad = "8 grunts cloth submachinegun" },
    { id = "far", side = "blue", at = [0, 0], squad = "8 grunts, Cloth, Spear" },
    { id = "x", side = "red", at = [0, 5], squad = "8 grunts, Cloth, Blade" },
]
"""


@pytest.fixture
def odds(tmp_path, capsys):
    write_map(board(size=(1, 9)), tmp_path / "bands.tmx")
    (tmp_path / "bands.toml").write_text(BANDS)

    def run(words, status=0):
        assert main(["odds", str(tmp_path / "bands.toml"), *words.split()]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def test_fire_alone_and_with_another_squad(odds):
    assert "6.15%" in odds("a x")
    assert "1.601 on average" in odds("a x")
    alone, together = (odds(f"a x {more} --json")["losses"] for more in ("", "--with b"))
    assert together["0"] == pytest.approx(alone["0"] ** 2)


def test_an_assault(odds):
    # Morale is 6+. Blades cannot fire, and the defender has the edge by 1.
    goes, chances = 26 / 36, odds("a x --assault --json")
    expected = {
        "refused": 1 - goes,
        "repelled": 0,
        "win": goes * 435 / 1296,
        "draw": goes * 140 / 1296,
        "lose": goes * 721 / 1296,
    }
    assert {name: chances[name] for name in expected} == pytest.approx(expected)
    assert all(name in odds("a x --assault") for name in expected)


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("far x", "cannot fire at that range"),
        ("far x --assault", "reaches 2"),
        ("a x --assault --with b", "Leave out --with"),
    ],
)
def test_what_is_not_allowed_is_explained(odds, words, cause):
    assert cause in odds(words, status=2)
