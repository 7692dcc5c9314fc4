"""Where the sides start for each mission, and how far they have to march."""

from collections.abc import Iterator, Sequence
from itertools import islice, product
from typing import Any, NamedTuple

import numpy as np

from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Cell, Mask
from game.board.terrain_map import CellTerrain
from game.engine.setup import Setup
from game.generate.armies import SideForce, teams_of
from game.generate.canvas import Field, TerrainCanvas
from game.generate.plan import ATTACK, BREAKTHROUGH, CONVOY, FREE_FOR_ALL, MEETING, RAID

# The way from the middle to each side of a free-for-all, along and across. They are tabled for the
# reason that canvas.py gives.
_BEARINGS = {
    2: ((-1, 0), (1, 0)),
    3: ((-1, 0), (0.5, -0.87), (0.5, 0.87)),
    4: ((-0.71, -0.71), (0.71, -0.71), (0.71, 0.71), (-0.71, 0.71)),
    5: ((-1, 0), (-0.31, -0.95), (0.81, -0.59), (0.81, 0.59), (-0.31, 0.95)),
    6: ((-1, 0), (-0.5, -0.87), (0.5, -0.87), (1, 0), (0.5, 0.87), (-0.5, 0.87)),
}
_CONVOY_EXIT_WIDTH = 5


class StartPositions(NamedTuple):
    unfairness: float  # in cells of marching
    cells: dict[str, list[Cell]]  # by side, in the order of its entries
    march: int  # the longest that the mission asks of a unit, in cells of open ground
    way_out: tuple[Cell, ...] = ()  # the first team's exit
    bases: tuple[Cell, ...] = ()  # each side's, in a free-for-all


class _NoRoom(Exception):
    """The ground has too few free cells for a force."""


def start_positions(
    canvas: TerrainCanvas,
    setup: Setup[Any, Any],
    mission: str,
    armies: Sequence[SideForce],
    prizes: Sequence[Cell],
    gap: int,
) -> StartPositions | None:
    """Return the sides' places; None if one has no room, or no way to a prize."""
    ground = _Ground(canvas, setup, armies, prizes, gap)
    try:
        if mission == MEETING:
            return _face_to_face(ground, *teams_of(armies))
        if mission == FREE_FOR_ALL:
            return _in_a_ring(ground, armies)
        return _against_a_defence(ground, mission, *teams_of(armies))
    except _NoRoom:
        return None


def _marching_cost(cell: CellTerrain) -> int:
    is_hard = not cell.paved and ("water" in cell.terrain or "hills" in cell.terrain)
    return 1 + cell.slow + is_hard


class _Ground:
    """A map as the armies find it. `free` has the firm cells from which every unit can get to every prize."""

    def __init__(
        self,
        canvas: TerrainCanvas,
        setup: Setup[Any, Any],
        armies: Sequence[SideForce],
        prizes: Sequence[Cell],
        gap: int,
    ) -> None:
        self.canvas, self.prizes, self.gap = canvas, prizes, gap
        board, land, why_blocked = setup.board, setup.landscape(), setup.rules.mechanics.why_blocked
        examples = board.examples().values()
        units = [unit for army in armies for unit in army.units]
        is_open = np.array([not any(why_blocked(land, unit, cell) for unit in units) for cell in examples])
        self.costs = np.where(is_open[board.index], land.per_cell(_marching_cost), 0)
        self.cover = land.per_cell(lambda cell: int(cell.cover))
        self.graph = DistanceGraph(board, self.costs.astype(np.int32))
        self.marches = np.array([self.graph.distances([prize]) for prize in prizes], np.int64)
        reachable = (self.costs > 0) & (self.marches.max(axis=0) < UNREACHABLE)
        is_firm = ~canvas.terrain["water"] & (self.costs < 3) & (canvas.levels < 2)
        self.free = reachable & is_firm & ~board.mask_of(prizes)

    def take(self, count: int, cost: Field, among: Mask | bool = True) -> list[Cell]:
        """Return the free cells of least cost, from one flank to the other. They are then free no longer."""
        rows, columns = np.nonzero(self.free & among)
        if len(rows) < count:
            raise _NoRoom
        best = np.argsort(cost[rows, columns], kind="stable")[:count]
        best = best[np.argsort(self.canvas.across[rows[best], columns[best]], kind="stable")]
        self.free[rows[best], columns[best]] = False
        return list(zip(columns[best].tolist(), rows[best].tolist(), strict=True))

    def off(self, along: float, across: float = 0, depth: float = 1) -> Field:
        """Return how far each cell is from a point. A greater `depth` makes ranks of the nearest cells."""
        return np.asarray(depth * abs(self.canvas.along - along) + abs(self.canvas.across - across))

    def bearing_of(self, cell: Cell) -> tuple[float, float]:
        return float(self.canvas.along[cell[::-1]]), float(self.canvas.across[cell[::-1]])


def _shared_out(cells: Sequence[Cell], counts: dict[str, int]) -> dict[str, list[Cell]]:
    left = iter(cells)
    return {side: list(islice(left, count)) for side, count in counts.items()}


def _present(team: Sequence[SideForce]) -> dict[str, int]:
    return {army.side.id: army.present for army in team}


def _face_to_face(ground: _Ground, first: Sequence[SideForce], second: Sequence[SideForce]) -> StartPositions:
    """Return the pair of places at the two ends that gives the most even marches."""
    count, other_count = (sum(_present(team).values()) for team in (first, second))

    def choices(end: int, units: int) -> Iterator[tuple[list[Cell], list[int], int]]:
        for cells in _formations(ground.canvas, ground.free, end, ground.gap, units):
            columns, rows = np.array(cells).T
            marches = ground.marches[:, rows, columns].sum(axis=1) * count // units
            yield cells, marches.tolist(), int(ground.costs[rows, columns].sum()) * count // units

    pairs = []
    for (near, ours, our_cost), (far, theirs, their_cost) in product(
        choices(-1, count), choices(1, other_count)
    ):
        flanks = sum(abs(a - b) for a, b in zip(sorted(ours[1:]), sorted(theirs[1:]), strict=True))
        detour = max(0, max(ours + theirs) - (ground.gap * 0.75 + 1) * count)
        unfairness = abs(ours[0] - theirs[0]) + (flanks + abs(our_cost - their_cost) + detour) / 2
        pairs.append((unfairness / count, near, far))
    if not pairs:
        raise _NoRoom
    unfairness, near, far = min(pairs, key=lambda pair: pair[0])
    march = max(int(ground.marches[0][cell[::-1]]) for cell in near + far)
    return StartPositions(
        unfairness, _shared_out(near, _present(first)) | _shared_out(far, _present(second)), march
    )


def _formations(canvas: TerrainCanvas, free: Mask, end: int, gap: int, count: int) -> Iterator[list[Cell]]:
    """Yield ranks at one end: a little forward or back, and to the left or right."""
    near = abs(canvas.along) + abs(canvas.across) < 2 * gap + 4
    rows, columns = np.nonzero(free & near & (canvas.along * end > 0))
    back, aside = canvas.along[rows, columns] * end, canvas.across[rows, columns] * end
    if len(rows) < count:
        return
    for depth, shift in product((0, 1, -1), (0, 1, -1, 2, -2, 3, -3)):
        middle = shift * canvas.breadth / max(canvas.breadth, 14)
        off_ideal = 2.2 * abs(back - gap / 2 - depth) + abs(aside - middle)
        nearest = np.argsort(off_ideal, kind="stable")[:count]
        nearest = nearest[np.argsort(aside[nearest], kind="stable")]  # so that groups stand together
        yield list(zip(columns[nearest].tolist(), rows[nearest].tolist(), strict=True))


def _in_a_ring(ground: _Ground, armies: Sequence[SideForce]) -> StartPositions:
    """Return a base for each side, all about as long a march from the middle, with its units round it."""
    canvas, to_middle = ground.canvas, ground.marches[0]
    along, across = ground.bearing_of(ground.prizes[0])
    reach = ground.gap / 2
    width = min(reach, canvas.breadth / 2 - 0.5)
    radius = reach if len(armies) == 2 else (reach + width) / 2
    bases = [
        ground.take(1, ground.off(along + x * reach, across + y * width) + 1.5 * abs(to_middle - radius))[0]
        for x, y in _BEARINGS[len(armies)]
    ]
    cells = {
        army.side.id: ground.take(army.present, ground.graph.distances([base]) + abs(to_middle - radius))
        for army, base in zip(armies, bases, strict=True)
    }
    marches = [[int(to_middle[cell[::-1]]) for cell in own] for own in cells.values()]
    means = [sum(own) / len(own) for own in marches]
    return StartPositions(max(means) - min(means), cells, max(map(max, marches)), bases=tuple(bases))


def _against_a_defence(
    ground: _Ground, mission: str, attackers: Sequence[SideForce], defenders: Sequence[SideForce]
) -> StartPositions:
    """Return the attackers at one end, the defenders at their posts, and their reserves at the other end."""
    canvas, half = ground.canvas, ground.gap / 2
    way_out = _way_out(ground, mission)
    attack = ground.take(sum(_present(attackers).values()), ground.off(-half, depth=2.2), canvas.along < 0)
    posts, guards = _posts(ground, mission), sum(_present(defenders).values())
    defence = []
    for number, post in enumerate(posts):
        count = len(range((number - len(posts) // 2) % len(posts), guards, len(posts)))  # the middle first
        defence += ground.take(
            count, ground.off(*post) - 1.5 * ground.cover, canvas.along >= min(post[0], 0) - 1
        )
    cells = _shared_out(attack, _present(attackers)) | _shared_out(defence, _present(defenders))
    for army in defenders:
        cells[army.side.id] += ground.take(army.reserves, ground.off(half, depth=2.2))
    goals = ground.prizes[:1] if mission in (ATTACK, RAID) else way_out
    to_goal = ground.graph.distances(goals)
    march = max(int(to_goal[cell[::-1]]) for cell in attack)
    straight = max(min(canvas.grid.distance(cell, goal) for goal in goals) for cell in attack)
    way_on = min(int(to_goal[cell[::-1]]) for cell in way_out) if mission == RAID else 0
    return StartPositions(max(march - 1.3 * straight, 0), cells, march + way_on, way_out)


def _way_out(ground: _Ground, mission: str) -> tuple[Cell, ...]:
    """Return the cells by which the attackers leave, and keep units from starting on them."""
    if mission == ATTACK:
        return ()
    canvas, beyond = ground.canvas, ground.canvas.along
    line = (beyond == beyond[beyond <= ground.gap / 2 + 2].max()) & (abs(canvas.across) <= ground.gap)
    if not (line & ground.free).any():
        raise _NoRoom
    if mission == CONVOY:
        road_end = canvas.least(
            abs(canvas.across) - canvas.breadth * canvas.terrain["road"], line & ground.free
        )
        line &= canvas.blank.distances_from(road_end) <= _CONVOY_EXIT_WIDTH // 2
    ground.free &= ~line
    return tuple(canvas.blank.cells_where(line))


def _posts(ground: _Ground, mission: str) -> list[tuple[float, float]]:
    """Return the points that the defenders gather round, from one flank to the other."""
    wing = min(ground.canvas.breadth, ground.gap) * 0.3
    if mission == BREAKTHROUGH:
        return [(ground.gap / 5, across) for across in (-wing, 0, wing)]
    if mission == CONVOY:
        return [(ground.gap / 4, across) for across in (-wing, wing)]
    guarded = ground.prizes if mission == ATTACK else ground.prizes[:1]
    return sorted(map(ground.bearing_of, guarded), key=lambda post: post[1])
