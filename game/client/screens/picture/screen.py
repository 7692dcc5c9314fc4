"""The screen on which a picture gets its grid. It leads to the referee's table, on a new map."""

import dataclasses
from functools import partial

import pygame
from pygame import FRect, Vector2

from game.client.panels import top_bar
from game.client.screens.menu.rules_choice import draw_rules_choice
from game.client.screens.picture.panel import WAYS, FitPanel, draw_mark
from game.client.screens.picture.view import PictureView, copies_of, pixel_of
from game.client.screens.referee.screen import RefereeScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.column import row_at
from game.client.ui.form import Form, FormScreen, captioned, columns
from game.client.ui.gestures import SLIP, ZOOM_KEYS, wheel_zoom
from game.client.ui.pick_file import typed_path
from game.client.ui.shapes import Point
from game.client.ui.widgets import Scroll, button
from game.files.base.disk import as_text, create_files
from game.generate.default_scenario import title_from
from game.generate.picture.fitting import Fitting
from game.generate.picture.printed_grid import PrintedGrid
from game.generate.picture.reader import MapPhoto
from game.generate.picture.writer import picture_map_files, unused_folder
from game.generate.starter_folder import MAP
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import DEFAULT_RULES, rule_set, rule_sets
from game.referee.editor import PositionEditor
from game.referee.new_position import bare_map

_PANEL, _BAR = 344, 40
_GRIP = 18  # how near a mark a press takes hold of it
_FOUND = (
    "Check that the pink lines lie on the printed ones. If not, drag each mark to the centre of its cell."
)
_BY_HAND = (
    "Drag each mark to the centre of a printed cell, far apart. Then say how many columns apart they are."
)
_NO_GRID = "Choose the kind of cell, and how many go across."


class FitScreen(FormScreen):
    def __init__(self, app: App, photo: MapPhoto) -> None:
        self._app, self._photo, self.form, self._scroll = app, photo, Form(), Scroll()
        size, copies = photo.image.size, copies_of(photo.image)
        self._found = Fitting.found(size, PrintedGrid(photo.image))
        self.view, self.panel = PictureView(copies, size), FitPanel(self.form, copies, size, self._found)
        self.rules, self._offered = rule_set(DEFAULT_RULES), list(rule_sets())
        self.folder = unused_folder(photo.path)
        self._pressed_at: Vector2 | None = None
        # While a mark is dragged: the fit when it was taken, and the way from the pointer to the mark.
        self._held: tuple[Fitting, Vector2] | None = None
        self._has_panned = False

    def _go_on(self) -> None:
        self.form.finish()
        fit, cells = self.panel.fitting.board
        create_files(picture_map_files(self._photo, fit, cells, self.rules.name, self.folder))
        blank = bare_map(path := self.folder / MAP)
        setup = dataclasses.replace(blank.setup, title=title_from(self._photo.path))
        seat = RefereeSeat(PositionEditor(dataclasses.replace(blank, setup=setup)))
        seat.source = path
        screen = RefereeScreen(self._app, seat)
        screen.table.exporter.adopt(path)
        self._app.show(screen)

    def _set_folder(self, typed: str) -> None:
        beside = unused_folder(self._photo.path)
        self.folder = beside.parent / typed_path(typed) if typed else beside

    # The mouse and the keys

    def intercept(self, event: pygame.Event) -> bool:
        if self._pressed_at is not None and event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            released = event.type == pygame.MOUSEBUTTONUP and event.button <= pygame.BUTTON_RIGHT
            self._drag(Vector2(event.pos), released)
            return True
        return super().intercept(event)

    def on_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.view.zoom_about(self._app.pointer, wheel_zoom(event.y))
        elif event.type == pygame.MOUSEBUTTONDOWN and event.button <= pygame.BUTTON_RIGHT:
            self._pressed_at, self._has_panned = Vector2(event.pos), event.button != pygame.BUTTON_LEFT
            if not self._has_panned and (mark := self._mark_at(event.pos)) is not None:
                fitting, self.panel.chosen_mark = self.panel.fitting, mark
                self._held = fitting, self.view.to_screen(fitting.marks[mark]) - event.pos

    def _mark_at(self, point: Point) -> int | None:
        gaps = [self.view.to_screen(mark).distance_to(point) for mark in self.panel.fitting.marks]
        return (
            gaps.index(min(gaps)) if self.panel.has_marks and min(gaps) <= _GRIP * self._app.scale else None
        )

    def _drag(self, to: Vector2, released: bool) -> None:
        assert self._pressed_at is not None
        view, panel = self.view, self.panel
        if self._held:
            fitting, offset = self._held
            pixel = pixel_of(view.on_picture(view.to_picture(to + offset)))
            panel.change(fitting if to == self._pressed_at else fitting.dragged(panel.chosen_mark, pixel))
        elif self._has_panned or to.distance_to(self._pressed_at) > SLIP * self._app.scale:
            view.pan(to - self._pressed_at)
            self._pressed_at, self._has_panned = to, True
        elif released and panel.has_marks:
            panel.change(panel.fitting.marked_at(pixel_of(view.on_picture(view.to_picture(to)))))
        if released:
            self._pressed_at = self._held = None

    def on_key(self, key: str) -> None:
        if key in WAYS and self.panel.has_marks:
            self.panel.nudge(self.panel.chosen_mark, key)
        elif key in ZOOM_KEYS:
            self.view.zoom_about(self.view.window.center, ZOOM_KEYS[key])
        elif key == "0":
            self.view.fitted = True

    # Drawing

    def draw(self, canvas: Canvas) -> None:
        whole, (fit, cells) = canvas.rect, self.panel.fitting.board
        top, bar = FRect(0, 0, whole.width, top_bar.HEIGHT), FRect(0, whole.bottom - _BAR, whole.width, _BAR)
        side = FRect(whole.right - _PANEL, top.bottom, _PANEL, bar.top - top.bottom)
        area, why_not = FRect(0, top.bottom, side.left, side.height), fit.why_no_board(cells)
        self.view.place(canvas.pixels(area))
        self.view.draw(canvas.surface, fit, None if cells.empty else cells)
        with canvas.clipped(area):
            for number, mark in enumerate(self.panel.fitting.marks if self.panel.has_marks else ()):
                draw_mark(
                    canvas, self.view.to_screen(mark) / canvas.scale, number, number == self.panel.chosen_mark
                )
        canvas.panel(side, style.PANEL)
        self._scroll.draw(canvas, side, partial(self._draw_column, canvas, side.inflate(-33, 0)))
        self._draw_top(canvas, top)
        canvas.panel(bar, style.PANEL)
        canvas.box(FRect(side.left, bar.top - 1, side.width, 1), style.RULE)
        size = f"{cells.width} by {cells.height} {'hexes' if fit.grid.is_hex else 'squares'}"
        words = why_not or f"{size}, {fit.cell[0]:.1f} pixels apart. The wheel zooms, and a drag pans."
        canvas.text(words, 12, bar.centery, style.BODY.coloured(style.BAD if why_not else style.TEXT))
        back, on = columns(FRect(side.left + 4, bar.top + 4, side.width - 10, _BAR - 8), 96, 0, gap=4)
        button(canvas, back, "Main menu", self._app.navigator.show_menu)
        button(
            canvas, on, "Next: tag the terrain", self._go_on, "return", disabled_reason=why_not, look="main"
        )

    def _draw_top(self, canvas: Canvas, rect: FRect) -> None:
        title = f"Fit a grid to {as_text(self._photo.path.name)}"
        words = _NO_GRID if not self.panel.has_marks else _FOUND if self._found else _BY_HAND
        top_bar.draw_title_bar(canvas, rect, title, words, rect.width - 140)
        if self._found and self.panel.has_marks and self.panel.fitting != self._found:
            place = FRect(rect.right - 108, rect.top + 8, 100, 28)
            reset = partial(self.panel.change, self._found)
            button(canvas, place, "Start again", reset, "ctrl+z", tip="Go back to the grid that was found")

    def _draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        row = captioned(canvas, row_at(column, self.panel.draw(canvas, column, top) + 28), "Rules")
        row = draw_rules_choice(canvas, row, self._offered, self.rules, partial(setattr, self, "rules"))
        row = captioned(canvas, row.move(0, 54), "New folder, for the map and its scenario")
        is_beside = self.folder.parent == self._photo.path.absolute().parent
        shown, whole = as_text(self.folder.name if is_beside else self.folder), as_text(self.folder)
        self.form.text(canvas, row, "Folder", shown, self._set_folder, tip=whole)
        return row.bottom + 10
