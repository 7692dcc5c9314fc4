"""The mouse on the controls: pressing, dragging and scrolling them, and resting on one for its tooltip."""

from collections.abc import Callable

import pygame

from game.client.shell.double_click import DoubleClickGuard
from game.client.ui.canvas import HitArea
from game.client.ui.shapes import Point

EVENTS = pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL
_TIP_DELAY = 0.35  # seconds


class Mouse:
    def __init__(self, press: Callable[[HitArea], object]) -> None:
        self._press, self._double_clicks = press, DoubleClickGuard()
        self._held: HitArea | None = None
        self._still = 0.0  # how long the pointer has rested
        self._clicked_at: Point | None = None

    def stir(self) -> None:
        self._still = 0

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether a tooltip may be about to come up."""
        self._still += seconds
        self._double_clicks.update(seconds)
        return self._still < _TIP_DELAY + 0.2

    @property
    def rests(self) -> bool:
        return self._still >= _TIP_DELAY / 2

    def wants_tip(self, pointer: Point) -> bool:
        """Return whether a tooltip is due. None comes up where a click was, over what that has done."""
        return self._still >= _TIP_DELAY and pointer != self._clicked_at

    def handle(self, event: pygame.Event, area: HitArea | None, pointer: Point, scale: float) -> bool:
        """Apply an event to the control under the pointer, or the one held. Return whether there was one."""
        if event.type == pygame.MOUSEBUTTONDOWN and area is not None:
            self._held = area if event.button == pygame.BUTTON_LEFT else None
        elif event.type == pygame.MOUSEWHEEL and area is not None:
            if area.on_wheel:
                area.on_wheel(event.y)
        elif self._held is None:
            return False
        if self._held and self._held.on_drag:
            self._held.on_drag((pointer[0] / scale, pointer[1] / scale))
        if event.type == pygame.MOUSEBUTTONUP and self._held is not None:
            held, self._held, self._clicked_at = self._held, None, pointer
            if area and area.rect == held.rect and self._double_clicks.allows(area.label, pointer):
                self._press(area)
        return True
