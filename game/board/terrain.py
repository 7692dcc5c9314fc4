"""Kinds of terrain, the names that people give them, and the stack of them in one cell."""

import tomllib
from collections.abc import Collection, Iterable
from functools import cache
from pathlib import Path
from typing import Annotated, Any, ClassVar

from msgspec import Meta, Struct

MOST_LEVELS = 100
Level = Annotated[int, Meta(ge=-MOST_LEVELS, le=MOST_LEVELS)]

_SYNONYMS = {
    "grass": ("grassland", "plain", "field", "meadow", "clear", "open"),
    "road": ("bridge", "track", "street", "highway", "path"),
    "scrub": ("brush", "bush", "shrub"),
    "hills": ("hill", "ridge"),
    "mountain": ("peak",),
    "rough": ("rough ground", "rock", "marsh", "swamp"),
    "rubble": ("ruin", "debris"),
    "fort": ("fortress", "fortification", "castle", "bunker"),
    "forest": ("wood", "woodland", "tree", "jungle"),
    "town": ("village", "city"),
    "building": ("house",),
    "industry": ("industrial complex", "industrial", "factory"),
    "water": ("river", "lake", "sea", "stream", "ocean"),
    "impassable": ("impassible",),
}
_MEANINGS = {word: name for name, words in _SYNONYMS.items() for word in words}


class Terrain(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """One row of the terrain table. A rule set adds its own columns in a subclass."""

    unused_keys: ClassVar[tuple[str, ...]] = ()  # those below that a rule set's subclass has no use for

    height: Level = 0
    elevation: Level = 0  # the cell's level where the map sets none
    raises: Level = 0  # added to the cell's level, once: something that can be stood on
    cover: bool = False
    slow: bool = False
    closed: bool = False
    needs_bridge: bool = False
    paves: bool = False  # cancels slow, and bridges water


class Stack(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """What lies in one cell: its terrain, sorted, and the level that the map sets, if any."""

    terrain: tuple[str, ...] = ("grass",)
    level: Level | None = None

    @classmethod
    def of(cls, names: Iterable[str], level: int | None = None) -> "Stack":
        """The stack of these names. Grass is listed only when it stands alone."""
        return cls(tuple(sorted(set(names) - {"grass"})) or ("grass",), level)


@cache
def common_terrain() -> dict[str, dict[str, Any]]:
    """The table that all rule sets start from, as plain data."""
    return tomllib.loads(Path(__file__).with_name("terrain.toml").read_text(encoding="utf-8"))


def terrain_named(text: str, known: Collection[str]) -> str | None:
    """The terrain that someone means, whatever the case, spacing, plural or everyday synonym."""
    word = " ".join(text.replace("_", " ").casefold().split())
    forms = [word, word.removesuffix("s"), word.removesuffix("es"), word.removesuffix("ies") + "y"]
    for form in forms:
        if form in known:
            return form
    return next((_MEANINGS[form] for form in forms if _MEANINGS.get(form) in known), None)
