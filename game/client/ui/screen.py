"""What the window asks of a screen or a dialog."""

from abc import ABC, abstractmethod
from pathlib import Path

import pygame

from game.client.ui.canvas import Action, Canvas
from game.client.ui.shapes import Point


class Screen(ABC):
    magnification = 1.0  # of its type and controls, beyond what the window's size gives
    at_table = False  # whether a table on a network stays joined while this is shown
    toast_top = 76.0  # where a passing message goes
    keeps_second_window = False  # or else showing it closes the projector

    @abstractmethod
    def draw(self, canvas: Canvas) -> None: ...

    def update(self, seconds: float) -> bool:
        """Let time pass, and return whether anything is in motion, so that an idle window can sleep."""
        return False

    def intercept(self, event: pygame.Event) -> bool:
        """Look at an event before the controls do, and return whether it was used up."""
        return False

    def before_closing(self, then: Action) -> None:
        """Call `then`, after asking about any unsaved work."""
        then()

    def take_file(self, path: Path) -> bool:
        """Use a file dropped on the window, and return whether this screen had a use for it."""
        return False

    def cell_beside(self, way: tuple[int, int]) -> Point | None:
        """Return where the next map cell in a direction is on the screen, for the keyboard's pointer."""
        return None

    def next_counter(self, way: int) -> Point | None:
        """Return where the counter after (1) or before (-1) the pointed one is; for 0, the first."""
        return None

    def on_key(self, key: str) -> None:  # noqa: B027 - optional
        """Handle a key that no control took."""

    def on_mouse(self, event: pygame.Event) -> None:  # noqa: B027 - optional
        """Handle a mouse event that no control took."""
