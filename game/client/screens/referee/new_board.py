"""Asking for a blank board."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Grid
from game.board.theme import Theme
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.form import Form, FormScreen, NumberRange, captioned, choice_row, columns
from game.files.scenario.reader import AnyScenario
from game.plugin.registry import rule_set, rule_set_names
from game.referee.new_position import BLANK_SIZE, empty_scenario

_GRIDS = {Grid.SQUARE: "Squares", Grid.ODD_ROWS: "Hexes in rows", Grid.ODD_COLUMNS: "Hexes in columns"}


class NewBoard(FormScreen, Dialog):
    def __init__(self, rules: str, then: Callable[[AnyScenario], object]) -> None:
        def lay_out() -> None:
            self.form.finish()
            board = Board.blank(self.grid, self.across, self.down).themed(self.theme)
            then(empty_scenario(board, rule_set(self.rules)))

        super().__init__("A blank board", [CANCEL, Choice("Lay it out", lay_out, ("return",))])
        self.rules, self.grid, (self.across, self.down) = rules, Grid.SQUARE, BLANK_SIZE
        self.theme, self.form = Theme.TEMPERATE, Form()

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        row = FRect(left, top + 20, width, 32)
        names = {name: name.capitalize() for name in rule_set_names()}
        place = captioned(canvas, row, "Rules")
        choice_row(canvas, place, "Rules", names, self.rules, partial(setattr, self, "rules"))
        place = captioned(canvas, row.move(0, 62), "Grid")
        choice_row(canvas, place, "Grid", _GRIDS, self.grid, partial(setattr, self, "grid"))
        place, themes = captioned(canvas, row.move(0, 124), "Theme"), {one: one.capitalize() for one in Theme}
        choice_row(canvas, place, "Theme", themes, self.theme, partial(setattr, self, "theme"))
        sizes = NumberRange(1, MOST_CELLS_ACROSS)
        for box, key in zip(columns(row.move(0, 186), 140, 140, gap=16), ("across", "down"), strict=True):
            label, change = f"Cells {key}", partial(setattr, self, key)
            self.form.number(canvas, captioned(canvas, box, label), label, getattr(self, key), sizes, change)
        return row.bottom + 190
