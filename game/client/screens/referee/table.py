"""What the referee's tools work on: the seat, its map, and the fields that are typed in."""

from collections.abc import Callable
from pathlib import Path

from game.client.panels.mission import MissionDialog, has_own_terms
from game.client.screens.board.animation import EventAnimator
from game.client.screens.board.map_pane import MapPane
from game.client.screens.referee.export import Exporter
from game.client.shell.app import App
from game.client.ui.form import Form
from game.engine.state import REFEREE
from game.files.base.file_kind import SAVE_SUFFIX
from game.hosting.feed import UpdateFeed
from game.hosting.referee_seat import RefereeSeat


class RefereeTable:
    def __init__(self, app: App, seat: RefereeSeat) -> None:
        self.app, self.seat, self.editor = app, seat, seat.editor
        self.form, self.exporter = Form(), Exporter(app, seat.editor, seat.source)
        self.map = MapPane(app, self._animator(len(seat.editor.battle.journal)), lambda: seat.view)
        self._briefed: set[str] = set()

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

    def go_back(self, go: Callable[[], None]) -> None:
        """Go back in the battle, and say which events that costs, for naming a unit or a tag added since."""
        before = self.editor.setup.script.events
        go()
        if lost := [event.id for event in before if event.id not in self.editor.setup.script.event_ids]:
            which = f": {', '.join(lost)}" if self.seat.viewer == REFEREE else ""
            left_out = "Events about units that were added later are left out"
            self.app.show_toast(f"{left_out}{which}. Undo goes back.")

    @property
    def legend_file(self) -> Path | None:
        """The map or scenario that the table opened, if its tiles can be given terrain."""
        art, path = self.map.map_view.art, self.exporter.scenario_path or self.seat.source
        has_own_tiles = not (art.has_bundled_tiles or art.is_tagged)
        return (
            path if has_own_tiles and not self.editor.begun and path and path.suffix != SAVE_SUFFIX else None
        )

    def name_tiles(self) -> None:
        def go() -> None:
            assert self.legend_file is not None
            self.app.navigator.name_terrain(self.legend_file)

        self.app.leave(go)

    def show_mission(self) -> None:
        """Show the briefing and the mission of the side whose view is on the screen."""
        view = self.seat.view
        self.app.open_dialog(MissionDialog(view, view.setup.side(view.side).briefing))

    def brief_newcomer(self) -> None:
        """Show a side its mission when it first has the view in a battle, if there is anything to tell."""
        setup, side = self.editor.setup, self.seat.viewer
        if side in setup.side_ids and side not in self._briefed and self.editor.battle.sides_to_act:
            self._briefed.add(side)
            if setup.side(side).briefing or has_own_terms(setup):
                self.show_mission()
