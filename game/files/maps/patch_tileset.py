"""Edited cells as a tileset of their own: the bundled art, cut to fit the cells of someone else's map."""

from collections.abc import Iterable, Sequence
from io import BytesIO
from math import isqrt
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.board.board import Board
from game.board.grid import Ints, Mask
from game.board.terrain import Stack
from game.board.theme import Theme
from game.errors import BadInput
from game.files.maps.autotile import every_layer
from game.files.maps.tile_sheet import tile_image
from game.files.maps.tilesets import cell_size
from game.files.tiled.geometry import Geometry

_MOST_PIXELS = 2**26


class Patches(NamedTuple):
    """A tileset of edited cells. `tiles` gives each cell a place in `stacks` plus one, or 0 if unedited."""

    tiles: Ints
    stacks: list[Stack]
    columns: int
    tile_size: tuple[int, int]
    size: tuple[int, int]
    png: bytes


def cut_patches(board: Board, cells: Mask, geometry: Geometry) -> Patches:
    """Return one tile for each different look among these cells."""
    piles = np.array([layer.gids.astype(np.uint16) for layer in every_layer(board, cells)])
    drawn = piles.any(axis=0)
    looks, picks = np.unique(np.vstack([board.index[drawn], piles[:, drawn]]).T, axis=0, return_inverse=True)
    tiles = np.zeros(cells.shape, np.int64)
    tiles[drawn] = picks.ravel() + 1
    images = (patch(geometry, board.theme, gids) for _, *gids in looks.tolist())
    stacks = [board.stacks[entry] for entry in looks[:, 0]]
    return packed(tiles, stacks, images, (geometry.width, geometry.height))


def packed(
    tiles: Ints, stacks: list[Stack], images: Iterable[Image.Image], tile_size: tuple[int, int]
) -> Patches:
    """Return a tileset with the image of each stack on one sheet. Raises BadInput if that is too large."""
    columns, (width, height) = isqrt(len(stacks) - 1) + 1, tile_size
    size = columns * width, -(-len(stacks) // columns) * height
    if size[0] * size[1] > _MOST_PIXELS:
        raise BadInput("The edits are too many to draw at this map's tile size. Save the battle instead.")
    sheet = Image.new("RGBA", size)
    for number, image in enumerate(images):
        sheet.paste(image, (number % columns * width, number // columns * height))
    sheet.save(png := BytesIO(), "PNG")
    return Patches(tiles, stacks, columns, tile_size, size, png.getvalue())


def patch(geometry: Geometry, theme: Theme, gids: Sequence[int]) -> Image.Image:
    """Return a cell drawn from its tile in each layer. Without the first, the ground, it is see-through."""
    width, height = cell_size(geometry.grid)
    tiles = [tile_image(geometry.grid, theme, gid) for gid in gids if gid]
    # The ground runs to the corners, since their hexes may be of another shape than ours.
    pile = Image.new("RGBA", (width, height), tiles[0].getpixel((width // 2, height // 2)) if gids[0] else 0)
    for tile in tiles:
        pile.alpha_composite(tile)
    size = geometry.width, geometry.height
    cell, outline = Image.new("RGBA", size), Image.new("L", size)
    ImageDraw.Draw(outline).polygon(geometry.outline, fill=255)
    cell.paste(pile.resize(size, Image.Resampling.LANCZOS), mask=outline)
    return cell
