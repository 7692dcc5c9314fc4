"""A pair of hands on the window: everything goes through pygame's own event queue."""

import re
import time

import pygame

from game.ai.players import decide
from game.client.main import local_battle
from game.client.main.window import WindowNavigator
from game.client.screens.replay.screen import ReplayScreen
from game.client.shell.app import App
from game.engine.commands import CANCEL, COMMIT, option_for, with_order
from game.hosting.feed import UpdateFeed
from game.hosting.host import Host
from tests.hosting.wire import Wire

MODIFIERS = {"ctrl+": pygame.KMOD_LCTRL, "shift+": pygame.KMOD_LSHIFT, "alt+": pygame.KMOD_LALT}


def battle_screen(app, host):
    return local_battle.battle_screen(app, host, Wire)


def replay_screen(app, battle, side):
    return ReplayScreen(app, battle.setup, UpdateFeed(battle, side).recording)


def is_stray(event):
    """SDL takes the pointer and the focus from this window whenever the collector destroys an earlier one."""
    return event.type in (pygame.WINDOWLEAVE, pygame.WINDOWFOCUSLOST) and hasattr(event, "window")


class Driver:
    """Every battle that it plays is at a seat whose messages are encoded and decoded."""

    def __init__(self, first, size=(1280, 720)):
        self.app = App(first, lambda app: WindowNavigator(app, Wire), size)
        self.clicks = 0
        pygame.event.clear()
        self.settle()

    @classmethod
    def playing(cls, scenario, blue="human", red="normal", seed=1, size=(1280, 720)):
        driver = cls(
            lambda app: battle_screen(app, Host.begin(scenario, {"blue": blue, "red": red}, seed)), size
        )
        if driver.app.dialogs:
            driver.key("return")
        return driver

    @property
    def screen(self):
        return self.app.screen

    @property
    def view(self):
        screen = self.screen
        return screen.orders.selection.view if getattr(screen, "deciding", False) else screen.map.view

    @property
    def battle(self):
        """The truth, from behind the screen."""
        return (getattr(self.screen, "editor", None) or self.screen.controls.host).battle

    @property
    def labels(self):
        return [area.label for area in self.app.hit_areas if area.label]

    @property
    def dialog(self):
        return getattr(self.app.front, "title", None)

    def pixels(self):
        return pygame.image.tobytes(self.app.surface, "RGB")

    def post(self, kind, **details):
        self.clicks += kind == pygame.MOUSEBUTTONDOWN
        pygame.event.post(pygame.Event(kind, **details))

    def frame(self, seconds=0.0):
        return self.app.frame([event for event in pygame.event.get() if not is_stray(event)], seconds)

    def settle(self):
        """Let animations end and the computer think."""
        for _ in range(3000):
            if not self.frame(30):
                return
            time.sleep(0.001)
        raise AssertionError("The window never comes to rest.")

    def point(self, where):
        self.post(pygame.MOUSEMOTION, pos=(round(where[0]), round(where[1])), rel=(0, 0), buttons=(0, 0, 0))
        self.frame()

    def click(self, where, button=pygame.BUTTON_LEFT, settle=True):
        for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self.post(kind, pos=(round(where[0]), round(where[1])), button=button)
        self.settle() if settle else self.frame()

    def drag(self, start, end):
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(map(round, start)), button=pygame.BUTTON_LEFT)
        self.point(end)
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(map(round, end)), button=pygame.BUTTON_LEFT)
        self.settle()

    def at(self, cell_or_unit):
        view = self.view
        cell = view.cell_or_none(view.units[cell_or_unit]) if isinstance(cell_or_unit, str) else cell_or_unit
        return self.screen.map.camera.centre(cell)

    def click_on(self, *cells_or_units):
        for one in cells_or_units:
            self.point(self.at(one))
            folds = self.app.area_under_pointer() is not None and "Fold card" in self.labels
            if folds:
                self.key("k")
            assert self.app.area_under_pointer() is None, f"A panel covers {one}."
            self.click(self.at(one))
            self.screen.panels.folding.shows_column = True
            if folds:
                self.app.draw()

    def press(self, label, nth=0):
        self.point((self.app.surface.width - 1, 0))  # off the map, where a target's odds would take the panel
        area = [area for area in self.app.hit_areas if area.label == label][nth]
        assert area.rect, f"{label} is out of sight."
        self.click(pygame.Vector2(area.rect.center) * self.app.scale)

    def key(self, name, settle=True):
        mod = sum(flag for prefix, flag in MODIFIERS.items() if prefix in name)
        key = pygame.key.key_code(re.sub(r"\w+\+", "", name))
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            self.post(kind, key=key, mod=mod, unicode="", scancode=0)
        self.settle() if settle else self.frame()

    def fill(self, label, text):
        """Type over what a form's field holds."""
        self.press(label)
        self.post(pygame.TEXTINPUT, text=text) if text else self.key("backspace")
        self.key("return")

    def select(self, unit):
        for _ in range(12):
            if self.screen.map.selected == unit:
                return
            self.click_on(unit) if self.view.cell_or_none(self.view.units[unit]) else self.key("n")
        raise AssertionError(f"{unit} cannot be selected.")

    def give(self, command):
        """Give any command the way a person would."""
        if command == COMMIT:
            self.press("Commit")
            if "Commit anyway" in self.labels:
                self.press("Commit anyway")
            return
        if command.verb == CANCEL:
            order = next(order for order in self.view.draft if order.slot == command.choice)
            self.select(order.unit)
            self.press("Cancel" if order.cell or order.target else option_for(self.view, order).offer.label)
            return
        if command.unit and self.view.units[command.unit].in_play:
            self.select(command.unit)
        option = option_for(self.view, command)
        alike = [
            o.choice
            for o in (*self.screen.orders.selection.side_options, *self.screen.orders.selection.unit_options)
            if o.offer.label == option.offer.label
        ]
        if command.number:
            for _ in range(command.number):
                self.press(f"{option.offer.label} +")
        elif not option.offer.direct:
            self.press(option.offer.label, alike.index(option.choice))
        if command.cell or command.target:
            self.click_on(command.cell or command.target)
            if "Confirm" in self.labels:
                self.press("Confirm")

    def play_decision(self):
        """Do by hand what the computer would, and check that the clicks came to the same orders."""
        view = self.view
        for command in decide("normal", view, 0):
            if command == COMMIT:
                assert self.view.draft == expected_draft(view)
            self.give(command)

    def play_until(self, done=lambda: False):
        for _ in range(600):
            if "I am ready" in self.labels:
                self.press("I am ready")
            elif self.battle.state.result or done():
                return
            else:
                self.play_decision()
        raise AssertionError("The battle does not end.")


def expected_draft(view):
    for command in decide("normal", view, 0)[:-1]:
        view = with_order(view, command)
    return view.draft
