"""Ridges, and the rivers that drain them."""

from itertools import pairwise

import numpy as np

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.generate.canvas import Field, TerrainCanvas, ranked
from game.generate.recipes import Country

_NARROWEST_WITH_WATER = 8
_CELLS_FOR_A_RIVER = 1500


def shape_land(plot: TerrainCanvas, country: Country) -> Field:
    """Set the levels and the water, and returns the heights, from 0 to 1, that they came from."""
    crests = 1 - abs(2 * plot.noise(country.relief, 1.8) - 1)
    swells = plot.noise(country.relief * 3) if plot.length > 4 * country.relief else 0  # uplands and plains
    heights = plot.evened(
        swells + 0.7 * crests + plot.noise(country.relief * 0.8) + 0.3 * plot.noise(3) - 0.15 * plot.rim()
    )
    if plot.breadth >= _NARROWEST_WITH_WATER:
        if plot.random.random() < country.river or heights.size > _CELLS_FOR_A_RIVER:
            _run_rivers(plot, heights)
            heights = ranked(heights - 0.5 * plot.nearness(plot.terrain["water"], 2))
        hollows = ranked(heights + 0.3 * plot.noise(4) + plot.rim()) < country.lakes
        plot.terrain["water"] |= hollows & (plot.touching(hollows) >= 2)
    for level, share in enumerate(country.levels, 1):
        high = (heights >= 1 - share) & (plot.levels == level - 1)
        plot.levels += high & (plot.touching(high) >= (2 if level == 1 else 1))
    _wear_down(plot)
    return heights


def cover_heights(plot: TerrainCanvas, country: Country) -> None:
    plot.terrain["hills"] |= plot.levels == 1
    plot.terrain[country.summit] |= plot.levels > 1


def _run_rivers(plot: TerrainCanvas, heights: Field) -> None:
    """All take the lowest way to one edge, so those that meet flow on together."""
    random = plot.random
    down, aside = (plot.across, plot.along) if random.random() < 0.7 else (plot.along, plot.across)
    down = down * random.choice((-1, 1))
    wander = ranked(plot.noise(2.5))
    costs = 1 + 9 * heights * heights + 9 * wander * wander + 20 * plot.nearness(plot.rim(), 2)
    roadmap = DistanceGraph(plot.blank, costs.astype(np.int32))
    inland = abs(aside) <= max(aside.max() * 0.35, 1)
    mouth = plot.least(heights, (down == down.max()) & inland)
    field = roadmap.distances([mouth])
    sources = [plot.least(wander - heights / 2, (down == down.min()) & inland)]
    springs = plot.blank.cells_where(heights > 0.9)
    sources += random.sample(springs, min(heights.size // _CELLS_FOR_A_RIVER, plot.length // 12))
    onward: dict[Cell, Cell] = {}
    for source in sources:
        course = [source]
        for here, there in pairwise((source, *roadmap.cheapest_path(source, field))):
            corners = (here[0], there[1]), (there[0], here[1])
            if not plot.grid.is_hex and here not in corners:  # or a unit could slip through, dry-shod
                course.append(min(corners, key=lambda cell: (cell not in onward, heights[cell[::-1]])))
            course.append(there)
        # A cut corner can bring a course back to a cell. Leaving each by its last exit drops the loop.
        exits, here = dict(pairwise(course)), source
        while here in exits and here not in onward and here != mouth:
            onward[here] = exits[here]
            here = exits[here]
        course = [source]
        while course[-1] in onward:
            course.append(onward[course[-1]])
        plot.rivers.append(course)
        plot.terrain["water"] |= plot.blank.mask_of(course)


def _wear_down(plot: TerrainCanvas) -> None:
    """Until no river climbs, and no cell stands more than a level above its neighbour."""
    levels = plot.levels
    levels[plot.terrain["water"]] = levels[plot.terrain["water"]].clip(max=1)
    while True:
        before = levels.copy()
        for course in plot.rivers:
            columns, rows = np.array(course).T
            levels[rows, columns] = np.minimum.accumulate(levels[rows, columns])
        for level in range(int(levels.max()) - 1):
            levels[(levels > level + 1) & (plot.touching(levels == level) > 0)] = level + 1
        if (levels == before).all():
            return
