"""The data that steers the generator: each rule set's battles.toml, and the kinds of country it names."""

from functools import cache
from pathlib import Path
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, field

from game.board.theme import Theme
from game.engine.setup import Positive, TableSection
from game.errors import BadInput, FieldError, did_you_mean
from game.files.base.disk import is_missing
from game.files.base.toml_reader import TomlFile
from game.files.base.validate import convert
from game.plugin.ruleset import RuleSet, forces_of

SMALL_FORCE = 4, 6
Share = Annotated[float, Meta(ge=0, le=0.8)]


class Recipe(TableSection, frozen=True):
    """A rule set's battles.toml."""

    size: tuple[int, int]
    rounds: int
    gap: int  # cells between the sides, for that many rounds
    countries: Annotated[tuple[str, ...], Meta(min_length=1)]
    armies: Annotated[tuple[str, ...], Meta(min_length=2)]
    units: tuple[int, int] = SMALL_FORCE  # the fewest and the most on a side
    unit_names: dict[str, str] = field(default_factory=dict)  # the first whose key is in a unit's entry
    more_armies: tuple[str, ...] = ()  # for the sides after the second
    force_sizes: tuple[Positive, Positive] = 1, 40  # the fewest and the most units that can be asked for
    points: tuple[Positive, Positive] = 100, 2000  # the fewest and the most that can be asked for
    usual_points: Positive = 500
    pace: Annotated[float, Meta(ge=0.1)] = 2  # cells of open ground that slow troops cross in a round
    rounds_to_fight: Positive = 3  # that a mission allows on top of its marching
    reserves: dict[str, Share] = field(default_factory=dict)  # by mission: of the defenders' strength
    players_run_the_clock: bool = False  # whether each side can take a round off the battle, every round

    @property
    def usual_force(self) -> int:
        return sum(self.units) // 2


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
    themes: tuple[Theme, ...] = (Theme.TEMPERATE,)  # one is drawn by lot
    summit: str = "hills"  # the terrain from level 2 up
    lakes: float = 0  # a share of the ground
    walls: float = 0  # lengths of wall in a hundred cells


class Atlas(TableSection, frozen=True):
    stems: tuple[str, ...]
    endings: tuple[str, ...]
    titles: tuple[str, ...]
    mission_titles: dict[str, tuple[str, ...]]  # for the missions that the others do not suit
    places: dict[str, PlaceKind]
    countries: dict[str, Country]


@cache
def atlas() -> Atlas:
    return msgspec.toml.decode(Path(__file__).with_name("atlas.toml").read_bytes(), type=Atlas)


@cache
def recipe_for(rules: RuleSet[Any, Any]) -> Recipe:
    """Return a rule set's battles.toml. Raises BadInput if it cannot make random battles."""
    forces_of(rules)
    if is_missing(path := rules.folder / "battles.toml"):
        raise BadInput(f"The {rules.name} rules cannot make random battles: they have no battles.toml.")
    source = TomlFile(path)
    with source.explaining():
        recipe = convert(source.data, Recipe)
        for country in recipe.countries:
            if country not in (known := atlas().countries):
                advice = did_you_mean(country, known)
                raise FieldError(("countries",), f'There is no country "{country}". {advice}')
    return recipe
