"""Numbers and lists in words, for the log, the window and the command line."""

from collections.abc import Iterable
from typing import TypeVar

Item = TypeVar("Item")


def signed(value: int) -> str:
    return f"+{value}" if value >= 0 else f"−{-value}"


def counted(number: int, one: str, many: str = "") -> str:
    return f"{number} {one if abs(number) == 1 else many or one + 's'}"


def percent(chance: float, places: int = 0) -> str:
    """Return a chance as a percentage, never rounding a possibility to 0% nor a doubt to 100%."""
    step = 10.0 ** -(places + 2)
    if 0 < chance < step / 2:
        return f"<{step:.{places}%}"
    return f">{1 - step:.{places}%}" if 1 - step / 2 <= chance < 1 - 1e-12 else f"{chance:.{places}%}"


def listed(items: Iterable[Item]) -> list[str | Item]:
    """Return units or words with commas and "and" between them."""
    parts = list[str | Item](part for item in items for part in (", ", item))[1:]
    if len(parts) > 1:
        parts[-2] = " and "
    return parts
