"""Typing a line of text, through pygame_gui. Imported only when it is needed."""

from collections.abc import Callable
from contextlib import suppress
from math import inf

import pygame
import pygame_gui
from pygame import FRect

from game.bundle import ASSETS
from game.client.ui import style
from game.client.ui.canvas import Action, Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.font_fallback import face_for
from game.client.ui.keys import key_of


def _manager(canvas: Canvas, face: str) -> pygame_gui.UIManager:
    """Return a manager whose theme is built for the canvas's scale, since pygame_gui has none of its own."""
    colours = {
        "normal_bg disabled_bg": style.RAISED,
        "hovered_bg active_bg": style.RULE,
        "dark_bg disabled_dark_bg": style.WELL,
        "selected_bg": style.SIDES[0].fill,
        "normal_text hovered_text selected_text active_text text_cursor": style.TEXT,
        "normal_border hovered_border selected_border active_border disabled_border": style.RULE,
    }
    path = str(ASSETS / "fonts" / face)
    look = {
        "font": {"name": "source_sans", "size": str(round(15 * canvas.scale)), "regular_path": path},
        "misc": {"shadow_width": "0", "border_width": "1", "padding": f"{round(8 * canvas.scale)},2"},
    }
    named = {name: pygame.Color(colour).hex for names, colour in colours.items() for name in names.split()}
    theme = {"defaults": {"colours": named}, "text_entry_line": look}
    return pygame_gui.UIManager(canvas.surface.size, theme)


class TextBox:
    """A line being typed. All of its text starts selected, unless the typist `goes_on` from its end."""

    def __init__(self, text: str, goes_on: bool = False) -> None:
        self._text, self._first_selection = text, [0, 0 if goes_on else len(text)]
        self._entry: pygame_gui.elements.UITextEntryLine | None = None
        self._built_for: tuple[object, ...] = ()

    @property
    def text(self) -> str:
        return self._entry.get_text() if self._entry else self._text

    def handle(self, event: pygame.Event) -> None:
        if self._entry is None:
            return
        # An input method sends whole words, of which pygame_gui would show only the first letter.
        typed = event.text if event.type == pygame.TEXTINPUT else ""
        for one in [pygame.Event(pygame.TEXTINPUT, text=letter) for letter in typed] or [event]:
            self._entry.ui_manager.process_events(one)
            self.update(0)

    def update(self, seconds: float) -> None:
        if self._entry:
            self._entry.ui_manager.update(seconds)

    def close(self) -> None:
        if self._entry:
            self._entry.unfocus()  # which stops keys repeating
        with suppress(pygame.error):  # not every video driver has cursors
            pygame.mouse.set_cursor(pygame.SYSTEM_CURSOR_ARROW)  # pygame_gui would leave its I-beam

    def draw(self, canvas: Canvas, place: FRect) -> None:
        rect, text, old = canvas.pixels(place), self.text, self._entry
        face = face_for(text, style.REGULAR)
        if self._entry is None or self._built_for != (canvas.surface.size, face):
            self._built_for = canvas.surface.size, face
            self._entry = pygame_gui.elements.UITextEntryLine(rect, _manager(canvas, face), initial_text=text)
            self._entry.cursor_blink_delay_after_moving = inf  # a steady caret lets the window sleep
            self._entry.focus()
            self._entry.select_range = old.select_range if old else self._first_selection
            self._entry.edit_position = old.edit_position if old else len(text)
            self.update(0)
        self._entry.set_position(rect.topleft)
        self._entry.ui_manager.draw_ui(canvas.surface)


class AskName(Dialog):
    def __init__(self, title: str, advice: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        done = Choice(verb, lambda: then(self._box.text), ("return",))
        super().__init__(title, [CANCEL, done])
        self._advice, self._box = advice, TextBox(name)

    def choose(self, action: Action | None = None) -> None:
        self._box.close()
        super().choose(action)

    def update(self, seconds: float) -> bool:
        self._box.update(seconds)
        return False

    def intercept(self, event: pygame.Event) -> bool:
        self._box.handle(event)
        return event.type == pygame.KEYDOWN and key_of(event) not in ("return", "escape")

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        self._box.draw(canvas, FRect(left, top, width, 36))
        return canvas.paragraph(self._advice, left, top + 44, width, style.SMALL)
