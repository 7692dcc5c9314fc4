"""Drawing invented terrain in its colour and pattern, as patches that join up."""

from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import numpy as np
import pygame

from game.board.board import Board
from game.board.distance_field import neighbour_table
from game.client.tiled_render.sprites import Sprite
from game.client.tiled_render.tile_layer import TilePainter
from game.files.maps.looks import Looks, TerrainLook
from game.files.tiled.art import Image, MapArt, Tile, TileLayer
from game.files.tiled.geometry import NOWHERE, Box, Geometry
from game.files.tiled.layers import PLAIN


def house_painters(
    board: Board, looks: Looks, geometry: Geometry, frame: Box, is_wash: bool
) -> Iterator[TilePainter]:
    """Yield a painter for each of these terrains that the board has. A wash lets the art under it show."""
    box = Box.of(board)
    for name, look in looks.items():
        stacks = np.array([name in stack.terrain for stack in board.stacks])
        if stacks.any():
            cells = stacks[board.index]
            # Past the edge it goes on, so that a patch runs off the board.
            table = neighbour_table(board.grid, board.left, board.top, board.width, board.height)
            joins = np.append(cells, np.True_)[table[cells.ravel()]] @ (1 << np.arange(table.shape[1]))
            tiles = np.zeros(cells.shape, np.uint16)
            tiles[cells] = joins + 1
            yield _painter(look, geometry, is_wash).moved(frame, box).with_layers([tiles])


@lru_cache(maxsize=16)
def _painter(look: TerrainLook, geometry: Geometry, is_wash: bool) -> TilePainter:
    """Return a painter whose tiles are numbered by the neighbours that they join, plus one."""
    from game.files.maps.house_art import house_tile  # Pillow is slow to import

    def sprite(number: int) -> Sprite:
        image = house_tile(look, geometry, number - 1, is_wash)
        return Sprite(
            pygame.image.frombytes(image.tobytes("raw", "BGRA"), image.size, "BGRA").premul_alpha(), 0, 0
        )

    tiles = (None, *[Tile(Image(Path()))] * 2 ** len(geometry.grid.steps))
    layer = TileLayer("", (0, 0), PLAIN, NOWHERE, tiles, np.zeros(0, np.uint16))
    art = MapArt(geometry, NOWHERE, "right-down", (), ())
    return TilePainter(art, layer, sprite, pygame.Rect(0, 0, geometry.width, geometry.height))
