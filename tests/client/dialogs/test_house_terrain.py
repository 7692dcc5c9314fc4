"""Inventing a terrain at the referee's table, and how it is drawn."""

import numpy as np
import pygame
import pytest

from game.board.grid import Grid
from game.client.map.art import BoardArt
from game.client.screens.referee.screen import RefereeScreen
from game.files.scenario.reader import read_scenario
from game.files.scenario.writer import house_rules_of
from game.hosting.referee_seat import RefereeSeat
from game.referee.editor import PositionEditor
from tests.client.driver import Driver
from tests.files.tiled.maps import BLANK, LAND, layer, load, tmx
from tests.kit import scenario, unit

UNITS = [unit("a", "blue", (0, 0)), unit("b", "red", (2, 1))]


def colour_of(art, cell):
    area = pygame.Rect(0, 0, 16, 16).move_to(center=art.picture.centre(cell))
    return np.array(pygame.transform.average_color(art.picture.draw(area))[:3])


def is_red(art, cell):
    red, green, blue = colour_of(art, cell)
    return red > 1.4 * max(green, blue)


@pytest.fixture
def table():
    return Driver(lambda app: RefereeScreen(app, RefereeSeat(PositionEditor(scenario("honor", UNITS)))))


def press(driver, *labels):
    for label in labels:
        driver.press(label)


def test_it_is_invented_painted_changed_and_undone_with_the_mouse(table):
    press(
        table,
        "Tab=Ground",
        "Invent a terrain…",
        "From=Lava",
        "Cover=Cover",
        "Needs=4+",
        "Pattern=dots",
        "Invent it",
    )
    table.click_on((5, 5))
    art = table.screen.map.map_view.art
    assert is_red(art, (5, 5)) and not is_red(art, (6, 5))
    row = {"slow": True, "cover": True, "harm": 2, "harm_on": 4, "colour": "#d8402a", "pattern": "dots"}
    assert house_rules_of(table.view.setup) == {"terrain": {"lava": row}}

    press(table, "Change lava…", "Colour=blue", "Going=Open", "Change it")
    assert colour_of(art, (5, 5)).argmax() == 2 and not table.view.land[5, 5].slow
    press(table, "Undo")
    assert is_red(art, (5, 5))
    press(table, "Undo", "Undo")
    table.click_on((5, 5))
    assert table.view.land[5, 5].terrain == ("forest",)


@pytest.mark.parametrize(("name", "why"), [("Forests", "There is forest already"), ("a, b", "no comma")])
def test_a_bad_name_is_refused(table, name, why):
    press(table, "Tab=Ground", "Invent a terrain…")
    table.fill("Name", name)
    assert why in table.app.toast and table.dialog == "Invent a terrain"


@pytest.mark.parametrize("grid", [Grid.SQUARE, Grid.ODD_ROWS, Grid.EVEN_COLUMNS])
def test_patches_join_their_neighbours(grid):
    house_rules = {"terrain": {"lava": {"colour": "red", "pattern": "plain"}}}
    art = BoardArt(
        scenario(
            "honor", UNITS, dict.fromkeys([(4, 4), (5, 4)], "lava"), grid=grid, house_rules=house_rules
        ).setup
    )
    one, other, third = (pygame.Vector2(art.picture.centre((x, 4))) for x in (4, 5, 6))
    image = art.picture.draw(pygame.Rect((0, 0), art.picture.size))
    joined, shore = (image.get_at([round(n) for n in (a + b) / 2]) for a, b in ((one, other), (other, third)))
    assert joined.g < 100 < shore.g


@pytest.mark.parametrize(("keys", "is_washed"), [("harm = 1", False), ('colour = "red"', True)])
def test_a_maps_own_art_is_washed_only_if_a_look_is_chosen(tmp_path, keys, is_washed):
    load(tmp_path, tmx(LAND, layer([1, BLANK, 1, 1, 1, 1])))
    (tmp_path / "s.toml").write_text(f"""rules = "honor"
map = "map.tmx"
sides = [{{ id = "blue" }}, {{ id = "red" }}]
units = [{{ id = "a", side = "blue", at = [0, 0] }}, {{ id = "b", side = "red", at = [2, 1] }}]
legend = {{ "land:4" = "lava" }}
house_rules.terrain.lava = {{ {keys} }}
""")
    assert is_red(BoardArt(read_scenario(tmp_path / "s.toml").setup), (1, 0)) == is_washed
