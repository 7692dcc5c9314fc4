"""Exact odds, found by running the very function that resolves a roll once for every way it can fall."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping
from functools import lru_cache, partial
from itertools import pairwise
from typing import TypeVar

import numpy as np

from game.dice.pools import Pool
from game.dice.sources import Dice, Roll

R = TypeVar("R", bound=Hashable)
S = TypeVar("S", bound=Hashable)
_NEGLIGIBLE = 1e-18


@lru_cache(maxsize=8192)
def cases(pool: Pool, thresholds: tuple[int, ...] | None) -> tuple[tuple[int, float], ...]:
    """Return each value that needs telling apart, with its chance. A band stands as its lowest value."""
    chances = pool.chances()
    if thresholds is None:
        values = np.flatnonzero(chances > _NEGLIGIBLE)
        return tuple(zip(values.tolist(), chances[values].tolist(), strict=True))
    edges = sorted({0, len(chances), *(edge for edge in thresholds if 0 < edge < len(chances))})
    bands = ((low, float(chances[low:high].sum())) for low, high in pairwise(edges))
    return tuple(band for band in bands if band[1] > 0)


class _Explorer(Dice):
    """Dice that answer each roll with one of its cases, and turn through all of them like an odometer."""

    def __init__(self) -> None:
        self.picks: list[int] = []
        self.choices: list[tuple[tuple[int, float], ...]] = []
        self.asked = 0
        self.chance = 1.0

    def roll(self, roll: Roll) -> int:
        if self.asked == len(self.picks):
            self.picks.append(0)
            self.choices.append(cases(roll.pool, roll.thresholds))
        value, chance = self.choices[self.asked][self.picks[self.asked]]
        self.asked += 1
        self.chance *= chance
        return value

    def next_case(self) -> bool:
        """Move on to the next way that the dice can fall, and return whether there is one."""
        while self.picks and self.picks[-1] + 1 == len(self.choices[-1]):
            self.picks.pop()
            self.choices.pop()
        if self.picks:
            self.picks[-1] += 1
        self.asked, self.chance = 0, 1.0
        return bool(self.picks)


def tabulate(resolve: Callable[[Dice], R]) -> dict[R, float]:
    """Return the chance of each result of a pure function of the dice."""
    odds: dict[R, float] = defaultdict(float)
    explorer = _Explorer()
    while True:
        result = resolve(explorer)
        odds[result] += explorer.chance
        if not explorer.next_case():
            return dict(odds)


def follow(odds: Mapping[R, float], stage: Callable[[R, Dice], S]) -> dict[S, float]:
    """Return the odds after a further stage of rolling. Like results merge, so long chains stay cheap."""
    after: dict[S, float] = defaultdict(float)
    for before, chance in odds.items():
        for result, further in tabulate(partial(stage, before)).items():
            after[result] += chance * further
    return dict(after)


def regroup(odds: Mapping[R, float], read: Callable[[R], S]) -> dict[S, float]:
    """Return the odds of one aspect of a result."""
    merged: dict[S, float] = defaultdict(float)
    for result, chance in odds.items():
        merged[read(result)] += chance
    return dict(merged)


def average(odds: Mapping[int, float]) -> float:
    return sum(value * chance for value, chance in odds.items())
