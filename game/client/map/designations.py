"""Units' short names, which the counters, the roster and the log share.

Baker 2 is "Bak 2", and First Platoon is "1 Plat".
"""

import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import count
from typing import Any
from unicodedata import normalize

from game.engine.events import TextSpan
from game.engine.position import Position
from game.engine.state import Unit
from game.engine.wording import ORDINALS

_NUMBER = re.compile(r"#?(\d+)(?:st|nd|rd|th)?")
_ROOM, _CUT = 5, 4  # letters and digits in all, and the most letters of a word that is cut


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
    words = re.findall(r"[^\s,:;()/-]+", normalize("NFC", name)) or ["?"]
    numbers = {word: match[1] for word in words if (match := _NUMBER.fullmatch(word))}
    if not numbers and words[1:] and words[0].capitalize() in ORDINALS:
        numbers[words[0]] = str(ORDINALS.index(words[0].capitalize()) + 1)
    is_rank = {word for word in words[:-1] if word.endswith(".") or word.casefold() == "the"}
    first, *others = [word for word in words if word not in numbers and word not in is_rank] or ["No"]
    if len(first) == 1:
        first, others = first + (others[0][:2] if others else "."), others[1:]
    first = re.sub(r"(?<=..)['’]s?$", "", first)
    if numbers:
        number = next(iter(numbers.values()))
        room = max(_ROOM - len(number), 2)
        stems = [_shortened(first, room), *_told_apart(first, others, room)]
        yield from (f"{number} {stem}" if words[0] in numbers else f"{stem} {number}" for stem in stems)
    else:
        yield _shortened(first, _ROOM)
        yield from _told_apart(first, others, _ROOM - 1)
    yield from (f"{_shortened(first, max(_ROOM - len(str(number)), 2))} {number}" for number in count(1))


def _told_apart(first: str, others: list[str], room: int) -> Iterator[str]:
    """Yield short names for one that begins as another does."""
    yield from (first[: room - room // 2] + word[: room // 2] for word in others)
    yield from (first[: room - 1] + letter for letter in first[room:])


def _shortened(word: str, room: int) -> str:
    """Return a word as people shorten one: as Guard, Def or Sqd, for Guards, Defenders and Squad."""
    length, usual = len(word.removesuffix("s")), min(room, _CUT)
    if length <= room:
        return word[:room]
    is_vowel = [normalize("NFD", letter)[0] in "aeiouy" for letter in word]
    if ends := [end for end in range(3, usual + 1) if is_vowel[end] and not is_vowel[end - 1]]:
        return word[: ends[-1]]
    bare = word[0] + "".join(letter for place, letter in enumerate(word) if place and not is_vowel[place])
    return bare if length <= _ROOM + 1 and 3 <= len(bare) <= room else word[:usual]
