"""Units' short names, such as "Ow2" for Owl 2, which the counters, the roster and the log share."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import Any

from game.engine.events import TextSpan
from game.engine.position import Position
from game.engine.state import Unit

_NUMBER = re.compile(r"#?(\d+)(?:st|nd|rd|th)?")
_LETTERS = 4  # of a word that is cut; one with a letter more is kept whole


def designation_of(position: Position[Any, Any], unit: Unit) -> str:
    """Return a unit's short name. It is unique among the units of its side that the position holds."""
    return _by_id(position).get(unit.id) or next(_candidates(unit.name))


def designations_in(position: Position[Any, Any], spans: Iterable[TextSpan]) -> tuple[str | None, ...]:
    """Return for each part of a sentence the short name of the unit that it names, if that is known."""
    return tuple(_by_id(position).get(span.unit) if span.unit else None for span in spans)


def _known_units(position: Position[Any, Any]) -> dict[str, Unit]:
    out_of_sight = {one.id: one for team in position.state.last_seen.values() for one in team.values()}
    return out_of_sight | position.units


@lru_cache(maxsize=4)
def _by_id(position: Position[Any, Any]) -> dict[str, str]:
    units, found = _known_units(position).values(), dict[str, str]()
    for side in position.setup.side_ids:
        names = {unit.id: unit.name for unit in sorted(units, key=lambda unit: unit.id) if unit.side == side}
        found |= zip(names, designations(tuple(names.values())), strict=True)
    return found


@lru_cache(maxsize=32)
def designations(names: tuple[str, ...]) -> list[str]:
    """Return a different short name for each name. A first choice that is shared goes to nobody."""
    wanted, taken = Counter(next(_candidates(name)) for name in names), {}
    for number, name in enumerate(names):
        free = (
            one
            for rank, one in enumerate(_candidates(name))
            if one not in taken and wanted[one] <= (1 if rank == 0 else 0)
        )
        taken[next(free)] = number
    return list(taken)


def _candidates(name: str) -> Iterator[str]:
    """Yield short names without end, best first. A letter never stands alone, where O would read as 0."""
    words = re.findall(r"[^\s,:;()/-]+", name) or ["?"]
    numbers = {word: match[1] for word in words if (match := _NUMBER.fullmatch(word))}
    is_rank = {word for word in words[:-1] if word.endswith(".") or word.casefold() == "the"}
    first, *others = [word for word in words if word not in numbers and word not in is_rank] or ["No"]
    if len(first) == 1:
        first, others = first + (others[0][:2] if others else "."), others[1:]
    rest = [*(word[:2] for word in others), *(first[place : place + 1] for place in range(2, len(first)))]
    if numbers:
        number = next(iter(numbers.values()))
        stems = [first[:2], *(first[0] + part[0] for part in rest)]
        yield from (number + stem if words[0] in numbers else stem + number for stem in stems)
    else:
        yield first if len(first) <= _LETTERS + 1 else first[:_LETTERS].rstrip("'’")
        yield from (first[:2] + word[:2] for word in others)
        yield from (first[: _LETTERS - 1] + letter for letter in first[_LETTERS:])
    yield from (f"{first[:2]}{number}" for number in count(1))
