"""The menu's random battle, through real mouse and key events."""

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
