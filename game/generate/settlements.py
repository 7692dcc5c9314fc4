"""Where people have built: first the places that the battle is about, then the rest."""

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


def choose_prizes(plot: TerrainCanvas, country: Country, heights: Field, gap: int) -> list[Site]:
    """One in the middle. If there is room, one on each flank, where either may lie nearer one side."""
    random, water = plot.random, plot.terrain["water"]
    wing, skew = min(plot.breadth * 0.32, gap * 0.32), random.choice((-1, 0, 1)) * gap / 7
    spots = [(0.0, 0.0), (skew, -wing), (-skew, wing)][: 3 if plot.breadth >= _NARROWEST_WITH_FLANKS else 1]
    appeal = {"heights": heights, "water": plot.nearness(water, 2) - heights, "plain": -heights}
    free = ~water & (abs(plot.across) < plot.breadth / 2 - 1)
    kinds, sites = list(country.prizes), list[Site]()
    for along, across in spots:
        astray = 0.9 * abs(plot.along - along) + 0.7 * abs(plot.across - across)
        nearest = plot.least(astray, np.ones_like(free))
        if water[nearest[::-1]] and atlas().places["bridge"] not in (site.place for site in sites):
            site = Site(nearest, atlas().places["bridge"])
        else:
            # Whatever suits the ground there: a fort if it is high, a town if it is by the river.
            high = bool(plot.levels[astray < 1.7].any())
            suited = [kind for kind in kinds if (atlas().places[kind].likes == "heights") == high]
            kinds.remove(kind := random.choice(suited or kinds))
            place = atlas().places[kind]
            site = Site(plot.least(astray - 3 * appeal[place.likes], free), place)
        sites.append(site)
        free &= plot.blank.distances_from(site.at) > min(3, plot.breadth // 4)
    return sites


def scatter_places(plot: TerrainCanvas, country: Country, prizes: list[Site]) -> list[Site]:
    spacing = country.spacing
    while plot.levels.size > _MOST_PLACES * 2 * spacing * spacing:
        spacing += 1
    free = ~plot.terrain["water"] & (plot.levels < 2) & ~plot.rim()

    def keep_clear(cell: Cell, reach: int) -> None:
        x, y = cell
        free[max(y - reach + 1, 0) : y + reach, max(x - reach + 1, 0) : x + reach] = False

    for prize in prizes:
        keep_clear(prize.at, spacing - 2)
    sites = []
    for spot in np.argsort(plot.noise(1), axis=None, kind="stable")[: free.size // 4].tolist():
        if free.flat[spot]:
            cell = plot.blank.cell_at(spot)
            kinds = [atlas().places[kind] for kind in country.places]
            suited = [place for place in kinds if (place.likes == "heights") == bool(plot.levels.flat[spot])]
            sites.append(Site(cell, plot.random.choice(suited or kinds)))
            keep_clear(cell, spacing)
    return sites


def build(plot: TerrainCanvas, site: Site) -> None:
    """After the roads, so that houses line them and walls leave gates."""
    (x, y), place = site
    for name in place.heart:
        plot.put(name, site.at)
    span = range(-place.radius - 1, place.radius + 2)
    away = {(x + dx, y + dy): plot.grid.distance(site.at, (x + dx, y + dy)) for dy in span for dx in span}

    def remoteness(cell: Cell) -> float:
        on_street = any(plot.has("road", near) for near in plot.blank.neighbours(cell))
        return away[cell] - on_street + 2 * plot.random.random()

    plots = sorted((c for c in away if 0 < away[c] <= place.radius and plot.is_bare(c)), key=remoteness)
    for name, (fewest, most) in place.around.items():
        count = plot.random.randint(fewest, most)
        for cell in plots[:count]:
            plot.put(name, cell)
        del plots[:count]
    if place.walled:
        ring = [cell for cell in away if away[cell] == place.radius + 1]
        start = plot.random.choice(ring)
        ring.sort(key=lambda cell: abs(cell[0] - start[0]) + abs(cell[1] - start[1]))
        for cell in filter(plot.is_bare, ring[: round(len(ring) * place.walled)]):
            plot.put("wall", cell)
