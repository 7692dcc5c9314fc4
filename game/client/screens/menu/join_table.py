"""Joining a table: by a pasted link, or again from the list of recent ones."""

from concurrent.futures import Future
from functools import partial

import pygame
from pygame import FRect

from game.client.screens.menu.save_summary import DATE_FORMAT
from game.client.shell.app import App
from game.client.ui import clipboard, style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.form import columns
from game.client.ui.keys import key_of
from game.client.ui.text_input import TextBox
from game.client.ui.widgets import button, list_row
from game.errors import BadInput
from game.hosting.background import in_the_background
from game.hosting.network.client import RemoteConnection
from game.hosting.network.links import link_in, server_of
from game.hosting.network.recent_tables import RecentTable, forget_table, recent_tables

_ROW = 48
_ADVICE = "Paste the link that the host has sent you. It looks like ws://192.168.1.5:8642/3f9c…"


def _leave_if_joined(connecting: "Future[RemoteConnection]") -> None:
    if connecting.exception() is None:
        connecting.result().close()


class JoinTable(Dialog):
    width = 680

    def __init__(self, app: App) -> None:
        super().__init__("Join a table", [CANCEL, Choice("Join", self._join_typed, ("return",))])
        self._app, self._box = app, TextBox("")
        self._connecting: Future[RemoteConnection] | None = None
        self._link: str | None = None  # that it is connecting by
        self.status, self._ink = _ADVICE, style.DIM
        self._recent: list[RecentTable] = []
        try:
            self._recent = recent_tables()
        except BadInput as error:
            self._tell_of(error)

    def _tell_of(self, error: BadInput) -> None:
        self.status, self._ink = str(error), style.BAD

    def choose(self, action: Action | None = None) -> None:
        """Close only on Cancel. Joining keeps the dialog up, to say how it goes."""
        if action:
            action()
        else:
            self._give_up()
            self._box.close()
            super().choose()

    def _paste(self) -> None:
        try:
            link = link_in(clipboard.paste())
        except BadInput as error:
            self._tell_of(error)
        else:
            self._box.close()
            self._box, self.status, self._ink = TextBox(link), _ADVICE, style.DIM

    def _join_typed(self) -> None:
        self._join(self._box.text)

    def _join(self, text: str) -> None:
        try:
            link = link_in(text)
        except BadInput as error:
            self._give_up()
            self._tell_of(error)
            return
        if self._connecting and link == self._link:  # of two tries, the one given up could take the seat last
            return
        self._give_up()
        self._link = link
        self.status, self._ink = f"Connecting to {server_of(link)}…", style.GOLD
        self._connecting = in_the_background(RemoteConnection, link)
        self._connecting.add_done_callback(lambda _: self._app.wake())

    def _give_up(self) -> None:
        """Stop waiting for a table, and leave it if it does answer."""
        if connecting := self._connecting:
            self._connecting = None
            connecting.add_done_callback(_leave_if_joined)

    def _forget(self, table: RecentTable) -> None:
        forget_table(table.link)
        self._recent.remove(table)

    def update(self, seconds: float) -> bool:
        self._box.update(seconds)
        if not ((connecting := self._connecting) and connecting.done()):
            return False
        self._connecting = None
        try:
            self._app.navigator.sit_at(connecting.result())
        except BadInput as error:
            self._tell_of(error)
        else:
            self._box.close()
        return True

    def intercept(self, event: pygame.Event) -> bool:
        key = key_of(event) if event.type == pygame.KEYDOWN else None
        if key == "ctrl+v":  # a link often comes with words round it, and on several lines
            self._paste()
        elif key in ("return", "escape", "tab", "shift+tab", "space"):
            return False
        else:
            self._box.handle(event)
        return key is not None

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        field, paste = columns(FRect(left, top, width, 36), 0, 72)
        self._box.draw(canvas, field)
        button(canvas, paste, "Paste", self._paste, "ctrl+v", tip="Take the link from the clipboard")
        bottom = canvas.paragraph(self.status, left, top + 44, width, style.BODY.coloured(self._ink))
        top = max(bottom, top + 84)  # room for two lines, so that the list stays under the pointer
        if self._recent:
            top = canvas.paragraph("Go back to a table", left, top + 4, width, style.SECTION) + 4
        for table in self._recent:
            self._draw_recent(canvas, FRect(left, top, width, _ROW), table)
            top += _ROW
        return top

    def _draw_recent(self, canvas: Canvas, whole: FRect, table: RecentTable) -> None:
        row, forget = columns(whole, 0, 72, gap=16)
        name = f"{table.title}, as {table.seat}"
        list_row(canvas, row, name, partial(self._join, table.link))
        canvas.text(name, row.left, row.top + 15, style.STRONG, max_width=row.width)
        details = f"{server_of(table.link)} · last joined {table.joined:{DATE_FORMAT}}"
        canvas.text(details, row.left, row.top + 34, style.SMALL, max_width=row.width)
        action, tip = partial(self._forget, table), "You would need its link to come back"
        button(canvas, forget.inflate(0, -18), "Forget", action, tip=tip, name=f"Forget {name}")
