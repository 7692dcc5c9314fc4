"""The percentage roll, and what fire and damage come to. Nothing here changes the battle."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from game.board.sight import common_cover, sight_line
from game.dice.pools import Percentile
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, Modifier
from game.engine.wording import clause, counted
from game.plugin.display import RangeBand
from game.rules.cards.tables import CardsTables
from game.rules.cards.units import CardsPosition, Stand, column

Result = Literal["severe", "ordinary", "nothing"]


def percentage_roll(label: str, total: int, side: str, dice: Dice) -> Result:
    shown = dice.roll(Roll(f"{label}, {total}%", Percentile(), side, (total // 2, total)))
    return "severe" if shown < total // 2 else "ordinary" if shown < total else "nothing"


def zones(total: int, severe: str, ordinary: str) -> str:
    """Return which rolls give which result, in words."""
    spans = ((severe, 0, min(total // 2, 100)), (ordinary, total // 2, min(total, 100)))
    return (
        ", ".join(f"{result} on {low:02}–{end - 1:02}" for result, low, end in spans if low < end)
        or "No chance"
    )


def roll_under(label: str, chance: int, side: str, dice: Dice) -> bool:
    return dice.roll(Roll(f"{label}, {chance}%", Percentile(), side, (chance,))) < chance


def range_of(position: CardsPosition, unit: Stand) -> int:
    if unit.is_carrier:
        return 0
    return position.tables.range.heavy if unit.kind == "heavy" else position.tables.range.rifles


def bands(position: CardsPosition, unit: Stand) -> list[RangeBand]:
    return [] if unit.is_carrier or unit.aboard else [RangeBand(unit.kind, 1, range_of(position, unit))]


def cannot_hit(position: CardsPosition, unit: Stand, target: Stand) -> str | None:
    """Return why one squad can add nothing to its group's fire; None if it can."""
    if unit.aboard:
        return "Squads aboard do not fire."
    if target.is_carrier and unit.kind != "heavy":
        return "Rifles cannot harm a vehicle."
    if (distance := position.distance(unit, target)) > range_of(position, unit):
        return (
            f"{clause(target.name, '[is]')} {distance} cells from {unit.name}, whose "
            f"range is {range_of(position, unit)}."
        )
    return position.why_unseen(unit, target)


def share(position: CardsPosition, unit: Stand, target: Stand) -> Modifier:
    """Return what a squad adds to T; or, against a vehicle, its own chance."""
    table = position.tables.vehicles if target.is_carrier else position.tables.infantry
    covered = common_cover(position.land, sight_line(position.land, unit.cell, target.cell))
    return Modifier(
        f"{'Shot' if target.is_carrier else unit.name} into {'cover' if covered else 'the open'}",
        table.cover if covered else table.open,
    )


class GroupFire(NamedTuple):
    """One group's fire at one target."""

    squads: tuple[Stand, ...]
    target: Stand
    shares: tuple[Modifier, ...]

    @property
    def total(self) -> ModifiedValue:
        return ModifiedValue("T", self.shares)


def volley(position: CardsPosition, squads: Sequence[Stand], target: Stand) -> GroupFire:
    """Return the fire of those squads that have sight and range."""
    firing = tuple(unit for unit in squads if not cannot_hit(position, unit, target))
    return GroupFire(firing, target, tuple(share(position, unit, target) for unit in firing))


def roll_markers(tables: CardsTables, fire: GroupFire, dice: Dice) -> int:
    side = fire.squads[0].side
    if fire.target.is_carrier:
        return sum(roll_under(name, chance, side, dice) for name, chance in fire.shares)
    result = percentage_roll("Fire", fire.total.total, side, dice)
    return {"severe": tables.infantry.severe, "ordinary": tables.infantry.ordinary, "nothing": 0}[result]


def casualty_chance(position: CardsPosition, unit: Stand, markers: int) -> ModifiedValue:
    taken = Modifier(counted(markers, "marker"), markers * position.tables.infantry.per_marker)
    return ModifiedValue(
        "Chance", (taken, Modifier("Prior Effect", column(position, unit).prior_effect)), "%"
    )


def is_destroyed(position: CardsPosition, unit: Stand, markers: int, dice: Dice) -> bool:
    return markers > 0 and roll_under(
        "Destroyed", casualty_chance(position, unit, markers).total, unit.side, dice
    )


def damage_roll(tables: CardsTables, markers: int, side: str, dice: Dice) -> Result:
    return percentage_roll("Damage", markers * tables.vehicles.per_marker, side, dice)
