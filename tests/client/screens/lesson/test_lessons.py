"""Lessons, through the window. Expected figures are those of the rule pages."""

import re
from pathlib import Path
from random import Random

import icepool
import pygame
import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.cli import main
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.menu import Menu
from game.client.screens.referee.menus import offer_table
from game.client.screens.referee.screen import RefereeScreen
from game.errors import BadInput
from game.files.locate import recent_saves
from game.hosting.referee_seat import RefereeSeat
from game.lessons.courses import bundled_lessons
from game.lessons.runner import LessonRunner, read_lesson
from game.plugin.registry import rule_set
from game.referee.editor import PositionEditor
from game.referee.new_position import empty_scenario
from tests.client.driver import Driver

LESSONS = bundled_lessons()
EXAMPLE = (
    (Path(__file__).parents[4] / "docs/lessons.md").read_text("utf-8").split("```")[1].removeprefix("toml\n")
)


def at_lesson(title, step=1):
    driver = Driver(lambda app: LessonScreen(app, read_lesson(LESSONS[title])))
    for _ in range(step - 1):
        driver.key("page down")
    return driver


def figures(driver):
    return [piece.text for piece in driver.screen.pieces if piece.is_figure]


def after_next(driver):
    driver.press("Next")
    return figures(driver)


def blank():
    return empty_scenario(Board.blank(Grid.SQUARE, 6, 6), rule_set("honor"))


def test_stacking_from_the_tables_menu_reads_12_14_16_and_22():
    driver = Driver(lambda app: RefereeScreen(app, RefereeSeat(PositionEditor(blank()))))
    for label in ("Menu", "Lessons…", "Terrain stacks"):
        driver.press(label)
    assert figures(driver)[:2] == ["6D", "12"]
    assert after_next(driver)[:3] == ["+2", "12", "14"]
    assert after_next(driver)[:2] == ["+2", "16"]
    assert after_next(driver)[0] == "22"
    driver.press("Back")
    assert figures(driver)[:2] == ["+2", "16"]
    assert driver.view.land.board[5, 2].terrain == ("forest", "hills")


def test_the_other_menu_offers_every_lesson():
    driver = Driver(Menu)
    offer_table(driver.app, blank())
    driver.settle()
    driver.press("Lessons…")
    assert len(LESSONS) == 10 and set(LESSONS) < set(driver.labels)


def test_a_house_rule_changes_the_text_and_outlasts_going_back():
    driver = at_lesson("Overwhelming force and flanking", step=2)
    assert figures(driver)[:2] == ["50", "+3"]  # half of the Rifles' 6
    for label in ("Edit", "Tab=Rules", "attack"):
        driver.press(label)
    driver.fill("attack support percent", "150")
    assert figures(driver)[:2] == ["150", "+9"]
    driver.press("Back")
    assert after_next(driver)[:2] == ["150", "+9"]


def test_a_house_rule_reaches_before_as_well_as_after():
    driver = at_lesson("Terrain stacks", step=4)
    no_loss_before = figures(driver)[2]
    for label in ("Edit", "Tab=Rules", "terrain"):
        driver.press(label)
    for label in ("terrain forest", "terrain forest durability +"):
        for _ in range(30):
            if any(spot.label == label and spot.rect.height > 20 for spot in driver.app.hit_areas):
                break
            driver.point((1100, 400))
            driver.post(pygame.MOUSEWHEEL, y=-1)
            driver.frame()
        driver.press(label)
    assert figures(driver)[0] == "23" and figures(driver)[2] != no_loss_before
    assert [part.total for part in driver.screen.compare.before.sums if part.name == "Durability"] == [17]


def test_an_edit_changes_the_text_and_is_carried_forward_until_reset():
    driver = at_lesson("Terrain stacks")
    for label in ("Edit", "Tab=Ground", "town"):
        driver.press(label)
    driver.click_on("guard")
    assert figures(driver)[1] == "16"
    assert after_next(driver)[1:3] == ["16", "18"]
    driver.press("Reset")
    assert figures(driver)[1:3] == ["12", "14"]


def test_a_step_that_an_edit_has_made_impossible_brings_the_board_back():
    driver = at_lesson("Terrain stacks")
    driver.press("Edit")
    driver.click_on("guard")
    driver.press("Remove")
    assert figures(driver) == ["–"] * 3
    assert after_next(driver)[:3] == ["+2", "12", "14"]


def test_under_other_rules_next_returns_to_the_lessons_own():
    driver = at_lesson("Terrain stacks", step=2)
    for label in ("Edit", "Tab=Compare", "Rules=squads"):
        driver.press(label)
    assert figures(driver)[0] == "–"
    assert after_next(driver)[:2] == ["+2", "16"]


def test_roads():
    driver = at_lesson("Roads and bridges")
    assert figures(driver) == ["4", "4 miles", f"{5 * 7 - 1} cells"]
    assert after_next(driver) == ["+1", "5 miles", "4 miles"]
    assert after_next(driver) == ["3 miles", "5 miles"]
    assert after_next(driver) == after_next(driver) == ["5 miles"]
    assert after_next(driver) == ["−1", "+1", "4 miles"]


def test_the_third_barrage_collapses_the_mine_and_nothing_is_autosaved(tmp_path, monkeypatch):
    monkeypatch.setenv("DEFILADE_HOME", str(tmp_path))
    driver = at_lesson("The mine against artillery", step=3)
    assert figures(driver)[::2] == ["+6", "100%"]
    assert after_next(driver) == ["−1", "5D"]
    for count in (1, 2, 3):
        assert driver.view.units["miners"].force == 10
        assert f"barrage {count} of 3" in after_next(driver)[0]
    assert (driver.view.units["miners"].force, driver.view.land[6, 2].terrain) == (3, ("rubble",))
    assert recent_saves() == []


def test_a_flank_counts_the_whole_force():
    driver = at_lesson("Overwhelming force and flanking", step=3)
    assert figures(driver)[:2] == ["100", "+6"]
    assert after_next(driver)[0] == "+10"


def test_dead_ground():
    driver = at_lesson("Dead ground", step=2)
    assert figures(driver)[0] == "blocked"
    assert after_next(driver)[0] == "clear"
    assert after_next(driver) == ["7 cells (175 m)", "blocked"]


def test_fire_that_hits_nobody_pins_a_squad():
    def chance(needs):
        return float((2 @ icepool.d6).probability(">=", needs))

    driver = at_lesson("Cover and pinning")
    assert figures(driver)[0] == "+2"  # Cloth -1, long range +1, automatic +2
    one_down = 1 - (1 - chance(10) * 4 / 6) ** 3  # and the others would need 13
    assert after_next(driver)[:2] == ["−4", f"{one_down:.2f}"]
    assert "nobody knocked out" in after_next(driver)[0]
    assert after_next(driver)[1:] == [f"6+ ({chance(6):.0%})", "−2"]
    assert after_next(driver)[0].startswith(f"Needed 8+ ({chance(8):.0%})")
    assert (driver.view.units["patrol"].at, driver.view.units["patrol"].men) == ((6, 2), 8)


def test_spotting():
    driver = at_lesson("Spotting")
    assert figures(driver) == ["4", "6", f"{4 / 6:.2f}"]
    assert "not spotted" in after_next(driver)[0]
    assert after_next(driver) == ["3", "4", "2.00", f"{(2 / 6) ** 3:.0%}"]
    assert after_next(driver)[0] == "5"


@pytest.mark.parametrize("title", LESSONS)
def test_a_step_is_the_same_however_it_is_reached_and_has_no_typed_figure(title):
    lesson = read_lesson(LESSONS[title])
    teaching, seen, count = LessonRunner(lesson), {}, len(lesson.steps)
    for number in [*range(count), *Random(1).choices(range(count), k=12)]:
        assert teaching.go_to(number) is None
        pieces = teaching.text(teaching.pin, teaching.before)
        now = pieces, teaching.editor.position.units, teaching.editor.position.state.edits
        assert seen.setdefault(number, now) == now
        typed = " ".join(piece.text for piece in pieces if not piece.is_figure)
        for unit in lesson.scenario.start.units.values():
            typed = typed.replace(unit.name, "")
        assert not re.search(r"\b\d", typed)
        assert not teaching.editor.unsaved


def test_the_manuals_example_opens_and_checks(tmp_path, capsys):
    (path := tmp_path / "wood.toml").write_text(
        EXAMPLE.replace("forest", "Woods").replace("attack", "Attack"), "utf-8"
    )
    driver = Driver(Menu)
    driver.screen.open(path)
    driver.settle()
    assert figures(driver) == ["12", "14"]
    main(["check", str(path)])
    assert "is a sound lesson" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("pain = {}", 'Did you mean "paint"?'),
        ("paint = { forrest = [[0, 0]] }", 'Did you mean "forest"?'),
        ("paint = { forest = [[9, 9]] }", "off the map"),
        ("move = { foot = [2, 0] }", "a cell holds one unit"),
        ('select = "fot"', 'Did you mean "foot"?'),
        ("change = { foot = { forse = 3 } }", 'Did you mean "force"?'),
        ('attack = { by = "foot", on = "guard", odds = "spot" }', 'no kind of odds "spot"'),
        ('overlay = "heat"', "needs an attack"),
        ('ruler = ["foot"]', "two ends"),
        ('orders = [{ unit = "foot", order = "atack", target = "guard" }]', 'Did you mean "attack"?'),
        ('orders = [{ unit = "foot", order = "move", at = [2, 0] }]', "guard"),
        ("dice = { morale = [1] }", 'no roll called "morale"'),
        ('text = "{foot: Durabilty}"', 'Did you mean "Durability"?'),
        ('text = "{rule: terrain}"', "not a number"),
        ('text = "{loss}"', 'no figure "loss" at this step'),
    ],
)
def test_a_faulty_step_is_reported_by_its_line(line, cause, tmp_path):
    text = EXAMPLE + "[[steps]]\n" + 'text = "Words."\n' * (not line.startswith("text")) + line
    (path := tmp_path / "faulty.toml").write_text(text, "utf-8")
    with pytest.raises(BadInput) as caught:
        read_lesson(path)
    assert cause in caught.value.cause
    assert caught.value.line == text.count("\n") + 1
