"""Attacks: who strikes whom, with what, and what it costs them. Pure, so play and odds share it."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.board.grid import Cell
from game.board.landscape import Landscape
from game.board.sight import SightLine
from game.dice.odds import tabulate
from game.dice.pools import MOST_DICE, Wild
from game.dice.sources import Dice, Roll
from game.engine.display import Modifier, Sum, modifiers
from game.rules.honor.tables import layers
from game.rules.honor.units import ARTILLERY, Battalion, Field

COMMAND_DIE = "command"


class Attack(NamedTuple):
    """A declared attack: the lead first, then its supporters."""

    attackers: tuple[str, ...]
    target: str
    barrage: bool = False
    first_strike: bool = False


class Points(NamedTuple):
    """The bonus dice that each unit's command points have bought for this round."""

    offense: Mapping[str, int] = {}
    durability: Mapping[str, int] = {}


class Blow(NamedTuple):
    """The bare numbers of one roll."""

    offense: Wild
    pips: int
    durability: int
    guard: Wild
    points_per_loss: int
    most_loss: int


class Strike(NamedTuple):
    """One roll of Offense against Durability, with every reason."""

    lead: Battalion
    supporters: tuple[Battalion, ...]
    target: Battalion
    shared_among: tuple[Battalion, ...]  # who takes the damage, in the order that odd points fall
    dice: Sum
    pips: Sum
    bonus: Sum
    durability: Sum
    guard: Sum
    blow: Blow
    barrage: bool = False
    reply: bool = False
    flanking: bool = False
    harmless: bool = False  # artillery fire on a mine


def roll_blow(blow: Blow, dice: Dice, attacker: str = "", defender: str = "") -> int:
    """The target loses 1 force for every 3 points, or part, by which the roll beats its Durability."""
    to_beat = blow.durability - blow.pips
    if blow.guard.bonus:
        to_beat += dice.roll(Roll("Durability dice", blow.guard, defender))
    thresholds = tuple(to_beat + 1 + loss * blow.points_per_loss for loss in range(blow.most_loss))
    total = dice.roll(Roll("Offense", blow.offense, attacker, thresholds))
    return sum(total >= threshold for threshold in thresholds)


@lru_cache(maxsize=16384)
def blow_odds(blow: Blow) -> Mapping[int, float]:
    return tabulate(lambda dice: roll_blow(blow, dice))


def strike_odds(strike: Strike) -> Mapping[int, float]:
    return {0: 1.0} if strike.harmless else blow_odds(strike.blow)


def offense_dice(field: Field, unit: Battalion) -> Sum:
    terrain = modifiers(
        *((f"in a {name}", row.offense_dice) for name, row in layers(field.land, unit.cell).items())
    )
    total = unit.offense.dice + sum(modifier.value for modifier in terrain)
    floor = modifiers(("the wild die always rolls", max(1 - total, 0)))
    return Sum("Offense", (Modifier("weapon", unit.offense.dice), *terrain, *floor), "D")


def is_flanked(field: Field, target: Battalion, attackers: Iterable[Battalion]) -> bool:
    pairs = combinations([unit.cell for unit in attackers], 2)
    return any(field.grid.on_opposite_flanks(target.cell, one, other) for one, other in pairs)


def offense_pips(
    field: Field, lead: Battalion, others: Sequence[Battalion], target: Battalion, flanking: bool
) -> Sum:
    """Edge, and then overwhelming force or flanking."""
    force, table = sum(unit.force for unit in others), field.tables.attack
    support = (
        ("flanking", force * table.flanking_percent // 100)
        if flanking
        else ("overwhelming force", force * table.support_percent // 100)
    )
    edge = ("edge", max(lead.force - target.force, 0))
    return Sum("Pips", modifiers(("weapon", lead.offense.pips), edge, support), has_base=False)


def bonus_dice(unit: Battalion, role: str, bought: int) -> Sum:
    """A champion who fights adds dice to Offense, and one who aids adds a die to Durability."""
    champions = [(c.name, c.dice if role == "fight" else 1) for c in unit.champions_who(role)]
    name = "Bonus dice" if role == "fight" else "Durability dice"
    return Sum(name, modifiers(*champions, (COMMAND_DIE, bought)), "D", has_base=False)


def durability(field: Field, unit: Battalion, attacker: Battalion | None = None) -> Sum:
    """Everything in the cell's stack applies together."""
    land, cell = field.land, field.whereabouts(unit)
    terrain = []
    if cell is not None and not unit.aboard:
        higher = attacker is not None and land[cell].elevation > land[attacker.cell].elevation
        for name, row in layers(land, cell).items():
            terrain += [(name, row.durability), ("high ground", row.high_ground * higher)]
    resting = ("resting", field.tables.rest.durability * unit.resting)
    return Sum("Durability", (Modifier("armour", unit.durability), *modifiers(*terrain, resting)))


def added_durability(land: Landscape, cell: Cell) -> int:
    return sum(row.durability for row in layers(land, cell).values())


def adds_durability(land: Landscape, line: SightLine) -> bool:
    """What cover means here. Grazing does nothing."""
    return line.visible and added_durability(land, line.end) > 0


def is_underground(field: Field, unit: Battalion) -> bool:
    return any(row.underground for row in layers(field.land, unit.cell).values())


def is_immune(field: Field, target: Battalion, attacker: Battalion) -> bool:
    """Whether the target is in a mine and the attacker is artillery."""
    return ARTILLERY in attacker.abilities and is_underground(field, target)


def is_barrage(field: Field, unit: Battalion, target: Battalion) -> bool:
    """Whether an attack stands alone and draws no reply: one from afar, or artillery's on a mine."""
    return field.distance(unit, target) > 1 or is_immune(field, target, unit)


def _pool(count: int, bonus: Sum) -> Wild:
    owners = tuple(name for name, dice in bonus.modifiers for _ in range(dice))
    return Wild(count, owners[: max(MOST_DICE - count, 0)])


def strike(field: Field, attackers: Sequence[Battalion], target: Battalion, points: Points) -> Strike:
    """The first of the attackers leads, and alone rolls."""
    lead, *others = attackers
    flanking = is_flanked(field, target, attackers)
    dice = offense_dice(field, lead)
    pips = offense_pips(field, lead, others, target, flanking)
    bonus = bonus_dice(lead, "fight", points.offense.get(lead.id, 0))
    tough = durability(field, target, lead)
    guard = bonus_dice(target, "aid", points.durability.get(target.id, 0))
    table = field.tables.attack
    blow = Blow(
        _pool(dice.total, bonus),
        pips.total,
        tough.total,
        _pool(0, guard),
        table.points_per_loss,
        table.most_loss,
    )
    return Strike(
        lead, tuple(others), target, (target,), dice, pips, bonus, tough, guard, blow, flanking=flanking
    )


def left_to_right(field: Field, unit: Battalion) -> tuple[float, float]:
    return field.grid.centre(field.whereabouts(unit) or (0, 0))


def strikes(field: Field, attacks: Sequence[Attack], points: Points, first: bool) -> list[Strike]:
    """The first strikes, or else all the other rolls, from the strengths as they now stand."""
    standing = [
        attack._replace(attackers=alive)
        for attack in attacks
        if (alive := tuple(name for name in attack.attackers if _can_fight(field.units[name])))
        and _can_fight(field.units[attack.target])
    ]
    beset = {attack.target: _sharers(field, attack) for attack in standing if not attack.barrage}
    found = []
    for attack in standing:
        if attack.first_strike == first:
            target = field.units[attack.target]
            blow = strike(field, [field.units[name] for name in attack.attackers], target, points)
            if attack.barrage:
                blow = blow._replace(barrage=True, harmless=is_underground(field, target))
            elif target in beset.get(blow.lead.id, ()):
                blow = blow._replace(shared_among=_open_to(field, blow.lead, beset[blow.lead.id]))
            found.append(blow)
    if not first:
        declared = {name for attack in attacks for name in attack.attackers}
        for name, attackers in beset.items():
            if name not in declared and (sharers := _open_to(field, field.units[name], attackers)):
                reply = strike(field, [field.units[name]], sharers[0], points)
                found.append(reply._replace(shared_among=sharers, reply=True))
    return sorted(found, key=lambda blow: left_to_right(field, blow.lead))


def _can_fight(unit: Battalion) -> bool:
    return unit.at is not None and not unit.trapped


def _open_to(field: Field, unit: Battalion, attackers: Sequence[Battalion]) -> tuple[Battalion, ...]:
    """Those of its attackers that a unit can harm."""
    return tuple(attacker for attacker in attackers if not is_immune(field, attacker, unit))


def _sharers(field: Field, attack: Attack) -> tuple[Battalion, ...]:
    lead, *others = (field.units[name] for name in attack.attackers)
    return lead, *sorted(others, key=lambda unit: (-unit.force, left_to_right(field, unit)))


def shares(blow: Strike, loss: int) -> list[tuple[Battalion, int]]:
    """Split near-equally, with odd points to the lead and then the strongest."""
    each, odd = divmod(loss, len(blow.shared_among))
    return [(unit, each + (place < odd)) for place, unit in enumerate(blow.shared_among)]
