import json
import os
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.ai.players import decide
from game.bundle import ASSETS, MAPS
from game.client.export.png import board_image, png_bytes
from game.engine.history import History, log_lines
from game.engine.state import REFEREE, Command
from game.errors import BadInput
from game.files.saves.autosave import Autosave
from game.files.saves.format import VERSION, Players, Saved, decode_save, encode_save, read_save, write_save
from game.files.scenario.reader import read_scenario
from game.simulate.run import play_out
from tests.kit import begin, random_scenario

SEATING = Players({"blue": "random", "red": "random"})
FIXTURES = sorted(Path(__file__).with_name("released").glob("*.defilade"))


def step(battle):
    side = battle.sides_to_act[0]
    for command in decide("random", battle.view(side), 1):
        battle.submit(side, command)


@pytest.fixture(scope="module")
def text():
    return encode_save(
        Saved(play_out(random_scenario("honor", 1, rounds=2), SEATING.players, 1), SEATING)
    ).decode()


@pytest.mark.parametrize("path", FIXTURES, ids=lambda path: path.stem)
def test_a_released_save_opens_whole_and_plays_to_its_end(path):
    battle = read_save(path).battle
    assert (
        list(log_lines(battle.journal, REFEREE)) == path.with_suffix(".log").read_text("utf-8").splitlines()
    )
    assert battle.state.result is None
    while battle.state.result is None:
        step(battle)


@pytest.mark.parametrize("version", range(1, VERSION + 1))
def test_there_is_a_fixture_of_each_format_under_each_rule_set(version):
    for rules in ("cards", "frames", "honor", "mercenary", "squads"):
        assert f"format-{version}-{rules}" in [path.stem for path in FIXTURES]


def test_an_autosave_appends_only_what_is_new(tmp_path):
    battle, autosave, sizes = begin(random_scenario("honor", 2, rounds=12)), Autosave(tmp_path / "a"), []
    while battle.state.result is None:
        step(battle)
        autosave.write(Saved(battle, SEATING))
        sizes.append(autosave.path.stat().st_size)
        again = read_save(autosave.path).battle
        assert (again.state, again.journal) == (battle.state, battle.journal)
    autosave.write(Saved(battle, SEATING))
    assert 0 < autosave.path.stat().st_size - sizes[-1] < sizes[0]


def test_an_autosave_follows_an_undo_and_survives_a_torn_write(tmp_path):
    battle, autosave = begin(random_scenario("honor", 2)), Autosave(tmp_path / "a")
    battle.submit(
        "blue", Command("hold", next(unit.id for unit in battle.view("blue").units_in_play("blue")))
    )
    autosave.write(Saved(battle, SEATING))
    battle.undo("blue")
    autosave.write(Saved(battle, SEATING))
    with autosave.path.open("ab") as file:
        file.write('{"keep":3,"events":[{"text":"Б'.encode()[:-1])
    assert read_save(autosave.path).battle.state == battle.state
    step(battle)
    Autosave(autosave.path).write(Saved(battle, SEATING))
    assert read_save(autosave.path).battle.state == battle.state


def test_a_failed_write_leaves_the_old_save(tmp_path, monkeypatch, text):
    def full(descriptor):
        raise OSError(28, "No space left on device")

    (tmp_path / "a").write_text("the old save")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadInput, match="No space left"):
        write_save(tmp_path / "a", decode_save(text))
    assert [(path.name, path.read_text()) for path in tmp_path.iterdir()] == [("a", "the old save")]


def test_a_newer_or_cut_off_save_is_refused(text):
    with pytest.raises(BadInput, match="newer Defilade"):
        decode_save(text.replace('"version":2', '"version":3', 1))
    for length in (len(text) - 3, len(text) // 2, text.index("\n") + 1):
        with pytest.raises(BadInput, match="cut off"):
            decode_save(text[:length])


def test_a_save_that_came_by_mail_opens(tmp_path, text):
    (tmp_path / "a").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    assert read_save(tmp_path / "a").battle.state == decode_save(text).battle.state


@pytest.mark.parametrize("line", [1, 2, 3])
def test_a_byte_that_is_not_utf8_is_refused(tmp_path, text, line):
    lines = text.encode().splitlines()
    lines[line - 1] = lines[line - 1].replace(b':"', b':"\xe9', 1)
    (tmp_path / "a").write_bytes(b"\n".join(lines))
    with pytest.raises(BadInput, match=f"line {line}: This is not UTF-8"):
        read_save(tmp_path / "a")


def test_an_unfinished_write_does_not_garble_the_names_before_it(tmp_path):
    saved = Saved(begin(random_scenario("honor", 1, title="Брод")), SEATING)
    (tmp_path / "a").write_bytes(encode_save(saved) + '{"text":"Б'.encode()[:-1])
    assert read_save(tmp_path / "a").battle.setup.title == "Брод"


@given(st.randoms(use_true_random=False))
def test_any_one_character_edit_is_refused(text, random):
    place = random.choice([random.randrange(len(text) - 1), random.randrange(text.index("\n"))])
    other = random.choice([letter for letter in 'x19"}-' if letter != text[place]])
    for edit in (other, "", other + text[place]):
        with pytest.raises(BadInput):
            decode_save(text[:place] + edit + text[place + 1 :])


def test_a_save_that_fails_its_checksum_names_the_line(tmp_path, text):
    (tmp_path / "a").write_text(text.replace('"rounds":2', '"rounds":3', 1), "utf-8")
    with pytest.raises(BadInput, match=r"line 2: This save is damaged.*checksum"):
        read_save(tmp_path / "a")


def test_a_save_keeps_its_house_rules_and_opens_in_bundled_art_when_the_map_has_gone(tmp_path):
    drawn = (MAPS / "first-battle.tmx").read_text("utf-8")
    (tmp_path / "first-battle.tmx").write_text(drawn.replace("../assets", ASSETS.as_posix()), "utf-8")
    (tmp_path / "s.toml").write_text(
        (MAPS / "first-battle.toml").read_text("utf-8") + "[house_rules.rest]\nforce = 3"
    )
    write_save(tmp_path / "a", Saved(begin(read_scenario(tmp_path / "s.toml")), SEATING))
    (tmp_path / "first-battle.tmx").unlink()
    battle = read_save(tmp_path / "a").battle
    assert battle.setup.tables.rest.force == 3
    bundled = begin(read_scenario(MAPS / "first-battle.toml"))
    assert png_bytes(board_image(battle.view("blue"))) == png_bytes(board_image(bundled.view("blue")))


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux allows such names")
def test_a_battle_from_a_file_whose_name_is_not_utf_8_can_be_saved(tmp_path):
    folder = tmp_path / os.fsdecode(b"caf\xe9")
    folder.mkdir()
    (folder / "first-battle.tmx").write_bytes((MAPS / "first-battle.tmx").read_bytes())
    text = (MAPS / "first-battle.toml").read_text("utf-8")
    (path := folder / f"{folder.name}.toml").write_text(text.replace("title =", "# title ="), "utf-8")
    write_save(tmp_path / "a.defilade", Saved(begin(read_scenario(path)), SEATING))
    assert read_save(tmp_path / "a.defilade").battle.setup.title == "caf\ufffd"


@pytest.mark.parametrize("rules", ["frames", "mercenary"])
def test_each_side_of_a_format_1_save_keeps_its_fog_markers(rules):
    path = FIXTURES[0].with_name(f"format-1-{rules}.defilade")
    written = json.loads(path.read_text("utf-8").splitlines()[-1])["state"]["last_seen"]
    battle = read_save(path).battle
    for side in battle.setup.side_ids:
        kept = battle.state.last_seen.get(side, {})
        assert kept.keys() == {name for name, unit in written.items() if unit["side"] != side}
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    assert replayed.last_seen == battle.state.last_seen
