"""Picking a file. pygame_gui's dialog cannot be scaled, and lists files that are of no use."""

import os
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from pygame import FRect

from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CANCEL, Choice, Dialog
from game.client.ui.widgets import Scroll, button, list_row

_ROW, _LIST_HEIGHT = 30, 360


def typed_path(typed: str) -> str:
    """Return a path with ~ spelt out, and without the quotes that Windows copies it in."""
    return os.path.expanduser(typed.strip().strip('"'))  # noqa: PTH111 - unlike Path's, this never raises


class PickFile(Dialog):
    width = 680

    def __init__(
        self,
        open_dialog: Callable[[Dialog], object],
        title: str,
        folder: Path,
        endings: Sequence[str],
        then: Callable[[Path], object],
    ) -> None:
        super().__init__(title, [Choice("Type a path…", self._type_path), CANCEL])
        self._open_dialog, self._endings, self._on_pick = open_dialog, endings, then
        self._enter(folder)

    def _enter(self, folder: Path) -> None:
        self.folder, self._list = folder, Scroll()
        self._entries: list[tuple[bool, str]] = []  # whether it is a file, and its name
        self.why_empty = f"No folder here, and no {' or '.join(self._endings)} file."
        try:
            _, folders, files = next(os.walk(folder, onerror=_raise))
        except OSError as error:
            self.why_empty = f"This folder cannot be read: {error.strerror}."
            return
        wanted = [name for name in files if Path(name).suffix.lower() in self._endings]
        for is_file, names in ((False, folders), (True, wanted)):
            self._entries += [(is_file, name) for name in sorted(names, key=str.casefold) if name[0] != "."]

    def _type_path(self) -> None:
        from game.client.ui.text_input import AskName  # pygame_gui is slow to import

        self.closed = False  # it waits underneath
        advice = f"A whole path, or one from {self.folder}"
        self._open_dialog(AskName("Go to a file or a folder", advice, "", "Go", self._go))

    def _go(self, typed: str) -> None:
        path = self.folder / typed_path(typed)
        if os.path.isdir(path):  # noqa: PTH112 - unlike Path's, this never raises
            self._enter(path.resolve())
        else:
            self._pick(path)

    def _pick(self, path: Path) -> None:
        """Hand on a file and close. The dialog stays open if the file is refused."""
        self._on_pick(path)
        self.closed = True

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        at_top = "This is the top folder." if self.folder == self.folder.parent else None
        go_up = partial(self._enter, self.folder.parent)
        button(canvas, FRect(left, top, 56, 32), "Up", go_up, "backspace", disabled_reason=at_top)
        button(canvas, FRect(left + 62, top, 64, 32), "Home", lambda: self._enter(Path.home()))
        where, parts = str(self.folder), list(self.folder.parts)
        while len(parts) > 1 and canvas.width(where) > width - 140:  # its end says the most
            del parts[0]
            where = str(Path("…", *parts))
        canvas.text(where, left + 140, top + 16, max_width=width - 140)
        well = FRect(left, top + 42, width, _LIST_HEIGHT)
        canvas.box(well, style.WELL, 8)
        self._list.draw(canvas, well.inflate(0, -8), partial(self._draw_entries, canvas, well))
        return well.bottom

    def _draw_entries(self, canvas: Canvas, well: FRect, top: float) -> float:
        if not self._entries:
            ink = style.BODY.coloured(style.DIM)
            return canvas.paragraph(self.why_empty, well.left + 14, top + 8, well.width - 28, ink)
        for is_file, name in self._entries:
            row = FRect(well.left + 14, top, well.width - 34, _ROW)
            if row.colliderect(well.inflate(0, 4 * _ROW)):  # and a little beyond, for Tab to go on to
                action = self._pick if is_file else self._enter
                list_row(canvas, row, name, partial(action, self.folder / name))
                if is_file:
                    canvas.box(FRect(row.left + 3, top + 7, 12, 16), style.PAPER, 2)
                else:
                    canvas.box(FRect(row.left, top + 7, 9, 6), style.GOLD, 2)
                    canvas.box(FRect(row.left, top + 10, 18, 13), style.GOLD, 2)
                canvas.text(name, row.left + 28, row.centery, max_width=row.width - 28)
            top += _ROW
        return top


def _raise(error: OSError) -> None:
    raise error
