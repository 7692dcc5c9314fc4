"""Words on the map show whole, and cover no others."""

import pygame
import pytest

from game.client.map import marks
from game.client.screens.board.labels import LabelSpace
from game.client.ui.canvas import Canvas
from tests.client.driver import Driver
from tests.kit import scenario
from tests.rules.honor.table import blue, red


@pytest.fixture
def drawn(monkeypatch):
    """Each label's place when it was last drawn, by its text."""
    places, label = {}, marks.label

    def noting(surface, text, centre, pixels, *colours):
        places[text] = marks.label_rect(text, centre, pixels)
        label(surface, text, centre, pixels, *colours)

    monkeypatch.setattr(marks, "label", noting)
    return places


def shows_whole(camera, rect):
    return camera.window.contains(rect) and rect.collidelist(camera.coordinate_strips(18)) < 0


@pytest.mark.parametrize("zoom", [1, 2.5])
def test_results_stay_in_the_window_and_off_the_coordinates(zoom):
    map_view = Driver.playing(scenario("honor", [blue("a", (1, 1)), red("x", (9, 4))])).screen.map.map_view
    map_view.camera.zoom_about(map_view.camera.window.center, zoom)
    camera = map_view.camera.over(map_view.camera.window)  # as the recap paints
    cells = [cell for cell in camera.cells() if camera.window.collidepoint(camera.centre(cell))]
    rects = [LabelSpace(map_view, [], camera=camera).place(cell, (260, 24)) for cell in cells]
    assert all(shows_whole(camera, rect) for rect in rects)


@pytest.mark.parametrize("corner", [(0, 0), (11, 0), (0, 8), (11, 8)])
def test_odds_in_a_corner_show_whole(corner, drawn):
    beside = corner[0], abs(corner[1] - 1)
    driver = Driver.playing(scenario("honor", [blue("a", beside), red("x", corner)]))
    driver.play_until(lambda: driver.view.step.name == "attacks")
    driver.select("a")
    odds = driver.screen.orders.selection.labels[driver.view.units["x"].at].text
    assert shows_whole(driver.screen.map.camera, drawn[odds])


def test_a_range_bands_name_gives_way_to_the_odds(drawn):
    units = [blue("a", (5, 7), abilities=["artillery"]), red("x", (11, 0))]
    driver = Driver.playing(scenario("honor", units))
    driver.select("a")
    driver.key("v")
    pane = driver.screen.map
    attention, canvas = pane.attention(lambda cell: False), Canvas(driver.app.surface)
    drawn.clear()
    pane.sight.draw_over_counters(canvas, attention, [])
    name, usual = drawn.popitem()
    odds = pygame.Rect(0, 0, 60, 20).move_to(center=usual.midright)
    pane.sight.draw_over_counters(canvas, attention, [odds])
    assert not drawn[name].colliderect(odds)
