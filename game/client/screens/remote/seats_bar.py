"""The bar that a table on a network adds to a screen: who is there, and the chat."""

from functools import partial

import pygame
from pygame import FRect

from game.client.map.side_looks import side_look, side_mark
from game.client.panels.seats import side_of, state_of, teammates
from game.client.screens.remote import chat
from game.client.screens.remote.visit import Visit
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.form import columns
from game.client.ui.widgets import button, chosen_if
from game.hosting.network.protocol import WATCHER, Pinged, Said, SeatInfo

HEIGHT = 32
_NAME, _STATE = style.TextStyle(14, face=style.BOLD), style.TextStyle(13)
_SEATS_SHARE = 0.65  # of the room that the seats and the latest line have between them


class SeatsBar:
    """The bar of seats. A screen passes on `intercept` and `update`, and draws it and any open chat."""

    def __init__(self, visit: Visit) -> None:
        self._visit, self.chat = visit, chat.ChatPanel(visit)

    def intercept(self, event: pygame.Event) -> bool:
        return self.chat.intercept(event)

    def update(self, seconds: float) -> None:
        self.chat.update(seconds)

    def _draw_first_button(self, canvas: Canvas, room: FRect) -> FRect:
        """Draw any button that goes before the usual ones, and return the room that is left of it."""
        return room

    def _action_for(self, line: Said | Pinged) -> Action:
        """Return what a click on the latest line does."""
        return self.chat.switch

    def draw(self, canvas: Canvas, rect: FRect) -> None:
        visit, connection = self._visit, self._visit.connection
        canvas.panel(rect, style.WELL)
        rest, talk, seats = columns(rect.inflate(-12, -6), 0, 52, 62, gap=3)
        rest = self._draw_first_button(canvas, rest)
        is_open = self.chat.is_open
        look = "main" if self.chat.has_unread and not is_open else chosen_if(is_open)
        button(canvas, talk, "Chat", self.chat.switch, "f4", look=look)
        label, tip = ("Links", "Each seat's link and player") if visit.keeper else ("Table", "Who is here")
        button(canvas, seats, label, visit.show_seats, tip=tip)
        if any(teammates(visit.seat.setup, connection.lobby, connection.seat)):
            rest, audience = columns(rest, 0, 72, gap=3)
            flip, tip = partial(setattr, visit, "to_team", not visit.to_team), "Who gets your chat and pings"
            words = "To team" if visit.to_team else "To all"
            button(canvas, audience, words, flip, tip=tip, look=chosen_if(visit.to_team))
        left = self._draw_seats(canvas, FRect(rest.topleft, (rest.width * _SEATS_SHARE, rest.height)))
        self._draw_latest(canvas, FRect(left, rest.top, rest.right - left - 8, rest.height))

    def _draw_seats(self, canvas: Canvas, rect: FRect) -> float:
        """Draw the seats that are in use, or if they do not fit those that are awaited. Return their end."""
        setup, left = self._visit.seat.setup, rect.left + 4
        seats = [one for one in self._visit.connection.lobby.seats if one.present or one.seat.is_player]
        if sum(self._seat_width(canvas, one) for one in seats) > rect.width:
            seats = [one for one in seats if one.awaited]
        for count, info in enumerate(seats):
            if left + self._seat_width(canvas, info) > rect.right + 4:
                more = f"{len(seats) - count} more awaited"
                return left + canvas.text(more, left, rect.centery, _STATE.coloured(style.GOLD)) + 18
            look, (name, state) = side_look(setup, side_of(setup, info.seat)), self._seat_words(info)
            canvas.picture(side_mark(look, round(12 * canvas.scale)), (left + 6, rect.centery))
            taken = canvas.text(name, left + 18, rect.centery, _NAME.coloured(look.colours.text))
            ink = _STATE.coloured(style.GOLD if info.awaited else style.DIM)
            canvas.text(state, left + taken + 24, rect.centery + 1, ink)
            left += self._seat_width(canvas, info)
        return left

    def _seat_words(self, info: SeatInfo) -> tuple[str, str]:
        visit = self._visit
        is_own = info.seat == visit.connection.seat != WATCHER and not info.computer
        name = visit.name_of(info.seat)
        if is_own:
            return name, "your turn" if visit.is_my_turn else "you"
        return name, "" if visit.connection.outage or visit.connection.ended else state_of(info)

    def _seat_width(self, canvas: Canvas, info: SeatInfo) -> float:
        name, state = self._seat_words(info)
        return canvas.width(name, _NAME) + canvas.width(state, _STATE) + 42

    def _draw_latest(self, canvas: Canvas, rect: FRect) -> None:
        if (line := self._visit.latest) is None:
            return
        canvas.add(HitArea(rect.copy(), "Latest line", self._action_for(line)))
        canvas.box(FRect(rect.left - 6, rect.top + 3, 1, rect.height - 6), style.RULE)
        name = FRect(rect.left + 6, rect.top, rect.width / 2, rect.height)
        left = name.left + chat.draw_speaker(canvas, self._visit, line, name) + 8
        canvas.text(chat.words_of(line), left, rect.centery, style.TextStyle(14), max_width=rect.right - left)
