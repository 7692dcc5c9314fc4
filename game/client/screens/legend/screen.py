"""Naming the terrain of someone else's map. It leads to a scenario with that legend."""

import dataclasses
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pygame
from pygame import FRect

from game.client.panels import top_bar
from game.client.screens.legend.board import LegendBoard
from game.client.screens.legend.sheet import TileSheet
from game.client.screens.legend.tile_looks import TileLooks
from game.client.screens.menu.rules_choice import draw_rules_choice, rules_with_forces
from game.client.setup.thumbnails import size_in_words
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import STAY, Choice, Message
from game.client.ui.form import columns
from game.client.ui.screen import Screen
from game.client.ui.widgets import button, toggle
from game.engine.position import Position
from game.engine.setup import Setup
from game.engine.state import State
from game.engine.wording import counted
from game.errors import BadInput
from game.files.base.disk import as_text
from game.files.base.file_kind import kind_of
from game.files.scenario.reader import read_scenario
from game.files.tiled import map_properties, read_map
from game.files.tiled.survey import Entry
from game.generate.legend_draft import LegendDraft
from game.generate.placement import SIDES
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import DEFAULT_RULES, rule_set

_PANEL, _BAR = 470, 40
_PROMPT = "Choose a terrain. Then click or drag over its tiles, on the sheet or on the board."


def _draft_for(path: Path) -> tuple[LegendDraft, Position[Any, Any]]:
    """Return the draft for a map or a scenario, and the position to show."""
    if kind_of(path) != "map":
        scenario = read_scenario(path)
        return LegendDraft.of_scenario(path), Position(scenario.setup, scenario.start)
    rules = rule_set(DEFAULT_RULES)
    with suppress(BadInput):  # another game may have its own use for that property
        if (named := rule_set(map_properties(path).get("rules", ""))).forces:
            rules = named
    draft = LegendDraft(path, rules)
    board = read_map(path, draft.tables.terrain).board
    return draft, Position(
        Setup[Any, Any](rules, draft.tables, board, SIDES, 1, map_file=path), State(units={})
    )


class LegendScreen(Screen):
    def __init__(self, app: App, path: Path) -> None:
        """Open a map, or a scenario whose legend is to be changed."""
        self._app, self._path, (self.draft, start) = app, path, _draft_for(path)
        looks = TileLooks(self.draft.survey.tiles)
        self.draft.guess(looks.guesses())
        self._opened, self._offered = start.setup, rules_with_forces()
        self.sheet = TileSheet(app, self.draft, looks, self._setup)
        self.board = LegendBoard(app, self.draft, start, self.sheet.name)
        self._saved: object = None  # the legend and house rules, as they were last written
        if warning := self.board.view.art.warning:
            app.show_toast(warning)

    def _setup(self) -> Setup[Any, Any]:
        return dataclasses.replace(self._opened, rules=self.draft.rules, tables=self.draft.tables)

    @property
    def summary(self) -> str:
        """The board's size, and how many cells have each terrain."""
        board, totals = self.draft.board, dict.fromkeys(self.draft.tables.terrain, 0)
        for stack, cells in zip(board.stacks, np.bincount(board.index.ravel()).tolist(), strict=False):
            for name in stack.terrain:
                totals[name] += cells
        listed = ", ".join(f"{cells:,} {name}" for name, cells in totals.items() if cells)
        return f"{size_in_words(board)}: {listed}."

    def _save(self, then: Callable[[Path], object]) -> None:
        path, self._saved = self.draft.save(), (self.draft.legend, self.draft.house_rules)
        then(path)
        self._app.show_toast(f"The legend is saved in {as_text(path.name)}. The map is as it was.", good=True)

    def _to_the_table(self, path: Path) -> None:
        self._app.navigator.open_referee(RefereeSeat.open(path))

    def before_closing(self, then: Action) -> None:
        if self._saved == (self.draft.legend, self.draft.house_rules) or not self.draft.has_changes:
            then()
            return
        save = Choice("Save", partial(self._save, lambda path: then()), ("return",))
        choices = [Choice("Discard it", then), STAY, save]
        self._app.open_dialog(
            Message("Save the legend first?", "What you have named is in no file.", choices)
        )

    def intercept(self, event: pygame.Event) -> bool:
        if event.type == pygame.MOUSEBUTTONUP:  # which ends a drag, even over the sheet
            self.board.on_mouse(event)
        return False

    def on_mouse(self, event: pygame.Event) -> None:
        self.board.on_mouse(event)

    def on_key(self, key: str) -> None:
        self.board.on_key(key)

    def draw(self, canvas: Canvas) -> None:
        whole = canvas.rect
        top, bar = FRect(0, 0, whole.width, top_bar.HEIGHT), FRect(0, whole.bottom - _BAR, whole.width, _BAR)
        side = FRect(whole.right - _PANEL, top.bottom, _PANEL, bar.top - top.bottom)
        self.board.place(canvas, FRect(0, top.bottom, side.left, side.height))
        on_sheet = self.sheet.pointed
        pointed = self.board.tile_at(self.board.pointed) if self.board.pointed else on_sheet
        lit = self.sheet.named_with(pointed) if pointed else []
        self.board.draw(canvas, lit)
        canvas.panel(side, style.PANEL)
        self.sheet.draw(canvas, side.inflate(-28, -16), lit)
        canvas.stale |= self.sheet.pointed is not on_sheet
        self._draw_top(canvas, top, side.left)
        self._draw_bar(canvas, bar, side.left, pointed)

    def _draw_top(self, canvas: Canvas, rect: FRect, split: float) -> None:
        row, draft = FRect(split - 262, rect.top + 8, 256, 28), self.draft
        title = f"Name the terrain of {as_text(draft.map_path.name)}"
        top_bar.draw_title_bar(canvas, rect, title, _PROMPT, row.left - 20)
        tags, guesses, undo = columns(row, 80, 104, 0, gap=4)
        flip = partial(setattr, self.board, "shows_tags", not self.board.shows_tags)
        toggle(canvas, tags, "Tags", self.board.shows_tags, flip, "Show what each cell counts as")
        if draft.guesses:
            tip = "Guesses from the tiles' names and colours have a question mark. They are saved too"
            toggle(canvas, guesses, "Guesses", draft.uses_guesses, draft.switch_guesses, tip)
        nothing = None if draft.has_changes else "Nothing has been named yet."
        button(canvas, undo, "Undo", draft.undo, "ctrl+z", disabled_reason=nothing)
        place = FRect(split + 14, row.top, rect.right - split - 28, row.height)
        if draft.scenario:
            words = f"For {as_text(draft.scenario.name)}, under the {draft.rules.name} rules"
            canvas.text(words, place.left, place.centery, style.SMALL, max_width=place.width)
        else:
            draw_rules_choice(canvas, place, self._offered, draft.rules, draft.set_rules)

    def _draw_bar(self, canvas: Canvas, bar: FRect, split: float, pointed: Entry | None) -> None:
        canvas.panel(bar, style.PANEL)
        canvas.text(self._about(pointed) if pointed else self.summary, 12, bar.centery, max_width=split - 20)
        app = self._app
        back, table, play = columns(FRect(split + 10, bar.top + 4, _PANEL - 20, _BAR - 8), 104, 0, 0, gap=4)
        button(canvas, back, "Main menu", partial(app.leave, app.navigator.show_menu))
        tip = "Save the legend, and choose and place the units at the referee's table"
        button(canvas, table, "Save and set up", partial(self._save, self._to_the_table), tip=tip)
        tip = "Save the legend" + (
            "" if self.draft.scenario else ", in a scenario with a random force a side"
        )
        go = partial(self._save, app.navigator.open_file)
        button(canvas, play, "Save and play", go, "return", tip=tip, look="main")

    def _about(self, entry: Entry) -> str:
        """Return what the pointer is on, and what a click would do."""
        others = len(self.sheet.named_with(entry)) - 1
        what = f"{entry.kind.capitalize()} “{entry.key}”, used {counted(entry.uses, 'time')}"
        it = f"it and {others} like it" if others else "it"
        verb = f"adds {self.sheet.brush} to {it}" if self.sheet.adds else f"makes {it} {self.sheet.brush}"
        return f"{what}: {self.sheet.meaning(entry) or 'no terrain'}. A click {verb}."
