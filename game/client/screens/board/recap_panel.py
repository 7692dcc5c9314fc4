"""The recap as the player meets it: marks on the map, and a few lines that fold away to a button."""

from collections.abc import Sequence
from typing import Literal

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.map.designations import designations_in
from game.client.map.map_view import side_colours
from game.client.panels.dice import card_image
from game.client.panels.flowing_text import LINE, flowed, sentence_pieces
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.floating import IN_RECAP
from game.client.screens.board.labels import word_image
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import ScreenParts
from game.client.screens.board.recap import Recap, RecapLine, recap_lines
from game.client.screens.board.recap_marks import RecapMarks
from game.client.screens.board.scenes import Scene
from game.client.screens.board.spotlight import attacks_in_question
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.widgets import Scroll, button, draw_floating
from game.engine.commands import COMMIT
from game.engine.state import Command
from game.engine.view import AnyView

_WIDTH, _HEAD, _PAD = 330, 34, 10
_MOST_LINES = 9
_KEY = "o"


class RecapPanel:
    def __init__(self, pane: MapPane) -> None:
        self._pane, self._marks, self._scroll = pane, RecapMarks(pane.map_view), Scroll()
        self.recap = Recap()
        self._set_aside: dict[str, Recap] = {}  # those of the sides that are looking away
        self.state: Literal["open", "faded", "away"] = "open"
        self._is_wanted = True  # until the player hides it, after which news does not bring it back
        self._last_frame: tuple[object, int] | None = None  # its selection, and the count of inputs
        self._summed_up: Sequence[Scene] = ()
        self._lines: list[RecapLine] = []
        self._marked: set[Cell] = set()  # which panels should keep off
        self._images: dict[tuple[RecapLine, int], pygame.Surface] = {}
        self.follow(pane.animator)

    @property
    def is_open(self) -> bool:
        return self.state == "open" and bool(self.recap.scenes)

    def follow(self, animator: EventAnimator) -> None:
        """Collect the scenes of a new animator, in place of any that it is to show again."""
        self.recap.rewind(len(animator.log))
        animator.on_scene = self.recap.add

    def hand_over(self, leaving: str, arriving: str, in_private: bool) -> None:
        """Change to the next side's own recap. Sides that have all been watching share one."""
        if in_private:
            self._set_aside[leaving] = self.recap
            self.recap = self._set_aside.pop(arriving, Recap())
            self._pane.animator.on_scene = self.recap.add
        elif leaving != arriving:
            self._set_aside.clear()

    def note_orders(self, commands: Sequence[Command], view: AnyView) -> None:
        """Take note of orders. A reaction, or a yes or no, is too small a decision to end the recap."""
        self.fade()
        self._pane.animator.slow_down()
        if any(command.unit or command == COMMIT for command in commands) and not attacks_in_question(view):
            self.recap.close()

    def added_to(self, parts: ScreenParts) -> ScreenParts:
        """Return a screen's parts with the recap among them."""

        def draw_marks(canvas: Canvas, over_counters: bool) -> None:
            # Trails go over the shading of a unit's reach, and results under its odds.
            layers = [self._draw_marks, parts.marks] if over_counters else [parts.marks, self._draw_marks]
            for draw in layers:
                draw(canvas, over_counters)

        def draw_notes(canvas: Canvas) -> None:
            parts.notes(canvas)
            self._draw_panel(canvas)

        def on_click(cell: Cell | None) -> None:
            self.fade()
            parts.on_click(cell)

        return parts._replace(marks=draw_marks, notes=draw_notes, on_click=on_click)

    def open(self) -> None:
        self.state, self._is_wanted, self._last_frame, self._scroll = "open", True, None, Scroll()

    def fade(self) -> None:
        """Make way for the player's orders."""
        self.state = "faded" if self.state == "open" else self.state

    def _put_away(self) -> None:
        self.state, self._is_wanted = "away", False

    def _play_again(self) -> None:
        self._pane.animator.repeat(self.recap.scenes)

    def _draw_marks(self, canvas: Canvas, over_counters: bool) -> None:
        if self.recap.catch_up(self._pane.view.side) and self._is_wanted:
            self.open()
        self._fade_if_selecting()
        if self.state == "open":
            self._pane.animator.words.clear()  # the recap has the same words
            if over_counters:
                if self._summed_up is not self.recap.scenes:
                    self._sum_up()
                self._pane.floats.avoid(self._marked, IN_RECAP)
        if self.recap.scenes and self.state != "away":
            self._marks.draw(canvas, self.recap.scenes, self._pane.view, over_counters, self.state == "faded")

    def _fade_if_selecting(self) -> None:
        """Fade if a key or a click has changed the selection. A unit that selects itself does not count."""
        selection, inputs = (self._pane.selected, self._pane.armed), self._pane.app.inputs
        if self._last_frame and selection != self._last_frame[0] and inputs != self._last_frame[1]:
            self.fade()
        self._last_frame = selection, inputs

    def _sum_up(self) -> None:
        view, self._summed_up, self._images = self._pane.view, self.recap.scenes, {}
        self._lines = recap_lines(self._summed_up, view)
        results = {cell for line in self._lines for cell in line.subject.cells}
        shooters = {scene.tracer.start for scene in self._summed_up if scene.tracer}
        self._marked = {
            *results,
            *shooters,
            *(trail.cells[-1] for scene in self._summed_up for trail in scene.trails),
            *(near for cell in results for near in view.setup.board.neighbours(cell)),
        }

    def _draw_panel(self, canvas: Canvas) -> None:
        if not self._images and self.state == "open" and self._pane.is_catching_up:
            return  # the frames in which control comes back are full ones
        if self._summed_up is not self.recap.scenes:
            self._sum_up()
        if not (lines := self._lines):
            return
        floats = self._pane.floats
        if self.state != "open":
            tip = "Show what happened since your last orders"
            button(canvas, floats.place("recap button", (72, 26)), "Recap", self.open, _KEY, tip=tip)
            return
        width = floats.note_width(_WIDTH)
        rows = [(line, self._image(line, width - 2 * _PAD, canvas.scale)) for line in lines]
        height = min(sum(image.height for _, image in rows) / canvas.scale, _MOST_LINES * LINE)
        rect = floats.place("recap", (width, _HEAD + height + 6.5))
        draw_floating(canvas, rect, style.WELL)
        self._draw_head(canvas, rect)
        window = FRect(rect.left, rect.top + _HEAD, rect.width, rect.height - _HEAD - 6)
        self._scroll.draw(canvas, window, lambda top: self._draw_rows(canvas, window, top, rows))

    def _draw_head(self, canvas: Canvas, rect: FRect) -> None:
        hide = FRect(rect.right - 52, rect.top + 6, 46, 24)
        again = FRect(hide.left - 84, hide.top, 80, 24)
        title = "Since your last orders" if rect.width > 305 else "Recap"
        canvas.text(title, rect.left + _PAD, hide.centery, style.SECTION)
        button(canvas, again, "Play again", self._play_again, f"shift+{_KEY}", tip="Watch it again")
        button(canvas, hide, "Hide", self._put_away, _KEY, tip="Put the recap away", name="Hide the recap")

    def _draw_rows(
        self, canvas: Canvas, window: FRect, top: float, rows: Sequence[tuple[RecapLine, pygame.Surface]]
    ) -> float:
        for line, image in rows:
            row = FRect(window.left + 4, top, window.width - 16, image.height / canvas.scale)
            if canvas.shows(row):
                if canvas.add(HitArea(row.copy(), f"Recap: {''.join(span.text for span in line.spans)}")):
                    canvas.box(row, style.RAISED, 4)
                    self._pane.spotlight.subject = line.subject
                canvas.surface.blit(image, canvas.at((window.left + _PAD, top)))
            top = row.bottom
        return top

    def _image(self, line: RecapLine, width: float, scale: float) -> pygame.Surface:
        key, view = (line, round(width * scale)), self._pane.view
        if key not in self._images:
            pieces = list(sentence_pieces(line.spans, designations_in(view, line.spans), view.setup, scale))
            gap = pygame.Surface((round(6 * scale), 1), pygame.SRCALPHA)
            if line.result:
                pieces += gap, word_image(view.setup, line.result, round(13 * scale))
            if line.card:
                pieces[:0] = card_image(line.card, side_colours(view.setup, line.card.side), 19, scale), gap
            self._images[key] = flowed([pieces], key[1], scale)
        return self._images[key]
