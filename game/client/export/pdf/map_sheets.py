"""The map at one-inch cells, cut into sheets, and the key that shows how they go together."""

from collections.abc import Iterator, Sequence
from math import ceil, floor, log2, prod
from typing import NamedTuple

import pygame
from pygame import FRect, Vector2

from game.board.grid import Cell, cell_name
from game.client.export.pdf.missions import exit_note
from game.client.export.pdf.pages import INCH, MARGIN, SMALL, STRONG, Pages
from game.client.export.pdf.place_labels import PlaceLabel, print_labels
from game.client.map.art import BoardArt
from game.client.map.map_view import side_colours
from game.client.ui.shapes import Point
from game.client.ui.style import BOLD, DANGER, INK, WHITE, TextStyle
from game.engine.position import AnyPosition
from game.engine.script import Place
from game.errors import BadInput
from game.spelling import folded

MOST_SHEETS = 100
_BLEED = 7  # points of map beyond each cut, so that a slip of the knife leaves no white
_DOTS = 200 / INCH
_COORDINATES = TextStyle(6, (70, 70, 66))
_GRID = (112, 110, 98)
_PLACE = (60, 40, 20)


class MapSheet(NamedTuple):
    column: int
    row: int
    area: FRect  # of the whole map, in points

    @property
    def label(self) -> str:
        return _label(self.column, self.row)


def _label(column: int, row: int) -> str:
    first = chr(ord("A") + column // 26 - 1) if column >= 26 else ""
    return f"{first}{chr(ord('A') + column % 26)}{row + 1}"


class PrintedMap:
    """The map on paper. Cells are regular, with centres an inch apart, whatever their shape in pixels."""

    def __init__(self, position: AnyPosition, paper: Point) -> None:
        self.position, self.board = position, position.land.board
        self.art = BoardArt(position.setup)
        self.art.follow(position.land)
        picture, grid = self.art.picture, self.board.grid
        pixels = Vector2(picture.centre((2, 2))) - picture.centre((0, 0))
        inches = Vector2(grid.centre((2, 2))) - grid.centre((0, 0))
        self._scale = Vector2(inches.x / pixels.x, inches.y / pixels.y) * INCH
        self.size = self._scale.elementwise() * Vector2(self.art.bounds.size)
        self.paper = min((paper, (paper[1], paper[0])), key=lambda direction: prod(self._counts(direction)))
        self.columns, self.rows = self._counts(self.paper)
        if self.columns * self.rows > MOST_SHEETS:
            raise BadInput(
                f"At one inch to the cell, this map of {self.board.width} by {self.board.height} cells "
                f"would take {self.columns * self.rows:,} pages, over the limit of {MOST_SHEETS}. "
                "Crop it in Tiled, or export a PNG."
            )
        across, down = self.size.x / self.columns, self.size.y / self.rows
        if not grid.is_hex:
            across, down = (ceil(length / INCH - 1e-6) * INCH for length in (across, down))
        self.sheets = [
            MapSheet(column, row, FRect(column * across, row * down, across, down).clip((0, 0), self.size))
            for row in range(self.rows)
            for column in range(self.columns)
        ]

    def _counts(self, paper: Point) -> tuple[int, int]:
        """Return how many sheets it takes across and down, without cutting through a square."""
        rooms = [length - 2 * MARGIN for length in paper]
        rooms = rooms if self.board.grid.is_hex else [room // INCH * INCH for room in rooms]
        return ceil(self.size.x / rooms[0] - 1e-6), ceil(self.size.y / rooms[1] - 1e-6)

    def _on_map(self, point: Point) -> Vector2:
        return (Vector2(point) - self.art.bounds.topleft).elementwise() * self._scale

    def _in_picture(self, point: Point) -> Vector2:
        return Vector2(point).elementwise() / self._scale + self.art.bounds.topleft

    def centre(self, cell: Cell) -> Vector2:
        return self._on_map(self.art.picture.centre(cell))

    def _draw_art(self, pages: Pages, area: FRect, corner: Vector2, zoom: float = 1) -> None:
        """Draw an area of the map, given where on the page the map's own corner lies."""
        detail = 1 / (max(self._scale) * zoom * _DOTS)
        shrink = 2 ** min(max(floor(log2(detail)), 0), 5)
        left, top = (floor(edge / shrink) * shrink for edge in self._in_picture(area.topleft))
        right, bottom = (ceil(edge / shrink) * shrink for edge in self._in_picture(area.bottomright))
        image = self.art.picture.draw(pygame.Rect(left, top, right - left, bottom - top), shrink)
        if detail < 0.4:  # pixel art stays so
            image = pygame.transform.scale_by(image, int(1 / detail))
        start, end = (self._on_map(point) * zoom + corner for point in ((left, top), (right, bottom)))
        pages.picture(image, FRect(start, end - start))

    def draw_key(self, pages: Pages, room: FRect) -> tuple[Vector2, float]:
        """Draw the whole map in small, with its sheets marked, and return its corner and scale."""
        whole = FRect((0, 0), self.size)
        zoom = min(room.width / whole.width, room.height / whole.height, 0.6)
        corner = Vector2(room.centerx - whole.width * zoom / 2, room.top)
        with pages.within(FRect(corner, self.size * zoom)):
            self._draw_art(pages, whole, corner, zoom)
            self._outline_places(pages, whole, corner, zoom)
        for sheet in self.sheets:
            rect = FRect(Vector2(sheet.area.topleft) * zoom + corner, Vector2(sheet.area.size) * zoom)
            pages.box(rect, None, INK, 0.8)
            label_style = TextStyle(min(13, rect.width / 2.5), INK, BOLD)
            pages.text(sheet.label, rect.left + 4, rect.top + 2, label_style, halo=0.6)
        return corner, zoom

    def label_key(self, pages: Pages, corner: Vector2, zoom: float, counters: Sequence[FRect]) -> None:
        """Name the places on the key, clear of its counters, given what `draw_key` returned."""
        labels = (label._replace(note="") for label in self._labels(FRect((0, 0), self.size), corner, zoom))
        print_labels(pages, labels, FRect(corner, self.size * zoom), 7, counters)

    def _cells_in(self, place: Place, area: FRect) -> list[Cell]:
        return [cell for cell in place.cells if area.collidepoint(self.centre(cell))]

    def _outline_places(self, pages: Pages, area: FRect, corner: Vector2, zoom: float = 1) -> None:
        picture, setup = self.art.picture, self.position.setup
        for place in setup.script.places:
            inside, edges = set(place.cells), list[tuple[Point, Point]]()
            for cell in self._cells_in(place, area.inflate(2 * INCH, 2 * INCH)):
                corners = [Vector2(point) for point in picture.corners(cell)]
                for start, end in zip(corners, [*corners[1:], corners[0]], strict=True):
                    across_the_edge = picture.cell_at(*(start + end - picture.centre(cell)))
                    if across_the_edge not in inside:
                        edges.append((self._on_map(start) * zoom + corner, self._on_map(end) * zoom + corner))
            colour = side_colours(setup, place.exit[0]).dark if place.exit else _PLACE
            pages.dashes(edges, colour, max(2 * zoom, 0.9))

    def _labels(self, area: FRect, corner: Vector2, zoom: float) -> Iterator[PlaceLabel]:
        """Yield a label for each place and objective in an area, at the foot of its most central cell."""
        setup, foot = self.position.setup, Vector2(0, INCH * (0.12 if zoom == 1 else 0.42))
        for place in sorted(setup.script.places, key=lambda place: len(place.cells)):
            cells = self._cells_in(place, area)
            its_own = [cell for cell in cells if setup.script.places_at(cell)[0] is place]
            if centres := [self.centre(cell) for cell in its_own or cells]:
                middle = min(centres, key=(sum(centres, Vector2()) / len(centres)).distance_squared_to)
                yield PlaceLabel(place.name, exit_note(setup, place), (middle + foot) * zoom + corner)
        for objective in self.position.state.objectives:
            named = {folded(place.name) for place in setup.script.places_at(objective.at)}
            centre = self.centre(objective.at)
            if objective.name and folded(objective.name) not in named and area.collidepoint(centre):
                yield PlaceLabel(objective.name, "", (centre + foot) * zoom + corner)

    def print_sheets(self, pages: Pages) -> None:
        for number, sheet in enumerate(self.sheets, 1):
            pages.new_page(f"Map {sheet.label}", self.paper)
            trim = sheet.area.move_to(center=Vector2(self.paper) / 2)
            corner = Vector2(trim.topleft) - sheet.area.topleft
            shown = sheet.area.inflate(2 * _BLEED, 2 * _BLEED).clip(FRect((0, 0), self.size).inflate(1, 1))
            with pages.within(shown.move(corner)):
                self._draw_art(pages, shown, corner)
                self._draw_cells(pages, shown, corner)
                self._outline_places(pages, shown, corner)
                print_labels(pages, self._labels(sheet.area, corner, 1), trim, 10)
            self._draw_marks(pages, sheet, trim)
            top, room = trim.top - _BLEED - 13, max(trim.width / 2 - 50, 60)
            pages.text(f"Map {sheet.label}", trim.left + 5, top, STRONG)
            pages.text(pages.title, trim.left + 5, trim.bottom + _BLEED + 2, SMALL, max_width=room)
            if trim.width > 3 * INCH:
                pages.text(f"sheet {number} of {len(self.sheets)}", trim.right - 5, top + 1.5, SMALL, 1)

    def _draw_cells(self, pages: Pages, area: FRect, corner: Vector2) -> None:
        picture, position = self.art.picture, self.position
        left, top = picture.cell_at(*self._in_picture(area.topleft))
        right, bottom = picture.cell_at(*self._in_picture(area.bottomright))
        near = ((x, y) for y in range(top - 1, bottom + 2) for x in range(left - 1, right + 2))
        cells = [cell for cell in near if cell in self.board]
        rise = 31 if self.board.grid.is_hex and not self.board.grid.flat_topped else 33
        outlines = {cell: [self._on_map(point) + corner for point in picture.corners(cell)] for cell in cells}
        for cell, outline in outlines.items():
            pages.line(outline, _GRID, 0.4)
            x, y = self.centre(cell) + corner
            pages.text(cell_name(cell), x, y - rise, _COORDINATES, 0.5, halo=0.6)
            for line, words in enumerate(self._notes_on(cell)):
                pages.text(words, x, y + rise - 8 - 7 * line, _COORDINATES, 0.5, halo=0.6)
        for objective in position.state.objectives:
            if objective.at in outlines:
                middle = self.centre(objective.at) + corner
                ring = [point.lerp(middle, 0.04) for point in outlines[objective.at]]
                pages.line(ring, side_colours(position.setup, objective.owner).dark, 2)

    def _notes_on(self, cell: Cell) -> list[str]:
        """Return what the art does not tell of a cell: its level, and on a picture its terrain."""
        ground = self.position.land[cell]
        tags = [name for name in ground.terrain if self.art.is_tagged and name != "grass"]
        return [f"level {ground.elevation}", *tags] if ground.elevation else tags

    def _draw_marks(self, pages: Pages, sheet: MapSheet, trim: FRect) -> None:
        """Draw trim marks at the corners, and on each join an arrow that points at its twin."""
        for x, outward in ((trim.left, -1), (trim.right, 1)):
            for y, downward in ((trim.top, -1), (trim.bottom, 1)):
                pages.line([(x + outward * (_BLEED + 1), y), (x + outward * 22, y)], INK, 0.5)
                pages.line([(x, y + downward * (_BLEED + 1)), (x, y + downward * 22)], INK, 0.5)
        joins = {(-1, 0): trim.midleft, (1, 0): trim.midright, (0, -1): trim.midtop, (0, 1): trim.midbottom}
        for step, middle in joins.items():
            column, row, direction = sheet.column + step[0], sheet.row + step[1], Vector2(step)
            if 0 <= column < self.columns and 0 <= row < self.rows:
                base, aside = middle - direction * 7, direction.rotate(90) * 4
                pages.line([middle, base + aside, base - aside], WHITE, 0.4, DANGER)
                (x, y), words = middle + direction * (_BLEED + 7), f"join to {_label(column, row)}"
                if step[0]:
                    pages.upright_text(words, x, y, SMALL)
                else:
                    pages.text(words, x, y - 5.5, SMALL, 0.5)
