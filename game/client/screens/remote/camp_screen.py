"""The campaign screen at a table on a network."""

import pygame
from pygame import FRect

from game.client.screens.campaign.scene import CampScene
from game.client.screens.campaign.screen import CampaignScreen
from game.client.screens.remote import chat
from game.client.screens.remote.camp_seat import RemoteCampaignSeat
from game.client.screens.remote.seats_bar import HEIGHT, SeatsBar
from game.client.shell.app import App
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import Choice
from game.client.ui.widgets import button

_SAVE = "Save the campaign"
_ABOVE_THE_FOOT = 64


class RemoteCampaignScreen(CampaignScreen):
    at_table, below_height = True, HEIGHT

    def __init__(self, app: App, seat: RemoteCampaignSeat) -> None:
        super().__init__(app, seat)
        self.visit, self.bar = seat.visit, SeatsBar(seat.visit)
        # Those who had no say, or have only just come, leave the story when they have read it.
        self._follows_to_battle = bool(seat.view.awaited) and seat.view.may_choose

    def update(self, seconds: float) -> bool:
        self.bar.update(seconds)
        self.visit.seat.receive()  # for any refusal that was slow to come
        if self._follows_to_battle and self.scene.is_under_way:
            self._follows_to_battle = False
            self.visit.go_on()
        return super().update(seconds)

    def intercept(self, event: pygame.Event) -> bool:
        return self.bar.intercept(event) or super().intercept(event)

    def menu_choices(self) -> list[Choice]:
        return [self.visit.seats_choice, *([Choice(_SAVE, self.visit.save)] if self.visit.is_over else [])]

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        bar = FRect(0, canvas.rect.height - HEIGHT, canvas.rect.width, HEIGHT)
        self.bar.draw(canvas, bar)
        if self._app.dialogs:  # which take the keys, and may lead away from this screen
            self.bar.chat.stop_typing()
        if self.bar.chat.is_open:
            place = FRect((0, 0), chat.SIZE)
            place.bottomright = bar.right - 18, bar.top - _ABOVE_THE_FOOT
            self.bar.chat.draw(canvas, place)

    def draw_way_on(self, canvas: Canvas, place: FRect, scene: CampScene) -> None:
        if scene.view.summary:
            tip = "Keep all of it, under Campaigns in the menu"
            button(canvas, place, _SAVE, self.visit.save, "ctrl+s", tip=tip, look="main")
        else:
            super().draw_way_on(canvas, place, scene)
