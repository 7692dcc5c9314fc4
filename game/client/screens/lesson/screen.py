"""The referee's screen with a lesson on it."""

import dataclasses
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect

from game.client.overlays.ruler import Ruler
from game.client.panels.top_bar import Prompt
from game.client.screens.board.panels import DrawPanel, ScreenParts
from game.client.screens.board.screen import BoardScreen
from game.client.screens.lesson import panels
from game.client.screens.referee import menus
from game.client.screens.referee.screen import RefereeScreen
from game.client.screens.referee.tabs import PLAY
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.form import columns
from game.client.ui.widgets import Scroll, button
from game.hosting.referee_seat import RefereeSeat
from game.lessons.file import Lesson
from game.lessons.runner import LessonRunner
from game.lessons.text import TextPiece

_COLUMN, _BUTTONS, _MARGIN = 320, 240, 16


class LessonScreen(BoardScreen):
    """Holds a referee's screen, which takes all input, and draws it with the lesson's text added."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        # Warnings, such as that a force is unusually small, are for the author, who has `check`.
        lesson = lesson._replace(scenario=dataclasses.replace(lesson.scenario, warnings=()))
        self._app, self.runner = app, LessonRunner(lesson)
        self.editor = self.runner.editor
        # A demonstration must not push a real battle out of the autosaves.
        self.referee = RefereeScreen(app, RefereeSeat(self.editor, autosaves=False), plays_presented=False)
        self.map, self.panels, self.compare = self.referee.map, self.referee.panels, self.referee.compare
        self._text: tuple[object, list[TextPiece]] = None, []
        self._text_scroll, self._strip_height = Scroll(), 0.0
        self.referee.present()
        self.magnification = self.referee.magnification
        self.go_to(0)

    def go_to(self, number: int) -> None:
        runner, sight = self.runner, self.map.sight
        if trouble := runner.go_to(number):
            self._app.show_toast(trouble)
        if runner.step.orders is not None:
            self.referee.tabs.open(PLAY)
        self.referee.follow()
        if runner.step.orders is not None:
            self.referee.table.show_from(runner.log_from)
        self.compare.pin_to(runner.pin)
        self._take_before()
        overlay = runner.step.overlay or ""
        self.compare.shows_heat = overlay == "heat"
        sight.showing = "" if overlay == "heat" else overlay.capitalize()
        sight.ruler = runner.line and Ruler(*runner.line, pinned=True)
        self.map.selected = runner.selected or ""
        self.panels.scroll.offset = self._text_scroll.offset = 0

    def _leave_for_learn(self) -> None:
        menus.once_saved(self.referee.table, self._app.navigator.show_learn)

    def _take_before(self) -> None:
        self._before, self._before_under = self.runner.before, self.editor.setup
        self.compare.before = self._before or self.compare.before

    @property
    def pieces(self) -> list[TextPiece]:
        """The step's text, with its figures as the table now gives them."""
        runner, compare, ruler = self.runner, self.compare, self.map.sight.ruler
        if self._before_under is not self.editor.setup and compare.before is self._before:
            self._take_before()  # a house rule changes both halves, or the text would credit it to this step
        line = (ruler.start, ruler.end) if ruler and ruler.start and ruler.end else None
        asked = compare.pin or runner.pin, compare.before if compare.pin else self._before, line
        if (key := (runner.number, self.editor.setup, self.editor.battle.state, asked)) != self._text[0]:
            self._text = key, runner.text(*asked)
        return self._text[1]

    def update(self, seconds: float) -> bool:
        self.magnification = self.referee.magnification
        return self.referee.update(seconds)

    def intercept(self, event: pygame.Event) -> bool:
        return self.referee.intercept(event)

    def on_key(self, key: str) -> None:
        self.referee.on_key(key)

    def on_mouse(self, event: pygame.Event) -> None:
        self.referee.on_mouse(event)

    def before_closing(self, then: Action) -> None:
        self.referee.before_closing(then)

    def take_file(self, path: Path) -> bool:
        return self.referee.take_file(path)

    # Drawing

    def parts(self) -> ScreenParts:
        parts = self.referee.parts()
        if not self.referee.presenting:
            below = partial(self._draw_under_tools, parts.below)
            return parts._replace(below=below, below_height=parts.below_height + self._strip_height)
        # Presented, the odds and the log move into the side column, which leaves the map its height.
        takes_column = not self.map.selected and (self.compare.pin or self.editor.begun)
        return parts._replace(
            prompt=lambda: Prompt(None, self.editor.setup.title, self._progress),
            buttons=[
                *parts.buttons,
                Choice("Learn", self._leave_for_learn),
                Choice("Menu", self.referee.show_menu, ("f10",)),
            ],
            foot=self._draw_buttons,
            column=self._draw_column if takes_column else parts.column,
            below=self._draw_text,
            below_height=self._strip_height,
            side_width=_COLUMN,
            shows_cell=False,
        )

    def _text_width(self, strip_width: float) -> float:
        return strip_width - 2 * _MARGIN - (0 if self.referee.presenting else _BUTTONS)

    def draw(self, canvas: Canvas) -> None:
        self.referee.follow()
        width = self._text_width(canvas.rect.width - self.parts().side_width)
        self._strip_height = panels.text_height(canvas, self.pieces, width)
        super().draw(canvas)
        self.referee.draw_over_map(canvas)

    def _draw_text(self, canvas: Canvas, strip: FRect) -> None:
        canvas.panel(strip, style.PAPER)
        words = FRect(strip.left + _MARGIN, strip.top, self._text_width(strip.width), strip.height)
        window = words.inflate(2 * _MARGIN, 0)
        self._text_scroll.draw(canvas, window, lambda top: panels.draw_text(canvas, words, top, self.pieces))

    def _draw_under_tools(self, draw_above: DrawPanel, canvas: Canvas, rect: FRect) -> None:
        strip = FRect(rect.left, rect.bottom - self._strip_height, rect.width, self._strip_height)
        draw_above(canvas, FRect(rect.topleft, (rect.width, strip.top - rect.top)))
        self._draw_text(canvas, strip)
        place = FRect(strip.right - _BUTTONS, strip.bottom - 46, _BUTTONS - 10, 36)
        canvas.text(self._progress, place.centerx, place.top - 16, style.STRONG.coloured(style.INK), "centre")
        self._draw_buttons(canvas, place)

    @property
    def _progress(self) -> str:
        return f"Step {self.runner.number + 1} of {len(self.runner.lesson.steps)}"

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        number, (back, reset, onward) = self.runner.number, columns(rect, 56, 56, 0, gap=6)
        why_not = None if number else "This is the first step."
        button(canvas, back, "Back", partial(self.go_to, number - 1), "page up", "[", disabled_reason=why_not)
        tip = "Lay this step out afresh. House rules stay."
        button(canvas, reset, "Reset", partial(self.go_to, number), tip=tip)
        if number + 1 < len(self.runner.lesson.steps):
            button(canvas, onward, "Next", partial(self.go_to, number + 1), "page down", "]", look="main")
        else:
            button(canvas, onward, "Back to Learn", self._leave_for_learn, look="main")

    def _draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        view, compare = self.map.view, self.compare
        if compare.pin is None:
            self.panels.folding.draw_log_in(canvas, column.inflate(32, 0).move(1, 0))
            return top + 1
        top = panels.draw_odds(canvas, column, top, view, compare.before, compare.after)
        target = view.units.get(compare.pin.target)
        return panels.draw_ground(canvas, column, top, view, target) if target else top
