"""Edited cells as a tileset of their own: the bundled art, cut to fit the cells of someone else's map."""

from io import BytesIO
from math import isqrt
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.board.board import Board
from game.board.grid import Ints
from game.board.terrain import Stack
from game.errors import BadInput
from game.files.dressing import Flags, cell_size, dress, tileset_path
from game.files.tiled.geometry import Geometry

_MOST_PIXELS = 2**26


class Patches(NamedTuple):
    """`tiles` is shaped like the board: a place in `stacks` plus one, or 0 where nothing is patched."""

    tiles: Ints
    stacks: list[Stack]
    columns: int
    size: tuple[int, int]
    png: bytes


def cut_patches(board: Board, cells: Flags, geometry: Geometry) -> Patches:
    """One tile for each different look among these cells."""
    piles = np.column_stack([board.index[cells], *(layer.gids[cells] for layer in dress(board))])
    looks, picks = np.unique(piles, axis=0, return_inverse=True)
    tiles = np.zeros(cells.shape, np.int64)
    tiles[cells] = picks.ravel() + 1
    columns, width, height = isqrt(len(looks) - 1) + 1, geometry.width, geometry.height
    size = columns * width, -(-len(looks) // columns) * height
    if size[0] * size[1] > _MOST_PIXELS:
        raise BadInput("The edits are too many to draw at this map's tile size. Save the battle instead.")
    sheet, outline = Image.new("RGBA", size), Image.new("L", (width, height))
    ImageDraw.Draw(outline).polygon(geometry.outline, fill=255)
    with Image.open(tileset_path(board.grid).with_suffix(".png")) as file:
        art = file.convert("RGBA")
    for number, (_, *gids) in enumerate(looks.tolist()):
        tile = _piled(art, cell_size(board.grid), gids).resize((width, height), Image.Resampling.LANCZOS)
        sheet.paste(tile, (number % columns * width, number // columns * height), outline)
    sheet.save(png := BytesIO(), "PNG")
    return Patches(tiles, [board.stacks[entry] for entry in looks[:, 0]], columns, size, png.getvalue())


def _piled(art: Image.Image, size: tuple[int, int], gids: list[int]) -> Image.Image:
    """Opaque to its corners, since their hexes may be of another shape than ours."""
    width, height = size
    places = (divmod(gid - 1, art.width // width) for gid in gids if gid)
    tiles = [art.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)) for y, x in places]
    pile = Image.new("RGBA", size, tiles[0].getpixel((width // 2, height // 2)))
    for tile in tiles:
        pile.alpha_composite(tile)
    return pile
