"""Attacks: who strikes whom, with what, and what it costs them. Pure, so play and odds share it."""

from bisect import bisect_right
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from game.board.grid import Cell, Grid
from game.board.sight import SightLine
from game.board.terrain_map import TerrainMap
from game.dice.odds import tabulate
from game.dice.pools import MOST_DICE, Wild
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.rules.honor.tables import layers, rows_of
from game.rules.honor.units import ARTILLERY, Battalion, HonorPosition

COMMAND_DIE = "command"


class DeclaredAttack(NamedTuple):
    """A declared attack: the lead first, then its supporters."""

    attackers: tuple[str, ...]
    target: str
    barrage: bool = False
    first_strike: bool = False


class Points(NamedTuple):
    """The bonus dice that each unit's command points have bought for this round."""

    offense: Mapping[str, int] = {}
    durability: Mapping[str, int] = {}


class OffenseRoll(NamedTuple):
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
    dice: ModifiedValue
    pips: ModifiedValue
    bonus: ModifiedValue
    durability: ModifiedValue
    guard: ModifiedValue
    blow: OffenseRoll
    barrage: bool = False
    reply: bool = False
    flanking: bool = False
    harmless: bool = False  # artillery fire on a mine


def roll_offense(blow: OffenseRoll, dice: Dice, attacker: str = "", defender: str = "") -> int:
    """Roll, and return the force lost: 1 for every 3 points, or part, by which Durability is beaten."""
    to_beat = blow.durability - blow.pips
    if blow.guard.bonus:
        to_beat += dice.roll(Roll("Durability dice", blow.guard, defender))
    step = blow.points_per_loss
    thresholds = tuple(range(to_beat + 1, to_beat + 1 + blow.most_loss * step, step))
    return bisect_right(thresholds, dice.roll(Roll("Offense", blow.offense, attacker, thresholds)))


@lru_cache(maxsize=16384)
def offense_odds(blow: OffenseRoll) -> Mapping[int, float]:
    return tabulate(lambda dice: roll_offense(blow, dice))


def strike_odds(strike: Strike) -> Mapping[int, float]:
    return {0: 1.0} if strike.harmless else offense_odds(strike.blow)


def offense_dice(position: HonorPosition, unit: Battalion) -> ModifiedValue:
    land = position.land
    return land.remembering(_offense_dice_on)(land[unit.cell].terrain, unit.offense.dice)


def _offense_dice_on(land: TerrainMap, names: tuple[str, ...], dice: int) -> ModifiedValue:
    terrain = modifiers(*((f"in a {name}", row.offense_dice) for name, row in rows_of(land, names).items()))
    total = dice + sum(modifier.value for modifier in terrain)
    floor = modifiers(("the wild die always rolls", max(1 - total, 0)))
    return ModifiedValue("Offense", (Modifier("weapon", dice), *terrain, *floor), "D")


def is_flanked(position: HonorPosition, target: Battalion, attackers: Sequence[Battalion]) -> bool:
    return len(attackers) > 1 and _any_opposite(position.grid, target.at, *[unit.at for unit in attackers])


@lru_cache(maxsize=4096)
def _any_opposite(grid: Grid, target: Cell, *cells: Cell) -> bool:
    return any(grid.on_opposite_flanks(target, one, other) for one, other in combinations(cells, 2))


def offense_pips(
    position: HonorPosition, lead: Battalion, others: Sequence[Battalion], target: Battalion, flanking: bool
) -> ModifiedValue:
    """Return the pips for the weapon, for edge, and for overwhelming force or flanking."""
    force, table = sum(unit.force for unit in others), position.tables.attack
    support = (
        ("flanking", force * table.flanking_percent // 100)
        if flanking
        else ("overwhelming force", force * table.support_percent // 100)
    )
    edge = ("edge", max(lead.force - target.force, 0))
    return _added("Pips", "", ("weapon", lead.offense.pips), edge, support)


@lru_cache(maxsize=4096)
def _added(name: str, suffix: str, *pairs: tuple[str, int]) -> ModifiedValue:
    return ModifiedValue(name, modifiers(*pairs), suffix, has_base=False)


def bonus_dice(unit: Battalion, role: str, bought: int) -> ModifiedValue:
    """Return the bonus dice from champions in a role, and from command points."""
    champions = [(c.name, c.dice if role == "fight" else 1) for c in unit.champions_who(role)]
    name = "Bonus dice" if role == "fight" else "Durability dice"
    return _added(name, "D", *champions, (COMMAND_DIE, bought))


def durability(position: HonorPosition, unit: Battalion, attacker: Battalion | None = None) -> ModifiedValue:
    """Return a unit's Durability, with every layer of its cell."""
    land, cell = position.land, position.cell_or_none(unit)
    names, higher = tuple[str, ...](), False
    if cell is not None and not unit.aboard:
        ground = land[cell]
        names, higher = (
            ground.terrain,
            attacker is not None and ground.elevation > land[attacker.cell].elevation,
        )
    resting = position.tables.rest.durability if unit.resting else 0
    return land.remembering(_durability_on)(names, higher, unit.durability, resting)


def _durability_on(
    land: TerrainMap, names: tuple[str, ...], higher: bool, armour: int, resting: int
) -> ModifiedValue:
    terrain = []
    for name, row in rows_of(land, names).items():
        terrain += [(name, row.durability), ("high ground", row.high_ground if higher else 0)]
    return ModifiedValue(
        "Durability", (Modifier("armour", armour), *modifiers(*terrain, ("resting", resting)))
    )


def added_durability(land: TerrainMap, cell: Cell) -> int:
    return added_durabilities(land)(cell)


def added_durabilities(land: TerrainMap) -> Callable[[Cell], int]:
    """Return a function that gives the Durability that a cell adds."""
    return land.remembering(_sum_durability)


def _sum_durability(land: TerrainMap, cell: Cell) -> int:
    return sum(row.durability for row in layers(land, cell).values())


def adds_durability(land: TerrainMap, line: SightLine) -> bool:
    """Return whether the target has cover, which here means a stack that adds Durability."""
    return line.visible and added_durability(land, line.end) > 0


def is_underground(position: HonorPosition, unit: Battalion) -> bool:
    return any(row.underground for row in layers(position.land, unit.cell).values())


def is_immune(position: HonorPosition, target: Battalion, attacker: Battalion) -> bool:
    """Return whether the target is in a mine and the attacker is artillery."""
    return ARTILLERY in attacker.abilities and is_underground(position, target)


def is_barrage(position: HonorPosition, unit: Battalion, target: Battalion) -> bool:
    """Return whether an attack stands alone and draws no reply: one from afar, or artillery's on a mine."""
    return position.distance(unit, target) > 1 or is_immune(position, target, unit)


@lru_cache(maxsize=1024)
def _pool(count: int, bonus: ModifiedValue) -> Wild:
    owners = tuple(name for name, dice in bonus.modifiers for _ in range(dice))
    return Wild(count, owners[: max(MOST_DICE - count, 0)])


def strike(
    position: HonorPosition, attackers: Sequence[Battalion], target: Battalion, points: Points
) -> Strike:
    """Return the roll of an attack. The first of the attackers leads, and alone rolls."""
    lead, *others = attackers
    flanking = is_flanked(position, target, attackers)
    dice = offense_dice(position, lead)
    pips = offense_pips(position, lead, others, target, flanking)
    bonus = bonus_dice(lead, "fight", points.offense.get(lead.id, 0))
    tough = durability(position, target, lead)
    guard = bonus_dice(target, "aid", points.durability.get(target.id, 0))
    table = position.tables.attack
    blow = OffenseRoll(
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


def left_to_right(position: HonorPosition, unit: Battalion) -> tuple[float, float]:
    return position.grid.centre(position.cell_or_none(unit) or (0, 0))


def strikes(
    position: HonorPosition, attacks: Sequence[DeclaredAttack], points: Points, first: bool
) -> list[Strike]:
    """Return the first strikes, or else all the other rolls, from the strengths as they now stand."""
    standing = [
        attack._replace(attackers=alive)
        for attack in attacks
        if (alive := tuple(name for name in attack.attackers if _can_fight(position.units[name])))
        and _can_fight(position.units[attack.target])
    ]
    beset: dict[str, tuple[Battalion, ...]] = {}  # each unit's attackers, of whichever sides
    for attack in (attack for attack in standing if not attack.barrage):
        beset[attack.target] = *beset.get(attack.target, ()), *_sharers(position, attack)
    found = []
    for attack in standing:
        if attack.first_strike == first:
            target = position.units[attack.target]
            blow = strike(position, [position.units[name] for name in attack.attackers], target, points)
            if attack.barrage:
                blow = blow._replace(barrage=True, harmless=is_underground(position, target))
            elif target in beset.get(blow.lead.id, ()):
                blow = blow._replace(shared_among=_open_to(position, blow.lead, beset[blow.lead.id]))
            found.append(blow)
    if not first:
        declared = {name for attack in attacks for name in attack.attackers}
        for name, attackers in beset.items():
            if name not in declared and (sharers := _open_to(position, position.units[name], attackers)):
                reply = strike(position, [position.units[name]], sharers[0], points)
                found.append(reply._replace(shared_among=sharers, reply=True))
    return sorted(found, key=lambda blow: left_to_right(position, blow.lead))


def _can_fight(unit: Battalion) -> bool:
    return unit.at is not None and not unit.trapped


def _open_to(
    position: HonorPosition, unit: Battalion, attackers: Sequence[Battalion]
) -> tuple[Battalion, ...]:
    """Return those of its attackers that a unit can harm."""
    return tuple(attacker for attacker in attackers if not is_immune(position, attacker, unit))


def _sharers(position: HonorPosition, attack: DeclaredAttack) -> tuple[Battalion, ...]:
    lead, *others = (position.units[name] for name in attack.attackers)
    return lead, *sorted(others, key=lambda unit: (-unit.force, left_to_right(position, unit)))


def shares(blow: Strike, loss: int) -> list[tuple[Battalion, int]]:
    """Return each unit's share of a loss: near-equal, with odd points to the lead and then the strongest."""
    return list(zip(blow.shared_among, split_loss(loss, len(blow.shared_among)), strict=True))


def split_loss(loss: int, among: int) -> list[int]:
    each, odd = divmod(loss, among)
    return [each + (place < odd) for place in range(among)]
