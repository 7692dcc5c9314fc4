"""A window on the desktop, with a pixel of its surface for each one of the screen."""

import os
from typing import Literal

import pygame

from game.client.map.symbols import emblem

SMALLEST = 1280, 720  # in layout units
_USUAL = 1500, 900


def first_size() -> tuple[int, int]:
    """Return a size for the main window that takes most of the desktop."""
    desktop = pygame.display.get_desktop_sizes()[0]
    width, height = (
        min(max(round(whole * 0.88), least), whole) for whole, least in zip(desktop, SMALLEST, strict=True)
    )
    return min(width, height * 2), height


class DesktopWindow:
    """Sizes are in the desktop's units. On a high-density screen, each is several pixels."""

    def __init__(self, title: str, size: tuple[int, int], full_screen: bool = False) -> None:
        if pygame.display.get_driver() == "x11":  # which takes the finished picture without OpenGL's costs
            os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
        self.window = pygame.Window(title, size, resizable=True, allow_high_dpi=True)
        self.window.set_icon(emblem(64))
        self._windowed = size
        if full_screen:
            self.fill_screen(True)

    @property
    def surface(self) -> pygame.Surface:
        return self.window.get_surface()

    @property
    def density(self) -> float:
        """The pixels in one of the desktop's units."""
        return self.surface.width / self.window.size[0]

    def scale_for(self, setting: int | Literal["auto"]) -> float:
        """Return the scale that was set, or one to suit the window; never so large as to clip a screen."""
        width, height = self.surface.size
        roomy = int(4 * min(width / _USUAL[0], height / _USUAL[1]) + 0.3) / 4
        wanted = max(roomy, self.density) if setting == "auto" else self.density * setting / 100
        return max(min(wanted, width / SMALLEST[0], height / SMALLEST[1]), 0.25)

    def fill_screen(self, fills: bool) -> None:
        if fills:
            self._windowed = self.window.size
            self.window.set_fullscreen(desktop=True)
        else:
            self.window.set_windowed()
            self.window.size = self._windowed

    def in_pixels(self, event: pygame.Event) -> pygame.Event:
        """Return a mouse event with its position in pixels."""
        density = self.density
        if density == 1 or not hasattr(event, "pos"):
            return event
        return pygame.Event(event.type, event.dict | {"pos": tuple(round(x * density) for x in event.pos)})
