"""Points: what a unit is worth. A rule set prices a usual unit, and each difference from it by per cent."""

from collections.abc import Iterable
from math import exp, log, log1p, log2
from typing import Annotated, TypeAlias

from msgspec import Meta

from game.engine.setup import TableSection

MOST_POINTS = 10**9
Percent = Annotated[int, Meta(ge=-99, le=10_000)]
Difference: TypeAlias = tuple[int, float]  # the per cent that one step adds, and how many steps


class PointsTable(TableSection, frozen=True, kw_only=True):
    """The `[points]` of a rules.toml. A rule set's subclass adds what each difference is worth."""

    usual: Annotated[int, Meta(ge=1, le=1_000_000)]


def doublings(figure: float, usual: float) -> float:
    """Return how many times the usual figure must be doubled to reach this one."""
    return log2(figure / usual)


def growth(differences: Iterable[Difference]) -> float:
    """Return the logarithm of what these differences multiply a price by. They compound."""
    return sum(steps * log1p(percent / 100) for percent, steps in differences)


def priced(usual: float, differences: Iterable[Difference]) -> int:
    """Return the price of a unit that differs so from the usual one. It is at least 1."""
    return max(round(exp(min(log(usual) + growth(differences), log(MOST_POINTS)))), 1)
