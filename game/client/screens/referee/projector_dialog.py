"""Opening the projector, and choosing what it shows."""

from functools import partial

import pygame
from pygame import FRect

from game.client.screens.referee.picker import side_choice
from game.client.screens.referee.projector import CAMERA, OVERLAYS, POINTER, RULER, ProjectedTable, Projector
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.column import ROW, buttons, headed_row, heading, remark
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.client.ui.form import columns
from game.client.ui.widgets import toggle
from game.engine.decisions import Refusal
from game.engine.state import PUBLIC

_FOLLOWED = {
    CAMERA: "Pan and zoom with you. Your own map then moves only by hand",
    POINTER: "Mark the cell that you point at",
    RULER: "Show a line once you pin it",
    OVERLAYS: "Show your selection, and Sight, Cover or Threat as its own side would work them out",
}
_CAUTION = (
    "Your pointer and selection are held back while you edit, give secret orders or have an unseen unit "
    "selected. Otherwise the room sees wherever you point or zoom."
)


def projector_of(app: App) -> Projector | None:
    window = app.second_window
    return window if isinstance(window, Projector) and window.is_open else None


def offer_projector(app: App, table: ProjectedTable) -> None:
    """Open the projector, or its settings if it is open."""
    if projector := projector_of(app):
        app.open_dialog(ProjectorDialog(app, projector))
    else:
        app.second_window = Projector(app, table)
        app.show_toast("The projector shows what all sides know. Press Projector again for more.", good=True)


def blank_projector(app: App) -> None:
    if (projector := projector_of(app)) is None:
        raise Refusal("The projector is not open. F7 opens it.")
    projector.is_blank = not projector.is_blank
    app.show_toast(f"The projector is {'blank' if projector.is_blank else 'showing again'}.", good=True)


class ProjectorDialog(Dialog):
    def __init__(self, app: App, projector: Projector) -> None:
        done = CLOSE._replace(label="Done", keys=(*CLOSE.keys, "f7"))
        super().__init__("The projector", [Choice("Close the projector", projector.close), done])
        self._app, self._projector = app, projector

    def update(self, seconds: float) -> bool:
        self.closed |= not self._projector.is_open
        return self.closed

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        projector, column = self._projector, FRect(left, top, width, 0)
        who, blank = columns(headed_row(canvas, column, top - 6, "Show what is known to"), 0, 92, gap=14)
        views = {PUBLIC: "All", **{side.id: side.name for side in projector.screen.seat.setup.sides}}
        side_choice(canvas, self._app, who, "Project", views, projector.side, projector.show_side)
        flip = partial(setattr, projector, "is_blank", not projector.is_blank)
        toggle(canvas, blank, "Blank", projector.is_blank, flip, "Show nothing for now [F8]")
        row = headed_row(canvas, column, who.bottom + 6, "Follow your")
        for place, (what, tip) in zip(columns(row, *[0] * len(_FOLLOWED)), _FOLLOWED.items(), strict=True):
            toggle(
                canvas, place, what, what in projector.follows, partial(projector.switch_following, what), tip
            )
        top = heading(canvas, column, remark(canvas, column, row.top + ROW + 8, _CAUTION) - 4, "Where")
        displays = [
            (f"Fill display {number + 1} ({across}×{down})", partial(projector.fill_display, number), False)
            for number, (across, down) in enumerate(pygame.display.get_desktop_sizes())
        ]
        windowed = "In a window", partial(projector.fill_screen, False), not projector.fills_screen
        return buttons(canvas, column, top, [windowed, *displays])
