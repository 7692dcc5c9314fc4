"""Stepping through a battle, forwards and back."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from functools import partial
from typing import Any

from pygame import FRect

from game.client.panels.top_bar import Prompt
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.screen import BoardScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import Choice
from game.client.ui.screen import Screen
from game.client.ui.widgets import BUTTON, button
from game.engine.battle import Battle
from game.engine.events import LogLine, RoundBegan
from game.engine.history import witnessed


class ReplayScreen(BoardScreen):
    def __init__(self, app: App, battle: Battle[Any, Any], side: str, back: Screen | None = None) -> None:
        super().__init__(app, EventAnimator(battle, side, 0))
        self._back = back
        seen = [(count, event) for count, event in enumerate(battle.journal, 1) if witnessed(event, side)]
        # A step ends with a line of the log.
        ends = [count for count, event in seen if isinstance(event, LogLine | RoundBegan)]
        self._stops = sorted({0, *ends[:-1], len(battle.journal)})
        # The first round begins where the replay does.
        self._rounds = [count for count, event in seen if isinstance(event, RoundBegan)][1:]
        self._until = 0
        self._playing = False

    def update(self, seconds: float) -> bool:
        self._playing &= self.playback.behind
        return self.play_on(seconds, self._until) | super().update(seconds)

    def go_to(self, count: int) -> None:
        self.playback.jump_to(count)
        self._until, self._playing = self.playback.shown, False

    def _seek(self, step: int) -> None:
        self.go_to(self._stops[min(max(step, 0), len(self._stops) - 1)])

    def step(self, forwards: bool, stops: list[int] | None = None) -> None:
        stops = self._stops if stops is None else [0, *stops, self._stops[-1]]
        here = self.playback.shown if self._playing else self._until
        if not forwards:
            self.go_to(stops[max(bisect_left(stops, here) - 1, 0)])
            return
        there = stops[min(bisect_right(stops, here), len(stops) - 1)]
        self.go_to(here if stops is self._stops else there)
        self._until = there

    def play_or_pause(self) -> None:
        playing = self._playing
        self.go_to(self.playback.shown if self.playback.behind else 0)
        if not playing:
            self._until, self._playing = self._stops[-1], True

    def leave(self) -> None:
        if self._back is None:
            self.app.quit()
        else:
            self.app.show(self._back)

    def on_key(self, key: str) -> None:
        if key == "escape" and not self.selected and self._back:
            self.leave()
        elif key in ("home", "end"):
            self.go_to(self._stops[-(key == "end")])
        else:
            super().on_key(key)

    def _step_at(self, count: int) -> int:
        return bisect_right(self._stops, count) - 1

    def prompt(self) -> Prompt:
        return Prompt(
            None,
            f"Replay: step {self._step_at(self.playback.shown)} of {len(self._stops) - 1}",
            "Play it, step through it, or drag the bar.",
        )

    def top_buttons(self) -> Sequence[Choice]:
        return Choice("Help", self.show_help, ("f1",)), Choice("Back" if self._back else "Quit", self.leave)

    def draw_foot(self, canvas: Canvas, rect: FRect) -> None:
        controls = (
            ("«", partial(self.step, False, self._rounds), "page up", "A round back"),
            ("‹", partial(self.step, False), ",", "A step back"),
            ("Pause" if self._playing else "Play", self.play_or_pause, "space", ""),
            ("›", partial(self.step, True), ".", "A step on"),
            ("»", partial(self.step, True, self._rounds), "page down", "A round on"),
        )
        left = rect.left
        for label, action, key, tip in controls:
            place = FRect(left, rect.top + 12, 50 if tip else rect.width - 224, rect.height - 6)
            words = BUTTON._replace(size=26) if tip else BUTTON
            button(
                canvas, place, label, action, key, tip=tip, look="plain" if tip else "main", text_style=words
            )
            left = place.right + 6
        # The bar counts steps, since a count of events would show how much went on unseen.
        bar, last = FRect(rect.left, rect.top - 2, rect.width, 5), max(len(self._stops) - 1, 1)
        canvas.box(bar, style.RAISED, 2)
        for count in self._rounds:
            canvas.box(
                FRect(bar.left + bar.width * self._step_at(count) / last, bar.top - 2, 1, 9), style.FAINT
            )
        canvas.disc(
            (bar.left + bar.width * self._step_at(self.playback.shown) / last, bar.centery), 6, style.GOLD
        )
        canvas.add(
            HitArea(
                bar.inflate(12, 12),
                "Timeline",
                on_drag=lambda to: self._seek(round((to[0] - bar.left) / bar.width * last)),
            )
        )
