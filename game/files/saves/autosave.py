"""A save that is kept up to date as its battle goes on."""

import os
from pathlib import Path
from typing import Any

from game.engine.events import Event
from game.engine.history import shared_length
from game.files.base.disk import cannot_write, write_atomically
from game.files.saves.format import Saved, encode_save, label_line, record_line

_SLACK = 2**20  # bytes of outdated snapshots that an autosave may gather before it is worth rewriting
Stamp = tuple[int, int, int]  # a file's inode, size and time, which change whenever it is written


def stamp_of(path: Path) -> Stamp | None:
    """Return a file's stamp, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return status.st_ino, status.st_size, status.st_mtime_ns


class WrittenElsewhere(Exception):
    """An autosave holds progress that another window has made."""


class Autosave:
    """A save to which only what is new is appended, so that it costs no more late in a battle than early.

    A record counts once the label on the first line says so. A crash before that leaves the battle as
    it was one decision earlier.
    """

    def __init__(self, path: Path, head: bytes = b"") -> None:
        """Save to a path. `head` is what the file has before the battle, such as its campaign."""
        self.path, self._head = path, head
        self._stamp = stamp_of(path)  # as this window last knew the file
        self._written: list[Event[Any]] = []
        self._scenario: object = None  # a referee can change it
        self._records = self._size = self._rewrite_at = 0

    def write(self, saved: Saved | None) -> None:
        """Save the battle, or with None the head alone. Raises WrittenElsewhere, and then writes nothing."""
        if (stamp := stamp_of(self.path)) not in (None, self._stamp):
            raise WrittenElsewhere
        if saved is None:
            self._scenario = None
            self._rewrite(self._head)
            return
        journal = saved.battle.journal
        keep = shared_length(journal, self._written)
        can_append = self._size < self._rewrite_at and saved.battle.scenario is self._scenario
        try:
            if can_append and stamp is not None:
                self._append(record_line(saved, keep))
            else:
                self._rewrite(self._head + encode_save(saved))
        except OSError as error:
            self._rewrite_at = 0
            raise cannot_write(self.path, error) from None
        self._written[keep:], self._scenario = journal[keep:], saved.battle.scenario

    def set_head(self, head: bytes) -> None:
        self._head, self._scenario = head, None

    def _rewrite(self, data: bytes) -> None:
        write_atomically(self.path, data)
        self._stamp = stamp_of(self.path)
        self._records, self._size, self._rewrite_at = 1, len(data), 2 * len(data) + _SLACK

    def _append(self, record: bytes) -> None:
        try:
            with self.path.open("r+b") as file:
                for offset, data in ((self._size, record), (len(self._head), label_line(self._records + 1))):
                    file.seek(offset)
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        finally:
            self._stamp = stamp_of(self.path)  # even an unfinished write is this window's own
        self._records += 1
        self._size += len(record)
