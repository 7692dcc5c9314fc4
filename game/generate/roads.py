"""Roads that join the places by the easiest ground, and bridges where they meet a river."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import takewhile

import numpy as np

from game.board.grid import Cell
from game.generate.canvas import TerrainCanvas
from game.generate.progress import Report

_ON_A_ROAD, _BESIDE_A_ROAD, _BRIDGING = 6, 9, 45  # beside 10 for a step over level ground
_BETWEEN_BRIDGES = 4


def lay_roads(canvas: TerrainCanvas, stops: Sequence[Cell], reach: int, report: Report) -> None:
    """Join the stops to each other, to the bridges, and to both ends of the map."""
    dry = ~canvas.terrain["water"]
    aside = canvas.random.uniform(-1, 1) * min(canvas.breadth / 5, 4)
    edges = {end: dry & (canvas.along * end == canvas.along.max()) for end in (-1, 1)}
    ends = [canvas.least(abs(canvas.across - aside * end) + 2 * canvas.levels, edges[end]) for end in edges]
    flank = dry & (canvas.across * canvas.random.choice((-1, 1)) == canvas.across.max())
    flank_cost = abs(canvas.along) / 3 + 3 * canvas.noise(3) + canvas.levels
    if canvas.breadth > 9:
        ends.append(canvas.least(flank_cost, flank))
    builder = _RoadBuilder(canvas)
    links = _links(list(dict.fromkeys([*stops, *ends])))
    for number, (start, end) in enumerate(links):
        report("Laying roads", number / len(links))
        builder.join(start, end)
    for bridge, banks in _more_bridges(canvas, reach):
        roads = canvas.terrain["road"] & dry
        for bank, other in (banks, banks[::-1]):
            near, far = canvas.blank.distances_from(bank), canvas.blank.distances_from(other)
            builder.join(bank, canvas.least(near + np.where(far <= near, 99.0, 0.0), roads), lane=True)
        builder.lay([bridge])


def _links(stops: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """Return the pairs with no third stop nearer to both, shortest first. They join up every stop."""
    xs, ys = np.array(stops).T
    gaps = (xs - xs[:, None]) ** 2 + (ys - ys[:, None]) ** 2
    links = [
        (int(gaps[one, other]), stops[one], stops[other])
        for one in range(len(stops))
        for other in np.flatnonzero(np.maximum(gaps[one], gaps).min(axis=1) >= gaps[one]).tolist()
        if one < other
    ]
    return [(start, end) for _, start, end in sorted(links)]


class _RoadBuilder:
    def __init__(self, canvas: TerrainCanvas) -> None:
        self.canvas = canvas
        water = canvas.terrain["water"]
        costs = 10 + 7 * canvas.levels * canvas.levels + 7 * canvas.noise(3) + _BRIDGING * water
        costs += 8 * canvas.rim()
        self.costs: list[list[int]] = costs.astype(np.int64).tolist()
        self.wet: list[list[bool]] = water.tolist()
        # What the search reckons for each step still to go. On a vast map it settles for a good way.
        self.step_estimate = 8 if water.size < 10_000 else 20
        self.laid: set[Cell] = set()

    def join(self, start: Cell, end: Cell, lane: bool = False) -> None:
        """Lay the easiest road. A `lane` ends at the first road that it meets, and builds no bridge."""
        way = list(self._easiest(start, end))[::-1]
        if lane:
            way = list(takewhile(lambda cell: cell not in self.laid, way))
            way = way[:1] if any(self.wet[y][x] for x, y in way) else way
        self.lay(way)

    def lay(self, cells: Sequence[Cell]) -> None:
        way = [cell for cell in cells if cell not in self.laid]
        self.laid.update(way)
        for x, y in way:
            self.canvas.put("road", (x, y))
            self.costs[y][x] = _ON_A_ROAD
        for x, y in {near for cell in way for near in self.canvas.blank.neighbours(cell)} - self.laid:
            self.costs[y][x] += _BESIDE_A_ROAD

    def _easiest(self, start: Cell, end: Cell) -> Iterator[Cell]:
        grid, wet = self.canvas.grid, self.wet
        came_from: dict[Cell, Cell] = {}
        queue = [(0, 0, start, start)]
        while end not in came_from:
            _, spent, cell, before = heappop(queue)
            if cell in came_from:
                continue
            came_from[cell], (x0, y0) = before, cell
            for x, y in self.canvas.blank.neighbours(cell):
                diagonal = not grid.is_hex and x != x0 and y != y0
                crosses_water = diagonal and (wet[y][x] or wet[y0][x] or wet[y][x0] or wet[y0][x0])
                if (x, y) not in came_from and not crosses_water:  # a bridge lies square to its river
                    total = spent + self.costs[y][x] * (3 if diagonal else 2) // 2
                    estimate = total + self.step_estimate * grid.distance((x, y), end)
                    heappush(queue, (estimate, total, (x, y), cell))
        yield end
        while end != start:
            yield (end := came_from[end])


def _more_bridges(canvas: TerrainCanvas, reach: int) -> Iterator[tuple[Cell, tuple[Cell, Cell]]]:
    """Yield crossings and their banks within `reach` of the middle, so no one bridge decides the battle."""
    water, steps = canvas.terrain["water"], canvas.grid.steps
    near = (abs(canvas.along) <= reach) & (abs(canvas.across) <= min(reach, canvas.breadth / 2 - 1))
    bridges = canvas.blank.cells_where(water & canvas.terrain["road"])
    for cell in (cell for course in canvas.rivers for cell in course if near[cell[::-1]]):
        if any(canvas.grid.distance(cell, bridge) <= _BETWEEN_BRIDGES for bridge in bridges):
            continue
        about, half = canvas.grid.neighbours(cell), len(steps) // 2
        for turn in range(0, half, 1 if canvas.grid.is_hex else 2):
            banks = about[turn], about[turn + half]
            arcs = ((about * 2)[first + 1 : first + half] for first in (turn, turn + half))
            flows = all(any(canvas.has("water", one) for one in arc) for arc in arcs)
            if flows and all(bank in canvas.blank and not canvas.has("water", bank) for bank in banks):
                yield cell, banks
                bridges.append(cell)
                break
