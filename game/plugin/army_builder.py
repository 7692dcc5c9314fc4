"""How a rule set describes its army builder, and what a change costs between battles."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, TypeAlias

from game.engine.decisions import Refusal
from game.engine.setup import T
from game.plugin.campaign_support import Army, ForceData, Veteran

MOST_ARMY_UNITS = 60
UnitData: TypeAlias = dict[str, Any]  # a scenario's entry, without id, side or place
Value: TypeAlias = str | int | bool


class UnitChoice(NamedTuple):
    """One thing that a player chooses about a unit."""

    label: str
    values: Sequence[Value]
    read: Callable[[UnitData], Value]
    write: Callable[[UnitData, Any], UnitData]
    about: str = ""
    # Between the battles of a campaign:
    for_recruits: Sequence[Value] | None = None  # the values that a new unit may have, if not all
    for_veterans: bool = True  # whether a unit that is in the army already may change it
    why_not: str = ""  # the reason for those limits


def keyed(key: str, usual: Value) -> tuple[Callable[[UnitData], Value], Callable[[UnitData, Any], UnitData]]:
    """Return the `read` and `write` of a choice that is one key of the entry."""
    return lambda entry: entry.get(key, usual), lambda entry, value: entry | {key: value}


class UnitKind(NamedTuple):
    """Something that can be added to an army."""

    name: str
    entry: UnitData  # a new one, with every choice written out
    choices: Sequence[UnitChoice] = ()
    includes: Callable[[UnitData], bool] = lambda entry: True
    at_once: int = 1  # how many are added together
    about: str = ""

    def picks(self, entry: UnitData) -> dict[str, Value]:
        return {choice.label: choice.read(entry) for choice in self.choices}

    def with_picks(self, entry: UnitData, picks: Mapping[str, Value]) -> UnitData:
        """Return an entry with these values, by label. What is unchanged stays as it was written."""
        for choice in self.choices:
            if choice.label in picks and picks[choice.label] != choice.read(entry):
                entry = choice.write(entry, picks[choice.label])
        return entry


@dataclass(frozen=True, kw_only=True)
class ArmyBuilder(Generic[T]):
    """The units that a player can buy. The window draws it."""

    price: Callable[[UnitData, ForceData | None, T], int]
    kinds: Callable[[Sequence[UnitData], T], Sequence[UnitKind]]
    """Returns what can be added to an army of these units. Each unit is of the first that includes it."""
    broken_limits: Callable[[Sequence[UnitData], T], Iterable[str]] = lambda entries, tables: ()
    """Says which limits an army breaks, beyond those that a scenario would be refused for."""
    finished: Callable[[UnitData, Sequence[UnitData]], UnitData] = lambda entry, others: entry
    """Fills in what depends on the rest of the army, such as a name that no other has."""

    def kind_of(self, entry: UnitData, army: Sequence[UnitData], tables: T) -> UnitKind:
        return next(kind for kind in self.kinds(army, tables) if kind.includes(entry))

    def check_limits(self, old: Army, new: Army, tables: T) -> None:
        """Raise Refusal if the new army breaks a limit that the old one kept."""
        before = set(self.broken_limits(entries_of(old), tables))
        for limit in self.broken_limits(entries_of(new), tables):
            if limit not in before:
                raise Refusal(limit)

    def cost_of_change(self, old: Army, new: Army, tables: T) -> int:
        """Return what a change costs between battles. Raises Refusal for one that is not for sale."""
        self.check_limits(old, new, tables)
        everyone = entries_of(old) + entries_of(new)
        for unit in new.units:
            was = old.unit(unit.id)
            _check_unit(self.kind_of((was or unit).entry, everyone, tables), was, unit)
        if new.force != old.force:
            raise Refusal("The builder cannot change a force file.")
        return price_of_change(self.price, old, new, tables)


def entries_of(army: Army) -> list[UnitData]:
    return [unit.entry for unit in army.units]


def price_of_change(
    price: Callable[[UnitData, ForceData | None, T], int], old: Army, new: Army, tables: T
) -> int:
    """Return the price of each new unit, plus the rise in each other's. Nothing is refunded."""
    paid = {unit.id: price(unit.entry, old.force, tables) for unit in old.units}
    return sum(max(price(unit.entry, new.force, tables) - paid.get(unit.id, 0), 0) for unit in new.units)


def values_for_sale(choice: UnitChoice, is_veteran: bool) -> Sequence[Value]:
    """Return the values that a unit can be given between battles."""
    if is_veteran and not choice.for_veterans:
        return ()
    return choice.values if choice.for_recruits is None else choice.for_recruits


def _check_unit(kind: UnitKind, was: Veteran | None, unit: Veteran) -> None:
    """Raise Refusal unless the choices that are for sale make this unit, from what it was or a new one."""
    start = was.entry if was else kind.entry
    if not kind.includes(unit.entry):
        raise Refusal(f"{unit.name} cannot become another kind of unit.")
    for choice in kind.choices:
        value = choice.read(unit.entry)
        if value != choice.read(start) and value not in values_for_sale(choice, was is not None):
            raise Refusal(f"{unit.name}: {choice.why_not or f'{choice.label} cannot be {value}.'}")
    if kind.with_picks(start, kind.picks(unit.entry)) | {"name": ""} != unit.entry | {"name": ""}:
        raise Refusal(f"{unit.name} has a change that the builder does not sell.")
