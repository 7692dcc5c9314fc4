"""Typing a name and picking a file, through pygame_gui. Imported only when one is needed."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import pygame
import pygame_gui
from pygame import FRect

from game.bundle import ASSETS
from game.client.ui import style
from game.client.ui.canvas import Canvas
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
        "misc": {"shadow_width": "0", "border_width": "1"},
    }
    theme: dict[str, Any] = dict.fromkeys(("button", "text_entry_line", "label", "selection_list"), look)
    named = {
        name: "#{:02x}{:02x}{:02x}".format(*colour) for names, colour in colours.items() for name in names
    }
    return pygame_gui.UIManager(canvas.surface.size, {"defaults": {"colours": named}, **theme})


class _Form(Dialog):
    def __init__(self, title: str, choices: list[Choice]) -> None:
        super().__init__(title, choices)
        self.manager: pygame_gui.UIManager | None = None

    def update(self, seconds: float) -> bool:
        if self.manager:
            self.manager.update(seconds)
        return True

    def intercept(self, event: pygame.Event) -> bool:
        if self.manager:
            self.manager.process_events(event)
        return False


class AskName(_Form):
    def __init__(self, title: str, advice: str, name: str, verb: str, then: Callable[[str], object]) -> None:
        done = Choice(verb, lambda: then(self._entry.get_text() if self._entry else name), ("return",))
        super().__init__(title, [Choice("Cancel", keys=("escape",)), done])
        self._advice, self._name = advice, name
        self._entry: pygame_gui.elements.UITextEntryLine | None = None

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        rect = canvas.pixels(FRect(left, top, width, 36))
        if self.manager is None or self._entry is None:
            self.manager = _manager(canvas)
            self._entry = pygame_gui.elements.UITextEntryLine(rect, self.manager, initial_text=self._name)
            self._entry.focus()
            self._entry.select_range = [0, len(self._name)]
            self._entry.edit_position = len(self._name)
        self._entry.set_position(rect.topleft)
        self.manager.draw_ui(canvas.surface)
        return canvas.paragraph(self._advice, left, top + 44, width, style.SMALL)


class PickFile(_Form):
    def __init__(self, title: str, folder: Path, then: Callable[[Path], object]) -> None:
        super().__init__(title, [])
        self._folder, self._then = folder, then

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        return top

    def draw(self, canvas: Canvas) -> None:
        canvas.panel(canvas.rect, (10, 11, 13, 170))
        if self.manager is None:
            self.manager = _manager(canvas)
            rect = canvas.pixels(FRect(0, 0, 720, 500).move_to(center=canvas.rect.center))
            pygame_gui.windows.UIFileDialog(
                rect,
                self.manager,
                self.title,
                initial_file_path=str(self._folder),
                allow_existing_files_only=True,
            ).delete_button.hide()
        self.manager.draw_ui(canvas.surface)

    def intercept(self, event: pygame.Event) -> bool:
        super().intercept(event)
        if event.type == pygame_gui.UI_FILE_DIALOG_PATH_PICKED:
            self.choose(lambda: self._then(Path(event.text)))
        elif event.type == pygame_gui.UI_WINDOW_CLOSE or getattr(event, "key", 0) == pygame.K_ESCAPE:
            self.choose()
        return True
