"""Roads that join the places by the easiest ground, and bridges where they meet a river."""

from collections.abc import Iterator, Sequence
from heapq import heappop, heappush
from itertools import takewhile

import numpy as np

from game.board.grid import Cell
from game.generate.canvas import TerrainCanvas

_ON_A_ROAD, _BESIDE_A_ROAD, _BRIDGING = 6, 9, 45  # beside 10 for a step over level ground
_BETWEEN_BRIDGES = 4


def lay_roads(plot: TerrainCanvas, stops: Sequence[Cell], reach: int) -> None:
    """Join the stops to each other, to the bridges, and to both ends of the map."""
    dry = ~plot.terrain["water"]
    aside = plot.random.uniform(-1, 1) * min(plot.breadth / 5, 4)
    ends = [
        plot.least(
            abs(plot.across - aside * end) + 2 * plot.levels, dry & (plot.along * end == plot.along.max())
        )
        for end in (-1, 1)
    ]
    flank = dry & (plot.across * plot.random.choice((-1, 1)) == plot.across.max())
    ends += [plot.least(abs(plot.along) / 3 + 3 * plot.noise(3) + plot.levels, flank)] * (plot.breadth > 9)
    surveyor = _RoadBuilder(plot)
    for start, end in _links(list(dict.fromkeys([*stops, *ends]))):
        surveyor.join(start, end)
    for bridge, banks in _more_bridges(plot, reach):
        roads = plot.terrain["road"] & dry
        for bank, other in (banks, banks[::-1]):
            near, far = plot.blank.distances_from(bank), plot.blank.distances_from(other)
            surveyor.join(bank, plot.least(near + 99.0 * (far <= near), roads), dry_shod=True)
        surveyor.lay([bridge])


def _links(stops: Sequence[Cell]) -> list[tuple[Cell, Cell]]:
    """The pairs that have no third stop nearer to both, shortest first. These always join up every stop."""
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
    def __init__(self, plot: TerrainCanvas) -> None:
        self.plot = plot
        water = plot.terrain["water"]
        costs = 10 + 7 * plot.levels * plot.levels + 7 * plot.noise(3) + _BRIDGING * water
        costs += 8 * plot.rim()
        self.costs: list[list[int]] = costs.astype(np.int64).tolist()
        self.wet: list[list[bool]] = water.tolist()
        # What the search reckons for each step still to go. On a vast map it settles for a good way.
        self.haste = 8 if water.size < 10_000 else 20
        self.laid: set[Cell] = set()

    def join(self, start: Cell, end: Cell, dry_shod: bool = False) -> None:
        """`dry_shod` makes a lane: it ends at the first road that it meets, and builds no bridge."""
        way = list(self._easiest(start, end))[::-1]
        if dry_shod:
            way = list(takewhile(lambda cell: cell not in self.laid, way))
            way = way[:1] if any(self.wet[y][x] for x, y in way) else way
        self.lay(way)

    def lay(self, cells: Sequence[Cell]) -> None:
        way = [cell for cell in cells if cell not in self.laid]
        self.laid.update(way)
        for x, y in way:
            self.plot.put("road", (x, y))
            self.costs[y][x] = _ON_A_ROAD
        for x, y in {near for cell in way for near in self.plot.blank.neighbours(cell)} - self.laid:
            self.costs[y][x] += _BESIDE_A_ROAD

    def _easiest(self, start: Cell, end: Cell) -> Iterator[Cell]:
        grid, wet = self.plot.grid, self.wet
        came: dict[Cell, Cell] = {}
        queue = [(0, 0, start, start)]
        while end not in came:
            _, spent, cell, before = heappop(queue)
            if cell in came:
                continue
            came[cell] = before
            for x, y in self.plot.blank.neighbours(cell):
                diagonal = not grid.is_hex and x != cell[0] and y != cell[1]
                splashes = diagonal and (
                    wet[y][x] or wet[cell[1]][x] or wet[y][cell[0]] or wet[cell[1]][cell[0]]
                )
                if (x, y) not in came and not splashes:  # a bridge lies square to its river
                    total = spent + self.costs[y][x] * (3 if diagonal else 2) // 2
                    heappush(queue, (total + self.haste * grid.distance((x, y), end), total, (x, y), cell))
        yield end
        while end != start:
            yield (end := came[end])


def _more_bridges(plot: TerrainCanvas, reach: int) -> Iterator[tuple[Cell, tuple[Cell, Cell]]]:
    """Crossings, with their banks, within `reach` of the middle, so that no one bridge decides the battle."""
    water, steps = plot.terrain["water"], plot.grid.steps
    near = (abs(plot.along) <= reach) & (abs(plot.across) <= min(reach, plot.breadth / 2 - 1))
    bridges = plot.blank.cells_where(water & plot.terrain["road"])
    for cell in (cell for course in plot.rivers for cell in course if near[cell[::-1]]):
        if any(plot.grid.distance(cell, bridge) <= _BETWEEN_BRIDGES for bridge in bridges):
            continue
        about, half = plot.grid.neighbours(cell), len(steps) // 2
        for turn in range(0, half, 1 if plot.grid.is_hex else 2):
            banks = about[turn], about[turn + half]
            flows = all(
                any(
                    one in plot.blank and plot.has("water", one)
                    for one in (about * 2)[first + 1 : first + half]
                )
                for first in (turn, turn + half)
            )
            if flows and all(bank in plot.blank and not plot.has("water", bank) for bank in banks):
                yield cell, banks
                bridges.append(cell)
                break
