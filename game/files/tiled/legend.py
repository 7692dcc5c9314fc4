"""A scenario's legend, and the words that it turns into terrain."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from functools import lru_cache

from game.board.terrain import terrain_named, terrain_spelt, terrain_word
from game.errors import BadInput, did_you_mean
from game.files.tiled.node import Node, quoted
from game.spelling import folded

Names = frozenset[str]
NO_TERRAIN: Names = frozenset()
_MOST_NAMED = 200  # foreign words in one warning


class Legend:
    """A legend, checked against the terrain that is known. It notes each foreign word that it is asked."""

    def __init__(self, known: Collection[str], entries: Mapping[str, str]) -> None:
        self._known = known
        self.keys = list(entries)
        self._entries = {_normal(key): self._value(key, text) for key, text in entries.items()}
        self._foreign: dict[str, tuple[str, Node]] = {}

    def first_of(self, names: Iterable[str]) -> Names:
        """Return the terrain of the first of these names that has an entry."""
        if not self._entries:
            return NO_TERRAIN
        entries = (self._entries.get(_normal(name)) for name in names if name)
        return next(filter(None, entries), NO_TERRAIN)

    def all_of(self, names: Iterable[str]) -> Names:
        """Return the terrain of all these names together."""
        return NO_TERRAIN.union(*(self.first_of([name]) for name in names))

    def named(self, text: str) -> Names:
        """Return the terrain that a name or an everyday word stands for, whatever the legend says."""
        name = terrain_named(text, self._known) if text else None
        return frozenset([name]) if name else NO_TERRAIN

    def listed(self, text: str, where: Node, kept: Collection[str] = ()) -> Names:
        """Return what the words of a `terrain` property mean.

        An entry comes before an everyday word, unless that is `kept`, but never before a terrain's own name.
        """
        names = NO_TERRAIN
        for word in _words(text):
            usual, entry = self.named(word), self.first_of([word])
            is_fixed = usual and (folded(word) in kept or terrain_spelt(word, self._known))
            names |= usual if is_fixed else entry or usual
            if not (usual or entry):
                self._foreign.setdefault(folded(word), (word, where))
        return names

    def foreign_words(self) -> Iterator[str]:
        """Yield one warning that names every word in a `terrain` property that meant nothing, if any did."""
        if not self._foreign:
            return
        words, places = zip(*self._foreign.values(), strict=True)
        listed = ", ".join(map(self._with_suggestion, words[:_MOST_NAMED]))
        if len(words) > _MOST_NAMED:
            listed += f" and {len(words) - _MOST_NAMED:,} more"
        cause = "is not a terrain, and is" if len(words) == 1 else "are not terrains, and are"
        key, name = quoted(words[0]), terrain_word(words[0][:60])
        table = name if name.isascii() and name.isalnum() else quoted(name)
        yield (
            f"{places[0].fault('')}{listed} {cause} ignored. Either map each in the scenario's [legend], "
            f'as in {key} = "rough", or make it a new terrain, as in [house_rules.terrain.{table}].'
        )

    def _with_suggestion(self, word: str) -> str:
        advice = did_you_mean(word[:60], self._known)
        return f"{quoted(word)} ({advice.replace('Did', 'did', 1)})" if advice.endswith("?") else quoted(word)

    def _value(self, key: str, text: str) -> Names:
        for word in _words(text):
            if not self.named(word):
                cause = f"{quoted(word)} is not a terrain. {did_you_mean(word[:60], self._known)}"
                raise BadInput(f"Legend entry {quoted(key)}: {cause}")
        return NO_TERRAIN.union(*map(self.named, _words(text)))


def tile_in(key: str) -> tuple[str, int] | None:
    """Return the tileset and the number in a key such as "desert:17"."""
    tileset, colon, number = (part.strip() for part in key.rpartition(":"))
    return (tileset, int(number)) if colon and number.isdecimal() and len(number) < 12 else None


@lru_cache(maxsize=2**15)
def _normal(key: str) -> str:
    tile = tile_in(key)
    return folded(f"{tile[0]}:{tile[1]}" if tile else key)


def _words(text: str) -> list[str]:
    return list(filter(None, dict.fromkeys(part.strip() for part in text.split(","))))
