"""A table on disk: its save, a record of its links and chat, and a lock while it is served."""

from codecs import BOM_UTF8
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Annotated

import msgspec
from filelock import FileLock, Timeout
from msgspec import Meta, Struct

from game.engine.decisions import Refusal
from game.errors import BadInput
from game.files.base.disk import cannot_write, files_in, is_file, read_bytes, write_atomically
from game.files.base.file_kind import CAMPAIGN_SUFFIX, SAVE_SUFFIX
from game.files.locate import safe_name, user_folder
from game.files.saves.autosave import Autosave, WrittenElsewhere
from game.files.saves.format import Saved
from game.hosting.network.links import TOKEN, Address
from game.hosting.network.protocol import Said, SeatId
from game.hosting.save_files import SaveFiles

_RECORD_SUFFIX, _VERSION = ".table", 1


class UnseenEnd(Struct, frozen=True):
    """A campaign's battle that is over, and that a player has yet to go on from."""

    battle: Annotated[int, Meta(ge=0)]
    seen: Annotated[int, Meta(ge=0)]  # how much of its journal they had been shown


class SeatRecord(Struct, omit_defaults=True):
    seat: SeatId
    token: Annotated[str, Meta(pattern=TOKEN)]
    computer: str | None = None
    unseen_end: UnseenEnd | None = None


class TableRecord(Struct):
    """What a table has beyond its battle. It is kept apart, so that a save never holds a token."""

    seats: list[SeatRecord]
    origin: str = ""  # a digest of the file and choices that it was started from
    address: Address | None = None  # where it was last served
    host_seat: SeatId | None = None  # of whoever served it from their window
    chat: list[Said] = []
    acknowledged: dict[str, dict[str, int]] = {}  # as in a save, for the requests that change only this
    version: int = _VERSION

    @property
    def player_seats(self) -> list[SeatRecord]:
        return [one for one in self.seats if one.seat.is_player]

    def of(self, seat: SeatId) -> SeatRecord:
        if found := next((one for one in self.seats if one.seat == seat), None):
            return found
        raise Refusal("There is no such seat.")

    def take_in(self, acknowledged: Mapping[str, Mapping[str, int]]) -> None:
        """Add the numbers of the requests that a save has."""
        for seat, numbers in acknowledged.items():
            own = self.acknowledged.setdefault(seat, {})
            own |= {client: max(number, own.get(client, 0)) for client, number in numbers.items()}


def tables_folder() -> Path:
    return user_folder() / "tables"


def records_in(folder: Path) -> list[Path]:
    """Return the record of each table in a folder, in the order of their numbers."""
    return files_in(folder, f"*{_RECORD_SUFFIX}")


def save_beside(record_path: Path) -> Path:
    """Return a table's save, which is a campaign's or a battle's."""
    campaign = record_path.with_suffix(CAMPAIGN_SUFFIX)
    return campaign if is_file(campaign) else record_path.with_suffix(SAVE_SUFFIX)


def read_record(path: Path) -> TableRecord:
    try:
        record = msgspec.json.decode(read_bytes(path).removeprefix(BOM_UTF8), type=TableRecord)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):  # whose words could quote a token
        raise damaged_record(path) from None
    if record.version > _VERSION:
        raise BadInput("This table was served by a newer Defilade. Update this one to go on.", path)
    return record


def damaged_record(path: Path, fault: str = "is damaged") -> BadInput:
    advice = "Delete it, and serve the save beside it to go on under new links."
    return BadInput(f"This table's record {fault}. {advice}", path)


class TableFiles(SaveFiles):
    """The files of one table, which no other server can open until `close`."""

    def __init__(self, record_path: Path, save_suffix: str = SAVE_SUFFIX) -> None:
        super().__init__()
        self.record_path, self.save_path = record_path, record_path.with_suffix(save_suffix)
        self._save, self._head = Autosave(self.save_path), b""
        self._is_putting_off = self._is_new = False
        self._unsaved: Saved | None = None
        self._lock = FileLock(record_path.with_suffix(".lock"), thread_local=False)
        try:
            record_path.parent.mkdir(0o700, parents=True, exist_ok=True)
            self._lock.acquire(blocking=False)
        except Timeout:
            raise BadInput(
                "This table is being served already. Stop that server first.", record_path
            ) from None
        except OSError as error:
            raise cannot_write(record_path, error) from None

    @classmethod
    def new(cls, folder: Path, title: str, save_suffix: str = SAVE_SUFFIX) -> "TableFiles":
        """Return the files for a table, numbered after all others in the folder."""
        numbers = (path.name.partition(" ")[0] for path in files_in(folder, "* *"))
        last = max((int(number) for number in numbers if number.isdecimal()), default=0)
        files = cls(folder / f"{last + 1:04} {safe_name(title)}{_RECORD_SUFFIX}", save_suffix)
        files._is_new = True
        return files

    def set_head(self, head: bytes) -> None:
        """Set what the save has before any battle, which is its campaign."""
        self._head = head
        self._save.set_head(head)

    def autosave(self, saved: Saved | None) -> None:
        """Write the save, or set `trouble`. Every guest is shown that, so it names no path."""
        if self._is_putting_off:
            self._unsaved = saved
            return
        try:
            self._save.write(saved)
            self.trouble = None
        except WrittenElsewhere:  # a window has saved over it, but the table's battle is the true one
            self._save = Autosave(self.save_path, self._head)
            self.autosave(saved)
        except BadInput as error:
            self.trouble = f"The server cannot save the battle, so play has stopped. {error.cause}"

    @contextmanager
    def saving_put_off(self) -> Iterator[None]:
        """Leave the writing of the battle to `catch_up`, which must be called before anyone is told of it."""
        self._is_putting_off = True
        try:
            yield
        finally:
            self._is_putting_off = False

    def catch_up(self) -> None:
        saved, self._unsaved = self._unsaved, None
        if saved:
            self.autosave(saved)

    def write_record(self, record: TableRecord) -> None:
        write_atomically(self.record_path, msgspec.json.encode(record), private=True)

    @contextmanager
    def closed_on_failure(self) -> Iterator[None]:
        try:
            yield
        except BadInput:
            self.close()
            raise

    def close(self) -> None:
        """Let go of the files. A new table that was never served has no record, and leaves nothing."""
        was_never_served = self._is_new and self._lock.is_locked and not is_file(self.record_path)
        self._lock.release()
        for path in (self.save_path, Path(self._lock.lock_file)) if was_never_served else ():
            with suppress(OSError):
                path.unlink()
