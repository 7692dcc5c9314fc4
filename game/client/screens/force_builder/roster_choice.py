"""Which of a force's rosters take the field. No troops are ever in two of them."""

from collections.abc import Collection, Iterable

from game.rules.mercenary.formations import LEVELS, Element, Force

_PLURALS = {"Company": "Companies", "Army": "Armies"}


class RosterChoice:
    def __init__(self, force: Force) -> None:
        self.force = force
        levels = sorted({element.level for element in force.elements.values() if element.roster})
        self.levels = {level: _PLURALS.get(LEVELS[level], f"{LEVELS[level]}s") for level in levels}
        self.level: int | None  # None once rosters have been picked one by one
        self.at_level(levels[-1])

    @property
    def troops(self) -> int:
        return sum(self.force.elements[key].size for key in self.rosters)

    def at_level(self, level: int) -> None:
        """Field the whole force, in the largest rosters that are no higher than a level."""
        self.level, self.rosters = level, dict[str, set[str]]()
        self._field([element for depth, element in self.force.chart() if not depth], level, set())

    def pick(self, rosters: Iterable[str], absent: Collection[str]) -> None:
        """Field these rosters, as far as the force has them, and then every unit that is not `absent`."""
        self.level, self.rosters, elements = None, {}, self.force.elements
        fielded = set[str]()
        self._field((elements[key] for key in rosters if key in elements), len(LEVELS), fielded)
        self._field(self.force.tops, len(LEVELS), fielded.union(absent))

    def toggle(self, key: str) -> None:
        """Field or withdraw an element. Fielding part of a fielded formation splits it into its parts."""
        element, self.level = self.force.elements[key], None
        units = self.force.units_of(element)
        displaced = [other for other, theirs in self.rosters.items() if theirs & units]
        for other in displaced:
            del self.rosters[other]
        if key in displaced or (displaced and not element.roster):
            return
        fielded = set[str]().union(*self.rosters.values())
        self._field([element, *(self.force.elements[other] for other in displaced)], len(LEVELS), fielded)

    def _field(self, elements: Iterable[Element], level: int, fielded: set[str]) -> None:
        for element in elements:
            units = self.force.units_of(element)
            if element.roster and (element.level <= level or not element.parts) and not units & fielded:
                self.rosters[element.id] = units
                fielded |= units
            else:
                self._field((self.force.elements[part] for part in element.parts), level, fielded)
