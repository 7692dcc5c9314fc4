"""The end of a contract: the fee, and the losses that flow back into the force's units."""

from typing import NamedTuple

from msgspec.structs import replace

from game.engine.wording import clause, counted
from game.plugin.campaign_support import Aftermath, Army, Casualty, Homecoming, Veteran
from game.rules.mercenary.force_file import UnitEntry
from game.rules.mercenary.interlude.company import (
    CONTRACTS,
    barracks_key,
    counts_for,
    element_for,
    full_strength,
    ids_under,
    resized,
    troops_by_unit,
    with_force,
    with_units,
)
from game.rules.mercenary.interlude.costs import value_of
from game.rules.mercenary.tables import MercenaryTables
from game.rules.mercenary.units import (
    REGROUPED,
    ROUTED,
    FieldedRoster,
    MercenaryPosition,
    element_of,
    force_of,
)

MercenaryAftermath = Aftermath[FieldedRoster, MercenaryTables]


class _Return(NamedTuple):
    """What became of the troops of one of the force's units."""

    went_in: int
    stayed: int  # with the colours, to the end or after a rout
    wounded: int  # who are fit again
    fate: str  # its roster's, if that was lost

    @property
    def troops(self) -> int:
        return self.stayed + self.wounded


def _troops_in(position: MercenaryPosition, side: str) -> dict[str, tuple[int, str]]:
    """Return, for each of the force's units in a battle, its troops and its roster's fate if that is lost."""
    force, found = force_of(position, side), {}
    rosters = (unit for unit in position.units.values() if unit.side == side and unit.fate not in REGROUPED)
    # A referee can bring lost troops on again, and then the living count.
    for unit in sorted(rosters, key=lambda unit: not unit.is_lost):
        for name, troops in troops_by_unit(force, element_of(position, unit), unit.troops).items():
            found[name] = troops, unit.fate if unit.is_lost else ""
    return found


def _returns(aftermath: MercenaryAftermath) -> dict[str, _Return]:
    table, force = aftermath.end.tables.campaign, force_of(aftermath.end, aftermath.side)
    at_start, returns = _troops_in(aftermath.start, aftermath.side), {}
    for name, (left, fate) in _troops_in(aftermath.end, aftermath.side).items():
        went_in = max(at_start[name][0] if name in at_start else force.elements[name].size, left)
        wounded = _share(went_in - left, getattr(table.wounded_return, aftermath.verdict))
        if fate == ROUTED:
            returns[name] = _Return(went_in, _share(left, table.routed_return), wounded, fate)
        else:
            returns[name] = _Return(went_in, 0, 0, fate) if fate else _Return(went_in, left, wounded, fate)
    return returns


def _share(count: int, per_cent: int) -> int:
    return (count * per_cent + 50) // 100


def _veterans(aftermath: MercenaryAftermath) -> tuple[Veteran, ...]:
    """Return the rosters as they went in, and then any that a referee brought on."""
    force, veterans = force_of(aftermath.end, aftermath.side), aftermath.before.units
    for veteran in aftermath.as_it_stands.army.units:
        if not ids_under(force, [veteran]) & ids_under(force, veterans):
            veterans = (*veterans, veteran)
    return veterans


def come_home(aftermath: MercenaryAftermath) -> Homecoming:
    tables, before, returns = aftermath.end.tables, aftermath.before, _returns(aftermath)
    force, veterans = force_of(aftermath.end, aftermath.side), _veterans(aftermath)
    written, fielded = force.as_file(), ids_under(force, veterans)
    counts, units = {CONTRACTS: before.counts.get(CONTRACTS, 0) + 1}, list[UnitEntry]()
    for unit in written.units:
        size = returns[unit.id].troops if unit.id in returns else unit.size
        if size and (unit.id in fielded or barracks_key(unit) in before.counts):
            full = full_strength(before, unit)
            units.append(unit if size == unit.size else resized(unit, size, full, tables))
            counts |= counts_for(unit, full) if size < full.size else {}
    hired = with_units(written, (unit for unit in written.units if unit.id in returns))
    per_cent = 0 if aftermath.resigned else getattr(tables.campaign.fee, aftermath.verdict)
    fee = _share(value_of(hired, tables).total, per_cent)
    army = Army(funds=before.funds + fee, counts=counts)
    if units:
        army = with_force(replace(army, units=veterans), with_units(written, units), tables)
    if not army.units:  # the barracks turns out
        called_up = (
            Veteran(
                f"{aftermath.side}/{one.id}", {"roster": one.id, "name": one.name or one.id}, recruit=True
            )
            for one in units
        )
        army = replace(army, units=tuple(called_up))
    owners = {one.id: veteran.id for veteran in veterans if (one := element_for(force, veteran))}
    fallen = [
        Casualty(force.elements[name].name, back.fate or "destroyed", owners.get(name, ""))
        for name, back in returns.items()
        if not back.troops
    ]
    return Homecoming(army, (_fee_news(aftermath, fee), *_losses(aftermath, returns)), tuple(fallen))


def _fee_news(aftermath: MercenaryAftermath, fee: int) -> str:
    if aftermath.resigned:
        return "The company has resigned the battle, so it gets no fee."
    return f"The fee for the troops who fought is {fee:,} credits."


def _losses(aftermath: MercenaryAftermath, returns: dict[str, _Return]) -> list[str]:
    force = force_of(aftermath.end, aftermath.side)
    went_in, back = (sum(getattr(one, key) for one in returns.values()) for key in ("went_in", "troops"))
    wounded = sum(one.wounded for one in returns.values())
    if went_in == back and not wounded:
        return ["Nobody was hurt."]
    roll = f"Of {counted(went_in, 'trooper')} who went in, the roll now has {back}"
    news = [f"{roll}, counting {wounded} back from the surgeon." if wounded else f"{roll}."]
    for name, one in returns.items():
        if not one.troops:
            news.append(clause(force.elements[name].name, "[is] struck off the roll."))
        elif one.fate:
            news.append(clause(force.elements[name].name, f"routed, and [is] down to {one.troops}."))
    return news
