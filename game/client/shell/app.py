"""The window: it passes events to the screen or dialog in front, and draws only when something changed."""

import threading
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, Protocol

import pygame
from msgspec.structs import replace

from game.client.shell import mouse
from game.client.shell.desktop_window import DesktopWindow, first_size
from game.client.shell.keyboard import Keyboard
from game.client.shell.mouse import Mouse
from game.client.shell.navigator import Navigator
from game.client.shell.second_window import SecondWindow
from game.client.shell.sounds import Cue, Speaker
from game.client.shell.toast import Toast
from game.client.ui.canvas import Action, Canvas, HitArea
from game.client.ui.dialogs import Dialog, Message
from game.client.ui.keys import in_latin, key_of
from game.client.ui.screen import Screen
from game.client.ui.shapes import Point
from game.client.ui.widgets import note
from game.errors import SLIPS, BadInput, Refusal
from game.files.settings import read_settings, write_settings
from game.hosting.collector import collect_if_due, full_collections_put_off

_TITLE = "Defilade"


class TableVisit(Protocol):
    """A stay at a table on a network. It goes on behind dialogs, and screens that are `at_table`."""

    def update(self, seconds: float) -> bool: ...
    def before_leaving(self, then: Action) -> None: ...
    def close(self) -> None: ...


class App:
    def __init__(
        self,
        first: Callable[["App"], Screen],
        navigator: Callable[["App"], Navigator],
        size: tuple[int, int] | None = None,
    ) -> None:
        pygame.display.init()
        pygame.display.set_allow_screensaver(True)
        self.settings, trouble = read_settings()
        self.desktop = DesktopWindow(_TITLE, size or first_size(), self.settings.full_screen)
        self.keyboard, self._mouse, self.speaker = Keyboard(self), Mouse(self.press), Speaker()
        self.navigator = navigator(self)
        self.running = True
        self.second_window: SecondWindow | None = None
        self.pointer: Point = (-1, -1)  # in pixels
        self.inputs = 0  # clicks, keys and whatever else can change a screen, counted
        self.hit_areas: list[HitArea] = []
        self.dialogs: list[Dialog] = []
        self.dialogs_opened = 0
        self._toast: Toast | None = None
        self._stale, self._was_moving = True, False
        self.visit: TableVisit | None = None
        self._woken = threading.Event()
        self.screen = first(self)
        if trouble:
            self.show_toast(trouble)

    @property
    def surface(self) -> pygame.Surface:
        return self.desktop.surface

    def update_settings(self, **settings: Any) -> None:
        """Change some settings. They take effect even if they cannot be saved."""
        self.settings = replace(self.settings, **settings)
        try:
            write_settings(settings)
        except BadInput as error:
            self.show_toast(f"That will not be remembered. {error}")

    def switch_full_screen(self) -> None:
        self.update_settings(full_screen=not self.settings.full_screen)
        self.desktop.fill_screen(self.settings.full_screen)

    def play_sound(self, cue: Cue) -> None:
        if self.settings.sound:
            self.speaker.play(cue)

    @property
    def plain_scale(self) -> float:
        """The pixels in a layout unit, before a screen magnifies them."""
        return self.desktop.scale_for(self.settings.scale)

    @property
    def scale(self) -> float:
        return self.plain_scale * (self.screen.magnification if hasattr(self, "screen") else 1)

    @property
    def front(self) -> Screen:
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]
        return self.dialogs[-1] if self.dialogs else self.screen

    @property
    def pointer_rests(self) -> bool:
        return self._mouse.rests

    @property
    def toast(self) -> str | None:
        return self._toast.text if self._toast else None

    def show(self, screen: Screen) -> None:
        if not screen.at_table:
            self.end_visit()
        self.screen, self.dialogs, self._stale = screen, [], True
        if self.second_window and not screen.keeps_second_window:
            self.second_window.close()
        self.keyboard.let_go()

    def open_dialog(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)
        self.dialogs_opened += 1
        self._stale = True
        self.keyboard.let_go()

    def show_toast(self, text: str, good: bool = False) -> None:
        self._toast = Toast(text, good)

    def set_title(self, *parts: str) -> None:
        plain = ("".join(filter(str.isprintable, part[:60])) for part in parts)  # a server may have named it
        if (title := " · ".join((*plain, _TITLE))) != self.desktop.window.title:
            self.desktop.window.title = title

    def wake(self) -> None:
        """Have a frame drawn soon. Any thread may call this."""
        self._woken.set()

    def end_visit(self) -> None:
        if visit := self.visit:
            self.visit = None
            visit.close()
            self.set_title()

    def leave(self, then: Action) -> None:
        """Call `then`, after asking about whatever it would stop or lose."""
        close = partial(self.screen.before_closing, then)
        if self.visit:
            self.visit.before_leaving(close)
        else:
            close()

    def quit(self) -> None:
        self.running = False

    def area_under_pointer(self, wheel: bool = False) -> HitArea | None:
        point = self.pointer[0] / self.scale, self.pointer[1] / self.scale
        under = [area for area in reversed(self.hit_areas) if area.rect.collidepoint(point)]
        return next((area for area in under if wheel and area.on_wheel), under[0] if under else None)

    def run(self) -> None:
        clock, busy = pygame.Clock(), True
        with full_collections_put_off():
            while self.running:
                events = pygame.event.get() if busy else self._awaited()
                if not (busy or events or self._woken.is_set()):
                    collect_if_due()
                seconds = min(clock.tick(60) / 1000, 0.1 if busy else 0.02)
                busy = self.frame_or_leave_table(events, seconds)
        self.end_visit()

    def frame_or_leave_table(self, events: list[pygame.Event], seconds: float) -> bool:
        """Run a frame. No check of a server's messages rules out every position that play cannot reach."""
        try:
            return self.frame(events, seconds)
        except SLIPS as error:
            if self.visit is None:
                raise
            self.end_visit()
            self.navigator.show_menu()
            text = (
                f"The window cannot go on from what the table has sent: {error!r}. The table keeps your seat."
            )
            self.open_dialog(Message("You are no longer at the table", text))
            return True

    def _awaited(self) -> list[pygame.Event]:
        """Wait up to half a second for events or `wake`. pygame's own wait wakes 1,000 times a second."""
        for _ in range(30):
            if (events := pygame.event.get()) or self._woken.wait(1 / 60):
                return events
        return []

    def frame(self, events: list[pygame.Event], seconds: float) -> bool:
        """Handle events, let time pass and draw. Return whether another frame is wanted at once."""
        for event in events:
            if self.second_window and self.second_window.take(event):
                continue
            if self._stale and event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN):
                self.draw()  # so that it acts on the controls as they now are
            self._guarded(partial(self._handle, event))
            self._stale = True
        if self._woken.is_set():
            self._woken.clear()
            self._stale = True
        waiting = self._mouse.update(seconds) | bool(self._toast and self._toast.update(seconds))
        moving = bool(self._guarded(lambda: any([self.keyboard.update(seconds), self.front.update(seconds)])))
        if self.visit:
            moving |= bool(self._guarded(partial(self.visit.update, seconds)))
        draws = self._stale or moving or self._was_moving or waiting  # the frame after a motion shows its end
        if draws:
            self.draw()
            self.desktop.window.flip()
        self._was_moving = moving
        return self._run_second_window(seconds) or draws  # drawing can leave work for the next update

    def _run_second_window(self, seconds: float) -> bool:
        if self.second_window and not self.second_window.is_open:
            self.second_window, self._stale = None, True
            return True
        return self.second_window is not None and self.second_window.frame(seconds)

    def _guarded(self, work: Callable[[], object]) -> object:
        """Do some work, and explain to the user whatever it refuses."""
        try:
            return work()
        except Refusal as refusal:
            self.show_toast(str(refusal))
        except BadInput as error:
            self.open_dialog(Message("That did not work", str(error)))
        return True

    def _handle(self, event: pygame.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            event = in_latin(event)
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            self.keyboard.let_go()
        elif event.type in (pygame.KEYUP, pygame.WINDOWFOCUSLOST):
            self.keyboard.release(getattr(event, "key", None))
        self.deliver(self.desktop.in_pixels(event))

    def deliver(self, event: pygame.Event) -> None:
        """Pass on a real event, or one that the keyboard has made for the pointer."""
        self.inputs += event.type not in (pygame.MOUSEMOTION, pygame.MOUSEWHEEL)
        if event.type in mouse.EVENTS:
            self.pointer = getattr(event, "pos", self.pointer)
            self._mouse.stir()
        # With a second window open, closing this one is no QUIT.
        if event.type == pygame.QUIT or (event.type == pygame.WINDOWCLOSE and self.second_window):
            self.leave(self.quit)
        elif event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        elif self.front.intercept(event):
            return
        elif event.type == pygame.DROPFILE:
            self._drop(Path(event.file))
        elif event.type == pygame.KEYDOWN:
            self._key(event)
        elif event.type in mouse.EVENTS:
            self._use_mouse(event)

    def _key(self, event: pygame.Event) -> None:
        key = key_of(event)
        area = next((area for area in reversed(self.hit_areas) if key in area.keys), None)
        if key == "f11":
            self.switch_full_screen()
        elif self.keyboard.press(event, is_hotkey=area is not None):
            self._mouse.stir()
        elif area:
            self.press(area)
        else:
            self.front.on_key(key)

    def _drop(self, path: Path) -> None:
        if not any(layer.take_file(path) for layer in dict.fromkeys((self.front, self.screen))):
            self.navigator.open_file(path)

    def _use_mouse(self, event: pygame.Event) -> None:
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._toast = None
        area = self.area_under_pointer(wheel=event.type == pygame.MOUSEWHEEL)
        if not self._mouse.handle(event, area, self.pointer, self.scale):
            self.front.on_mouse(event)

    def press(self, area: HitArea) -> None:
        self._toast = None
        if area.disabled_reason:
            self.show_toast(area.disabled_reason)
        elif area.action:
            area.action()

    def draw(self) -> None:
        for _ in range(3):  # a dialog learns its height by being drawn
            canvas = self._compose()
            if not self.keyboard.follow(canvas) and not canvas.stale:
                break
        self.hit_areas, self._stale = canvas.hit_areas, False
        if self._toast:
            self._toast.draw(canvas, self.screen.toast_top)
        if self._mouse.wants_tip(self.pointer) and (area := self.area_under_pointer()) and area.tip:
            note(canvas, area.tip, canvas.pointer)
        canvas.hit_areas = []  # some refer to the canvas, and the cycle would be left for the collector

    def _compose(self) -> Canvas:
        self.surface.set_clip(None)
        front, scale = self.front, self.scale
        pointer = self.pointer[0] / scale, self.pointer[1] / scale
        for layer in (self.screen, *self.dialogs):
            canvas = Canvas(self.surface, scale, pointer if layer is front else (-1, -1))
            layer.draw(canvas)
        return canvas
