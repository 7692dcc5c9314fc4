"""A window beside the main one, which shows something and has no controls."""

import os
from abc import ABC, abstractmethod

import pygame

from game.client.shell.desktop_window import DesktopWindow
from game.client.ui.canvas import Canvas
from game.client.ui.keys import key_of

_FIRST_SIZE = 1024, 576
_LAYOUT = 854, 480  # units that it always has room for. They are few, so that its type is large


class SecondWindow(ABC):
    def __init__(self, title: str) -> None:
        os.environ.setdefault("SDL_VIDEO_MINIMIZE_ON_FOCUS_LOSS", "0")  # the work is done in the main window
        self.desktop = DesktopWindow(title, _FIRST_SIZE)
        self.is_open = True
        self.fills_screen = False
        self._stale = True

    @abstractmethod
    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether there is anything new to draw."""

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def close(self) -> None:
        if self.is_open:
            self.is_open = False
            self.desktop.window.destroy()

    def fill_screen(self, fills: bool) -> None:
        """Fill the display that it is on, or be a window again."""
        if fills != self.fills_screen:
            self.desktop.fill_screen(fills)
            self.fills_screen, self._stale = fills, True

    def fill_display(self, number: int) -> None:
        self.fill_screen(False)
        centred = pygame.WINDOWPOS_CENTERED | number  # which is how SDL names a display
        self.desktop.window.position = centred, centred
        self.fill_screen(True)

    def take(self, event: pygame.Event) -> bool:
        """Handle an event if it is this window's, and return whether it was."""
        if not self.is_open or getattr(event, "window", None) is not self.desktop.window:
            return False
        key, self._stale = key_of(event) if event.type == pygame.KEYDOWN else None, True
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        elif key in ("f11", "escape"):
            self.fill_screen(key == "f11" and not self.fills_screen)
        return True

    def frame(self, seconds: float) -> bool:
        """Let time pass and draw. Return whether another frame is wanted at once."""
        moving = self.update(seconds)
        if moving or self._stale:
            surface = self.desktop.surface
            surface.set_clip(None)
            self.draw(Canvas(surface, min(surface.width / _LAYOUT[0], surface.height / _LAYOUT[1])))
            self.desktop.window.flip()
        self._stale = moving  # the frame after a motion shows its end
        return moving
