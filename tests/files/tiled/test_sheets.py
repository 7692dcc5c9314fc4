"""A sheet is cut by its real size, whatever its tileset says."""

import pygame
import pytest
from PIL import Image

from game.client.tiled_render import MapPicture
from tests.files.tiled.maps import layer, load, tag, terrain, tmx

FORMATS = ["png", "jpg", "bmp", "gif", "webp", "tiff", "tga", "ppm", "svg"]


def save_sheet(path):
    """Three tiles by two, all blue but the fourth, which is red."""
    if path.suffix == ".svg":
        blue = tag("rect", width=96, height=64, fill="#0000ff")
        red = tag("rect", y=32, width=32, height=32, fill="#ff0000")
        path.write_text(tag("svg", blue, red, xmlns="http://www.w3.org/2000/svg", width=96, height=64))
    else:
        sheet = Image.new("RGB", (96, 64), "blue")
        sheet.paste("red", (0, 32, 32, 64))
        sheet.save(path)


def tiles(source, *children, **size):
    image = tag("image", source=source, **size)
    return tag("tileset", image, *children, firstgid=1, tilewidth=32, tileheight=32, tilecount=4, columns=2)


@pytest.mark.parametrize("stated", [{"width": 64, "height": 64}, {"width": 320, "height": 32}, {}])
@pytest.mark.parametrize("suffix", FORMATS)
def test_the_real_size_counts(tmp_path, suffix, stated):
    save_sheet(tmp_path / f"art.{suffix}")
    loaded = load(tmp_path, tmx(tiles(f"art.{suffix}", **stated), layer([4, 6, 0, 0, 0, 0], name="Town")))
    drawn = MapPicture(loaded.art).draw(pygame.Rect(0, 0, 64, 32))
    assert tuple(drawn.get_at((16, 16))) == pytest.approx((255, 0, 0, 255), abs=8)
    assert tuple(drawn.get_at((48, 16))) == pytest.approx((0, 0, 255, 255), abs=8)
    assert loaded.warnings == ()


def test_a_tile_beyond_a_shrunken_sheet_keeps_its_terrain(tmp_path):
    save_sheet(tmp_path / "art.jpg")
    sheet = tiles("art.jpg", tag("tile", id=7, type="fort"), width=128, height=64)
    loaded = load(tmp_path, tmx(sheet, layer([8, 0, 0, 0, 0, 0])))
    assert terrain(loaded) == {(0, 0): "fort"}
    assert ["cell 0,0 holds a tile that has no picture" in text for text in loaded.warnings] == [True]


def test_an_object_with_no_size_takes_its_image_s(tmp_path):
    save_sheet(tmp_path / "art.bmp")
    collection = tag("tileset", tag("tile", tag("image", source="art.bmp", width=8, height=8), id=0))
    marker = tag("objectgroup", tag("object", name="hq", gid=1, y=60))
    assert load(tmp_path, tmx(collection, marker)).places == {"hq": (1, 0)}
