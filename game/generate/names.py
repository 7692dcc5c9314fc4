"""Names for places and units, and the briefing."""

from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from game.engine.setup import Side
from game.engine.state import Objective
from game.engine.wording import capitalised, counted
from game.generate.canvas import TerrainCanvas
from game.generate.recipes import Country, Recipe, atlas
from game.generate.settlements import Site

_SUFFIXES = {1: "st", 2: "nd", 3: "rd"}


def named_objectives(prizes: Sequence[Site], random: Random) -> tuple[Objective, ...]:
    """Return an objective at each site. The first, in the middle, is worth as much as both flanks."""
    stems, endings = random.sample(atlas().stems, len(prizes)), random.sample(atlas().endings, len(prizes))
    return tuple(
        Objective(site.at, 1 if number else 2, name=random.choice(site.place.names).format(stem + ending))
        for number, (site, stem, ending) in enumerate(zip(prizes, stems, endings, strict=True))
    )


def spare_names(taken: Sequence[Objective], random: Random) -> Iterator[str]:
    """Yield names for more places, unlike those of the objectives."""
    stems = [stem for stem in atlas().stems if not any(stem in one.name for one in taken)]
    for stem in random.sample(stems, len(stems)):
        yield stem + random.choice(atlas().endings)


def unit_name(recipe: Recipe, entry: Mapping[str, Any], number: int) -> str:
    """Return the name for a unit's entry. An empty one leaves the naming to the rule set."""
    pattern = next((pattern for key, pattern in recipe.unit_names.items() if key in entry), "")
    suffix = "th" if 10 < number % 100 < 14 else _SUFFIXES.get(number % 10, "th")
    name = pattern.format(**entry, number=number, nth=f"{number}{suffix}", surname=_surname(number))
    return capitalised(name)


def _surname(number: int) -> str:
    """Return a surname such as "Thornton". The lists' lengths share no factor, so repeats are far apart."""
    stems, endings = atlas().stems, atlas().endings
    return stems[number % len(stems)] + endings[number % len(endings)]


def worth(objectives: Sequence[Objective]) -> str:
    middle, *flanks = (objective.name for objective in objectives)
    return f"{middle} is worth 2 points" + (f", and {' and '.join(flanks)} 1 each" if flanks else "")


def ground(canvas: TerrainCanvas, country: Country) -> str:
    return f"{country.described}.{' Mind the river, and its bridges.' if canvas.rivers else ''}"


def briefing(
    canvas: TerrainCanvas,
    country: Country,
    sides: Sequence[Side],
    objectives: Sequence[Objective],
    rounds: int,
) -> str:
    """Return the briefing of a battle with no mission."""
    ends = ("north", "south") if canvas.upright else ("west", "east")
    return (
        f"Two equal forces meet: {sides[0].name} from the {ends[0]}, and {sides[1].name} from the {ends[1]}. "
        f"{ground(canvas, country)} {worth(objectives)}. Hold the most after {counted(rounds, 'round')}."
    )
