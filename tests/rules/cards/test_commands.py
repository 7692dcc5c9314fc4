"""`odds`, `reach` and `check` for cards, from the command line."""

import json

import pytest

from game.cli import main
from tests.kit import board, scenario, write_map
from tests.rules.cards.company import blue, group, red

LANE = """
rules = "cards"
map = "lane.tmx"
sides = [{ id = "blue" }, { id = "red" }]
units = [
    { id = "a1", side = "blue", at = [0, 0], group = "a" },
    { id = "a2", side = "blue", at = [1, 0], group = "a" },
    { id = "gun", side = "blue", at = [2, 0], kind = "heavy" },
    { id = "x", side = "red", at = [9, 0] },
    { id = "lurker", side = "red", at = [7, 0], hidden = true },
    { id = "car", side = "red", at = [12, 0], kind = "carrier" },
    { id = "rider", side = "red", aboard = "car" },
]
"""


@pytest.fixture
def run(tmp_path, capsys):
    def run(words, status=0, text=LANE):
        write_map(board(size=(26, 1)), tmp_path / "lane.tmx")
        (tmp_path / "lane.toml").write_text(text)
        command, *rest = words.split()
        assert main([command, str(tmp_path / "lane.toml"), *rest]) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return run


def test_odds_are_for_the_whole_group(run):
    found = run("odds a1 x --json")
    assert found["losses"] == pytest.approx({"0": 0.5, "1": 0.25, "3": 0.25})
    assert found["destroyed"] == pytest.approx(0.25 * 0.15 + 0.25 * 0.35)
    assert [modifier["value"] for modifier in found["modifiers"]] == [25, 25]
    assert "Destroyed: 12.50%" in run("odds a1 x")


def test_odds_with_another_group(run):
    losses = run("odds a1 x --with gun --json")["losses"]
    assert (losses["0"], losses["2"], losses["6"]) == pytest.approx((0.5 * 0.75, 0.25 * 0.13, 0.25 * 0.12))


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        ("a1 lurker", "hidden"),
        ("gun rider", "passenger"),
        ("gun car --with a1", "Rifles cannot"),
        ("car gun", "unarmed"),
    ],
)
def test_what_is_not_allowed_is_explained(run, words, cause):
    assert cause in run(f"odds {words}", status=2)


@pytest.mark.parametrize(
    ("name", "columns"),
    [("gun", [3, 4, 5, 6, 7]), ("car", [3, 4, 5, 6, 8, 10, 11, *range(13, 23)]), ("rider", [11, 13])],
)
def test_reach_is_on_the_longest_card(run, name, columns):
    assert run(f"reach {name} --json")["cells"] == [[x, 0] for x in columns]


@pytest.mark.parametrize(
    ("written", "instead", "cause"),
    [
        ('kind = "carrier"', 'kind = "carrier", group = "a"', "A carrier has no group"),
        ('kind = "carrier"', 'kind = "heavy"', "not a carrier"),
        ("at = [9, 0]", 'aboard = "car"', "can carry only one group"),
        ('aboard = "car"', 'aboard = "car", kind = "carrier"', "cannot carry another"),
        ('kind = "heavy"', 'kind = "tank"', "tank"),
    ],
)
def test_a_bad_unit_is_explained(run, written, instead, cause):
    assert cause in run("reach a1", status=2, text=LANE.replace(written, instead))


@pytest.mark.parametrize(
    ("sizes", "kind", "warned"),
    [
        ((3, 4, 3), "rifles", ""),
        ((2, 2, 3, 4, 4), "heavy", ""),
        ((3, 3, 2), "rifles", "2 squads"),
        ((3, 3, 1), "heavy", "1 squad."),
        ((3, 3, 5), "rifles", "5 squads"),
        ((3, 3), "rifles", "2 groups"),
        ((3,) * 6, "rifles", "6 groups"),
    ],
)
def test_unusual_sizes_draw_a_warning(sizes, kind, warned):
    units = [blue("car", (6, 8), kind="carrier")]
    for side, left, company in ((blue, 0, sizes), (red, 7, (3, 3, 3))):
        for row, size in enumerate(company):
            units += group(side, f"{side.__name__}{row}-", *((left + x, row) for x in range(size)), kind=kind)
    assert [warned in warning for warning in scenario("cards", units).warnings] == [True] * bool(warned)
