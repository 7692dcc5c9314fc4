"""Sides, places, events and rulings, straight on the editor."""

from functools import partial
from random import Random

import pytest
from msgspec.structs import replace

from game.api.testing.checks import check_decision, check_presentation, check_secrets, reloaded
from game.engine.commands import COMMIT
from game.engine.decisions import Refusal
from game.engine.history import History, log_lines
from game.engine.script import Action
from game.engine.state import REFEREE, Command, Step
from game.engine.step_context import StepContext
from game.files.base.disk import write_all
from game.files.scenario.events import EventEntry, When
from game.files.scenario.export import scenario_files, why_unplayable
from game.files.scenario.reader import read_scenario
from game.files.scenario.update import updated_scenario_files
from game.files.scenario.writer import entry_of, scenario_data
from game.plugin.registry import rule_set, rule_set_names
from game.referee import edits, free_roll, rulings, sides, story
from game.referee.editor import PositionEditor
from game.referee.event_draft import EventDraft
from game.referee.event_text import summary
from game.referee.unit_entries import edited_unit
from tests.kit import scenario, unit
from tests.referee.meddler import meddle, meddle_with_story, play_on
from tests.soak.stories import random_story

EVERY = pytest.mark.parametrize("rules", rule_set_names())
UNITS = [
    unit("a", "blue", (1, 1), tags=["convoy"], commander="Ash"),
    unit("b", "blue", (1, 3), tags=["convoy"]),
    unit("x", "red", (8, 1)),
    unit("y", "red", (8, 7), reserve=True),
    unit("g", "green", (4, 8)),
]
MILL = {"id": "mill", "name": "The Mill", "cells": [[3, 1]]}
ALARM = {
    "id": "alarm",
    "when": {"enters": "mill", "tag": "convoy"},
    "do": [{"say": "A bell.", "to": "red"}, {"arrive": ["y"]}],
}


def table(*events, begun=False, units=UNITS):
    three = [{"id": name} for name in ("blue", "red", "green")]
    editor = PositionEditor(scenario("honor", units, sides=three, places=[MILL], events=events, rounds=8))
    if begun:
        editor.begin(1)
    return editor


def change(editor, function, *details, **keys):
    editor.change_story(lambda position: function(position, *details, **keys), "changes it")


def set_keys(editor, name, /, **keys):
    position = editor.position
    changed = edited_unit(position, position.units[name], entry_of(position, position.units[name]) | keys)
    editor.edit(partial(edits.change_unit, unit=changed, what="any"))


def remove(editor, name):
    editor.edit(partial(edits.remove_unit, unit=editor.position.units[name]))


def fire(editor, number=0):
    editor.edit(partial(rulings.fire_event, event=editor.setup.script.events[number]))


def commit(editor, side, *commands):
    for command in (*commands, COMMIT):
        editor.submit(side, command)


def pass_rounds(editor, count):
    last = editor.position.round + count
    while editor.position.round < last:
        commit(editor, editor.battle.sides_to_act[0])


def told(editor, side):
    return "\n".join(log_lines(editor.battle.journal, side))


@pytest.mark.parametrize("begun", [False, True])
def test_what_an_event_names_cannot_be_taken_away(begun):
    editor = table(ALARM, {"id": "later", "when": {"after": "alarm"}, "do": {"draw": True}}, begun=begun)
    remove(editor, "b")
    before = editor.setup, editor.battle.state
    for attempt, needs in (
        (lambda: remove(editor, "y"), '"alarm" needs y'),
        (lambda: remove(editor, "a"), '"alarm" needs a'),
        (lambda: set_keys(editor, "a", tags=[]), '"alarm" needs the tags of a'),
        (lambda: change(editor, story.remove_place, editor.setup.script.places[0]), '"alarm" needs The Mill'),
        (lambda: change(editor, sides.remove_side, "red"), '"alarm" needs Red'),
        (lambda: change(editor, story.remove_event, "alarm"), '"later" needs "alarm"'),
    ):
        with pytest.raises(Refusal, match=needs):
            attempt()
        assert (editor.setup, editor.battle.state) == before


def test_events_follow_what_is_renamed():
    hunt = {"id": "hunt", "when": [{"after": "alarm"}, {"destroyed": "a"}], "do": {"win": "red"}}
    editor = table(ALARM, hunt)
    set_keys(editor, "a", name="The Duke")
    change(editor, story.change_place, editor.setup.script.places[0], name="Old Mill")
    change(editor, sides.change_side, "red", name="Raiders")
    draft = EventDraft.of(editor.position, editor.setup.script.events[0])
    draft.name = "bell"
    change(editor, story.put_event, draft.entry(), "alarm")
    assert [summary(editor.position, event) for event in editor.setup.script.events] == [
        "When any convoy unit has reached Old Mill: tell Raiders “A bell.”; bring on y.",
        'When "bell" has happened, and The Duke is destroyed: victory for Raiders.',
    ]
    assert editor.why_unplayable is None


def test_events_follow_a_team():
    editor = table()
    change(editor, sides.ally, "green", "blue")
    change(
        editor,
        story.put_event,
        EventEntry(id="rout", when=When(losses=50, side="Alliance"), do=Action(win="red")),
    )
    change(editor, sides.rename_team, "Alliance", "League")
    assert editor.setup.teams == {"League": ("blue", "green"), "red": ("red",)}
    assert editor.setup.script.events[0].when[0].sides == ("blue", "green")
    with pytest.raises(Refusal, match='"rout" would not work'):
        change(editor, sides.ally, "green", None)
    with pytest.raises(Refusal, match="nobody can fight"):
        change(editor, sides.ally, "red", "blue")


def test_a_battle_keeps_its_sides():
    editor = table(begun=True)
    for function, *details in (
        (sides.add_side, "gold"),
        (sides.remove_side, "green"),
        (sides.ally, "green", "red"),
    ):
        with pytest.raises(Refusal, match="keeps its sides"):
            change(editor, function, *details)


@EVERY
def test_switching_rules_keeps_the_story(rules):
    editor = table(ALARM)
    assert editor.switch_rules(rule_set(rules)) == ()
    units = editor.position.units
    assert (units["a"].tags, units["a"].commander, units["y"].reserve) == (("convoy",), "Ash", True)
    assert summary(editor.position, editor.setup.script.events[0]).endswith("tell Red “A bell.”; bring on y.")


def test_an_event_by_hand_leaves_a_busy_unit_alone():
    editor = table({"id": "recall", "do": {"withdraw": ["x"]}}, begun=True)
    state = editor.battle.state
    busy = replace(state, agenda=(*state.agenda, Step("attack", unit="a", target="x")))
    with pytest.raises(Refusal, match="x is in the middle of something"):
        rulings.fire_event(StepContext.for_edit(editor.setup, busy), editor.setup.script.events[0])
    fire(editor)
    assert editor.position.units["x"].fate == "withdrawn"


def test_an_ending_fired_by_hand_does_not_claim_its_conditions():
    editor = table({"when": {"destroyed": "a"}, "do": {"win": "red"}}, begun=True)
    fire(editor)
    assert editor.battle.state.result.reason == "the referee has so ruled"


def test_notes_and_narration_leave_orders_sealed_and_notes_outlast_going_back():
    editor = table(begun=True)
    commit(editor, "blue")
    editor.annotate(partial(rulings.narrate, text="Dust rises.", side="red"))
    editor.annotate(partial(rulings.set_notes, notes=["The duke lies."]))
    assert editor.battle.sides_to_act == ["red", "green"]
    assert ["Dust rises." in told(editor, side) for side in ("red", "blue", REFEREE)] == [True, False, True]
    first = next(place for place, event in enumerate(editor.battle.journal) if hasattr(event, "agenda"))
    editor.play_on_from(first)
    assert editor.battle.state.notes == ("The duke lies.",)
    editor.back_to_set_up()
    assert editor.battle.state.notes == ("The duke lies.",)


@pytest.mark.parametrize(
    ("typed", "least", "most"), [("3d6+2", 5, 20), ("D4", 1, 4), ("2d3 − 1d2 - 1", -1, 4), ("2D", 2, 12)]
)
def test_any_dice(typed, least, most):
    random = Random(1)
    totals = {int(free_roll.roll(typed, False, random).text.split(": ")[1][:-1]) for _ in range(2000)}
    assert totals == set(range(least, most + 1))


@pytest.mark.parametrize(
    "typed", ["", "7", "d1", "0d6", "101d6", "2d6+", "2d6x3", "1d6d6", "d1001", "9" * 5000]
)
def test_what_is_no_roll(typed):
    with pytest.raises(Refusal):
        free_roll.roll(typed, False, Random(1))


def test_a_hidden_unit_is_revealed_by_moving_or_by_an_enemy_beside_it():
    editor = table(begun=True, units=[*UNITS, unit("z", "red", (4, 3))])
    for name in ("x", "z", "g"):
        set_keys(editor, name, hidden=True)
    assert set(editor.battle.view("blue").units) == {"a", "b"}
    commit(editor, "blue", Command("move", "b", cell=(4, 3)))
    commit(editor, "red", Command("move", "x", cell=(8, 2)))
    commit(editor, "green")
    view = editor.battle.view("blue")
    assert {name: one.at for name, one in view.units.items() if one.side != "blue"} == {
        "x": (8, 2),
        "z": (4, 3),
    }
    assert view.distance(view.units["b"], view.units["z"]) == 1
    assert "z is revealed at 4,3." in told(editor, "blue")


def test_a_position_from_mid_battle_keeps_only_the_story_to_come():
    editor = table(
        {"id": "dawn", "when": {"round": 2}, "do": {"points": 3, "side": "blue"}},
        {"id": "noon", "when": {"after": "dawn", "rounds": 3}, "do": {"withdraw": ["x", "g"]}},
        {"id": "dusk", "when": [{"round": 6}, {"round": 2}], "do": {"draw": True}},
        {"id": "sighting", "when": {"enters": "mill", "unit": "g"}, "do": {"say": "There!"}},
        {"id": "sequel", "when": {"after": "sighting"}, "do": {"say": "And then."}},
        {"id": "recall", "do": {"withdraw": ["g"]}},
        begun=True,
    )
    fire(editor, 5)
    pass_rounds(editor, 2)
    data = scenario_data(editor.position, "map", {})
    assert (data["rounds"], [side["id"] for side in data["sides"]]) == (6, ["blue", "red"])
    assert [(event["when"], event["do"]) for event in data["events"]] == [
        ({"round": 1}, [{"points": 3, "side": "blue"}]),
        ({"round": 3}, [{"withdraw": ["x"]}]),
        ({"round": 4}, [{"draw": True}]),
    ]
    assert editor.why_unplayable is None


def test_a_reserve_whose_cell_has_closed_is_saved_beside_it():
    rockfall = {"do": {"terrain": ["impassable"], "place": "mill"}}
    editor = table(rockfall, begun=True, units=[*UNITS, unit("late", "red", (3, 1), reserve=True)])
    fire(editor)
    assert scenario_data(editor.position, "map", {})["units"][-1]["at"] == [2, 0]
    assert editor.why_unplayable is None


def test_saving_onto_a_scenario_keeps_its_comments_and_its_story(tmp_path):
    path = tmp_path / "own.toml"
    write_all(scenario_files(table(ALARM).position, path))
    text = (
        path.read_text()
        .replace("[[events]]", "# Ann's idea.\n[[events]]")
        .replace("[[places]]", "[[places]]  # ruined")
    )
    path.write_text(text)
    editor = PositionEditor(read_scenario(path))
    change(editor, story.add_place, edge="east")
    change(editor, story.put_event, EventEntry(id="out", when=When(enters="east"), do=Action(win="blue")))
    change(editor, sides.change_side, "green", briefing="Wait.", colour="teal")
    set_keys(editor, "x", hidden=True, commander="Bo")
    editor.annotate(partial(rulings.set_notes, notes=["The duke lies."]))
    write_all(updated_scenario_files(editor.position, path, path))
    again = read_scenario(path)
    assert (again.setup.sides, again.setup.script) == (editor.setup.sides, editor.setup.script)
    assert (again.start.units, again.start.notes) == (editor.position.units, ("The duke lies.",))
    assert "# Ann's idea.\n[[events]]" in path.read_text()
    assert "[[places]]  # ruined" in path.read_text()


def meddle_through_a_story(rules, seed):
    random, editor = Random(seed), PositionEditor(random_story(rules, seed, fog=seed % 3 == 0))
    first = editor.setup, editor.battle.state
    for _ in range(8):
        meddle_with_story(editor, random)
    while editor.why_unplayable:  # as with a new side that has no units
        assert "no units yet" in editor.why_unplayable
        editor.undo()
    editor.begin(seed)
    for _ in range(25):
        (meddle if random.random() < 0.2 else meddle_with_story)(editor, random)
        play_on(editor, random)
        battle = editor.battle
        for side in (side for side in battle.sides_to_act if side != REFEREE):
            check_decision(battle, side)
            check_presentation(battle.view(side))
            check_secrets(battle, side, random)
        why = why_unplayable(editor.position) or ""
        assert not any(word in why for word in ("There is no", "condition", "does nothing")), why
    replayed = History(battle.scenario, battle.journal).state_after(len(battle.journal))
    for key in ("units", "story", "map_markers", "notes"):
        assert getattr(replayed, key) == getattr(battle.state, key)
    assert (reloaded(battle).state, reloaded(battle).setup.script) == (battle.state, battle.setup.script)
    while editor.can_undo:
        editor.undo()
    assert (editor.setup, editor.battle.state) == first


@EVERY
@pytest.mark.parametrize("seed", [1, 3])
def test_random_changes_to_a_story(rules, seed):
    meddle_through_a_story(rules, seed)
