"""A window on the desktop, with a pixel of its surface for each one of the screen."""

import os

import pygame

from game.client.map.symbols import emblem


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
