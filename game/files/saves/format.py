"""Saved battles. `docs/formats.md` describes the format."""

import zlib
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from typing import Annotated, Any, NamedTuple

import msgspec
from msgspec import Meta, Struct

from game.engine.battle import AnyBattle, Battle
from game.engine.codec import as_raw, decode_events, decode_state
from game.engine.events import Event
from game.engine.mechanics import mechanics_of
from game.engine.setup import Picture, Scenario
from game.errors import BadInput, FieldError
from game.files.base.disk import read_bytes, write_atomically
from game.files.base.file_kind import SAVE_FORMAT
from game.files.base.setup_data import SetupData
from game.files.saves.checksums import check_lines, with_checksum
from game.files.saves.format_1 import upgraded
from game.files.saves.map_art import map_name, map_named, with_map_found
from game.files.saves.validate import check_battle
from game.files.scenario.pictures import check_kept
from game.plugin.registry import is_installed

VERSION = 2


class Players(Struct, frozen=True, omit_defaults=True):
    """Who plays each side, and how much of the journal each has been shown."""

    players: dict[str, str]
    seen: dict[str, Annotated[int, Meta(ge=0)]] = {}
    table_view: str | None = None  # whose view the referee's table showed, if it was saved there
    table_computers: tuple[str, ...] = ()  # the sides that the computer plays there too
    ready: dict[str, tuple[str, ...]] = {}  # by side: the commanders who have finished its open decision
    # By seat at a networked table, and then by client: the number of its last request that was carried out.
    acknowledged: dict[str, dict[str, int]] = {}

    def reseated(self, players: dict[str, str]) -> "Players":
        """Return it for other players, less what belongs to a referee's or a server's table."""
        return Players(players, self.seen, ready=self.ready)


class Saved(NamedTuple):
    battle: AnyBattle
    seating: Players


class _Label(Struct):
    format: str
    version: int
    records: int = 0
    checksum: str | None = None  # format 1 has none


class _Setup(SetupData, frozen=True, kw_only=True):
    map: str
    start: msgspec.Raw
    pictures: dict[str, Picture] = msgspec.field(default_factory=dict)


class _Record(Struct):
    keep: Annotated[int, Meta(ge=0)]  # events of the earlier records; fewer than all after an undo
    events: msgspec.Raw
    state: msgspec.Raw
    seating: Players


def _line(value: object) -> bytes:
    return with_checksum(msgspec.json.encode(value)) + b"\n"


def label_line(records: int) -> bytes:
    """Return the first line, always of the same length so that it can be written over."""
    label = f'{{"format":"{SAVE_FORMAT}","version":{VERSION},"records":{records:<9}}}'
    return with_checksum(label.encode()) + b"\n"


def _setup_line(scenario: Scenario[Any, Any]) -> bytes:
    setup, start = scenario.setup, as_raw(scenario.start)
    return _line(_Setup.of(setup, map=map_name(setup.map_file), start=start, pictures=dict(setup.pictures)))


def record_line(saved: Saved, keep: int) -> bytes:
    return _line(
        _Record(keep, as_raw(saved.battle.journal[keep:]), as_raw(saved.battle.state), saved.seating)
    )


def encode_save(saved: Saved) -> bytes:
    return label_line(1) + _setup_line(saved.battle.scenario) + record_line(saved, 0)


def write_save(path: Path, saved: Saved) -> None:
    write_atomically(path, encode_save(saved))


def read_save(path: Path) -> Saved:
    try:
        return _decode(_text_lines(read_bytes(path)), path)
    except BadInput as error:
        raise BadInput(error.cause, path, error.line) from None


def decode_save(text: str, check: bool = True) -> Saved:
    return _decode(text.split("\n"), check=check)


def _text_lines(data: bytes) -> Iterator[str]:
    """Decode each line only when it is wanted: an unfinished write may end in the middle of a letter."""
    for number, line in enumerate(data.splitlines(), 1):
        try:
            yield line.decode("utf-8-sig")
        except UnicodeDecodeError:
            why = "it is damaged or cut off, or was saved again in another encoding"
            cause = f"This is not UTF-8, as a Defilade save is: {why}."
            raise BadInput(f"{cause} Copy the whole file again.", line=number) from None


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
            journal[record.keep :] = decode_events(mechanics, record.events)
        state, seating = decode_state(mechanics, record.state), record.seating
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
        advice = f"This one reads up to format {VERSION}: update it to open the save."
        raise BadInput(f"This save is in format {label.version}, from a newer Defilade. {advice}")
    if label.version < 1 or not 1 <= label.records < 10**9:
        raise BadInput("This save is damaged: its first line is wrong.")
    return label


def _read_scenario(saved: _Setup) -> Scenario[Any, Any]:
    if not is_installed(saved.rules):
        advice = "Install it, and try again."
        raise BadInput(f'This save needs the plug-in for the "{saved.rules}" rules. {advice}')
    setup = saved.setup(map_named(saved.map), saved.pictures)
    for picture in saved.pictures.values():
        check_kept(picture)
    return Scenario(setup, decode_state(mechanics_of(setup), saved.start))
