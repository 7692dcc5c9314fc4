"""The referee's screen at a table on a network."""

from functools import partial
from pathlib import Path

import pygame

from game.client.dialogs.settings import settings_choice
from game.client.panels.seats import awaited_names
from game.client.panels.top_bar import Prompt
from game.client.screens.board.panels import ScreenParts
from game.client.screens.referee import menus
from game.client.screens.referee.screen import RefereeScreen
from game.client.screens.remote.table_bar import TableBar
from game.client.screens.remote.visit import Visit
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice, OptionsDialog
from game.engine.decisions import Refusal
from game.hosting.network.remote_referee import RemoteRefereeSeat


class RemoteRefereeScreen(RefereeScreen):
    at_table = True
    seat: RemoteRefereeSeat

    def __init__(self, app: App, visit: Visit) -> None:
        super().__init__(app, RemoteRefereeSeat(visit.connection, visit.seat))
        self.visit, self.bar = visit, TableBar(visit, self.map)

    @property
    def deciding(self) -> bool:
        return super().deciding and not (self.visit.connection.ended or self.bar.is_aiming)

    def follow(self) -> bool:
        if not self.is_dragging:  # a drag goes to the server whole, and nothing moves under it
            try:
                self.seat.editor.keep_up()
            except Refusal as refusal:  # which may come while a frame is drawn
                self._app.show_toast(str(refusal))
        return super().follow()

    def update(self, seconds: float) -> bool:
        self.bar.update(seconds)
        return super().update(seconds)

    def _save(self) -> None:
        self.visit.save()

    def _way_on(self) -> Choice | None:
        return self.visit.way_on

    def show_menu(self) -> None:
        app = self._app
        options = [
            self.visit.seats_choice,
            *menus.export_choices(self.table),
            *([Choice("Save the battle…", self._save)] if self.visit.is_over else []),
            Choice("Replay", partial(menus.show_replay, self.table)),
            settings_choice(app),
            Choice("Main menu", partial(app.leave, app.navigator.show_menu)),
            Choice("Quit", partial(app.leave, app.quit)),
        ]
        app.open_dialog(OptionsDialog("The referee's table", options))

    def take_file(self, path: Path) -> bool:
        raise Refusal(f"A table keeps its battle. Leave it, by Main menu, to open {path.name}.")

    def intercept(self, event: pygame.Event) -> bool:
        return self.bar.intercept(event) or super().intercept(event)

    def on_mouse(self, event: pygame.Event) -> None:
        if self.bar.is_aiming:  # so the tool does not get the click
            parts = self.parts()
            self.map.on_mouse(event, parts.on_click, parts.back_out)
        else:
            super().on_mouse(event)

    def on_key(self, key: str) -> None:
        if key == "f5":
            raise Refusal("The server holds this battle, so there is no file to read again.")
        super().on_key(key)

    def parts(self) -> ScreenParts:
        parts = super().parts()
        buttons = [one for one in parts.buttons if one.label != "Save" or self.visit.is_over]
        return self.bar.added_to(parts._replace(buttons=buttons))

    def draw_over_map(self, canvas: Canvas) -> None:
        super().draw_over_map(canvas)
        self.bar.draw_trouble(canvas)

    def _waiting_prompt(self) -> Prompt:
        connection = self.visit.connection
        if connection.ended:
            return Prompt(None, "No longer at the table", connection.ended)
        names = awaited_names(self.editor.setup, connection.lobby) or "the table"
        return Prompt(None, f"Waiting for {names}", "To give a side's orders yourself, show its view.")
