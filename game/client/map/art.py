"""The picture of a board: its map's own art where that can be had, and bundled art where it cannot."""

from typing import Any

import pygame

from game.board.board import Board
from game.board.grid import Cell
from game.bundle import MAPS
from game.client.picture import MapPicture
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.map_writer import map_tree, tileset_path
from game.files.tiled import read_map, read_tree


def bundled_picture(board: Board, setup: Setup[Any, Any]) -> MapPicture:
    tileset = tileset_path(board.grid)
    return MapPicture(read_tree(map_tree(board, tileset.name), tileset.parent, setup.tables.terrain).art)


def _own_picture(setup: Setup[Any, Any]) -> MapPicture | None:
    """None if the map has moved, lost an image, or been redrawn since the battle began."""
    if setup.map_file is None:
        return None
    try:
        drawn = read_map(setup.map_file, setup.tables.terrain, setup.legend)
        usable = drawn.art.layers and not drawn.art.missing and drawn.board.same_ground(setup.board)
        return MapPicture(drawn.art) if usable else None
    except BadInput:
        return None


class BoardArt:
    """Positions are in the picture's pixels."""

    def __init__(self, setup: Setup[Any, Any]) -> None:
        own = _own_picture(setup)
        self.setup = setup
        self.picture = own or bundled_picture(setup.board, setup)
        self._all_bundled = own is None or (setup.map_file is not None and setup.map_file.parent == MAPS)
        self._board = setup.board
        self._edited: MapPicture | None = None
        self._patches: list[Cell] = []
        board = setup.board
        columns = {board.left, board.left + (board.width > 1), board.left + board.width - 1}
        rows = {board.top, board.top + (board.height > 1), board.top + board.height - 1}
        xs, ys = zip(
            *(corner for x in columns for y in rows for corner in self.picture.corners((x, y))), strict=True
        )
        self.bounds = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def follow(self, board: Board, edited: list[Cell]) -> bool:
        """Keep up with changes to the ground. Says whether the picture has changed."""
        if board is self._board or board.same_ground(self._board):
            self._board = board
            return False
        self._board, self._patches = board, edited
        self._edited = bundled_picture(board, self.setup) if edited else None
        return True

    def draw(self, area: pygame.Rect, shrink: int) -> pygame.Surface:
        if self._edited is not None and self._all_bundled:
            return self._edited.draw(area, shrink)
        image = self.picture.draw(area, shrink)
        for cell in self._patches:
            if self._edited is not None and area.colliderect(_box(self.picture, cell)):
                self._patch(image, self._edited, cell, area, shrink)
        return image

    def _patch(
        self, image: pygame.Surface, source: MapPicture, cell: Cell, area: pygame.Rect, shrink: int
    ) -> None:
        box = _box(self.picture, cell)
        size = max(box.width // shrink, 1), max(box.height // shrink, 1)
        patch = pygame.transform.smoothscale(source.draw(_box(source, cell)), size)
        outline = pygame.Surface(size, pygame.SRCALPHA)
        corners = [((x - box.left) / shrink, (y - box.top) / shrink) for x, y in self.picture.corners(cell)]
        pygame.draw.polygon(outline, (255, 255, 255, 255), corners)
        patch.blit(outline, special_flags=pygame.BLEND_RGBA_MULT)
        image.blit(patch, ((box.left - area.left) // shrink, (box.top - area.top) // shrink))


def _box(picture: MapPicture, cell: Cell) -> pygame.Rect:
    return pygame.Rect((0, 0), picture.cell_size).move_to(center=picture.centre(cell))
