"""Saved battles. `docs/saves.md` describes the format."""

import os
import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
import numpy as np
from msgspec import Meta, Struct

from game.board.board import MOST_CELLS_ACROSS, Board
from game.board.grid import Cell, Grid
from game.board.terrain import Stack
from game.bundle import MAPS
from game.engine.battle import Battle
from game.engine.codec import decode
from game.engine.events import Event
from game.engine.mechanics import Mechanics, mechanics_of
from game.engine.script import Script
from game.engine.setup import MOST_SIDES, Picture, Positive, Scenario, Setup, Side, Tip
from game.engine.state import State, U
from game.errors import BadInput, FieldError
from game.files.base.disk import as_text, cannot_write, read_bytes, write_atomically
from game.files.base.file_kind import SAVE_FORMAT
from game.files.base.house_rules import tables_for
from game.files.saves.checksums import check_lines, with_checksum
from game.files.saves.format_1 import upgraded
from game.files.saves.map_art import with_map_found
from game.files.saves.validate import check_battle
from game.files.scenario.pictures import check_kept
from game.plugin.registry import is_installed, rule_set

VERSION = 2
_BUNDLED = "bundled:"
_SLACK = 2**20  # bytes of outdated snapshots that an autosave may gather before it is worth rewriting
_Across = Annotated[int, Meta(ge=1, le=MOST_CELLS_ACROSS)]

AnyBattle = Battle[Any, Any]


class Players(Struct, frozen=True, omit_defaults=True):
    """Who plays each side, and how much of the journal each has been shown."""

    players: dict[str, str]
    seen: dict[str, Annotated[int, Meta(ge=0)]] = {}
    table_view: str | None = None  # whose view the referee's table showed, if it was saved there
    table_computers: tuple[str, ...] = ()  # the sides that the computer plays there too
    ready: dict[str, tuple[str, ...]] = {}  # by side: the commanders who have finished its open decision


class Saved(NamedTuple):
    battle: AnyBattle
    seating: Players


class _Label(Struct):
    format: str
    version: int
    records: int = 0
    checksum: str | None = None  # format 1 has none


class _Board(Struct):
    grid: Grid
    origin: Cell
    width: _Across
    height: _Across
    stacks: tuple[Stack, ...]
    cells: bytes


class _Setup(Struct):
    rules: str
    title: str
    briefing: str
    rounds: Positive
    fog: bool
    sides: Annotated[tuple[Side, ...], Meta(min_length=2, max_length=MOST_SIDES)]
    tips: tuple[Tip, ...]
    map: str
    legend: dict[str, str]
    tables: dict[str, Any]
    board: _Board
    start: msgspec.Raw
    forces: dict[str, msgspec.Raw] = {}
    script: Script = msgspec.field(default_factory=Script)
    pictures: dict[str, Picture] = {}


class _Record(Struct):
    keep: Annotated[int, Meta(ge=0)]  # events of the earlier records; fewer than all after an undo
    events: msgspec.Raw
    state: msgspec.Raw
    seating: Players


def _line(value: object) -> bytes:
    return with_checksum(msgspec.json.encode(value)) + b"\n"


def _raw(value: object) -> msgspec.Raw:
    return msgspec.Raw(msgspec.json.encode(value))


def _label(records: int) -> bytes:
    """Return the first line, always of the same length so that it can be written over."""
    label = f'{{"format":"{SAVE_FORMAT}","version":{VERSION},"records":{records:<9}}}'
    return with_checksum(label.encode()) + b"\n"


def _setup_line(scenario: Scenario[Any, Any]) -> bytes:
    setup, board = scenario.setup, scenario.setup.board
    cells = zlib.compress(board.index.astype("<u4").tobytes())
    map_file = setup.map_file
    art = f"{_BUNDLED}{map_file.name}" if map_file and map_file.parent == MAPS else as_text(map_file or "")
    return _line(
        _Setup(
            setup.rules.name,
            setup.title,
            setup.briefing,
            setup.rounds,
            setup.fog,
            setup.sides,
            setup.tips,
            art,
            setup.legend,
            msgspec.to_builtins(setup.tables),
            _Board(board.grid, (board.left, board.top), board.width, board.height, board.stacks, cells),
            _raw(scenario.start),
            {side: _raw(force) for side, force in setup.forces.items()},
            setup.script,
            dict(setup.pictures),
        )
    )


def _record(saved: Saved, keep: int) -> bytes:
    return _line(_Record(keep, _raw(saved.battle.journal[keep:]), _raw(saved.battle.state), saved.seating))


def encode_save(saved: Saved) -> bytes:
    return _label(1) + _setup_line(saved.battle.scenario) + _record(saved, 0)


def write_save(path: Path, saved: Saved) -> None:
    write_atomically(path, encode_save(saved))


class Stamp(NamedTuple):
    """What changes whenever a file is written."""

    inode: int
    size: int
    modified: int


def stamp_of(path: Path) -> Stamp | None:
    """Returns a file's stamp, or None if there is no such file."""
    try:
        status = path.stat()
    except OSError:
        return None
    return Stamp(status.st_ino, status.st_size, status.st_mtime_ns)


class WrittenElsewhere(Exception):
    """An autosave holds progress that another window has made."""


class Autosave:
    """A save to which only what is new is appended, so that it costs no more late in a battle than early.

    A record counts once the label on the first line says so. A crash before that leaves the battle as
    it was one decision earlier.
    """

    def __init__(self, path: Path) -> None:
        self.path = path
        self._stamp = stamp_of(path)  # as this window last knew the file
        self._written: list[Event[Any]] = []
        self._scenario: object = None  # a referee can change it
        self._records = self._size = self._rewrite_at = 0

    def write(self, saved: Saved) -> None:
        """Save the battle. Raises WrittenElsewhere, and then leaves the file alone."""
        if stamp_of(self.path) not in (None, self._stamp):
            raise WrittenElsewhere
        journal = saved.battle.journal
        keep = min(len(journal), len(self._written))
        while keep and journal[keep - 1] is not self._written[keep - 1]:
            keep -= 1
        try:
            if (
                self._size < self._rewrite_at
                and saved.battle.scenario is self._scenario
                and self.path.is_file()
            ):
                self._append(_record(saved, keep))
            else:
                self._rewrite(encode_save(saved))
        except OSError as error:
            self._rewrite_at = 0
            raise cannot_write(self.path, error) from None
        self._written[keep:], self._scenario = journal[keep:], saved.battle.scenario

    def _rewrite(self, data: bytes) -> None:
        write_atomically(self.path, data)
        self._stamp = stamp_of(self.path)
        self._records, self._size, self._rewrite_at = 1, len(data), 2 * len(data) + _SLACK

    def _append(self, record: bytes) -> None:
        try:
            with self.path.open("r+b") as file:
                for offset, data in ((self._size, record), (0, _label(self._records + 1))):
                    file.seek(offset)
                    file.write(data)
                    file.flush()
                    os.fsync(file.fileno())
        finally:
            self._stamp = stamp_of(self.path)  # even an unfinished write is this window's own
        self._records += 1
        self._size += len(record)


def read_save(path: Path) -> Saved:
    try:
        return _decode(_text_lines(read_bytes(path)), path)
    except BadInput as error:
        raise BadInput(error.cause, path, error.line) from None


def decode_save(text: str, check: bool = True) -> Saved:
    return _decode(text.split("\n"), check=check)


def _text_lines(data: bytes) -> Iterator[str]:
    """Decodes each line only when it is wanted: an unfinished write may end in the middle of a letter."""
    for number, line in enumerate(data.splitlines(), 1):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            raise BadInput(
                "This is not UTF-8, as a Defilade save is: it is damaged or cut off, or was saved again in "
                "another encoding. Copy the whole file again.",
                line=number,
            ) from None


def _decode(text: Iterable[str], path: Path | None = None, check: bool = True) -> Saved:
    written = ((number, line) for number, line in enumerate(text, 1) if line.strip())
    first = next(written, (1, ""))
    label = _read_label(first[1])
    numbered = list(islice(written, label.records + 1))
    if len(numbered) <= label.records:
        raise BadInput("This save is cut off: its end is missing. Copy the whole file again.")
    if label.version > 1 or label.checksum:
        check_lines([first, *numbered])
    lines = [line for _, line in numbered]
    try:
        lines = upgraded(lines) if label.version == 1 else lines
        scenario = _read_scenario(msgspec.json.decode(lines[0], type=_Setup))
        mechanics = mechanics_of(scenario.setup)
        journal: list[Event[Any]] = []
        for line in lines[1:]:
            record = msgspec.json.decode(line, type=_Record)
            journal[record.keep :] = decode(mechanics, record.events, list[Event[mechanics.unit_type]])  # type: ignore[name-defined]
        state, seating = _read_state(record.state, mechanics), record.seating
        if check:
            check_battle(scenario, state, journal, seating.players, seating.table_view)
    except (ValueError, LookupError, AssertionError, FieldError, zlib.error, RecursionError) as error:
        raise BadInput(f"This save is damaged or cut off, and cannot be opened: {error}") from None
    if path is not None:
        scenario = Scenario(with_map_found(scenario.setup, path), scenario.start)
    return Saved(Battle(scenario, state, journal), seating)


def _read_label(line: str) -> _Label:
    try:
        label = msgspec.json.decode(line, type=_Label)
    except (msgspec.DecodeError, RecursionError):
        label = None
    if label is None or label.format != SAVE_FORMAT:
        raise BadInput("This is not a Defilade save, or its beginning is missing.")
    if label.version > VERSION:
        raise BadInput(
            f"This save is in format {label.version}, from a newer Defilade. This one reads up to format "
            f"{VERSION}: update it to open the save."
        )
    if label.version < 1 or not 1 <= label.records < 10**9:
        raise BadInput("This save is damaged: its first line is wrong.")
    return label


def _read_state(raw: msgspec.Raw, mechanics: Mechanics[U, Any]) -> State[U]:
    state: State[U] = decode(mechanics, raw, State[mechanics.unit_type])  # type: ignore[name-defined]
    return state


def _read_scenario(saved: _Setup) -> Scenario[Any, Any]:
    if not is_installed(saved.rules):
        raise BadInput(
            f'This save needs the plug-in for the "{saved.rules}" rules. Install it, and try again.'
        )
    rules = rule_set(saved.rules)
    size = 4 * saved.board.width * saved.board.height
    cells = np.frombuffer(zlib.decompressobj().decompress(saved.board.cells, size), "<u4")
    if cells.max() >= len(saved.board.stacks):
        raise ValueError("a cell has no terrain")
    index = cells.reshape(saved.board.height, saved.board.width)
    bundled = saved.map.startswith(_BUNDLED)
    setup: Setup[Any, Any] = Setup(
        rules,
        tables_for(rules, saved.tables),  # a value that a later version adds takes its printed figure
        Board(saved.board.grid, saved.board.stacks, index, saved.board.origin),
        saved.sides,
        saved.rounds,
        saved.title,
        saved.briefing,
        saved.fog,
        saved.tips,
        MAPS / saved.map.removeprefix(_BUNDLED) if bundled else Path(saved.map) if saved.map else None,
        saved.legend,
        {
            side: msgspec.json.decode(force, type=rules.schema.force_type or Any)
            for side, force in saved.forces.items()
        },
        saved.script,
        saved.pictures,
    )
    for picture in saved.pictures.values():
        check_kept(picture)
    return Scenario(setup, _read_state(saved.start, rules.mechanics))
