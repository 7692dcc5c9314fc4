"""A line of the log, as it is told to a side that does not see every unit in it."""

from collections.abc import Callable, Collection, Sequence
from typing import Any, NamedTuple, TypeAlias

from msgspec.structs import replace

from game.board.grid import Cell, cell_name
from game.dice.sources import Throw
from game.engine.events import Attacked, LogLine, TextSpan, UnitNews
from game.engine.setup import Setup
from game.engine.state import Unit
from game.engine.wording import inflected, is_plural

_STRANGER = "an unseen enemy"


class UnitGroup(NamedTuple):
    """One name for some units of a side. It is told to whoever sees any of them."""

    name: str
    units: Sequence[Unit]


class PrivateText(NamedTuple):
    """Plain words about some units. They are left out for whoever does not see them all."""

    text: str
    units: Sequence[Unit]


class Verb(NamedTuple):
    """Words about the name before them. Those in [brackets] turn plural if it is, or if there are several."""

    text: str
    several: bool = False


LogPart: TypeAlias = str | Unit | TextSpan | UnitGroup | PrivateText | Verb


def cell_span(cell: Cell) -> TextSpan:
    """Return a cell's name as a part that the map can light."""
    return TextSpan(cell_name(cell), at=cell)


def span_of(part: LogPart) -> TextSpan:
    match part:
        case str():
            return TextSpan(part)
        case Unit():
            return TextSpan(part.name, part.side, part.id)
        case UnitGroup():
            return TextSpan(part.name, part.units[0].side)
        case PrivateText() | Verb():
            return TextSpan(part.text)
    return part


def with_agreement(
    words: Sequence[TextSpan], parts: Sequence[LogPart], strangers: Collection[int] = ()
) -> tuple[TextSpan, ...]:
    """Return the words with each verb agreeing with its subject. An unseen subject is singular."""
    agreed, plural = [], False
    for place, (span, part) in enumerate(zip(words, parts, strict=True)):
        if span.side:
            plural = place not in strangers and is_plural(span.text)
        agreed.append(
            TextSpan(inflected(part.text, plural or part.several)) if isinstance(part, Verb) else span
        )
    return tuple(agreed)


def ids_in(line: LogLine, parts: Sequence[LogPart]) -> list[str]:
    """Return the ids of all the units that a line tells of."""
    ids = [callout.unit for callout in line.callouts]
    for part in parts:
        if isinstance(part, Unit):
            ids.append(part.id)
        elif isinstance(part, (UnitGroup, PrivateText)):
            ids += [unit.id for unit in part.units]
    if isinstance(line, Attacked):
        return [*ids, *line.attackers, line.target]
    return [*ids, line.unit] if isinstance(line, UnitNews) else ids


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
        words = _reworded(
            with_agreement(line.words, parts, strangers), strangers, private, setup.opponents(side)
        )
        told = replace(told, words=words, working="", throws=tuple(map(_nameless, line.throws)))
    return line if told is line else replace(told, seen_by=(side,), redacted_copy=True)


def _without_unseen_ids(line: LogLine, sees: Callable[[str], bool]) -> LogLine:
    if not all(sees(callout.unit) for callout in line.callouts):
        line = replace(line, callouts=tuple(callout for callout in line.callouts if sees(callout.unit)))
    if isinstance(line, Attacked) and not all(map(sees, (*line.attackers, line.target))):
        attackers = tuple(filter(sees, line.attackers))
        return replace(line, attackers=attackers, target=line.target if sees(line.target) else "")
    if isinstance(line, UnitNews) and not sees(line.unit):
        return LogLine(
            words=line.words, working=line.working, throws=line.throws, rule=line.rule, callouts=line.callouts
        )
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
