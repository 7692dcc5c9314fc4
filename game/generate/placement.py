"""Setting a battle on a bare board: the sides at opposite ends or in a ring, and objectives between them."""

from collections.abc import Iterable, Mapping, Sequence
from math import cos, sin, tau
from typing import Any

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.board.board import Board
from game.board.distance_field import UNREACHABLE, DistanceGraph
from game.board.grid import Cell, Mask
from game.board.terrain_map import CellTerrain
from game.engine.setup import Setup, Side, Tables
from game.engine.state import Objective, Unit
from game.errors import FieldError
from game.files.base.validate import convert
from game.files.scenario.reader import MOST_UNITS, ScenarioFile, make_unit
from game.plugin.ruleset import RuleSet, rules_of

SIDES = Side("blue"), Side("red")
_FARTHEST = 32  # cells between the sides, so that on a large map they still meet
_REGIONS_TRIED = 40


def unplaced_scenario(
    rules: RuleSet[Any, Any],
    map_name: str,
    entries: Sequence[Iterable[Mapping[str, Any]]],
    title: str = "",
    sides: tuple[Side, ...] = SIDES,
) -> ScenarioFile:
    """Return a scenario for `place_forces`, from each side's units as `random_entries` gives them."""
    units = tuple(
        {"id": f"{side.id}-{number}", "side": side.id, **entry}
        for side, own in zip(sides, entries, strict=True)
        for number, entry in enumerate(own, 1)
    )
    return ScenarioFile(rules=rules.name, map=map_name, title=title, sides=sides, units=units)


def place_forces(
    written: ScenarioFile,
    rules: RuleSet[Any, Any],
    tables: Tables,
    board: Board,
    forces: Sequence[Any] = (None, None),
) -> ScenarioFile:
    """Return the scenario with a place for each unit, and objectives if it has none. Raises FieldError.

    Where the rules have the players deploy, it is left as it is.
    """
    if len(written.units) > MOST_UNITS:
        cause = f"That makes {len(written.units):,} units, over the limit of {MOST_UNITS:,}."
        raise FieldError(("units",), cause)
    if rules.schema.check_deployment:
        return written
    brought = {side.id: force for side, force in zip(written.sides, forces, strict=True)}
    rounds = written.rounds or tables.rounds
    setup: Setup[Any, Any] = Setup(rules, tables, board, written.sides, rounds, forces=brought)
    entries = [convert(data, rules.schema.entry_type, ("units", n)) for n, data in enumerate(written.units)]
    units = {n: make_unit(setup, entry, entry.at, ("units", n)) for n, entry in enumerate(entries)}
    units = {number: unit for number, unit in units.items() if not unit.aboard}
    battlefield = _Battlefield(setup, list(units.values()))
    cells = {number: cell for number in units if (cell := entries[number].at)}
    battlefield.taken.update(cells.values())
    for end, side in enumerate(setup.side_ids):
        waiting = {n: unit for n, unit in units.items() if unit.side == side and n not in cells}
        cells.update(zip(waiting, battlefield.form_up(end, list(waiting.values())), strict=True))
    fronts = [
        [cells[n] for n, unit in units.items() if unit.side == side and cells[n] in board]
        for side in setup.side_ids
    ]
    placed = ({**data, "at": list(cells[n])} if n in cells else data for n, data in enumerate(written.units))
    objectives = written.objectives or battlefield.objectives(fronts)
    return replace(written, units=tuple(placed), objectives=objectives)


def _objective_worth(cell: CellTerrain) -> int:
    shelter, height = 3 if cell.cover and not cell.slow else 0, 2 if cell.elevation > 0 else 0
    return shelter + height + cell.paved - cell.slow - _shunned(cell)


def _shunned(cell: CellTerrain) -> int:
    """Return a cost for ground that nobody would choose to stand on, even where the rules allow it."""
    return _FARTHEST if cell.harm or ("water" in cell.terrain and not cell.paved) else 0


class _Battlefield:
    """The largest stretch of ground that most of the units can cross, measured along and across itself."""

    def __init__(self, setup: Setup[Any, Any], units: Sequence[Unit]) -> None:
        self.rules, self.land, self.board = rules_of(setup), setup.landscape(), setup.board
        self.sides = len(setup.sides)
        self.taken: set[Cell] = set()
        usual = np.zeros(len(self.board.stacks), np.int32)
        for entry, cell in self.board.examples().items():
            usual[entry] = 2 * sum(self._allows(unit, cell) for unit in units) >= len(units)
        is_open = usual[self.board.index]
        self.graph = DistanceGraph(self.board, is_open * self.land.per_cell(lambda cell: 1 + cell.slow))
        self.region = self._largest_region(is_open > 0)
        rows, columns = np.meshgrid(*map(np.arange, self.region.shape), indexing="ij")
        self.upright = bool(np.ptp(rows[self.region]) > np.ptp(columns[self.region]))
        along, across = (rows, columns) if self.upright else (columns, rows)
        low, high = along[self.region].min(), along[self.region].max()
        self.along, self.across = along - (low + high) / 2, across - np.median(across[self.region]).round()
        self.depth = min(max((high - low) / 2 - 1, 0.5), _FARTHEST / 2)

    def _allows(self, unit: Unit, cell: Cell) -> bool:
        return not self.rules.mechanics.why_blocked(self.land, unit, cell)

    def _largest_region(self, unvisited: Mask) -> Mask:
        best = np.zeros_like(unvisited)
        for _ in range(_REGIONS_TRIED):
            if len(left := np.flatnonzero(unvisited)) <= best.sum():
                break
            region = self.graph.distances([self.board.cell_at(int(left[len(left) // 2]))]) < UNREACHABLE
            best, unvisited = max(best, region, key=np.count_nonzero), unvisited & ~region
        if not best.any():
            cause = "This map has no ground that these units can stand on. Choose another."
            raise FieldError(("map",), cause)
        return best

    def _end(self, end: int) -> tuple[NDArray[Any], Mask]:
        """Return how far each cell is from the middle of a side's end, and the cells on that side's half."""
        if self.sides == 2:
            forward = self.along * (1 if end else -1)
            return 2.5 * abs(forward - self.depth) + abs(self.across), forward > 0
        radius = min(self.depth, max(np.ptp(self.across[self.region]) / 2 - 1, 0.5))
        turn = tau * end / self.sides
        along, across = -radius * cos(turn), -radius * sin(turn)
        return np.hypot(
            self.along - along, self.across - across
        ), self.along * along + self.across * across > 0

    def form_up(self, end: int, units: Sequence[Unit]) -> list[Cell]:
        """Return cells in ranks about the middle of one end. A unit that they do not suit goes nearby."""
        distance, own_half = self._end(end)
        order = np.argsort(distance + self.land.per_cell(_shunned), axis=None, kind="stable")
        joined = list(map(self.board.cell_at, order[(self.region & own_half).ravel()[order]].tolist()))
        cells = []
        for unit in units:
            suited = 4 * sum(self._allows(unit, cell) for cell in joined[:40]) >= len(joined[:40])
            choices = joined if suited else map(self.board.cell_at, order.tolist())
            cell = next((c for c in choices if c not in self.taken and self._allows(unit, c)), None)
            if cell is None:
                cause = f"This map has no room for {unit.name} at its side's end."
                raise FieldError(("map",), f"{cause} Choose a larger map, or fewer units.")
            self.taken.add(cell)
            cells.append(cell)
        return cells

    def objectives(self, fronts: Sequence[Sequence[Cell]]) -> tuple[Objective, ...]:
        """Return up to three objectives, each equally far from the sides, on good ground if any is near."""
        distances = np.array([self.graph.distances(front) for front in fronts], np.int64)
        worth = self.land.per_cell(_objective_worth)
        cost = 2 * np.minimum(np.ptp(distances, axis=0), _FARTHEST) + abs(self.along) / 2 - worth
        gap = 1 if self.sides == 2 else 0  # a small ring has little room inside
        free = self.region & (distances.min(axis=0) > gap)
        wing = min(np.ptp(self.across[self.region]) * 0.3, _FARTHEST / 4)
        left, right = ("west", "east") if self.upright else ("north", "south")
        found = []
        places = ("centre", 0, 2), (f"{left} flank", -wing, 1), (f"{right} flank", wing, 1)
        for name, aside, points in places if self.sides == 2 else places[:1]:  # a ring has no flanks
            if free.any():
                costs = np.where(free, cost + abs(self.across - aside), np.inf)
                cell = self.board.cell_at(int(costs.argmin()))
                found.append(Objective(cell, points, name=f"The {name}"))
                free &= self.board.distances_from(cell) > 2
        return tuple(found)
