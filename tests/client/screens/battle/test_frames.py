"""Frames in the window, through real mouse and key events."""

import pygame
import pytest

from game.engine.commands import COMMIT
from tests.client.driver import Driver
from tests.rules.frames.yard import blue, cells, made, red


@pytest.mark.parametrize("opponent", ["normal", "human"])
def test_squads_are_built_deployed_and_played_to_the_end_with_the_mouse(opponent):
    units = [blue("a", None, 3, "direct"), blue("b", None, 2), red("x", None, 4, "direct defense")]
    rules = {"setup": "assets", "build": True, "assets": {"perimeter": 2, "stations": 1}}
    driver = Driver.playing(made(units, size=(10, 7), rounds=2, house_rules=rules), red=opponent)
    if opponent == "human":
        driver.press("I am ready")
    assert driver.screen.map.selected == "a"
    for label in ("Frames −", "Direct weapon +", "Spot system +"):
        driver.press(label)
    driver.give(COMMIT)
    driver.play_until()
    state = driver.battle.state
    assert (state.units["a"].full, state.units["a"].systems) == (2, ("spot", "direct", "direct"))
    assert len(state.objectives) == 2
    assert state.result is not None


def test_a_squad_can_be_deployed_on_a_map_too_large_to_dot_cell_by_cell():
    units = [blue("a", None, 5), blue("b"), red("x", None, 1)]
    driver = Driver.playing(made(units, size=(80, 80), house_rules={"setup": "assets"}))
    legal, inside = (
        min(cells(driver.battle, "a"), key=lambda cell: abs(cell[1] - 30)),
        driver.view.state.objectives[0].at,
    )
    driver.click_on(inside)
    assert driver.view.units["a"].at is None
    driver.press("a")
    driver.click_on(legal)
    assert driver.view.units["a"].at == legal


def test_cover_vanishes_from_the_map_as_it_is_shot_away():
    units = [blue("a", (1, 3), 5, "direct direct"), red("x", (6, 3), 5, "defense defense melee")]
    driver = Driver.playing(made(units, {(3, 3): "forest", (3, 5): "forest"}, size=(10, 7)))

    def look(cell):
        driver.point((0, 0))
        patch = pygame.Rect(0, 0, 24, 24).move_to(center=driver.at(cell))
        return pygame.Vector3(pygame.transform.average_color(driver.app.surface, patch)[:3])

    driver.click_on("x")
    driver.press("Finish")
    driver.play_until(lambda: driver.view.step.name == "run the clock")
    assert [cell for cell, _ in driver.view.state.edits] == [(3, 3)]
    assert look((3, 3)).distance_to(look((0, 0))) < look((3, 5)).distance_to(look((0, 0))) / 4
