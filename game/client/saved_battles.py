"""The list of saved battles, and the way to any other file."""

from collections.abc import Callable, Sequence
from datetime import datetime
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas, Spot
from game.client.ui.dialogs import CLOSE, Choice, Dialog


class SavedBattles(Dialog):
    width = 620

    def __init__(self, app: App, saves: Sequence[Path], then: Callable[[Path], object]) -> None:
        super().__init__("Load", [Choice("Another file…", self._browse), CLOSE])
        self.app, self.saves, self.then = app, saves, then

    def _browse(self) -> None:
        from game.client.ui.forms import PickFile

        self.app.ask(PickFile("Open a save or a scenario", Path.cwd(), self.then))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        if not self.saves:
            return canvas.paragraph("There is no saved battle yet.", left, top, width)
        for path in filter(Path.exists, self.saves):
            line = FRect(left - 8, top, width + 16, 32)
            if canvas.add(Spot(line.copy(), path.stem, partial(self.choose, partial(self.then, path)))):
                canvas.box(line, style.RAISED, 6)
            when = datetime.fromtimestamp(path.stat().st_mtime).strftime("%d %b %Y, %H:%M")
            taken = canvas.text(when, left + width, line.centery, style.SMALL, "right")
            canvas.text(path.stem, left, line.centery, most=width - taken - 16)
            top += 32
        return top
