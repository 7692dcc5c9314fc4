"""The dialog for playing on one's own map: opening a picture or a map, or getting a starter folder."""

import os
from collections.abc import Callable
from functools import partial
from itertools import count
from pathlib import Path

from pygame import FRect

from game.board.grid import Grid
from game.client.dialogs.picking import pick_picture
from game.client.screens.menu.rules_choice import GRID_NAMES, draw_rules_choice, rules_with_forces
from game.client.shell.app import App
from game.client.ui import style
from game.client.ui.canvas import Canvas
from game.client.ui.dialogs import CLOSE, Choice, Dialog, Message
from game.client.ui.form import choice_row, columns
from game.client.ui.pick_file import PickFile, typed_path
from game.files.base.file_kind import MAP_ENDINGS
from game.generate.starter_folder import MAP, write_starter
from game.plugin.registry import DEFAULT_RULES, rule_set

Opener = Callable[[Path], object]


class OwnMap(Dialog):
    width = 620

    def __init__(self, app: App, then: Opener) -> None:
        browse = Choice("Open a map…", self._browse)
        picture = Choice("Open a picture…", partial(pick_picture, app, then))
        make = Choice("Make a starter folder…", self._ask_where, ("return",))
        super().__init__("Play on your own map", [CLOSE._replace(keys=("escape",)), picture, browse, make])
        self._app, self._then, self._offered = app, then, rules_with_forces()
        self.rules, self.grid = rule_set(DEFAULT_RULES), Grid.SQUARE

    def _browse(self) -> None:
        endings = *MAP_ENDINGS, ".toml"
        self._app.open_dialog(PickFile(self._app.open_dialog, "Open a map", Path.cwd(), endings, self._then))

    def _ask_where(self) -> None:
        from game.client.ui.text_input import AskName  # pygame_gui is slow to import

        paths = (Path.home() / ("Defilade map" if n == 1 else f"Defilade map {n}") for n in count(1))
        unused = next(path for path in paths if not os.path.lexists(path))
        advice = "The folder is made if it is not there."
        self._app.open_dialog(AskName("Where shall it go?", advice, str(unused), "Make it", self._make))

    def _make(self, typed: str) -> None:
        folder = Path.home() / typed_path(typed)
        self._then(write_starter(folder, self.rules, self.grid))
        advice = f"Open {folder / MAP} in Tiled, paint, and save. Then press F5 here to see the change."
        self._app.open_dialog(Message("The starter folder is ready", advice))

    def body(self, canvas: Canvas, left: float, top: float, width: float) -> float:
        words = (
            "Drop a picture on this window to play on it: a scan, a photo or a painted map, as a PNG, JPEG "
            "or WebP. Any square or hex map from Tiled, the free editor at mapeditor.org, will do too.\n\n"
            "A starter folder has the bundled tiles, a map to paint in Tiled, and a scenario:"
        )
        top = canvas.paragraph(words, left, top, width, style.BODY._replace(size=16)) + 12
        rules, grid = columns(FRect(left, top, width, 32), 380, 0, gap=20)
        choice_row(canvas, grid, "Grid", GRID_NAMES, self.grid, partial(setattr, self, "grid"))
        choose = partial(setattr, self, "rules")
        return draw_rules_choice(canvas, rules, self._offered, self.rules, choose).bottom
