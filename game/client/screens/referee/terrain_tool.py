"""Painting and erasing terrain and elevation."""

from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from math import ceil
from typing import Any

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.board.terrain import MOST_LEVELS, Stack, common_terrain
from game.board.theme import Theme
from game.client.dialogs.house_terrain import HouseTerrain
from game.client.map import marks
from game.client.map.terrain_sample import terrain_sample
from game.client.overlays.tags import draw_chip
from game.client.screens.referee.ground_change import GroundChange
from game.client.screens.referee.similar_tags import SimilarTags
from game.client.screens.referee.table import RefereeTable
from game.client.screens.referee.tool import Tool
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.column import ROW, buttons, row_at
from game.client.ui.form import NumberRange, choice_row, columns
from game.engine.codec import plain
from game.files.base.house_rules import overridden
from game.files.maps.looks import TerrainLook, house_looks
from game.referee.painting import region, stroke

GRASS, LEVEL = "grass", "elevation"
BRUSH, LINE, FILL = "Brush", "Line", "Fill"
_HOW = {BRUSH: "Click or drag", LINE: "Drag from end to end", FILL: "Click in an area"}
_ACROSS, _TILE = 4, 58


@lru_cache(maxsize=64)
def _swatch(name: str, theme: Theme, pixels: int, look: TerrainLook | None) -> pygame.Surface:
    """Return a brush's picture: the middle of a row of three, so that a road runs across it."""
    stack = Stack(level=2) if name == LEVEL else Stack.of([name])
    row = [(0, 1), (1, 1), (2, 1)] if name in ("road", "water", "wall") else [(1, 1)]
    return terrain_sample(stack, tuple(row), theme, pixels, ((name, look),) if look else ())


class TerrainTool(Tool):
    name = "Ground"
    shows_cell = True
    brush, shape, erasing, level = "forest", BRUSH, False, 1

    def __init__(self, table: RefereeTable) -> None:
        super().__init__(table)
        self.similar = SimilarTags(table)
        self._line: list[Cell] = []  # while one is being drawn
        self._is_open = False

    @property
    def _tags(self) -> bool:
        return self.map.map_view.art.is_tagged

    def prompt(self) -> str:
        if self.similar.is_open:
            return "Click a cell that is wrong to drop it, and those like it. Then accept the rest."
        what = "all terrain" if self.brush == GRASS else self.brush
        verb = "erase" if self.erasing or self.brush == GRASS else "tag" if self._tags else "paint"
        return f"{_HOW[self.shape]} to {verb} {what}. Drag with the right button to pan."

    def follow(self, is_open: bool) -> None:
        """Switch a picture's tags on as this tab opens, and off as it closes."""
        if is_open != self._is_open:
            self._is_open, self.map.tags.is_on = is_open, is_open and self._tags
            self.similar.close()
        self.similar.close_if_outdated()
        if self.brush != LEVEL and self.brush not in self.editor.setup.tables.terrain:
            self.brush = TerrainTool.brush  # its invention was undone

    def painted(self, stack: Stack) -> Stack:
        if self.brush == LEVEL:
            return Stack(stack.terrain, None if self.erasing else self.level)
        if self.brush == GRASS:
            return Stack()
        names = set(stack.terrain)
        return Stack.of(names - {self.brush} if self.erasing else names | {self.brush}, stack.level)

    def _did(self) -> str:
        if self.brush == GRASS:
            return "clears"
        what = f"level {self.level}" if self.brush == LEVEL and not self.erasing else self.brush
        return f"erases {what} from" if self.erasing else f"paints {what} on"

    # The map

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None] | None:
        if self.similar.is_open:
            return None
        board, change, last = self.editor.position.land.board, GroundChange(self.table, self._did()), cell
        sealed = self.brush in ("water", "wall", "impassable")
        self.map.tags.is_on = self._tags

        def paint(cells: list[Cell]) -> None:
            change.add({one: self.painted(board[one]) for one in cells})

        def drag(to: Cell, released: bool) -> None:
            nonlocal last
            if self.shape == BRUSH:
                paint(stroke(board, last, to, sealed))
            elif self.shape == LINE:
                line = [cell, *stroke(board, cell, to, sealed)]
                self._line = [] if released else line
                paint(line if released else [])
            last = to

        if self.shape == LINE:
            self._line = [cell]
        else:
            paint(region(board, cell) if self.shape == FILL else [cell])
        return drag

    def click(self, cell: Cell | None) -> None:
        if self.similar.is_open and cell:
            self.similar.turn_down(cell)
        else:
            super().click(cell)

    def back_out(self) -> bool:
        was_open, self._line = self.similar.is_open, []
        self.similar.close()
        return was_open

    def draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        if over_counters and self._line:
            for colour, width in ((style.INK, 5), (style.GOLD, 3)):
                marks.border(canvas.surface, self.map.camera, self._line, colour, width * canvas.scale)

    # The panel

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        if self.similar.is_open:
            return self.similar.draw(canvas, column, top)
        shapes, modes = columns(row_at(column, top + 6), 172, 0, gap=14)
        choice_row(
            canvas, shapes, "Shape", {one: one for one in _HOW}, self.shape, partial(setattr, self, "shape")
        )
        labels = {False: "Paint", True: "Erase"}
        choice_row(canvas, modes, "Brush", labels, self.erasing, partial(setattr, self, "erasing"))
        top = self._draw_brushes(canvas, column, modes.bottom + 8)
        top = buttons(canvas, column, top, self._more())
        return self.similar.draw_offer(canvas, column, top) if self._tags else top

    def _more(self) -> Iterator[tuple[str, Action, bool]]:
        yield "Invent a terrain…", partial(self._invent, None), False
        if self.brush in self.editor.setup.tables.terrain and self.brush not in common_terrain():
            yield f"Change {self.brush}…", partial(self._invent, self.brush), False
        if self.table.legend_file:
            yield "Name the map's tiles…", self.table.name_tiles, False

    def _invent(self, name: str | None) -> None:
        def keep(name: str, row: dict[str, Any]) -> None:
            tables = plain(self.editor.setup.tables)
            did = f"{name} is {'changed' if name in tables['terrain'] else 'a new terrain'}"
            self.table.seat.change_tables(overridden(tables, {"terrain": {name: row}}), did)
            self.brush, self.erasing = name, False

        self.app.open_dialog(HouseTerrain(self.editor.setup, name, keep))

    def _draw_brushes(self, canvas: Canvas, column: FRect, top: float) -> float:
        width, names = column.width / _ACROSS, [*self.editor.setup.tables.terrain, LEVEL]
        for place, name in enumerate(names):
            y, x = divmod(place, _ACROSS)
            tile = FRect(column.left + x * width, top + y * _TILE, width - 3, _TILE - 3)
            self._draw_brush(canvas, tile, name)
        if self.brush == LEVEL and not self.erasing:
            line = FRect(tile.right + 9, tile.top + 13, 116, ROW)
            if x >= _ACROSS - 2:  # no room beside the last brush
                line.topleft = column.left, line.top + _TILE
            levels = NumberRange(-MOST_LEVELS, MOST_LEVELS)
            self.form.number(canvas, line, "Level", self.level, levels, partial(setattr, self, "level"))
            return line.bottom + 21
        return top + ceil(len(names) / _ACROSS) * _TILE + 4

    def _draw_brush(self, canvas: Canvas, tile: FRect, name: str) -> None:
        label, chosen = "clear" if name == GRASS else name, name == self.brush
        hovered = canvas.add(HitArea(tile.copy(), label, partial(setattr, self, "brush", name)))
        canvas.box(
            tile, style.RAISED if hovered or chosen else style.WELL, 6, style.GOLD if chosen else None, 2
        )
        sample = FRect(0, 0, 32, 32).move_to(center=(tile.centerx, tile.top + 21))
        looks = house_looks(self.editor.setup.tables.terrain)
        if self._tags:
            draw_chip(canvas, sample, Stack(level=self.level) if name == LEVEL else Stack.of([name]), looks)
        else:
            theme = self.editor.position.setup.board.theme
            canvas.picture(_swatch(name, theme, round(32 * canvas.scale), looks.get(name)), sample.center)
        canvas.text(label, tile.centerx, tile.bottom - 10, style.TextStyle(13), "centre", tile.width - 4)
