"""Hits on a character."""

from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import permutations
from typing import NamedTuple

import numpy as np

from game.dice.odds import tabulate
from game.dice.pools import Chances, Die, NextFace, Pool, Total
from game.dice.sources import Dice, Roll

DEAD = "dead"
FATES = ("", "knocked out", "seriously wounded", DEAD)  # by how many characteristics are at zero
# One die picks both where the first wound falls (1-2 strength, 3-4 dexterity) and where its excess goes.
_ORDERS = tuple(permutations(range(3)))


class Body(NamedTuple):
    strength: int
    dexterity: int
    endurance: int

    @property
    def fate(self) -> str:
        return FATES[self.count(0)]

    def hurt(self, damage: int, order: tuple[int, ...] | None = None) -> "Body":
        """Return the body after damage, which spills from one characteristic to the next; highest first."""
        left = list(self)
        for place in order or sorted(range(3), key=lambda place: -self[place]):
            left[place], damage = max(left[place] - damage, 0), max(damage - left[place], 0)
        return Body(*left)


@dataclass(frozen=True)
class _LaterWounds(Pool):
    """The damage dice that fall one by one. Their value is the body that is left, packed into a number."""

    count: int
    body: Body

    def _packed(self, body: Body) -> int:
        return int(np.ravel_multi_index(body, [most + 1 for most in self.body]))

    def unpacked(self, value: int) -> Body:
        rest, endurance = divmod(value, self.body.endurance + 1)
        return Body(*divmod(rest, self.body.dexterity + 1), endurance)

    def throw(self, face: NextFace) -> tuple[int, tuple[Die, ...]]:
        _, dice = Total(self.count).throw(face)
        body = self.body
        for die in dice:
            body = body.hurt(die.faces[0])
        return self._packed(body), dice

    def chances(self) -> Chances:
        chances = np.zeros(self._packed(self.body) + 1)
        for body, chance in _after(self.body, self.count).items():
            chances[self._packed(body)] = chance
        return chances

    def sides(self) -> tuple[int, ...]:
        return (6,) * self.count

    def reading(self, value: int, dice: tuple[Die, ...]) -> int:
        return sum(die.faces[0] for die in dice)


@lru_cache(maxsize=20_000)
def _after(body: Body, dice: int) -> dict[Body, float]:
    if not dice or not any(body):
        return {body: 1.0}
    odds: dict[Body, float] = defaultdict(float)
    for face in range(1, 7):
        for left, chance in _after(body.hurt(face), dice - 1).items():
            odds[left] += chance / 6
    return odds


def wound(body: Body, unhurt: Body, hits: int, damage: int, side: str, dice: Dice) -> Body:
    """Return what is left after some hits of `damage` dice each. `side` rolls them."""
    if hits and body == unhurt:
        total = dice.roll(Roll("First wound", Total(damage), side))
        body = body.hurt(total, _ORDERS[dice.roll(Roll("Where it falls", Total(1), side)) - 1])
        hits -= 1
    if hits and any(body):
        pool = _LaterWounds(hits * damage, body)
        body = pool.unpacked(dice.roll(Roll("Damage, die by die", pool, side)))
    return body


@lru_cache(maxsize=4096)
def wound_odds(body: Body, unhurt: Body, hits: int, damage: int) -> dict[Body, float]:
    """Return the odds of each body after some hits, followed only until the character is out."""
    if body.fate or not hits:
        return {body: 1.0}
    if body != unhurt or hits == 1:
        return tabulate(partial(wound, body, unhurt, hits, damage, ""))
    odds: dict[Body, float] = defaultdict(float)
    for hurt, chance in wound_odds(body, unhurt, 1, damage).items():
        for left, further in wound_odds(hurt, unhurt, hits - 1, damage).items():
            odds[left] += chance * further
    return odds
