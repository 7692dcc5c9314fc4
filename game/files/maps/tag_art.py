"""How the terrain tagged on a picture looks: a tint and a pattern, alike in the window and in Tiled."""

import zlib
from functools import lru_cache
from io import BytesIO
from math import ceil
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageChops, ImageColor, ImageDraw, ImageFont

from game.board.board import Board
from game.board.terrain import Stack, common_terrain
from game.bundle import ASSETS
from game.files.maps.autotile import Flags
from game.files.maps.patch_tileset import Patches, blank_sheet
from game.files.maps.patterns import pattern_mask
from game.files.tiled.geometry import Geometry, Point


class TagLook(NamedTuple):
    colour: str
    pattern: str

    @property
    def rgb(self) -> tuple[int, int, int]:
        red, green, blue = ImageColor.getrgb(self.colour)[:3]
        return red, green, blue


_LOOKS = {
    "grass": TagLook("#e9f0cf", "plain"),
    "road": TagLook("#ffd966", "dashes"),
    "scrub": TagLook("#c3dc5a", "tufts"),
    "hills": TagLook("#f0a24c", "arcs"),
    "mountain": TagLook("#b98358", "peaks"),
    "rough": TagLook("#cdbb95", "dots"),
    "rubble": TagLook("#b9b2b2", "crosses"),
    "wall": TagLook("#ece7e0", "bricks"),
    "fort": TagLook("#c08df0", "pluses"),
    "mine": TagLook("#62dccb", "diamonds"),
    "forest": TagLook("#3fbf62", "rings"),
    "town": TagLook("#f58b77", "squares"),
    "building": TagLook("#f7a6d0", "grid"),
    "industry": TagLook("#94a3c7", "bars"),
    "water": TagLook("#4fb0ff", "waves"),
    "impassable": TagLook("#f04848", "hatch"),
}
_SPARE_COLOURS = "#ff66d9", "#66ffe0", "#fff04d", "#9d8cff", "#ff9640", "#a6ff66"
_TINT, _INK, _PAPER = 130, (24, 22, 20), (255, 252, 240)
_SMALLEST_REPEAT, _SMALLEST_FIGURE = 9, 20  # pixels
_LARGEST_TILE = 512


def look_of(name: str) -> TagLook:
    """Return a terrain's look. An invented one is striped, in a colour that follows from its name."""
    return _LOOKS.get(name) or TagLook(
        _SPARE_COLOURS[zlib.crc32(name.encode()) % len(_SPARE_COLOURS)], "stripes"
    )


@lru_cache(maxsize=256)
def tag_image(stack: Stack, size: tuple[int, int], shape: tuple[Point, ...]) -> Image.Image:
    """Return a cell's tag, with a band for each terrain. `shape` is its outline, from 0,0 to 1,1."""
    width, height = size
    image, names = (
        Image.new("RGBA", size),
        () if stack.terrain == ("grass",) and stack.level else stack.terrain,
    )
    for number, name in enumerate(names):
        band = number * width // len(names), 0, (number + 1) * width // len(names), height
        image.paste(_patterned(look_of(name), size).crop(band), band)
    inside, rim = _masks(size, shape)
    image.paste((*_INK, 200), mask=rim)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), inside))
    if stack.level is not None and min(size) >= _SMALLEST_FIGURE:
        _write_level(image, stack.level)
    return image


def _patterned(look: TagLook, size: tuple[int, int]) -> Image.Image:
    image = Image.new("RGBA", size, (*look.rgb, _TINT))
    repeat = max(round(min(size) / 3), _SMALLEST_REPEAT)
    if min(size) >= repeat:
        image.paste((*_INK, 215), mask=pattern_mask(look.pattern, size, repeat))
    return image


@lru_cache(maxsize=8)
def _masks(size: tuple[int, int], shape: tuple[Point, ...]) -> tuple[Image.Image, Image.Image]:
    """Return a tag's area and its rim. It stops short of the cell's edge, to leave a printed grid clear."""
    fine, least = 3, min(size)

    def inset(pixels: float) -> Image.Image:
        mask, share = Image.new("L", (size[0] * fine, size[1] * fine)), 1 - 2 * pixels / least
        corners = [
            ((0.5 + (x - 0.5) * share) * mask.width - 0.1, (0.5 + (y - 0.5) * share) * mask.height - 0.1)
            for x, y in shape
        ]
        ImageDraw.Draw(mask).polygon(corners, fill=255)
        return mask.reduce(fine)

    gap, line = least / 28, least / 48 if least < _SMALLEST_FIGURE else max(least / 48, 1)
    return inset(gap), ImageChops.invert(inset(gap + line))


def _write_level(image: Image.Image, level: int) -> None:
    pixels, (x, y) = max(round(min(image.size) * 0.3), 11), (image.width / 2, image.height / 2)
    draw, font = (
        ImageDraw.Draw(image),
        ImageFont.truetype(ASSETS / "fonts" / "SourceSans3-Semibold.ttf", pixels),
    )
    across, down = (font.getlength(str(level)) + pixels * 0.7) / 2, pixels * 0.62
    draw.rounded_rectangle((x - across, y - down, x + across, y + down), pixels // 3, _PAPER, _INK)
    draw.text((x, y), str(level), _INK, font, "mm")


def cut_tags(board: Board, cells: Flags, geometry: Geometry) -> Patches:
    """Return a tile for each common terrain, to paint with in Tiled, and for each stack in these cells."""
    used = [board.stacks[entry] for entry in np.unique(board.index[cells])]
    stacks = list(dict.fromkeys([*(Stack((name,)) for name in common_terrain()), *used]))
    numbers = np.array([stacks.index(stack) + 1 if stack in used else 0 for stack in board.stacks])
    shrink = ceil(max(geometry.width, geometry.height) / _LARGEST_TILE)
    width, height = size = max(geometry.width // shrink, 1), max(geometry.height // shrink, 1)
    sheet, columns = blank_sheet(len(stacks), size)
    for number, stack in enumerate(stacks):
        sheet.paste(
            tag_image(stack, size, geometry.shape), (number % columns * width, number // columns * height)
        )
    sheet.save(png := BytesIO(), "PNG")
    return Patches(numbers[board.index] * cells, stacks, columns, size, sheet.size, png.getvalue())
