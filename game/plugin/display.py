"""What a rule set tells the window to show. Words and numbers only: the rules never draw."""

from typing import Literal, NamedTuple

Symbol = Literal[
    "infantry",
    "armour",
    "artillery",
    "jets",
    "climbers",
    "vessel",
    "melee",
    "support",
    "leader",
    "frame",
    "gun frame",
    "carrier",
]


class RangeBand(NamedTuple):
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
    mark: str = ""  # shown in place of its strength


class TurnOrderItem(NamedTuple):
    """An item in the list beside the map: a unit in the order of play, or a card."""

    label: str
    note: str
    side: str
    state: Literal["done", "now", "waiting"]
    unit: str = ""  # which a click selects
    tip: str = ""


class CardRow(NamedTuple):
    """A line of a card. `detail` is the working, or what the figure means."""

    name: str
    value: str
    detail: str = ""


class DataSheet(NamedTuple):
    """A table whose columns are crossed off from the left."""

    lines: tuple[tuple[str, tuple[str, ...]], ...]
    crossed: int


class UnitCard(NamedTuple):
    subtitle: str
    rows: tuple[CardRow, ...]
    sheet: DataSheet | None = None


class OptionalRule(NamedTuple):
    """An optional rule. `key` names a top-level boolean of the rule set's tables.

    It is switched after the units have been enlisted, so `enlist` must not depend on it.
    """

    key: str
    label: str
    hint: str
