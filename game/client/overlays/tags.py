"""The terrain of a picture or of someone else's map, as a patterned overlay that can be switched on."""

from collections.abc import Mapping
from functools import lru_cache, partial

import numpy as np
import pygame
from pygame import FRect

from game.board.board import Board
from game.board.grid import Cell, Mask
from game.board.terrain import Stack
from game.client.map.art import BoardArt
from game.client.map.camera import Camera
from game.client.map.chunk_cache import Sketch
from game.client.map.marks import Shape
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.text import render_text
from game.client.ui.widgets import button, chosen_if
from game.engine.position import AnyPosition
from game.files.maps.looks import Looks, TerrainLook, house_looks, looks_in

_SQUARE = (0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)
_SMALLEST_QUERY = 32  # pixels across a cell. A smaller one that is proposed gets a dot
_KEY_ROW = 24


@lru_cache(maxsize=256)
def tag_surface(
    looks: tuple[TerrainLook, ...], level: int | None, size: tuple[int, int], shape: Shape = _SQUARE
) -> pygame.Surface:
    from game.files.maps.tag_art import tag_image  # Pillow is slow to import

    return pygame.image.frombytes(tag_image(looks, level, size, shape).tobytes("raw", "BGRA"), size, "BGRA")


class TagLayer:
    """The tags of some cells of a board. Those that are only `proposed` carry a question mark."""

    def __init__(self, board: Board, cells: Mask, proposed: Mapping[Cell, Stack], house: Looks) -> None:
        self._board, self._proposed = board.edited(proposed), proposed
        self._tags = [(looks_in(stack, house), stack.level) for stack in self._board.stacks]
        self._cells = cells | board.mask_of(proposed)
        self._sketch: Sketch | None = None

    def paint(self, image: pygame.Surface, camera: Camera) -> None:
        board, picture, (columns, rows) = self._board, camera.art.picture, camera.span()
        width, height = (max(round(length * camera.zoom), 1) for length in picture.cell_size)
        top, left = board.slot((columns.start, rows.start))
        near = self._cells[top : top + len(rows), left : left + len(columns)]
        for row, column in np.argwhere(near).tolist():
            cell = columns[column], rows[row]
            tag, centre = (
                tag_surface(*self._tags[board.entry(cell)], (width, height), picture.shape),
                camera.centre(cell),
            )
            image.blit(tag, (round(centre.x - width / 2), round(centre.y - height / 2)))
            if cell in self._proposed:
                query = _query(round(camera.cell_size))
                image.blit(query, (round(centre.x - query.width / 2), round(centre.y - query.height / 2)))

    def sketch(self, art: BoardArt) -> Sketch:
        """Return the tints alone, at a pixel to a cell."""
        if self._sketch is None:
            board = self._board
            image = pygame.Surface((board.width, board.height), pygame.SRCALPHA)
            tints = [pygame.transform.average_color(tag_surface(*tag, (18, 18))) for tag in self._tags]
            pixels = np.array([image.map_rgb(tint) & 0xFFFFFFFF for tint in tints], np.uint32)
            pygame.surfarray.pixels2d(image).T[:] = pixels[board.index] * self._cells
            self._sketch = Sketch(image, FRect(art.bounds))
        return self._sketch


@lru_cache(maxsize=4)
def _query(cell_size: int) -> pygame.Surface:
    radius = min(max(cell_size * 0.18, 2), 14)
    image = pygame.Surface((round(2 * radius) + 3,) * 2, pygame.SRCALPHA)
    middle = image.get_rect().center
    pygame.draw.aacircle(image, style.INK, middle, radius + 0.6)
    pygame.draw.aacircle(image, style.WHITE, middle, radius - 0.4)
    if cell_size >= _SMALLEST_QUERY:
        mark = render_text("?", style.BOLD, round(radius * 1.8), style.INK)
        image.blit(mark, mark.get_rect(center=middle))
    return image


class TagOverlay:
    """While it is off, it shows only what the picture may belie: harmful ground, and changes in play."""

    def __init__(self, art: BoardArt) -> None:
        self._art = art
        self.is_on = False
        self.proposed: Mapping[Cell, Stack] = {}
        self._before_play: Board | None = None
        self._key: object = None  # what the layer was made from
        self._layer: TagLayer | None = None

    def layer(self, position: AnyPosition) -> TagLayer | None:
        if not (self._art.is_tagged or self.is_on):
            return None
        board, table = position.land.board, position.land.table
        if self._before_play is None or position.round == 0:
            self._before_play = board
        if (key := (board, table, self._before_play, self.is_on, self.proposed)) != self._key:
            if self.is_on:
                cells = np.array([stack != Stack() for stack in board.stacks])[board.index]
            else:
                harmful = position.land.per_cell(lambda cell: cell.harm > 0).astype(bool)
                cells = harmful | board.differences(self._before_play)
            self._key = key
            self._layer = (
                TagLayer(board, cells, self.proposed, house_looks(table))
                if cells.any() or self.proposed
                else None
            )
        return self._layer

    def draw_button(self, canvas: Canvas, place: FRect) -> float:
        """Draw the switch, if the map has art of its own. Return where the next button may start."""
        if self._art.has_bundled_tiles:
            return place.left
        flip, tip = partial(setattr, self, "is_on", not self.is_on), "The terrain that each cell counts as"
        button(canvas, place, "Tags", flip, "b", tip=tip, look=chosen_if(self.is_on))
        return place.right + 3


@lru_cache(maxsize=1)
def terrain_on(board: Board) -> list[str]:
    """Return the names for a key to a board's tags."""
    names = {name for entry in board.examples() for name in board.stacks[entry].terrain}
    return sorted(names - {"grass"})


def key_size(names: list[str]) -> tuple[float, float]:
    return 116, len(names) * _KEY_ROW + 8


def draw_key(canvas: Canvas, rect: FRect, names: list[str], house: Looks) -> None:
    canvas.box(rect, style.PANEL, 8, style.RULE)  # which the pointer goes through
    for number, name in enumerate(names):
        chip = FRect(rect.left + 7, rect.top + 6 + number * _KEY_ROW, 20, 20)
        draw_chip(canvas, chip, Stack((name,)), house)
        canvas.text(name, chip.right + 7, chip.centery, style.TextStyle(14), max_width=rect.width - 40)


def draw_chip(canvas: Canvas, rect: FRect, stack: Stack, house: Looks) -> None:
    """Draw a sample of a tag, on paper."""
    place = canvas.pixels(rect)
    canvas.box(rect.inflate(-2, -2), style.PAPER)
    canvas.surface.blit(tag_surface(looks_in(stack, house), stack.level, place.size), place)
