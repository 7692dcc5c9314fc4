"""What a table on a network adds to a screen with a map: the bar of seats, and pings."""

from functools import partial

import pygame
from pygame import FRect

from game.board.grid import Cell
from game.client.map import marks
from game.client.map.side_looks import side_look
from game.client.panels.seats import side_of
from game.client.panels.top_bar import Prompt
from game.client.screens.board.map_pane import MapPane
from game.client.screens.board.panels import ScreenParts
from game.client.screens.remote import chat
from game.client.screens.remote.seats_bar import HEIGHT, SeatsBar
from game.client.screens.remote.visit import ShownPing, Visit
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.form import columns
from game.client.ui.keys import key_of
from game.client.ui.widgets import banner, button, chosen_if
from game.hosting.network.protocol import Pinged, Said


class TableBar(SeatsBar):
    """The bar, with pings. A screen passes on `intercept` and `update`, and shows what `added_to` gives."""

    def __init__(self, visit: Visit, pane: MapPane) -> None:
        super().__init__(visit)
        self.pane = pane
        self.is_aiming = False  # the next click on the map is a ping

    def intercept(self, event: pygame.Event) -> bool:
        if super().intercept(event):
            return True
        if backs_out := self.is_aiming and event.type == pygame.KEYDOWN and key_of(event) == "escape":
            self.is_aiming = False
        return backs_out

    def added_to(self, parts: ScreenParts) -> ScreenParts:
        def draw_below(canvas: Canvas, rect: FRect) -> None:
            if parts.below_height:
                parts.below(canvas, FRect(rect.topleft, (rect.width, parts.below_height)))
            self.draw(canvas, FRect(rect.left, rect.bottom - HEIGHT, rect.width, HEIGHT))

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
        name = self._visit.name_of(ping.by)
        place = marks.label_place(camera, ping.cell, name, above, pixels)
        marks.label(canvas.surface, name, place.center, pixels, colours.dark, style.TEXT)

    def _show_again(self, ping: Pinged) -> None:
        self.pane.camera.bring_into_view(ping.cell)
        self._visit.show_ping(ping)

    def _draw_first_button(self, canvas: Canvas, room: FRect) -> FRect:
        rest, place = columns(room, 0, 52, gap=3)
        aiming, tip = chosen_if(self.is_aiming), "Point at a cell for the others"
        button(canvas, place, "Ping", self._switch_aiming, "f6", tip=tip, look=aiming)
        return rest

    def _action_for(self, line: Said | Pinged) -> Action:
        return partial(self._show_again, line) if isinstance(line, Pinged) else super()._action_for(line)
