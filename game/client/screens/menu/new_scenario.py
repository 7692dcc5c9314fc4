"""Dialogs for someone's own map: getting a starter folder, and starting a scenario on a bare map."""

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import partial
from itertools import count
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from pygame import FRect

from game.board.grid import Grid
from game.board.terrain import terrain_named
from game.client.dialogs.pick_picture import pick_picture
from game.client.export.png import preview
from game.client.screens.menu.rules_choice import draw_rules_choice, rules_with_forces
from game.client.setup.thumbnails import size_in_words
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, CLOSE, Choice, Dialog, Message
from game.client.ui.form import choice_row, columns
from game.client.ui.pick_file import PickFile
from game.client.ui.widgets import Scroll, button, chosen_if, list_row
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import State
from game.errors import BadInput
from game.files.base.house_rules import tables_for
from game.files.tiled import map_properties, read_map
from game.files.tiled.survey import Survey
from game.generate.default_scenario import unused_path, write_first_scenario
from game.generate.placement import SIDES
from game.generate.starter_folder import MAP, write_starter
from game.plugin.registry import DEFAULT_RULES, rule_set

Opener = Callable[[Path], object]
_ROW, _PICTURE, _SCENERY = 30, (430, 330), "scenery"


class OwnMap(Dialog):
    width = 620

    def __init__(self, app: App, then: Opener) -> None:
        browse = Choice("Open a map…", self._browse)
        picture = Choice("Open a picture…", partial(pick_picture, app, then))
        make = Choice("Make a starter folder…", self._ask_where, ("return",))
        super().__init__("Play on your own map", [CLOSE._replace(keys=("escape",)), picture, browse, make])
        self._app, self._then, self._offered = app, then, rules_with_forces()
        self.rules, self.grid = rule_set(DEFAULT_RULES), Grid.SQUARE

    def _browse(self) -> None:
        endings = ".tmx", ".tmj", ".json", ".toml"
        self._app.open_dialog(PickFile(self._app.open_dialog, "Open a map", Path.cwd(), endings, self._then))

    def _ask_where(self) -> None:
        from game.client.ui.text_input import AskName  # pygame_gui is slow to import

        paths = (Path.home() / ("Defilade map" if n == 1 else f"Defilade map {n}") for n in count(1))
        unused = next(path for path in paths if not os.path.lexists(path))
        advice = "The folder is made if it is not there."
        self._app.open_dialog(AskName("Where shall it go?", advice, str(unused), "Make it", self._make))

    def _make(self, typed: str) -> None:
        folder = Path.home() / os.path.expanduser(typed.strip().strip('"'))  # noqa: PTH111 - it never raises
        self._then(write_starter(folder, self.rules, self.grid))
        advice = f"Open {folder / MAP} in Tiled, paint, and save. Then press F5 here to see the change."
        self._app.open_dialog(Message("The starter folder is ready", advice))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        words = (
            "Drop a picture on this window to play on it: a scan, a photo or a painted map, as a PNG, JPEG "
            "or WebP. Any square or hex map from Tiled, the free editor at mapeditor.org, will do too.\n\n"
            "A starter folder has the bundled tiles, a map to paint in Tiled, and a scenario:"
        )
        top = canvas.paragraph(words, left, top, width, style.BODY._replace(size=16)) + 12
        rules, grid = columns(FRect(left, top, width, 32), 380, 0, gap=20)
        grids = {Grid.SQUARE: "Squares", Grid.ODD_ROWS: "Hexes"}
        choice_row(canvas, grid, "Grid", grids, self.grid, partial(setattr, self, "grid"))
        choose = partial(setattr, self, "rules")
        return draw_rules_choice(canvas, rules, self._offered, self.rules, choose).bottom


def _guess(name: str, terrain: Collection[str]) -> list[str]:
    """Return the terrain that a word of a name such as "Dark trees 2" stands for, if any does."""
    named = (terrain_named(word, terrain) for word in re.findall(r"[^\W\d_]+", name))
    return [*filter(None, named)][:1]


class NewScenario(Dialog):
    width = 980

    def __init__(self, app: App, map_path: Path, then: Opener) -> None:
        write = Choice("Write the scenario", self._write, ("return",))
        super().__init__(f"Start a scenario on {map_path.name}", [CANCEL, write])
        self._app, self._map_path, self._then = app, map_path, then
        self.rules, self._offered = rule_set(DEFAULT_RULES), rules_with_forces()
        with suppress(BadInput):  # another game may have its own use for that property
            if (named := rule_set(map_properties(map_path).get("rules", ""))).forces:
                self.rules = named
        self.legend: dict[str, list[str]] = {}
        self.chosen, self._scroll, self._pictured = "", Scroll(), (0, 0)
        self._read()

    def _read(self) -> None:
        tables = tables_for(self.rules)
        drawn = read_map(self._map_path, tables.terrain)
        self._sources = {
            one.key: one.kind
            for one in Survey(self._map_path).read(tables.terrain, {}).unnamed
            if one.kind not in ("tile", "tileset")
        }
        self.legend = {name: self.legend.get(name, _guess(name, tables.terrain)) for name in self._sources}
        self.chosen = self.chosen if self.chosen in self.legend else next(iter(self.legend), "")
        self._setup = Setup[Any, Any](self.rules, tables, drawn.board, SIDES, 1, map_file=self._map_path)
        self._picture: pygame.Surface | None = None
        self._path = unused_path(self._map_path)
        self._summarise()

    def _written_legend(self) -> dict[str, str]:
        return {name: ", ".join(terrain) for name, terrain in self.legend.items() if terrain}

    def _summarise(self) -> None:
        drawn = read_map(self._map_path, self._setup.tables.terrain, self._written_legend())
        board, totals = drawn.board, dict.fromkeys(self._setup.tables.terrain, 0)
        for stack, cells in zip(board.stacks, np.bincount(board.index.ravel()).tolist(), strict=False):
            for name in stack.terrain:
                totals[name] += cells
        listed = ", ".join(f"{cells:,} {name}" for name, cells in totals.items() if cells)
        self.summary = f"{size_in_words(board)}: {listed}."
        if drawn.art.missing:
            self.summary += " Some art is missing, so the bundled art stands in."

    def _toggle_terrain(self, terrain: str) -> None:
        now = self.legend[self.chosen]
        self.legend[self.chosen] = [] if terrain == _SCENERY else sorted({*now} ^ {terrain})
        self._summarise()

    def _write(self) -> None:
        self.closed = False  # it stays if the scenario cannot be made
        path = unused_path(self._map_path)
        write_first_scenario(path, self._map_path, self.rules, self._written_legend())
        self.closed = True
        self._then(path)
        self._app.show_toast(f"Wrote {path}. Edit it or the map, and press F5.", good=True)

    def on_key(self, key: str) -> None:
        if key == "f5":
            self._read()

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        frame = FRect((left, top), _PICTURE)
        canvas.box(frame, style.TABLE, 8)
        size = canvas.pixels(frame.inflate(-12, -12)).size
        if self._picture is None or self._pictured != size:
            self._picture, self._pictured = preview(Position(self._setup, State(units={})), size), size
        canvas.picture(self._picture, frame.center)
        bottom = canvas.paragraph(self.summary, left, frame.bottom + 8, frame.width, style.SMALL)
        column = FRect(frame.right + 24, top, width - frame.width - 24, 32)
        choose = partial(setattr, self, "rules")
        top = draw_rules_choice(canvas, column, self._offered, self.rules, choose).bottom
        top = canvas.paragraph(self.rules.title, column.left, top + 6, column.width, style.SMALL) + 14
        if self.legend:
            top = self._draw_legend(canvas, column.move_to(top=top))
        else:
            words = "Nothing in the map is waiting to be named as terrain."
            top = canvas.paragraph(words, column.left, top, column.width)
        words = f"Both sides get the same random force, which you can edit in {self._path}"
        return canvas.paragraph(words, left, max(top, bottom) + 12, width, style.SMALL)

    def _draw_legend(self, canvas: Canvas, column: FRect) -> float:
        heading = "These name no terrain. Pick one, and say what it is."
        canvas.text(heading, column.left, column.top + 8, style.STRONG)
        well = FRect(column.left, column.top + 24, column.width, min(len(self.legend), 5.5) * _ROW + 8)
        canvas.box(well, style.WELL, 8)
        self._scroll.draw(canvas, well.inflate(0, -8), partial(self._draw_sources, canvas, well))
        now, wide = self.legend[self.chosen] or [_SCENERY], (column.width + 4) / 5
        for place, name in enumerate((_SCENERY, *self._setup.tables.terrain)):
            rect = FRect(column.left + place % 5 * wide, well.bottom + 10 + place // 5 * 32, wide - 4, 28)
            button(canvas, rect, name, partial(self._toggle_terrain, name), look=chosen_if(name in now))
        advice = (
            "To tell apart the tiles of one layer, give them a class or a terrain-set colour in Tiled, and "
            "press F5."
        )
        return canvas.paragraph(advice, column.left, rect.bottom + 10, column.width, style.SMALL)

    def _draw_sources(self, canvas: Canvas, well: FRect, top: float) -> float:
        for name, terrain in self.legend.items():
            row = FRect(well.left + 14, top, well.width - 34, _ROW)
            if row.colliderect(well):
                list_row(canvas, row, name, partial(setattr, self, "chosen", name))
                if name == self.chosen:
                    canvas.box(row.inflate(16, 0), None, 6, style.GOLD)
                ink = style.BODY.coloured(style.GOLD if terrain else style.FAINT)
                meaning = ", ".join(terrain) or _SCENERY
                room = row.width - canvas.text(meaning, row.right, row.centery, ink, "right", 180) - 70
                taken = canvas.text(name, row.left, row.centery, max_width=room)
                canvas.text(self._sources[name], row.left + taken + 8, row.centery + 1, style.SMALL)
            top += _ROW
        return top
