"""A force being built: its file, what is selected in it, and the undo history."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from game.client.screens.force_builder.edits import NEW_FORCE, Changed, ForceEdits
from game.engine.decisions import Refusal
from game.errors import FieldError
from game.files.base.disk import linked_file, read_bytes
from game.files.base.file_kind import require_kind
from game.files.base.house_rules import tables_for
from game.files.base.validate import convert
from game.files.forces import open_force
from game.files.forces.recruits import read_recruits
from game.files.forces.writer import write_force
from game.rules.mercenary import RULES
from game.rules.mercenary.force_file import MOST_UNITS, USUAL_ENDURANCE, ForceFile, Recruit, UnitEntry
from game.rules.mercenary.formations import Element, organise
from game.rules.mercenary.tables import MercenaryTables

Sheets = Mapping[str, Sequence[Recruit]]


class _Version(NamedTuple):
    written: ForceFile
    sheets: Sheets
    selected: tuple[str, ...]


class ForceSelection:
    """What is selected. `elements` are the outermost of it, and `units` all the units in them."""

    def __init__(self, document: "ForceDocument", ids: Sequence[str]) -> None:
        self._written, self._force = document.written, document.force
        known = tuple(key for key in ids if key in document.force.elements)
        self.ids = known or (next(document.force.chart())[1].id,)
        self.elements: list[Element] = document.force.outermost(self.ids)

    @cached_property
    def units(self) -> list[UnitEntry]:
        entries = {unit.id: unit for unit in self._written.units}
        return [entries[one.id] for _, one in self._force.chart(self.elements) if not one.parts]


class ForceDocument:
    """A force being edited. Spreadsheets are named by whole paths, so it can be saved anywhere."""

    def __init__(
        self,
        written: ForceFile = NEW_FORCE,
        sheets: Sheets | None = None,
        tables: MercenaryTables | None = None,
    ) -> None:
        self.tables = tables or tables_for(RULES)
        self.written = self._saved = written
        self.sheets = sheets or {}
        self.force = self.before = organise(written, self.sheets, self.tables)
        self.id_prefix = ""  # for new units and formations
        self.path: Path | None = None
        self.on_disk = b""  # as it was last read or written
        self.past: list[_Version] = []
        self.future: list[_Version] = []
        self.selection = ForceSelection(self, ())

    @classmethod
    def open(cls, path: Path) -> tuple["ForceDocument", list[str]]:
        """Return the force in a file, and any warnings about how it was read."""
        require_kind(path, "force")
        written, recruits, force = open_force(path)
        whole = {name: str(linked_file(path.parent, name).resolve()) for name in recruits}
        units = tuple(replace(unit, members=whole.get(unit.members, "")) for unit in written.units)
        document = cls(replace(written, units=units), {whole[name]: recruits[name] for name in recruits})
        document.path, document.on_disk = path.resolve(), read_bytes(path)
        own = set(document.force.warnings)
        return document, [warning for warning in force.warnings if warning not in own]

    @property
    def unsaved(self) -> bool:
        return self.written != self._saved

    def save(self, path: Path) -> None:
        write_force(path, self.written, self.path)
        self.path, self.on_disk, self._saved = path.resolve(), read_bytes(path), self.written

    def select(self, *ids: str) -> None:
        self.selection, self.before = ForceSelection(self, ids), self.force

    def undo(self) -> None:
        self._step(self.past, self.future)

    def redo(self) -> None:
        self._step(self.future, self.past)

    def _step(self, source: list[_Version], other: list[_Version]) -> None:
        other.append(self._current)
        self._restore(source.pop())

    @property
    def _current(self) -> _Version:
        return _Version(self.written, self.sheets, self.selection.ids)

    def _restore(self, version: _Version) -> None:
        try:
            self.before, self.force = self.force, organise(version.written, version.sheets, self.tables)
        except FieldError as error:
            raise Refusal(str(error)) from None
        self.written, self.sheets = version.written, version.sheets
        self.selection = ForceSelection(self, version.selected)

    def _change(self, written: ForceFile, selected: Sequence[str] = (), sheets: Sheets | None = None) -> None:
        """Make a change that can be undone. Raises Refusal, and then nothing has changed."""
        if max(len(written.units), len(written.formations)) > MOST_UNITS:
            raise Refusal(f"A force has at most {MOST_UNITS:,} units, and as many formations.")
        now = self._current
        wanted = _Version(written, sheets or self.sheets, tuple(selected) or now.selected)
        if wanted != now:
            self._restore(wanted)
            self.past, self.future = [*self.past, now], []

    def organise(self, how: Callable[[ForceEdits], Changed]) -> None:
        self._change(*how(ForceEdits(self.written, self.force, self.selection.ids, self.id_prefix)))

    def rename(self, name: str) -> None:
        if not name:
            raise Refusal("The force needs a name.")
        self._change(replace(self.written, name=name))

    def describe(self, **keys: Any) -> None:
        """Change the entry of the one unit or formation that is selected, and not those of its parts."""
        chosen, written = self.selection.elements[0].id, self.written
        units = tuple(replace(one, **keys) if one.id == chosen else one for one in written.units)
        formations = tuple(replace(one, **keys) if one.id == chosen else one for one in written.formations)
        self._change(replace(written, units=units, formations=formations))

    def change_units(self, how: Callable[[UnitEntry], UnitEntry], sheets: Sheets | None = None) -> None:
        """Apply a change to every unit in the selection."""
        changed = {unit.id: how(unit) for unit in self.selection.units}
        most_armed = max(changed.values(), key=lambda unit: len(unit.weapons))
        try:
            convert(msgspec.to_builtins(most_armed), UnitEntry)  # so that it will load again
        except FieldError as error:
            raise Refusal(error.cause) from None
        units = tuple(changed.get(unit.id, unit) for unit in self.written.units)
        self._change(replace(self.written, units=units), sheets=sheets)

    def put(self, key: str, value: Any) -> None:
        """Set a key of every selected unit, except where the unit's spreadsheet decides it."""
        typed_only = key in ("size", "skills", "member_endurance")

        def changed(unit: UnitEntry) -> UnitEntry:
            if typed_only and unit.members:
                return unit
            return _resized(unit, value) if key == "size" else replace(unit, **{key: value})

        self.change_units(changed)

    def recruit_from(self, path: Path) -> list[str]:
        """Fill the selected units from a spreadsheet, and return any warnings."""
        (recruits, warnings), name = read_recruits(path, self.tables.battle_skills), str(path.resolve())

        def recruited(unit: UnitEntry) -> UnitEntry:
            resized = _resized(unit, len(recruits))
            return replace(resized, members=name, size=None, skills=None, member_endurance=None)

        self.change_units(recruited, {**self.sheets, name: recruits})
        return warnings

    def drop_spreadsheet(self) -> None:
        """Unlink the selected units from their spreadsheets, keeping the figures to change by hand."""

        def typed(unit: UnitEntry) -> UnitEntry:
            roster = self.force.elements[unit.id].roster
            if not unit.members or roster is None:
                return unit
            each = tuple(recruit.endurance for recruit in self.sheets[unit.members])
            return replace(unit, members="", size=len(each), skills=roster.skills, member_endurance=each)

        self.change_units(typed)


def _resized(unit: UnitEntry, size: int) -> UnitEntry:
    """Return a unit of another size, with specialists and members' Endurance cut or filled out to fit."""
    if isinstance(each := unit.member_endurance, tuple):
        each = (*each, *[USUAL_ENDURANCE] * size)[:size]
    support = replace(unit.support, count=min(unit.support.count, size))
    return replace(unit, size=size, member_endurance=each, marksmen=min(unit.marksmen, size), support=support)
