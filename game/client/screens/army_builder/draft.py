"""An army being built: its units, what they cost, and the undo history."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from msgspec.structs import replace

from game.campaign.muster import parade
from game.engine.decisions import Refusal
from game.engine.position import Position
from game.engine.setup import Setup
from game.errors import BadInput, FieldError
from game.generate.names import unit_name
from game.generate.recipes import recipe_for
from game.plugin.army_builder import (
    MOST_ARMY_UNITS,
    UnitChoice,
    UnitData,
    UnitKind,
    Value,
    entries_of,
    values_for_sale,
)
from game.plugin.campaign_support import Army, Veteran
from game.plugin.ruleset import builder_of, rules_of

_LONGEST_NAME = 60


class Offer(NamedTuple):
    """One value of a choice, for the selected unit."""

    value: Value
    is_chosen: bool
    extra: int  # what it would add to the cost
    why_not: str | None = None


@dataclass
class Version:
    """The army at one step of the history, and all that is shown of it."""

    army: Army
    selected: str | None
    position: Position[Any, Any]  # on parade
    kinds: Sequence[UnitKind]
    kind_prices: list[int]
    prices: dict[str, int]  # by id
    dues: dict[str, int]
    cost: int
    warnings: list[str]
    why_not: str | None  # it cannot be bought
    # By id, filled in as they are wanted.
    offers: dict[str, list[tuple[UnitChoice, list[Offer]]]] = field(default_factory=dict)


class ArmyDraft:
    """An army and its budget. Each change can be undone, or raises Refusal and changes nothing.

    With `cost_of` it is between the battles of a campaign, where only changes are paid for.
    """

    def __init__(
        self,
        setup: Setup[Any, Any],
        side: str,
        army: Army,
        budget: int,
        cost_of: Callable[[Army], int] | None = None,
    ) -> None:
        self.setup, self.side = setup, side
        self.rules, self.original, self.budget, self._cost_of = rules_of(setup), army, budget, cost_of
        self.builder = builder_of(self.rules)
        self.currency = self.rules.campaign.funds_name if cost_of else "points"
        self.past: list[Version] = []
        self.future: list[Version] = []
        self.now = self._version(army, army.units[0].id if army.units else None)
        if not self.in_campaign:
            self.start_from(army)
            self.original, self.past = self.army, []

    @property
    def in_campaign(self) -> bool:
        return self._cost_of is not None

    @property
    def army(self) -> Army:
        return self.now.army

    @property
    def unit(self) -> Veteran | None:
        return self.army.unit(self.now.selected) if self.now.selected else None

    def select(self, unit_id: str) -> None:
        self.now.selected = unit_id

    def price(self, entry: UnitData) -> int:
        return self.builder.price(entry, None, self.setup.tables)

    def veteran(self, unit: Veteran) -> Veteran | None:
        """Return a unit as it came from the last battle; None if it is new, or this is no campaign."""
        return self.original.unit(unit.id) if self.in_campaign else None

    def due(self, unit: Veteran) -> int:
        """Return what has still to be paid for a unit."""
        was = self.veteran(unit)
        return max(self.price(unit.entry) - (self.price(was.entry) if was else 0), 0)

    def kind_of(self, unit: Veteran) -> UnitKind:
        return next(kind for kind in self.now.kinds if kind.includes(unit.entry))

    def offers(self, unit: Veteran) -> list[tuple[UnitChoice, list[Offer]]]:
        if unit.id not in self.now.offers:
            self.now.offers[unit.id] = [(one, self._offers(unit, one)) for one in self.kind_of(unit).choices]
        return self.now.offers[unit.id]

    def _offers(self, unit: Veteran, choice: UnitChoice) -> list[Offer]:
        was, chosen, due = self.veteran(unit), choice.read(unit.entry), self.due(unit)
        first = choice.read((was or unit).entry)
        for_sale, offers = (first, *self._for_sale(choice, was is not None)), []
        for value in dict.fromkeys((*choice.values, first)):
            extra, why_not = 0, None if value in for_sale else choice.why_not
            try:
                extra = 0 if why_not else self.due(self._with_value(unit, choice, value)) - due
            except FieldError as error:
                why_not = error.cause
            offers.append(Offer(value, value == chosen, extra, why_not))
        return offers

    def _for_sale(self, choice: UnitChoice, is_veteran: bool) -> Sequence[Value]:
        return values_for_sale(choice, is_veteran) if self.in_campaign else choice.values

    def _with_value(self, unit: Veteran, choice: UnitChoice, value: Value) -> Veteran:
        """Return a unit with one choice changed. A veteran's starts afresh, to leave no trace if undone."""
        kind, start = self.kind_of(unit), (self.veteran(unit) or unit).entry
        entry = kind.with_picks(start, kind.picks(unit.entry) | {choice.label: value})
        return replace(unit, entry=entry | {key: unit.entry[key] for key in unit.entry.keys() & {"name"}})

    def choose(self, unit: Veteran, choice: UnitChoice, value: Value) -> None:
        changed, kind = self._with_value(unit, choice, value), self.kind_of(unit)
        others = entries_of(self.army.without(unit.id))
        entry = self.builder.finished(changed.entry, others)
        # A name such as "Alpha 2" follows its group.
        has_new_group = self._usual_name(kind, entry, 1) != self._usual_name(kind, unit.entry, 1)
        if has_new_group and not self.veteran(unit):
            usual = (self._usual_name(kind, unit.entry, number + 1) for number in range(MOST_ARMY_UNITS))
            entry = self._named(kind, entry, others) if unit.name in usual else entry
        self._change(self.army.with_unit(replace(changed, entry=entry)), unit.id)

    def rename(self, unit: Veteran, name: str) -> None:
        if not 0 < len(name) <= _LONGEST_NAME:
            raise Refusal(f"A name has from 1 to {_LONGEST_NAME} characters.")
        self._change(self.army.with_unit(replace(unit, entry=unit.entry | {"name": name})), unit.id)

    def add(self, kind: UnitKind) -> None:
        self._insert(kind, [kind.entry] * kind.at_once, len(self.army.units))

    def copy(self, unit: Veteran) -> None:
        """Add another like a unit. Between battles it has only what a recruit can have."""
        kind = self.kind_of(unit)
        entry = kind.entry if self.in_campaign else unit.entry
        for choice in kind.choices:
            if (value := choice.read(unit.entry)) in self._for_sale(choice, is_veteran=False):
                entry = choice.write(entry, value)
        self._insert(kind, [entry], self.army.units.index(unit) + 1)

    def _insert(self, kind: UnitKind, entries: Sequence[UnitData], place: int) -> None:
        if len(self.army.units) + len(entries) > MOST_ARMY_UNITS:
            raise Refusal(f"An army has at most {MOST_ARMY_UNITS} units.")
        units, others = list(self.army.units), entries_of(self.army)
        for number, entry in enumerate(entries, place):
            others.append(self._named(kind, self.builder.finished(entry, others), others))
            # No unit of any battle, living or dead, may have had its id.
            units.insert(number, Veteran(f"{self.side}-{secrets.token_hex(4)}", others[-1], recruit=True))
        self._change(replace(self.army, units=tuple(units)), units[place].id)

    def _usual_name(self, kind: UnitKind, entry: UnitData, number: int) -> str:
        with suppress(BadInput):  # rules need not have a battles.toml
            if name := unit_name(recipe_for(self.rules), kind.entry | entry, number):
                return name
        return f"{kind.name} {number}"

    def _named(self, kind: UnitKind, entry: UnitData, others: Sequence[UnitData]) -> UnitData:
        taken = {other.get("name") for other in others}
        names = (self._usual_name(kind, entry, number) for number in range(1, len(taken) + 2))
        return entry | {"name": next((name for name in names if name not in taken), kind.name)}

    def remove(self, unit: Veteran) -> None:
        place, army = self.army.units.index(unit), self.army.without(unit.id)
        self._change(army, army.units[min(place, len(army.units) - 1)].id if army.units else None)

    def start_from(self, army: Army) -> None:
        """Put another army in its place, and name the units that have no name."""
        units: list[Veteran] = []
        for unit in army.units:
            others = entries_of(army) + [one.entry for one in units]
            kind = self.builder.kind_of(unit.entry, others, self.setup.tables)
            units.append(
                unit if unit.entry.get("name") else replace(unit, entry=self._named(kind, unit.entry, others))
            )
        self._change(replace(army, units=tuple(units)), units[0].id if units else None)

    def undo(self) -> None:
        self.future.append(self.now)
        self.now = self.past.pop()

    def redo(self) -> None:
        self.past.append(self.now)
        self.now = self.future.pop()

    def _change(self, army: Army, selected: str | None) -> None:
        if army != self.army:
            version = self._version(army, selected)
            self.builder.check_limits(self.army, army, self.setup.tables)
            self.past, self.future, self.now = [*self.past, self.now], [], version

    def _version(self, army: Army, selected: str | None) -> Version:
        try:
            position = parade(self.setup, self.side, army)
        except FieldError as error:
            raise Refusal(error.cause) from None
        prices = {unit.id: self.price(unit.entry) for unit in army.units}
        dues = {unit.id: self.due(unit) for unit in army.units}
        cost, why_not = sum(dues.values()), None if army.units else "An army needs at least one unit."
        try:
            cost = self._cost_of(army) if self._cost_of and army.units else cost
        except Refusal as refusal:
            why_not = str(refusal)
        if (over := cost - max(self.budget, 0)) > 0:
            what = "The changes cost" if self.in_campaign else "The army costs"
            why_not = why_not or f"{what} {over:,} {self.currency} more than you have."
        warnings = self._warnings(position) if army.units else []
        kinds = self.builder.kinds(entries_of(army), self.setup.tables)
        kind_prices = [kind.at_once * self.price(kind.entry) for kind in kinds]
        return Version(army, selected, position, kinds, kind_prices, prices, dues, cost, warnings, why_not)

    def _warnings(self, position: Position[Any, Any]) -> list[str]:
        """Return what a scenario would be warned of, apart from having no other side."""
        about_nobody = set(self.rules.schema.validate(parade(self.setup, self.side, Army())))
        return [one.text for one in self.rules.schema.validate(position) if one not in about_nobody]
