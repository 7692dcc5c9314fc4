"""Typing a line of text, through pygame_gui. Imported only when it is needed."""

from collections.abc import Callable
from contextlib import suppress

import pygame
import pygame_gui
from pygame import FRect

from game.bundle import ASSETS
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import Choice, Dialog


def _manager(canvas: Canvas) -> pygame_gui.UIManager:
    """pygame_gui has no scale of its own, so its theme is built for the canvas's."""
    colours = {
        ("normal_bg", "disabled_bg"): style.RAISED,
        ("hovered_bg", "active_bg"): style.RULE,
        ("dark_bg", "disabled_dark_bg"): style.WELL,
        ("selected_bg",): style.SIDES[0].chit,
        ("normal_text", "hovered_text", "selected_text", "active_text", "text_cursor"): style.TEXT,
        (
            "normal_border",
            "hovered_border",
            "selected_border",
            "active_border",
            "disabled_border",
        ): style.RULE,
    }
    path = str(ASSETS / "fonts" / style.REGULAR)
    look = {
        "font": {"name": "source_sans", "size": str(round(15 * canvas.scale)), "regular_path": path},
        "misc": {"shadow_width": "0", "border_width": "1", "padding": f"{round(8 * canvas.scale)},2"},
    }
    named = {
        name: "#{:02x}{:02x}{:02x}".format(*colour) for names, colour in colours.items() for name in names
    }
    return pygame_gui.UIManager(
        canvas.surface.size, {"defaults": {"colours": named}, "text_entry_line": look}
    )


class AskName(Dialog):
    def __init__(self, title: str, advice: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        done = Choice(verb, lambda: then(self._typed), ("return",))
        super().__init__(title, [Choice("Cancel", keys=("escape",)), done])
        self._advice, self._name = advice, name
        self.manager: pygame_gui.UIManager | None = None
        self._entry: pygame_gui.elements.UITextEntryLine | None = None

    @property
    def _typed(self) -> str:
        return self._entry.get_text() if self._entry else self._name

    def choose(self, action: Action | None = None) -> None:
        with suppress(pygame.error):  # not every video driver has cursors
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW)  # pygame_gui would leave its I-beam
        super().choose(action)

    def update(self, seconds: float) -> bool:
        if self.manager:
            self.manager.update(seconds)
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if self.manager:
            self.manager.process_events(event)
        return False

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        rect = canvas.pixels(FRect(left, top, width, 36))
        if (
            self.manager is None
            or self._entry is None
            or self.manager.window_resolution != canvas.surface.size
        ):
            self.manager, text = _manager(canvas), self._typed
            self._entry = pygame_gui.elements.UITextEntryLine(rect, self.manager, initial_text=text)
            self._entry.focus()
            self._entry.select_range = [0, len(text)]
            self._entry.edit_position = len(text)
        self._entry.set_position(rect.topleft)
        self.manager.draw_ui(canvas.surface)
        return canvas.paragraph(self._advice, left, top + 44, width, style.SMALL)
