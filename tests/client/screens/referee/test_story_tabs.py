"""Building and running a story at the table, through real input events."""

import msgspec
import pygame
import pytest

from game.client.ui.text import render_text
from game.engine.commands import COMMIT
from game.engine.history import log_lines
from game.engine.script import Action
from game.engine.state import REFEREE
from game.files.locate import find, recent_saves
from game.files.scenario.events import EventEntry, When
from game.files.scenario.reader import read_scenario
from game.hosting.feed import UpdateFeed, summary_of
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set_names
from game.referee import story
from game.referee.event_draft import ACTIONS, CONDITIONS
from game.referee.event_text import summary
from tests.client.screens.referee import monkey
from tests.client.screens.referee.hands import Referee
from tests.kit import random_scenario
from tests.referee.test_story import ALARM, change, set_keys, table


def at_story(*events, begun=True):
    return Referee.at_table(table(*events, begun=begun).battle)


def told(referee, side):
    return "\n".join(log_lines(referee.battle.journal, side))


def test_a_three_sided_scenario_from_nothing(home):
    referee = Referee.at_blank()
    referee.presses("Tab=Sides", "+ Side")
    referee.fill("Name", "Militia")
    referee.fill("Colour", "teal")
    referee.fill("Briefing", "Wait for the bell.")
    referee.pick("Team", "With Red")
    referee.presses("Tab=Units", "+ Battalion")
    for side, cell in (("Blue", (1, 1)), ("Red", (8, 1)), ("Militia", (8, 6))):
        referee.press(f"Add for={side}")
        referee.click_on(cell)
    referee.press("reserve")
    referee.fill("commander", "Ash")
    referee.fill("tags", "levy, local")

    referee.presses("Tab=Places", "+ Place")
    referee.drag((4, 2), (6, 2))
    referee.fill("Name", "Mill")
    referee.press("Cells=Take away")
    referee.click_on((6, 2))
    referee.pick("+ Edge", "The east edge")
    referee.press("Exit for Blue")

    referee.presses("Tab=Events", "+ Event")
    referee.fill("Name", "alarm")
    referee.pick("Condition 1", "A unit enters a place")
    referee.pick("Condition 1 side", "Blue")
    referee.press("Done")
    assert (referee.dialog, referee.toast) == ("A new event", "“Say” needs some words.")
    referee.fill("Action 1 say", "A bell rings.")
    referee.pick("+ Action", "Bring on")
    referee.pick("Action 2 arrive", "All tagged levy")
    referee.presses("Done", "+ Event")
    referee.pick("Condition 1", "Units have exited")
    referee.pick("Action 1", "End with a win")
    referee.presses("Done", "Move event 1 up")

    referee.key("ctrl+s")
    referee.answer("mill")
    saved = read_scenario(home / "scenarios" / "mill.toml")
    militia, levy = saved.setup.sides[2], saved.start.units["green-1"]
    assert (militia.name, militia.colour, militia.briefing) == ("Militia", "#008080", "Wait for the bell.")
    assert saved.setup.allies("red") == ("red", "green")
    assert (levy.reserve, levy.commander, levy.tags) == (True, "Ash", ("levy", "local"))
    mill, east = saved.setup.script.places
    assert (mill.id, mill.cells, east.edge, east.exit) == ("mill", ((4, 2), (5, 2)), "east", ("blue",))
    assert [summary(referee.editor.position, event) for event in saved.setup.script.events] == [
        "When any unit has got off the east edge: victory for Blue.",
        "When a unit of Blue has reached Mill: tell everyone “A bell rings.”; bring on Militia 1.",
    ]


def test_every_condition_and_action_has_a_form():
    referee = at_story(ALARM, begun=False)
    blanks = {"destroyed": "x (Red)", "seen": "All tagged convoy", "after": "alarm"}
    blanks |= {"arrive": "y (Red)", "withdraw": "g (Green)", "terrain": "rubble"}
    actions = [*ACTIONS, "draw"]
    referee.press("Tab=Events")
    for condition, action in zip(CONDITIONS, actions, strict=True):
        referee.press("+ Event")
        for line, kind, kinds in (("Condition 1", condition, CONDITIONS), ("Action 1", action, ACTIONS)):
            referee.pick(line, kinds[kind].title)
            if kind in blanks:
                referee.pick(f"{line} {kind}", blanks[kind])
        if action == "say":
            referee.fill("Action 1 say", "Dawn.")
        referee.press("Done")
    assert [summary(referee.editor.position, event) for event in referee.editor.setup.script.events[1:]] == [
        "When the battle has reached round 1: tell everyone “Dawn.”",
        "When any unit has reached The Mill: bring on y.",
        "When one side has held The Mill at the end of a round: withdraw g.",
        "When x is destroyed: turn The Mill to rubble.",
        "When any unit has got off the board: give Blue 1 point.",
        "When a side has lost 50% of its strength: victory for Blue.",
        "When any convoy unit has been seen: the battle is drawn.",
        'When "alarm" has happened: the battle is drawn.',
    ]


def test_the_form_says_what_is_wrong_with_an_event():
    referee = at_story(ALARM, {"id": "later", "when": {"after": "alarm"}, "do": {"draw": True}})
    referee.presses("Tab=Events", "Edit alarm")
    form = referee.app.front
    referee.pick("Condition 1 side", "Red")
    assert form.verdict == ("No unit fits this condition. Check its side, unit and tag.", False)
    referee.pick("Condition 1", "After an event")
    referee.pick("Condition 1 after", "later")
    assert "in a circle" in form.verdict[0]
    referee.press("Cancel")
    assert not referee.editor.can_undo


def test_running_a_story_and_undoing_all_of_it():
    referee = at_story(ALARM)
    first = referee.battle.state, list(referee.battle.journal)
    referee.presses("Tab=Events", "Fire alarm")
    assert referee.battle.state.units["y"].at == (8, 7)
    referee.presses("Tab=Places", "+ Marker")
    referee.click_on((5, 5))
    referee.answer("Smoke")
    referee.drag((5, 5), (6, 5))
    referee.press("Tab=Story")
    referee.fill("Narration", "A rider comes.")
    referee.pick("Told to", "To Green alone")
    referee.press("Tell")
    referee.fill("Dice", "3d6+2")
    referee.press("Openly")
    referee.fill("Dice", "d20")
    referee.press("In secret")
    referee.fill("New note", "The duke lies.")
    heard = {side: told(referee, side) for side in ("blue", "red", "green", REFEREE)}
    for words, sides in (
        ("A bell.", ["red"]),
        ("alarm", []),
        ("A rider comes.", ["green"]),
        ("rolls 3d6+2", ["blue", "red", "green"]),
        ("d20", []),
    ):
        assert [side for side in heard if words in heard[side]] == [*sides, REFEREE]
    referee.pick("Result", "Victory for Green")
    referee.fill("Outcome", "truce")
    referee.press("End it")
    result = referee.battle.state.result
    assert (result.winners, result.outcome) == (("green",), "truce")

    saved = RefereeSeat.open(recent_saves()[0]).editor.battle
    assert saved.state.notes == ("The duke lies.",)
    for side in heard:
        recording = UpdateFeed(saved, side).recording
        assert b"duke" not in msgspec.json.encode([recording, summary_of(saved)])
        shown = [one.view.state.map_markers for one in recording.updates if one.view]
        assert list(dict.fromkeys(markers[0].at for markers in shown if markers)) == [(5, 5), (6, 5)]
    for _ in range(8):
        referee.press("Undo")
    assert (referee.battle.state, referee.battle.journal) == first


def test_a_reserve_is_brought_on_and_a_unit_hidden():
    referee = at_story()
    referee.press("Tab=Story")
    referee.pick("Bring on", "y (Red)")
    assert referee.battle.view("blue").units["y"].at == (8, 7)
    referee.press("Tab=Units")
    referee.click_on("y")
    referee.reach("hidden")
    referee.press("hidden")
    assert "y" not in referee.battle.view("blue").units
    assert "hidden" not in told(referee, "blue")


def test_a_long_narration_is_told_by_one_click():
    referee, words = at_story(), "Sirens start up in the yard, and the gates swing slowly shut behind you."
    referee.presses("Tab=Story", "Narration")
    referee.post(pygame.TEXTINPUT, text=words)
    referee.press("Tell")
    assert words in told(referee, "red")


def test_one_of_three_sides_resigns():
    referee = at_story()
    referee.press("Tab=Story")
    referee.pick("Resign", "Green")
    assert referee.battle.sides_to_act == ["blue", "red"]


def test_going_back_names_the_events_that_it_costs():
    referee = at_story(ALARM)
    set_keys(referee.editor, "x", tags=["spy"])
    change(
        referee.editor, story.put_event, EventEntry(id="caught", when=When(seen="spy"), do=Action(draw=True))
    )
    referee.presses("Menu", "Back to the set-up")
    assert "left out: caught." in referee.toast
    assert [event.id for event in referee.editor.setup.script.events] == ["alarm"]
    assert referee.editor.why_unplayable is None


def test_a_side_is_briefed_when_it_first_has_the_view():
    referee = at_story()
    referee.press("Tab=Sides")
    referee.fill("Briefing", "Hold the mill.")
    referee.presses("Tab=Table", "Show=Blue")
    assert referee.app.front.own_briefing == "Hold the mill."
    referee.presses("To battle", "Show=Red", "Show=Blue")
    assert not referee.app.dialogs
    referee.presses("Show=Red", "Briefing and mission")
    assert not referee.app.front.own_briefing


def test_a_players_view_shuts_the_tabs_with_secrets():
    referee = at_story(ALARM)
    referee.press("Tab=Story")
    referee.fill("New note", "The duke lies.")
    referee.presses("Tab=Table", "Show=Blue")
    for tab, control in (("Story", "Note 1"), ("Sides", "Briefing"), ("Events", "Edit alarm")):
        referee.press(f"Tab={tab}")
        assert control not in referee.labels
    referee.press("Show everything")
    assert "Edit alarm" in referee.labels


def test_the_computer_plays_the_sides_that_it_is_given():
    referee = at_story()
    referee.press("Tab=Table")
    for side in ("red", "green"):
        referee.pick(f"Player of {side}", "Normal")
    referee.press("Tab=Play")
    before = referee.battle.state
    referee.give(COMMIT)
    assert referee.screen.seat.side_to_order == "blue"
    assert referee.battle.state.units["x"].at != before.units["x"].at
    assert RefereeSeat.open(recent_saves()[0]).editor.computers == {"red": "normal", "green": "normal"}
    referee.press("Undo")
    assert (referee.battle.state.units, referee.battle.sides_to_act) == (
        before.units,
        ["blue", "red", "green"],
    )
    referee.press("Undo")
    assert referee.editor.computers == {"red": "normal"}


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_computer_plays_a_whole_battle_at_the_table(rules):
    referee = Referee.at_table(random_scenario(rules, 1, rounds=3))
    if referee.dialog:  # a random force may come with warnings
        referee.press("Close")
    referee.press("Tab=Table")
    for side in ("blue", "red"):
        referee.pick(f"Player of {side}", "Random")
    referee.press("Start the battle")
    while referee.battle.sides_to_act == [REFEREE]:
        referee.key("return")
    assert referee.battle.state.result is not None


def test_six_sides_with_forces_are_saved_and_keep_their_colours(home):
    referee = Referee.at_blank("mercenary")
    referee.presses("Tab=Sides", *["+ Side"] * 5)
    assert referee.toast == "A battle has at most six sides."
    referee.presses("Side=Red", "Remove", "Side=Green")
    referee.pick("Force", "karsk-guard")
    referee.press("Tab=Units")
    for row, side in enumerate(referee.editor.setup.sides):
        referee.press(f"Add for={side.name}")
        referee.press(next(label for label in referee.labels if label.startswith("+ ")))
        referee.click_on((2, row))
    referee.key("ctrl+s")
    referee.answer("five")
    saved = read_scenario(home / "scenarios" / "five.toml").setup
    assert saved.side_ids == ("blue", "green", "purple", "yellow", "crimson")
    assert saved.side("green").colour == "#129d54"
    assert (
        saved.forces["green"].name == referee.editor.setup.forces["green"].name != saved.forces["blue"].name
    )


@pytest.mark.parametrize("rules", rule_set_names())
def test_random_input_in_a_story(rules):
    monkey.run(rules, 4, 20)


def test_a_side_s_stated_units_are_set_at_the_table():
    referee = at_story(begun=False)
    referee.press("Tab=Sides")
    referee.fill("Stated units", "11")
    referee.press("Stated units +")
    assert referee.battle.setup.sides[0].stated_units == 12


def test_long_names_of_sides_are_shown_whole_and_a_long_briefing_in_its_tip(monkeypatch):
    referee, drawn = Referee.at_table(read_scenario(find("the-foundry"))), []
    monkeypatch.setattr(
        "game.client.ui.canvas.render_text", lambda *how: drawn.append(how[0]) or render_text(*how)
    )
    referee.press("Tab=Table")
    assert "Played by" in drawn and not [text for text in drawn if text.endswith("…")]
    referee.press("Tab=Rules")
    (tip,) = (area.tip for area in referee.app.hit_areas if area.label == "Briefing")
    assert tip.split() == referee.battle.setup.briefing.split()
