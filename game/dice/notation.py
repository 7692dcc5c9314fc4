"""Dice as people write them: 6D, 5d+2, 6D6+1."""

import re
from typing import NamedTuple

from game.dice.pools import MOST_DICE

_CODE = re.compile(r"(\d{1,6})d6?(?:([+-])(\d{1,4}))?")
PIPS_TO_A_DIE = 3


class DiceCode(NamedTuple):
    dice: int
    pips: int = 0

    @classmethod
    def read(cls, text: str) -> "DiceCode":
        """Return the dice in a text. Raises ValueError with a message for the person who typed it."""
        match = _CODE.fullmatch("".join(text.split()).lower().replace("−", "-").replace("–", "-"))
        if match is None:
            raise ValueError(f'"{text}" is not a number of six-sided dice. Write it like "6D" or "5D+2".')
        dice = int(match[1])
        if not 1 <= dice <= MOST_DICE:
            raise ValueError(f'"{text}" is outside the limit of 1 to {MOST_DICE} dice in a pool.')
        return cls(dice, int(match[2] + match[3]) if match[2] else 0)

    @classmethod
    def from_pips(cls, pips: int) -> "DiceCode":
        return cls(*divmod(pips, PIPS_TO_A_DIE))

    @property
    def in_pips(self) -> int:
        return self.dice * PIPS_TO_A_DIE + self.pips

    @property
    def average(self) -> float:
        return 3.5 * self.dice + self.pips

    def __str__(self) -> str:
        return f"{self.dice}D{self.pips:+d}" if self.pips else f"{self.dice}D"
