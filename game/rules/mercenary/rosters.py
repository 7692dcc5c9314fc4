"""A unit's roster: its Morale, Endurance, attacks and traits, each with its working."""

from collections import defaultdict

from msgspec import Struct

from game.dice.notation import DiceCode
from game.engine.odds import ModifiedValue
from game.plugin.display import CardRow
from game.rules.mercenary.force_file import (
    Armour,
    Range,
)


class Weapon(Struct, frozen=True):
    name: str
    attack: int
    damage: DiceCode
    auto: int
    range: Range
    working: str

    def __str__(self) -> str:
        return f"{self.attack:+d}/{self.damage}"

    def row(self) -> CardRow:
        detail = f"{self.name}, {self.range} range, Auto {self.auto}; {self.working}"
        return CardRow("Attack", str(self), detail)


class Roster(Struct, frozen=True, kw_only=True):
    """The figures that a unit, or a formation of like units, fights with."""

    type: str
    morale_sum: ModifiedValue
    endurance: int
    tactics: int
    skills: dict[str, int]  # the battle skills
    weapons: tuple[Weapon, ...]
    armour: Armour
    marksmen: int = 0  # damage dice re-rolled
    support: int = 0  # damage dice added
    toughness: int = 0  # per cent
    workings: dict[str, str] = {}

    @property
    def morale(self) -> int:
        return self.morale_sum.total

    @property
    def traits(self) -> list[str]:
        named = {
            f"Marksmen {self.marksmen}D": self.marksmen,
            f"Support +{self.support}D": self.support,
            f"{'Tough' if self.toughness > 0 else 'Weak'} {self.toughness:+d}%": self.toughness,
        }
        return [trait for trait, held in named.items() if held]

    def rows(self) -> list[CardRow]:
        """Return the rows of its card, below the heading and the size."""
        working = defaultdict(str, self.workings)
        skills = ", ".join(f"{name} {level}" for name, level in self.skills.items())
        return [
            CardRow("Morale", str(self.morale), ", ".join(map(" ".join, self.morale_sum.figures()))),
            CardRow("Endurance", str(self.endurance), working["Endurance"]),
            *(weapon.row() for weapon in self.weapons),
            *(CardRow("Trait", trait, working[trait.split()[0]]) for trait in self.traits or ["none"]),
            CardRow("Skills", skills or "none", working["Skills"]),
            CardRow("Armour", str(self.armour.protection or "none"), self.armour.name),
        ]
