"""The ruler and the overlays, through real mouse and key events."""

import weakref

import numpy as np
import pygame
import pytest

from game.board.grid import Grid
from game.client.overlays import overlays
from game.client.ui.canvas import Canvas
from tests.client.driver import Driver
from tests.kit import scenario
from tests.rules.honor.table import blue, red

UNITS = [blue("a", (1, 4)), red("x", (9, 4))]
WOOD = {(3, 4): "forest"}


def window(units=UNITS, terrain=WOOD, **keys):
    return Driver.playing(scenario("honor", units, terrain, **keys))


def hover(driver, cell):
    driver.point(driver.at(cell))
    driver.settle()


def shaded(driver, cell):
    slot = driver.view.land.board.slot(cell)
    return [layer.name for layer in driver.screen.map.sight.overlay.regions() if layer.cells[slot]]


@pytest.fixture
def words(monkeypatch):
    """Reads all that the panels say in a fresh frame."""
    written, text = [], Canvas.text
    monkeypatch.setattr(
        Canvas, "text", lambda *args, **keys: (written.append(args[1]), text(*args, **keys))[1]
    )

    def read(driver):
        written.clear()
        driver.point(driver.app.pointer)
        return " ".join(written)

    return read


def test_the_ruler_names_what_blocks_and_gives_no_order(words):
    driver = window()
    driver.select("a")
    driver.key("t")
    driver.click_on((4, 4))
    hover(driver, (0, 0))  # the line is pinned
    said = words(driver)
    assert "Blocked 1,4 to 4,4 3 cells (3 miles)" in said
    assert "forest at 3,4 is at height 1, above the line's 0.5." in said
    assert driver.view.draft == ()
    driver.key("escape")
    assert (driver.screen.map.sight.ruler, driver.screen.map.selected, driver.dialog) == (None, "a", None)


def test_the_ruler_by_mouse_alone_between_empty_cells(words):
    driver = window(terrain={(1, 0): "forest", (4, 4): "town"})
    driver.press("Ruler")
    driver.click_on((0, 0))
    hover(driver, (2, 2))
    assert "Grazed" in words(driver)
    assert "The target has no cover." in words(driver)  # under honor, grazing does nothing
    driver.click_on((2, 2), (4, 1))
    hover(driver, (4, 4))
    assert "Clear 4,1 to 4,4" in words(driver)
    assert "The target has cover (Durability +4)." in words(driver)
    driver.click(driver.at((5, 5)), pygame.BUTTON_RIGHT)
    assert driver.screen.map.sight.ruler is None


def test_the_tools_in_a_replay(words):
    driver = window()
    driver.key("f10")
    driver.press("Replay so far")
    driver.key("v")
    driver.click_on("a")
    assert shaded(driver, (9, 4)) == ["Out of sight"]
    driver.key("t")
    hover(driver, (9, 4))
    assert "Blocked 1,4 to 9,4" in words(driver)
    replay = driver.screen
    driver.key("escape")
    assert driver.screen is replay


def test_sight_follows_the_cursor_while_a_move_is_chosen(words):
    driver = window()
    driver.select("a")
    driver.press("Sight")
    assert shaded(driver, (9, 4)) == ["Out of sight"]
    assert "no known enemy in sight" in words(driver)
    hover(driver, (2, 1))
    assert shaded(driver, (9, 4)) == []
    assert "1 known enemy in sight" in words(driver)
    driver.click_on((2, 1))
    assert driver.view.draft[0].cell == (2, 1)


def test_cover_says_how_much_durability(words):
    driver = window(terrain={(3, 4): "forest hills"})
    driver.select("a")
    driver.key("c")
    assert [shaded(driver, cell) for cell in ((3, 4), (2, 4), (5, 4))] == [
        ["Cover"],
        ["Out of their sight"],
        [],
    ]
    hover(driver, (3, 4))
    assert "3,4 is seen by 1 known enemy, and has cover (Durability +4)." in words(driver)


def test_threat_tells_seen_from_in_range():
    driver = window([UNITS[0], red("x", (8, 4), abilities=["artillery"], range=6)])
    driver.key("x")
    assert shaded(driver, (7, 4)) == ["Seen and in range"]
    assert shaded(driver, (5, 4)) == ["Seen", "In range of barrage"]
    assert shaded(driver, (2, 4)) == ["In range of barrage"]
    assert shaded(driver, (1, 4)) == []
    assert shaded(driver, (0, 0)) == ["Seen"]


@pytest.mark.parametrize("grid", Grid)
@pytest.mark.parametrize("size", [(12, 9), (60, 45)], ids=["large cells", "small cells"])
def test_the_shading_lies_on_the_right_cells(grid, size):
    driver = window(grid=grid, size=size)
    driver.key("v")
    hover(driver, (1, 4))
    hidden = driver.screen.map.sight.overlay.regions()[1].cells
    lit = pygame.surfarray.array3d(driver.app.surface).sum(axis=2, dtype=int)
    driver.key("v")
    darkened = pygame.surfarray.array3d(driver.app.surface).sum(axis=2, dtype=int) - lit > 130
    board = driver.view.land.board
    panels = [area.rect.inflate(12, 12) for area in driver.app.hit_areas]
    in_sight = {cell for cell in board if not any(rect.collidepoint(driver.at(cell)) for rect in panels)}
    assert len(in_sight) > 0.9 * len(set(board))
    for cell in in_sight - {(1, 4), (9, 4)}:
        x, y = map(int, driver.at(cell))
        assert (darkened[x - 2 : x + 3, y - 2 : y + 3].mean() > 0.9) == hidden[board.slot(cell)], cell
    assert hidden.any()


def test_a_large_overlay_comes_in_slices_nearest_first(monkeypatch, words):
    monkeypatch.setattr(overlays, "SECONDS_PER_FRAME", 0)
    driver = window(terrain={}, size=(90, 30))
    driver.select("a")
    driver.press("Sight")
    driver.point(driver.at((2, 4)))
    driver.frame()
    assert (shaded(driver, (20, 4)), shaded(driver, (89, 4))) == ([], ["Out of sight"])
    assert "not complete" in words(driver)
    driver.settle()
    assert not np.any([layer.cells for layer in driver.screen.map.sight.overlay.regions()])


def test_on_a_vast_board_a_view_is_worked_out_only_where_the_pointer_stops():
    driver = window(terrain={}, size=(100, 100))
    driver.select("a")
    driver.press("Sight")
    for cell in (30, 30), (40, 40), (50, 50):
        driver.point(driver.at(cell))
        assert driver.screen.map.sight.overlay.viewer == (1, 4)
    for _ in range(2):  # its route has a frame first
        driver.frame()
    assert driver.screen.map.sight.overlay.viewer == (50, 50)


def test_an_overlay_that_is_dropped_half_done_is_freed_at_once(monkeypatch):
    monkeypatch.setattr(overlays, "SECONDS_PER_FRAME", 0)
    overlay = overlays.SightOverlay(window(size=(90, 30)).view.land, (1, 4), ())
    overlay.advance()
    assert not overlay.done
    watch = weakref.ref(overlay)
    del overlay
    assert watch() is None
