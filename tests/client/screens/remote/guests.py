"""A window at a table on a server of the test's own."""

import time
from contextlib import contextmanager

import pygame

from game.client.main.remote_table import table_screen
from game.hosting.network.client import RemoteConnection
from tests.client.driver import Driver


class Guest(Driver):
    def until(self, condition):
        """Run the window until something holds, and then until it is at rest."""
        deadline = time.monotonic() + 30
        while not condition():
            assert time.monotonic() < deadline, "it never happened"
            self.frame(0.05)
            time.sleep(0.003)
        self.settle()

    def type(self, text):
        self.post(pygame.TEXTINPUT, text=text)
        self.frame()

    @property
    def title(self):
        return self.app.desktop.window.title

    @property
    def prompt(self):
        return self.screen.parts().prompt()


@contextmanager
def window(first):
    guest = Guest(first)
    try:
        yield guest
    finally:
        guest.app.end_visit()


@contextmanager
def seated(link):
    with window(lambda app: table_screen(app, RemoteConnection(link))) as guest:
        if "To battle" in guest.labels:
            guest.press("To battle")
        yield guest
