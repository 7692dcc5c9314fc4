"""What the `expert` player must know of a rule set, to turn a position into figures and value them."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Generic, NamedTuple

import numpy as np
from numpy.typing import NDArray

from game.board.distance_field import DistanceGraph
from game.board.grid import Cell
from game.board.nearby_sight import GRAZED
from game.engine.commands import options
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View

Bytes = NDArray[np.uint8]
Floats = NDArray[np.float32]
MOST_SHELTER = 3
TRAITS = 3


class Fighter(NamedTuple):
    """A unit as the fitted value sees it."""

    strength: float  # in the unit of `FightModel.harm`
    pace: float  # plain steps in a round
    fighting_pace: int  # and in a round in which it attacks
    moves: bool  # it has yet to move in this round
    attacks: bool  # and to attack
    holds_ground: bool = True
    rallies: float = 0  # the good that it does to friends within two cells
    fires_with: str = ""  # units that share this all lose their attack if one does
    turn: int = 0  # where it comes in a round, if that is the same in each
    traits: tuple[float, ...] = ()  # up to TRAITS more figures, each of about 0 to 1


class Stance(NamedTuple):
    """A place where a unit may end its move."""

    cell: Cell
    attacks: bool  # it can still attack from there
    command: Command | None = None  # None leaves the unit to the evaluator, which may not move it


class Pick(NamedTuple):
    chance: float  # of winning
    stance: Stance


Outcomes = Sequence[tuple[float, View[Any, Any]]]  # what a command may lead to, each after its chance


def at_each_target(view: View[U, T], attack: Command) -> dict[Command, U]:
    """Return an attack and the like on each other enemy that is open to it, with their targets."""
    option = next(options(view, attack.unit, attack.verb))
    others = (one for one in option.commands() if one.target != attack.target)
    return {one: view.units[one.target] for one in (attack, *others)}


class FightModel(ABC, Generic[U, T]):
    """A rule set's units, moves and exact odds, for `expert`."""

    weights_folder: Path
    """Where `python -m tests.training` has put the fitted values."""
    move_verbs: tuple[str, ...]
    """The commands that the value chooses among. The evaluator chooses the rest."""
    first_verbs: tuple[str, ...] = ()
    """In an open decision, the commands that come before any move if the evaluator sees a gain in them."""
    advice = 0.015
    """The chance of winning that is taken off a move for being only middling, as the evaluator sees it."""
    mission_advice = 0.015
    """The same, in a battle with a mission."""
    advice_per_point = 0.0
    """And more, for each point by which the evaluator scores it below the best."""
    graph_step = 1
    """What a plain step costs on `graph`."""

    @abstractmethod
    def fighter(self, position: Position[U, T], unit: U) -> Fighter | None:
        """Return the figures of a unit in play; None if it neither fights nor holds ground."""

    @abstractmethod
    def plain(self, position: Position[U, T], unit: U) -> U:
        """Return a unit without what does not bear on `harm`, so that like units share their odds."""

    @abstractmethod
    def harm(self, position: Position[U, T], unit: U, target: U) -> float:
        """Return the strength that one attack takes on average. The position has only the terrain."""

    @abstractmethod
    def graph(self, position: Position[U, T], unit: U) -> DistanceGraph:
        """Return the steps that are open to a unit."""

    @abstractmethod
    def stances(self, view: View[U, T]) -> dict[str, list[Stance]]:
        """Return where each unit that moves in this decision may go, with staying put first.

        Under an open decision the first unit is the one to move now, and any others follow it unopposed.
        """

    def points(self, position: Position[U, T], unit: U) -> int:
        """Return what a unit scores for its side, for as long as it lasts."""
        return 0

    def shelter(self, position: Position[U, T], verdicts: Bytes) -> Bytes:
        """Return a grade up to MOST_SHELTER for the line from each cell to each."""
        covered = position.land.per_cell(lambda ground: ground.cover).ravel() > 0
        return np.asarray(covered | (verdicts == GRAZED), np.uint8)

    def pick(self, view: View[Any, Any], stances: Sequence[Stance], values: Floats) -> Pick:
        """Return the stance to take in an open decision, given the chance of winning after each."""
        return Pick(float(values.max()), stances[int(values.argmax())])

    def rivals(self, view: View[U, T], favourite: Command) -> Mapping[Command, Outcomes]:
        """Return the commands that the value should choose among, in place of the evaluator's favourite."""
        return {}
