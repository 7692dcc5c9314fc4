"""Attacks and spotting: who may, with which dice, against what number. Nothing here changes the battle."""

from dataclasses import dataclass
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from game.board.board import MOST_CELLS_ACROSS
from game.board.grid import Cell
from game.board.sight import sight_line
from game.dice.odds import tabulate
from game.dice.pools import Chances, Die, NextFace, Pool, Tries
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue, Modifier, modifiers
from game.engine.wording import clause, counted
from game.plugin.display import RangeBand
from game.rules.frames.cover import shields, why_covered
from game.rules.frames.units import DEFENSE, FramesPosition, Squad, System

_ANY_DISTANCE = 2 * MOST_CELLS_ACROSS


@dataclass(frozen=True)
class Salvo(Pool):
    """The dice of an attack. Their value packs the hits with the near misses, which can wreck cover."""

    dice: tuple[int, ...]
    needs: int
    near_from: int

    def _worth(self, face: int) -> int:
        return 1 if face >= self.needs else (len(self.dice) + 1 if face >= self.near_from else 0)

    def unpacked(self, value: int) -> tuple[int, int]:
        near_misses, hits = divmod(value, len(self.dice) + 1)
        return hits, near_misses

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        _, dice = Tries(self.dice, self.needs).throw(face)
        return sum(self._worth(die.faces[0]) for die in dice), dice

    def chances(self) -> Chances:
        total = np.ones(1)
        for sides in self.dice:
            total = np.convolve(total, np.bincount([self._worth(face + 1) for face in range(sides)]) / sides)
        return total

    def sides(self) -> tuple[int, ...]:
        return self.dice

    def reading(self, value: int, dice: tuple[Die, ...]) -> int:
        return self.unpacked(value)[0]


class FrameAttack(NamedTuple):
    weapon: System
    d6s: ModifiedValue
    d8s: ModifiedValue
    needs: ModifiedValue
    salvo: Salvo
    spotted: bool


def weapon_for(position: FramesPosition, distance: int) -> System:
    if distance == 1:
        return "melee"
    return "direct" if distance <= position.tables.attack.direct_range else "artillery"


def weapon_range(position: FramesPosition, unit: Squad) -> int:
    """Return how far a squad can attack, artillery aside."""
    return max(position.tables.attack.direct_range, 1) if unit.has("direct") else 1


def bands(position: FramesPosition, unit: Squad) -> list[RangeBand]:
    reach = position.tables.attack.direct_range
    direct = RangeBand("direct", 2, reach)
    artillery = RangeBand("artillery", reach + 1, _ANY_DISTANCE, needs_sight=False)
    return [
        RangeBand("melee", 1, 1),
        *([direct] if unit.has("direct") else []),
        *([artillery] if unit.has("artillery") else []),
    ]


def cannot_attack(position: FramesPosition, unit: Squad, target: Squad) -> str | None:
    distance = position.grid.distance(unit.cell, target.cell)
    weapon = weapon_for(position, distance)
    if weapon != "melee" and not unit.has(weapon):
        return (
            f"{clause(target.name, '[is]')} {distance} cells away, and "
            f"{clause(unit.name, '[has]')} no {weapon} weapon."
        )
    if weapon == "artillery" and not target.spot:
        return f"{clause(target.name, '[is]')} not spotted, and artillery fires only at spotted squads."
    return position.why_unseen(unit, target) if weapon == "direct" else None


def defense_value(position: FramesPosition, unit: Squad) -> ModifiedValue:
    table = position.tables.attack
    more = modifiers(
        ("defense systems", unit.has("defense")),
        ("Defense action", table.defense_action if DEFENSE in unit.actions else 0),
    )
    return ModifiedValue("Defense Value", (Modifier("base", table.defense_value), *more))


def defending(unit: Squad) -> Squad:
    return replace(unit, actions=(*unit.actions, DEFENSE))


def attack(position: FramesPosition, unit: Squad, target: Squad) -> FrameAttack:
    """Return the dice and modifiers of an attack that is allowed."""
    weapon = weapon_for(position, position.grid.distance(unit.cell, target.cell))
    weapons, spotted = unit.has(weapon), target.spot > 0
    cover = None if spotted else why_covered(position.land, sight_line(position.land, unit.cell, target.cell))
    d6s = ModifiedValue(
        "d6s", (Modifier("frames", unit.frames), *modifiers((f"{weapon} weapon", min(weapons, 1))))
    )
    d8s = ModifiedValue(
        "d8s", modifiers(("second weapon", max(weapons - 1, 0)), ("spot", spotted)), has_base=False
    )
    needs = ModifiedValue(
        "Needs", (*defense_value(position, target).modifiers, *([Modifier(cover, 1)] if cover else []))
    )
    salvo = Salvo((6,) * d6s.total + (8,) * d8s.total, needs.total, position.tables.attack.wrecks_cover_from)
    return FrameAttack(weapon, d6s, d8s, needs, salvo, spotted)


def cover_at_risk(position: FramesPosition, unit: Squad, target: Squad) -> list[Cell]:
    return (
        [] if target.spot > 0 else shields(position.land, sight_line(position.land, unit.cell, target.cell))
    )


def roll_attack(salvo: Salvo, frames: int, shield_count: int, side: str, dice: Dice) -> tuple[int, int]:
    """Roll an attack, and return the frames destroyed and the cells of cover shot away."""
    hits, near_misses = salvo.unpacked(dice.roll(Roll(f"Hits on {salvo.needs}+", salvo, side)))
    return min(hits, frames), min(near_misses, shield_count)


@lru_cache(maxsize=4096)
def attack_odds(salvo: Salvo, frames: int, shield_count: int = 0) -> dict[tuple[int, int], float]:
    return tabulate(partial(roll_attack, salvo, frames, shield_count, ""))


def cannot_spot(position: FramesPosition, unit: Squad, target: Squad) -> str | None:
    distance, reach = position.grid.distance(unit.cell, target.cell), position.tables.spot.range
    if distance > reach and unit.has("spot") < 2:
        return (
            f"{clause(target.name, '[is]')} {counted(distance, 'cell')} away. Spotting "
            f"beyond {reach} needs two spot "
            "systems."
        )
    if unit.has("spot") or sight_line(position.land, unit.cell, target.cell).visible:
        return None
    return f"{clause(unit.name, '[has]')} no spot system, and cannot see {target.name}."


def spot_dice(unit: Squad) -> ModifiedValue:
    return ModifiedValue(
        "d6s", (Modifier("frames", unit.frames), *modifiers(("spot systems", unit.has("spot"))))
    )


def roll_spot(count: int, frames: int, side: str, dice: Dice) -> int:
    return dice.roll(Roll(f"Spot on {frames} or less", Tries((6,) * count, 1, frames), side))


@lru_cache(maxsize=256)
def spot_odds(count: int, frames: int) -> dict[int, float]:
    return dict(sorted(tabulate(partial(roll_spot, count, frames, "")).items()))
