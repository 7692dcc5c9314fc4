"""Stepping through a battle, forwards and back."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from functools import partial
from typing import Any

from pygame import FRect

from game.client.panels.mission import MissionDialog
from game.client.panels.top_bar import Prompt
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import BoardPanels, ScreenParts
from game.client.screens.board.screen import BoardScreen
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.dialogs import Choice, OptionsDialog
from game.client.ui.screen import Screen
from game.client.ui.shapes import Point
from game.client.ui.widgets import BUTTON, button
from game.engine.events import LogLine, RoundBegan
from game.engine.setup import Setup
from game.engine.state import REFEREE
from game.hosting.messages import Recording

AskForReplay = Callable[[Callable[[Recording[Any]], object], str], object]  # for a viewer; it answers later


class ReplayScreen(BoardScreen):
    """A place in the replay is a count of its updates."""

    keeps_second_window = True
    at_table = True

    def __init__(
        self,
        app: App,
        setup: Setup[Any, Any],
        recording: Recording[Any],
        back: Screen | None = None,
        ask: AskForReplay | None = None,
    ) -> None:
        """Step through a recording. `ask` fetches it as another viewer saw it, where that spoils nothing."""
        self._app, self._setup, self._back, self._ask = app, setup, back, ask
        self._load(recording)
        self.map = MapPane(app, self._animator_at(0))
        self.panels = BoardPanels(self.map)

    def _load(self, recording: Recording[Any]) -> None:
        self._recording = recording
        events = list(enumerate((update.event for update in recording.updates), 1))
        # A step ends with a line of the log.
        ends = [count for count, event in events if isinstance(event, LogLine | RoundBegan)]
        self._stops = sorted({0, *ends[:-1], len(events)})
        # The first round begins where the replay does.
        self._rounds = [count for count, event in events if isinstance(event, RoundBegan)][1:]
        self._until = 0  # where the animation that is under way ends
        self._playing = False

    def _choose_view(self, ask: AskForReplay) -> None:
        viewers = {REFEREE: "Everything", **{side.id: f"As {side.name} saw it" for side in self._setup.sides}}
        options = [Choice(label, partial(ask, self._switch_to, viewer)) for viewer, label in viewers.items()]
        self._app.open_dialog(OptionsDialog("Whose view?", options))

    def _switch_to(self, recording: Recording[Any]) -> None:
        """Show another view, from the start of the round that is on the screen."""
        rounds_gone = bisect_right(self._rounds, self._shown)
        self._load(recording)
        self.map.deselect()
        self.go_to([0, *self._rounds][rounds_gone])

    def _animator_at(self, count: int) -> EventAnimator:
        done = self._recording.updates[:count]
        view = next((update.view for update in reversed(done) if update.view), self._recording.start)
        past = [update.event for update in done if update.event]
        return EventAnimator(self._setup, Recording(past, view, []))

    @property
    def _shown(self) -> int:
        return self._until - len(self.map.animator.queue)

    @property
    def _step(self) -> int:
        return bisect_right(self._stops, self._shown) - 1

    def update(self, seconds: float) -> bool:
        self._playing &= self.map.animator.behind
        return self.map.animate(seconds) | super().update(seconds)

    def go_to(self, count: int, until: int | None = None) -> None:
        """Jump to a place, and animate on from it as far as `until`."""
        self._until, self._playing = count if until is None else until, False
        self.map.animator = self._animator_at(count)
        self.map.animator.queue += self._recording.updates[count : self._until]

    def step(self, forwards: bool, by_round: bool = False) -> None:
        stops = [0, *self._rounds, self._stops[-1]] if by_round else self._stops
        here = self._shown if self._playing else self._until
        if forwards:
            there = stops[min(bisect_right(stops, here), len(stops) - 1)]
            self.go_to(there if by_round else here, there)
        else:
            self.go_to(stops[max(bisect_left(stops, here) - 1, 0)])

    def play_or_pause(self) -> None:
        end, play = self._stops[-1], not self._playing
        self.go_to(self._shown if self._shown < end else 0, end if play else None)
        self._playing = play

    def leave(self) -> None:
        if self._back is None:
            self._app.quit()
        else:
            self._app.show(self._back)

    def on_key(self, key: str) -> None:
        if key == "escape" and not self.map.selected and self._back:
            self.leave()
        elif key in ("home", "end"):
            self.go_to(self._stops[-1] if key == "end" else 0)
        else:
            super().on_key(key)

    def parts(self) -> ScreenParts:
        title = f"Replay: step {self._step} of {len(self._stops) - 1}"
        prompt = partial(Prompt, self.map.view.side, title, "Play it, step through it, or drag the bar.")
        leave = Choice("Back" if self._back else "Quit", self.leave)
        views = [Choice("View…", partial(self._choose_view, self._ask))] if self._ask else []
        buttons = *views, Choice("Help", self.panels.show_help, ("f1",)), leave
        parts = self.panels.plain_parts(prompt, buttons, self._draw_controls)
        return parts._replace(show_mission=lambda: self._app.open_dialog(MissionDialog(self.map.view)))

    def _draw_controls(self, canvas: Canvas, rect: FRect) -> None:
        controls = (
            ("«", partial(self.step, False, by_round=True), "page up", "A round back"),
            ("‹", partial(self.step, False), ",", "A step back"),
            ("Pause" if self._playing else "Play", self.play_or_pause, "space", None),
            ("›", partial(self.step, True), ".", "A step on"),
            ("»", partial(self.step, True, by_round=True), "page down", "A round on"),
        )
        left = rect.left
        for label, action, key, tip in controls:
            place = FRect(left, rect.top + 8, 50 if tip else rect.width - 224, rect.height - 7)
            words = BUTTON._replace(size=26) if tip else BUTTON
            button(
                canvas, place, label, action, key, tip=tip, look="plain" if tip else "main", text_style=words
            )
            left = place.right + 6
        self._draw_timeline(canvas, FRect(rect.left, rect.top - 1, rect.width, 5))

    def _draw_timeline(self, canvas: Canvas, bar: FRect) -> None:
        last = len(self._stops) - 1
        pitch = bar.width / max(last, 1)

        def seek(to: Point) -> None:
            self.go_to(self._stops[min(max(round((to[0] - bar.left) / pitch), 0), last)])

        canvas.box(bar, style.RAISED, 2)
        for count in self._rounds:
            x = bar.left + pitch * (bisect_right(self._stops, count) - 1)
            canvas.box(FRect(x, bar.top - 2, 1, 9), style.FAINT)
        canvas.disc((bar.left + pitch * self._step, bar.centery), 6, style.GOLD)
        canvas.add(HitArea(bar.inflate(12, 8), "Timeline", on_drag=seek))
