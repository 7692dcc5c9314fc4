"""A rough model of the rest of the battle, quick enough to run for hundreds of plans at once.

Units slide toward their goals and wear down whoever is near. It knows distances over the real terrain, but
not sight or cover. The same guesses at the enemy's goals, and the same luck, meet every plan.

`_capture` and `_scores` restate capture and victory from game.rulekit.victory. They cannot ask the rules:
those judge one position of whole units in cells, and these judge thousands at once, in which units are
fractions that stand between cells.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from game.aikit.weights import Distance, Plan, rounds_left
from game.board.grid import Cell
from game.engine.position import Position
from game.engine.view import View
from game.plugin.ruleset import ai_of
from game.rulekit.conditions import strength_left

Floats = NDArray[np.float32]
Ints = NDArray[np.intp]
_GUESSES = 40
_HORIZON = 12  # rounds
_MOST_UNITS, _MOST_OBJECTIVES = 32, 8  # past these it costs too much, and `normal`'s plan stands
_CHANGES = 4  # of one unit's goal, that a search may make
_GAIN = 0.025  # in the chance of winning, for which a change is worth making
_WINDING = 1.2  # how much longer than a straight line a way is, where it has not been measured
_SIGHT = 9  # cells, over which the chance of a clear line falls to about a third
_FAR = 30  # cells; all longer ranges are alike


def can_model(position: Position[Any, Any]) -> bool:
    return 0 < len(position.state.objectives) <= _MOST_OBJECTIVES and len(position.occupants) <= _MOST_UNITS


class Planner:
    """A maker of one plan for one decision, however many guesses at the enemy's moves ask for it."""

    def __init__(self, position: Position[Any, Any], side: str) -> None:
        self._position, self._side = position, side
        self._plan: Plan | None = None

    def __call__(self, usual: dict[str, Cell], distance: Distance) -> Plan:
        if not can_model(self._position):
            return Plan(usual)
        self._plan = self._plan or self._improved(usual, BattleModel(self._position, self._side, distance))
        return self._plan

    def _improved(self, usual: dict[str, Cell], model: "BattleModel") -> Plan:
        """Return the usual goals, changed one unit at a time for as long as that helps."""
        cells, names = [one.at for one in self._position.state.objectives], [unit.id for unit in model.ours]
        if not names:
            return Plan(usual)
        pairs = zip(names, model.nearest, strict=True)
        goals = np.array([cells.index(usual[name]) if name in usual else near for name, near in pairs])
        own = [place for place, unit in enumerate(model.ours) if unit.side == self._side]
        for _ in range(_CHANGES):
            plans = np.tile(goals, (len(names), len(cells), 1))
            plans[np.arange(len(names)), :, np.arange(len(names))] = np.arange(len(cells))
            plans = np.vstack([goals, np.unique(plans[own].reshape(-1, len(names)), axis=0)])
            chances = model.win_chances(plans)
            if chances.max() < chances[0] + _GAIN:
                break
            goals = plans[chances.argmax()]
        chosen = {name: cells[goal] for name, goal in zip(names, goals, strict=True)}
        return Plan(usual | chosen, dict(zip(names, _costs_of_delay(model, goals), strict=True)))


def _costs_of_delay(model: "BattleModel", goals: Ints) -> list[float]:
    """Return what each unit's delay would cost.

    It tries three rounds as well as one: one seldom costs much, so a unit could put off going for ever.
    """
    each = np.eye(len(goals), dtype=np.intp)
    waits = np.vstack([0 * goals, each, 3 * each])
    chances = model.win_chances(np.tile(goals, (len(waits), 1)), waits)
    brief, long = (chances[0] - chances[1:]).reshape(2, -1)
    return list(map(float, np.maximum(brief, long / 2).clip(0)))


def win_estimate(position: Position[Any, Any], view: View[Any, Any]) -> float:
    """Estimate the chance of winning for the view's side, from a position that could follow from it."""
    setup, sides, result = view.setup, view.setup.side_ids, position.state.result
    ours = sum(strength_left(position, side) for side in setup.allies(view.side))
    theirs = sum(strength_left(position, side) for side in setup.opponents(view.side))
    edge = 2 * (ours - theirs) / max(sum(strength_left(view, side) for side in sides), 1)
    if result is not None:
        return (0.5 if result.winner is None else 1.1 if view.side in result.winners else -0.1) + 0.3 * edge
    if not can_model(position):
        return 0.5 + edge
    model = BattleModel(position, view.side)
    return float(model.win_chances(np.array([model.nearest], np.intp))[0])


class BattleModel:
    """A battle in arrays. They run over units, ours first, and then over each plan with each guess.

    Ours are the whole team's, and all the other teams count as one enemy.
    """

    def __init__(self, position: Position[Any, Any], side: str, distance: Distance | None = None) -> None:
        profile, grid = ai_of(position.setup).search_profile, position.grid
        objectives = position.state.objectives
        placed = (unit for unit in position.units.values() if unit.in_play and position.cell_or_none(unit))
        summaries = {unit.id: summary for unit in placed if (summary := profile.summarise(position, unit))}
        allies, units = position.setup.allies(side), [position.units[name] for name in summaries]
        self.ours = [unit for unit in units if unit.side in allies]
        units = [*self.ours, *(unit for unit in units if unit.side not in allies)]
        self._rounds = min(rounds_left(position), _HORIZON)
        self._points = _floats([one.points for one in objectives])
        self._owners = np.array([1 if one.owner in allies else -1 if one.owner else 0 for one in objectives])
        self._sides = np.where(np.arange(len(units)) < len(self.ours), 1, -1)

        def centres(cells: Sequence[Cell]) -> Floats:
            return _floats([grid.centre(cell) for cell in cells]).reshape(-1, 2).T

        def measured(unit: Any, goal: Cell) -> float:
            gap = grid.distance(position.cell_of(unit), goal)
            if gap <= 1:
                return 0
            return max((distance(unit, goal) if distance else gap * _WINDING) - 1, 0)

        self._starts = centres([position.cell_of(unit) for unit in units])
        self._objectives = centres([one.at for one in objectives])
        distances = [[measured(unit, one.at) for one in objectives] for unit in units]
        self._distances = _floats(distances).reshape(-1, len(objectives))
        hops = [[max(_WINDING * grid.distance(a.at, b.at) - 2, 0) for b in objectives] for a in objectives]
        self._hops = _floats(hops)
        self.nearest: list[int] = self._distances[: len(self.ours)].argmin(axis=1).tolist()
        self._strengths = _floats([max(position.setup.rules.mechanics.strength(unit), 1) for unit in units])
        in_order = [summaries[unit.id] for unit in units]
        self._paces = _floats([(one.pace, one.fighting_pace) for one in in_order]).reshape(-1, 2).T
        self._moved = np.array([one.has_moved for one in in_order], np.intp)
        gaps = np.arange(_FAR + 1)
        harms = [[next((h for most, h in one.harms if gap <= most), 0) for gap in gaps] for one in in_order]
        falloff = _floats(profile.weights.casualty_scale * np.exp(-gaps / _SIGHT))
        self._harms = _floats(harms).reshape(-1, len(gaps)) * falloff

        random = np.random.default_rng(0)  # always the same, or its plans would waver for no reason
        self._luck = _floats(random.exponential(1, (self._rounds, len(units), _GUESSES)))
        self._breaks_at = _floats(random.uniform(0, 0.55, (len(units), _GUESSES)))
        appeal = np.sqrt(self._points + 0.1) * np.where(self._owners < 0, 0.6, 1)
        appeal = appeal / (3 + self._distances[len(self.ours) :])
        whims = random.lognormal(0, 0.25, (*appeal.shape, _GUESSES))
        self._their_goals = (appeal[..., None] * whims).argmax(axis=1)

    def win_chances(self, plans: Ints, waits: Ints | None = None) -> Floats:
        """Estimate the chance of winning for each row of our units' goals, after any `waits` in rounds."""
        count, ours = len(plans), len(self.ours)
        goals = np.vstack([plans.T.repeat(_GUESSES, axis=1), np.tile(self._their_goals, count)])
        to_go = np.take_along_axis(self._distances, goals, 1)
        where = self._starts[..., None].repeat(goals.shape[1], 2)
        left, owners = np.ones(goals.shape, np.float32), self._owners[:, None].repeat(goals.shape[1], 1)
        breaks_at, sets_off = np.tile(self._breaks_at, count), self._moved[:, None].repeat(goals.shape[1], 1)
        if waits is not None:
            sets_off[:ours] += waits.T.repeat(_GUESSES, axis=1)
        firing = self._fire(where[..., :1], left[:, :1])[1]  # all trials start alike
        for turn, luck in enumerate(np.tile(self._luck, count)):
            step = np.where(firing, self._paces[1, :, None], self._paces[0, :, None]) * (turn >= sets_off)
            where += (self._objectives.take(goals, axis=1) - where) * np.minimum(step / (to_go + 1), 1)
            to_go = np.maximum(to_go - step, 0)
            harm, firing = self._fire(where, left * luck)
            left -= harm / self._strengths[:, None]
            left *= left > breaks_at
            owners = self._capture(owners, goals, to_go, left > 0)
        return _floats(self._scores(left, owners).reshape(count, _GUESSES).mean(axis=1))

    def _fire(self, where: Floats, firepower: Floats) -> tuple[Floats, NDArray[np.bool_]]:
        """Return the harm that each unit takes, and whether it has a good target. Most fire goes to that."""
        us, them = slice(len(self.ours)), slice(len(self.ours), None)
        apart = where[:, us, None] - where[:, None, them]
        apart *= apart
        lengths = np.sqrt(apart[0] + apart[1])
        lengths += 0.5
        gaps = np.minimum(lengths, _FAR, out=lengths).astype(np.int32)
        rows, taken, firing = (_FAR + 1) * np.arange(len(self._harms), dtype=np.int32)[:, None, None], [], []
        for shooters, targets, ranges in ((us, them, gaps), (them, us, gaps.swapaxes(0, 1))):
            harms = self._harms.take(rows[shooters] + ranges)
            harms *= _floats(firepower[targets] > 0)
            choice = harms * harms
            choice *= choice
            choice /= choice.sum(axis=1, keepdims=True) + 1e-20
            harms *= choice
            taken.append((firepower[shooters, None] * harms).sum(axis=0))
            firing.append(harms.sum(axis=1) > 0.4 * self._harms[shooters].max(axis=1, keepdims=True))
        return np.vstack(taken[::-1]), np.vstack(firing)

    def _capture(self, owners: Ints, goals: Ints, to_go: Floats, alive: NDArray[np.bool_]) -> Ints:
        """Return the owners after a round, and send a unit whose objective is safe on to another."""
        ours = len(self.ours)
        bound_for = (goals == np.arange(len(owners))[:, None, None]) & alive
        there = bound_for & (to_go <= 0)
        alone = there[:, :ours].any(axis=1).astype(np.intp) - there[:, ours:].any(axis=1)
        owners = np.where(alone, alone, owners)
        us, them = slice(ours), slice(ours, None)
        for side, friends, enemies in ((1, us, them), (-1, them, us)):
            safe = (owners == side) & ~bound_for[:, enemies].any(axis=1) & (owners != side).any(axis=0)
            units, trials = (there[:, friends] & safe[:, None]).any(axis=0).nonzero()
            hops = np.where(owners[:, trials] == side, np.inf, self._hops[:, goals[friends][units, trials]])
            goals[friends][units, trials] = hops.argmin(axis=0)
            to_go[friends][units, trials] = hops.min(axis=0)
        return owners

    def _scores(self, left: Floats, owners: Ints) -> Floats:
        """Return the result, and a little for the margin, so that a lost cause is still fought for."""
        ours, theirs = ((self._strengths * (self._sides == side)) @ left for side in (1, -1))
        edge = 2 * (ours - theirs) / max(self._strengths.sum(), 1)
        lead = self._points @ owners / max(self._points.sum(), 1)
        wiped_out = (ours == 0) | (theirs == 0) & (-1 in self._sides)
        lead = np.where(wiped_out, np.sign(edge), lead)
        return _floats(np.where(lead, lead > 0, 0.5 + 0.5 * np.tanh(4 * edge)) + 0.1 * lead + 0.3 * edge)


def _floats(values: Any) -> Floats:
    return np.asarray(values, np.float32)
