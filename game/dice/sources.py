"""Where rolls come from. Rules ask a `Dice` for whole pools and never learn which source answered."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from msgspec import Struct

from game.dice.pools import Die, Percentile, Pool


class Roll(NamedTuple):
    """A request for a throw.

    `thresholds`, ascending, promises that all that matters about the value is which of them it
    reaches. That lets the odds treat the endless totals of exploding dice as a handful of cases.
    """

    label: str
    pool: Pool
    side: str = ""  # whose dice these are
    thresholds: tuple[int, ...] | None = None
    cards: tuple[str, ...] = ()  # if the die stands in for a deck, the card that each face means


class Throw(Struct, frozen=True, omit_defaults=True):
    """A roll as it fell, for the log."""

    label: str
    dice: tuple[Die, ...]
    value: int
    zones: tuple[int, ...] = ()  # for percentage dice, where each result but the last ends


class Dice(ABC):
    @abstractmethod
    def roll(self, roll: Roll) -> int: ...


class FacesNeeded(Exception):
    """The typed-in faces ran out. `sides` lists the dice that are certainly still to be thrown."""

    def __init__(self, roll: Roll, sides: tuple[int, ...], number: int, fallen: tuple[int, ...] = ()) -> None:
        super().__init__(roll.label)
        self.roll, self.sides = roll, sides
        self.number = number  # which of the battle's rolls it is
        self.fallen = fallen  # every face so far in its step, whoever threw it


class WrongFace(ValueError):
    """A typed-in face that the die does not have."""


class BattleDice(Dice):
    """The dice of a battle: seeded, except that some sides may throw real ones and type the faces in.

    Each roll draws on its own stream, numbered by `rolls`, so the seed and that count are the whole state.
    A typed 0 leaves that die to the seeded stream.
    """

    def __init__(
        self, seed: int, rolls: int = 0, typing: Collection[str] = (), faces: Sequence[int] = ()
    ) -> None:
        self.seed, self.rolls = seed, rolls
        self.unused = list(faces)
        self._typing = typing
        self._fallen: list[int] = []
        self.throws: list[Throw] = []

    def roll(self, roll: Roll) -> int:
        stream = Random(f"dice {self.seed} {self.rolls}")
        self.rolls += 1
        thrown = 0

        def face(sides: int) -> int:
            nonlocal thrown
            shown = int(stream.random() * sides) + 1  # random() alone is the same in every Python
            if roll.side in self._typing:
                if not self.unused:
                    to_come = roll.pool.sides()[thrown:] or (sides,)
                    raise FacesNeeded(roll, to_come, self.rolls, tuple(self._fallen))
                shown = self.unused.pop(0) or shown
                if not 1 <= shown <= sides:
                    raise WrongFace(f"{roll.label}: a d{sides} has no face {shown}.")
            thrown += 1
            self._fallen.append(shown)
            return shown

        value, dice = roll.pool.throw(face)
        zones = (roll.thresholds or ()) if isinstance(roll.pool, Percentile) else ()
        self.throws.append(Throw(roll.label, dice, roll.pool.reading(value, dice), zones))
        return value

    def take_throws(self) -> tuple[Throw, ...]:
        """Return what has been thrown since this was last asked."""
        throws, self.throws = tuple(self.throws), []
        return throws
