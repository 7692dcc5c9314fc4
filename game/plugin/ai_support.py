"""What a rule set gives the `easy`, `normal`, `hard` and `expert` computer players."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple

from game.aikit.evaluator import Evaluator
from game.aikit.fight_model import FightModel
from game.aikit.weights import AiWeights, UnitSummary
from game.engine.position import Position
from game.engine.setup import T
from game.engine.state import Command, U
from game.engine.view import View


class SearchProfile(NamedTuple):
    """How the `hard` player goes about a rule set."""

    summarise: Callable[[Position[Any, Any], Any], UnitSummary | None]  # None if it holds no ground
    reasons: Mapping[str, str]  # why it would give a command with this verb, for a hint
    weights: AiWeights
    trials: int = 4  # of each plan that it weighs in the last rounds
    planners: Mapping[str, Callable[[View[Any, Any]], list[Command]]] = {}
    """By name, the sealed decisions that it plans as a whole. Each is given a view with no orders yet."""


@dataclass(frozen=True, kw_only=True)
class AiSupport(Generic[U, T]):
    evaluator: Callable[[View[U, T], AiWeights], Evaluator[U, T]]
    search_profile: SearchProfile
    fight_model: FightModel[U, T] | None = None
    """With its fitted value, it chooses `expert`'s moves."""
