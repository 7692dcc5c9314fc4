"""What a position is worth: who is likely to hold each objective at the end, and with how much left."""

from collections.abc import Sequence
from math import exp
from typing import Any

from game.engine.position import Position
from game.engine.rounds import strength_left
from game.engine.state import Objective

AnyPosition = Position[Any, Any]
_HOLDING = 0.1  # what owning an objective is worth against an attack, as a share of one side's strength


def _in_time(distance: float, pace: float, rounds: int) -> float:
    """How much of a unit counts at an objective: all if it is there, and nothing if it cannot arrive."""
    late = max(distance - 1, 0) / (pace * max(rounds, 0) + 0.01)
    return 0.0 if late > 1 else 1 - 0.55 * late


def _chances(ours: float, theirs: float, owner: int) -> tuple[float, float]:
    """Of ending up ours, and theirs. `owner` is 1 if it is ours now, -1 if theirs, else 0."""
    if not ours and not theirs:
        return float(owner > 0), float(owner < 0)
    ours, theirs = (ours + _HOLDING * (owner > 0)) ** 2, (theirs + _HOLDING * (owner < 0)) ** 2
    stand_off = 0.0 if owner else ours * theirs
    whole = ours + theirs + 0.6 * stand_off**0.5
    return ours / whole, theirs / whole


def _winning(
    objectives: Sequence[Objective], chances: Sequence[tuple[float, float]], on_a_tie: float
) -> float:
    """The chance of more points, and a little for the margin, so that a lost cause is still fought for."""
    leads = {0: 1.0}
    for objective, (ours, theirs) in zip(objectives, chances, strict=True):
        after: dict[int, float] = {}
        for lead, chance in leads.items():
            for change, share in (
                (objective.points, ours),
                (-objective.points, theirs),
                (0, 1 - ours - theirs),
            ):
                after[lead + change] = after.get(lead + change, 0) + chance * share
        leads = after
    total = sum(objective.points for objective in objectives) or 1
    return sum(
        chance * ((lead > 0) + on_a_tie * (lead == 0) + 0.1 * lead / total) for lead, chance in leads.items()
    )


class Campaign:
    """One side's estimate of a position. Strength is reckoned in shares of the mean of the two sides'."""

    def __init__(self, position: AnyPosition, side: str, scale: float | None = None) -> None:
        setup = position.setup
        self.position, self.side, self.enemy = position, side, setup.other(side)
        self.objectives = position.state.objectives
        self.rounds = setup.rules.last_round(position) - position.round + 1
        self.pace = setup.rules.hard.pace
        self.strengths = [strength_left(position, one) for one in (side, self.enemy)]
        self.scale = scale or max(sum(self.strengths) / 2, 1)
        self.owners = [(one.owner == side) - (one.owner == self.enemy) for one in self.objectives]
        self.edge = (self.strengths[0] - self.strengths[1]) / self.scale

    def _on_a_tie(self) -> float:
        return 1 / (1 + exp(max(min(-6 * self.edge, 30), -30)))

    def _pull(self, side: str) -> list[float]:
        """The strength that a side can bring to each objective, with each unit favouring the nearest."""
        position, pull = self.position, [0.0] * len(self.objectives)
        for unit in position.army(side):
            if (cell := position.whereabouts(unit)) is not None:
                counts = [
                    _in_time(position.grid.distance(cell, one.at), self.pace, self.rounds)
                    for one in self.objectives
                ]
                favour = [count**6 for count in counts]
                weight = position.setup.rules.strength(unit) / self.scale / (sum(favour) or 1)
                for place, count in enumerate(counts):
                    pull[place] += weight * favour[place] * count
        return pull

    def worth(self) -> float:
        """About the chance of winning."""
        if result := self.position.state.result:
            return (
                0.5 if result.winner is None else 1.1 if result.winner == self.side else -0.1
            ) + 0.3 * self.edge
        contests = map(_chances, self._pull(self.side), self._pull(self.enemy), self.owners)
        return _winning(self.objectives, list(contests), self._on_a_tie()) + 0.3 * self.edge
