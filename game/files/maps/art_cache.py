"""Art that has come from a server or a campaign's save, kept in the user's folder by its content."""

import hashlib
import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from game.errors import BadInput
from game.files.base.disk import files_in, read_bytes, write_atomically
from game.files.locate import user_folder
from game.files.maps.art_file import ART_SUFFIX

MOST_CACHED_BYTES = 500 * 2**20


def digest_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()


def cached_path(digest: str) -> Path:
    return user_folder() / "art" / f"{digest}{ART_SUFFIX}"


def content_of(digest: str, fetch: Callable[[], bytes]) -> bytes:
    """Return what a digest stands for, and fetch it only if it has not been kept. Raises ValueError."""
    path = cached_path(digest)
    with suppress(BadInput, OSError):
        if digest_of(content := read_bytes(path)) == digest:
            os.utime(path)
            return content
    if digest_of(content := fetch()) != digest:
        raise ValueError("a picture does not match its label")
    with suppress(BadInput, OSError):  # a full disk must not keep anyone from playing
        _make_room(path.parent, len(content))
        write_atomically(path, content)
    return content


def _make_room(folder: Path, wanted: int) -> None:
    """Delete what has gone unused for longest."""
    kept = {path: path.stat() for path in files_in(folder, f"*{ART_SUFFIX}")}
    room = MOST_CACHED_BYTES - wanted
    for path in sorted(kept, key=lambda path: kept[path].st_mtime_ns, reverse=True):
        if (room := room - kept[path].st_size) < 0:
            path.unlink(missing_ok=True)
