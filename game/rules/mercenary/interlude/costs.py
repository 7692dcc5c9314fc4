"""What a company is worth in credits, and so what it costs to change."""

from collections.abc import Iterator
from contextlib import suppress
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from msgspec.structs import replace

from game.dice.notation import DiceCode
from game.engine.decisions import Refusal
from game.errors import FieldError
from game.plugin.campaign_support import Army
from game.rules.mercenary.force_file import Armour, ForceFile, FormationEntry, SupportEntry, UnitEntry
from game.rules.mercenary.formations import Element, Force
from game.rules.mercenary.interlude.company import by_contents, file_of, full_strength, roster_for
from game.rules.mercenary.points import price_of
from game.rules.mercenary.tables import Market, MercenaryTables
from game.spelling import folded

_OWN_FIGURES = "leadership", "tactics", "marksmen", "support"


class Bill(NamedTuple):
    """Credits, by what they go on."""

    recruits: int = 0
    training: int = 0
    kit: int = 0

    @property
    def total(self) -> int:
        return sum(self)


def _credits(unit: UnitEntry, tables: MercenaryTables) -> int:
    """Return a unit's price at the usual pay, since wages pay for any Morale above that."""
    roster = roster_for(replace(unit, pay=0), tables)
    element = Element(id=unit.id, name="", organisation="", level=0, size=unit.size or 0, roster=roster)
    # Whole points would give small changes away. Auto adds to no attack, so none is bought or sold.
    in_credits = replace(tables.points, usual=tables.points.usual * tables.campaign.credits_per_point, auto=0)
    return price_of(Force("", {}), element, replace(tables, points=in_credits))


@cached(LRUCache(maxsize=256), by_contents, Lock())
def unit_value(unit: UnitEntry, tables: MercenaryTables) -> Bill:
    """Return a unit's price, itemised by taking away first its training and then its kit."""
    raw = replace(unit, skills={}, leadership=0, tactics=0, marksmen=0, member_endurance=None)
    weapons = tuple(replace(weapon, damage="1D") for weapon in unit.weapons)
    whole = _credits(unit, tables)
    equipped = min(_credits(raw, tables), whole)
    recruits = min(
        _credits(replace(raw, weapons=weapons, armour=Armour(), support=SupportEntry()), tables), equipped
    )
    return Bill(recruits=recruits, training=whole - equipped, kit=equipped - recruits)


def _units_under(written: ForceFile, key: str) -> Iterator[UnitEntry]:
    yield from (unit for unit in written.units if folded(unit.id) == folded(key))
    for formation in (one for one in written.formations if folded(one.id) == folded(key)):
        for part in formation.of:
            yield from _units_under(written, part)


def _own_value(written: ForceFile, formation: FormationEntry, tables: MercenaryTables) -> Bill:
    """Return what a formation's own leader and specialists would add to one unit of all its troops."""
    own = {key: value for key in _OWN_FIGURES if (value := getattr(formation, key)) is not None}
    if not own:
        return Bill()
    units = list(_units_under(written, formation.id))
    size = sum(unit.size or 0 for unit in units)
    whole = replace(units[0], size=size, member_endurance=None, marksmen=0, support=SupportEntry())
    try:
        with_own, without = unit_value(replace(whole, **own), tables), unit_value(whole, tables)
    except FieldError:  # its own figures go unchecked, and unused, for as long as its parts differ
        return Bill()
    return Bill(*(max(more - less, 0) for more, less in zip(with_own, without, strict=True)))


def value_of(written: ForceFile, tables: MercenaryTables) -> Bill:
    values = [unit_value(unit, tables) for unit in written.units]
    values += [_own_value(written, formation, tables) for formation in written.formations]
    return Bill(*map(sum, zip(*values, strict=True)))


def bill_for(old: ForceFile, new: ForceFile, tables: MercenaryTables) -> Bill:
    """Return what each line of a company's value has gained. Only kit fetches anything when it goes.

    So no round of changes makes money, and none is cheaper in steps than at once.
    """
    was, now = value_of(old, tables), value_of(new, tables)
    recruits, training, kit = (after - before for before, after in zip(was, now, strict=True))
    sold = max(-kit, 0) * tables.campaign.resale // 100
    return Bill(max(recruits, 0), max(training, 0), max(kit, 0) - sold)


def _figures(entry: UnitEntry | FormationEntry) -> dict[str, float]:
    """Return the best that an entry has of each thing that the market limits, by its key there."""
    levels = [level for level in (entry.leadership, entry.tactics) if isinstance(level, int)]
    figures: dict[str, float] = {"leader": max(levels, default=0)}
    if entry.support and entry.support.count:
        with suppress(ValueError):  # as in `_own_value`
            figures["support_dice"] = _in_dice(entry.support.damage)
    if isinstance(entry, UnitEntry):
        each = entry.member_endurance or 0
        figures["skill"] = max((entry.skills or {}).values(), default=0)
        figures["weapon_dice"] = max(_in_dice(weapon.damage) for weapon in entry.weapons)
        figures["protection"] = entry.armour.protection
        figures["endurance"] = each if isinstance(each, int) else max(each)
        figures["size"] = entry.size or 0
    return figures


def _in_dice(damage: str) -> float:
    return DiceCode.read(damage).in_pips / DiceCode(1).in_pips


_UNOBTAINABLE = {
    "leader": "No leader for hire has a skill above {}.",
    "skill": "No instructor teaches a skill above {}.",
    "endurance": "No recruit has Endurance above {}.",
    "size": "No unit is recruited above {} troops. Group several in a formation.",
    "weapon_dice": "No dealer has weapons above {}D.",
    "support_dice": "No dealer has support weapons above {}D.",
    "protection": "No dealer has armour above Protection {}.",
}


def why_unobtainable(army: Army, new: ForceFile, market: Market) -> str | None:
    """Return what an army's new force has that money cannot buy. A unit may have what it had before."""
    old = file_of(army)
    had = {one.id: _figures(one) for one in old.formations}
    had |= {one.id: _figures(one) | {"size": full_strength(army, one).size} for one in old.units}
    for entry in (one for entries in (new.units, new.formations) for one in entries):
        for key, figure in _figures(entry).items():
            if figure > max(getattr(market, key), had.get(entry.id, {}).get(key, 0)):
                return _UNOBTAINABLE[key].format(getattr(market, key))
    return None


def cost_of_change(old: Army, new: Army, tables: MercenaryTables) -> int:
    if not new.force or not new.units:
        raise Refusal("The company needs at least one roster in the field.")
    for veteran in new.units:
        was = before.entry if (before := old.unit(veteran.id)) else {}
        if any(
            value != was.get(key) for key, value in veteran.entry.items() if key not in ("roster", "name")
        ):
            raise Refusal(f"Only the roster and the name of {veteran.name} can be changed.")
    if why := why_unobtainable(old, file_of(new), tables.campaign.market):
        raise Refusal(why)
    return bill_for(file_of(old), file_of(new), tables).total
