"""What two teams fight for, in arrays: the prizes, the way to them, and how the battle stands.

The prizes are the objectives, followed by any goals of a mission.
"""

from collections.abc import Sequence
from functools import partial

import numpy as np

from game.ai.expert.arrays import column, floats
from game.ai.expert.ground import AnyModel, ground_of
from game.ai.expert.mission import Mission, Teams
from game.aikit.fight_model import Floats
from game.aikit.weights import rounds_left
from game.board.distance_field import DistanceGraph, distances_to
from game.board.grid import Cell
from game.engine.mechanics import best_enemy_score, team_score
from game.engine.position import AnyPosition
from game.engine.state import Unit
from game.plugin.ruleset import rules_of
from game.rulekit.conditions import strength_left

_LONGEST_WAY = 200  # steps
_GOAL = 0.5  # what a goal that decides the battle is worth, where all the objectives are worth 1


class Prizes:
    """Points are shares of all those at stake, and strength is a share of the team's at the start."""

    def __init__(
        self,
        position: AnyPosition,
        teams: Teams,
        model: AnyModel,
        units: Sequence[Unit],
        holds_ground: Floats,
        mission: Mission | None,
    ) -> None:
        objectives, goals = position.state.objectives, mission.goals if mission else []
        self.rounds_left = max(mission.rounds_left, 1) if mission else rounds_left(position)
        self.to_go = _to_go(position, model, units, tuple(goal.cells for goal in goals))
        # For each unit and prize: whether its being there wins or disputes it
        self.counts = holds_ground.repeat(len(objectives) + len(goals), axis=1)[:, :, None]
        for place, goal in enumerate(goals, len(objectives)):
            self.counts[:, place] = column(goal.counts(one) or one.side not in goal.sides for one in units)
        # A goal is the other team's until it is won.
        self.owns = floats(
            [
                [*(one.owner in team for one in objectives), *(one.sides[0] not in team for one in goals)]
                for team in teams
            ]
        )
        worth_of = rules_of(position.setup).presentation.objective_worth
        points = floats([worth_of(position, objective) for objective in objectives])
        scores = team_score(position, teams[0][0]), best_enemy_score(position, teams[0][0])
        total = float(points.sum())
        at_stake = max(total, sum(map(abs, scores)), 1)
        self.scores = column(score / at_stake for score in scores)
        self.unit_points = column(model.points(position, unit) / at_stake for unit in units)
        points = points / max(total, 1) * min(total / at_stake * 2, 1)
        if mission and mission.winner:  # the score no longer matters
            self.scores, points = column(mission.winner in team for team in teams), 0 * points
        self.points = np.pad(points, (0, len(goals)))
        self.worth = floats([*points, *(_GOAL * abs(goal.stake.weight) for goal in goals)])
        self.kept, self.reserves = _strengths(position, teams)


def _to_go(
    position: AnyPosition, model: AnyModel, units: Sequence[Unit], places: tuple[tuple[Cell, ...], ...]
) -> Floats:
    """Return each unit's steps from each cell: to beside each objective, and then into each place."""
    ground, land = ground_of(position, model), position.land
    flags = tuple(objective.at for objective in position.state.objectives)

    def field(graph: DistanceGraph) -> Floats:
        def way(cells: tuple[Cell, ...]) -> Floats:
            return floats(distances_to(land, graph, cells).ravel() / model.graph_step)

        beside = (
            np.where(ground.gaps[ground.place(flag)] <= 1, 0, way((flag,)).clip(2, _LONGEST_WAY) - 1)
            for flag in flags
        )
        inside = (np.ceil(way(cells)).clip(0, _LONGEST_WAY) for cells in places)
        return floats([*beside, *inside]).reshape(-1, len(ground.gaps))

    graphs = [model.graph(position, unit) for unit in units]
    fields = {one: land.remember_map(("to go", one, flags, places), partial(field, one)) for one in {*graphs}}
    return floats([fields[graph] for graph in graphs])


def _strengths(position: AnyPosition, teams: Teams) -> tuple[Floats, Floats]:
    """Return the share of each team that is not lost, and the share that is still to arrive."""
    strength, started = position.setup.rules.mechanics.strength, position.state.start_strength
    full = column(max(sum(started.get(side, 0) for side in team), 1) for team in teams)
    left = column(sum(strength_left(position, side) for side in team) for team in teams)
    waiting = [unit for unit in position.units.values() if unit.is_to_come and not unit.fate]
    to_come = column(sum(strength(unit) for unit in waiting if unit.side in team) for team in teams)
    return np.minimum(left / full, 1), to_come / full
