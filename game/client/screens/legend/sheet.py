"""The sheet beside the board: the terrain to give, and the map's names and tiles to give it to."""

from collections.abc import Callable, Iterable
from functools import partial
from math import ceil
from typing import Any

from pygame import FRect

from game.board.terrain import Stack, common_terrain
from game.client.dialogs.house_terrain import HouseTerrain
from game.client.overlays.tags import draw_chip
from game.client.screens.legend.tile_looks import TileLooks
from game.client.shell.app import App
from game.client.tiled_render.surfaces import OVER
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import choice_row, columns
from game.client.ui.shapes import Point
from game.client.ui.widgets import Scroll, button, toggle
from game.engine.setup import Setup
from game.engine.wording import counted
from game.files.maps.looks import house_looks
from game.files.tiled.survey import Entry
from game.generate.legend_draft import LegendDraft

_ROW = 28
_BRUSHES_ACROSS, _TILES_ACROSS, _TILE_HEIGHT = 4, 7, 70
_FEW_NAMES = 12  # that are shown until the rest are asked for
_SMALL = style.TextStyle(12)


class TileSheet:
    def __init__(
        self, app: App, draft: LegendDraft, looks: TileLooks, setup: Callable[[], Setup[Any, Any]]
    ) -> None:
        self._app, self._draft, self._looks, self._setup = app, draft, looks, setup
        self.brush, self.with_alike, self.adds = "forest", False, False
        self.pointed: Entry | None = None
        self._scroll, self._shows_all_names = Scroll(), False
        self._places: dict[Entry, FRect] = {}
        self._dragged_to: tuple[int, Point] | None = None  # the press that began a drag, and where it is
        survey = draft.survey
        # A name that everything has would only turn the whole map into one terrain.
        everything = sum(tile.uses for tile in survey.tiles)
        self._names = [one for one in survey.names if not one.tiles or one.uses < everything]

    def named_with(self, entry: Entry) -> list[Entry]:
        """Return all that a click on an entry names."""
        return self._looks.like(entry) if self.with_alike and entry.kind == "tile" else [entry]

    def name(self, entry: Entry, stroke: object = None) -> None:
        self._draft.name(self.named_with(entry), self.brush, self.adds, stroke)

    def meaning(self, entry: Entry) -> str:
        """Return an entry's terrain in words, with a question mark if it is a guess."""
        terrain = ", ".join(sorted(self._draft.reading.terrain[entry] - {"grass"}))
        return f"{terrain}?" if terrain and self._draft.is_guessed(entry) else terrain

    def draw(self, canvas: Canvas, column: FRect, lit: list[Entry]) -> None:
        """Draw it in a column, with the entries that are `lit` outlined."""
        top = self._draw_brushes(canvas, column)
        reach, adds = columns(FRect(column.left, top + 6, column.width, _ROW), 252, 0, gap=12)
        labels = {False: "One tile", True: "With its look-alikes"}
        choice_row(canvas, reach, "Names", labels, self.with_alike, partial(setattr, self, "with_alike"))
        flip, tip = partial(setattr, self, "adds", not self.adds), "As a road is added to water, for a bridge"
        toggle(canvas, adds, "Add to what it has", self.adds, flip, tip)
        well = FRect(column.left - 4, reach.bottom + 8, column.width + 8, column.bottom - reach.bottom - 8)
        canvas.box(well, style.WELL, 8)
        self.pointed, self._places = None, {}
        inner = FRect(well.left + 8, well.top, well.width - 22, well.height)
        self._scroll.draw(canvas, well.inflate(0, -6), partial(self._draw_entries, canvas, inner, lit))

    # The terrain

    def _draw_brushes(self, canvas: Canvas, column: FRect) -> float:
        table, width = self._draft.tables.terrain, (column.width + 4) / _BRUSHES_ACROSS
        places = [
            FRect(
                column.left + n % _BRUSHES_ACROSS * width,
                column.top + n // _BRUSHES_ACROSS * _ROW,
                width - 4,
                _ROW - 3,
            )
            for n in range(len(table) + 2)
        ]
        for name, place in zip(table, places, strict=False):
            is_chosen = name == self.brush
            hovered = canvas.add(HitArea(place.copy(), name, partial(setattr, self, "brush", name)))
            canvas.box(
                place,
                style.RAISED if hovered or is_chosen else style.WELL,
                5,
                style.GOLD if is_chosen else None,
                2,
            )
            self._draw_chip(canvas, FRect(place.left + 4, place.top + 3, 19, 19), [name])
            canvas.text(name, place.left + 28, place.centery, style.TextStyle(14), max_width=place.width - 30)
        button(
            canvas, places[-2], "Invent…", partial(self._invent, None), tip="Make up a terrain of your own"
        )
        if self.brush in common_terrain():
            return places[-2].bottom
        button(canvas, places[-1], "Change…", partial(self._invent, self.brush))
        return places[-1].bottom

    def _invent(self, name: str | None) -> None:
        def keep(name: str, row: dict[str, Any]) -> None:
            self._draft.invent(name, row)
            self.brush = name

        self._app.open_dialog(HouseTerrain(self._setup(), name, keep))

    def _draw_chip(self, canvas: Canvas, rect: FRect, terrain: Iterable[str]) -> None:
        draw_chip(canvas, rect, Stack.of(terrain), house_looks(self._draft.tables.terrain))

    # The names and the tiles

    def _draw_entries(self, canvas: Canvas, column: FRect, lit: list[Entry], top: float) -> float:
        if self._names:
            canvas.text("All at once: layers, classes and other names", column.left, top + 13, style.LABEL)
            top = self._draw_names(canvas, column, top + 25)
        tiles = self._draft.survey.tiles
        heading = f"{counted(len(tiles), 'tile')}, commonest first" if tiles else "The map has no tiles."
        canvas.text(heading, column.left, top + 13, style.LABEL)
        top, width = top + 25, (column.width + 3) / _TILES_ACROSS
        for number, tile in enumerate(tiles):
            row, place = divmod(number, _TILES_ACROSS)
            rect = FRect(column.left + place * width, top + row * _TILE_HEIGHT, width - 3, _TILE_HEIGHT - 3)
            if rect.colliderect(column.inflate(0, 2 * _TILE_HEIGHT)):  # and a row beyond, for Tab to go on to
                self._draw_tile(canvas, rect, tile, tile in lit)
                if canvas.shows(rect):
                    self._places[tile] = rect.clip(column)
        return top + ceil(len(tiles) / _TILES_ACROSS) * _TILE_HEIGHT + 2

    def _draw_names(self, canvas: Canvas, column: FRect, top: float) -> float:
        shown = self._names if self._shows_all_names else self._names[:_FEW_NAMES]
        rect = FRect(column.left - 4, top, 0, _ROW - 3)

        def next_place(width: float) -> FRect:
            place = FRect(rect.right + 4, rect.top, min(width, column.width), rect.height)
            return (
                place
                if place.right <= column.right + 1
                else place.move_to(topleft=(column.left, rect.top + _ROW))
            )

        for entry in shown:
            name, meaning = entry.key[:30], self.meaning(entry)
            rect = next_place(canvas.width(f"{name}  {meaning}".strip(), style.TextStyle(14)) + 16)
            if hovered := canvas.add(HitArea(rect.copy(), f"Name={entry.key}", partial(self.name, entry))):
                self.pointed = entry
            canvas.box(rect, style.RULE if hovered else style.RAISED, 5)
            canvas.text(name, rect.left + 8, rect.centery, style.TextStyle(14), max_width=rect.width - 12)
            canvas.text(meaning, rect.right - 8, rect.centery, style.TextStyle(14, style.GOLD), "right")
        if more := len(self._names) - len(shown):
            rect = next_place(90)
            button(canvas, rect, f"{more} more…", partial(setattr, self, "_shows_all_names", True))
        return rect.bottom + 2

    def _draw_tile(self, canvas: Canvas, rect: FRect, tile: Entry, is_lit: bool) -> None:
        name = partial(self.name, tile)
        if hovered := canvas.add(HitArea(rect.copy(), tile.key, name, on_drag=self._drag)):
            self.pointed = tile
        canvas.box(rect, style.RULE if hovered else style.RAISED, 5, style.WHITE if is_lit else None, 2)
        middle = rect.centerx, rect.top + 27
        if picture := self._looks.thumbnail(tile, round(48 * canvas.scale)):
            canvas.surface.blit(picture, picture.get_rect(center=canvas.at(middle)), special_flags=OVER)
        else:
            canvas.text(tile.key.rpartition(":")[2], *middle, style.SMALL, "centre")
        if meaning := self.meaning(tile):
            self._draw_chip(
                canvas, FRect(rect.right - 19, rect.top + 2, 17, 17), self._draft.reading.terrain[tile]
            )
            ink = _SMALL.coloured(style.GOLD if self._draft.is_guessed(tile) else style.TEXT)
            canvas.text(meaning, rect.centerx, rect.bottom - 9, ink, "centre", rect.width - 2)
        else:
            canvas.text("grass", rect.centerx, rect.bottom - 9, _SMALL.coloured(style.FAINT), "centre")

    def _drag(self, to: Point) -> None:
        """Name every tile that the pointer has crossed since the last frame."""
        press = self._app.inputs
        start = self._dragged_to[1] if self._dragged_to and self._dragged_to[0] == press else to
        self._dragged_to = press, to
        crossed = [tile for tile, rect in self._places.items() if rect.clipline(start, to)]
        named = dict.fromkeys(one for tile in crossed for one in self.named_with(tile))
        self._draft.name(named, self.brush, self.adds, press)
