"""The table without its window."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from game.engine.codec import plain
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.events import Paused
from game.engine.history import History, log_lines
from game.engine.state import REFEREE, Command
from game.files.base.disk import write_all
from game.files.base.house_rules import tables_for
from game.files.saves.format import Players, Saved, decode_save, encode_save
from game.files.scenario.export import scenario_files
from game.files.scenario.reader import read_scenario
from game.files.scenario.writer import entry_of
from game.plugin.registry import rule_set, rule_set_names
from game.referee import edits
from game.referee.compare_odds import Pin, attack_odds, differences, loss_in, on_terrain
from game.referee.editor import PositionEditor
from game.referee.form_schema import fields_of
from game.referee.unit_entries import edited_unit
from tests.kit import begin, log, random_scenario, scenario, seal, stack, unit
from tests.referee.meddler import Everywhere, meddle, play_on

EVERY = pytest.mark.parametrize("rules", rule_set_names())
PAIR = [unit("a", "blue", (4, 4)), unit("x", "red", (5, 4))]


def paint(editor, cell, text):
    editor.edit(partial(edits.paint, stacks={cell: stack(text)}, did=f"paints {text} on"))


def change(editor, name, **keys):
    one = editor.position.units[name]
    changed = edited_unit(editor.position, one, entry_of(editor.position, one) | keys)
    editor.edit(partial(edits.change_unit, unit=changed, what="something"))


def through_a_save(battle):
    seating = Players({"blue": "human", "red": "human"})
    return decode_save(encode_save(Saved(battle, seating)).decode()).battle


def everything(editor):
    """But for the count of rolls, which runs on so that none comes twice."""
    state = editor.battle.state
    return editor.setup, replace(state, dice=replace(state.dice, rolls=0)), list(editor.battle.journal)


@EVERY
def test_edits_at_any_moment_undo_redo_replay_and_save(rules):
    random, editor = Random(3), PositionEditor(random_scenario(rules, 3, fog=True))
    first = everything(editor)
    for _ in range(5):
        meddle(editor, random)
    editor.begin(1)
    for _ in range(12):
        play_on(editor, random)
        meddle(editor, random)
    last, battle = everything(editor), through_a_save(editor.battle)
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    assert (replayed.units, replayed.edits) == (last[1].units, last[1].edits)
    assert battle.setup.tables == editor.setup.tables
    assert any(line.startswith("The referee") for line in log(battle))
    while editor.can_undo:
        editor.undo()
    assert everything(editor) == first
    while editor.can_redo:
        editor.redo()
    assert everything(editor) == last


@EVERY
def test_a_set_up_loads_back_the_same_with_its_house_rules(rules, tmp_path):
    random, editor = Random(5), PositionEditor(random_scenario(rules, 1))
    for _ in range(15):
        meddle(editor, random)
    while editor.setup.tables == tables_for(editor.setup.rules):
        meddle(editor, random)
    write_all(scenario_files(editor.position, tmp_path / "own.toml"))
    again = read_scenario(tmp_path / "own.toml")
    assert (again.setup.tables, again.start.units) == (editor.setup.tables, editor.position.units)
    assert again.setup.board.same_terrain(editor.position.land.board)


@EVERY
def test_every_table_value_has_a_field(rules):
    def leaves(data, place=()):
        if not isinstance(data, dict | list):
            return [place] * (data is not None)
        items = data.items() if isinstance(data, dict) else enumerate(data)
        return [leaf for key, value in items for leaf in leaves(value, (*place, key))]

    data = plain(tables_for(rule_set(rules)))
    fields = [
        f for f in fields_of(rule_set(rules).mechanics.tables_type, data, Everywhere()) if f.kind != "group"
    ]
    words = {f.place if f.kind == "text" else f.place[:-1] for f in fields if isinstance(f.place[-1], str)}
    places = {field.place for field in fields}
    listed = [leaf for leaf in leaves(data) if leaf not in places]
    assert [leaf for leaf in listed if not (isinstance(leaf[-1], int) and leaf[:-1] in words)] == []


@EVERY
def test_switching_rules_keeps_the_ground_and_the_places(rules):
    late = unit("late", "red", (9, 1), arrives=3)
    editor = PositionEditor(scenario("honor", [*PAIR, late], {(5, 4): "hills"}))
    paint(editor, (1, 1), "forest")
    assert editor.switch_rules(rule_set(rules)) == ()
    assert [(u.at, u.entry) for u in editor.position.units.values()] == [
        ((4, 4), None),
        ((5, 4), None),
        (None, (9, 1)),
    ]
    assert [editor.position.land.board[cell].terrain for cell in ((5, 4), (1, 1))] == [
        ("hills",),
        ("forest",),
    ]
    assert editor.why_unplayable is None
    editor.undo()
    assert editor.setup.rules.name == "honor"


def test_a_refused_edit_leaves_no_trace():
    editor = PositionEditor(scenario("honor", PAIR))
    before = everything(editor)
    with pytest.raises(Refusal, match="a could not stand at 4,4"):
        paint(editor, (4, 4), "impassable")
    assert everything(editor) == before
    assert not editor.can_undo and not editor.unsaved


def test_a_rider_arrives_with_its_carrier():
    ship = unit("ship", "blue", (1, 1), abilities=["vessel"])
    editor = PositionEditor(scenario("honor", [*PAIR, ship], {(1, 1): "water"}, rounds=5))
    change(editor, "a", aboard="Ship")
    change(editor, "ship", arrives=2)
    assert editor.position.units["a"].arrives == 2
    editor.begin()
    while editor.position.round < 2:
        editor.submit(editor.battle.sides_to_act[0], COMMIT)
    assert editor.position.units["a"].in_play
    assert editor.position.cell_or_none(editor.position.units["a"]) == (1, 1)


def test_an_edit_opens_sealed_orders_and_drops_those_that_it_spoils():
    editor = PositionEditor(
        begin(scenario("honor", [*PAIR, unit("b", "blue", (0, 0)), unit("c", "blue", (0, 8))]))
    )
    for command in (Command("move", "b", cell=(1, 0)), Command("move", "c", cell=(1, 8)), COMMIT):
        editor.submit("blue", command)
    assert editor.battle.sides_to_act == ["red"]
    paint(editor, (1, 0), "impassable")
    assert sorted(editor.battle.sides_to_act) == ["blue", "red"]
    assert [order.unit for order in editor.battle.view("blue").draft] == ["c"]


def test_the_unit_whose_turn_it_is_cannot_be_removed_but_can_be_moved():
    frames = [one | {"frames": 3, "systems": ["direct"]} for one in PAIR]
    editor = PositionEditor(begin(scenario("frames", frames)))
    acting = editor.position.units[editor.battle.state.agenda[0].unit]
    with pytest.raises(Refusal, match="in the middle of something"):
        editor.edit(partial(edits.remove_unit, unit=acting))
    editor.edit(partial(edits.move_unit, unit=acting, cell=(0, 0)))
    assert log(editor.battle)[-1] == f"The referee puts {acting.id} at 0,0."


def test_an_edit_out_of_sight_is_not_in_the_other_sides_log():
    wood = {(6, y): "forest" for y in range(9)}
    editor = PositionEditor(
        begin(scenario("honor", [PAIR[0], unit("lurker", "red", (9, 4))], wood, fog=True))
    )
    editor.edit(partial(edits.move_unit, unit=editor.position.units["lurker"], cell=(10, 2)))
    change(editor, "lurker", force=3)
    heard = {
        side: [line for line in log_lines(editor.battle.journal, side) if "referee" in line]
        for side in ("blue", "red")
    }
    assert (len(heard["blue"]), len(heard["red"])) == (0, 2)


def test_playing_on_from_a_decision_in_an_ordinary_save_rolls_anew():
    battle = begin(scenario("honor", PAIR))
    seal(battle, "orders")
    seal(battle, "attacks", [Command("attack", "a", target="x")])
    editor = PositionEditor(through_a_save(battle))
    place = next(
        n for n, e in enumerate(battle.journal) if isinstance(e, Paused) and e.agenda[0].name == "attacks"
    )
    outcomes = set()
    for _ in range(6):
        editor.play_on_from(place)
        assert [one.force for one in editor.position.units.values()] == [10, 10]
        seal(editor.battle, "attacks", [Command("attack", "a", target="x")])
        outcomes.add(tuple(log_lines(editor.battle.journal, REFEREE)))
    assert len(outcomes) == 6


def test_playing_on_from_earlier_keeps_a_house_rule_and_its_line_in_the_log():
    editor = PositionEditor(begin(scenario("honor", PAIR)))
    first = next(n for n, event in enumerate(editor.battle.journal) if isinstance(event, Paused))
    seal(editor.battle, "orders")
    tables = plain(editor.setup.tables)
    tables["terrain"]["forest"]["durability"] = 9
    editor.change_tables(tables, "thicker woods")
    editor = PositionEditor(through_a_save(editor.battle))
    for _ in range(2):
        editor.play_on_from(first)
        assert editor.battle.view("red").step.name == "orders"
        assert editor.setup.tables.terrain["forest"].durability == 9
        heard = [line.strip() for line in log_lines(editor.battle.journal, "red")]
        assert heard.count("The referee makes a house rule: thicker woods.") == 1


def test_comparisons_agree_with_painting_the_ground():
    editor, pin = PositionEditor(scenario("honor", PAIR, {(8, 2): "fort"})), Pin("a", "x")
    position = editor.position
    paint(editor, (5, 4), "fort")
    painted = attack_odds(editor.position, pin)
    row, closed = on_terrain(position, pin, [stack("fort"), stack("impassable")])
    assert (row.odds, row.move_cost, closed.move_cost) == (painted, "2", "closed")
    assert loss_in(position, pin, (8, 2), followed=True) == painted.charts[0].average
    assert loss_in(position, pin, (8, 2), followed=False) is None
    changed = [one for one in differences(attack_odds(position, pin), painted) if one.before != one.after]
    assert changed == [("Durability", "12", "18", (("armour 12", None), ("fort +6", "new")))]
