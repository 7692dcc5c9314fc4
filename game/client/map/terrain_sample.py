"""A small picture of some terrain, in the bundled art."""

from functools import lru_cache

import pygame

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain import Stack
from game.board.theme import Theme
from game.client.map.autotiled_art import BundledPicture
from game.files.maps.looks import TerrainLook


@lru_cache(maxsize=8)
def terrain_sample(
    stack: Stack,
    cells: tuple[Cell, ...],
    theme: Theme,
    pixels: int,
    looks: tuple[tuple[str, TerrainLook], ...],
) -> pygame.Surface:
    """Return the middle of three squares by three, with the stack in these cells."""
    picture = BundledPicture(
        Board.blank(Grid.SQUARE, 3, 3).themed(theme).edited(dict.fromkeys(cells, stack)), looks=dict(looks)
    )
    area = pygame.Rect((0, 0), picture.cell_size).move_to(center=picture.centre((1, 1)))
    return pygame.transform.smoothscale(picture.draw(area), (pixels, pixels))
