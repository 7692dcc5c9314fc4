"""What decides a battle besides its objectives, and the part that each unit has in that."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from game.ai.expert.arrays import TINY, column, floats
from game.ai.expert.ground import AnyModel
from game.aikit.mission_plan import mission_plan
from game.aikit.stakes import Stake, places_of
from game.aikit.weights import rounds_left
from game.board.grid import Cell
from game.engine.state import Unit
from game.engine.view import AnyView
from game.rulekit.conditions import Tallies, concerns

Teams = tuple[tuple[str, ...], tuple[str, ...]]  # the sides of a team, and of its enemies
_MOST_GOALS = 6  # the weightiest


class Goal(NamedTuple):
    """A place that one team wins or scores by holding, entering or leaving from."""

    cells: tuple[Cell, ...]
    sides: tuple[str, ...]  # that gain by it
    stake: Stake

    @property
    def units_needed(self) -> int:
        return self.stake.missing if self.stake.trigger.kind == "exited" else 1

    def counts(self, unit: Unit) -> bool:
        """Return whether a unit can win it."""
        return unit.side in self.sides and concerns(self.stake.trigger, unit)


class Mission:
    """A battle's mission, as one side knows it. All other teams count as one enemy."""

    def __init__(self, view: AnyView) -> None:
        self._ours, self._theirs = view.setup.allies(view.side), view.setup.opponents(view.side)
        stakes = mission_plan(view).stakes
        self.goals = [goal for stake in stakes if (goal := self._goal(view, stake))][:_MOST_GOALS]
        self._kills = [stake for stake in stakes if stake.trigger.kind in ("destroyed", "losses")]
        self.rounds_left, self.winner = _ending(view)

    def vital(self, unit: Unit) -> float:
        """Return how much of a defeat it would be to lose a unit, from 0 to 1."""
        share = 0.0
        for stake in self._kills:
            trigger = stake.trigger
            if trigger.names and concerns(trigger, unit) and unit.side not in self._gainers(stake):
                among = stake.missing if trigger.kind == "destroyed" else trigger.subject.count
                share += abs(stake.weight) / max(among, 1)
        return min(share, 1)

    def losses_to_spare(self, sides: Sequence[str]) -> float | None:
        """Return the share of its starting strength that a team can still lose, if there is a limit."""
        limits = (
            one.missing / 100
            for one in self._kills
            if one.trigger.kind == "losses" and not one.trigger.names and sides[0] not in self._gainers(one)
        )
        return min(limits, default=None)

    def _gainers(self, stake: Stake) -> tuple[str, ...]:
        return self._ours if stake.weight > 0 else self._theirs

    def _goal(self, view: AnyView, stake: Stake) -> Goal | None:
        trigger, sides = stake.trigger, self._gainers(stake)
        if not stake.is_about_a_place:
            return None
        if {*sides}.isdisjoint(trigger.subject.sides or trigger.sides or sides):
            return None
        cells = tuple(cell for place in places_of(view.setup, trigger) for cell in place.cells)
        return Goal(cells, sides, stake) if cells else None


class Roles:
    """What some units, and their teams, have to do with a mission. The arrays suit `features`."""

    def __init__(self, mission: Mission, teams: Teams, units: Sequence[Unit]) -> None:
        goals, stakes = mission.goals, [goal.stake for goal in mission.goals]
        # For each goal
        self.is_hold = column(stake.trigger.kind == "holds" for stake in stakes)
        self.is_exit = column(stake.trigger.kind == "exited" for stake in stakes)
        self.weight = column(abs(stake.weight) for stake in stakes)
        self.decides = column(stake.decides for stake in stakes)
        self.needed = column(goal.units_needed for goal in goals)
        self.stay = self.is_hold * column(max(stake.missing - 1, 0) for stake in stakes)  # more rounds
        # For each unit and goal: whether it can win it, and how much that depends on it
        self.runs = floats([[goal.counts(unit) for goal in goals] for unit in units])[:, :, None]
        self.share = self.runs * self.weight * np.minimum(self.needed / (self.runs.sum(axis=0) + TINY), 1)
        self.vital = column(map(mission.vital, units))
        # For each team
        self.gains = floats([[goal.sides[0] in team for goal in goals] for team in teams])
        spare = [mission.losses_to_spare(team) for team in teams]
        self.has_limit = column(one is not None for one in spare)
        self.spare = column(one or 0 for one in spare)


def mission_of(view: AnyView, model: AnyModel) -> Mission | None:
    """Return the mission; None if only objectives score, and no event ends the battle."""
    return Mission(view) if has_mission(view, model) else None


def has_mission(view: AnyView, model: AnyModel) -> bool:
    """Return whether events score or end the battle, or units score as objectives do."""
    events, units = view.setup.script.events, view.units_in_play(view.side)
    return any(event.is_in_missions for event in events) or any(model.points(view, one) for one in units)


def _ending(view: AnyView) -> tuple[int, str]:
    """Return the rounds left, and who wins after them if an event that waits only for a round says."""
    tallies, endings = Tallies(view), [(rounds_left(view), "")]
    for event in view.setup.script.events:
        unmet = [one for one in event.when if not tallies.of(one).is_met]
        if event.winner and event.is_in_missions and all(one.kind == "round" for one in unmet):
            endings.append((max((one.number - view.round for one in unmet), default=0), event.winner))
    return min(endings, key=lambda ending: ending[0])
