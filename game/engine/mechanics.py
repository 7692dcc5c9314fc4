"""The rules of play: all that the engine needs of a rule set."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic, NamedTuple, cast

from game.engine import deployment
from game.engine.decisions import Decision
from game.engine.position import Position
from game.engine.setup import Setup, T, UnitRules
from game.engine.state import PrivateState, PublicState, Result, Step, U
from game.engine.step_context import StepContext

FIRST_STEP = "start"


def opening_agenda(setup: Setup[Any, Any]) -> tuple[Step, ...]:
    return *deployment.deployment_steps(setup), Step(FIRST_STEP)


def objective_points(position: Position[Any, Any], side: str) -> int:
    return sum(objective.points for objective in position.state.objectives if objective.owner == side)


class Toll(NamedTuple):
    """What some hits from harmful ground cost a unit."""

    words: str  # for the map and the log, as in "2 markers"
    strength: float  # on average, if more dice decide it


@dataclass(frozen=True, kw_only=True)
class Hazards(Generic[U, T]):
    """What a hit from harmful ground means under a rule set."""

    each_hit: str
    """What one hit does, for a terrain's card, as in "costs 1 force"."""
    toll: Callable[[Position[U, T], U, int], Toll]
    suffer: Callable[[StepContext[U, T], Mapping[str, int]], None]
    """Lands the hits on every unit that has taken any, given by id."""


@dataclass(frozen=True, kw_only=True)
class Mechanics(UnitRules[U], Generic[U, T]):
    """A rule set's units, steps and decisions. Their names go into saves, and so never change."""

    unit_type: type[U]
    """A unit as it stands in battle."""
    tables_type: type[T]
    """The shape of its rules.toml."""
    steps: Mapping[str, Callable[[StepContext[U, T]], None]]
    """What happens by itself, by name. A battle begins with the step "start"."""
    decisions: Mapping[str, Decision[U, T]]
    """What a side is asked, by name. A step puts these on the agenda as it does other steps."""
    rule_ids: Mapping[str, str] = field(default_factory=dict)
    """For a step or decision, the anchor of its heading in the rule page. Its log lines carry that."""
    public_type: type[PublicState] | None = None
    """The struct for `Position.public`, if the rules have state that belongs to no unit."""
    private_type: type[PrivateState] | None = None
    """The struct for `Position.private`, if each side has secrets besides its orders and hidden units."""
    score: Callable[[Position[U, T], str], int] = objective_points
    """A side's points, apart from those that a scenario's events give it."""
    last_round: Callable[[Position[U, T]], int] = lambda position: position.setup.rounds
    """The round with which the battle will end, as things stand."""
    reveals_hidden_units: bool = False
    """Whether its own steps reveal hidden units. If not, moving, fighting or an enemy beside one does."""
    on_leave: Callable[[StepContext[U, T], U], None] = lambda context, unit: None
    """Unties a unit from the others, just before an exit or an event takes it from its cell."""
    on_end: Callable[[StepContext[U, T], Result], None] = lambda context, result: None
    """Settles whatever is still open, just before the battle ends."""
    hazards: Hazards[U, T] | None = None
    """What terrain's `harm` does, at the step `harm_units`. Without this, it does nothing."""

    def __post_init__(self) -> None:
        """Add the step and decision that all rule sets have. The class is frozen, hence `vars`."""
        vars(self)["steps"] = {**self.steps, deployment.POSITIONS_TAKEN: deployment.take_positions}
        vars(self)["decisions"] = {**self.decisions, deployment.TAKE_POSITIONS: deployment.DEPLOYMENT}


def mechanics_of(setup: Setup[U, T]) -> Mechanics[U, T]:
    """Return a set-up's mechanics. `Setup` cannot name their type, which refers back to it."""
    return cast("Mechanics[U, T]", setup.rules.mechanics)


def score_of(position: Position[Any, Any], side: str) -> int:
    """Return a side's points, from the rules and from the scenario's events."""
    return mechanics_of(position.setup).score(position, side) + position.state.story.points.get(side, 0)


def team_score(position: Position[Any, Any], side: str) -> int:
    return sum(score_of(position, ally) for ally in position.setup.allies(side))


def best_enemy_score(position: Position[Any, Any], side: str) -> int:
    """Return the points of the leading enemy team, of those that still play."""
    rivals = (other for other in position.sides_playing if position.setup.are_enemies(side, other))
    return max((team_score(position, other) for other in rivals), default=0)
