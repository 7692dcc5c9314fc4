"""What a Tiled project adds to its maps: the default properties of each class, and its numbered enums."""

import os
from collections.abc import Iterator
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
from msgspec import Struct

from game.errors import BadInput
from game.files.base.disk import files_in, is_file, linked_file, read_text
from game.files.tiled.documents import open_document
from game.files.tiled.node import Node
from game.files.tiled.problems import Unreadable
from game.files.tiled.properties import find_property, value_of
from game.spelling import folded

LINK = "tiled-project"  # the map property that names a project which lies elsewhere
_MOST_FOLDERS_UP = 5


class Property(NamedTuple):
    """A custom property. `type` is Tiled's word for it, and `enum` names the custom type of its value."""

    name: str
    value: str
    type: str = "string"
    enum: str = ""


class _Member(Struct, rename="camel"):
    name: str
    type: str = "string"
    value: Any = ""
    property_type: str = ""


class _CustomType(Struct, rename="camel"):
    name: str
    members: list[_Member] = []
    values: list[str] = []
    values_as_flags: bool = False


class _ProjectFile(Struct, rename="camel"):
    folders: tuple[str, ...] = (".",)
    property_types: list[_CustomType] = []
    object_types_file: str = ""  # where classes were kept before Tiled 1.9


class Project:
    """The project that a map belongs to. It is looked for only once a class or an enum is met."""

    def __init__(self, root: Node) -> None:
        self._root = root

    @property
    def path(self) -> Path | None:
        return self._found[0]

    def properties(self, kind: str, *owners: Node) -> list[Property]:
        """Return the owners' properties, then the class's defaults for the rest, with enums spelt out."""
        found: dict[str, Property] = {}
        entries = (entry for owner in owners for entry in owner.within("properties", "property"))
        for one in (*map(_property, entries), *(self._defaults.get(kind, ()) if kind else ())):
            found.setdefault(folded(one.name), one)
        return [self._spelt_out(one) for one in found.values()]

    def is_numbered(self, entry: Node) -> bool:
        """Return whether a property's value is the number of a word in one of the project's enums."""
        return self._spelt_out(one := _property(entry)) != one

    def _spelt_out(self, one: Property) -> Property:
        enum = self._enums.get(one.enum) if one.enum and one.type == "int" else None
        if enum is None or not one.value.isdecimal() or len(one.value) > 20:
            return one
        number = int(one.value)
        if enum.values_as_flags:
            words = [word for bit, word in enumerate(enum.values) if number >> bit & 1]
        elif not (words := enum.values[number : number + 1]):
            return one
        return Property(one.name, ", ".join(words))

    @cached_property
    def _enums(self) -> dict[str, _CustomType]:
        return {kind.name: kind for kind in self._found[1].property_types if kind.values}

    @cached_property
    def _defaults(self) -> dict[str, list[Property]]:
        path, project = self._found
        defaults = (
            dict(self._object_types(linked_file(path.parent, project.object_types_file))) if path else {}
        )
        for kind in project.property_types:
            defaults[kind.name] = [
                Property(one.name, _as_text(one.value), one.type, one.property_type) for one in kind.members
            ]
        return defaults

    def _object_types(self, path: Path) -> Iterator[tuple[str, list[Property]]]:
        if path.suffix.lower() != ".xml" or not is_file(path):
            return
        try:
            kinds = open_document(path, "objecttypes").children("objecttype")
        except Unreadable as error:
            self._warn(error)
            return
        for kind in kinds:
            entries = kind.children("property")
            yield kind.text("name"), [_property(one)._replace(value=one.text("default")) for one in entries]

    @cached_property
    def _found(self) -> tuple[Path | None, _ProjectFile]:
        """The project that the map names, or else the nearest that lists the map's folder."""
        if link := find_property(LINK, self._root):
            return link.path("value"), self._read(link.path("value")) or _ProjectFile()
        folder = Path(os.path.realpath(self._root.folder))
        for above in (folder, *folder.parents[:_MOST_FOLDERS_UP]):
            for path in files_in(above, "*.tiled-project"):
                project = self._read(path)
                if project and (above == folder or _lists(project, above, folder)):
                    return path, project
        return None, _ProjectFile()

    def _read(self, path: Path) -> _ProjectFile | None:
        try:
            if not is_file(path):
                raise BadInput("There is no such file.", path)
            return msgspec.json.decode(read_text(path)[0], type=_ProjectFile)
        except (msgspec.DecodeError, RecursionError) as error:
            self._warn(BadInput(f"It is damaged ({error}). Restore a backup.", path))
        except BadInput as error:
            self._warn(error)
        return None

    def _warn(self, error: BadInput) -> None:
        self._root.warn(
            f"its project cannot be used, so classes have no defaults and enums no words. {error}"
        )


def _lists(project: _ProjectFile, home: Path, folder: Path) -> bool:
    return any(folder.is_relative_to(os.path.normpath(home / listed)) for listed in project.folders)


def _property(entry: Node) -> Property:
    kind = entry.text("type") or "string"
    return Property(entry.text("name"), value_of(entry).strip(), kind, entry.text("propertytype"))


def _as_text(value: object) -> str:
    """Return a default as a map would spell it."""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, float):
        return f"{value:.15g}"
    return str(value).strip() if isinstance(value, str | int) else ""
