"""Saving onto the user's own scenario keeps their comments, their spelling and their other files."""

import shutil
import tomllib
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec.structs import replace

from game.board.terrain import Stack
from game.bundle import ASSETS, MAPS
from game.client.map.art import BoardArt
from game.client.screens.referee.screen import RefereeScreen
from game.engine.codec import plain
from game.engine.position import Position
from game.files.base.disk import write_all
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_update import updated_file
from game.files.base.toml_writer import toml_text
from game.files.locate import recent_saves
from game.files.saves.format import read_save
from game.files.scenario.export import scenario_files, why_unplayable
from game.files.scenario.reader import read_scenario
from game.files.scenario.update import updated_scenario_files
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set
from game.referee.editor import PositionEditor
from tests import kit
from tests.client.screens.referee.hands import Referee
from tests.files.base.test_toml_writer import LETTERS, VALUES
from tests.files.scenario.test_export import PLAIN, RULES, edited, random_positions, theirs
from tests.files.tiled import maps

TYPED = """\
# The club's ford.
Title = 'The Ford'   # as on the poster
rules = "Honour"
map = "./art/river.tmx"  # drawn by Ann
fog = true  # for the second evening

sides = [
    { id = "a" },  # attacks
    { id = "b" },  # defends
]

# Hold this.
[[objectives]]
at = "2, 1"
points = 2  # was 3

# --- Attackers ---

[[units]]
id = "x"
side = "A"
at = [0, 0]  # on the road
Offence = "6D"

# A spare.
[[units]]
id = "spare"
side = "a"
at = [0, 1]

# --- Defenders ---
[[units]]  # the veterans
id = "y"
side = "b"
at = [2, 0]

[house_rules.rest]
force = 3  # generous

# To do: a second map.
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "club").mkdir()
    theirs(tmp_path / "club" / "art", PLAIN)
    (tmp_path / "club" / "art" / "map.tmx").rename(tmp_path / "club" / "art" / "river.tmx")
    (tmp_path / "club" / "art" / "map.toml").unlink()
    (tmp_path / "club" / "ford.toml").write_text(TYPED)
    return tmp_path / "club" / "ford.toml"


def start(path):
    return kit.start_of(read_scenario(path))


def with_units(position, units):
    return Position(position.setup, replace(position.state, units={unit.id: unit for unit in units}))


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def at_table(path):
    return Referee(lambda app: RefereeScreen(app, RefereeSeat.open(path)))


def test_ctrl_s_offers_the_opened_file_and_changes_one_line_of_it(own, home):
    before, referee = contents(own.parent), at_table(own)
    referee.drag((0, 0), (1, 1))
    referee.key("ctrl+s")
    referee.key("return")
    assert referee.dialog is None
    assert contents(own.parent) == before | {own: TYPED.replace("[0, 0]", "[1, 1]").encode()}
    referee.key("ctrl+z")
    referee.key("ctrl+s")
    assert (referee.dialog, contents(own.parent)) == (None, before)
    assert not (home / "scenarios").exists()


def test_a_bundled_scenario_is_never_offered(home):
    before, referee = contents(MAPS), at_table(MAPS / "first-battle.toml")
    referee.key("ctrl+s")
    referee.key("return")
    assert (referee.dialog, contents(MAPS)) == (None, before)
    assert len(list((home / "scenarios").glob("*.toml"))) == 1


def test_a_file_that_was_edited_meanwhile_is_asked_about(own):
    referee = at_table(own)
    referee.drag((0, 0), (1, 1))
    own.write_text(TYPED + "# Added in an editor.\n")
    referee.key("ctrl+s")
    referee.key("return")
    assert referee.dialog == "Replace what is there?"
    referee.press("Replace")
    assert own.read_text() == TYPED.replace("[0, 0]", "[1, 1]") + "# Added in an editor.\n"


def test_a_battle_under_way_does_not_replace_its_own_start_unasked(own):
    referee = at_table(own)
    referee.drag((0, 0), (1, 1))
    referee.presses("Start the battle", "Menu", "Save as a map and scenario…")
    referee.answer(own)
    assert (referee.dialog, own.read_text()) == ("Replace what is there?", TYPED)


def test_painted_ground_goes_into_their_map_which_keeps_its_name_and_art(own):
    referee = at_table(own)
    referee.presses("Tab=Ground", "fort")
    referee.click_on((1, 1))
    referee.key("ctrl+s")
    referee.key("return")
    assert "river.tmx" in referee.app.front.text
    referee.press("Replace")
    assert own.read_text() == TYPED
    assert "fort" in start(own).land[1, 1].terrain
    referee.press("Start the battle")
    art = BoardArt(read_save(recent_saves()[0]).battle.setup)
    assert (art.warning, art.is_solid) == (None, False)


def test_a_map_that_another_scenario_uses_is_left_alone(own):
    shutil.copy(own, other := own.with_stem("other"))
    before = start(other).setup.board
    write_all(updated_scenario_files(edited(start(own), {(1, 1): Stack(("fort",))}), own, own))
    assert start(other).setup.board.same_terrain(before)
    assert own.read_text() == TYPED.replace("./art/river.tmx", "ford.tmx")


def test_comments_stay_with_their_units_as_others_come_and_go(own):
    position = start(own)
    x, _, y = position.units.values()
    changed = with_units(position, [replace(x, durability=15), y, replace(x, id="z", name="z", at=(1, 1))])
    write_all(updated_scenario_files(changed, own, own))
    text = own.read_text()
    assert start(own).units == changed.units
    assert 'Offence = "6D"\ndurability = 15\n\n# A spare.\n\n# --- Defenders ---\n[[units]]  # the' in text
    assert 'at = [2, 0]\n\n[[units]]\nid = "z"' in text
    assert text.endswith("\n\n[house_rules.rest]\nforce = 3  # generous\n\n# To do: a second map.\n")


def test_terms_and_objectives_are_changed_on_their_own_lines(own):
    desk = PositionEditor(read_scenario(own))
    first, second = desk.setup.sides
    desk.change_terms(title="Ford II", fog=False, rounds=3, sides=(replace(first, name="Us"), second))
    state = replace(desk.battle.state, objectives=(replace(desk.battle.state.objectives[0], points=5),))
    write_all(updated_scenario_files(Position(desk.setup, state), own, own))
    expected = (
        TYPED.replace("'The Ford'", '"Ford II"')
        .replace("fog = true", "fog = false")
        .replace('{ id = "a" }', '{ id = "a", name = "Us" }')
        .replace("# defends\n]\n", "# defends\n]\nrounds = 3\n")
        .replace("points = 2", "points = 5")
    )
    assert own.read_text() == expected


def test_a_figure_that_a_new_house_rule_would_move_is_spelt_out(own):
    desk = PositionEditor(read_scenario(own))
    tables = plain(desk.setup.tables)
    desk.change_tables(tables | {"rounds": 5}, "rounds")
    write_all(updated_scenario_files(desk.position, own, own))
    assert (start(own).setup.rounds, start(own).tables.rounds) == (12, 5)
    assert 'Offence = "6D"' in own.read_text()


@pytest.mark.parametrize("rules", RULES[1:])
def test_a_change_of_rules_keeps_the_comments(own, rules):
    desk = PositionEditor(read_scenario(own))
    desk.switch_rules(rule_set(rules))
    write_all(updated_scenario_files(desk.position, own, own))
    assert start(own).units == desk.position.units
    assert all(comment in own.read_text() for comment in ("# drawn by Ann", "# the veterans", "# To do"))


def test_a_unit_that_its_map_places_is_left_to_the_map(own):
    marker = maps.objects(maps.tag("object", maps.tag("point"), name="y", x=80, y=16))
    (own.parent / "art" / "river.tmx").write_text(PLAIN.replace("</map>", f"{marker}</map>"))
    own.write_text(typed := TYPED.replace("at = [2, 0]\n", ""))
    position = start(own)
    x, *others = position.units.values()
    write_all(updated_scenario_files(with_units(position, [replace(x, at=(1, 1)), *others]), own, own))
    assert own.read_text() == typed.replace("[0, 0]", "[1, 1]")


def test_a_copy_elsewhere_has_the_comments_and_a_map_of_its_own(own, tmp_path):
    before, copy = contents(own.parent), tmp_path / "away" / "copy.toml"
    write_all(updated_scenario_files(start(own), copy, own))
    assert copy.read_text() == TYPED.replace("./art/river.tmx", "copy.tmx")
    assert (start(copy).state, contents(own.parent)) == (start(own).state, before)


def test_a_file_from_notepad_keeps_its_line_ends(own):
    own.write_bytes(TYPED.replace("Ann", "Zoë").replace("\n", "\r\n").encode("cp1252"))
    write_all(updated_scenario_files(start(own), own, own))
    assert own.read_bytes() == TYPED.replace("Ann", "Zoë").replace("\n", "\r\n").encode()


@pytest.mark.parametrize("path", sorted(MAPS.glob("*.toml")), ids=lambda path: path.stem)
def test_an_unchanged_scenario_is_saved_as_it_is(path, tmp_path):
    shutil.copytree(ASSETS, tmp_path / "assets")
    own = shutil.copytree(MAPS, tmp_path / "maps") / path.name
    assert updated_scenario_files(start(own), own, own) == {own: path.read_bytes()}


@pytest.mark.parametrize("rules", RULES)
def test_an_updated_file_opens_as_a_fresh_one_does(rules, tmp_path):
    positions = [one for one in random_positions(rules, 1) if not why_unplayable(one)]
    own, fresh = tmp_path / "own" / "a.toml", tmp_path / "fresh" / "a.toml"
    write_all(scenario_files(positions[0], own))
    own.write_text(own.read_text().replace("[[sides]]", "# Mine.\n[[sides]]  # too"))
    for position in Random(0).sample(positions, 3):
        write_all(updated_scenario_files(position, own, own) | scenario_files(position, fresh))
        assert start(own).state == start(fresh).state
        assert own.read_text().count("# Mine.\n[[sides]]  # too") == 2


TABLES = st.dictionaries(st.text(LETTERS, max_size=2), VALUES, max_size=3)
UNITS = st.lists(st.fixed_dictionaries({"id": st.integers(0, 4)}, optional={"a": VALUES}), max_size=5)
FILES = st.fixed_dictionaries({}, optional={"title": VALUES, "units": UNITS, "rules": TABLES})


@given(FILES, FILES)
def test_any_data_is_updated_to_any_other_in_place(tmp_path_factory, old, new):
    path = tmp_path_factory.mktemp("any") / "a.toml"
    path.write_bytes(f"kept = 1  # A comment.\n{toml_text(old)}".encode())
    text = updated_file(TomlFile(path), {"kept": 1, **new}, dict, {"kept": 1, **old}).decode()
    assert tomllib.loads(text) == {"kept": 1, **new}
    assert text.startswith("kept = 1  # A comment.\n")
