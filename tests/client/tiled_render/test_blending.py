"""Blend modes and the background colour. Expected shades are worked by hand from SVG's formulas."""

import numpy as np
import pygame
import pytest

from game.api.questions import position_of
from game.cli.inputs import board_named
from game.client.export.png import board_image
from game.client.tiled_render import MapPicture
from tests.files.tiled.maps import LAND, layer, load, save_image, tag, tmx

# Of 0.8 laid on 0.4.
SHADES = {
    "normal": 0.8,
    "add": 1,
    "multiply": 0.32,
    "screen": 0.88,
    "overlay": 0.64,
    "darken": 0.4,
    "lighten": 0.8,
}
SHADES |= {
    "color-dodge": 1,
    "color-burn": 0.25,
    "hard-light": 0.76,
    "soft-light": 0.5395,
    "difference": 0.4,
    "exclusion": 0.56,
}


@pytest.mark.parametrize("mode", SHADES)
def test_a_layer_blends_only_where_something_lies_under_it(tmp_path, mode):
    save_image(tmp_path / "under.png", np.full((32, 32, 4), (102, 102, 102, 255)))
    save_image(tmp_path / "over.png", np.full((32, 64, 4), (204, 204, 204, 255)))
    layers = (
        tag("imagelayer", tag("image", source="under.png")),
        tag("imagelayer", tag("image", source="over.png"), mode=mode),
    )
    image = MapPicture(load(tmp_path, tmx(*layers)).art).draw(pygame.Rect(0, 0, 96, 64))
    assert image.get_at((9, 9)).r == pytest.approx(255 * SHADES[mode], abs=1)
    assert image.get_at((40, 9)) == (204, 204, 204, 255) and image.get_at((80, 9)).a == 0


def test_the_background_shows_on_the_table_but_not_in_the_bare_art(tmp_path):
    load(tmp_path, tmx(LAND, layer([2, 0, 0, 0, 0, 0]), backgroundcolor="#204080"))
    position = position_of(board_named(str(tmp_path / "map.tmx")))
    shown = board_image(position)
    assert shown.get_at((shown.width // 2, shown.height * 2 // 3))[:3] == (32, 64, 128)
    assert board_image(position, bare=True).get_at((48, 48)).a == 0
