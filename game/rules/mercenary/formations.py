"""A whole force: its units, the formations that they make, and which of those fight as one."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import Struct
from msgspec.structs import replace

from game.engine.wording import clause, counted
from game.errors import FieldError, KeyPath, did_you_mean
from game.plugin.display import CardRow
from game.rules.mercenary.drawing_up import DrawnRoster, draw_up, draw_up_formation, summed_up
from game.rules.mercenary.force_file import ForceFile, FormationEntry, Recruit, UnitEntry, skill_key
from game.rules.mercenary.rosters import Roster
from game.rules.mercenary.tables import MercenaryTables
from game.spelling import folded

LEVELS = ("Squad", "Platoon", "Company", "Battalion", "Regiment", "Division", "Army")
_DEEPEST = 30
_LEVEL_BY_NAME = {folded(name): level for level, name in enumerate(LEVELS)}
_TOO_DEEP = f"Formations are nested over the limit of {_DEEPEST} deep."


class Element(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A unit, or with `parts` a formation. A formation of unlike units has no roster."""

    id: str
    name: str
    organisation: str
    level: int
    size: int
    roster: Roster | None
    parts: tuple[str, ...] = ()
    differences: tuple[str, ...] = ()

    def rows(self) -> list[CardRow]:
        parts = f"in {counted(len(self.parts), 'part')}" if self.parts else ""
        size = CardRow("Size", f"{self.size:,}", parts)
        if self.roster is None:
            return [size, *(CardRow("No roster", "", difference) for difference in self.differences)]
        return [CardRow("Type", self.roster.type), size, *self.roster.rows()]


class Force(Struct, frozen=True, dict=True):
    name: str
    elements: dict[str, Element]  # the units, then the formations, as the file has them
    warnings: tuple[str, ...] = ()
    written: ForceFile | None = None  # with its spreadsheets summed up, so that it can be saved on its own

    def as_file(self, without: Collection[str] = ()) -> ForceFile:
        """Return the force as a file would give it, less some units and every formation that they are in."""
        assert self.written is not None
        kept = {name for name, one in self.elements.items() if self.units_of(one).isdisjoint(without)}
        units = tuple(self._with_weapons_as_drawn(unit) for unit in self.written.units if unit.id in kept)
        formations = tuple(formation for formation in self.written.formations if formation.id in kept)
        return replace(self.written, units=units, formations=formations)

    def _with_weapons_as_drawn(self, unit: UnitEntry) -> UnitEntry:
        """Return the entry with its roster's Auto and range, which a format 1 save may have left out."""
        roster = self.elements[unit.id].roster
        assert roster is not None
        weapons = (
            replace(entry, auto=drawn.auto, range=entry.range if entry.reach == drawn.range else drawn.range)
            for entry, drawn in zip(unit.weapons, roster.weapons, strict=True)
        )
        return replace(unit, weapons=tuple(weapons))

    @cached_property
    def parents(self) -> dict[str, Element]:
        """The first formation that each element is directly part of, by the element's id."""
        return {part: element for element in reversed(self.elements.values()) for part in element.parts}

    @property
    def tops(self) -> list[Element]:
        """The units and formations that are part of no other."""
        return [element for element in self.elements.values() if element.id not in self.parents]

    def chart(
        self, elements: Sequence[Element] | None = None, depth: int = 0
    ) -> Iterator[tuple[int, Element]]:
        """Yield the organisation chart from the top down, with how deep each stands in it."""
        for element in sorted(self.tops, key=lambda top: -top.level) if elements is None else elements:
            yield depth, element
            yield from self.chart([self.elements[part] for part in element.parts], depth + 1)

    def outermost(self, ids: Iterable[str]) -> list[Element]:
        """Return those of these elements that are not inside another of them."""
        elements = [self.elements[key] for key in ids]
        inside = {one.id for depth, one in self.chart(elements) if depth}
        return [element for element in elements if element.id not in inside]

    def units_of(self, element: Element) -> set[str]:
        return {one.id for _, one in self.chart([element]) if not one.parts}


_ALIKE_IN: dict[str, Callable[[Roster], tuple[object, str]]] = {
    "Morale": lambda roster: (roster.morale, str(roster.morale)),
    "traits": lambda roster: (roster.traits, ", ".join(roster.traits)),
    "skills": lambda roster: (
        {skill_key(name): level for name, level in roster.skills.items()},
        ", ".join(f"{name} {level}" for name, level in roster.skills.items()),
    ),
    "weapons": lambda roster: (
        sorted((skill_key(w.name), str(w), w.auto, w.range) for w in roster.weapons),
        ", ".join(f"{w.name} {w} (Auto {w.auto}, {w.range})" for w in roster.weapons),
    ),
    "armour": lambda roster: (
        (skill_key(roster.armour.name), roster.armour.protection),
        f"{roster.armour.name} {roster.armour.protection or ''}".strip(),
    ),
}


def differences(parts: Sequence[Element]) -> tuple[str, ...]:
    """Return why these cannot combine into one roster; nothing, if they can."""
    found = [f"There is no single roster for {part.name}." for part in parts if part.roster is None][:3]
    rosters = [(part.name, part.roster) for part in parts if part.roster is not None]
    for what, read in _ALIKE_IN.items() if rosters else ():
        first, (ours, our_words) = rosters[0][0], read(rosters[0][1])
        if other := next((pair for pair in rosters if read(pair[1])[0] != ours), None):
            theirs = f"{clause(other[0], '[has]')} {read(other[1])[1] or 'none'}"
            found.append(f"They differ in {what}: {first} has {our_words or 'none'}, and {theirs}.")
    return tuple(found)


def _why_unusual(level: int, parts: Sequence[Element], tables: MercenaryTables) -> str | None:
    kind = LEVELS[level].lower()
    if not level or (usual := tables.usual.get(kind)) is None:
        return None
    if usual.fewest <= len(parts) <= usual.most and all(part.level == level - 1 for part in parts):
        return None
    has = ", ".join(f"{n} × {one}" for one, n in Counter(part.organisation for part in parts).items())
    return f"a {kind} usually has {usual.fewest} to {usual.most} × {LEVELS[level - 1]}, and this has {has}."


class _Organiser:
    def __init__(self, written: ForceFile, tables: MercenaryTables) -> None:
        self.tables = tables
        self.elements: dict[str, Element] = {}
        self.warnings: list[str] = []
        self.places: dict[str, tuple[str, int]] = {}
        self._formations = {folded(entry.id): entry for entry in written.formations}
        self._units_of: dict[str, set[str]] = {}
        self._depths: dict[str, int] = {}
        self._parents: dict[str, str] = {}
        ids = {"units": [u.id for u in written.units], "formations": [f.id for f in written.formations]}
        for kind, names in ids.items():
            for number, name in enumerate(names):
                if self.places.setdefault(folded(name), (kind, number)) != (kind, number):
                    cause = f'The id "{name}" is used twice. Give each its own.'
                    raise FieldError((kind, number, "id"), cause)

    def add_unit(self, entry: UnitEntry, recruits: Sequence[Recruit] | None) -> None:
        key, name = folded(entry.id), entry.name or entry.id
        size, roster, _ = self._drawn(entry, lambda: draw_up(entry, recruits, self.tables))
        usual = self.tables.usual["squad"]
        organisation = entry.organisation or ("Horde" if size > usual.most else "Squad")
        level = _LEVEL_BY_NAME.get(folded(organisation))
        if level == 0 and not usual.fewest <= size <= usual.most:
            troops = f"{usual.fewest} to {usual.most} troops"
            self.warnings.append(f"{name}: a squad usually has {troops}, and this has {size}.")
        self.elements[key] = Element(
            id=entry.id, name=name, organisation=organisation, level=level or 0, size=size, roster=roster
        )
        self._units_of[key] = {key}

    def formation(self, key: str, within: tuple[str, ...] = ()) -> Element:
        if key in self.elements:
            return self.elements[key]
        entry, place = self._formations[key], (*self.places[key], "of")
        if key in within:
            loop = " holds ".join(self._formations[one].id for one in (*within[within.index(key) :], key))
            raise FieldError(place, f'The formation "{entry.id}" contains itself: {loop}.')
        if len(within) > _DEEPEST:
            raise FieldError(place, _TOO_DEEP)
        parts, units = [], set[str]()
        for typed in entry.of:
            if (part := folded(typed)) not in self.places:
                advice = did_you_mean(typed, self.places.keys() - {key})
                raise FieldError(place, f'There is no unit or formation "{typed}". {advice}')
            parts.append(self.formation(part, (*within, key)))
            if twice := units & self._units_of[part]:
                unit = self.elements[min(twice)]
                raise FieldError(place, f'The formation "{entry.id}" uses the unit "{unit.id}" twice.')
            units |= self._units_of[part]
            if self._parents.setdefault(part, entry.id) != entry.id:
                both = f'{clause(parts[-1].name, "[is]")} in both "{self._parents[part]}" and "{entry.id}".'
                self.warnings.append(f"{both} Only one of those can take the field.")
        self._units_of[key], self.elements[key] = units, self._combined(entry, parts, place)
        return self.elements[key]

    def _combined(self, entry: FormationEntry, parts: Sequence[Element], place: KeyPath) -> Element:
        self._depths[entry.id] = 1 + max(self._depths.get(part.id, 0) for part in parts)
        if self._depths[entry.id] > _DEEPEST:
            raise FieldError(place, _TOO_DEEP)
        above_its_parts = min(max(part.level for part in parts) + 1, len(LEVELS) - 1)
        level = _LEVEL_BY_NAME.get(folded(entry.organisation), above_its_parts)
        name, unlike, size = entry.name or entry.id, differences(parts), sum(part.size for part in parts)
        if why := _why_unusual(level, parts, self.tables):
            self.warnings.append(f"{name}: {why}")
        bare = FormationEntry(id=entry.id, name=entry.name, organisation=entry.organisation, of=entry.of)
        if unlike and entry != bare:
            why = "its parts differ, so there is no roster for its own figures to go on."
            self.warnings.append(f"{name}: {why}")
        return Element(
            id=entry.id,
            name=name,
            organisation=entry.organisation or LEVELS[level],
            level=level,
            size=size,
            roster=None if unlike else self._one_roster(entry, parts, size),
            parts=tuple(part.id for part in parts),
            differences=unlike,
        )

    def _one_roster(self, entry: FormationEntry, parts: Sequence[Element], size: int) -> Roster:
        rosters = [part.roster for part in parts if part.roster]
        return self._drawn(entry, lambda: draw_up_formation(entry, rosters, size, self.tables)).roster

    def _drawn(self, entry: UnitEntry | FormationEntry, draw: Callable[[], DrawnRoster]) -> DrawnRoster:
        """Draw up a roster, putting the entry's name on any error or warning."""
        name = entry.name or entry.id
        try:
            drawn = draw()
        except FieldError as error:
            raise FieldError((*self.places[folded(entry.id)], *error.place), f"{name}: {error}") from None
        self.warnings += [f"{name}: {warning}" for warning in drawn.warnings]
        return drawn


def organise(written: ForceFile, recruits: Mapping[str, Sequence[Recruit]], tables: MercenaryTables) -> Force:
    """Return a file's force, given each spreadsheet that its units name. Raises FieldError."""
    organiser = _Organiser(written, tables)
    for unit in written.units:
        organiser.add_unit(unit, recruits[unit.members] if unit.members else None)
    elements = {element.id: element for element in map(organiser.formation, organiser.places)}
    units = tuple(summed_up(unit, recruits[unit.members]) if unit.members else unit for unit in written.units)
    return Force(written.name, elements, tuple(organiser.warnings), replace(written, units=units))
