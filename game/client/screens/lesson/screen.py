"""The referee's table with a lesson on it."""

import os
from collections.abc import Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.overlays.ruler import Ruler
from game.client.panels.top_bar import Prompt
from game.client.screens.board.animation import EventAnimator
from game.client.screens.lesson import panels
from game.client.screens.referee import menus
from game.client.screens.referee.screen import PLAY, RefereeScreen
from game.client.screens.referee.seat import RefereeSeat
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, OptionsDialog
from game.client.ui.form import columns
from game.client.ui.pick_file import PickFile
from game.client.ui.widgets import Scroll, button
from game.files.locate import user_folder
from game.lessons.file import Lesson, bundled_lessons
from game.lessons.runner import LessonRunner, read_lesson
from game.lessons.text import TextPiece

_COLUMN, _BUTTONS, _MARGIN = 320, 216, 16


def open_lesson(app: App, path: Path) -> None:
    app.show(LessonScreen(app, read_lesson(path)))


def offer_lessons(app: App) -> None:
    start = partial(open_lesson, app)
    folder = user_folder() if os.path.isdir(user_folder()) else Path.home()  # noqa: PTH112 - it never raises
    own = Choice(
        "Open a lesson…",
        lambda: app.open_dialog(PickFile(app.open_dialog, "Open a lesson", folder, [".toml"], start)),
    )
    app.open_dialog(
        OptionsDialog(
            "Lessons",
            [*(Choice(title, partial(start, path)) for title, path in bundled_lessons().items()), own],
        )
    )


class _Lectern(RefereeSeat):
    def _save_quietly(self) -> None:
        """A demonstration must not push a real battle out of the autosaves."""


class LessonScreen(RefereeScreen):
    """Presented, the odds and the log move into the side column, which leaves the map its height."""

    def __init__(self, app: App, lesson: Lesson) -> None:
        self.teaching = LessonRunner(lesson)
        super().__init__(app, _Lectern(self.teaching.editor))
        self._text: tuple[object, list[TextPiece]] = None, []
        self._text_scroll, self._strip_height = Scroll(), 0.0
        self.present()
        self.go_to(0)

    def go_to(self, number: int) -> None:
        teaching = self.teaching
        if trouble := teaching.go_to(number):
            self.app.show_toast(trouble)
        if teaching.step.orders is not None:
            self.open_tab(PLAY)
        self._follow()
        if teaching.step.orders is not None:
            self.playback = EventAnimator(self.battle, self.chair.eyes, teaching.log_from)
        self.compare.pin_to(teaching.pin)
        self._before, self._before_under = teaching.before, self.desk.setup
        self.compare.before = self._before or self.compare.before
        overlay = teaching.step.overlay or ""
        self.compare.shows_heat = overlay == "heat"
        self.sight.showing = "" if overlay == "heat" else overlay.capitalize()
        self.sight.ruler = teaching.line and Ruler(*teaching.line, pinned=True)
        self.selected = teaching.selected
        self._scroll.offset = self._text_scroll.offset = 0

    @property
    def pieces(self) -> list[TextPiece]:
        teaching, compare, ruler = self.teaching, self.compare, self.sight.ruler
        if self._before_under is not self.desk.setup and compare.before is self._before:
            # A house rule changes both halves, or the text would credit it to this step.
            self._before, self._before_under = teaching.before, self.desk.setup
            compare.before = self._before or compare.before
        line = (ruler.start, ruler.end) if ruler and ruler.start and ruler.end else None
        asked = compare.pin or teaching.pin, compare.before if compare.pin else self._before, line
        if (key := (teaching.number, self.desk.setup, self.desk.battle.state, asked)) != self._text[0]:
            self._text = key, teaching.text(*asked)
        return self._text[1]

    @property
    def deciding(self) -> bool:
        return not self.presenting and super().deciding

    @property
    def side_width(self) -> float:
        return _COLUMN if self.presenting else super().side_width

    @property
    def shows_cell(self) -> bool:
        return not self.presenting and super().shows_cell

    @property
    def below_height(self) -> float:
        return self._strip_height + (0 if self.presenting else super().below_height)

    def _text_width(self, strip_width: float) -> float:
        return strip_width - 2 * _MARGIN - _BUTTONS * (not self.presenting)

    def draw(self, canvas: Canvas) -> None:
        width = self._text_width(canvas.rect.width - self.side_width)
        self._strip_height = panels.text_height(canvas, self.pieces, width)
        super().draw(canvas)

    def draw_below(self, canvas: Canvas, rect: FRect) -> None:
        strip = FRect(rect.left, rect.bottom - self._strip_height, rect.width, self._strip_height)
        if not self.presenting:
            super().draw_below(canvas, FRect(rect.topleft, (rect.width, strip.top - rect.top)))
        canvas.panel(strip, style.PAPER)
        words = FRect(strip.left + _MARGIN, strip.top, self._text_width(strip.width), strip.height)
        self._text_scroll.draw(
            canvas,
            words.inflate(2 * _MARGIN, 0),
            lambda top: panels.draw_text(canvas, words, top, self.pieces),
        )
        if not self.presenting:
            place = FRect(strip.right - _BUTTONS, strip.bottom - 46, _BUTTONS - 10, 36)
            canvas.text(
                self._progress, place.centerx, place.top - 16, style.STRONG.coloured(style.INK), "centre"
            )
            self._draw_buttons(canvas, place)

    @property
    def _progress(self) -> str:
        return f"Step {self.teaching.number + 1} of {len(self.teaching.lesson.steps)}"

    def _draw_buttons(self, canvas: Canvas, rect: FRect) -> None:
        number, (back, reset, onward) = self.teaching.number, columns(rect, 56, 56, 0, gap=6)
        button(
            canvas,
            back,
            "Back",
            partial(self.go_to, number - 1),
            "page up",
            "[",
            disabled_reason="This is the first step." * (not number),
        )
        button(
            canvas,
            reset,
            "Reset",
            partial(self.go_to, number),
            tip="Lay this step out afresh. House rules stay.",
        )
        if number + 1 < len(self.teaching.lesson.steps):
            button(canvas, onward, "Next", partial(self.go_to, number + 1), "page down", "]", look="main")
        else:
            button(
                canvas,
                onward,
                "Lessons…",
                partial(menus.once_saved, self, partial(offer_lessons, self.app)),
                look="main",
            )

    def draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        self._draw_buttons(canvas, rect) if self.presenting else super().draw_foot(canvas, rect)

    def draw_column(self, canvas: Canvas, column: FRect, top: float) -> float:
        if self.presenting and not self.selected and (pin := self.compare.pin):
            top = panels.draw_odds(canvas, column, top, self.shown, self.compare.before, self.compare.after)
            target = self.shown.units.get(pin.target)
            return panels.draw_ground(canvas, column, top, self.shown, target) if target else top
        if self.presenting and not self.selected and self.desk.begun:
            self.log.draw(
                canvas,
                column.inflate(32, 0).move(1, 0),
                self.setup,
                self.battle.journal,
                self.playback.shown,
                self.playback.side,
            )
            return top
        return super().draw_column(canvas, column, top)

    def prompt(self) -> Prompt:
        return Prompt(None, self.setup.title, self._progress) if self.presenting else super().prompt()

    def top_buttons(self) -> Sequence[Choice]:
        return [*super().top_buttons(), *[Choice("Menu", self.show_menu, ("f10",))] * self.presenting]
