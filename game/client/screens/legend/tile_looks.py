"""How a map's tiles look: their pictures, which are alike, and what that suggests."""

from contextlib import suppress

import numpy as np
import pygame
from numpy.typing import NDArray

from game.client.tiled_render.image_cache import load_sheet
from game.client.tiled_render.sprites import cut
from game.errors import BadInput
from game.files.tiled.survey import Entry

_SAMPLE = 16  # pixels across the copy of a tile that is studied
_SHADES = 6  # of red, of green and of blue, in a tile's count of colours
_ALIKE = 0.6  # the share of their colours that two tiles have in common


class TileLooks:
    def __init__(self, tiles: list[Entry]) -> None:
        self._pictures: dict[Entry, pygame.Surface] = {}
        for tile in tiles:
            with suppress(BadInput):  # its image is lost, which the map's own warning tells
                if tile.picture:
                    self._pictures[tile] = cut(
                        tile.picture, {tile.picture.image: load_sheet(tile.picture.image)}
                    )
        self._pixels = {tile: _solid_pixels(picture) for tile, picture in self._pictures.items()}
        self._palettes = np.array([_palette(pixels) for pixels in self._pixels.values()], np.float32)
        self._rows = {tile: row for row, tile in enumerate(self._pixels)}
        self._thumbnails: dict[tuple[Entry, int], pygame.Surface] = {}

    def thumbnail(self, tile: Entry, pixels: int) -> pygame.Surface | None:
        """Return a tile's picture, premultiplied, as large as fits a square."""
        if (tile, pixels) not in self._thumbnails and (picture := self._pictures.get(tile)):
            zoom = pixels / max(picture.size)
            # Enlarged smoothly, pixel art would blur.
            scale = pygame.transform.scale if zoom > 1.5 else pygame.transform.smoothscale
            self._thumbnails[tile, pixels] = scale(picture, [max(round(n * zoom), 1) for n in picture.size])
        return self._thumbnails.get((tile, pixels))

    def like(self, tile: Entry) -> list[Entry]:
        """Return a tile and those on its layers that have much the same colours."""
        if tile not in self._rows:
            return [tile]
        shared = np.minimum(self._palettes, self._palettes[self._rows[tile]]).sum(axis=1)
        alike = (one for one, share in zip(self._rows, shared, strict=True) if share >= _ALIKE)
        return [tile, *(one for one in alike if one is not tile and one.layers & tile.layers)]

    def guesses(self) -> dict[Entry, str]:
        """Return water for each tile that is mostly blue, and forest for each that looks like leaves."""
        ground = next((tile.layers for tile in self._pixels), set())  # those of the commonest
        guesses = {tile: _guess(pixels, not tile.layers & ground) for tile, pixels in self._pixels.items()}
        return {tile: guess for tile, guess in guesses.items() if guess}


def _solid_pixels(picture: pygame.Surface) -> NDArray[np.float64]:
    """Return the red, green and blue, from 0 to 1, of a sample of the pixels that are not see-through."""
    sample = pygame.image.tobytes(pygame.transform.scale(picture, (_SAMPLE, _SAMPLE)), "RGBA")
    pixels = np.frombuffer(sample, np.uint8).reshape(-1, 4) / 255
    return pixels[pixels[:, 3] > 0.9, :3]


def _palette(pixels: NDArray[np.float64]) -> NDArray[np.float64]:
    """Return the share of the pixels that has each of a few colours."""
    colours = (pixels * (_SHADES - 1)).round().astype(np.int64) @ (1, _SHADES, _SHADES**2)
    return np.bincount(colours, minlength=_SHADES**3) / max(len(pixels), 1)


def _guess(pixels: NDArray[np.float64], is_above_ground: bool) -> str | None:
    if len(pixels) < _SAMPLE**2 / 3:  # too slight a thing to fill its cell
        return None
    red, green, blue = pixels.T
    if ((blue > 1.4 * red) & (blue > green) & (green > 1.2 * red)).mean() > 0.6:
        return "water"
    is_green = (green > 1.15 * red) & (green > 1.15 * blue)
    if is_green.mean() < 0.5 or green[is_green].std() < 0.09 * green[is_green].mean():
        return None
    # Grass can be mottled too, but is seldom so deep a green, or cut out and laid over other tiles.
    is_deep = green.mean() < 0.5 and max(red.mean(), blue.mean()) < 0.5 * green.mean()
    return "forest" if is_deep or (is_above_ground and len(pixels) < _SAMPLE**2) else None
