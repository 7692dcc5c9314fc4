"""What a rule set tells the window to show. Words and numbers only: the rules never draw."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from game.board.landscape import Ground
from game.board.terrain import Terrain
from game.dice.odds import average

Symbol = Literal[
    "infantry", "armour", "artillery", "jets", "climbers", "vessel", "melee", "support", "leader", "frame"
]


class Modifier(NamedTuple):
    reason: str
    value: int


class Sum(NamedTuple):
    """A number that the rules use, with all that went into it. The first modifier is the base."""

    name: str
    modifiers: tuple[Modifier, ...]
    suffix: str = ""  # such as the D of 6D
    has_base: bool = True

    @property
    def total(self) -> int:
        return sum(modifier.value for modifier in self.modifiers)

    def figures(self) -> list[tuple[str, str]]:
        """Each reason, with its value as it is written."""
        return [
            (reason, f"{value if self.has_base and not place else signed(value)}{self.suffix}")
            for place, (reason, value) in enumerate(self.modifiers)
        ]

    @property
    def written(self) -> str:
        return f"{self.total if self.has_base else signed(self.total)}{self.suffix}"

    def reasons(self) -> str:
        """What went into it; nothing, if that is only its base."""
        return ", ".join(map(" ".join, self.figures())) if len(self.modifiers) > self.has_base else ""

    def working(self) -> str:
        """The sum in a few words, for the log."""
        reasons = self.reasons()
        return f"{self.name} {self.written}" + f" ({reasons})" * bool(reasons)


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if number == 1 else many or one + 's'}"


def percent(chance: float, places: int = 0) -> str:
    """Never rounds a possibility to nothing, nor a doubt to certainty."""
    step = 10.0 ** -(places + 2)
    if 0 < chance < step / 2:
        return f"<{step:.{places}%}"
    return f">{1 - step:.{places}%}" if 1 - step / 2 <= chance < 1 - 1e-12 else f"{chance:.{places}%}"


def modifiers(*pairs: tuple[str, int]) -> tuple[Modifier, ...]:
    """The pairs that make a difference."""
    return tuple([Modifier(reason, int(value)) for reason, value in pairs if value])


class Chart(NamedTuple):
    """The chance of each result: a number lost, or a named outcome."""

    title: str
    odds: Mapping[int, float] | Mapping[str, float]
    side: str = ""  # whose losses these are

    @property
    def average(self) -> float | None:
        numbers = {result: chance for result, chance in self.odds.items() if isinstance(result, int)}
        return average(numbers) if numbers else None


class Forecast(NamedTuple):
    """An attack before the dice. The first chart of numbers is the target's losses."""

    title: str
    sums: tuple[Sum, ...]
    charts: tuple[Chart, ...]
    headline: str = ""  # what is special about it, such as a flank
    note: str = ""
    figures: Mapping[str, float] = {}  # further named chances, for `odds`


class Band(NamedTuple):
    """Distances, in cells, at which a unit can attack in one way."""

    name: str
    nearest: int
    farthest: int
    needs_sight: bool = True  # of its own


class Badge(NamedTuple):
    text: str  # a letter or two
    meaning: str
    tone: Literal["good", "bad", "plain"] = "plain"


class Counter(NamedTuple):
    symbol: Symbol
    numbers: str
    strength: int
    full_strength: int
    badges: tuple[Badge, ...] = ()
    spent: bool = False  # it has had its turn
    mark: str = ""  # shown large, in place of its strength


class Chip(NamedTuple):
    """An item in the strip over the map: a unit in the order of play, or a card."""

    label: str
    note: str
    side: str
    state: Literal["done", "now", "waiting"]
    unit: str = ""  # which a click selects
    tip: str = ""


class Row(NamedTuple):
    """A line of a card. `detail` is the working, or what the figure means."""

    name: str
    value: str
    detail: str = ""


class Sheet(NamedTuple):
    """A table whose columns are crossed off from the left."""

    lines: tuple[tuple[str, tuple[str, ...]], ...]
    crossed: int


class Card(NamedTuple):
    subtitle: str
    rows: tuple[Row, ...]
    sheet: Sheet | None = None


class Switch(NamedTuple):
    """An optional rule. `key` names a top-level boolean of the rule set's tables.

    It is switched after the units have been enlisted, so `enlist` must not depend on it.
    """

    key: str
    label: str
    hint: str


def bonus(name: str, *pairs: tuple[str, int]) -> Sum:
    """Modifiers to a roll, which have no base."""
    return Sum(name, modifiers(*pairs), has_base=False)


def common_effects(ground: Ground, row: Terrain, cover: str, slow: str) -> list[str]:
    """What one layer of a stack does by the common table, given a rule set's words for cover and slow."""
    effects = {
        cover: row.cover,
        slow: row.slow and ground.slow,
        "not slow, on the road": row.slow and ground.paved,
        f"blocks sight to height {ground.elevation + row.height}": row.height,
        "closed": row.closed,
        "bridged" if ground.paved else "closed without a bridge": row.needs_bridge,
        "cancels slow ground, and bridges water": row.paves,
        "high ground": row.elevation,
    }
    return [effect for effect, applies in effects.items() if applies]


def to_hit_rows(ground: Ground, table: Mapping[str, Any], cover: int, slow: str) -> list[Row]:
    """A stack under rules in which cover, and each row's own `to_hit`, add to a throw."""
    rows = []
    for name in ground.terrain:
        to_hit = table[name].to_hit + cover * table[name].cover
        effects = ", ".join(common_effects(ground, table[name], "cover, which counts once", slow))
        rows.append(
            Row(name, f"{signed(to_hit)} to hit" * bool(to_hit), effects or "no effect" * (not to_hit))
        )
    return rows


def metres(each: int) -> Callable[[int], str]:
    """A rule set's measure, given the metres in a cell."""
    return lambda cells: f"{cells * each:,} m"
