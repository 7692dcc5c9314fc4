"""A line of the log, as it is told to a side that does not see every unit in it."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeAlias

from msgspec.structs import replace

from game.dice.sources import Throw
from game.engine.events import LogLine, TextSpan
from game.engine.state import Unit

_STRANGER = "an unseen enemy"


class UnitGroup(NamedTuple):
    """One name for some units of a side. It is told to whoever sees any of them."""

    name: str
    units: Sequence[Unit]


class PrivateText(NamedTuple):
    """Plain words about some units. They are left out for whoever does not see them all."""

    text: str
    units: Sequence[Unit]


LogPart: TypeAlias = str | Unit | TextSpan | UnitGroup | PrivateText


def span_of(part: LogPart) -> TextSpan:
    match part:
        case Unit():
            return TextSpan(part.name, part.side)
        case UnitGroup():
            return TextSpan(part.name, part.units[0].side)
        case PrivateText():
            return TextSpan(part.text)
    return TextSpan(part) if isinstance(part, str) else part


def redact(
    line: LogLine, parts: Sequence[LogPart], side: str, sees: Callable[[Unit], bool], fog: bool
) -> LogLine | None:
    """The line itself if the side may have it all, and None if it is to hear nothing.

    A side always hears of its own units. It gets the dice, but not the working, which describes the enemy.
    """
    named = {
        place: [part] if isinstance(part, Unit) else part.units
        for place, part in enumerate(parts)
        if isinstance(part, Unit | UnitGroup)
    }
    strangers = [place for place, units in named.items() if not any(map(sees, units))]
    asides = [
        p for p, part in enumerate(parts) if isinstance(part, PrivateText) and not all(map(sees, part.units))
    ]
    about_whole_sides = fog and not named and line.working
    if not (strangers or asides or about_whole_sides):
        return line
    if strangers and not any(units[0].side == side for units in named.values()):
        return None
    words: list[TextSpan] = []
    for place, part in enumerate(line.words):
        if place in strangers:
            opens = not any(earlier.text for earlier in words)
            words.append(TextSpan(_STRANGER.capitalize() if opens else _STRANGER, part.side))
        elif place not in asides:
            words.append(part)
    return LogLine(
        words=tuple(words), throws=tuple(map(_nameless, line.throws)), seen_by=(side,), redacted_copy=True
    )


def _nameless(throw: Throw) -> Throw:
    return replace(throw, dice=tuple(replace(die, owner="") for die in throw.dice))
