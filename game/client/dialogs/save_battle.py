"""Saving a battle under a name, and over nothing that another window has saved."""

import os
from functools import partial
from pathlib import Path

from game.client.shell.app import App
from game.client.ui.dialogs import Message, replace_question
from game.files.base.file_kind import CAMPAIGN_SUFFIX
from game.files.locate import save_path, saves_folder, unused_save_path
from game.hosting.host import Host
from game.hosting.referee_seat import RefereeSeat


class SaveDialogs:
    def __init__(self, app: App, holder: Host | RefereeSeat) -> None:
        self._app, self._holder = app, holder

    def save(self) -> None:
        files = self._holder.files
        if files.named is None:
            self.save_as()
        elif files.named_has_changed:
            why = f'"{files.named.stem}" has been changed from outside this window, perhaps by another.'
            self._ask_to_replace(files.named, why, unused_save_path(files.named.stem).stem)
        else:
            self._write(files.named)

    def save_as(self, suggestion: str | None = None) -> None:
        from game.client.ui.text_input import AskName  # slow to import

        name = suggestion or unused_save_path(self._holder.saved.battle.setup.title).stem
        where = f"It goes in {saves_folder()}"
        self._app.open_dialog(AskName("Save the battle", where, name, "Save", self._save_named))

    def tell_of_branch(self) -> None:
        """Tell the player, once, that the battle has gone on in a new autosave."""
        files = self._holder.files
        if path := files.branched_to:
            files.branched_to = None
            where = "Campaigns" if path.suffix == CAMPAIGN_SUFFIX else "Load"
            text = (
                "Another window has played on from this battle's autosave, and keeps it. From here this "
                f'window saves as "{path.stem}". Both are under {where} in the menu.'
            )
            self._app.open_dialog(Message("This battle is open twice", text))

    def _save_named(self, name: str) -> None:
        path, files = save_path(name), self._holder.files
        if os.path.lexists(path) and (path != files.named or files.named_has_changed):
            self._ask_to_replace(path, f'There is already a save called "{path.stem}".', name)
        else:
            self._write(path)

    def _ask_to_replace(self, path: Path, why: str, other_name: str) -> None:
        replace, rename = partial(self._write, path), partial(self.save_as, other_name)
        self._app.open_dialog(replace_question("save", why, replace, rename))

    def _write(self, path: Path) -> None:
        self._holder.files.save_as(path, self._holder.saved)
        self._app.show_toast(f'Saved as "{path.stem}".', good=True)
