"""Painting and erasing terrain and elevation."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil, dist

import pygame
from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell, Grid
from game.board.terrain import MOST_LEVELS, Stack
from game.board.theme import Theme
from game.client.map.autotiled_art import BundledPicture
from game.client.screens.referee.tool import ROW, Tool
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import NumberRange, choice_row
from game.engine.decisions import Refusal
from game.referee import edits

GRASS, LEVEL = "grass", "elevation"
_ACROSS, _TILE = 4, 58


@lru_cache(maxsize=64)
def _swatch(name: str, theme: Theme, pixels: int) -> pygame.Surface:
    """Return a brush's picture: the middle of a row of three, so that a road runs across it."""
    stack = Stack(level=2) if name == LEVEL else Stack.of([name])
    row = [(0, 1), (1, 1), (2, 1)] if name in ("road", "water", "wall") else [(1, 1)]
    return picture_of(stack, tuple(row), theme, pixels)


@lru_cache(maxsize=8)
def picture_of(stack: Stack, cells: tuple[Cell, ...], theme: Theme, pixels: int) -> pygame.Surface:
    """Return the middle of three squares by three, with the stack in these cells."""
    picture = BundledPicture(Board.blank(Grid.SQUARE, 3, 3).themed(theme).edited(dict.fromkeys(cells, stack)))
    area = pygame.Rect((0, 0), picture.cell_size).move_to(center=picture.centre((1, 1)))
    return pygame.transform.smoothscale(picture.draw(area), (pixels, pixels))


def stroke(board: Board, start: Cell, end: Cell, edge_to_edge: bool) -> list[Cell]:
    """Return the cells after `start` on the way to `end`. A river or a wall must not leak at a corner."""
    cells, centre, here = [], board.grid.centre, start
    while here != end:
        near = list(board.neighbours(here))
        if edge_to_edge and not board.grid.is_hex:
            near = [(x, y) for x, y in near if x == here[0] or y == here[1]]
        here = min(near, key=lambda cell: dist(centre(cell), centre(end)))
        cells.append(here)
    return cells


class TerrainTool(Tool):
    name = "Ground"
    shows_cell = True
    brush, erasing, level = "forest", False, 1

    def prompt(self) -> str:
        what = "all terrain" if self.brush == GRASS else self.brush
        verb = "erase" if self.erasing or self.brush == GRASS else "paint"
        return f"Click or drag to {verb} {what}. Drag with the right button to pan."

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

    def grab(self, cell: Cell) -> Callable[[Cell, bool], None]:
        """Begin a stroke, which is one thing to undo and one line in the log."""
        board, stacks, last = self.editor.position.land.board, dict[Cell, Stack](), cell
        sealed = self.brush in ("water", "wall", "impassable")

        def paint(cells: list[Cell]) -> None:
            for one in cells:
                if one not in stacks and (stack := self.painted(board[one])) != board[one]:
                    change = partial(edits.paint, stacks={**stacks, one: stack}, did=self._did())
                    try:
                        self.table.seat.edit(change, instead=bool(stacks))
                        stacks[one] = stack
                    except Refusal as refusal:  # the rest of the stroke goes on
                        self.app.show_toast(str(refusal))

        def drag(to: Cell, released: bool) -> None:
            nonlocal last
            paint(stroke(board, last, to, sealed))
            last = to

        paint([cell])
        return drag

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        modes = FRect(column.left, top + 6, column.width, ROW)
        labels = {False: "Paint", True: "Erase"}
        choice_row(canvas, modes, "Brush", labels, self.erasing, partial(setattr, self, "erasing"))
        top, width, setup = modes.bottom + 8, column.width / _ACROSS, self.editor.setup
        names = [*setup.tables.terrain, LEVEL]
        for place, name in enumerate(names):
            y, x = divmod(place, _ACROSS)
            tile = FRect(column.left + x * width, top + y * _TILE, width - 3, _TILE - 3)
            label = "clear" if name == GRASS else name
            hovered = canvas.add(HitArea(tile.copy(), label, partial(setattr, self, "brush", name)))
            chosen = name == self.brush
            fill = style.RAISED if hovered or chosen else style.WELL
            canvas.box(tile, fill, 6, style.GOLD if chosen else None, 2)
            canvas.picture(
                _swatch(name, self.editor.position.setup.board.theme, round(32 * canvas.scale)),
                (tile.centerx, tile.top + 21),
            )
            canvas.text(label, tile.centerx, tile.bottom - 10, style.TextStyle(13), "centre", tile.width - 4)
        if self.brush == LEVEL and not self.erasing:
            line = FRect(tile.right + 9, tile.top + 13, 116, ROW)
            if x >= _ACROSS - 2:  # no room beside the last brush
                line.topleft = column.left, line.top + _TILE
            levels = NumberRange(-MOST_LEVELS, MOST_LEVELS)
            self.form.number(canvas, line, "Level", self.level, levels, partial(setattr, self, "level"))
            return line.bottom + 20
        return top + ceil(len(names) / _ACROSS) * _TILE + 4
