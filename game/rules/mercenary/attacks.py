"""Attacks: the roll, the damage, the loss and the Morale check. Nothing here changes the battle."""

from dataclasses import dataclass
from functools import lru_cache, partial
from math import comb
from operator import attrgetter
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.board.sight import common_cover, sight_line
from game.dice.odds import regroup, tabulate
from game.dice.pools import Chances, Die, NextFace, Pool, Total, sum_of
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, Modifier, bonus, modifiers
from game.engine.wording import clause, counted, signed
from game.plugin.display import RangeBand
from game.rulekit.target_roll import TargetRoll
from game.rules.mercenary.rosters import Weapon
from game.rules.mercenary.tables import Ladder, reached
from game.rules.mercenary.units import (
    FieldedRoster,
    MercenaryPosition,
    element_of,
    roster_of,
    thresholds_at,
    troops_at,
)

ROUTS_AT = 3  # thresholds passed
THRESHOLDS = ("three quarters", "half", "a quarter")


@dataclass(frozen=True)
class Damage(Pool):
    """The damage dice. Up to `rerolls` of the lowest are thrown again, if they show `up_to` or less."""

    count: int
    rerolls: int
    up_to: int

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        faces = [face(6) for _ in range(self.count)]
        lowest = sorted(range(self.count), key=faces.__getitem__)[: self.rerolls]
        again = [place for place in lowest if faces[place] <= self.up_to]
        dice = [Die((shown,), dropped=place in again) for place, shown in enumerate(faces)]
        dice += [Die((face(6),), kind="bonus", owner="Marksmen") for _ in again]
        return sum(die.faces[0] for die in dice if not die.dropped), tuple(dice)

    def chances(self) -> Chances:
        if not self.rerolls:
            return sum_of(self.count)
        # Face by face from the lowest: the chances of each kept total, by dice left and dice re-rolled.
        length = 6 * self.count + 1
        ways = {(self.count, 0): np.eye(1, length)[0]}
        for shown in range(1, 7):
            after: dict[tuple[int, int], Chances] = {}
            for (left, rerolled), totals in ways.items():
                for showing in range(left + 1) if shown < 6 else [left]:
                    again = min(showing, self.rerolls - rerolled) if shown <= self.up_to else 0
                    key = left - showing, rerolled + again
                    share = np.roll(totals, shown * (showing - again)) * (comb(left, showing) / 6**showing)
                    after[key] = after[key] + share if key in after else share
            ways = after
        whole = np.zeros(length)
        for (_, again), totals in ways.items():
            whole += np.convolve(totals, sum_of(again))[:length]
        return whole

    def sides(self) -> tuple[int, ...]:
        return (6,) * self.count


class AttackFigures(NamedTuple):
    """All that the dice need to know about one attack."""

    needs: int
    damage: Damage
    added: int  # the weapon's pips, less armour
    troops: int
    troops_per_loss: int
    endurance: int

    def loss(self, damage: int | None) -> int:
        return min(-(-(damage or 0) * self.troops // self.troops_per_loss), self.endurance)


class RosterAttack(NamedTuple):
    weapon: Weapon
    check: TargetRoll
    dice: ModifiedValue
    added: ModifiedValue
    blow: AttackFigures


def _ladder(position: MercenaryPosition, weapon: Weapon) -> Ladder:
    return _nearest_first(getattr(position.tables.ranges, weapon.range))


@lru_cache(maxsize=16)
def _nearest_first(ladder: Ladder) -> Ladder:
    return tuple(sorted(ladder, key=attrgetter("at")))


def at_range(position: MercenaryPosition, weapon: Weapon, distance: int) -> int | None:
    for rung in _ladder(position, weapon):
        if distance <= rung.at:
            return rung.gives
    return None


def longest_range(position: MercenaryPosition, *weapons: Weapon) -> int:
    return max((rung.at for weapon in weapons for rung in _ladder(position, weapon)), default=0)


def bands(position: MercenaryPosition, unit: FieldedRoster) -> list[RangeBand]:
    """Return the range bands of its farthest-reaching weapon."""
    weapon = max(roster_of(position, unit).weapons, key=partial(longest_range, position))
    rungs = _ladder(position, weapon)
    starts = (1, *(rung.at + 1 for rung in rungs))
    return [
        RangeBand(f"{weapon.range} ({signed(rung.gives)})" if rung.gives else weapon.range, start, rung.at)
        for rung, start in zip(rungs, starts, strict=False)
    ]


def cannot_attack(
    position: MercenaryPosition, unit: FieldedRoster, weapon: Weapon, target: FieldedRoster
) -> str | None:
    distance = position.distance(unit, target)
    if at_range(position, weapon, distance) is None:
        return (
            f"{clause(target.name, '[is]')} {counted(distance, 'cell')} away, beyond "
            f"the reach of the {weapon.name}."
        )
    return position.why_unseen(unit, target)


def attacked_by(position: MercenaryPosition, target: FieldedRoster, unit: FieldedRoster) -> FieldedRoster:
    return replace(
        target, attacked_from=(*target.attacked_from, position.grid.offset(target.cell, unit.cell))
    )


def is_flanked(position: MercenaryPosition, unit: FieldedRoster, target: FieldedRoster) -> bool:
    grid, (q, r) = position.grid, position.grid.axial(*target.cell)
    return any(
        grid.on_opposite_flanks(target.cell, unit.cell, grid.from_axial(q + dq, r + dr))
        for dq, dr in target.attacked_from
    )


def attack(
    position: MercenaryPosition, unit: FieldedRoster, weapon: Weapon, target: FieldedRoster
) -> RosterAttack:
    """Return the dice and modifiers of an attack that is allowed."""
    table = position.tables.attack
    roster = roster_of(position, unit)
    line = sight_line(position.land, unit.cell, target.cell)
    to_hit = bonus(
        "To hit",
        ("Attack", weapon.attack),
        ("range", at_range(position, weapon, line.distance) or 0),
        ("cover", table.cover if common_cover(position.land, line) else 0),
        *((name, position.tables.terrain[name].to_hit) for name in position.land[target.cell].terrain),
        ("twice the troops", table.twice_the_troops if unit.troops >= 2 * target.troops else 0),
        ("flank", table.flank if is_flanked(position, unit, target) else 0),
    )
    dice = ModifiedValue(
        "Damage", (Modifier(weapon.name, weapon.damage.dice), *modifiers(("Support", roster.support))), "D"
    )
    added = bonus(
        "To damage",
        (weapon.name, weapon.damage.pips),
        ("armour", -roster_of(position, target).armour.protection),
    )
    check = TargetRoll(to_hit, table.needs, unit.side)
    damage = Damage(dice.total, roster.marksmen, table.rerolls_up_to)
    return RosterAttack(
        weapon,
        check,
        dice,
        added,
        AttackFigures(check.needs, damage, added.total, unit.troops, table.troops_per_loss, target.endurance),
    )


def roll_damage(needs: int, pool: Damage, added: int, side: str, dice: Dice) -> int | None:
    """Roll to hit, and return the damage; None for a miss."""
    margin = dice.roll(Roll(f"To hit ({needs}+)", Total(2), side)) - needs
    return None if margin < 0 else max(dice.roll(Roll("Damage", pool, side)) + margin + added, 0)


@lru_cache(maxsize=2048)
def _damage_odds(needs: int, pool: Damage, added: int) -> dict[int | None, float]:
    return tabulate(partial(roll_damage, needs, pool, added, ""))


@lru_cache(maxsize=8192)
def loss_odds(blow: AttackFigures) -> dict[int, float]:
    return dict(sorted(regroup(_damage_odds(blow.needs, blow.damage, blow.added), blow.loss).items()))


def after_loss(position: MercenaryPosition, unit: FieldedRoster, lost: int) -> FieldedRoster:
    """Return the unit with less Endurance. Its troops never rise, though a split may have rounded down."""
    if not lost:
        return unit
    full, left = roster_of(position, unit).endurance, unit.endurance - lost
    troops = min(troops_at(left, full, element_of(position, unit).size), unit.troops)
    thresholds = max(unit.thresholds, thresholds_at(left, full))
    return replace(unit, endurance=left, troops=troops, thresholds=thresholds)


def morale_check(position: MercenaryPosition, unit: FieldedRoster) -> TargetRoll:
    morale = roster_of(position, unit).morale
    modifier = f"Morale {morale}", reached(position.tables.morale.modifier, morale)
    return TargetRoll(bonus("Morale", modifier), position.tables.attack.morale_needs, unit.side)
