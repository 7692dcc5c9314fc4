"""`odds`, `sight`, `reach` and `check` for frames, from the command line."""

import json

import pytest

from game.cli import main
from tests.kit import board, write_map

LANE = """
rules = "frames"
map = "lane.tmx"
sides = [{ id = "blue" }, { id = "red" }]
units = [
    { id = "a", side = "blue", at = [0, 0], frames = 1, systems = ["direct", "spot"] },
    { id = "x", side = "red", at = [0, 4], frames = 2 },
    { id = "y", side = "red", at = [0, 11] },
]
"""


@pytest.fixture
def run(tmp_path, capsys, monkeypatch):
    ground = board({(0, 2): "forest", (0, 6): "building"}, size=(1, 12))
    write_map(ground, tmp_path / "lane.tmx")
    (tmp_path / "lane.toml").write_text(LANE)
    (tmp_path / "unplaced.toml").write_text(LANE.replace("at = [0, 0],", ""))
    monkeypatch.chdir(tmp_path)

    def run(words, status=0):
        assert main([*words.split(), "--json"]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out)

    return run


def test_odds(run):
    assert run("odds lane.toml a x")["losses"] == pytest.approx({"0": 1 / 4, "1": 1 / 2, "2": 1 / 4})
    assert run("odds lane.toml a x --spot")["losses"] == pytest.approx({"0": 4 / 9, "1": 4 / 9, "2": 1 / 9})
    assert "Spotting beyond 8" in run("odds lane.toml a y --spot", 2)


@pytest.mark.parametrize(
    ("cells", "visible", "cover"),
    [
        ("0,0 0,4", True, True),
        ("0,1 0,2", True, False),
        ("0,3 0,6", True, True),
        ("0,6 0,2", True, False),
        ("0,4 0,8", False, False),
    ],
)
def test_sight(run, cells, visible, cover):
    line = run(f"sight lane.tmx {cells} --rules frames")
    assert (line["visible"], line["cover"]) == (visible, cover)


def test_reach(run):
    assert sorted(run("reach lane.toml a")["cells"]) == [[0, 1], [0, 2], [0, 3]]
    assert sorted(run("reach lane.toml y")["cells"]) == [[0, 8], [0, 9], [0, 10]]


def test_a_small_map_is_refused_on_loading(run):
    assert "needs a map of at least 25 by 13 cells, and this one is 1 by 12" in run("check unplaced.toml", 2)
