"""Writing a force file."""

from itertools import count
from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.bundle import MAPS
from game.files.links import link_to
from game.files.text import is_missing, read_bytes, write_atomically
from game.files.toml_writer import write_toml
from game.rules.mercenary.force_file import ForceFile


def is_bundled(path: Path) -> bool:
    return path.resolve().is_relative_to((MAPS / "forces").resolve())


def write_force(path: Path, written: ForceFile) -> None:
    """Its units name their spreadsheets by whole paths, which the file gives from its own folder."""
    folder = path.resolve().parent
    sheets = {
        sheet: _reference(Path(sheet), folder) for sheet in {unit.members for unit in written.units} if sheet
    }
    units = tuple(replace(unit, members=sheets.get(unit.members, "")) for unit in written.units)
    data = msgspec.to_builtins(replace(written, units=units))
    for unit, plain in zip(units, data["units"], strict=True):
        # In full or not at all, so that a reader need not know the defaults.
        for key, table in (("armour", unit.armour), ("support", unit.support)):
            plain[key] = None if table == type(table)() else msgspec.structs.asdict(table)
    write_toml(path, data)


def _reference(sheet: Path, folder: Path) -> str:
    if is_bundled(sheet):  # it would go when the game is moved or upgraded
        return _copied(sheet, folder).name
    return link_to(sheet, folder)


def _copied(sheet: Path, folder: Path) -> Path:
    data, copy, numbers = read_bytes(sheet), folder / sheet.name, count(2)
    while not is_missing(copy) and (copy.is_dir() or read_bytes(copy) != data):
        copy = folder / f"{sheet.stem}-{next(numbers)}{sheet.suffix}"
    if is_missing(copy):
        write_atomically(copy, data)
    return copy
