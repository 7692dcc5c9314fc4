"""The tables that have been joined from this machine. Their links are keys, so the file is private."""

from datetime import datetime
from pathlib import Path

import msgspec
from msgspec import Struct

from game.errors import BadInput
from game.files.base.disk import is_missing, read_bytes, write_atomically
from game.files.locate import user_folder
from game.hosting.network.links import link_in

_MOST_KEPT = 30


class RecentTable(Struct, frozen=True):
    link: str
    title: str
    seat: str  # its name
    joined: datetime


class _RecentFile(Struct):
    version: int = 1
    tables: list[RecentTable] = []


def _path() -> Path:
    return user_folder() / "joined.json"


def recent_tables() -> list[RecentTable]:
    """Return the tables, the last joined first. Raises BadInput if their file cannot be read."""
    if is_missing(path := _path()):
        return []
    data = read_bytes(path)
    try:
        tables = msgspec.json.decode(data.decode("utf-8-sig"), type=_RecentFile).tables
        return [msgspec.structs.replace(one, link=link_in(one.link)) for one in tables]
    except (ValueError, RecursionError, BadInput):  # whose words could quote a token
        raise BadInput("This list of tables is damaged. Mend it, or delete it.", path) from None


def remember_table(link: str, title: str, seat: str) -> None:
    """Put a table first. Raises BadInput, and then leaves the file alone."""
    _write([RecentTable(link, title[:200], seat[:200], datetime.now()), *_others(link)][:_MOST_KEPT])


def forget_table(link: str) -> None:
    _write(_others(link))


def _others(link: str) -> list[RecentTable]:
    return [one for one in recent_tables() if one.link != link]


def _write(tables: list[RecentTable]) -> None:
    data = msgspec.json.format(msgspec.json.encode(_RecentFile(tables=tables))) + b"\n"
    write_atomically(_path(), data, private=True)
