"""What the window puts off while the map is on the move, and that it catches up."""

import numpy as np
import pygame
import pytest

from game.board.grid import Grid
from game.client.ui import style
from tests.client.driver import Driver
from tests.kit import scenario, unit


def zoomed_in(grid=Grid.SQUARE):
    units = [unit("a", "blue", (30, 20)), unit("x", "red", (50, 30))]
    driver = Driver.playing(scenario("honor", units, size=(60, 40), grid=grid))
    driver.click_on("a")
    driver.point(driver.screen.map.camera.window.center)
    wheel(driver, 4, 4)
    driver.settle()
    return driver


def wheel(driver, *notches):
    for notch in notches:
        driver.post(pygame.MOUSEWHEEL, x=0, y=notch)
        driver.frame(1 / 60)


@pytest.mark.parametrize("grid", [Grid.SQUARE, Grid.ODD_ROWS])
@pytest.mark.parametrize("overlay", [False, True])
def test_a_rough_frame_covers_the_window(grid, overlay):
    driver, hole = zoomed_in(grid), (255, 0, 255)
    if overlay:
        driver.key("v")
    for notch in (1, -1, -1, 3, -2):
        driver.app.surface.fill(hole)
        wheel(driver, notch)
        pixels = pygame.surfarray.array3d(driver.app.surface)
        assert not (pixels == hole).all(axis=2).any()
        window = driver.screen.map.camera.window.inflate(-80, -300)
        on_the_map = pixels[window.left : window.right, window.top : window.bottom]
        assert np.mean((on_the_map == style.TABLE).all(axis=2)) < 0.001


def test_cells_that_slide_under_the_pointer_are_pointed_at_once_the_map_rests():
    driver = zoomed_in()
    before = driver.screen.map.pointed
    driver.post(pygame.KEYDOWN, key=pygame.K_LEFT, mod=0, unicode="")
    for _ in range(3):
        driver.frame(0.1)
    driver.post(pygame.KEYUP, key=pygame.K_LEFT, mod=0)
    assert driver.screen.map.pointed == before
    driver.settle()
    assert driver.screen.map.pointed == driver.screen.map.camera.cell_at(driver.app.pointer) != before


def test_the_panels_answer_while_the_map_moves():
    driver = zoomed_in()
    wheel(driver, 1, 1)
    assert "Hold" in driver.labels
    driver.key("escape", settle=False)
    assert driver.screen.map.gliding
    assert "Hold" not in driver.labels
