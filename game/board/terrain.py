"""Kinds of terrain, the names that people give them, and the stack of them in one cell."""

import tomllib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from msgspec import Meta, Struct

from game.spelling import folded

MOST_LEVELS, MOST_HARM = 100, 20
Level = Annotated[int, Meta(ge=-MOST_LEVELS, le=MOST_LEVELS)]
Pattern = Literal[
    "plain", "dots", "stripes", "hatch", "bars", "grid", "dashes", "bricks", "waves",
    "rings", "arcs", "peaks", "tufts", "crosses", "pluses", "squares", "diamonds",
]  # fmt: skip

_SYNONYMS = {
    "grass": ("grassland", "plain", "field", "meadow", "clear", "open"),
    "road": ("bridge", "track", "street", "highway", "path"),
    "scrub": ("brush", "bush", "shrub"),
    "hills": ("ridge",),
    "mountain": ("peak",),
    "rough": ("rough ground", "rock", "marsh", "swamp"),
    "rubble": ("ruin", "debris"),
    "fort": ("fortress", "fortification", "castle", "bunker"),
    "forest": ("wood", "woodland", "tree", "jungle"),
    "town": ("village", "city"),
    "building": ("house",),
    "industry": ("industrial complex", "industrial", "factory"),
    "water": ("river", "lake", "sea", "stream", "ocean"),
}
_MEANINGS = {word: name for name, words in _SYNONYMS.items() for word in words}


class Terrain(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One row of the terrain table. A rule set adds its own columns in a subclass."""

    unused_keys: ClassVar[tuple[str, ...]] = ()  # those below that a rule set ignores on standard terrain

    height: Level = 0
    elevation: Level = 0  # the cell's level where the map sets none
    raises: Level = 0  # added to the cell's level, once: something that can be stood on
    cover: bool = False
    slow: bool = False
    closed: bool = False
    needs_bridge: bool = False
    paves: bool = False  # cancels slow, and bridges water
    harm: Annotated[int, Meta(ge=0, le=MOST_HARM)] = 0  # hits on a unit that ends a round here
    harm_on: Annotated[int, Meta(ge=1, le=6)] = 1  # what each of them needs on a d6
    colour: str = ""  # as "#e4572e"
    pattern: Pattern | None = None

    @property
    def average_hits(self) -> float:
        return self.harm * (7 - self.harm_on) / 6


class Stack(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What lies in one cell: its terrain, sorted, and the level that the map sets, if any."""

    terrain: tuple[str, ...] = ("grass",)
    level: Level | None = None

    @classmethod
    def of(cls, names: Iterable[str], level: int | None = None) -> "Stack":
        """Return the stack of these names. Grass is listed only when it stands alone."""
        return cls(tuple(sorted(set(names) - {"grass"})) or ("grass",), level)


@cache
def common_terrain() -> dict[str, dict[str, Any]]:
    """Return the table that all rule sets start from, as plain data."""
    return tomllib.loads(Path(__file__).with_name("terrain.toml").read_text(encoding="utf-8"))


def terrain_word(text: str) -> str:
    """Return a terrain's name as the tables spell it: in lower case, with single spaces."""
    return " ".join(folded(text).replace("_", " ").split()).replace("impassible", "impassable")


def _singulars(word: str) -> list[str]:
    return [word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"]


def terrain_spelt(text: str, known: Collection[str]) -> str | None:
    """Return the terrain of this very name, whatever the case, spacing or plural."""
    word = terrain_word(text)
    plurals = [f"{word}s", f"{word}es", word.removesuffix("y") + "ies"]
    return next((form for form in (*_singulars(word), *plurals) if form in known), None)


def terrain_named(text: str, known: Collection[str]) -> str | None:
    """Return the terrain of this name, or else the one for which it is an everyday word."""
    meanings = (_MEANINGS.get(form) for form in _singulars(terrain_word(text)))
    return terrain_spelt(text, known) or next((name for name in meanings if name in known), None)
