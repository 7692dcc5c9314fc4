"""A map's picture is the one that Tiled draws, in pieces that join and without seams when shrunk."""

import base64
import os
import shutil
import subprocess
from itertools import pairwise, product

import numpy as np
import pygame
import pytest
from cachetools import cached

from game.client.tiled_render import MapPicture
from game.client.tiled_render.surfaces import surface_cache
from game.errors import BadInput
from tests.files.tiled.maps import (
    DIAGONAL,
    FLIP_X,
    FLIP_Y,
    HEX_LAYOUTS,
    TURN_120,
    chunked,
    layer,
    load,
    objects,
    save_image,
    tag,
    tileset,
    tmx,
)

LAYOUTS = [{}, *HEX_LAYOUTS]
NOISE = np.random.default_rng(1).integers(0, 256, (8, 48, 4)).repeat(4, axis=0).repeat(4, axis=1)
SHEET = NOISE | [0, 0, 0, 255]
TILE = SHEET[:, :32]


@pytest.fixture
def folder(tmp_path):
    save_image(tmp_path / "sheet.png", SHEET)
    save_image(tmp_path / "glass.png", NOISE)
    return tmp_path


def pixels(surface):
    return (
        np.frombuffer(pygame.image.tobytes(surface, "RGBA"), np.uint8)
        .reshape(*surface.size[::-1], 4)
        .astype(int)
    )


def picture_of(folder, *children, **attributes):
    return MapPicture(load(folder, tmx(*children, **attributes)).art)


def whole(picture, shrink=1):
    return pixels(picture.draw(pygame.Rect((0, 0), picture.size), shrink))


def one_cell(folder, *children, **attributes):
    return whole(picture_of(folder, *children, width=1, height=1, **attributes))


@pytest.mark.parametrize(
    ("diagonal", "flip_x", "flip_y"), list(product([0, DIAGONAL], [0, FLIP_X], [0, FLIP_Y]))
)
def test_the_diagonal_flip_comes_first(folder, diagonal, flip_x, flip_y):
    expected = (TILE.swapaxes(0, 1) if diagonal else TILE)[:: -1 if flip_y else 1, :: -1 if flip_x else 1]
    assert np.array_equal(one_cell(folder, tileset(), layer([1 | diagonal | flip_x | flip_y])), expected)


@pytest.mark.parametrize(("flags", "degrees"), [(DIAGONAL, 60), (TURN_120, 120), (DIAGONAL | TURN_120, 180)])
def test_hex_tiles_turn_clockwise(folder, flags, degrees):
    dot = np.zeros((32, 32, 4))
    dot[:] = 0, 0, 255, 255
    dot[14:18, 24:28] = 255, 0, 0, 255
    save_image(folder / "dot.png", dot)
    drawn = one_cell(folder, tileset(source="dot.png"), layer([1 | flags]), **HEX_LAYOUTS[0])
    y, x = np.argwhere(drawn[..., 0] > 0).mean(axis=0) - 15.5
    assert np.degrees(np.arctan2(y, x)) % 360 == pytest.approx(degrees, abs=4)
    assert not drawn[drawn[..., 3] == 0].any()


def test_margin_and_spacing(folder):
    tiles = tileset(tilewidth=10, tileheight=10, margin=3, spacing=2)  # 15 columns
    assert np.array_equal(
        one_cell(folder, tiles, layer([17]), tilewidth=10, tileheight=10), SHEET[15:25, 15:25]
    )


def test_an_oversized_tile_stands_on_its_cell_s_bottom_left(folder):
    tiles = tileset(tag("tileoffset", x=-3, y=2))
    assert np.array_equal(one_cell(folder, tiles, layer([1]), tilewidth=16, tileheight=16), TILE[14:30, 3:19])


def test_a_tile_can_be_fitted_to_the_grid(folder):
    drawn = one_cell(folder, tileset(tilerendersize="grid"), layer([1]), tilewidth=64, tileheight=64)
    assert np.array_equal(drawn, TILE.repeat(2, axis=0).repeat(2, axis=1))


def test_a_collection_s_sub_rectangles_flip(folder):
    tile = tag("tile", tag("image", source="sheet.png"), id=5, x=40, y=0, width=32, height=32)
    assert np.array_equal(
        one_cell(folder, tag("tileset", tile, firstgid=1), layer([6 | FLIP_Y])), SHEET[::-1, 40:72]
    )


def test_a_transparent_colour_in_an_image_without_alpha(folder):
    plain = pygame.Surface((32, 32), depth=24)
    plain.fill("magenta")
    plain.fill("red", (0, 0, 32, 1))
    pygame.image.save(plain, folder / "key.bmp")
    drawn = one_cell(folder, tag("imagelayer", tag("image", source="key.bmp", trans="ff00ff")))
    assert (drawn[0] == [255, 0, 0, 255]).all() and not drawn[1:].any()


def test_an_embedded_image(folder):
    data = tag("data", base64.b64encode((folder / "sheet.png").read_bytes()).decode(), encoding="base64")
    tiles = tag("tileset", tag("image", data, format="png"), firstgid=1, tilewidth=32, tileheight=32)
    assert np.array_equal(one_cell(folder, tiles, layer([1])), TILE)


def test_layers_of_every_kind_keep_their_order(folder):
    kinds = [
        layer([2]),
        objects(tag("object", gid=3, y=32)),
        tag("imagelayer", tag("image", source="sheet.png")),
    ]
    for top, left in zip(kinds, [32, 64, 0], strict=True):
        drawn = one_cell(folder, tileset(), *kinds, top, tag("imagelayer"))
        assert np.array_equal(drawn, SHEET[:, left : left + 32])


def test_opacity_and_tint_multiply_through_groups(folder):
    group = tag("group", layer([1], opacity=0.5, tintcolor="#00ffff"), tintcolor="#80ffff00")
    assert np.abs(one_cell(folder, tileset(), group) - TILE * [0, 1, 0, 0.25]).max() <= 5


def test_text_is_drawn_in_its_box(folder):
    label = tag("object", tag("text", "Ford", color="#ff0000", halign="right"), y=32, width=96, height=32)
    drawn = whole(picture_of(folder, objects(label)))
    assert (drawn[32:, 48:] == [255, 0, 0, 255]).all(axis=-1).any()
    assert not drawn[:32].any() and not drawn[:, :48].any()


def test_offsets_widen_the_picture_and_move_the_cells(folder):
    picture = picture_of(folder, tileset(), layer([1] * 6, offsetx=-4.5, offsety=7))
    assert (picture.size, picture.cell_size, picture.centre((0, 0))) == ((101, 71), (32, 32), (21, 16))


@pytest.mark.parametrize("layout", LAYOUTS)
def test_cells_are_found_right_up_to_their_corners(folder, layout):
    picture = picture_of(folder, tileset(), chunked({(-4, -2): [1] * 4}), infinite=1, **layout)
    for cell in product(range(-5, 3), repeat=2):
        centre = pygame.Vector2(picture.centre(cell))
        for corner in picture.corners(cell):
            assert picture.cell_at(*centre.lerp(corner, 0.98)) == cell
            assert picture.cell_at(*(centre + (corner - centre) * 1.02)) != cell


def busy(order="right-down", **layout):
    """A map with oversized see-through tiles, and something of every other kind."""
    glass = tileset(tag("tileoffset", x=-9, y=5), source="glass.png", firstgid=7, tilewidth=48)
    chance = np.random.default_rng(2)
    ground, over = (
        chance.integers(*ids, 63) | chance.choice([0, FLIP_X, FLIP_Y], 63) for ids in ((1, 7), (7, 11))
    )
    things = (
        tag("object", gid=n + 1, x=50 * n, y=150 - 9 * n, width=64, height=32, rotation=90 * n)
        for n in range(5)
    )
    image = tag("imagelayer", tag("image", source="glass.png"), repeatx=1, offsetx=7, offsety=11)
    layers = layer(ground), image, layer(over, offsetx=-5, opacity=0.8, tintcolor="#ffc080"), objects(*things)
    return tmx(tileset(), glass, *layers, width=9, height=7, renderorder=order, **layout)


@pytest.mark.parametrize("layout", LAYOUTS[::2])
@pytest.mark.parametrize("shrink", [1, 2, 8, 32])
def test_adjoining_areas_join_exactly(folder, layout, shrink):
    picture = MapPicture(load(folder, busy(**layout)).art)
    spans = list(pairwise([-40, 37, 64, 65, 151, 400]))
    rows = [
        [pixels(picture.draw(pygame.Rect(a, c, b - a, d - c), shrink)) for a, b in spans] for c, d in spans
    ]
    expected = pixels(picture.draw(pygame.Rect(-40, -40, 440, 440), shrink))
    assert np.array_equal(np.vstack([np.hstack(row) for row in rows]), expected)


@pytest.mark.parametrize("layout", LAYOUTS)
@pytest.mark.parametrize("alpha", [255, 100])
def test_shrunk_tiles_neither_part_nor_overlap(folder, layout, alpha):
    sizes = {"tilewidth": 38, "tileheight": 42}
    outline = picture_of(folder, **sizes, **layout)
    left, top = np.min(outline.corners((0, 0)), axis=0)
    inside = [
        [outline.cell_at(left + x + 0.5, top + y + 0.5) == (0, 0) for x in range(38)] for y in range(42)
    ]
    save_image(folder / "cell.png", np.multiply.outer(inside, [255, 0, 0, alpha]))
    tiles = tileset(source="cell.png", **sizes)
    picture = picture_of(folder, tiles, layer([1] * 400), width=20, height=20, **sizes, **layout)
    for shrink in (1, 2, 4, 8, 16, 32):
        drawn = pixels(picture.draw(pygame.Rect(64, 64, 384, 384), shrink))
        assert (drawn == [255, 0, 0, alpha]).all(), shrink


def test_shrinking_averages(folder):
    expected = TILE.reshape(4, 8, 4, 8, 4).mean(axis=(1, 3))
    assert np.abs(whole(picture_of(folder, tileset(), layer([1] * 6)), 8)[4:, 8:] - expected).max() <= 1


def test_a_sheet_is_decoded_once_until_it_changes(folder, monkeypatch):
    decoded, decode = [], pygame.image.load
    monkeypatch.setattr(pygame.image, "load", lambda path: decoded.append(path) or decode(path))
    one_cell(folder, tileset(), layer([1]))
    one_cell(folder, tileset(), layer([2]))
    assert len(decoded) == 1
    save_image(folder / "sheet.png", SHEET[:, 32:64])
    assert np.array_equal(one_cell(folder, tileset(), layer([1])), SHEET[:, 32:64])


@pytest.mark.parametrize(("side", "expected"), [(10, "abcb"), (20, "abacab")])
def test_a_cache_drops_what_has_gone_unused_for_longest_and_keeps_an_oversize_surface(side, expected):
    made = []
    surface = cached(surface_cache(200))(lambda key: made.append(key) or pygame.Surface((side, side)))
    for key in "abacabb":
        surface(key)
    assert made == list(expected)


@pytest.mark.parametrize("name", ["broken.png", "absent.png"])
def test_an_unreadable_image_is_bad_input(folder, name):
    (folder / "broken.png").write_text("not an image")
    with pytest.raises(BadInput, match=name):
        picture_of(folder, tileset(source=name), layer([1] * 6))


@pytest.mark.skipif(not shutil.which("tmxrasterizer"), reason="Tiled is not installed")
@pytest.mark.parametrize("layout", [*LAYOUTS, {"order": "left-up"}, {"order": "right-up"}])
def test_the_picture_matches_tiled_s(folder, layout):
    # Tiled draws a layer's cells only if the layer states its size.
    text = busy(**layout).replace("<layer ", '<layer width="9" height="7" ')
    drawn = whole(MapPicture(load(folder, text).art))
    command = ["tmxrasterizer", "--no-smoothing", folder / "map.tmx", folder / "tiled.png"]
    subprocess.run(
        command, check=True, capture_output=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    )
    expected = pixels(pygame.image.load(folder / "tiled.png"))
    assert drawn.shape == expected.shape
    seen = [np.dstack([image[..., :3] * image[..., 3:] / 255, image[..., 3]]) for image in (drawn, expected)]
    assert (np.abs(seen[0] - seen[1]).max(axis=-1) <= 4).mean() >= 0.99
