"""Reading a force file."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.engine.setup import Tables
from game.errors import BadInput, FieldError
from game.files.base.disk import as_text
from game.files.base.house_rules import tables_for
from game.files.base.toml_reader import TomlFile, resolve_relative
from game.files.base.validate import convert
from game.files.forces.recruits import read_recruits
from game.rules.mercenary import RULES
from game.rules.mercenary.force_file import MOST_UNITS, ForceFile, Recruit
from game.rules.mercenary.formations import Force, organise
from game.rules.mercenary.tables import MercenaryTables


class OpenForce(NamedTuple):
    written: ForceFile
    recruits: dict[str, Sequence[Recruit]]  # by the name that the file gives each spreadsheet
    force: Force


def open_force(path: Path, tables: Tables | None = None) -> OpenForce:
    tables, source = _mercenary_tables(tables), TomlFile(path, MOST_UNITS)
    warnings, recruits = list(source.warnings), dict[str, Sequence[Recruit]]()
    with source.explaining():
        written = convert(source.data, ForceFile)
        written = replace(written, name=written.name or as_text(path.stem))
        for number, unit in enumerate(written.units):
            if unit.members and unit.members not in recruits:
                place = "units", number, "members"
                sheet = resolve_relative(path, unit.members, "*.csv", "spreadsheet", place)
                recruits[unit.members], more = read_recruits(sheet, tables.battle_skills)
                warnings += more
        force = organise(written, recruits, tables)
    return OpenForce(written, recruits, replace(force, warnings=(*warnings, *force.warnings)))


def read_force(path: Path, tables: Tables | None = None) -> Force:
    return open_force(path, tables).force


def force_from(data: Mapping[str, Any], tables: Tables | None = None) -> Force:
    """Return the force in plain data that names no spreadsheet. Raises FieldError."""
    written = convert(data, ForceFile)
    for number, unit in enumerate(written.units):
        if unit.members:
            raise FieldError(
                ("units", number, "members"), "A force that has no file cannot name a spreadsheet."
            )
    return organise(written, {}, _mercenary_tables(tables))


def _mercenary_tables(tables: Tables | None) -> MercenaryTables:
    tables = tables or tables_for(RULES)
    if not isinstance(tables, MercenaryTables):
        raise BadInput("These rules ask for force files, and only those of the mercenary rules can be read.")
    return tables
