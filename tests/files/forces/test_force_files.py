"""Force files on disk: through the command line, in scenarios and in saves."""

import json

import pytest

from game.ai.players import decide
from game.cli import main
from game.files.forces import read_force
from game.files.saves.format import Players, Saved, read_save, write_save
from game.files.scenario.reader import read_scenario
from tests.kit import begin, board, write_map

ARMS = """weapons = [{ name = "Assault rifle", damage = "3D", skill = "Gun Combat" }]
armour = { name = "Cloth TL10", protection = 5 }"""
FORCE = f"""name = "Lances"
[[units]]
id = "first"
size = 12
skills = {{ "Gun Combat" = 1 }}
{ARMS}
[[units]]
id = "scouts"
members = "scouts.csv"
marksmen = 1
{ARMS}
[[formations]]
id = "mixed"
of = ["first", "scouts"]
"""
SCOUTS = "name;endurance;GUN COMBAT;melee\n" + "Ash;12;3;1\n" * 3 + "Dune;12;2;\nFern;7;1;\nGale;7;;\n"
BATTLE = """rules = "mercenary"
map = "field.tmx"
rounds = 2
sides = [{ id = "blue", force = "lances.toml" }, { id = "red", force = "lances.toml" }]
units = [
    { id = "a", side = "blue", at = [0, 0], roster = "first" },
    { id = "b", side = "blue", at = [6, 0], roster = "scouts" },
    { id = "x", side = "red", at = [3, 0], roster = "first" },
]
"""


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    write_map(board(), tmp_path / "field.tmx")

    def command(words, status=0, swap=("", "")):
        for name, text in {"lances.toml": FORCE, "scouts.csv": SCOUTS, "battle.toml": BATTLE}.items():
            (tmp_path / name).write_text(text.replace(*swap))
        assert main(words.split()) == status
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in words else out

    return command


def test_roster_as_json(run):
    keys = ("id", "organisation", "size", "morale", "endurance", "attacks", "traits")
    assert [tuple(unit[key] for key in keys) for unit in run("roster lances.toml --json")["units"]] == [
        ("first", "Squad", 12, 7, 12, ["+1/3D"], []),
        ("scouts", "Squad", 6, 8, 7, ["+2/3D"], ["Marksmen 2D", "Tough +20%"]),
        ("mixed", "Platoon", 18, None, None, None, None),
    ]


def test_roster_prints_cards_and_the_chart(run):
    cards, chart = run("roster lances.toml").split("Organisation of Lances")
    assert all(
        words in cards
        for words in ("first (Squad)", "Light Infantry", "+1/3D", "Assault rifle", "Cloth TL10")
    )
    assert "mixed: Platoon of 18; no roster" in chart
    assert "They differ in Morale: first has 7, and scouts have 8." in chart


def test_a_skill_that_only_half_have_is_not_the_units(run, tmp_path):
    run("check lances.toml")
    assert read_force(tmp_path / "lances.toml").elements["scouts"].roster.skills == {"GUN COMBAT": 2}


def test_check(run):
    report = run("check lances.toml --json")
    assert (report["ok"], report["kind"]) == (True, "force")
    assert "a platoon usually has 3 to 5" in report["warnings"][0]
    assert "3 units under mercenary" in run("check battle.toml")


@pytest.mark.parametrize(
    ("words", "swap", "causes"),
    [
        ("roster lances.toml", ('"scouts"]', '"mixed"]'), ["lances.toml", "16", "contains itself"]),
        ("check lances.toml", ('"scouts"]', '"first"]'), ['uses the unit "first" twice']),
        ("roster lances.toml", ("size = 12", "sise = 12"), ["sise", "size"]),
        ("roster lances.toml", ("scouts.csv", "scout.csv"), ["no spreadsheet", "scouts.csv"]),
        ("roster lances.toml", ("marksmen = 1", "size = 7"), ["scouts.csv lists 6"]),
        ("check battle.toml", ("Fern;7", "Fern;x"), ["scouts.csv", "Row 6"]),
        ("check battle.toml", ('roster = "scouts"', 'roster = "mixed"'), ["no single roster"]),
        ("check battle.toml", ('roster = "scouts"', 'roster = "first"'), ["cannot fight twice"]),
        ("check battle.toml", ('roster = "scouts"', 'roster = "scuots"'), ["scuots", '"scouts"']),
        ("check battle.toml", (', force = "lances.toml"', ""), ["force"]),
        ("roster battle.toml", ("", ""), ["a force is needed"]),
    ],
)
def test_faults_are_named(run, words, swap, causes):
    error = run(words, 2, swap)
    assert [cause for cause in causes if cause not in error] == []


def test_odds(run):
    # A loss of 9 takes damage of 17 or 18: 3D and the margin make 22 or 23.
    assert run("odds battle.toml a x --json")["losses"]["9"] == pytest.approx(
        (2 * 1 + 1 * (3 + 1)) / 36 / 216
    )
    # A hit does nothing if 3D and the margin make 5 or less.
    for more, nothing in (("", 15 * 216 + 6 * 10 + 5 * 4 + 4), ("--with b", 10 * 216 + 5 * 10 + 6 * 4 + 5)):
        assert run(f"odds battle.toml a x {more} --json")["losses"]["0"] == pytest.approx(nothing / 36 / 216)


def test_a_save_opens_after_its_force_file_has_gone(run, tmp_path):
    run("check battle.toml")
    battle = begin(read_scenario(tmp_path / "battle.toml"))
    write_save(tmp_path / "kept.defilade", Saved(battle, Players({"blue": "normal", "red": "normal"})))
    for name in ("lances.toml", "scouts.csv"):
        (tmp_path / name).unlink()
    opened = read_save(tmp_path / "kept.defilade").battle
    assert opened.setup.forces == battle.setup.forces
    for one in (battle, opened):
        while one.state.result is None:
            one.submit(one.sides_to_act[0], *decide("normal", one.view(one.sides_to_act[0]), 1))
    assert opened.state == battle.state
