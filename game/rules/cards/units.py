"""Squads, their groups, and carriers: as a scenario writes them, and as they stand in battle."""

from collections.abc import Iterable, Iterator
from typing import Any, Literal, TypeAlias

from msgspec.structs import asdict, replace

from game.engine.position import Position
from game.engine.setup import Count, Setup
from game.engine.state import Unit
from game.engine.step_context import StepContext
from game.engine.view import View
from game.engine.wording import capitalised, clause, counted
from game.plugin.schema import BadEntry, Condition, Entry, Problem
from game.rules.cards.tables import CardsTables, Column
from game.spelling import folded

Kind = Literal["rifles", "heavy", "carrier"]


class Stand(Unit, frozen=True, kw_only=True):
    """A squad or a carrier. The squads of a group each carry its data sheet, and keep it alike."""

    kind: Kind = "rifles"
    group: str = ""
    crossed: Count = 0  # columns of the sheet
    shaken: int = 0  # how many of its side's cards must end before it may fire
    markers: Count = 0
    burning: bool = False
    began_hidden: bool = False
    # This card
    moved: Literal["", "held", "moved", "boarded", "jumped"] = ""
    in_ambush: bool = False  # it was hidden when the enemy's card was drawn

    @property
    def is_carrier(self) -> bool:
        return self.kind == "carrier"

    @property
    def group_name(self) -> str:
        return capitalised(self.group)

    @property
    def has_moved(self) -> bool:
        return self.moved not in ("", "held")


CardsPosition: TypeAlias = Position[Stand, CardsTables]
CardsView: TypeAlias = View[Stand, CardsTables]
CardsContext: TypeAlias = StepContext[Stand, CardsTables]


def strength(unit: Stand) -> int:
    return int(not unit.is_carrier and not unit.is_lost)


def group_key(unit: Stand) -> tuple[str, str]:
    return unit.side, folded(unit.group)


def _group_in_play(unit: Stand) -> tuple[str, str] | None:
    return (unit.side, folded(unit.group)) if unit.group and unit.in_play else None


def group_of(position: CardsPosition, unit: Stand) -> list[Stand]:
    """Return the squads in play that share its sheet, itself included. A carrier has none."""
    return position.units_with(_group_in_play, group_key(unit))


def _drives_for(unit: Stand) -> str | None:
    return unit.side if unit.kind == "carrier" and unit.at else None


def carriers_of(position: CardsPosition, side: str) -> list[Stand]:
    """Return a side's carriers on the board."""
    return position.units_with(_drives_for, side)


def groups(units: Iterable[Stand]) -> list[list[Stand]]:
    found: dict[tuple[str, str], list[Stand]] = {}
    for unit in units:
        if not unit.is_carrier:
            found.setdefault(group_key(unit), []).append(unit)
    return list(found.values())


def column(position: CardsPosition, unit: Stand) -> Column:
    """Return the first column of its data sheet that is not crossed off."""
    return position.tables.sheet[min(unit.crossed, len(position.tables.sheet) - 1)]


class StandCondition(Condition, frozen=True):
    crossed: Count = 0
    shaken: Count = 0
    markers: Count = 0
    burning: bool = False


class StandEntry(Entry, frozen=True, kw_only=True):
    group: str = ""
    kind: Kind = "rifles"
    aboard: str = ""
    condition: StandCondition | None = None


def make_unit(entry: StandEntry, common: Unit, setup: Setup[Any, CardsTables]) -> Stand:
    if entry.kind == "carrier" and entry.group:
        raise BadEntry("group", "A carrier has no group. Give its passengers aboard = its id instead.")
    group = "" if entry.kind == "carrier" else entry.group or entry.id
    return Stand(
        **asdict(replace(common, aboard=entry.aboard)),
        kind=entry.kind,
        group=group,
        began_hidden=entry.hidden,
        **asdict(entry.condition or StandCondition()),
    )


def check_rider(position: CardsPosition, rider: Stand, carrier: Stand) -> str | None:
    if not carrier.is_carrier:
        return f"{clause(carrier.name, '[is]')} not a carrier."
    if rider.is_carrier:
        return "One carrier cannot carry another."
    others = [one for one in position.riders(carrier) if group_key(one) != group_key(rider)]
    return f"{carrier.name} can carry only one group: {others[0].group_name}." if others else None


def company_problems(position: CardsPosition) -> Iterator[Problem]:
    """Refuse a group with two commanders, since it moves and fires as one, and warn of unusual sizes."""
    for first, *others in groups(position.units.values()):
        if odd := next((unit for unit in others if unit.commander != first.commander), None):
            yield Problem(f"{odd.name} and {first.name} are one group, and need the same commander.", odd.id)
    yield from _unusual_sizes(position)


def _unusual_sizes(position: CardsPosition) -> Iterator[Problem]:
    """Warn of sizes that the rules allow, but do not expect."""
    for side in position.setup.sides:
        company = groups(unit for unit in position.units.values() if unit.side == side.id)
        if not 3 <= len(company) <= 5:
            yield Problem(
                f"{clause(side.name, '[has]')} {counted(len(company), 'group')}. "
                "A company usually has three to five."
            )
        for group in company:
            if not (2 if all(unit.kind == "heavy" for unit in group) else 3) <= len(group) <= 4:
                yield Problem(
                    f'The group "{group[0].group}" has {counted(len(group), "squad")}. A group usually has '
                    "three or four, or two if heavy."
                )
