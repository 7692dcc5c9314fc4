"""The board beside the sheet, with each cell's terrain tagged over the map's own art."""

from collections.abc import Callable
from typing import Any

import numpy as np
import pygame
from pygame import FRect, Vector2

from game.board.grid import Cell
from game.board.terrain import Stack
from game.client.map import marks
from game.client.map.camera import Margins
from game.client.map.map_view import MapView
from game.client.overlays.tags import TagLayer
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.gestures import ZOOM_KEYS, wheel_zoom
from game.engine.position import Position
from game.files.maps.looks import house_looks
from game.files.tiled.survey import Entry
from game.generate.legend_draft import LegendDraft
from game.referee.painting import stroke

_BACKDROP = 0.2  # the share of the cells above which a drag does not pick a tile up on its way
_MOST_OUTLINED = 4000  # cells


class LegendBoard:
    """A drag with the left button names the tiles that it crosses, and one with another button pans."""

    def __init__(
        self, app: App, draft: LegendDraft, start: Position[Any, Any], name: Callable[[Entry, object], None]
    ) -> None:
        """Show a draft over `start`, which has the map's art as it was opened, and any units."""
        self._app, self._draft, self._start, self._name = app, draft, start, name
        self.view = MapView(start.setup, app.surface.get_rect())
        self.camera = self.view.camera
        self.shows_tags = True
        self.pointed: Cell | None = None
        self._tags: tuple[object, TagLayer] | None = None
        self._outlined: tuple[list[Entry], set[Cell]] = [], set()
        self._panned_to: Vector2 | None = None
        self._stroke: tuple[Entry, Cell] | None = None  # a drag's first tile, and its latest cell

    def tile_at(self, cell: Cell) -> Entry | None:
        """Return a cell's top tile. A drag keeps to its first tile's layers, and passes over a backdrop."""
        tiles = self._draft.survey.tiles_at(cell)
        if self._stroke:
            first, most = self._stroke[0], _BACKDROP * self._draft.board.index.size
            tiles = [one for one in tiles if one is first or (one.layers & first.layers and one.uses < most)]
        return next(iter(tiles), None)

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.camera.zoom_about(self._app.pointer, wheel_zoom(event.y))
        elif event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT:
            self._panned_to = self._stroke = None
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            if (cell := self.camera.cell_at(event.pos)) and (tile := self.tile_at(cell)):
                self._stroke = tile, cell
                self._name(tile, self._app.inputs)
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._panned_to = Vector2(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._panned_to is not None:
            self.camera.pan(event.pos - self._panned_to)
            self._panned_to = Vector2(event.pos)
        elif event.type == pygame.MOUSEMOTION and self._stroke and (cell := self.camera.cell_at(event.pos)):
            first, last = self._stroke
            crossed = stroke(self._draft.board, last, cell, False)
            for tile in dict.fromkeys(filter(None, map(self.tile_at, crossed))):
                self._name(tile, self._app.inputs)
            self._stroke = first, cell

    def on_key(self, key: str) -> None:
        if key in ZOOM_KEYS:
            self.camera.zoom_about(self.camera.window.center, ZOOM_KEYS[key])
        elif key == "0":
            self.camera.fit()

    def place(self, canvas: Canvas, area: FRect) -> None:
        """Take this area for the frame, and find the cell that is pointed at."""
        self.camera.resize(canvas.pixels(area), Margins(6 * canvas.scale, 6 * canvas.scale))
        self.pointed = self.camera.cell_at(canvas.at(canvas.pointer))

    def draw(self, canvas: Canvas, lit: list[Entry]) -> None:
        """Draw the board, with an outline round the cells of the entries that are `lit`."""
        with self.view.drawing(canvas.surface, self._start, (self._tag_layer(),) if self.shows_tags else ()):
            self.view.draw_counters(canvas.surface, self._start)
            for colour, width in ((style.INK, 4), (style.WHITE, 2)):
                marks.border(canvas.surface, self.camera, self._cells_of(lit), colour, width * canvas.scale)

    def _tag_layer(self) -> TagLayer:
        board, table = self._draft.board, self._draft.tables.terrain
        if self._tags is None or self._tags[0] != (board, table):
            is_tagged = np.array([stack != Stack() for stack in board.stacks])[board.index]
            self._tags = (board, table), TagLayer(board, is_tagged, {}, house_looks(table))
        return self._tags[1]

    def _cells_of(self, entries: list[Entry]) -> set[Cell]:
        if entries != self._outlined[0]:
            board = self._start.setup.board
            cells = board.cells_where(self._draft.survey.cells_of(entries, board))
            self._outlined = entries, set(cells if len(cells) <= _MOST_OUTLINED else ())
        return self._outlined[1]
