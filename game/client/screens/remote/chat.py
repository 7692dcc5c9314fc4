"""A table's chat: what has been said, and a line to type in."""

from functools import partial
from itertools import groupby

import pygame
from pygame import FRect

from game.board.grid import cell_name
from game.client.map.map_view import side_colours
from game.client.panels.seats import side_of
from game.client.screens.remote.visit import Visit
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import columns
from game.client.ui.keys import key_of
from game.client.ui.text_input import TextBox
from game.client.ui.widgets import Scroll, button, draw_floating
from game.hosting.network.protocol import Pinged, Said

SIZE = 324, 250
_PAD, _MOST_LINES = 10, 100
_WORDS = style.TextStyle(14)


def draw_speaker(canvas: Canvas, visit: Visit, line: Said | Pinged, row: FRect) -> float:
    """Draw who a line is from, and return the width taken."""
    setup, name = visit.seat.setup, visit.name_of(line.by)
    ink = style.TextStyle(14, side_colours(setup, side_of(setup, line.by)).text, style.BOLD)
    return canvas.text(f"{name}, to team" if line.to_team else name, *row.midleft, ink, max_width=row.width)


def words_of(line: Said | Pinged) -> str:
    return " ".join(line.text.split()) if isinstance(line, Said) else f"Look at {cell_name(line.cell)}"


class ChatPanel:
    def __init__(self, visit: Visit) -> None:
        self._visit, self._scroll = visit, Scroll()
        self.is_open = False
        self._draft = ""
        self._box: TextBox | None = None  # while the keys go to it
        self._field = pygame.Rect()  # in pixels

    @property
    def has_unread(self) -> bool:
        return bool(self._visit.chat) and self._visit.chat is not self._visit.chat_read

    def switch(self) -> None:
        self.is_open = not self.is_open
        if self.is_open:
            self._begin_typing()
        else:
            self.stop_typing()

    def _begin_typing(self) -> None:
        self._box = TextBox(self._draft, goes_on=True)

    def stop_typing(self) -> None:
        if self._box:
            self._box.close()
            self._draft, self._box = self._box.text, None

    def _send(self) -> None:
        self.stop_typing()
        try:
            if text := self._draft.strip():
                self._visit.say(text)
            self._draft = ""
        finally:  # or the next Enter would commit orders
            self._begin_typing()

    def intercept(self, event: pygame.Event) -> bool:
        """Handle an event for the line being typed, and return whether it was used up."""
        if self._box is None:
            return False
        key = key_of(event) if event.type == pygame.KEYDOWN else None
        if event.type == pygame.MOUSEBUTTONDOWN and not self._field.collidepoint(event.pos):
            self.stop_typing()
        elif key in ("escape", "f4"):
            self.switch()
        elif key == "return":
            self._send()
        else:
            self._box.handle(event)
        return key is not None

    def update(self, seconds: float) -> None:
        if self._box:
            self._box.update(seconds)

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        draw_floating(canvas, rect)
        window = FRect(rect.left, rect.top + 6, rect.width, rect.height - 50)
        self._scroll.draw(canvas, window, partial(self._draw_lines, canvas, window))
        field, send = columns(FRect(rect.left + 6, rect.bottom - 38, rect.width - 12, 32), 0, 56, gap=6)
        self._field = canvas.pixels(field)
        canvas.add(HitArea(field.copy(), "Say", None if self._box else self._begin_typing))
        if self._box:
            self._box.draw(canvas, field)
            canvas.box(field, None, 4, style.GOLD)
        else:
            canvas.box(field, style.WELL, 5, style.RULE)
            ink = style.BODY if self._draft else style.BODY.coloured(style.FAINT)
            text = self._draft or "Click here to type"
            canvas.text(text, field.left + 9, field.centery, ink, max_width=field.width - 16)
        button(canvas, send, "Send", self._send, tip="To your team" if self._visit.to_team else "To everyone")

    def _draw_lines(self, canvas: Canvas, window: FRect, top: float) -> float:
        left, width = window.left + _PAD, window.width - 2 * _PAD
        lines = self._visit.chat[-_MOST_LINES:]
        if not lines:
            top = canvas.paragraph("Nothing has been said yet.", left, top + 4, width, style.SMALL)
        for _, (first, *rest) in groupby(lines, lambda line: (line.by, line.to_team)):
            draw_speaker(canvas, self._visit, first, FRect(left, top + 3, width, 18))
            top += 21
            for line in (first, *rest):
                top = canvas.paragraph(words_of(line), left, top, width, _WORDS) + 2
        if self.has_unread:
            self._visit.chat_read, canvas.stale = self._visit.chat, True
            self._scroll.reveal(canvas, window, top - 1, top)
        return top
