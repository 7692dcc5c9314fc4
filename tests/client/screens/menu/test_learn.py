"""The Learn page, and the battles and lessons that it opens."""

from game.bundle import ASSETS
from game.client.screens.lesson.screen import LessonScreen
from game.client.screens.menu.learn import Learn
from game.client.screens.menu.screen import Menu
from game.files.scenario.reader import read_scenario
from game.lessons.courses import bundled_lessons, courses
from game.lessons.runner import read_lesson
from tests.client.driver import Driver


def test_each_rule_set_has_a_guided_battle_and_lessons_of_its_own():
    taught = []
    for course in courses():
        scenario = read_scenario(course.path)
        assert scenario.setup.tips
        assert not scenario.warnings
        lessons = [read_lesson(lesson.path) for lesson in course.lessons]
        assert {lesson.scenario.setup.rules.name for lesson in lessons} == {scenario.setup.rules.name}
        taught.append(scenario.setup.rules.name)
    assert taught == ["honor", "squads", "frames", "cards", "mercenary"]
    assert set(bundled_lessons().values()) == set((ASSETS / "lessons").glob("*.toml"))


def test_a_lesson_opens_from_the_menu_and_leads_back():
    driver = Driver(Menu)
    driver.press("Learn")
    driver.press("Carriers under fire")
    assert isinstance(driver.screen, LessonScreen)
    assert driver.dialog is None
    driver.press("Learn")
    assert isinstance(driver.screen, Learn)


def test_a_guided_battle_opens_with_its_briefing_and_a_tip():
    driver = Driver(Learn)
    driver.press("First raid")
    driver.press("To battle")
    assert "card" in driver.screen.tips.showing.text


def test_a_guided_battle_that_is_won_is_marked():
    driver = Driver.playing(read_scenario(courses()[0].path))
    driver.play_until()
    driver.press("Learn")
    assert "First battle won" in driver.labels
    assert "First contact won" not in driver.labels
