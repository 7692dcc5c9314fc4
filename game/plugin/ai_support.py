"""What a rule set gives the `easy`, `normal` and `hard` computer players."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol, runtime_checkable

from game.aikit.weights import AiWeights, UnitSummary
from game.engine.decisions import Option
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View


class Evaluator(Protocol):
    """Values what a side might do. One is made for each decision."""

    def score(self, view: View[Any, Any], command: Command) -> float:
        """Return what a command gains over doing nothing. The view holds the draft so far."""


@runtime_checkable
class Shortlisting(Protocol):
    """An evaluator for open decisions that have too many commands to score them all."""

    def shortlist(self) -> Iterator[Option]:
        """Yield the options worth scoring, perhaps with fewer cells. At least one is available."""


class SearchProfile(NamedTuple):
    """How the `hard` player goes about a rule set."""

    summarise: Callable[[Position[Any, Any], Any], UnitSummary | None]  # None if it holds no ground
    reasons: Mapping[str, str]  # why it would give a command with this verb, for a hint
    weights: AiWeights
    trials: int = 4  # of each plan that it weighs in the last rounds


@dataclass(frozen=True, kw_only=True)
class AiSupport(Generic[U, T]):
    evaluator: Callable[[View[U, T], AiWeights], Evaluator]
    search_profile: SearchProfile
