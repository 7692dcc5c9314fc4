"""Files, the editor and the generator under a rule set that has the required core alone."""

import dataclasses
import shutil
from functools import partial

import pytest
from msgspec.structs import asdict

from game.board.board import Board
from game.board.grid import Grid
from game.board.terrain import Stack
from game.engine.codec import plain
from game.engine.decisions import Refusal
from game.engine.state import Unit
from game.errors import BadInput
from game.files.base.disk import write_all
from game.files.scenario import reader
from game.files.scenario.export import scenario_files
from game.files.scenario.update import updated_scenario_files
from game.generate import random_battle, usual_size
from game.generate.starter_folder import write_starter
from game.plugin.force_support import ForceSupport
from game.plugin.registry import rule_set
from game.plugin.schema import Entry, ScenarioSchema
from game.referee import edits
from game.referee.compare_odds import Pin, attack_odds, loss_in, on_terrain, terrain_rows
from game.referee.editor import PositionEditor
from game.referee.new_position import empty_scenario
from game.referee.unit_entries import new_unit
from tests.engine.ambush import AMBUSH
from tests.kit import scenario

UNITS = [{"id": "a", "side": "blue", "at": (1, 1)}, {"id": "x", "side": "red", "at": (5, 5), "hidden": True}]
RECIPE = 'size = [10, 8]\nrounds = 3\ngap = 6\ncountries = ["common"]\narmies = ["North", "South"]\n'


class Tank(Unit, frozen=True, kw_only=True):
    armour: int


class TankEntry(Entry, frozen=True, kw_only=True):
    """An entry whose key is no field of its unit."""

    model: str


def make_tank(entry, common, setup):
    return Tank(**asdict(common), armour=len(entry.model))


TANKS = dataclasses.replace(
    AMBUSH,
    name="tanks",
    mechanics=dataclasses.replace(AMBUSH.mechanics, unit_type=Tank),
    schema=ScenarioSchema(entry_type=TankEntry, make_unit=make_tank),
)


@pytest.fixture
def editor(monkeypatch):
    monkeypatch.setattr(reader, "rules_named", {"ambush": AMBUSH}.get)
    return PositionEditor(scenario(AMBUSH, UNITS, {(2, 3): "forest"}))


def tank_editor(rules=TANKS):
    units = [
        {"id": side, "side": side, "at": (x, 1), "model": "heavy"} for x, side in enumerate(("blue", "red"))
    ]
    return PositionEditor(scenario(rules, units))


def test_a_scenario_is_saved_and_read_back_whole(editor, tmp_path):
    path = tmp_path / "wood.toml"
    write_all(scenario_files(editor.position, path))
    read = reader.read_scenario(path)
    assert read.start.units == editor.position.units and read.start.units["x"].hidden
    assert read.setup.board.same_terrain(editor.setup.board)


def test_edits_are_saved_onto_the_users_own_scenario(editor, tmp_path):
    path = tmp_path / "wood.toml"
    write_all(scenario_files(editor.position, path))
    path.write_text("# Mine\n" + path.read_text())
    editor = PositionEditor(reader.read_scenario(path))
    editor.edit(partial(edits.add_unit, unit=new_unit(editor.position, "blue", "Unit", {}, (2, 2))))
    editor.change_tables(plain(editor.setup.tables) | {"hits_on": 2}, "easier hits")
    write_all(updated_scenario_files(editor.position, path, path))
    read = reader.read_scenario(path)
    assert path.read_text().startswith("# Mine\n") and read.setup.tables.hits_on == 2
    assert {unit.at: unit.hidden for unit in read.start.units.values()} == {
        (1, 1): False,
        (2, 2): False,
        (5, 5): True,
    }


def test_a_battle_is_begun_and_edited(editor):
    editor.begin(1)
    editor.edit(partial(edits.move_unit, unit=editor.position.units["x"], cell=(6, 6)))
    assert editor.begun and editor.position.units["x"].at == (6, 6)
    editor.undo()
    assert editor.position.units["x"].at == (5, 5)


def test_comparisons_say_that_there_are_no_odds(editor):
    position, pin, note = editor.position, Pin("a", "x"), "The ambush rules give no odds."
    assert attack_odds(position, pin).note == note
    assert loss_in(position, pin, (4, 4), followed=False) is None
    rows = terrain_rows(list(on_terrain(position, pin, [Stack.of(["forest"])])))
    assert rows[1] == ["forest", 1, "", "", note]


def test_the_same_ground_goes_under_other_rules_and_back(editor):
    for rules in (rule_set("honor"), AMBUSH):
        assert editor.switch_rules(rules) == ()
        assert editor.setup.rules is rules and "forest" in editor.position.land.board[2, 3].terrain
        assert [unit.at for unit in editor.position.units.values()] == [(1, 1), (5, 5)]


def test_rules_whose_entries_need_keys_refuse_to_invent_units(editor):
    with pytest.raises(Refusal, match=r'tanks rules have no sample unit.*"model" is missing'):
        editor.switch_rules(TANKS)
    assert editor.setup.rules is AMBUSH


def test_units_that_no_entry_can_be_made_for_are_not_saved_but_can_fight(tmp_path):
    editor = tank_editor()
    with pytest.raises(BadInput, match=r'tanks rules cannot write blue.*"model" is missing'):
        scenario_files(editor.position, tmp_path / "tanks.toml")
    editor.begin(1)
    assert editor.begun


def test_a_figure_that_an_entry_would_lose_is_named(tmp_path):
    class LightByDefault(Entry, frozen=True, kw_only=True):
        model: str = "car"

    schema = ScenarioSchema(entry_type=LightByDefault, make_unit=make_tank)
    editor = tank_editor(dataclasses.replace(TANKS, schema=schema))
    with pytest.raises(BadInput, match="would lose its armour"):
        scenario_files(editor.position, tmp_path / "tanks.toml")
    with pytest.raises(Refusal, match="would lose its armour"):
        editor.change_tables(plain(editor.setup.tables) | {"hits_on": 2}, "easier hits")


def test_force_files_of_another_kind_are_refused():
    rules = dataclasses.replace(AMBUSH, schema=dataclasses.replace(AMBUSH.schema, force_type=dict))
    with pytest.raises(BadInput, match="only those of the mercenary rules"):
        empty_scenario(Board.blank(Grid.SQUARE, 4, 4), rules)


def test_nothing_is_generated_without_random_forces(tmp_path):
    makers = (
        usual_size,
        partial(random_battle, grid=Grid.SQUARE, size=None, seed=1),
        partial(write_starter, tmp_path / "new"),
    )
    for make in makers:
        with pytest.raises(BadInput, match="ambush rules cannot make random forces"):
            make(AMBUSH)
    assert not (tmp_path / "new").exists()


def with_forces(folder, units, recipe):
    shutil.copy(AMBUSH.folder / "rules.toml", folder)
    if recipe:
        (folder / "battles.toml").write_text(recipe)
    forces = ForceSupport(random_entries=lambda random: [{}] * units)
    return dataclasses.replace(AMBUSH, folder=folder, forces=forces)


def test_random_forces_and_a_recipe_are_enough_for_a_random_battle(tmp_path):
    assert len(random_battle(with_forces(tmp_path, 4, RECIPE), Grid.SQUARE, None, 1).start.units) == 8


@pytest.mark.parametrize(
    ("units", "recipe", "words"),
    [
        (4, None, "they have no battles.toml"),
        (4, RECIPE.replace("common", "comon"), 'line 4: There is no country "comon". Did you mean "common"'),
        (4, RECIPE.replace("gap = 6\n", ""), '"gap" is missing'),
        (1, RECIPE, "no random force of 4 to 6 land units"),
    ],
)
def test_what_a_random_battle_lacks_is_named(tmp_path, units, recipe, words):
    with pytest.raises(BadInput, match=words):
        random_battle(with_forces(tmp_path, units, recipe), Grid.SQUARE, None, 1)
