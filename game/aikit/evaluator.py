"""The base of each rule set's way of valuing commands."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator, Sequence
from typing import ClassVar, Generic

from game.aikit.mission_plan import mission_plan
from game.aikit.weights import AiWeights
from game.board.grid import Cell
from game.engine.commands import every_option
from game.engine.decisions import Option
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View


class Evaluator(ABC, Generic[U, T]):
    """A judge of what a side might do. One is made for each decision, and so may keep what it works out."""

    looks_far: ClassVar[bool] = True  # in a crowd; if not, a small neighbourhood serves it as well
    minds_crowds: ClassVar[bool] = False  # its own shortlist is short even in a crowd

    def __init__(self, view: View[U, T], weights: AiWeights) -> None:
        self.view, self.weights, self.enemies = view, weights, view.enemies(view.side)
        self.mission = mission_plan(view)

    @abstractmethod
    def score(self, view: View[U, T], command: Command) -> float:
        """Return what a command gains over doing nothing. This view holds the draft so far."""

    def scores(self, view: View[U, T], commands: Sequence[Command]) -> list[float]:
        """Return the score of each of one option's commands. An evaluator may do that quicker together."""
        return [self.score(view, command) for command in commands]

    def shortlist(self) -> Iterator[Option]:
        """Yield the options of an open decision that are worth scoring. At least one is available."""
        return every_option(self.view)

    def promising(self, unit: U, cells: Collection[Cell]) -> Collection[Cell]:
        """Return those of a unit's cells that are worth scoring in a crowded battle."""
        return cells
