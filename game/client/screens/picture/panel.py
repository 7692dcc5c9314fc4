"""The controls for fitting a grid: its kind, the two marks, and the margins to leave out."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect, Surface, Vector2

from game.board.board import MOST_CELLS_ACROSS
from game.board.grid import Grid
from game.client.screens.picture.view import PictureView
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import heading, remark, row_at
from game.client.ui.form import Form, NumberRange, captioned, choice_row, columns
from game.client.ui.shapes import Point
from game.client.ui.widgets import button
from game.engine.decisions import Refusal
from game.generate.picture.fitting import Fitting
from game.generate.picture.grid import MOST_TURN, OTHER_STAGGER

WAYS = {"left": (-1, 0), "up": (0, -1), "down": (0, 1), "right": (1, 0)}
_ARROWS = {"left": "←", "up": "↑", "down": "↓", "right": "→"}
_KINDS = {Grid.SQUARE: "Squares", Grid.ODD_ROWS: "Hexes in rows", Grid.ODD_COLUMNS: "In columns"}
_SIDES = "Left", "Top", "Right", "Bottom"
_USUAL_ACROSS, _TURN_STEP = 20, 0.05
_CLOSE_UP, _CELLS_IN_CLOSE_UP = 140, 1.45


def draw_mark(canvas: Canvas, centre: Point, number: int, is_chosen: bool) -> None:
    """Draw a mark as a ring with a dot, so that what is under it shows, and its number beside it."""
    x, y = centre
    ring, colour = FRect(x - 11, y - 11, 22, 22), style.GOLD if is_chosen else style.WHITE
    canvas.box(ring.inflate(2, 2), None, 12, style.INK, 5)
    canvas.box(ring, None, 11, colour, 3)
    for radius, ink in ((2.6, style.INK), (1.5, colour)):
        canvas.disc(centre, radius, ink)
    tab = FRect(x + 10, y - 24, 17, 18)
    canvas.box(tab, colour, 5, style.INK)
    canvas.text(str(number + 1), *tab.center, style.STRONG.coloured(style.INK), "centre")


class FitPanel:
    """Holds the fit, for a printed grid and for none, so that looking at the other loses nothing."""

    def __init__(
        self, form: Form, copies: dict[int, Surface], size: tuple[int, int], found: Fitting | None
    ) -> None:
        self._form, self._close_up, self._found = form, PictureView(copies, size), found
        self._spread = Fitting.spread(size, Grid.SQUARE, max(min(_USUAL_ACROSS, size[0] // 8), 2))
        self._marked = found
        self.has_marks = found is not None
        self.chosen_mark = 1  # which the arrow keys nudge

    @property
    def fitting(self) -> Fitting:
        return (self._marked if self.has_marks else None) or self._spread

    def change(self, fitting: Fitting) -> None:
        if self.has_marks:
            self._marked = fitting
        else:
            self._spread = fitting

    def nudge(self, mark: int, way: str) -> None:
        self.chosen_mark = mark
        self.change(self.fitting.nudged(mark, WAYS[way]))

    def _spread_to(self, grid: Grid, across: int) -> None:
        self.change(replace(Fitting.spread(self.fitting.size, grid, across), trim=self.fitting.trim))

    @property
    def _across(self) -> int:
        """The cells across the whole picture, trimmed or not."""
        return self.fitting.board[1].width + self.fitting.trim[0] + self.fitting.trim[2]

    def _choose_kind(self, grid: Grid) -> None:
        if self.has_marks:
            self.change(self.fitting.with_grid(grid))
        else:
            self._spread_to(grid, self._across)

    def _choose_stagger(self, grid: Grid) -> None:
        if self.has_marks:
            self.change(replace(self.fitting, stagger=grid))
        else:
            self._spread_to(grid, self._across)

    def draw(self, canvas: Canvas, column: FRect, top: float) -> float:
        row, grid = row_at(column, top + 10), self.fitting.board[0].grid
        ways = {True: "It has a printed grid", False: "It has none"}
        choice_row(canvas, row, "Fit", ways, self.has_marks, partial(setattr, self, "has_marks"))
        odd = grid if grid in _KINDS else OTHER_STAGGER[grid]
        row = row.move(0, 33)
        choice_row(canvas, row, "Grid", _KINDS, odd, self._choose_kind)
        if grid.is_hex:
            row, lines = row.move(0, 33), "columns" if grid.flat_topped else "rows"
            staggers = {odd: f"Odd {lines} shifted", OTHER_STAGGER[odd]: f"Even {lines} shifted"}
            choice_row(canvas, row, "Stagger", staggers, grid, self._choose_stagger)
        if self.has_marks:
            top = self._draw_spacing(canvas, column, self._draw_marks(canvas, column, row.bottom + 10))
        else:
            place = captioned(canvas, row.move(0, 58).move_to(width=150), "Cells across")
            change, most = partial(self._spread_to, grid), min(MOST_CELLS_ACROSS, self.fitting.size[0] // 5)
            self._form.number(canvas, place, "Cells across", self._across, NumberRange(2, most), change)
            words = "If a grid is printed on it after all, say so above, and fit it by two marks."
            top = place.bottom + 2 if self._found else remark(canvas, column, place.bottom + 8, words) - 6
        return self._draw_trim(canvas, column, top)

    def _draw_marks(self, canvas: Canvas, column: FRect, top: float) -> float:
        """Draw each mark close up, over the buttons that nudge it."""
        fitting, view = self.fitting, self._close_up
        fit, cells = fitting.board
        for mark, frame in enumerate(columns(FRect(column.left, top, column.width, _CLOSE_UP), 0, 0)):
            view.window, view.middle = canvas.pixels(frame), Vector2(fitting.marks[mark])
            view.zoom = view.window.height / (_CELLS_IN_CLOSE_UP * max(fit.cell))
            view.draw(canvas.surface, fit, None if cells.empty else cells)
            draw_mark(canvas, frame.center, mark, mark == self.chosen_mark)
            places = columns(row_at(frame, frame.bottom + 3).move_to(height=24), 0, 0, 0, 0, gap=3)
            for place, (way, arrow) in zip(places, _ARROWS.items(), strict=True):
                name = f"Nudge {mark + 1} {way}"
                button(canvas, place, arrow, partial(self.nudge, mark, way), tip=name, name=name)
        return place.bottom

    def _draw_spacing(self, canvas: Canvas, column: FRect, top: float) -> float:
        fitting, apart = self.fitting, NumberRange(0, MOST_CELLS_ACROSS)
        across, down, turn = columns(row_at(column, top + 24), 92, 92, 0)
        steppers: dict[str, tuple[FRect, Callable[[int], Fitting]]] = {
            "Columns apart": (across, partial(fitting.with_lines_apart, 0)),
            "Rows apart": (down, fitting.with_rows_apart),
        }
        for (label, (place, refit)), lines in zip(steppers.items(), fitting.far_cell, strict=True):
            change = partial(self._refit, refit)
            self._form.number(canvas, captioned(canvas, place, label), label, abs(lines), apart, change)
        less, field, more = columns(captioned(canvas, turn, "Turn, if crooked"), 26, 0, 26, gap=2)
        degrees = fitting.lattice.turn
        button(canvas, less, "−", partial(self._turn_to, degrees - _TURN_STEP), name="Turn -")
        button(canvas, more, "+", partial(self._turn_to, degrees + _TURN_STEP), name="Turn +")
        self._form.text(canvas, field, "Turn", f"{round(degrees, 2):g}°", self._turn_as_typed, align="centre")
        return turn.bottom

    def _refit(self, refit: Callable[[int], Fitting], lines: int) -> None:
        if (fitting := refit(lines)) is self.fitting:
            raise Refusal("No grid fits the marks so. Drag them further apart, corner to corner.")
        self.change(fitting)

    def _turn_as_typed(self, typed: str) -> None:
        try:
            degrees = float(typed.removesuffix("°").replace("−", "-").replace(",", "."))
        except ValueError:
            raise Refusal(
                f'The turn should be a number of degrees, such as -0.5, but is "{typed[:40]}".'
            ) from None
        self._turn_to(degrees)

    def _turn_to(self, degrees: float) -> None:
        if not abs(degrees) <= MOST_TURN:
            raise Refusal(
                f"The grid turns at most {MOST_TURN} degrees either way. Straighten the picture first."
            )
        self.change(self.fitting.turned_to(round(degrees, 2)))

    def _draw_trim(self, canvas: Canvas, column: FRect, top: float) -> float:
        top, cells = heading(canvas, column, top + 2, "Cells to leave out, as margin"), self.fitting.board[1]
        for side, label in enumerate(_SIDES):
            half = columns(row_at(column, top + side % 2 * 32), 0, 0, gap=12)[side // 2]
            canvas.text(label, half.left + 1, half.centery, style.TextStyle(14))
            lines, left = self.fitting.trim[side], cells.height if side % 2 else cells.width
            allowed, place = NumberRange(0, max(lines + left - 1, 0)), columns(half, 46, 0)[1]
            self._form.number(canvas, place, label, lines, allowed, partial(self._trim, side))
        return top + 60

    def _trim(self, side: int, lines: int) -> None:
        self.change(self.fitting.trimmed(side, lines))
