"""A line of the log, as it is told to a side that does not see every unit in it."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.dice.sources import Throw
from game.engine.events import Attacked, LogLine, TextSpan, UnitNews
from game.engine.setup import Setup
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
    line: LogLine, parts: Sequence[LogPart], side: str, sees: Callable[[str], bool], setup: Setup[Any, Any]
) -> LogLine | None:
    """Return the line as a side is told it: the line itself, a copy with less in it, or None.

    A side always hears of its team's units. It gets the dice, but not the working, which describes the enemy.
    """
    named = {
        place: [part] if isinstance(part, Unit) else part.units
        for place, part in enumerate(parts)
        if isinstance(part, Unit | UnitGroup)
    }
    strangers = [place for place, units in named.items() if not any(sees(unit.id) for unit in units)]
    if strangers and not any(units[0].side in setup.allies(side) for units in named.values()):
        return None
    private = [
        place
        for place, part in enumerate(parts)
        if isinstance(part, PrivateText) and not all(sees(unit.id) for unit in part.units)
    ]
    told = _without_unseen_ids(line, sees)
    about_whole_sides = setup.fog and not named and line.working
    if strangers or private or about_whole_sides:
        words = _reworded(line.words, strangers, private, setup.opponents(side))
        told = replace(told, words=words, working="", throws=tuple(map(_nameless, line.throws)))
    return line if told is line else replace(told, seen_by=(side,), redacted_copy=True)


def _without_unseen_ids(line: LogLine, sees: Callable[[str], bool]) -> LogLine:
    if isinstance(line, Attacked) and not all(map(sees, (*line.attackers, line.target))):
        attackers = tuple(filter(sees, line.attackers))
        return replace(line, attackers=attackers, target=line.target if sees(line.target) else "")
    if isinstance(line, UnitNews) and not sees(line.unit):
        return LogLine(words=line.words, working=line.working, throws=line.throws, rule=line.rule)
    return line


def _reworded(
    words: Sequence[TextSpan], strangers: list[int], private: list[int], enemies: Sequence[str]
) -> tuple[TextSpan, ...]:
    whose = enemies[0] if len(enemies) == 1 else ""  # among several, its colour would say which
    told: list[TextSpan] = []
    for place, span in enumerate(words):
        if place in strangers:
            opens = not any(earlier.text for earlier in told)
            told.append(TextSpan(_STRANGER.capitalize() if opens else _STRANGER, whose))
        elif place not in private:
            told.append(span)
    return tuple(told)


def _nameless(throw: Throw) -> Throw:
    return replace(throw, dice=tuple(replace(die, owner="") for die in throw.dice))
