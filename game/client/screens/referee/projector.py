"""The projector's window, and how much of what the referee does is passed on to it."""

from copy import copy
from dataclasses import replace
from typing import Protocol

from game.board.grid import Cell
from game.client.map.camera import Camera
from game.client.overlays.ruler import Ruler
from game.client.screens.board.map_pane import MapPane
from game.client.screens.projector.screen import ProjectorScreen, Showing
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.client.shell.second_window import SecondWindow
from game.client.ui.canvas import Canvas
from game.engine.state import PUBLIC
from game.hosting.onlooker import OnlookerConnection
from game.hosting.referee_seat import RefereeSeat
from game.hosting.seat import Seat

CAMERA, POINTER, RULER, OVERLAYS = "Camera", "Pointer", "Ruler", "Overlays"
_BLACK = 0, 0, 0


class ProjectedTable(Protocol):
    """As much of the referee's screen as the projector follows."""

    seat: RefereeSeat
    map: MapPane

    def follow(self) -> bool: ...

    @property
    def is_dragging(self) -> bool: ...

    @property
    def is_working_in_private(self) -> bool: ...


class Projector(SecondWindow):
    def __init__(self, app: App, table: ProjectedTable) -> None:
        super().__init__("Defilade projector")
        self._app, self._table = app, table
        self.is_blank = False
        self.follows: set[str] = set()
        self._framing: object = None  # the referee's camera, when it was last looked at
        self._followed: Camera | None = None  # a copy of it, after the last move that the room may see
        self._is_secret: dict[Cell, bool] = {}  # for each end of the referee's ruler
        self._shown: object = None
        self.show_side(PUBLIC)

    def turn_to(self, table: ProjectedTable) -> None:
        """Show another table. Only the same file, read again, goes on in a side's view."""
        before, self._table = self._table.seat.source, table
        self.show_side(self.side if before and before == table.seat.source else PUBLIC)

    def show_side(self, side: str) -> None:
        """Show what a side knows, on a new seat and map so that nothing is left of the last side's."""
        battle = self._table.seat.true_battle
        self.side = side if side in battle.setup.side_ids else PUBLIC
        self._is_secret = {end: True for end, is_secret in self._is_secret.items() if is_secret}
        self._connection = OnlookerConnection(battle, self.side)
        self.screen = ProjectorScreen(self._app, Seat(self._connection, battle.setup.map_file))
        self._take_up_following()

    def switch_following(self, what: str) -> None:
        self.follows ^= {what}
        if what == CAMERA:
            self._take_up_following()

    def _take_up_following(self) -> None:
        """Start both cameras from the whole board, and keep the referee's from going to unseen units."""
        theirs, ours, is_followed = self._table.map.camera, self.screen.map.camera, CAMERA in self.follows
        theirs.moves_by_itself = ours.moves_by_itself = not is_followed
        self._table.map.is_silent = True  # the room would hear what it does not see
        self._followed = None
        ours.fit()
        if is_followed:
            theirs.fit()

    def close(self) -> None:
        super().close()
        self._table.map.camera.moves_by_itself, self._table.map.is_silent = True, False

    def update(self, seconds: float) -> bool:
        table = self._table
        if isinstance(self._app.screen, ReplayScreen):  # a remote battle goes on behind it
            table.follow()
        setup = table.seat.true_battle.setup
        has_other_rules = setup.rules is not self._connection.battle.setup.rules  # a seat keeps its first
        if has_other_rules or self.side not in (PUBLIC, *setup.side_ids):
            self.show_side(self.side)
        screen, has_news = self.screen, False
        if not table.is_dragging:  # or else an unseen unit could be dragged through the side's sight
            self._connection.follow(table.seat.true_battle)
            has_news = screen.take_news()
        selected = table.map.selected or None
        is_private = selected is not None and selected not in screen.seat.view.units
        self._follow_camera(is_private)
        screen.showing = self._showing(is_private or table.is_working_in_private)
        camera = screen.map.camera
        before, self._shown = self._shown, (screen, screen.showing, camera.zoom, camera.origin, self.is_blank)
        if self.is_blank:
            screen.skip()
            return self._shown != before
        return screen.update(seconds) or has_news or self._shown != before

    def _follow_camera(self, is_private: bool) -> None:
        """Copy each move of the referee's camera, but none that is made with an unseen unit in hand."""
        theirs = self._table.map.camera
        before, self._framing = self._framing, theirs.framing
        if CAMERA in self.follows and self._framing != before and not is_private:
            self._followed = copy(theirs)
        if self._followed:
            self.screen.map.camera.show_as(self._followed)

    def _showing(self, is_private: bool) -> Showing:
        pane, follows = self._table.map, self.follows
        return Showing(
            pointed=pane.pointed if POINTER in follows and not is_private else None,
            ruler=self._ruler(is_private),
            overlay=pane.sight.showing if OVERLAYS in follows else None,
            selected=pane.selected if OVERLAYS in follows and not is_private else None,
            tags=pane.tags.is_on and OVERLAYS in follows,
        )

    def _ruler(self, is_private: bool) -> Ruler | None:
        """Return the referee's ruler, unless it was put down on a unit that the projector does not show."""
        ruler = self._table.map.sight.ruler
        ends = {end for end in (ruler.start, ruler.end if ruler.pinned else None) if end} if ruler else set()
        truth, known = self._table.seat.true_battle.state.units, self.screen.seat.view.units
        unseen = {unit.at or unit.entry for unit in truth.values() if unit.id not in known and not unit.fate}
        # Each end is judged once, or the line would vanish as an unseen unit came there.
        self._is_secret = {end: self._is_secret.get(end, end in unseen) for end in ends}
        if ruler is None or RULER not in self.follows or any(self._is_secret.values()):
            return None
        # Its loose end is the pointer.
        return replace(ruler) if ruler.pinned or (POINTER in self.follows and not is_private) else None

    def draw(self, canvas: Canvas) -> None:
        if self.is_blank:
            canvas.surface.fill(_BLACK)
        else:
            self.screen.draw(canvas)
