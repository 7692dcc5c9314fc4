"""Choosing a picture to play on."""

import os
from collections.abc import Callable
from pathlib import Path

from platformdirs import user_pictures_path

from game.client.shell.app import App
from game.client.ui.pick_file import PickFile
from game.files.base.disk import files_in
from game.files.base.file_kind import PICTURE_ENDINGS, is_picture


def pick_picture(app: App, then: Callable[[Path], object]) -> None:
    """Ask for a picture, starting in the current folder if it has any, and else among the user's pictures."""
    here = [Path.cwd()] if any(map(is_picture, files_in(Path(), "*"))) else []
    folder = next(filter(os.path.isdir, [*here, user_pictures_path()]), Path.home())
    app.open_dialog(PickFile(app.open_dialog, "Choose a picture to play on", folder, PICTURE_ENDINGS, then))
