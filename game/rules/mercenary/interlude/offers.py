"""The quick choices of an interlude, for the computer and for a player who would skip the builder."""

from collections.abc import Callable, Iterator, Sequence

from msgspec.structs import replace

from game.dice.notation import DiceCode
from game.engine.wording import signed
from game.plugin.campaign_support import Army, InterludeOption, Veteran
from game.rules.mercenary.force_file import Armour, UnitEntry, skill_key
from game.rules.mercenary.interlude.company import (
    element_for,
    file_of,
    force_of_army,
    full_strength,
    ids_under,
    resized,
    roster_for,
    with_changed_units,
)
from game.rules.mercenary.interlude.costs import bill_for, why_unobtainable
from game.rules.mercenary.interlude.wages import step_reached, wage_of, wages_due, with_pay_stepped
from game.rules.mercenary.tables import MercenaryTables

# How the computer ranks a credit spent on each. Troops come first, as every loss is a lasting one.
_REPLACEMENTS, _TRAINING, _KIT = 1.5, 1.1, 1.0
_Change = Callable[[UnitEntry], UnitEntry]


def _units_of(army: Army, veteran: Veteran, tables: MercenaryTables) -> list[UnitEntry]:
    ids = ids_under(force_of_army(army, tables), [veteran])
    return [unit for unit in file_of(army).units if unit.id in ids]


def note(army: Army, veteran: Veteran, tables: MercenaryTables) -> str | None:
    if not army.force or not (units := _units_of(army, veteran, tables)):
        return None
    short = sum(full_strength(army, unit).size - (unit.size or 0) for unit in units)
    wages = f"{sum(wage_of(unit, True, tables) for unit in units):,}"
    if pay := units[0].pay:
        wages += f", at {signed(pay)}%"
    return f"{short} short; wages {wages}" if short else f"Wages {wages}"


class _Offers:
    """What can be bought for one roster."""

    def __init__(self, army: Army, veteran: Veteran, tables: MercenaryTables) -> None:
        self._army, self._veteran, self._tables = army, veteran, tables
        self._units = _units_of(army, veteran, tables)

    def _option(
        self, key: str, label: str, effect: str, units: Sequence[UnitEntry], weight: float
    ) -> InterludeOption:
        """Return an option. It is worth nothing to the computer if it would eat into the wages."""
        army, tables = self._army, self._tables
        after = with_changed_units(army, {unit.id: unit for unit in units}, tables)
        old, new = file_of(army), file_of(after)
        cost = bill_for(old, new, tables).total
        worth = cost * weight if cost + wages_due(after, tables) <= army.funds else 0
        why_not, unit = why_unobtainable(army, new, tables.campaign.market), self._veteran.id
        return InterludeOption(f"{key}/{unit}", label, effect, cost, lambda: after, unit, worth, why_not)

    def _for_all(self, key: str, label: str, effect: str, change: _Change, weight: float) -> InterludeOption:
        return self._option(key, label, effect, [change(unit) for unit in self._units], weight)

    def replacements(self) -> Iterator[InterludeOption]:
        """Yield enough to fill the ranks, and if that is too dear, as many as leave the wages."""
        short = sum(full_strength(self._army, unit).size - (unit.size or 0) for unit in self._units)
        if not short:
            return
        everyone = self._replacing(short, "replace", "Fill the ranks")
        yield everyone
        if not everyone.worth:
            fewest, most = 0, short - 1
            while fewest < most:
                middle = (fewest + most + 1) // 2
                can_pay = self._replacing(middle, "", "").worth
                fewest, most = (middle, most) if can_pay else (fewest, middle - 1)
            if fewest:
                yield self._replacing(fewest, "replace some", f"Hire {fewest}")

    def _replacing(self, count: int, key: str, label: str) -> InterludeOption:
        full = {unit.id: full_strength(self._army, unit) for unit in self._units}
        sizes = {unit.id: unit.size or 0 for unit in self._units}
        was = sum(sizes.values())
        for _ in range(count):
            sizes[min(sizes, key=lambda name: sizes[name] / full[name].size)] += 1
        units = [resized(unit, sizes[unit.id], full[unit.id], self._tables) for unit in self._units]
        return self._option(key, label, f"From {was} troops to {was + count}", units, _REPLACEMENTS)

    def training(self) -> InterludeOption:
        skill = self._units[0].weapons[0].skill

        def level_after(unit: UnitEntry) -> tuple[str, int]:
            known = ((name, level + 1) for name, level in (unit.skills or {}).items())
            return next((pair for pair in known if skill_key(pair[0]) == skill_key(skill)), (skill, 0))

        def trained(unit: UnitEntry) -> UnitEntry:
            return replace(unit, skills=(unit.skills or {}) | dict([level_after(unit)]))

        effect = f"{skill} rises to {level_after(self._units[0])[1]}"
        return self._for_all("train", "Train", effect, trained, _TRAINING)

    def armour(self) -> Iterator[InterludeOption]:
        worn = self._units[0].armour.protection
        better = (one for one in self._tables.campaign.armour if one.protection > worn)
        if best := min(better, key=lambda one: one.protection, default=None):
            armour, effect = Armour(best.name, best.protection), f"Protection {worn} to {best.protection}"
            yield self._for_all("armour", best.name, effect, lambda unit: replace(unit, armour=armour), _KIT)

    def weapons(self) -> Iterator[InterludeOption]:
        """Yield the next rifle up, for a roster whose first weapon is one."""
        held = self._units[0].weapons[0]
        dice = DiceCode.read(held.damage)
        better = (one for one in self._tables.campaign.rifles if DiceCode(one.dice).average > dice.average)
        if held.reach != "rifle" or not (best := min(better, key=lambda one: one.dice, default=None)):
            return

        def rearmed(unit: UnitEntry) -> UnitEntry:
            weapons = (
                replace(one, name=best.name, damage=f"{best.dice}D")
                if skill_key(one.name) == skill_key(held.name)
                else one
                for one in unit.weapons
            )
            return replace(unit, weapons=tuple(weapons))

        # Support weapons add nothing once the rifles are as good, and then the money would be wasted.
        before, after = (roster_for(one, self._tables) for one in (self._units[0], rearmed(self._units[0])))
        lost = ", but no more Support" if after.support < before.support else ""
        yield self._for_all(
            "rifles", best.name, f"Damage {dice} to {best.dice}D{lost}", rearmed, 0 if lost else _KIT
        )


def _pay_option(army: Army, way: int, tables: MercenaryTables) -> InterludeOption:
    """Return a step up (1) or down (-1) the pay table for everyone. The computer keeps to the usual pay."""
    after = with_pay_stepped(army, way, tables)
    was, now, wages = file_of(army).units, file_of(after).units, wages_due(after, tables)
    morale = signed(roster_for(now[0], tables).morale - roster_for(was[0], tables).morale)
    is_one_rate = len({unit.pay for unit in was}) == 1
    step = f"To {signed(now[0].pay)}%: Morale {morale}" if is_one_rate else "Each unit by one step"
    is_underpaid = any(step_reached(unit.pay, tables) < 0 for unit in was)
    label, end = ("Raise pay", "top") if way > 0 else ("Cut pay", "bottom")
    return InterludeOption(
        key=label.lower(),
        label=label,
        effect=f"{step}, and wages from {wages_due(army, tables):,} to {wages:,}",
        cost=0,
        apply=lambda: after,
        worth=1 if way > 0 and is_underpaid and wages <= army.funds else 0,
        why_not=f"Pay is at the {end} of the table." if now == was else None,
    )


def options(army: Army, tables: MercenaryTables) -> Iterator[InterludeOption]:
    if not army.force:
        return
    yield _pay_option(army, 1, tables)
    yield _pay_option(army, -1, tables)
    force = force_of_army(army, tables)
    for veteran in (one for one in army.units if element_for(force, one)):
        offers = _Offers(army, veteran, tables)
        yield from offers.replacements()
        yield offers.training()
        yield from offers.armour()
        yield from offers.weapons()
