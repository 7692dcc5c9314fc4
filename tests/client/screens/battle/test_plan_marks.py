"""The marks of a draft that is large enough for them to be kept and copied."""

import pytest

from game.board.board import Board
from game.board.grid import Grid
from game.engine.commands import CANCEL
from game.engine.state import Command
from tests.client.driver import Driver
from tests.kit import scenario, unit

STARTS = {f"u{x}-{y}": (x, y) for x in range(1, 20, 4) for y in range(1, 12)}


@pytest.mark.parametrize("grid", [Grid.SQUARE, Grid.ODD_ROWS])
def test_every_order_has_its_ghost_until_it_is_changed_or_cancelled(grid):
    units = [*(unit(name, "blue", cell) for name, cell in STARTS.items()), unit("x", "red", (23, 12))]
    driver = Driver.playing(scenario("honor", units, on=Board.blank(grid, 24, 13)), size=(1920, 1080))
    seat, cells = driver.screen.seat, [(x + step, y) for x, y in STARTS.values() for step in (1, 2)]

    def colours():
        """Where the lower rim of a ghost would be in each cell, clear of any arrow."""
        driver.point((0, 0))
        driver.settle()
        below = 0, driver.screen.map.map_view.counter_size * 0.46
        return {cell: driver.app.surface.get_at(tuple(map(round, driver.at(cell) + below))) for cell in cells}

    def ghosts_after(*commands):
        seat.submit(*commands)
        return {cell for cell, colour in colours().items() if colour.r < bare[cell].r - 20}

    bare, ends = colours(), {(x + 2, y) for x, y in STARTS.values()}
    assert ghosts_after(*(Command("move", name, cell=(x + 2, y)) for name, (x, y) in STARTS.items())) == ends
    assert ghosts_after(Command("move", "u5-5", cell=(6, 5))) == ends ^ {(6, 5), (7, 5)}
    assert ghosts_after(Command(CANCEL, choice=seat.view.draft[-1].slot)) == ends - {(7, 5)}
