"""Writing a force file."""

from pathlib import Path

import msgspec
from msgspec.structs import replace

from game.errors import BadInput, FieldError
from game.files.base.disk import is_missing, link_to, numbered_names, read_bytes, write_atomically
from game.files.base.toml_reader import TomlFile
from game.files.base.toml_update import updated_file
from game.files.base.toml_writer import Data, toml_bytes
from game.files.base.validate import convert
from game.files.locate import is_bundled
from game.rules.mercenary.force_file import MOST_UNITS, ForceFile


def write_force(path: Path, written: ForceFile, opened_from: Path | None = None) -> None:
    """Write the force, keeping the comments and layout of the user's file that it was `opened_from`.

    Its units name their spreadsheets by whole paths, which the file gives from its own folder.
    """
    folder = path.resolve().parent
    named = {unit.members for unit in written.units if unit.members}
    sheets = {sheet: _link_to_sheet(Path(sheet), folder) for sheet in named}
    units = tuple(replace(unit, members=sheets.get(unit.members, "")) for unit in written.units)
    data = _data_of(replace(written, units=units))
    updated = _updated(opened_from, data) if opened_from and not is_bundled(opened_from) else None
    write_atomically(path, updated or toml_bytes(data))


def _data_of(written: ForceFile) -> Data:
    data: Data = msgspec.to_builtins(written)
    for unit, plain in zip(written.units, data["units"], strict=True):
        # In full or not at all, so that a reader need not know the defaults.
        for key, table in (("armour", unit.armour), ("support", unit.support)):
            plain[key] = None if table == type(table)() else msgspec.structs.asdict(table)
    return data


def _updated(path: Path, wanted: Data) -> bytes | None:
    """Return that file changed to the wanted force; None if it has gone, or holds no force any more."""

    def meaning(data: Data) -> Data:
        return _data_of(convert(data, ForceFile))

    try:
        source = TomlFile(path, MOST_UNITS)
        was = meaning(source.data)
    except (BadInput, FieldError):
        return None
    return updated_file(source, wanted, meaning, was)


def _link_to_sheet(sheet: Path, folder: Path) -> str:
    if is_bundled(sheet):  # it would go when the game is moved or upgraded
        return _copied(sheet, folder).name
    return link_to(sheet, folder)


def _copied(sheet: Path, folder: Path) -> Path:
    data = read_bytes(sheet)
    paths = (folder / f"{stem}{sheet.suffix}" for stem in numbered_names(sheet.stem))
    copy = next(one for one in paths if is_missing(one) or (not one.is_dir() and read_bytes(one) == data))
    if is_missing(copy):
        write_atomically(copy, data)
    return copy
