"""A target roll, with its chance and its working."""

from functools import cache
from typing import NamedTuple

from game.dice.odds import tabulate
from game.dice.pools import Total
from game.dice.sources import Dice, Roll
from game.engine.odds import ModifiedValue
from game.engine.wording import percent


class TargetRoll(NamedTuple):
    """A throw of two dice and some modifiers, against a number to reach."""

    bonus: ModifiedValue  # its name labels the roll
    target: int
    side: str

    @property
    def needs(self) -> int:
        """The total that the dice alone must reach."""
        return self.target - self.bonus.total

    def passed(self, dice: Dice) -> bool:
        return _reaches(self.needs, dice, self.bonus.name, self.side)

    @property
    def chance(self) -> float:
        return _chance(self.needs)

    def working(self) -> str:
        reasons = self.bonus.reasons()
        return (
            f"Needed {self.needs}+ ({percent(self.chance)})"
            + (f": {self.target}+ with {reasons}" if reasons else "")
            + "."
        )


def _reaches(needs: int, dice: Dice, label: str = "", side: str = "") -> bool:
    return dice.roll(Roll(label, Total(2), side, (needs,))) >= needs


@cache
def _chance(needs: int) -> float:
    return tabulate(lambda dice: _reaches(needs, dice)).get(True, 0.0)
