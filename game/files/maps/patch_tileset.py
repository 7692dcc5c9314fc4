"""Edited cells as a tileset of their own: the bundled art, cut to fit the cells of someone else's map."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO
from math import isqrt
from pathlib import Path
from typing import NamedTuple

import numpy as np
from PIL import Image, ImageDraw

from game.board.board import Board
from game.board.grid import Ints
from game.board.terrain import Stack
from game.errors import BadInput
from game.files.maps.autotile import Flags, cell_size, every_layer, tileset_path
from game.files.tiled.geometry import Geometry

_MOST_PIXELS = 2**26


class Patches(NamedTuple):
    """A tileset of edited cells. `tiles` gives each cell a place in `stacks` plus one, or 0 if unedited."""

    tiles: Ints
    stacks: list[Stack]
    columns: int
    size: tuple[int, int]
    png: bytes


def cut_patches(board: Board, cells: Flags, geometry: Geometry) -> Patches:
    """Return one tile for each different look among these cells."""
    piles = np.array([layer.gids.astype(np.uint16) for layer in every_layer(board, cells)])
    drawn = piles.any(axis=0)
    looks, picks = np.unique(np.vstack([board.index[drawn], piles[:, drawn]]).T, axis=0, return_inverse=True)
    tiles = np.zeros(cells.shape, np.int64)
    tiles[drawn] = picks.ravel() + 1
    columns, width, height = isqrt(len(looks) - 1) + 1, geometry.width, geometry.height
    size = columns * width, -(-len(looks) // columns) * height
    if size[0] * size[1] > _MOST_PIXELS:
        raise BadInput("The edits are too many to draw at this map's tile size. Save the battle instead.")
    sheet = Image.new("RGBA", size)
    for number, (_, *gids) in enumerate(looks.tolist()):
        sheet.paste(patch(geometry, gids), (number % columns * width, number // columns * height))
    sheet.save(png := BytesIO(), "PNG")
    return Patches(tiles, [board.stacks[entry] for entry in looks[:, 0]], columns, size, png.getvalue())


@lru_cache(maxsize=1)
def _art(path: Path) -> Image.Image:
    with Image.open(path) as file:
        return file.convert("RGBA")


def patch(geometry: Geometry, gids: Sequence[int]) -> Image.Image:
    """Return a cell drawn from its tile in each layer. Without the first, the ground, it is see-through."""
    art, (width, height) = _art(tileset_path(geometry.grid).with_suffix(".png")), cell_size(geometry.grid)
    places = (divmod(gid - 1, art.width // width) for gid in gids if gid)
    tiles = [art.crop((x * width, y * height, (x + 1) * width, (y + 1) * height)) for y, x in places]
    # The ground runs to the corners, since their hexes may be of another shape than ours.
    pile = Image.new("RGBA", (width, height), tiles[0].getpixel((width // 2, height // 2)) if gids[0] else 0)
    for tile in tiles:
        pile.alpha_composite(tile)
    size = geometry.width, geometry.height
    cell, outline = Image.new("RGBA", size), Image.new("L", size)
    ImageDraw.Draw(outline).polygon(geometry.outline, fill=255)
    cell.paste(pile.resize(size, Image.Resampling.LANCZOS), mask=outline)
    return cell
