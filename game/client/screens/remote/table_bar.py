"""What a table on a network adds to a screen: a bar of who is there, with chat and pings."""

from functools import partial

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.side_looks import side_look, side_mark
from game.client.panels.seats import seat_name, side_of, state_of, teammates
from game.client.panels.top_bar import Prompt
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import ScreenParts
from game.client.screens.remote import chat
from game.client.screens.remote.visit import ShownPing, Visit
from game.client.ui import style
from game.client.ui.canvas import Canvas, HitArea
from game.client.ui.form import columns
from game.client.ui.keys import key_of
from game.client.ui.widgets import banner, button, chosen_if
from game.hosting.network.protocol import WATCHER, Pinged, SeatInfo

HEIGHT = 32
_NAME, _STATE = style.TextStyle(14, face=style.BOLD), style.TextStyle(13)
_SEATS_SHARE = 0.65  # of the room that the seats and the latest line have between them


class TableBar:
    """A screen passes on `intercept` and `update`, and shows the parts that `added_to` returns."""

    def __init__(self, visit: Visit, pane: MapPane) -> None:
        self._visit, self.pane = visit, pane
        self.chat = chat.ChatPanel(visit)
        self.is_aiming = False  # the next click on the map is a ping

    def intercept(self, event: pygame.Event) -> bool:
        if self.chat.intercept(event):
            return True
        if backs_out := self.is_aiming and event.type == pygame.KEYDOWN and key_of(event) == "escape":
            self.is_aiming = False
        return backs_out

    def update(self, seconds: float) -> None:
        self.chat.update(seconds)

    def added_to(self, parts: ScreenParts) -> ScreenParts:
        def draw_below(canvas: Canvas, rect: FRect) -> None:
            if parts.below_height:
                parts.below(canvas, FRect(rect.topleft, (rect.width, parts.below_height)))
            self._draw_bar(canvas, FRect(rect.left, rect.bottom - HEIGHT, rect.width, HEIGHT))

        def draw_marks(canvas: Canvas, over_counters: bool) -> None:
            parts.marks(canvas, over_counters)
            for shown in self._visit.pings if over_counters else ():
                self._draw_ping(canvas, shown)

        def draw_notes(canvas: Canvas) -> None:
            if self.pane.app.dialogs:  # which take the keys, and may lead away from this screen
                self.chat.stop_typing()
            if self.chat.is_open:
                self.chat.draw(canvas, self.pane.floats.place("chat", chat.SIZE))
            parts.notes(canvas)

        added = parts._replace(
            below=draw_below, below_height=parts.below_height + HEIGHT, marks=draw_marks, notes=draw_notes
        )
        if not self.is_aiming:
            return added
        who = "Your team" if self._visit.to_team else "Everyone at the table"
        prompt = partial(Prompt, None, "Ping", f"Click a cell. {who} will see it. Esc backs out.")
        return added._replace(prompt=prompt, on_click=self._ping, back_out=self._switch_aiming)

    def draw_trouble(self, canvas: Canvas) -> None:
        """Draw a banner over everything, if play cannot go on."""
        if trouble := self._visit.trouble:
            banner(canvas, trouble, self.pane.area.centerx, self.pane.area.top + 56, style.BAD)

    # Pings

    def _switch_aiming(self) -> None:
        self.is_aiming, self.pane.sight.ruler = not self.is_aiming, None

    def _ping(self, cell: Cell | None) -> None:
        if cell:
            self.is_aiming = False
            self._visit.ping(cell)

    def _draw_ping(self, canvas: Canvas, shown: ShownPing) -> None:
        setup, camera, ping = self._visit.seat.setup, self.pane.camera, shown.ping
        colours, centre = side_look(setup, side_of(setup, ping.by)).colours, camera.centre(ping.cell)
        size = max(camera.cell_size, 28 * canvas.scale)
        self.pane.floats.avoid([ping.cell])
        for radius in (0.55 * size, (0.55 + shown.age % 1) * size):
            pygame.draw.aacircle(canvas.surface, style.INK, centre, radius + 1, round(5 * canvas.scale))
            pygame.draw.aacircle(canvas.surface, colours.text, centre, radius, round(3 * canvas.scale))
        above, pixels = (centre.x, centre.y - 0.55 * size - 12 * canvas.scale), round(14 * canvas.scale)
        marks.label(canvas.surface, seat_name(setup, ping.by), above, pixels, colours.dark, style.TEXT)

    def _show_again(self, ping: Pinged) -> None:
        self.pane.camera.bring_into_view(ping.cell)
        self._visit.show_ping(ping)

    # The bar

    def _draw_bar(self, canvas: Canvas, rect: FRect) -> None:
        visit, connection = self._visit, self._visit.connection
        canvas.panel(rect, style.WELL)
        rest, ping, talk, seats = columns(rect.inflate(-12, -6), 0, 52, 52, 62, gap=3)
        aiming, tip = chosen_if(self.is_aiming), "Point at a cell for the others"
        button(canvas, ping, "Ping", self._switch_aiming, "f6", tip=tip, look=aiming)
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
        seats = [one for one in self._visit.connection.lobby.seats if one.present or side_of(setup, one.seat)]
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
        name = seat_name(visit.seat.setup, info.seat)
        if is_own:
            return name, "your turn" if visit.is_my_turn else "you"
        return name, "" if visit.connection.outage or visit.connection.ended else state_of(info)

    def _seat_width(self, canvas: Canvas, info: SeatInfo) -> float:
        name, state = self._seat_words(info)
        return canvas.width(name, _NAME) + canvas.width(state, _STATE) + 42

    def _draw_latest(self, canvas: Canvas, rect: FRect) -> None:
        if (line := self._visit.latest) is None:
            return
        action = partial(self._show_again, line) if isinstance(line, Pinged) else self.chat.switch
        canvas.add(HitArea(rect.copy(), "Latest line", action))
        canvas.box(FRect(rect.left - 6, rect.top + 3, 1, rect.height - 6), style.RULE)
        name = FRect(rect.left + 6, rect.top, rect.width / 2, rect.height)
        left = name.left + chat.draw_speaker(canvas, self._visit.seat.setup, line, name) + 8
        canvas.text(chat.words_of(line), left, rect.centery, style.TextStyle(14), max_width=rect.right - left)
