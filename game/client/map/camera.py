"""Which part of the board is on the screen, and how large. Screen positions here are real pixels."""

from collections.abc import Iterator
from copy import copy
from typing import NamedTuple

import pygame
from pygame import Vector2
from pygame.math import clamp

from game.board.grid import Cell
from game.client.map.art import BoardArt
from game.client.map.frame_budget import FrameBudget
from game.client.ui.shapes import Point

_LARGEST_CELL = 260


class Margins(NamedTuple):
    """The room left round a board that is fitted to the window."""

    before: float = 0  # at its top and left
    after: float = 0
    beside: float = 0  # at its right, as far as the board has no use for it


class Camera:
    def __init__(self, art: BoardArt, window: pygame.Rect, margins: Margins) -> None:
        self.art, self.window, self._margins = art, window, margins
        self._picture, self._board = art.picture, art.setup.board
        self.zoom, self._max_zoom = 1.0, _LARGEST_CELL / max(art.picture.cell_size)
        self._middle = Vector2(art.bounds.center)  # the point of the picture in the middle of the window
        self.fitted = True
        self.moves_by_itself = True  # to the action, and to a unit that is picked
        self.coordinates_width = 0  # of the strips that number the rows and columns, where there are any
        self.budget = FrameBudget()
        self.origin = 0, 0  # where the picture's corner lies on the screen
        self.corner = 0, 0  # of a part, in the whole camera's screen
        self.fit()

    @property
    def _fitting_zoom(self) -> float:
        both = self._margins.before + self._margins.after
        room, bounds = self.window.inflate(-both, -both), self.art.bounds
        return min(max(room.width, 8) / bounds.width, max(room.height, 8) / bounds.height, self._max_zoom)

    @property
    def cell_size(self) -> float:
        return min(self._picture.cell_size) * self.zoom

    @property
    def framing(self) -> tuple[float, ...] | None:
        """What a pan or a zoom changes, and a change of window does not. None while the board is fitted."""
        return None if self.fitted else (self.zoom, *self._middle)

    def _place_picture(self) -> None:
        x, y = Vector2(self.window.center) - self._middle * self.zoom
        self.origin = round(x), round(y)

    def over(self, place: pygame.Rect) -> "Camera":
        """Return a camera for drawing a part of the screen on a surface of its own."""
        part = copy(self)
        part.window, part.corner = place.move_to(topleft=(0, 0)), place.topleft
        part.origin = self.origin[0] - place.left, self.origin[1] - place.top
        return part

    def fit(self) -> None:
        self.zoom, self.fitted, (before, after, beside) = self._fitting_zoom, True, self._margins
        spare = max(self.window.width - before - after - self.art.bounds.width * self.zoom, 0)
        shift = Vector2(before - after - min(spare, beside), before - after) / 2
        self._middle = self.art.bounds.center - shift / self.zoom
        self._place_picture()

    def take_over_from(self, other: "Camera") -> None:
        """Show what another camera did, unless that was all of its board."""
        if not other.fitted:
            self.zoom = min(other.zoom, self._max_zoom)
            self.look_at(other.to_picture(other.window.center))

    def resize(self, window: pygame.Rect, margins: Margins) -> None:
        if (window, margins) != (self.window, self._margins):
            self.window, self._margins = window, margins
            self.fit() if self.fitted else self._place_picture()

    def zoom_about(self, point: Point, factor: float) -> None:
        anchor = self.to_picture(point)
        self.zoom = min(max(self.zoom * factor, self._fitting_zoom * 0.8), self._max_zoom)
        self.look_at(anchor - (Vector2(point) - self.window.center) / self.zoom)

    def pan(self, pixels: Point) -> None:
        self.look_at(self._middle - Vector2(pixels) / self.zoom)

    def look_at(self, point: Point) -> None:
        bounds, self.fitted = self.art.bounds, False
        x = clamp(point[0], bounds.left, bounds.right)
        self._middle = Vector2(x, clamp(point[1], bounds.top, bounds.bottom))
        self._place_picture()

    def bring_into_view(self, cell: Cell) -> None:
        inner = self.window.inflate(-self.cell_size, -self.cell_size)
        if self.moves_by_itself and not self.fitted and not inner.collidepoint(self.centre(cell)):
            self.look_at(self._picture.centre(cell))

    def show_as(self, other: "Camera") -> None:
        """Show all of the board that another camera does."""
        if other.fitted:
            self.fit()
            return
        seen = other.in_picture(other.window).clip(other.art.bounds)
        self.zoom = min(self.window.width / seen.width, self.window.height / seen.height, self._max_zoom)
        self.look_at(seen.center)

    def to_picture(self, point: Point) -> Vector2:
        return (Vector2(point) - self.origin) / self.zoom

    def to_screen(self, point: Point) -> Vector2:
        return Vector2(point) * self.zoom + self.origin

    def in_picture(self, rect: pygame.Rect) -> pygame.FRect:
        return pygame.FRect(self.to_picture(rect.topleft), Vector2(rect.size) / self.zoom)

    def on_screen(self, area: pygame.FRect) -> pygame.Rect:
        zoom, (x, y) = self.zoom, self.origin
        left, top = round(area.left * zoom), round(area.top * zoom)
        right, bottom = round(area.right * zoom), round(area.bottom * zoom)
        return pygame.Rect(x + left, y + top, right - left, bottom - top)

    def centre(self, cell: Cell) -> Vector2:
        return Vector2(self._picture.centre(cell)) * self.zoom + self.origin

    def corners(self, cell: Cell) -> list[Point]:
        (left, top), zoom = self.origin, self.zoom
        return [(left + x * zoom, top + y * zoom) for x, y in self._picture.corners(cell)]

    def cell_at(self, point: Point) -> Cell | None:
        cell = self._picture.cell_at(*self.to_picture(point))
        return cell if cell in self._board and self.window.collidepoint(point) else None

    def span(self, area: pygame.Rect | None = None) -> tuple[range, range]:
        """Return the columns and rows that touch an area of the screen; by default, the window."""
        area, board = area or self.window, self._board
        left, top, right, bottom = self._picture.cells_near(self.in_picture(area))
        return (
            range(max(left, board.left), min(right, board.left + board.width)),
            range(max(top, board.top), min(bottom, board.top + board.height)),
        )

    def cells(self, area: pygame.Rect | None = None) -> Iterator[Cell]:
        columns, rows = self.span(area)
        return ((x, y) for y in rows for x in columns)

    @property
    def board_rect(self) -> pygame.Rect:
        bounds = self.art.bounds
        return pygame.Rect(self.to_screen(bounds.topleft), Vector2(bounds.size) * self.zoom)

    def coordinate_strips(self, width: int) -> tuple[pygame.Rect, pygame.Rect]:
        """Return the strips along the top and left of the board, or of the window if it runs past that."""
        window, board = self.window, self.board_rect
        top = pygame.Rect(window.left, max(board.top - width, window.top), window.width, width)
        return top, pygame.Rect(
            max(board.left - width - 2, window.left), window.top, width + 2, window.height
        )

    @property
    def label_room(self) -> pygame.Rect:
        """The part of the window in which a label shows whole, clear of the coordinates."""
        if not self.coordinates_width:
            return self.window
        top, left = self.coordinate_strips(self.coordinates_width)
        return pygame.Rect(
            left.right, top.bottom, self.window.right - left.right, self.window.bottom - top.bottom
        )

    def kept_in_sight(self, label: pygame.Rect, subject: Point) -> pygame.Rect:
        """Return a label's place, moved into `label_room` unless its subject is out of the window."""
        return label.clamp(self.label_room) if self.window.collidepoint(subject) else label
