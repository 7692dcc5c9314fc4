"""Numbers that explain themselves, and the odds of an attack."""

from collections.abc import Callable, Mapping
from operator import itemgetter
from typing import NamedTuple

from game.dice.odds import average
from game.engine.wording import percent, signed

_VALUE: Callable[["Modifier"], int] = itemgetter(1)


class Modifier(NamedTuple):
    reason: str
    value: int


class ModifiedValue(NamedTuple):
    """A number that the rules use, with all that went into it. The first modifier is the base."""

    name: str
    modifiers: tuple[Modifier, ...]
    suffix: str = ""  # such as the D of 6D
    has_base: bool = True

    @property
    def total(self) -> int:
        return sum(map(_VALUE, self.modifiers))

    def figures(self) -> list[tuple[str, str]]:
        """Return each reason, with its value as it is written."""
        return [
            (reason, f"{value if self.has_base and not place else signed(value)}{self.suffix}")
            for place, (reason, value) in enumerate(self.modifiers)
        ]

    @property
    def written(self) -> str:
        return f"{self.total if self.has_base else signed(self.total)}{self.suffix}"

    def reasons(self) -> str:
        """Return what went into it, or "" if that is only its base."""
        return ", ".join(map(" ".join, self.figures())) if len(self.modifiers) > self.has_base else ""

    def working(self) -> str:
        """Return the sum in a few words, for the log."""
        reasons = self.reasons()
        return f"{self.name} {self.written}" + (f" ({reasons})" if reasons else "")


def modifiers(*pairs: tuple[str, int]) -> tuple[Modifier, ...]:
    """Return the pairs that are not 0, as modifiers."""
    return tuple([Modifier(reason, int(value)) for reason, value in pairs if value])


class OddsChart(NamedTuple):
    """The chance of each result: a number lost, or a named outcome."""

    title: str
    odds: Mapping[int, float] | Mapping[str, float]
    side: str = ""  # whose losses these are

    @property
    def average(self) -> float | None:
        numbers = {result: chance for result, chance in self.odds.items() if isinstance(result, int)}
        return average(numbers) if numbers else None


class AttackOdds(NamedTuple):
    """An attack before the dice. The first chart of numbers is the target's losses."""

    title: str
    sums: tuple[ModifiedValue, ...]
    charts: tuple[OddsChart, ...]
    headline: str = ""  # what is special about it, such as a flank
    note: str = ""
    figures: Mapping[str, float] = {}  # further named chances, for `odds`
    chance: float | None = None  # of success, where that sums it up better than the average loss
    is_gain: bool = False  # the first chart counts something that is put on the target, not taken off it

    @property
    def worth(self) -> float | None:
        """The one number by which targets are compared; None if the odds have no chart of numbers."""
        if self.chance is not None:
            return self.chance
        return next((chart.average for chart in self.charts if chart.average is not None), None)

    @property
    def in_brief(self) -> str | None:
        """That number, short enough to stand beside a counter."""
        if (worth := self.worth) is None:
            return None
        if self.chance is not None:
            return percent(worth)
        return f"{'+' if self.is_gain else '−'}{worth:.1f}" if round(worth, 1) else f"{worth:.1f}"


def bonus(name: str, *pairs: tuple[str, int]) -> ModifiedValue:
    """Return the modifiers to a roll, as a value with no base."""
    return ModifiedValue(name, modifiers(*pairs), has_base=False)
