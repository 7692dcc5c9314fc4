"""Many sides, places, missions, narration, resigning and commanders, by mouse and keys."""

import pygame
from pygame import FRect

from game.ai.hints import hint
from game.client.main.local_battle import battle_screen
from game.client.map.map_view import MapView
from game.client.map.side_looks import side_look
from game.client.overlays.tools import Attention
from game.client.setup.battle_options import BattleOptions
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.engine.events import Attacked, Lost, ObjectiveTaken, RoundBegan
from game.files.saves.format import read_save, write_save
from game.hosting.host import Host
from game.plugin.ruleset import rules_of
from game.rulekit.deeds import commander_of, deeds_of
from tests.client.driver import Driver
from tests.hosting.wire import Wire
from tests.kit import scenario, start_of, unit

SIDES = "blue", "red", "green", "purple", "gold", "wine"
EXIT = {"id": "east", "name": "Coast Road", "edge": "east", "exit": ["blue"]}


def battle_of(count, units=(), sides=None, **keys):
    own = [unit(f"{side}-1", side, (1 + 2 * n, 1 + n)) for n, side in enumerate(SIDES[:count])]
    sides = [{"id": side, **(sides or {}).get(side, {})} for side in SIDES[:count]]
    return scenario("honor", [*own, *units], sides=sides, **keys)


def at_the_screen(made, *humans):
    host = Host.begin(
        made, {side: "human" if side in humans else "random" for side in made.setup.side_ids}, 1
    )
    return Driver(lambda app: battle_screen(app, host, Wire))


def words_on(driver):
    """Return all the text of a frame."""

    class Reader(Canvas):
        def text(self, text, *place, **more):
            words.append(text)
            return super().text(text, *place, **more)

    words = []
    driver.app.front.draw(Reader(driver.app.surface, driver.app.scale, driver.app.pointer))
    return " ".join(words)


def test_each_of_six_sides_can_be_given_a_player_in_the_smallest_window():
    options, canvas = BattleOptions(battle_of(6)), Canvas(pygame.Surface((1280, 720)))
    assert options.draw(canvas, FRect(408, 20, 844, 684), print) > 400
    buttons = {area.label: area for area in canvas.hit_areas if area.action}
    rects = [area.rect for area in buttons.values()]
    assert all(canvas.rect.contains(rect) and len(rect.collidelistall(rects)) == 1 for rect in rects)
    buttons["wine=human"].action()
    assert options.begin().humans == ["blue", "wine"]


def test_a_side_gives_up_its_usual_colour_to_one_that_has_chosen_its_like():
    setup = battle_of(3, sides={"red": {"colour": "#3f8f4f"}}).setup
    fills = [side_look(setup, side).colours.fill for side in setup.side_ids]
    assert fills == [style.SIDES[0].fill, (0x3F, 0x8F, 0x4F), style.SIDES[1].fill]


def test_an_ally_is_neither_a_threat_nor_a_target():
    driver = at_the_screen(battle_of(3, sides={"green": {"team": "blue"}}), "blue")
    assert [enemy.at for enemy in Attention(driver.view, None, None, False).enemies] == [(3, 2)]
    driver.click_on("blue-1")
    selection, units = driver.screen.orders.selection, driver.view.units
    assert selection.odds(units["blue-1"], units["green-1"]) is None
    driver.click_on("green-1")
    assert (driver.screen.map.selected, driver.view.draft) == ("green-1", ())


def test_a_place_is_drawn_under_its_counter_and_named_under_the_pointer():
    well = {"id": "well", "name": "Old Well", "cells": [[1, 1]]}

    def picture(made):
        surface = pygame.Surface((900, 700))
        view = MapView(made.setup, surface.get_rect())
        with view.drawing(surface, start_of(made)):
            view.draw_counters(surface, start_of(made))
        face = pygame.Rect(0, 0, *[view.counter_size * 0.8] * 2).move_to(center=view.camera.centre((1, 1)))
        return pygame.image.tobytes(surface, "RGB"), pygame.image.tobytes(surface.subsurface(face), "RGB")

    (plain, plain_face), (marked, marked_face) = picture(battle_of(2)), picture(battle_of(2, places=[well]))
    assert plain != marked
    assert plain_face == marked_face
    driver = at_the_screen(battle_of(2, places=[EXIT]), "blue")
    driver.point(driver.at((11, 4)))
    assert "11,4 · grass Coast Road · an exit for Blue" in words_on(driver)


def test_the_mission_line_counts_a_unit_that_has_left_and_the_lists_show_no_loss():
    events = [
        {"when": {"exited": 2, "side": "blue"}, "do": [{"win": "blue"}]},
        {"when": {"round": 4}, "do": [{"arrive": ["late"]}]},
    ]
    units = [unit("runner", "blue", (10, 8)), unit("late", "blue", (0, 8), reserve=True)]
    driver = at_the_screen(battle_of(2, units, places=[EXIT], events=events), "blue")
    assert "You win when 2 Blue units have got off the east edge." in words_on(driver)
    driver.press("To battle")
    assert "0 of 2 off the east edge" in words_on(driver)
    driver.click_on("runner", (11, 8))
    driver.press("Commit")
    assert "1 of 2 off the east edge" in words_on(driver)
    assert {"runner, left by an exit", "late, in reserve"} <= {area.tip for area in driver.app.hit_areas}
    for way_in in (["Mission"], ["Score"], ["Menu", "Briefing and mission"]):
        for label in way_in:
            driver.press(label)
        assert "If points are level" in words_on(driver)
        driver.press("To battle")


def test_each_player_reads_only_their_own_briefing_and_again_after_a_load(tmp_path):
    sides = {side: {"briefing": f"Secret of {side}."} for side in SIDES[:3]}
    driver = at_the_screen(battle_of(3, sides=sides, briefing="For all."), "blue", "green")
    for side in ("blue", "green"):
        assert "Secret of" not in words_on(driver)
        driver.key("f2")
        assert driver.dialog is None
        driver.press("I am ready")
        assert f"For all. For {side.title()} alone Secret of {side}." in words_on(driver)
        assert words_on(driver).count("Secret of") == 1
        driver.press("To battle")
        write_save(path := tmp_path / "game.defilade", driver.screen.controls.host.saved)
        driver.press("Commit")
    driver.app.navigator.play(Host(*read_save(path), path))
    driver.settle()
    driver.press("I am ready")
    assert "Secret of green." in words_on(driver)


def test_narration_stays_up_until_it_is_read_and_a_whisper_reaches_one_side():
    events = [{"when": {"round": 2}, "do": [{"say": "A bell rings."}, {"say": "Psst.", "to": "red"}]}]
    driver = at_the_screen(battle_of(2, events=events), "blue", "red")
    for _ in range(2):
        driver.press("I am ready")
        driver.press("Commit")
    assert driver.screen.map.animator.unread == ["A bell rings.", "Psst."]
    assert words_on(driver).count("Psst.") == 1
    driver.press("Continue")
    assert "Continue" not in driver.labels
    driver.press("Commit")
    driver.press("I am ready")
    assert driver.screen.map.animator.unread == ["A bell rings."]


def test_resigning_asks_first_and_leaves_the_others_to_finish():
    driver = at_the_screen(battle_of(3, rounds=2), "blue")
    for answer in ("Fight on", "Resign"):
        assert driver.battle.state.story.out == {}
        for label in ("Menu", "Resign…", answer):
            driver.press(label)
    state = driver.battle.state
    assert (state.story.out["blue"], state.round) == ("has resigned", 2)
    assert "Has resigned" in words_on(driver)
    driver.press("Replay")
    driver.press("View…")
    driver.press("As Green saw it")
    assert driver.view.side == "green"


def test_the_report_names_the_winning_team_and_the_outcome():
    events = [{"when": {"round": 1}, "do": [{"win": "green", "outcome": "truce"}]}]
    driver = at_the_screen(battle_of(6, sides={"green": {"team": "blue"}}, events=events), "blue")
    assert driver.dialog == "Victory for Green and Blue: truce"
    assert all(f"{side}-1" in words_on(driver) for side in SIDES)


def test_commanders_take_turns_at_the_screen():
    units = [unit("a", "blue", (1, 4), commander="Ash"), unit("b", "blue", (1, 6), commander="Bo")]
    driver = at_the_screen(battle_of(2, units), "blue")
    driver.click_on("b", (2, 6))
    assert driver.view.draft == ()
    driver.click_on("a", (0, 4))
    driver.press("Ready")
    assert "Bo (Blue) to play" in words_on(driver)
    driver.click_on("b", (0, 6))
    assert driver.view.round == 1
    driver.press("Commit")
    assert [driver.battle.state.units[name].at for name in "ab"] == [(0, 4), (0, 6)]


def test_deeds_go_to_the_commanders_and_champions_of_the_units_that_did_them():
    units = [
        unit("a", "blue", (1, 4), commander="Ash", champions=[{"name": "Sir Kay"}]),
        unit("b", "blue", (8, 8), commander="Bo"),
        unit("x", "red", (2, 4), commander="Cy"),
    ]
    made = battle_of(2, units, objectives=[{"at": [8, 7], "name": "the mill"}])
    log = [
        RoundBegan(1),
        Attacked(("b",), "x", 2),
        Attacked(("a",), "x", 8),
        Lost("x"),
        ObjectiveTaken("blue", (8, 7)),
    ]

    def told(people_of):
        return {one.name: str(one) for one in deeds_of(made.setup, [made.start] * 2, log, people_of)}

    assert told(commander_of) == {
        "Ash": "1 attack that cost the enemy 8; defeated x",
        "Bo": "1 attack that cost the enemy 2; took the mill",
        "Cy": "no attacks; lost x",
    }
    assert told(rules_of(made.setup).presentation.champions) == {
        "Sir Kay": "1 attack that cost the enemy 8; defeated x"
    }


def test_a_hint_is_for_the_seated_commanders_own_unit():
    units = [unit("a", "blue", (1, 4), commander="Ash"), unit("b", "blue", (1, 6), commander="Bo")]
    view = at_the_screen(battle_of(2, units, objectives=[{"at": [6, 6]}]), "blue").view
    assert hint(view.for_commander("Bo"), "b").command.unit == "b"
    assert hint(view, "b").command.unit in ("a", "blue-1")
