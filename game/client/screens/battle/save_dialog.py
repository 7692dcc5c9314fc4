"""Saving a battle under a name, and over nothing that another window has saved."""

import os
from functools import partial
from pathlib import Path

from game.client.shell.app import App
from game.client.ui.dialogs import Choice, Message
from game.files.locate import save_path, saves_folder, unused_save_path
from game.hosting.local_seat import LocalSeat


def save(app: App, sitting: LocalSeat) -> None:
    if sitting.file is None:
        save_as(app, sitting)
    elif sitting.file_has_changed:
        why = f'"{sitting.file.stem}" has been changed from outside this window, perhaps by another.'
        _ask_to_replace(app, sitting, sitting.file, why, unused_save_path(sitting.file.stem).stem)
    else:
        _write(app, sitting, sitting.file)


def save_as(app: App, sitting: LocalSeat, suggestion: str = "") -> None:
    from game.client.ui.text_input import AskName

    def named(name: str) -> None:
        path = save_path(name)
        if os.path.lexists(path) and (path != sitting.file or sitting.file_has_changed):
            _ask_to_replace(app, sitting, path, f'There is already a save called "{path.stem}".', name)
        else:
            _write(app, sitting, path)

    suggestion = suggestion or unused_save_path(sitting.battle.setup.title).stem
    app.open_dialog(AskName("Save the battle", f"It goes in {saves_folder()}", suggestion, "Save", named))


def tell_of_branch(app: App, sitting: LocalSeat) -> None:
    """Tells the player, once, that the battle has gone on in a new autosave."""
    if path := sitting.branched_to:
        sitting.branched_to = None
        text = (
            "Another window has played on from this battle's autosave, and keeps it. From here this window "
            f'saves as "{path.stem}". Both are under Load in the menu.'
        )
        app.open_dialog(Message("This battle is open twice", text))


def _ask_to_replace(app: App, sitting: LocalSeat, path: Path, why: str, other_name: str) -> None:
    choices = [
        Choice("Another name", partial(save_as, app, sitting, other_name), ("escape",)),
        Choice("Replace", partial(_write, app, sitting, path)),
    ]
    app.open_dialog(Message("Replace that save?", why, choices))


def _write(app: App, sitting: LocalSeat, path: Path) -> None:
    sitting.save(path)
    app.show_toast(f'Saved as "{path.stem}".', good=True)
