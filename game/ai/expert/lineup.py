"""A position in arrays, ready to be valued with its units in many different places."""

from collections.abc import Collection, Iterable, Mapping
from functools import partial
from typing import Any, NamedTuple

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from game.ai.expert.ground import KINDS, MOST_STEPS, AnyModel, ground_of, harms_of
from game.aikit.fight_model import TRAITS, Floats, Stance
from game.aikit.weights import rounds_left
from game.board.distance_field import distances_to
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.rulekit.conditions import strength_left

Ints = NDArray[np.intp]
_LONGEST_WAY = 200  # steps


class Placings(NamedTuple):
    """Some ways in which the units might stand. Each array has a row for a unit, and a column for a way."""

    cells: Ints
    attacks: Floats  # 1 if it can still attack in this round


class Lineup:
    """The units that fight, with a side's whole team first. All other teams count as one enemy.

    Strength and harm are in multiples of the average unit's strength. The `movers` count as having moved.
    """

    def __init__(self, position: AnyPosition, side: str, model: AnyModel, movers: Collection[str]) -> None:
        self.ground, allies = ground_of(position, model), position.setup.allies(side)
        placed = (unit for unit in position.units.values() if unit.in_play and position.cell_or_none(unit))
        found = [(unit, fighter) for unit in placed if (fighter := model.fighter(position, unit))]
        found.sort(key=lambda pair: pair[0].side not in allies)
        units, fighters = [unit for unit, _ in found], [fighter for _, fighter in found]
        self.rows = {unit.id: row for row, unit in enumerate(units)}
        self.ours = sum(unit.side in allies for unit in units)
        is_ours = np.arange(len(units)) < self.ours
        self.teams = floats([is_ours, ~is_ours])  # 1 for each unit in each team
        self.start = Placings(
            np.array([self.ground.place(position.cell_of(unit)) for unit in units], np.intp)[:, None],
            _column(one.attacks for one in fighters),
        )
        usual = sum(one.strength for one in fighters) / max(len(fighters), 1) or 1
        self.strength = _column(max(one.strength / usual, 0.01) for one in fighters)
        self.pace = _column(max(one.pace, 0.5) for one in fighters)
        self.moves = _column(one.moves and not {unit.id, unit.aboard} & {*movers} for unit, one in found)
        self.is_mover = _column(unit.id in movers for unit in units)
        self.fires_first = self.teams[0, :, None] * (1 - self.is_mover[self.ours :].max(initial=0))
        turns = _column(one.turn for one in fighters)
        self.goes_before = floats(turns[:, None] < turns)  # for each unit, and each other
        self.holds = _column(one.holds_ground for one in fighters)
        self.rallies = _column(one.rallies for one in fighters)
        self.hidden = _column(unit.hidden for unit in units)
        self.traits = floats([(*one.traits, *[0] * TRAITS)[:TRAITS] for one in fighters]).reshape(-1, TRAITS)
        reaches = [(one.fighting_pace, one.fighting_pace + round(one.pace)) for one in fighters]
        self.steps = np.minimum(np.array(reaches, np.intp).reshape(-1, 2).T, MOST_STEPS)
        self.riders = [(self.rows[u.id], self.rows[u.aboard]) for u in units if u.aboard in self.rows]
        groups = [(unit.side, one.fires_with) for unit, one in found]
        self.volleys = [  # the rows of each group that fires as one
            [row for row, other in enumerate(groups) if other == group]
            for group in dict.fromkeys(groups)
            if group[1]
        ]
        self.harms, self.harms_on_the_move = self._harms(position, model, units) / np.float32(usual)
        self.to_go = self._to_go(position, model, units)
        self._note_the_score(position, side)

    def _harms(self, position: AnyPosition, model: AnyModel, units: list[Unit]) -> Floats:
        """Return the harm that each unit does to each, along each kind of line: standing, and on the move."""
        between = harms_of(position, model).between
        plain = [replace(model.plain(unit), id="", name="", at=None, aboard="", tags=()) for unit in units]
        harms = np.zeros((2, len(units), len(units), KINDS), np.float32)
        for ours in range(self.ours):
            for theirs in range(self.ours, len(units)):
                harms[:, ours, theirs] = between(plain[ours], plain[theirs])
                harms[:, theirs, ours] = between(plain[theirs], plain[ours])
        return harms

    def _to_go(self, position: AnyPosition, model: AnyModel, units: list[Unit]) -> Floats:
        """Return the steps that each unit needs to get beside each objective, from each cell."""
        ground, land, objectives = self.ground, position.land, position.state.objectives

        def field(graph: Any) -> Floats:
            steps = np.zeros((len(objectives), len(ground.gaps)), np.float32)
            for row, objective in enumerate(objectives):
                way = distances_to(land, graph, (objective.at,)).ravel() / model.graph_step
                is_beside = ground.gaps[ground.place(objective.at)] <= 1
                steps[row] = np.where(is_beside, 0, way.clip(2, _LONGEST_WAY) - 1)
            return steps

        cells = tuple(objective.at for objective in objectives)
        graphs = [model.graph(position, unit) for unit in units]
        fields = {one: land.remember_map(("to go", one, cells), partial(field, one)) for one in {*graphs}}
        return floats([fields[graph] for graph in graphs])

    def _note_the_score(self, position: AnyPosition, side: str) -> None:
        setup, objectives = position.setup, position.state.objectives
        teams, started = (setup.allies(side), setup.opponents(side)), position.state.start_strength
        scores = team_score(position, side), best_enemy_score(position, side)
        points = floats([objective.points for objective in objectives])
        at_stake = max(float(points.sum()), sum(map(abs, scores)), 1)
        self.rounds_left = rounds_left(position)
        self.scores = _column(score / at_stake for score in scores)
        self.worth = points / max(float(points.sum()), 1) * min(float(points.sum()) / at_stake * 2, 1)
        self.owns = floats([[objective.owner in team for objective in objectives] for team in teams])
        left = (sum(strength_left(position, one) for one in team) for team in teams)
        full = (max(sum(started.get(one, 0) for one in team), 1) for team in teams)
        self.kept = np.minimum(_column(left) / _column(full), 1)

    def placed(self, stances: Mapping[str, Stance]) -> Placings:
        """Return the one way in which the units stand once some have taken these stances."""
        cells, attacks = self.start.cells.copy(), self.start.attacks.copy()
        for name, stance in stances.items():
            if (row := self.rows.get(name)) is not None:
                cells[row], attacks[row] = self.ground.place(stance.cell), stance.attacks
        return Placings(cells, attacks)


def floats(values: Any) -> Floats:
    return np.asarray(values, np.float32)


def _column(values: Iterable[float]) -> Floats:
    return floats(list(values))[:, None]
