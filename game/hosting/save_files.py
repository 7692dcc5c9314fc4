"""The files that a battle is saved in: its autosave, and the save that its player named."""

from datetime import datetime
from pathlib import Path

from game.errors import BadInput
from game.files.locate import AUTOSAVE, new_autosave_path, saves_folder
from game.files.saves.autosave import Autosave, WrittenElsewhere, stamp_of
from game.files.saves.format import Saved, write_save


class SaveFiles:
    def __init__(self, opened: Path | None = None) -> None:
        is_autosave = opened and opened.name.startswith(AUTOSAVE) and opened.parent == saves_folder()
        self.named = None if is_autosave else opened  # where Ctrl+S writes
        self.trouble: str | None = None  # why the last autosave failed
        self.branched_to: Path | None = None  # a new autosave, until the player has been told of it
        self._stamp = stamp_of(self.named) if self.named else None
        self._autosave = Autosave(opened) if opened and is_autosave else None

    @property
    def named_has_changed(self) -> bool:
        """Whether something else has written the named save since it was opened or saved here."""
        return self.named is not None and stamp_of(self.named) not in (None, self._stamp)

    def save_as(self, path: Path, saved: Saved) -> None:
        write_save(path, saved)
        self.named, self._stamp = path, stamp_of(path)

    def autosave(self, saved: Saved) -> None:
        """Write the autosave, or set `trouble`: a full disk must not stop the battle."""
        title = saved.battle.setup.title
        try:
            self._autosave = self._autosave or Autosave(new_autosave_path(title, datetime.now()))
            self._autosave.write(saved)
            self.trouble = None
        except WrittenElsewhere:  # a second window has played on in it, and keeps it
            self._autosave = Autosave(new_autosave_path(title, datetime.now()))
            self.branched_to = self._autosave.path
            self.autosave(saved)
        except BadInput as error:
            self.trouble = f"Autosave failed. {error}"
