"""`defilade import`. Where a printed cell ends up is judged by its colour, in Tiled's own pixels."""

import os
import shutil
import struct
import subprocess
import xml.etree.ElementTree as ET
import zlib
from itertools import product
from pathlib import Path

import pytest
from PIL import Image, ImageDraw

from game.board.terrain import common_terrain
from game.files.tiled import read_map
from game.plugin.registry import rule_set_names
from tests.generate.picture.drawn import centre_of

RED = 220, 0, 0


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def dotted(kind, size, origin, pixels, name="dots.png"):
    """A dot two pixels in radius at every centre."""
    image = Image.new("RGB", pixels, "white")
    for cell in product(range(-5, 50), repeat=2):
        x, y = centre_of(kind, cell, size, origin)
        ImageDraw.Draw(image).ellipse((x - 3, y - 3, x + 2, y + 2), RED)
    image.save(name)


def cells_off_their_dots(rendered):
    drawn, image = read_map(Path("out/map.tmx"), common_terrain()), Image.open(rendered).convert("RGB")
    geometry, frame = drawn.art.geometry, drawn.art.frame
    assert image.size == (frame.width, frame.height)

    def colour(cell):
        left, top = geometry.corner(*cell)
        return image.getpixel(
            (left + geometry.width // 2 - frame.left, top + geometry.height // 2 - frame.top)
        )

    return [cell for cell in drawn.board if colour(cell)[1] > 90]


FITS = [
    # The grid, --cell, --origin, where that puts 0,0, and the first cell and size of the board on 900 by 500.
    ("square", 50, None, (25, 25), [0, 0], (18, 10)),
    ("square", 30.45, None, (15.225, 15.225), [0, 0], (30, 16)),
    ("square", 40.5, "100,50", (100, 50), [-2, -1], (22, 13)),
    ("hex", 31.3, None, (15.65, 18.07), [0, 0], (28, 18)),
    ("hex", 61, "140.5,130", (140.5, 130), [-2, -2], (14, 10)),
    ("even-rows", 45, None, (45, 25.98), [0, 0], (19, 13)),
    ("odd-columns", 37.7, None, (21.77, 18.85), [0, 0], (27, 13)),
    ("even-columns", 37.7, "30,45", (30, 45), [0, 0], (27, 13)),
]


@pytest.mark.parametrize(("grid", "cell", "origin", "home", "first", "size"), FITS)
def test_every_cell_lies_on_its_printed_centre(run, grid, cell, origin, home, first, size):
    dotted("odd-rows" if grid == "hex" else grid, cell, home, (900, 500))
    told = run(
        f"import dots.png --grid {grid} --cell {cell} {f'--origin {origin}' if origin else ''} -o out --json"
    )
    assert (told["first"], (told["width"], told["height"])) == (first, size)
    assert sorted(path.name for path in Path("out").iterdir()) == ["map.tmx", "picture.png", "scenario.toml"]
    cells = [one["at"] for one in run("terrain out/map.tmx --json")["cells"]]
    assert (cells[0], len(cells)) == (first, size[0] * size[1])
    assert run("check out/scenario.toml --json")["warnings"] == []
    run("render out/map.tmx --bare -o ours.png")
    assert cells_off_their_dots("ours.png") == []
    if shutil.which("tmxrasterizer"):
        offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
        subprocess.run(["tmxrasterizer", "out/map.tmx", "tiled.png"], check=True, env=offscreen)
        assert cells_off_their_dots("tiled.png") == []


@pytest.mark.parametrize("rules", rule_set_names())
def test_the_folder_plays_wherever_it_is_moved(run, rules):
    Image.new("RGB", (400, 300), "tan").save("old_mill.webp")
    run(f"import old_mill.webp --grid hex --cell 40 --rules {rules} -o out")
    Path("old_mill.webp").unlink()
    Path("out").rename("moved")
    assert run("check moved/scenario.toml --json")["warnings"] == []
    assert f"under {rules}" in run("check moved/scenario.toml")


@pytest.mark.parametrize("size", [(100, 50), (150, 100), (200, 150)])
def test_a_board_too_small_for_the_usual_force_gets_fewer_units(run, size):
    Image.new("RGB", size, "tan").save("small.png")
    run("import small.png --grid square --cell 50 -o out")
    assert run("check out/scenario.toml --json")["ok"]


def test_a_picture_that_needs_no_change_is_copied_whole(run):
    dotted("square", 50, (30, 20), (420, 310), "dots.jpg")
    run("import dots.jpg --grid square --cell 50 --origin 30,20 -o out")
    assert Path("out/picture.jpg").read_bytes() == Path("dots.jpg").read_bytes()
    layer = ET.parse("out/map.tmx").find("imagelayer")
    assert (layer.get("offsetx"), layer.get("offsety")) == ("-5", "5")


@pytest.mark.parametrize(
    ("orientation", "size", "corner"), [(1, (8, 6), (9, 9)), (6, (6, 8), (290, 9)), (8, (6, 8), (9, 390))]
)
@pytest.mark.parametrize("name", ["photo.jpg", "photo.webp"])
def test_a_photo_is_turned_upright_and_tells_nothing_of_its_camera(run, name, orientation, size, corner):
    image, notes = Image.new("RGB", (400, 300), "white"), Image.Exif()
    image.paste(RED, (0, 0, 50, 50))
    notes.update({0x0112: orientation, 0x010F: "Tell-tale"})
    image.save(name, exif=notes)
    told = run(f"import {name} --grid square --cell 50 -o out --json")
    run("render out/map.tmx --bare -o ours.png")
    assert (told["width"], told["height"]) == size
    assert Image.open("ours.png").getpixel(corner)[:3] == pytest.approx(RED, abs=12)
    assert b"Tell-tale" not in Path(told["picture"]).read_bytes()


@pytest.mark.parametrize(
    ("mode", "colour", "name", "shown"),
    [
        ("I;16", 128 * 257, "a.png", (128, 128, 128)),
        ("CMYK", (255, 0, 0, 0), "a.jpg", (0, 255, 255)),
        ("RGBA", (0, 0, 0, 0), "a.png", (255, 255, 255)),
        ("L", 90, "a.jpg", (90, 90, 90)),
    ],
)
def test_scanners_kinds_of_colour(run, mode, colour, name, shown):
    Image.new(mode, (400, 300), colour).save(name)
    copy = run(f"import {name} --grid hex --cell 40 -o out --json")["picture"]
    assert Image.open(copy).getpixel((99, 99)) == pytest.approx(shown, abs=3)


def claiming(width, height):
    """A PNG with a header and no pixels."""
    chunks = b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 2, 0, 0, 0), b"IDAT"
    framed = (struct.pack(">I", len(one) - 4) + one + struct.pack(">I", zlib.crc32(one)) for one in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data[: len(data) // 2], "damaged or cut short"),
        (lambda data: b"", "not a PNG, JPEG or WebP"),
        (lambda data: claiming(12_000, 12_000), "12,000 by 12,000 pixels this picture is too large"),
        (lambda data: claiming(90_000, 90_000), "limits are 134 million pixels"),
        (lambda data: claiming(31_000, 100), "30,000 across"),
        (lambda data: claiming(1, 1), "too small"),
    ],
)
@pytest.mark.parametrize("command", ["import dots.png --grid hex --cell 40 -o out", "referee dots.png"])
def test_a_bad_picture_is_refused(run, command, spoil, cause):
    Image.effect_noise((200, 200), 50).save("dots.png")
    Path("dots.png").write_bytes(spoil(Path("dots.png").read_bytes()))
    told = run(command, 2)
    assert "dots.png" in told and cause in told
    assert not Path("out").exists()


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--cell 0", "above 0"),
        ("--cell nan", "above 0"),
        ("--cell 2", "from 4 to 4,096"),
        ("--cell 4", "600 by 100 cells, over the limit of 512"),
        ("--cell 900", "No cell has its centre on the picture"),
        ("--cell 40 --origin -30,20", "Cell 0,0 is off it"),
        ("--cell 40 --origin 20", "not a point"),
        ("--cell 40 --rules chess", "chess"),
    ],
)
def test_a_grid_that_does_not_fit_is_refused(run, flags, cause):
    Image.new("RGB", (2400, 400)).save("a.png")
    assert cause in run(f"import a.png --grid square {flags} -o out", 2)
    assert not Path("out").exists()


def test_nothing_is_written_over(run):
    Image.new("RGB", (400, 300)).save("a.png")
    Path("scenario.toml").write_text("mine")
    assert "there already" in run("import a.png --grid square --cell 40 -o .", 2)
    assert (Path("scenario.toml").read_text(), Path("map.tmx").exists()) == ("mine", False)
    assert "give it to `referee` or `import`" in run("play a.png", 2)
