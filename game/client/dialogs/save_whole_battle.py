"""Saving the finished battle that a server has sent, or taking its survivors on."""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.client.dialogs.survivors import SurvivorsDialog
from game.client.shell.app import App
from game.client.ui.dialogs import replace_question
from game.client.ui.text_input import AskName
from game.errors import BadInput
from game.files.locate import save_path, saves_folder, unused_save_path
from game.files.saves.format import Saved, decode_save
from game.hosting.network.whole_battle import save_with_art

_Write = Callable[[Path], None]


def offer_to_save(app: App, text: str, map_file: Path | None) -> None:
    """Ask for a name to save it under. Raises BadInput if it would not open again."""
    saved = _decoded(text)
    _ask_name(app, partial(save_with_art, saved, map_file), unused_save_path(saved.battle.setup.title).stem)


def offer_next_battle(app: App, text: str, map_file: Path | None) -> None:
    app.open_dialog(SurvivorsDialog(app, _decoded(text).battle))


def _decoded(text: str) -> Saved:
    try:
        return decode_save(text)
    except BadInput as error:
        raise BadInput(f"The server's copy of the battle cannot be used. {error.cause}") from None


def _ask_name(app: App, write: _Write, name: str) -> None:
    where = f"It goes in {saves_folder()}"
    app.open_dialog(AskName("Save the whole battle", where, name, "Save", partial(_save_named, app, write)))


def _save_named(app: App, write: _Write, name: str) -> None:
    if not os.path.lexists(path := save_path(name)):
        _write(app, write, path)
        return
    why = f'There is already a save called "{path.stem}".'
    replace, rename = partial(_write, app, write, path), partial(_ask_name, app, write, name)
    app.open_dialog(replace_question("save", why, replace, rename))


def _write(app: App, write: _Write, path: Path) -> None:
    write(path)
    app.show_toast(f'Saved as "{path.stem}".', good=True)
