"""The board is the screen: the rest floats over it, or folds away."""

import pytest

from game.board.grid import Grid
from game.bundle import MAPS
from game.client.panels.score import known_strength, score_in_words
from game.client.screens.battle import order_marks
from game.files.scenario.reader import read_scenario
from game.hosting.host import Host, default_players
from tests.client.driver import Driver, battle_screen
from tests.client.screens.referee.hands import Referee
from tests.kit import scenario, unit


def bundled(name, size=(1280, 720)):
    made = read_scenario(MAPS / f"{name}.toml")
    driver = Driver(lambda app: battle_screen(app, Host.begin(made, default_players(made), 1)), size)
    if driver.app.dialogs:
        driver.key("return")
    return driver


def wide(*units, grid=Grid.SQUARE):
    return Driver.playing(scenario("honor", list(units), size=(24, 14), grid=grid))


def is_covered(driver, where):
    point = driver.at(where) / driver.app.scale
    return any(area.rect.collidepoint(point) for area in driver.app.hit_areas)


def share_of_window(driver):
    board = driver.screen.map.camera.board_rect
    return board.width * board.height / (driver.app.surface.width * driver.app.surface.height)


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1280, 1024), (1920, 1080), (2560, 1440)])
def test_a_board_of_24_by_14_opens_on_most_of_the_window_with_nothing_over_it(size):
    driver = bundled("kessel", size)
    assert not driver.screen.map.selected
    assert share_of_window(driver) >= 0.65
    assert not any(is_covered(driver, cell) for cell in driver.view.setup.board)


def test_so_does_one_of_hexes():
    assert (
        share_of_window(wide(unit("a", "blue", (0, 0)), unit("x", "red", (9, 9)), grid=Grid.ODD_ROWS)) >= 0.65
    )


def test_no_panel_moves_the_board():
    driver = wide(unit("a", "blue", (2, 2)), unit("x", "red", (20, 9)))
    before = driver.screen.map.camera.board_rect
    for key in "n", "g", "u", "i", "v", "t", "k":
        driver.key(key)
        assert driver.screen.map.camera.board_rect == before


def test_the_card_keeps_off_the_selected_unit_and_folds_away():
    driver = wide(unit("a", "blue", (23, 1)), unit("b", "blue", (1, 1)), unit("x", "red", (12, 12)))
    driver.click_on("a")
    assert not is_covered(driver, "a")
    assert is_covered(driver, "b")
    driver.press("Fold card")
    assert "Hold" in driver.labels  # for its key
    assert not is_covered(driver, (1, 3))
    driver.press("Show card")
    driver.key("n")
    assert driver.screen.map.selected == "b"
    assert not is_covered(driver, "b")


def test_the_card_keeps_off_the_cells_in_reach():
    driver = wide(unit("a", "blue", (16, 2)), unit("x", "red", (12, 13)))
    driver.click_on("a")
    reach = order_marks.reach(driver.screen.orders.selection)
    assert (19, 2) in reach
    assert not any(is_covered(driver, cell) for cell in reach)


def test_where_the_whole_card_would_hide_a_counter_only_its_buttons_are_shown():
    driver = wide(unit("a", "blue", (12, 12)), unit("x", "red", (2, 5)), unit("y", "red", (22, 5)))
    driver.click_on("a")
    assert is_covered(driver, "x") or is_covered(driver, "y")  # while it is pointed at
    driver.point(driver.at((12, 9)))
    assert "Hold" in driver.labels
    assert not any(is_covered(driver, name) for name in "xy")


def test_a_card_does_not_come_up_under_the_pointer():
    driver = wide(unit("a", "blue", (1, 12)), unit("x", "red", (23, 1)))
    for _ in range(3):
        driver.point(driver.at("x"))
        assert driver.screen.map.pointed == (23, 1)


def test_buttons_that_come_up_by_a_resting_pointer_stay_there_when_it_moves():
    driver = wide(unit("a", "blue", (12, 12)), unit("x", "red", (1, 1)))
    driver.point(driver.at((22, 1)))
    driver.key("n")
    places = []
    for cell in (22, 1), (12, 6):
        driver.point(driver.at(cell))
        places += [area.rect for area in driver.app.hit_areas if area.label == "Hold"]
    assert places[0] == places[1]


def test_the_roster_lists_squads_under_their_group():
    driver = bundled("kessel")
    assert "Able 1" not in driver.labels  # there is no room for it beside this board
    driver.press("Roster")
    first = driver.labels.index("Group Able")
    assert driver.labels[first + 1 : first + 6] == ["Able 1", "Able 2", "Able 3", "Able 4", "Group Baker"]
    driver.press("Carrier 2")
    assert driver.screen.map.selected_unit.name == "Carrier 2"


def test_hidden_enemies_are_not_counted_as_none():
    driver = bundled("kessel")
    enemy = driver.view.setup.opponents(driver.view.side)[0]
    assert known_strength(driver.view, enemy, driver.screen.seat.status.hides_units) == "?"


def test_a_station_says_what_it_scores_and_the_score_what_it_is_made_of():
    driver = bundled("cinder-town")
    driver.play_until(lambda: driver.view.round == 1)
    view = driver.view
    station = view.state.objectives[0]
    price = view.state.public.points_per_asset[station.owner]
    held = sum(one.owner == station.owner for one in view.state.objectives)
    assert view.setup.rules.presentation.objective_worth(view, station) == price > 1
    assert f"· {held * price} for {held} stations at {price}" in score_in_words(view, False)
    assert f"· {5 * price} for 5 squads at {price}" in score_in_words(view, False)


@pytest.mark.parametrize("size", [(12, 8), (24, 14), (30, 8)])
def test_presenting_makes_the_board_larger(size):
    table = Referee.at_table(
        scenario("honor", [unit("a", "blue", (0, 0)), unit("x", "red", (7, 7))], size=size)
    )
    before = table.screen.map.camera.cell_size
    table.key("f2")
    assert table.screen.map.camera.cell_size > before
