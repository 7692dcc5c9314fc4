"""Adding, copying, removing and grouping. Each change gives a new file, and the ids to select in it."""

import re
from collections.abc import Collection, Iterator, Sequence
from itertools import count

from msgspec.structs import replace

from game.engine.decisions import Refusal
from game.engine.wording import ORDINALS, clause
from game.rules.mercenary.force_file import (
    Armour,
    ForceFile,
    FormationEntry,
    UnitEntry,
    WeaponEntry,
    skill_key,
)
from game.rules.mercenary.formations import LEVELS, Force
from game.spelling import folded

Changed = tuple[ForceFile, Sequence[str]]
RIFLE = WeaponEntry("Assault rifle", "3D", "Gun Combat (slug rifles)", auto=4)
_SQUAD = UnitEntry(
    id="first-squad",
    name="First Squad",
    size=12,
    skills={RIFLE.skill: 1},
    weapons=(RIFLE,),
    armour=Armour("Cloth TL10", 5),
)
NEW_FORCE = ForceFile(name="New force", units=(_SQUAD,))
_ORDINAL = rf"(?:{'|'.join(ORDINALS)}|\d+(?:st|nd|rd|th))"
_NUMBERED = re.compile(rf"{_ORDINAL} (?P<noun>.+)|(?P<stem>.+?)(?: \d+)?", re.DOTALL)


def _names_like(name: str) -> Iterator[str]:
    """Yield the names of a series: "Second Squad" follows "First Squad", and "Scouts 2" "Scouts"."""
    match = _NUMBERED.fullmatch(name)
    assert match
    if not match["noun"]:
        yield from (f"{match['stem']} {number}" for number in count(2))
    yield from (f"{ordinal} {match['noun']}" for ordinal in ORDINALS)
    for number in count(len(ORDINALS) + 1):
        ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
        yield f"{number}{ending} {match['noun']}"


class ForceEdits:
    """Makes one change to a force. `chosen` are the ids that it is made to."""

    def __init__(
        self, written: ForceFile, force: Force, chosen: Collection[str], id_prefix: str = ""
    ) -> None:
        self._written, self._force, self._id_prefix = written, force, id_prefix
        self._units = {unit.id: unit for unit in written.units}
        self._formations = {formation.id: formation for formation in written.formations}
        self._parts = {key: list(force.elements[key].parts) for key in self._formations}
        self._names = {element.name for element in force.elements.values()}
        self._ids = {folded(key) for key in force.elements}
        self._series: dict[str, Iterator[str]] = {}
        self._chosen = [element.id for element in force.outermost(chosen)]

    def add_unit(self) -> Changed:
        """Add a squad, to the chosen formation if one is chosen."""
        key, name = self._free_name(_SQUAD.name)
        self._units[key] = replace(_SQUAD, id=key, name=name)
        if len(self._chosen) == 1 and self._chosen[0] in self._parts:
            self._parts[self._chosen[0]].append(key)
        return self._done([key])

    def copy(self) -> Changed:
        """Copy what is chosen. Each copy joins the formation of its original."""
        homes = {part: parts for parts in self._parts.values() for part in parts}
        copies = [self._copy_of(key) for key in self._chosen]
        for key, copy in zip(self._chosen, copies, strict=True):
            homes.get(key, []).append(copy)
        return self._done(copies)

    def remove(self) -> Changed:
        for key in self._chosen:
            for unit in self._force.units_of(self._force.elements[key]):
                self._units.pop(unit, None)
        if not self._units:
            raise Refusal("A force needs at least one unit.")
        return self._done([parent for parent, parts in self._parts.items() if self._chosen[0] in parts][:1])

    def group(self) -> Changed:
        """Make a formation of what is chosen. It takes their place, if they all come from the same one."""
        level = min(max(self._force.elements[key].level for key in self._chosen) + 1, len(LEVELS) - 1)
        key, name = self._free_name(f"First {LEVELS[level]}")
        for parts in self._parts.values():
            if set(self._chosen) <= set(parts):
                parts.insert(parts.index(self._chosen[0]), key)
        self._detach()
        self._formations[key], self._parts[key] = FormationEntry(id=key, name=name, of=()), self._chosen
        return self._done([key])

    def ungroup(self) -> Changed:
        freed = []
        for key in self._chosen:
            if own := self._parts.pop(key, None):
                freed += own
                for parts in self._parts.values():
                    if key in parts:
                        parts[parts.index(key) : parts.index(key) + 1] = own
        return self._done(freed)

    def move(self, into: str | None) -> Changed:
        """Move what is chosen into a formation, or with None out of all."""
        moving = [self._force.elements[key] for key in self._chosen]
        if into is not None and into not in self._parts:
            name = self._force.elements[into].name
            raise Refusal(f"{clause(name, '[is]')} a unit. Click a formation, or group them instead.")
        if any(element.id == into for _, element in self._force.chart(moving)):
            raise Refusal("A formation cannot go inside itself.")
        self._detach()
        if into is not None:
            self._parts[into] += self._chosen
        return self._done(self._chosen)

    def _detach(self) -> None:
        leaving = set(self._chosen)
        for key, parts in self._parts.items():
            self._parts[key] = [part for part in parts if part not in leaving]

    def _free_name(self, like: str) -> tuple[str, str]:
        """Return an id and a name that are both free, and reserve them."""
        series = self._series.setdefault(next(_names_like(like)), _names_like(like))
        name = next(name for name in series if name not in self._names)
        stem = self._id_prefix + skill_key(name).replace(" ", "-")
        key = next(key for n in count(1) if (key := f"{stem}-{n}" if n > 1 else stem) not in self._ids)
        self._names.add(name)
        self._ids.add(key)
        return key, name

    def _copy_of(self, original: str) -> str:
        key, name = self._free_name(self._force.elements[original].name)
        if original in self._units:
            self._units[key] = replace(self._units[original], id=key, name=name)
        else:
            self._formations[key] = replace(self._formations[original], id=key, name=name)
            self._parts[key] = [self._copy_of(part) for part in self._parts[original]]
        return key

    def _done(self, selected: Sequence[str]) -> Changed:
        """Return the changed file, without any formation that is left with no units."""

        def has_units(key: str) -> bool:
            return key in self._units or any(map(has_units, self._parts.get(key, ())))

        formations = tuple(
            replace(entry, of=tuple(filter(has_units, self._parts[key])))
            for key, entry in self._formations.items()
            if has_units(key)
        )
        return replace(self._written, units=tuple(self._units.values()), formations=formations), selected
