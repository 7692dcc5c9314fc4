"""Asking for a file, from the folder where it is likely to be."""

import os
from collections.abc import Callable, Sequence
from pathlib import Path

from platformdirs import user_pictures_path

from game.client.shell.app import App
from game.client.ui.pick_file import PickFile
from game.files.base.disk import files_in
from game.files.base.file_kind import PICTURE_ENDINGS, is_picture


def pick_file(
    app: App, title: str, folders: Sequence[Path], endings: Sequence[str], then: Callable[[Path], object]
) -> None:
    """Ask for a file, starting in the first of these folders that is there."""
    folder = next(filter(os.path.isdir, folders), Path.home())  # unlike Path's, this never raises
    app.open_dialog(PickFile(app.open_dialog, title, folder, endings, then))


def pick_picture(app: App, then: Callable[[Path], object]) -> None:
    """Ask for a picture, starting in the current folder if it has any, and else among the user's pictures."""
    here = [Path.cwd()] if any(map(is_picture, files_in(Path(), "*"))) else []
    pick_file(app, "Choose a picture to play on", [*here, user_pictures_path()], PICTURE_ENDINGS, then)
