"""Cutting tiles from the bundled sheets, whose pixels take a byte each until they are cut."""

from collections.abc import Sequence
from functools import lru_cache
from io import BytesIO

from PIL import Image

from game.board.grid import Grid
from game.board.theme import Theme
from game.files.maps.tilesets import cell_size, tileset_path


@lru_cache(maxsize=1)
def _sheet(grid: Grid, theme: Theme) -> Image.Image:
    with Image.open(tileset_path(grid, theme).with_suffix(".png")) as file:
        file.load()
        return file


def _cut(grid: Grid, theme: Theme, gid: int) -> Image.Image:
    sheet, (width, height) = _sheet(grid, theme), cell_size(grid)
    row, column = divmod(gid - 1, sheet.width // width)
    return sheet.crop((column * width, row * height, (column + 1) * width, (row + 1) * height))


def tile_image(grid: Grid, theme: Theme, gid: int) -> Image.Image:
    return _cut(grid, theme, gid).convert("RGBA")


def small_sheet(grid: Grid, theme: Theme, gids: Sequence[int], columns: int) -> bytes:
    """Return a PNG of only these tiles, row by row."""
    width, height = cell_size(grid)
    # Cropping past an image's edge gives the palette's first colour, which is the clear one.
    sheet = _cut(grid, theme, gids[0]).crop((0, 0, columns * width, -(-len(gids) // columns) * height))
    for place, gid in enumerate(gids):
        sheet.paste(_cut(grid, theme, gid), (place % columns * width, place // columns * height))
    sheet.save(png := BytesIO(), "PNG")
    return png.getvalue()
