"""Pools of dice. Each can be thrown, face by face, and knows its exact distribution."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import Literal

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

MOST_DICE = 100
_EXPLOSIONS = 22  # further sixes in a row are rarer than 1 in 10**17, below a float's precision

Chances = NDArray[np.float64]  # the chance of each value, from 0 up
NextFace = Callable[[int], int]  # given a die's sides, the face that it shows


class Die(Struct, frozen=True, omit_defaults=True):
    """One die as it fell. An exploding die has several faces."""

    faces: tuple[int, ...]
    sides: int = 6
    kind: Literal["plain", "wild", "bonus", "hit", "miss"] = "plain"
    dropped: bool = False
    owner: str = ""  # who a bonus die came from


class Pool(ABC):
    """Dice that are thrown together and read as one whole number, 0 or more."""

    @abstractmethod
    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]: ...

    @abstractmethod
    def chances(self) -> Chances: ...

    @abstractmethod
    def sides(self) -> tuple[int, ...]:
        """Return the dice that are picked up first, before any explode."""

    def reading(self, value: int, dice: tuple[Die, ...]) -> int:
        """Return what the log shows, for a pool whose value packs more than one number."""
        return value


@cache
def sum_of(count: int, sides: int = 6, up_to: int | None = None) -> Chances:
    """Return the chance of each total of some dice, counting only throws with no face above `up_to`."""
    if count == 0:
        return np.ones(1)
    one = np.zeros(sides + 1)
    one[1 : (sides if up_to is None else up_to) + 1] = 1 / sides
    return np.convolve(sum_of(count - 1, sides, up_to), one)


def _exploding_die() -> Chances:
    by_sixes = np.outer(6.0 ** -np.arange(1, _EXPLOSIONS + 1), [1, 1, 1, 1, 1, 0])
    return np.concatenate(([0.0], by_sixes.ravel()))


def _explode(face: NextFace) -> tuple[int, ...]:
    faces = [face(6)]
    while faces[-1] == 6:
        faces.append(face(6))
    return tuple(faces)


@dataclass(frozen=True)
class Total(Pool):
    """Plain dice, added up."""

    count: int
    die: int = 6

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        faces = [face(self.die) for _ in range(self.count)]
        return sum(faces), tuple(Die((shown,), self.die) for shown in faces)

    def chances(self) -> Chances:
        return sum_of(self.count, self.die)

    def sides(self) -> tuple[int, ...]:
        return (self.die,) * self.count


@dataclass(frozen=True)
class Percentile(Pool):
    """Two ten-sided dice, tens and then units, read from 00 to 99. A 10 is the face marked 0."""

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        tens, units = face(10) % 10, face(10) % 10
        return 10 * tens + units, (Die((tens,), 10), Die((units,), 10))

    def chances(self) -> Chances:
        return np.full(100, 0.01)

    def sides(self) -> tuple[int, ...]:
        return 10, 10


@dataclass(frozen=True)
class Best(Pool):
    """The highest of some dice, or `at_least` if that is more."""

    dice: tuple[int, ...]
    at_least: int = 0

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        faces = [face(sides) for sides in self.dice]
        dice = tuple(Die((shown,), sides) for shown, sides in zip(faces, self.dice, strict=True))
        return max([self.at_least, *faces]), dice

    def chances(self) -> Chances:
        values = np.arange(max([self.at_least, *self.dice]) + 1)
        no_more: Chances = (values >= self.at_least).astype(np.float64)
        for sides in self.dice:
            no_more *= np.minimum(values / sides, 1)
        return np.diff(no_more, prepend=0)

    def sides(self) -> tuple[int, ...]:
        return self.dice


@dataclass(frozen=True)
class Tries(Pool):
    """Separate tries, read as how many fall from `low` to `high`. Each adds `together` dice of its size."""

    dice: tuple[int, ...]
    low: int
    high: int = 1000
    together: int = 1

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        tries = [(tuple(face(sides) for _ in range(self.together)), sides) for sides in self.dice]
        hits = range(self.low, self.high + 1)
        dice = tuple(Die(faces, sides, "hit" if sum(faces) in hits else "miss") for faces, sides in tries)
        return sum(die.kind == "hit" for die in dice), dice

    def chances(self) -> Chances:
        total = np.ones(1)
        for sides in self.dice:
            totals = sum_of(self.together, sides)
            low, end = max(self.low, 0), max(self.high + 1, self.low, 0)
            total = np.convolve(total, [totals[:low].sum() + totals[end:].sum(), totals[low:end].sum()])
        return total

    def sides(self) -> tuple[int, ...]:
        return tuple(sides for sides in self.dice for _ in range(self.together))


@dataclass(frozen=True)
class Wild(Pool):
    """Six-sided dice, the first of them wild, then one bonus die for each name in `bonus`.

    A wild or bonus 6 adds and rolls again. A wild 1 on the first throw drops that die and the highest
    plain one. With a `count` of 0 there are only bonus dice.
    """

    count: int
    bonus: tuple[str, ...] = ()

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        dice = []
        if self.count:
            wild = _explode(face)
            plain = [face(6) for _ in range(self.count - 1)]
            fumbled = wild == (1,)
            highest = plain.index(max(plain)) if fumbled and plain else None
            dice.append(Die(wild, kind="wild", dropped=fumbled))
            dice += [Die((shown,), dropped=place == highest) for place, shown in enumerate(plain)]
        dice += [Die(_explode(face), kind="bonus", owner=name) for name in self.bonus]
        return sum(sum(die.faces) for die in dice if not die.dropped), tuple(dice)

    def chances(self) -> Chances:
        exploding = _exploding_die()
        total = np.ones(1)
        if self.count:
            total = np.convolve(sum_of(self.count - 1), np.concatenate(([0.0, 0.0], exploding[2:])))
            fumbles = _without_highest(self.count - 1)
            total[: len(fumbles)] += fumbles / 6
        for _ in self.bonus:
            total = np.convolve(total, exploding)
        return total

    def sides(self) -> tuple[int, ...]:
        return (6,) * (self.count + len(self.bonus))


def _without_highest(count: int) -> Chances:
    if count == 0:
        return np.ones(1)
    total = np.zeros(6 * count + 1)
    for highest in range(1, 7):
        exactly = sum_of(count, 6, highest) - sum_of(count, 6, highest - 1)
        total[: len(total) - highest] += exactly[highest:]
    return total
