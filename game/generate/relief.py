"""Ridges, and the rivers that drain them."""

from itertools import pairwise

import numpy as np

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.generate.canvas import Field, TerrainCanvas, ranked
from game.generate.recipes import Country

_NARROWEST_WITH_WATER = 8
_CELLS_FOR_A_RIVER = 1500


def shape_land(canvas: TerrainCanvas, country: Country) -> Field:
    """Set the levels and the water, and return the heights, from 0 to 1, that they came from."""
    crests = 1 - abs(2 * canvas.noise(country.relief, 1.8) - 1)
    uplands = canvas.noise(country.relief * 3) if canvas.length > 4 * country.relief else 0
    land = uplands + 0.7 * crests + canvas.noise(country.relief * 0.8) + 0.3 * canvas.noise(3)
    heights = canvas.evened(land - 0.15 * canvas.rim())
    if canvas.breadth >= _NARROWEST_WITH_WATER:
        if canvas.random.random() < country.river or heights.size > _CELLS_FOR_A_RIVER:
            _run_rivers(canvas, heights)
            heights = ranked(heights - 0.5 * canvas.nearness(canvas.terrain["water"], 2))
        hollows = ranked(heights + 0.3 * canvas.noise(4) + canvas.rim()) < country.lakes
        canvas.terrain["water"] |= hollows & (canvas.touching(hollows) >= 2)
    for level, share in enumerate(country.levels, 1):
        high = (heights >= 1 - share) & (canvas.levels == level - 1)
        canvas.levels += high & (canvas.touching(high) >= (2 if level == 1 else 1))
    _wear_down(canvas)
    return heights


def cover_heights(canvas: TerrainCanvas, country: Country) -> None:
    canvas.terrain["hills"] |= canvas.levels == 1
    canvas.terrain[country.summit] |= canvas.levels > 1


def _run_rivers(canvas: TerrainCanvas, heights: Field) -> None:
    """Run each river by the lowest way to one edge, so that those that meet flow on together."""
    random = canvas.random
    down, aside = (canvas.across, canvas.along) if random.random() < 0.7 else (canvas.along, canvas.across)
    down = down * random.choice((-1, 1))
    wander = ranked(canvas.noise(2.5))
    costs = 1 + 9 * heights * heights + 9 * wander * wander + 20 * canvas.nearness(canvas.rim(), 2)
    graph = DistanceGraph(canvas.blank, costs.astype(np.int32))
    inland = abs(aside) <= max(aside.max() * 0.35, 1)
    mouth = canvas.least(heights, (down == down.max()) & inland)
    field = graph.distances([mouth])
    sources = [canvas.least(wander - heights / 2, (down == down.min()) & inland)]
    springs = canvas.blank.cells_where(heights > 0.9)
    sources += random.sample(springs, min(heights.size // _CELLS_FOR_A_RIVER, canvas.length // 12))
    onward: dict[Cell, Cell] = {}
    for source in sources:
        course = [source]
        for here, there in pairwise((source, *graph.cheapest_path(source, field))):
            corners = (here[0], there[1]), (there[0], here[1])
            if not canvas.grid.is_hex and here not in corners:  # or a unit could slip through, dry-shod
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
        canvas.rivers.append(course)
        canvas.terrain["water"] |= canvas.blank.mask_of(course)


def _wear_down(canvas: TerrainCanvas) -> None:
    """Lower the land until no river climbs, and no cell is more than a level above its neighbour."""
    levels = canvas.levels
    levels[canvas.terrain["water"]] = levels[canvas.terrain["water"]].clip(max=1)
    while True:
        before = levels.copy()
        for course in canvas.rivers:
            columns, rows = np.array(course).T
            levels[rows, columns] = np.minimum.accumulate(levels[rows, columns])
        for level in range(int(levels.max()) - 1):
            levels[(levels > level + 1) & (canvas.touching(levels == level) > 0)] = level + 1
        if (levels == before).all():
            return
