"""Telling what kind of file a path is, and naming saves."""

from pathlib import Path

import pytest

from game.bundle import ASSETS, MAPS
from game.cli import main
from game.errors import BadInput, did_you_mean
from game.files.base.disk import write_atomically
from game.files.base.file_kind import kind_of
from game.files.locate import bundled_forces, find, safe_name, save_path, unused_save_path
from game.files.scenario.reader import read_scenario
from game.hosting.referee_seat import RefereeSeat

FOREIGN = {
    "photo.gif": b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\x81\x8d",
    "rules.pdf": b"%PDF-1.4\n%\xe2\xe3\xcf\xd3\n",
    "army.xlsx": b"PK\x03\x04\x14\0",
    "recruits.csv": b"Name,Endurance\nAsh,7\n",
    "notes.txt": b"Bring dice.\n",
    "notes.md": b'# Notes\n\nWrite this:\n\nrules = "honor"\n',
    "letter.rtf": rb"{\rtf1\ansi Hello}",
    "page.html": b"<!DOCTYPE html><html></html>",
    "package.json": b'{"name": "x"}',
    "tiles.tsx": b'<?xml version="1.0"?><tileset name="x"/>',
    "empty": b"",
}
COMMANDS = [
    *("check", "terrain", "roster", "simulate", "play", "referee", "replay --text"),
    *("render -o out.png", "sight {} 0,0", "reach {} a", "odds {} a b"),
]


@pytest.mark.parametrize("command", COMMANDS)
def test_every_command_tells_a_foreign_file_what_it_opens(command, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for name, data in FOREIGN.items():
        (tmp_path / name).write_bytes(data)
        assert main((command if "{}" in command else command + " {}").format(name).split()) == 2
        told = capsys.readouterr().err
        assert f"{name}: Defilade does not open this kind of file" in told
        assert all(ending in told for ending in (".tmx", ".tmj", ".toml", ".defilade"))


@pytest.mark.parametrize(
    ("name", "cause"), [("recruits.csv", "as a unit's members"), ("ground.tmx", "This is a map")]
)
def test_a_force_that_a_scenario_names_is_told_its_kind_too(tmp_path, name, cause):
    (tmp_path / name).write_bytes(FOREIGN["recruits.csv"])
    (tmp_path / "a.toml").write_text(
        f'rules = "mercenary"\nmap = "m.tmx"\nsides = [{{ id = "a", force = "{name}" }}, {{ id = "b" }}]'
    )
    with pytest.raises(BadInput, match=cause):
        read_scenario(tmp_path / "a.toml")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("name", ["mine", "mine.toml.txt", "mine.bak"])
def test_our_own_files_are_known_under_any_name(tmp_path, name, encoding):
    ours = {
        "scenario": find("first-battle"),
        "force": next(iter(bundled_forces().values())),
        "lesson": min((ASSETS / "lessons").glob("*.toml")),
        "map": MAPS / "first-battle.tmx",
    }
    for kind, path in ours.items():
        (tmp_path / name).write_text(path.read_text("utf-8"), encoding)
        assert kind_of(tmp_path / name) == kind


@pytest.mark.parametrize(
    ("typed", "known"), [("image", "range"), ("image", "damage"), ("name", "frames"), ("color", "cover")]
)
def test_a_word_that_is_not_close_is_not_suggested(typed, known):
    assert did_you_mean(typed, [known, "id"]) == f"Choose from: {', '.join(sorted([known, 'id']))}."


@pytest.mark.parametrize("typed", ["rnage", "rang", "ange", "RANGES", "tange"])
def test_a_slip_is_suggested(typed):
    assert did_you_mean(typed, ["range", "damage", "rounds"]) == 'Did you mean "range"?'


@pytest.mark.parametrize(
    ("typed", "safe"),
    [
        ("Aux. Company", "Aux-. Company"),
        ("nul .x", "nul- .x"),
        ("COM¹", "COM¹-"),
        ("CONOUT$.1", "CONOUT$-.1"),
        ("con", "con-"),
        ("Auxiliary. Company", "Auxiliary. Company"),
        ("Con Amore", "Con Amore"),
        ("half \ud800", "half -"),
        ("軍" * 70, "軍" * 60),
        (" . ", "battle"),
    ],
    ids=ascii,
)
def test_a_name_is_one_that_every_system_allows(typed, safe):
    assert safe_name(typed) == safe


def test_a_name_of_wide_characters_can_be_saved_again_and_again():
    title = "🙂" * 70
    assert len(save_path(title).name.encode()) <= 255
    for _ in range(3):
        write_atomically(unused_save_path(title), b"")
    assert len(list(save_path(title).parent.iterdir())) == 3


@pytest.mark.parametrize(("name", "kind"), [("honor-army", "an army"), ("honor-campaign", "a campaign")])
def test_the_referees_table_says_what_a_file_is_that_it_cannot_open(name, kind):
    with pytest.raises(BadInput, match=f"This is {kind}, and a scenario, a map or a save is needed"):
        RefereeSeat.open(Path(__file__).with_name("released") / "0.2.0" / f"{name}.toml")
