"""The line between every two cells of a board, and the harm that units do along each kind of line."""

from functools import cached_property
from typing import Any

import numpy as np
from msgspec.structs import replace

from game.aikit.fight_model import MOST_SHELTER, Bytes, FightModel, Floats
from game.board.distance_field import neighbour_table
from game.board.grid import Cell
from game.board.nearby_sight import BLOCKED
from game.board.viewshed import viewshed
from game.engine.position import AnyPosition, Position
from game.engine.state import State, Unit
from game.plugin.ruleset import rules_of

# A kind of line is a number: its length and grade of shelter, or UNSEEN and its length. Lower is better.
FARTHEST = 31  # cells; all longer lines are alike
_GRADES = MOST_SHELTER + 1
UNSEEN = (FARTHEST + 1) * _GRADES
KINDS = UNSEEN + FARTHEST + 1
MOST_STEPS = 12
_FEW_EDITS = 24  # up to which the sight lines of the unedited board will do
AnyModel = FightModel[Any, Any]


def ground_of(position: AnyPosition, model: AnyModel) -> "Ground":
    return position.land.remember_map(Ground, lambda: Ground(position, model))


def harms_of(position: AnyPosition, model: AnyModel) -> "Harms":
    bare = Position(position.setup, State(units={}, edits=_edits_for_sight(position)))
    return bare.land.remember_map(Harms, lambda: Harms(bare, model))


def _at_the_best_range(harms: Floats) -> Floats:
    """Return the harms of a unit that may stop short: along a line, the most of any as long or longer."""
    farthest_first = harms[:UNSEEN].reshape(-1, _GRADES)[::-1]
    return np.concatenate([np.maximum.accumulate(farthest_first)[::-1].ravel(), harms[UNSEEN:]])


def _edits_for_sight(position: AnyPosition) -> Any:
    return position.state.edits if len(position.state.edits) > _FEW_EDITS else ()


class Ground:
    """Arrays over every pair of cells, by their flat places: from the first to the second."""

    def __init__(self, position: AnyPosition, model: AnyModel) -> None:
        self._land = land = position.land
        self.board = board = land.board
        sighted = position.setup.landscape(_edits_for_sight(position))
        self.gaps, verdicts = sighted.remember_map(
            "every line",
            lambda: (
                np.array([board.distances_from(one).ravel().clip(1, FARTHEST) for one in board], np.uint8),
                np.array([viewshed(sighted, cell).ravel() for cell in board], np.uint8),
            ),
        )
        grades = model.shelter(position, verdicts)
        self.shelter: Floats = np.asarray(grades.diagonal() / MOST_SHELTER, np.float32)
        self.lines: Bytes = np.where(verdicts == BLOCKED, UNSEEN + self.gaps, self.gaps * _GRADES + grades)
        self.centres: Floats = np.array([board.grid.centre(cell) for cell in board], np.float32).T

    def place(self, cell: Cell) -> int:
        row, column = self.board.slot(cell)
        return row * self.board.width + column

    @cached_property
    def after_steps(self) -> Bytes:
        """For each number of steps up to MOST_STEPS, the best line that a move of so many can get."""
        board, count = self.board, len(self.lines)
        costs = self._land.per_cell(lambda ground: 0 if ground.closed else 1 + ground.slow).ravel()
        neighbours = neighbour_table(board.grid, board.left, board.top, board.width, board.height)
        best = np.empty((MOST_STEPS + 1, count, count), np.uint8)
        best[0] = self.lines
        entered = np.full((count + 1, count), KINDS, np.uint8)  # the last row is off the board
        for steps in range(1, MOST_STEPS + 1):
            for cost in (1, 2):
                cells = np.flatnonzero(costs == cost)
                entered[cells] = best[max(steps - cost, 0), cells]
            np.minimum(best[steps - 1], entered[neighbours.T].min(axis=0), out=best[steps])
        return best


class Harms:
    """The rule set's exact odds for each kind of line, found by standing two units on an example of it."""

    def __init__(self, bare: AnyPosition, model: AnyModel) -> None:
        self._bare, self._model = bare, model
        self._known: dict[tuple[Unit, Unit], Floats] = {}
        ground, land = ground_of(bare, model), bare.land
        self._board, count = ground.board, len(ground.lines)
        is_open = land.per_cell(lambda cell: not cell.closed).ravel() > 0
        is_plain = is_open & (land.per_cell(lambda cell: cell.slow or cell.cover).ravel() == 0)
        levels = land.elevations.ravel()
        apart = ~np.eye(count, dtype=bool) & (ground.gaps < FARTHEST)
        usual = apart & is_plain[:, None] & is_open & (levels[:, None] == levels)
        self._examples = np.full(KINDS, -1)
        for pairs in map(np.flatnonzero, (apart, usual)):  # the usual ones replace the others
            self._examples[ground.lines.take(pairs)] = pairs

    def between(self, unit: Unit, target: Unit) -> Floats:
        """Return the harm along each kind of line, standing and on the move. The units must be `plain`."""
        if (harms := self._known.get((unit, target))) is None:
            harms = self._known[unit, target] = self._worked_out(unit, target)
        return harms

    def _worked_out(self, unit: Unit, target: Unit) -> Floats:
        harms = np.zeros(KINDS, np.float32)
        for band in rules_of(self._bare.setup).analysis.ranges(self._bare, unit):
            gaps = np.arange(min(band.nearest, FARTHEST), min(band.farthest, FARTHEST) + 1)
            kinds = [gaps * _GRADES + grade for grade in range(_GRADES)]
            harm = 0.0  # a kind with no example is taken for the one before it
            for alike in kinds if band.needs_sight else [UNSEEN + gaps, *kinds]:
                if len(gaps) and (pair := int(self._examples[alike].max())) >= 0:
                    start, end = map(self._board.cell_at, divmod(pair, self._board.index.size))
                    harm = self._model.harm(self._bare, replace(unit, at=start), replace(target, at=end))
                harms[alike] = harm
        return np.array([harms, _at_the_best_range(harms)])
