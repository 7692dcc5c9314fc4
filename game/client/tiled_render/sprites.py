"""Cutting a tile from its sheet, and flipping, turning and placing it as Tiled does."""

from collections.abc import Mapping
from typing import NamedTuple

import pygame

from game.client.tiled_render.surfaces import OVER, blank, nearest, resized, tinted
from game.files.tiled.art import Image, Tile
from game.files.tiled.geometry import Geometry, Point
from game.files.tiled.layers import Tint

Sheets = Mapping[Image, pygame.Surface]


class Sprite(NamedTuple):
    """A surface, and where its top left lies from some point."""

    surface: pygame.Surface
    x: int
    y: int

    def trimmed(self) -> "Sprite":
        """Return the sprite without its clear border, which would cost time at every blit."""
        used = self.surface.get_bounding_rect()
        return Sprite(self.surface.subsurface(used), self.x + used.x, self.y + used.y)


def cut(tile: Tile, sheets: Sheets) -> pygame.Surface:
    sheet = sheets[tile.image]
    if tile.rect is None:
        return sheet
    rect = sheet.get_rect().clip(tile.rect)
    return sheet.subsurface(rect) if rect else blank((1, 1))


def flipped(surface: pygame.Surface, tile: Tile, diagonal: bool) -> pygame.Surface:
    if diagonal:
        surface = pygame.transform.flip(pygame.transform.rotate(surface, 90), False, True)
    return pygame.transform.flip(surface, tile.flip_x, tile.flip_y) if tile.flip_x or tile.flip_y else surface


def scale_into(box: Point, natural: tuple[int, int], tile: Tile) -> Point:
    """Return how much a tile is stretched, across and down, to fill a box."""
    across, down = box[0] / natural[0], box[1] / natural[1]
    return (min(across, down),) * 2 if tile.keeps_aspect else (across, down)


def cell_sprite(tile: Tile, sheets: Sheets, geometry: Geometry, tint: Tint) -> Sprite:
    """Return a tile placed from the top left of its cell. Its bottom left corner stands on the cell's."""
    surface = cut(tile, sheets)
    width, height = geometry.tile_size if tile.fits_cell else surface.size
    across, down = scale_into((width, height), surface.size, tile)
    size = max(1, nearest(surface.width * across)), max(1, nearest(surface.height * down))
    diagonal = tile.diagonal and not geometry.grid.is_hex
    surface = flipped(tinted(resized(surface, size, smooth=False), tint), tile, diagonal)
    if diagonal:
        width, height = height, width
    if geometry.grid.is_hex and (tile.diagonal or tile.turn_120):
        surface = turned(surface, (60 if tile.diagonal else 0) + (120 if tile.turn_120 else 0))
    x = tile.offset[0] * across + (width - surface.width) / 2
    y = tile.offset[1] * down + geometry.height - (height + surface.height) / 2
    return Sprite(surface, nearest(x), nearest(y))


def turned(surface: pygame.Surface, degrees: float) -> pygame.Surface:
    """Return a surface turned clockwise about its centre."""
    if degrees % 90:
        # pygame fills the new corners with the colour of the first pixel, so that must be clear.
        framed = blank((surface.width + 2, surface.height + 2))
        framed.blit(surface, (1, 1), special_flags=OVER)
        surface = framed
    return pygame.transform.rotate(surface, -degrees) if degrees % 360 else surface
