"""How the terrain tagged on a picture looks: a tint and a pattern, alike in the window and in Tiled."""

from functools import lru_cache
from math import ceil

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from game.board.board import Board
from game.board.grid import Mask
from game.board.terrain import Stack, common_terrain
from game.bundle import ASSETS
from game.files.maps.looks import Looks, TerrainLook, looks_in
from game.files.maps.patch_tileset import Patches, packed
from game.files.maps.patterns import pattern_mask
from game.files.tiled.geometry import Geometry, Point

_TINT, _INK, _PAPER = 130, (24, 22, 20), (255, 252, 240)
_SMALLEST_REPEAT, _SMALLEST_FIGURE = 9, 20  # pixels
_LARGEST_TILE = 512


@lru_cache(maxsize=256)
def tag_image(
    looks: tuple[TerrainLook, ...], level: int | None, size: tuple[int, int], shape: tuple[Point, ...]
) -> Image.Image:
    """Return a cell's tag, with a band for each terrain. `shape` is its outline, from 0,0 to 1,1."""
    width, height = size
    image = Image.new("RGBA", size)
    for number, look in enumerate(looks):
        band = number * width // len(looks), 0, (number + 1) * width // len(looks), height
        image.paste(_patterned(look, size).crop(band), band)
    inside, rim = _masks(size, shape)
    image.paste((*_INK, 200), mask=rim)
    image.putalpha(ImageChops.multiply(image.getchannel("A"), inside))
    if level is not None and min(size) >= _SMALLEST_FIGURE:
        _write_level(image, level)
    return image


def _patterned(look: TerrainLook, size: tuple[int, int]) -> Image.Image:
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
    font = ImageFont.truetype(ASSETS / "fonts" / "SourceSans3-Semibold.ttf", pixels)
    draw = ImageDraw.Draw(image)
    across, down = (font.getlength(str(level)) + pixels * 0.7) / 2, pixels * 0.62
    draw.rounded_rectangle((x - across, y - down, x + across, y + down), pixels // 3, _PAPER, _INK)
    draw.text((x, y), str(level), _INK, font, "mm")


def cut_tags(board: Board, cells: Mask, geometry: Geometry, house: Looks) -> Patches:
    """Return a tile for each common terrain, to paint with in Tiled, and for each stack in these cells."""
    used = [board.stacks[entry] for entry in np.unique(board.index[cells])]
    stacks = list(dict.fromkeys([*(Stack((name,)) for name in common_terrain()), *used]))
    numbers = np.array([stacks.index(stack) + 1 if stack in used else 0 for stack in board.stacks])
    shrink = ceil(max(geometry.width, geometry.height) / _LARGEST_TILE)
    size = max(geometry.width // shrink, 1), max(geometry.height // shrink, 1)
    images = (tag_image(looks_in(stack, house), stack.level, size, geometry.shape) for stack in stacks)
    return packed(numbers[board.index] * cells, stacks, images, size)
