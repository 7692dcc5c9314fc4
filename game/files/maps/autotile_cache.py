"""The bundled tiles of a board that is being edited. Only the cells round each edit are chosen afresh."""

import numpy as np
from numpy.typing import NDArray

from game.board.board import Board
from game.files.maps.autotile import every_layer
from game.files.tiled.geometry import NOWHERE, Box, occupied


class AutotileCache:
    """A board's `layers` of gids, lowest first. Over someone else's art, they show only the edits."""

    def __init__(self, board: Board, over_art: bool = False) -> None:
        self.box = Box.of(board)
        self.layers: dict[str, NDArray[np.uint16]] = {}
        self.board, self._under = board, board if over_art else None
        if not over_art:
            self._redo(self.box)

    def follow(self, board: Board) -> Box:
        """Bring the layers up to date with the board, and return the box round the tiles that changed."""
        if board is self.board:
            return NOWHERE
        changed, self.board = occupied(board.differences(self.board), board.left, board.top), board
        return changed if changed.empty else changed.union(self._redo(self.grown(changed)))

    def grown(self, box: Box) -> Box:
        return Box(box.left - 1, box.top - 1, box.right + 1, box.bottom + 1).clip(self.box)

    def _cropped(self, board: Board, box: Box) -> Board:
        return Board(board.grid, board.stacks, board.index[box.inside(self.box)], box[:2])

    def _redo(self, box: Box) -> Box:
        around = self.grown(box)
        board = self._cropped(self.board, around)
        edited = None if self._under is None else board.differences(self._cropped(self._under, around))
        before, self.layers = self.layers, {}
        altered, part = np.zeros((box.height, box.width), np.bool_), box.inside(self.box)
        middle = box.inside(around)
        for layer in every_layer(board, edited):
            gids = layer.gids[middle]
            if layer.name in before or gids.any():
                whole = before.get(layer.name)
                if whole is None:
                    whole = np.zeros(self.board.index.shape, np.uint16)
                altered |= whole[part] != gids
                whole[part] = gids
                self.layers[layer.name] = whole
        return occupied(altered, box.left, box.top)
