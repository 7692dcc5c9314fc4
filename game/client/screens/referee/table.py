"""What the referee's tools work on: the seat, its map, and the fields that are typed in."""

from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.map_pane import MapPane
from game.client.screens.referee.export import Exporter
from game.client.shell.app import App
from game.client.ui.form import Form
from game.hosting.feed import UpdateFeed
from game.hosting.referee_seat import RefereeSeat


class RefereeTable:
    def __init__(self, app: App, seat: RefereeSeat) -> None:
        self.app, self.seat, self.editor = app, seat, seat.editor
        self.form, self.exporter = Form(), Exporter(app, seat.editor, seat.source)
        self.map = MapPane(app, self._animator(len(seat.editor.battle.journal)), lambda: seat.view)

    def _animator(self, start: int) -> EventAnimator:
        self._feed = UpdateFeed(self.editor.battle, self.seat.viewer, start)
        return EventAnimator(self.editor.setup, self._feed.recording)

    def show_from(self, start: int | None = None) -> None:
        """Animate the journal from a place in it, or with None show its end."""
        self.map.map_view.art.setup = self.editor.setup
        self.map.animator = self._animator(len(self.editor.battle.journal) if start is None else start)

    def follow(self, from_the_start: bool) -> None:
        """Queue what has happened. If the editor has another battle, show that from its start or end."""
        if self._feed.battle is self.editor.battle:
            self.map.animator.queue += self._feed.take()
        else:
            self.show_from(0 if from_the_start else None)
            self.map.armed = None
