"""A referee at the window."""

from contextlib import contextmanager

import pygame

from game.board.board import Board
from game.board.grid import Grid
from game.client.main.remote_table import table_screen
from game.client.screens.referee.screen import RefereeScreen
from game.hosting.network.client import RemoteConnection
from game.hosting.network.protocol import REFEREE_SEAT
from game.hosting.referee_seat import RefereeSeat
from game.plugin.registry import rule_set
from game.referee.editor import PositionEditor
from game.referee.new_position import empty_scenario
from tests.client.driver import Driver
from tests.client.screens.remote.guests import Guest
from tests.hosting.network.tables import serving, until


class Referee(Driver):
    @classmethod
    def at_table(cls, start, size=(1280, 720)):
        """`start` is a scenario or a battle."""
        return cls(lambda app: RefereeScreen(app, RefereeSeat(PositionEditor(start))), size)

    @classmethod
    def at_blank(cls, rules="honor", grid=Grid.SQUARE, size=(1280, 720)):
        return cls.at_table(empty_scenario(Board.blank(grid, 12, 8), rule_set(rules)), size)

    @property
    def editor(self):
        return self.screen.editor

    @property
    def toast(self):
        return self.app.toast

    def presses(self, *labels):
        for label in labels:
            self.press(label)

    def drag(self, first, *cells):
        def pixel(cell):
            return tuple(map(round, self.at(cell)))

        self.post(pygame.MOUSEBUTTONDOWN, pos=pixel(first), button=pygame.BUTTON_LEFT)
        for cell in cells:
            self.point(self.at(cell))
        self.post(pygame.MOUSEBUTTONUP, pos=pixel(cells[-1]), button=pygame.BUTTON_LEFT)
        self.settle()

    def pin_two(self, attacker, target):
        """Give each side the first unit on offer, and pin an attack by one on the other."""
        self.press("Tab=Units")
        for side, cell in (("Blue", attacker), ("Red", target)):
            self.press(f"Add for={side}")
            self.press(next(label for label in self.labels if label.startswith("+ ")))
            self.click_on(cell)
            self.key("escape")
        self.press("Tab=Compare")
        self.click_on(attacker, target)

    def answer(self, text):
        """Type into the dialog that asks for a name."""
        self.post(pygame.TEXTINPUT, text=str(text))
        self.key("return")

    def pick(self, label, option):
        """Choose from a drop-down list."""
        self.presses(label, option)

    def reach(self, label):
        """Scroll the side panel until a control is in sight."""
        self.point((self.app.surface.width - 200, 400))
        for _ in range(20):
            if any(area.label == label and area.rect.height > 20 for area in self.app.hit_areas):
                return
            self.post(pygame.MOUSEWHEEL, x=0, y=-1)
            self.frame()


class RemoteReferee(Referee, Guest):
    def settle(self):
        super().settle()
        if visit := self.app.visit:
            until(lambda: not visit.connection.is_waiting)
            super().settle()


@contextmanager
def refereeing(table):
    with serving(table) as server:
        link = server.link(table, REFEREE_SEAT)
        hands = RemoteReferee(lambda app: table_screen(app, RemoteConnection(link)))
        try:
            yield hands, server
        finally:
            hands.app.end_visit()
