"""Where people have built: first the places that the battle is about, then the rest."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.board.grid import Cell
from game.generate.canvas import Field, TerrainCanvas
from game.generate.recipes import Country, PlaceKind, atlas

_NARROWEST_WITH_FLANKS = 7
_MOST_PLACES = 400


class Site(NamedTuple):
    at: Cell
    place: PlaceKind


def choose_prizes(canvas: TerrainCanvas, country: Country, heights: Field, gap: int) -> list[Site]:
    """Return the objectives' sites: one in the middle and, if there is room, one on each flank."""
    random, water = canvas.random, canvas.terrain["water"]
    wing, skew = min(canvas.breadth * 0.32, gap * 0.32), random.choice((-1, 0, 1)) * gap / 7
    flanks = [(skew, -wing), (-skew, wing)] if canvas.breadth >= _NARROWEST_WITH_FLANKS else []
    appeal = {"heights": heights, "water": canvas.nearness(water, 2) - heights, "plain": -heights}
    free = ~water & (abs(canvas.across) < canvas.breadth / 2 - 1)
    kinds, sites = list(country.prizes), list[Site]()
    for along, across in (0.0, 0.0), *flanks:
        off_ideal = 0.9 * abs(canvas.along - along) + 0.7 * abs(canvas.across - across)
        nearest = canvas.least(off_ideal, np.ones_like(free))
        if water[nearest[::-1]] and atlas().places["bridge"] not in (site.place for site in sites):
            site = Site(nearest, atlas().places["bridge"])
        else:
            suited = _suited(kinds, high=bool(canvas.levels[off_ideal < 1.7].any()))
            kinds.remove(kind := random.choice(suited))
            place = atlas().places[kind]
            site = Site(canvas.least(off_ideal - 3 * appeal[place.likes], free), place)
        sites.append(site)
        free &= canvas.blank.distances_from(site.at) > min(3, canvas.breadth // 4)
    return sites


def _suited(kinds: Sequence[str], high: bool) -> Sequence[str]:
    """Return the kinds of place that suit high or low ground, or all of them if none does."""
    return [kind for kind in kinds if (atlas().places[kind].likes == "heights") == high] or kinds


def scatter_places(canvas: TerrainCanvas, country: Country, prizes: list[Site]) -> list[Site]:
    spacing = country.spacing
    while canvas.levels.size > _MOST_PLACES * 2 * spacing * spacing:
        spacing += 1
    free = ~canvas.terrain["water"] & (canvas.levels < 2) & ~canvas.rim()

    def keep_clear(cell: Cell, reach: int) -> None:
        x, y = cell
        free[max(y - reach + 1, 0) : y + reach, max(x - reach + 1, 0) : x + reach] = False

    for prize in prizes:
        keep_clear(prize.at, spacing - 2)
    sites = []
    for index in np.argsort(canvas.noise(1), axis=None, kind="stable")[: free.size // 4].tolist():
        if free.flat[index]:
            cell = canvas.blank.cell_at(index)
            kind = canvas.random.choice(_suited(country.places, high=bool(canvas.levels.flat[index])))
            sites.append(Site(cell, atlas().places[kind]))
            keep_clear(cell, spacing)
    return sites


def build(canvas: TerrainCanvas, site: Site) -> None:
    """Build a site. Roads come first, so that houses line them and walls leave gates."""
    (x, y), place = site
    for name in place.heart:
        canvas.put(name, site.at)
    span = range(-place.radius - 1, place.radius + 2)
    away = {(x + dx, y + dy): canvas.grid.distance(site.at, (x + dx, y + dy)) for dy in span for dx in span}

    def remoteness(cell: Cell) -> float:
        return away[cell] - (1 if canvas.is_beside("road", cell) else 0) + 2 * canvas.random.random()

    lots = sorted((c for c in away if 0 < away[c] <= place.radius and canvas.is_bare(c)), key=remoteness)
    for name, (fewest, most) in place.around.items():
        count = canvas.random.randint(fewest, most)
        for cell in lots[:count]:
            canvas.put(name, cell)
        del lots[:count]
    if place.walled:
        ring = [cell for cell in away if away[cell] == place.radius + 1]
        start = canvas.random.choice(ring)
        ring.sort(key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        for cell in filter(canvas.is_bare, ring[: round(len(ring) * place.walled)]):
            canvas.put("wall", cell)
