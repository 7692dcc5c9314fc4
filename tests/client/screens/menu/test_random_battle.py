"""The menu's random battle, through real mouse and key events."""

from game.board.theme import Theme
from game.client.screens.menu import Menu
from game.files.scenario.reader import read_scenario
from tests.client.driver import Driver


def test_choose_roll_keep_and_play(home):
    driver = Driver(Menu)
    for label in ("Random battle", "red=easy", "Size=Small", "Rules=Squads", "Grid=Hexes"):
        driver.press(label)
    driver.fill("Cells across", "15")
    driver.fill("Seed", "1000001")  # more than a roll can give
    first = driver.screen.options.scenario.setup.board
    driver.press("Roll again")
    shown = driver.screen.options.scenario.setup
    assert (shown.rules.name, shown.board.grid.is_hex, shown.board.width, shown.board.height) == (
        "squads",
        True,
        15,
        10,
    )
    assert not shown.board.same_terrain(first)

    driver.press("Keep as files")
    (kept,) = home.glob("scenarios/*/scenario.toml")
    assert read_scenario(kept).setup.board.same_terrain(shown.board)
    kept.write_text("# mine")
    driver.press("Keep as files")
    assert kept.read_text() == "# mine"
    assert len(list(home.glob("scenarios/*/scenario.toml"))) == 2

    driver.press("Start battle")
    assert driver.view.setup.board.same_terrain(shown.board)
    assert driver.screen.controls.host.players["red"] == "easy"


def test_a_mission_for_many_sides_with_a_force_that_grows_with_the_map(home):
    driver = Driver(Menu)
    for label in ("Random battle", "Rules=Honor", "Mission=Convoy", "Sides=4"):
        driver.press(label)
    usual = driver.screen.options.scenario
    assert (len(usual.setup.sides), len(usual.setup.teams), len(usual.start.units)) == (4, 2, 20)
    assert any("convoy" in unit.tags for unit in usual.start.units.values())
    driver.press("Size=Huge")
    assert len(driver.screen.options.scenario.start.units) == 48
    driver.fill("Units a side", "3")
    driver.press("Start battle")
    assert sum(unit.side == "blue" for unit in driver.view.units.values()) == 3


def test_a_battle_with_no_room_cannot_be_started_until_it_has_some(home):
    driver = Driver(Menu)
    driver.press("Random battle")
    driver.fill("Units a side", "20")
    driver.fill("Cells across", "4")
    driver.fill("Cells down", "4")
    assert "Start battle" not in driver.labels
    driver.press("Size=Usual")
    assert "Start battle" in driver.labels


def test_a_theme_changes_the_look_and_keeps_the_ground(home):
    driver = Driver(Menu)
    driver.press("Random battle")
    before = driver.screen.options.scenario.setup.board
    driver.press("Theme=Winter")
    driver.press("Start battle")
    assert driver.view.setup.board.theme is Theme.WINTER
    assert driver.view.setup.board.same_terrain(before)


def test_a_vast_map_shows_its_progress_and_can_be_cancelled(home):
    driver = Driver(Menu)
    driver.press("Random battle")
    screen = driver.screen
    shown, size = screen.options, (screen.across, screen.down)
    screen.across = screen.down = 512
    driver.key("return", settle=False)  # Start battle, which must wait without freezing
    while "Cancel" not in driver.labels:
        assert driver.frame() and driver.screen is screen
    driver.key("escape")
    assert driver.screen is screen and screen.options is shown
    assert (screen.across, screen.down) == size and "Cancel" not in driver.labels


def test_start_waits_for_the_battle_that_is_asked_for(home):
    driver = Driver(Menu)
    driver.press("Random battle")
    driver.screen.across = driver.screen.down = 70
    driver.key("return")
    assert driver.view.setup.board.width == 70
