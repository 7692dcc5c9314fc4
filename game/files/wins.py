"""The scenarios that the player has won against the computer, which the menu marks."""

from pathlib import Path

import msgspec
from msgspec import Struct

from game.errors import BadInput
from game.files.base.disk import is_missing, read_bytes, write_atomically
from game.files.locate import user_folder


class Win(Struct, frozen=True):
    rules: str
    title: str
    side: str  # its name
    against: str  # the computer's level


class _WinsFile(Struct):
    version: int = 1
    wins: list[Win] = []


def _path() -> Path:
    return user_folder() / "wins.json"


def read_wins() -> list[Win]:
    """Return the wins, oldest first. Raises BadInput if their file cannot be read."""
    if is_missing(path := _path()):
        return []
    try:
        return msgspec.json.decode(read_bytes(path).decode("utf-8-sig"), type=_WinsFile).wins
    except (ValueError, RecursionError) as error:
        raise BadInput(f"This is not a list of wins: {error}. Mend it, or delete it.", path) from None


def record_win(win: Win) -> None:
    """Add a win, unless it is there. Raises BadInput, and then leaves the file alone."""
    if win not in (wins := read_wins()):
        write_atomically(
            _path(), msgspec.json.format(msgspec.json.encode(_WinsFile(wins=[*wins, win]))) + b"\n"
        )
