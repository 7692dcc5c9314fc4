"""What the window asks of a screen or a dialog."""

from abc import ABC, abstractmethod
from pathlib import Path

import pygame

from game.client.ui.canvas import Action, Canvas
from game.client.ui.shapes import Point


class Screen(ABC):
    magnification = 1.0  # of its type and controls, beyond what the window's size gives
    toast_top = 76.0  # where a passing message goes

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass. Says whether something is in motion, so that an idle window can sleep."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """A first look at each event, before the controls. Says whether it was used up."""
        return False

    def before_closing(self, then: Action) -> None:
        """A screen with unsaved work asks first."""
        then()

    def take_file(self, path: Path) -> bool:
        """A file dropped on the window. Says whether this screen has a use of its own for it."""
        return False

    def cell_beside(self, way: tuple[int, int]) -> Point | None:
        """Where on the screen the next cell of a map lies, for a pointer that keys move."""
        return None

    def next_counter(self, way: int) -> Point | None:
        """After the pointed one, or before it; for 0, the first."""
        return None

    def on_key(self, key: str) -> None:  # noqa: B027 - optional
        """A key that no control took."""

    def on_mouse(self, event: pygame.Event) -> None:  # noqa: B027 - optional
        """A mouse event that no control took."""
