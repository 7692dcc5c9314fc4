"""The fields that a unit and a formation both have: a leader's skills, and support weapons."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.client.screens.force_builder.form_rows import STEPPER, FormRows, Put
from game.client.ui.form import NumberRange
from game.rules.mercenary.force_file import MOST_LEVEL, FormationEntry, SupportEntry, UnitEntry

FIGURE = NumberRange(0, 1000)
_UNSKILLED = -1
_LEADER = NumberRange(_UNSKILLED, MOST_LEVEL, shown=lambda n: "none" if n == _UNSKILLED else str(n))
Setters = Callable[[str], Put]  # gives the function that changes one key


def draw_leader(
    rows: FormRows, places: Sequence[FRect], entry: UnitEntry | FormationEntry, put: Setters, of: str = ""
) -> None:

    def lead(key: str, level: int) -> None:
        put(key)("none" if level == _UNSKILLED else level)

    for place, key, tip in zip(places, ("leadership", "tactics"), ("Morale", "initiative"), strict=True):
        level = _UNSKILLED if (given := getattr(entry, key)) == "none" else given
        rows.number(place, key.capitalize(), level, _LEADER, partial(lead, key), f"Adds to {tip}", of)


def draw_support(rows: FormRows, entry: SupportEntry, most: NumberRange, put: Setters, of: str = "") -> None:
    name, damage, auto, number = rows.row(0, 72, STEPPER, STEPPER)
    rows.text(name, "Support weapon", entry.name, put("name"), of=of)
    rows.text(damage, "Damage", entry.damage, put("damage"), of=f"{of} Support")
    rows.number(auto, "Auto", entry.auto, FIGURE, put("auto"), of=f"{of} Support")
    rows.number(number, "How many", entry.count, most, put("count"), "They add damage dice", of)
