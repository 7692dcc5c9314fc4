"""The list of saved battles, and the way to any other file."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.screens.menu.save_summary import summarise, when_saved
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog
from game.client.ui.pick_file import PickFile
from game.client.ui.widgets import list_row
from game.files.base.file_kind import CAMPAIGN_SUFFIX, SAVE_SUFFIX
from game.files.locate import why_no_saves

_ROW = 48


class SavedBattles(Dialog):
    width = 620

    def __init__(self, app: App, saves: Sequence[Path], then: Callable[[Path], object]) -> None:
        super().__init__("Load a battle", [Choice("Another file…", self._browse), CLOSE])
        self.app, self.saves, self.then = app, saves, then
        self.summaries: dict[Path, str] = {}
        self.why_empty = why_no_saves()

    def update(self, seconds: float) -> bool:
        """Read one save a frame, so that a long list is there at once."""
        if path := next((path for path in self.saves if path not in self.summaries), None):
            self.summaries[path] = summarise(path).words
        return path is not None

    def _browse(self) -> None:
        title = "Open a save, scenario, campaign or map"
        endings = SAVE_SUFFIX, CAMPAIGN_SUFFIX, ".toml", ".tmx", ".tmj"
        self.app.open_dialog(PickFile(self.app.open_dialog, title, Path.cwd(), endings, self.then))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        if not self.saves:
            return canvas.paragraph(self.why_empty, left, top, width)
        for path in filter(os.path.exists, self.saves):
            load = partial(self.choose, partial(self.then, path))
            list_row(canvas, FRect(left, top, width, _ROW), path.stem, load)
            taken = canvas.text(when_saved(path), left + width, top + 15, style.SMALL, "right")
            canvas.text(path.stem, left, top + 15, style.STRONG, max_width=width - taken - 16)
            canvas.text(self.summaries.get(path, ""), left, top + 34, style.SMALL, max_width=width)
            top += _ROW
        return top
