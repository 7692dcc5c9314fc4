"""The map art and counter pictures that servers have sent, kept in the user's folder by their content."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.errors import BadInput
from game.files.base.disk import files_in, read_bytes, write_atomically
from game.files.locate import user_folder
from game.files.maps.art_file import ART_SUFFIX
from game.hosting.network import limits
from game.hosting.network.protocol import Label


def cached_path(label: Label) -> Path:
    return user_folder() / "art" / f"{label.digest}{ART_SUFFIX}"


def content_of(label: Label, fetch: Callable[[Label], bytes]) -> bytes:
    """Return what a label stands for, and fetch it only if it has not been kept. Raises ValueError."""
    path = cached_path(label)
    with suppress(BadInput, OSError):
        if _matches(content := read_bytes(path), label):
            os.utime(path)
            return content
    if not _matches(content := fetch(label), label):
        raise ValueError("a picture does not match its label")
    with suppress(BadInput, OSError):  # a full disk must not keep a guest from the table
        _make_room(path.parent, len(content))
        write_atomically(path, content)
    return content


def _matches(content: bytes, label: Label) -> bool:
    return hashlib.sha256(content).hexdigest() == label.digest


def _make_room(folder: Path, wanted: int) -> None:
    """Delete what has gone unused for longest."""
    kept = {path: path.stat() for path in files_in(folder, f"*{ART_SUFFIX}")}
    room = limits.MOST_CACHED_BYTES - wanted
    for path in sorted(kept, key=lambda path: kept[path].st_mtime_ns, reverse=True):
        if (room := room - kept[path].st_size) < 0:
            path.unlink(missing_ok=True)
