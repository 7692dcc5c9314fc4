"""The data that steers the generator: each rule set's battles.toml, and the kinds of country it names."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any, Literal

import msgspec
from msgspec import field

from game.engine.setup import TableSection
from game.plugin.ruleset import RuleSet

SMALL_FORCE = 4, 6


class Recipe(TableSection, frozen=True):
    """A rule set's battles.toml."""

    size: tuple[int, int]
    rounds: int
    gap: int  # cells between the sides, for that many rounds
    countries: tuple[str, ...]
    armies: tuple[str, ...]
    units: tuple[int, int] = SMALL_FORCE  # the fewest and the most on a side
    unit_names: dict[str, str] = field(default_factory=dict)  # the first whose key is in a unit's entry


class PlaceKind(TableSection, frozen=True):
    """Something with a name, that is worth fighting for."""

    names: tuple[str, ...]
    heart: tuple[str, ...] = ()
    around: dict[str, tuple[int, int]] = field(default_factory=dict)  # the fewest and most cells of each
    radius: int = 1
    walled: float = 0  # the share of a ring of wall that stands
    likes: Literal["heights", "water", "plain"] = "plain"
    road: bool = True


class Growth(TableSection, frozen=True):
    terrain: str
    share: float
    patch: float  # cells across
    likes: Literal["heights", "water", "woods", "anywhere"] = "anywhere"


class Country(TableSection, frozen=True):
    described: str
    relief: float  # cells from one ridge to the next
    levels: tuple[float, ...]  # the share of the ground at level 1 or more, 2 or more, and so on
    river: float  # the chance of one
    growth: tuple[Growth, ...]
    prizes: tuple[str, ...]  # places for objectives
    places: tuple[str, ...]  # and for everywhere else
    spacing: int  # cells between places
    summit: str = "hills"  # the terrain from level 2 up
    lakes: float = 0  # a share of the ground
    walls: float = 0  # lengths of wall in a hundred cells


class Atlas(TableSection, frozen=True):
    stems: tuple[str, ...]
    endings: tuple[str, ...]
    titles: tuple[str, ...]
    places: dict[str, PlaceKind]
    countries: dict[str, Country]


@cache
def atlas() -> Atlas:
    return msgspec.convert(_data(Path(__file__).with_name("atlas.toml")), Atlas)


@cache
def recipe_for(rules: RuleSet[Any, Any]) -> Recipe:
    return msgspec.convert(_data(rules.folder / "battles.toml"), Recipe)


def _data(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))
