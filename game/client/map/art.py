"""The picture of a board: its map's own art where that can be had, and bundled art where it cannot."""

from typing import Any

import pygame

from game.board.board import Board
from game.bundle import MAPS
from game.client.map.bundled import BundledPicture, PatchedPicture
from game.engine.setup import Setup
from game.errors import BadInput
from game.files.map_writer import is_as_written
from game.files.tiled import read_map


def _picture(setup: Setup[Any, Any]) -> BundledPicture | PatchedPicture:
    """Bundled art if the map has moved, lost an image, or been redrawn since the battle began."""
    path, board = setup.map_file, setup.board
    if path is None or path.parent == MAPS:
        return BundledPicture(board)
    try:
        drawn = read_map(path, setup.tables.terrain, setup.legend)
    except BadInput:
        return BundledPicture(board)
    if not drawn.art.layers or drawn.art.missing or not drawn.board.same_ground(board):
        return BundledPicture(board)
    if is_as_written(path, board):
        return BundledPicture(board, drawn.art.frame)
    return PatchedPicture(drawn.art, board)


class BoardArt:
    """Positions are in the picture's pixels. `changes` holds the area that each edit altered."""

    def __init__(self, setup: Setup[Any, Any]) -> None:
        self.setup = setup
        self.warning = ""
        try:
            self.picture = _picture(setup)
        except BadInput as error:  # images are first decoded here, so loading the map could not warn
            self.picture, self.warning = BundledPicture(setup.board), f"{error} The bundled art stands in."
        self.changes: list[pygame.Rect] = []
        board = setup.board
        columns = {board.left, board.left + (board.width > 1), board.left + board.width - 1}
        rows = {board.top, board.top + (board.height > 1), board.top + board.height - 1}
        xs, ys = zip(
            *(corner for x in columns for y in rows for corner in self.picture.corners((x, y))), strict=True
        )
        self.bounds = pygame.Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))

    def follow(self, board: Board) -> None:
        """Keep up with changes to the ground."""
        if area := self.picture.follow(board):
            self.changes.append(area)
