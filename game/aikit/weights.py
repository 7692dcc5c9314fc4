"""The weights that every rule set's evaluator reads."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from game.board.grid import Cell
from game.engine.mechanics import mechanics_of
from game.engine.position import Position
from game.engine.view import View

Distance = Callable[[Any, Cell], float]  # from a unit to a goal, in plain steps


class UnitSummary(NamedTuple):
    """A unit in round figures, for a forecast of the whole battle."""

    pace: float  # plain steps in a round
    fighting_pace: float  # and in a round in which it attacks
    harms: tuple[tuple[float, float], ...]  # nearest first: out to what distance, and the strength it takes
    has_moved: bool = False  # in this round


class Plan(NamedTuple):
    goals: dict[str, Cell]
    stakes: Mapping[str, float] = {}  # the chance of winning that each unit would lose by waiting a round


class AiWeights(NamedTuple):
    """How much a computer player cares about each thing. The defaults are those of `normal`."""

    # Where to stand
    caution: float = 1  # the harm that enemies could do from where they are
    foresight: float = 0  # and the harm that they could do after moving
    shelter: float = 1  # cover, for its own sake
    attack: float = 1  # having an attack to make from there
    teamwork: bool = False  # it counts what friends have been told to do, in danger and in fire
    # Whom to attack, and when
    focus: float = 0  # how hard a target hits, for the strength that it has left
    contest: float = 0  # that it stands in the way of an objective, in the last rounds
    own_losses: float = 1  # its own losses, in a fight at close quarters
    patience: float = 0  # letting the enemy commit itself first
    seasoned: bool = (
        False  # it wastes no unit, turn or ambush on poor odds, and rides or combines if that pays
    )
    # The objectives
    advance: float = 1  # a step toward one
    punctuality: float = 1  # that step, when there is only just time to arrive
    endgame: float = 0  # that step, in the last rounds
    capture: float = 1  # arriving
    guard: float = 1  # leaving units with those that it holds
    concentration: float = 1  # sending more units where there are more enemies
    drive: float = 0  # a step, by what a plan of campaign has at stake in it
    plans_for: int = 0  # the last rounds, in which it has such a plan
    casualty_scale: float = 1  # the losses that a plan reckons with
    planner: Callable[[dict[str, Cell], Distance], Plan] | None = None
    nearest_objective_only: bool = False  # each unit makes for the nearest, whatever its friends do

    def urgency(self, view: View[Any, Any]) -> float:
        return self.advance * (1 + self.endgame / rounds_left(view) ** 2)

    def priority(self, view: View[Any, Any], menace: float, strength: float) -> float:
        """Return a factor for the harm done to a target that itself does `menace` a round."""
        return 1 + self.focus * menace / max(strength, 1) * min(rounds_left(view) - 1, 3)

    def in_the_way(self, view: View[Any, Any], cell: Cell) -> float:
        """Return a factor for the harm done to an enemy in a cell near an objective, in the last rounds."""
        left = rounds_left(view)
        near = (one.points for one in view.state.objectives if view.grid.distance(cell, one.at) <= left)
        most = max((one.points for one in view.state.objectives), default=0) or 1
        return 1 + self.contest * max(near, default=0) / most / left**2


def rounds_left(view: Position[Any, Any]) -> int:
    """Return how many rounds are left, this one included."""
    return max(mechanics_of(view.setup).last_round(view) - view.round + 1, 1)
