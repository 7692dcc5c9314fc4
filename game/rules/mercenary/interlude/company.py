"""An army as a mercenary company: its force file, and the rosters of it that take the field."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from threading import Lock
from typing import NamedTuple

import msgspec
from cachetools import LRUCache, cached
from msgspec.structs import replace

from game.engine.codec import plain
from game.plugin.campaign_support import Army, Veteran
from game.rules.mercenary.drawing_up import draw_up
from game.rules.mercenary.force_file import USUAL_ENDURANCE, ForceFile, FormationEntry, UnitEntry
from game.rules.mercenary.formations import Element, Force, organise
from game.rules.mercenary.regrouping import shared_out
from game.rules.mercenary.rosters import Roster
from game.rules.mercenary.tables import MercenaryTables
from game.spelling import folded

CONTRACTS = "contracts"  # in an army's counts: how many it has served


class Headcount(NamedTuple):
    size: int
    marksmen: int
    support: int

    @classmethod
    def of(cls, unit: UnitEntry) -> "Headcount":
        return cls(unit.size or 0, unit.marksmen, unit.support.count)


def file_of(army: Army) -> ForceFile:
    return msgspec.convert(army.force, ForceFile) if army.force else ForceFile(units=())


def by_contents(*values: object) -> bytes:
    """Return a cache's key for values that cannot be hashed. Each option prices the whole company."""
    return msgspec.json.encode(values)


@cached(LRUCache(maxsize=64), by_contents, Lock())
def _organised(written: ForceFile, tables: MercenaryTables) -> Force:
    return organise(written, {}, tables)


def force_of_army(army: Army, tables: MercenaryTables) -> Force:
    return _organised(file_of(army), tables)


def roster_for(unit: UnitEntry, tables: MercenaryTables) -> Roster:
    return draw_up(unit, None, tables).roster


def element_for(force: Force, veteran: Veteran) -> Element | None:
    wanted = folded(str(veteran.entry.get("roster") or veteran.id))
    return next((one for one in force.elements.values() if folded(one.id) == wanted), None)


def ids_under(force: Force, veterans: Iterable[Veteran]) -> set[str]:
    """Return the ids of the force's units that these take into the field."""
    elements = (element_for(force, one) for one in veterans)
    return {name for element in elements if element for name in force.units_of(element)}


def full_strength(army: Army, unit: UnitEntry) -> Headcount:
    """Return what a unit had before the losses that it has yet to make good."""
    full = Headcount(*(army.counts.get(f"{figure}/{unit.id}", 0) for figure in Headcount._fields))
    return full if full.size > (unit.size or 0) else Headcount.of(unit)


def counts_for(unit: UnitEntry, full: Headcount) -> dict[str, int]:
    """Return the counts by which an army remembers a unit's full strength."""
    return {f"{figure}/{unit.id}": count for figure, count in full._asdict().items()}


def barracks_key(unit: UnitEntry) -> str:
    """Return the count that an army has for a unit that it left behind when it set out."""
    return f"barracks/{unit.id}"


def resized(unit: UnitEntry, size: int, full: Headcount, tables: MercenaryTables) -> UnitEntry:
    """Return a unit with so many troops, and as near as can be the traits that it has at full strength."""
    at_full = _with_headcount(unit, full)
    traits, scaled = roster_for(at_full, tables), _with_headcount(unit, Headcount(size, 0, 0))

    def share_of(count: int, trait: str) -> int:
        def has_trait(number: int) -> bool:
            roster = roster_for(_with_headcount(scaled, Headcount(size, number, number)), tables)
            return bool(getattr(roster, trait) == getattr(traits, trait))

        share = count * size / full.size
        near = range(max(int(share) - 1, 0), min(int(share) + 2, count, size) + 1)
        return min(near, key=lambda number: (not has_trait(number), abs(number - share)))

    specialists = share_of(full.marksmen, "marksmen"), share_of(full.support, "support")
    return _with_headcount(scaled, Headcount(size, *specialists))


def _with_headcount(unit: UnitEntry, count: Headcount) -> UnitEntry:
    each = unit.member_endurance
    if isinstance(each, tuple) and len(each) != count.size:
        # Evenly through the ranks, so that a Tough unit stays Tough.
        ranked = sorted(each or (USUAL_ENDURANCE,))
        each = tuple(ranked[(2 * place + 1) * len(ranked) // (2 * count.size)] for place in range(count.size))
    support = replace(unit.support, count=count.support)
    return replace(unit, size=count.size, member_endurance=each, marksmen=count.marksmen, support=support)


def troops_by_unit(force: Force, element: Element, troops: int) -> dict[str, int]:
    """Share a roster's troops among its units, as splitting it all the way down would."""
    if not element.parts:
        return {element.id: troops}
    parts = [force.elements[name] for name in element.parts]
    shares = zip(parts, shared_out(troops, [part.size for part in parts]), strict=True)
    return {
        name: count for part, share in shares for name, count in troops_by_unit(force, part, share).items()
    }


def with_units(written: ForceFile, units: Iterable[UnitEntry]) -> ForceFile:
    """Return a force of only these units. Formations close ranks, and one that is left empty goes."""
    kept = {folded(unit.id): unit for unit in units}
    formations = {folded(formation.id): formation for formation in written.formations}

    def size_of(key: str) -> int:
        if formation := formations.get(folded(key)):
            return sum(map(size_of, formation.of))
        return kept[folded(key)].size or 0 if folded(key) in kept else 0

    def closed_up(entry: FormationEntry, size: int) -> FormationEntry:
        return replace(
            entry,
            of=tuple(filter(size_of, entry.of)),
            marksmen=entry.marksmen and min(entry.marksmen, size),
            support=entry.support and replace(entry.support, count=min(entry.support.count, size)),
        )

    left = tuple(closed_up(one, size) for one in written.formations if (size := size_of(one.id)))
    return replace(written, units=tuple(kept.values()), formations=left)


def with_changed_units(army: Army, changed: Mapping[str, UnitEntry], tables: MercenaryTables) -> Army:
    written = file_of(army)
    return with_force(army, with_units(written, (changed.get(one.id, one) for one in written.units)), tables)


def with_force(army: Army, written: ForceFile, tables: MercenaryTables) -> Army:
    """Return an army with another force, and each veteran at the full strength of its roster there.

    A formation that has no single roster any more takes the field as its parts. The first keeps its id.
    """
    force, veterans, fielded = _organised(written, tables), list[Veteran](), set[str]()
    for veteran in army.units:
        element = element_for(force, veteran)
        for place, part in enumerate(_rosters_in(force, element, fielded) if element else ()):
            fielded |= force.units_of(part)
            entry = {key: value for key, value in veteran.entry.items() if key != "condition"}
            if part is not element:
                entry |= {"roster": part.id, "name": part.name}
            extra = Veteran(f"{veteran.id}/{part.id}", entry, recruit=True)
            veterans.append(extra if place else replace(veteran, entry=entry))
    return replace(army, units=tuple(veterans), force=plain(written))


def _rosters_in(force: Force, element: Element, fielded: Collection[str]) -> Iterator[Element]:
    if element.roster and force.units_of(element).isdisjoint(fielded):
        yield element
    else:
        for part in element.parts:
            yield from _rosters_in(force, force.elements[part], fielded)


def reorganised(army: Army, side: str, was: Force, force: Force, rosters: Iterable[str]) -> Army:
    """Return an army that fields these rosters of another force than the one that it `was`.

    Later scenarios know a veteran by its id, so that stays with its roster, or else with some of its troops.
    """
    earlier = [(veteran, element) for veteran in army.units if (element := element_for(was, veteran))]
    chosen = {name: force.elements[name] for name in rosters}
    heirs = {element.id: veteran for veteran, element in earlier if element.id in chosen}
    for veteran, element in (pair for pair in earlier if pair[1].id not in chosen):
        troops = was.units_of(element)
        free = (name for name, one in chosen.items() if name not in heirs and troops & force.units_of(one))
        if heir := next(free, None):
            heirs[heir] = veteran
    veterans, taken = [], {folded(veteran.id) for veteran in army.units}
    for name, element in chosen.items():
        new_id = f"{side}/{name}"
        while folded(new_id) in taken:
            new_id += "'"
        veteran = heirs.get(name) or Veteran(new_id, {}, recruit=True)
        before = element_for(was, veteran)
        is_same = name in heirs and before is not None and (before.id, before.name) == (name, element.name)
        named = {} if is_same else {"roster": name, "name": element.name}
        veterans.append(replace(veteran, entry=veteran.entry | named))
    return replace(army, units=tuple(veterans), force=plain(force.as_file()))
