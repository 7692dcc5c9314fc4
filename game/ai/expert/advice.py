"""How far `hard`'s evaluator sways the choice of a move. It knows the mission, and the value does not."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.ai.expert.ground import AnyModel
from game.ai.greedy import AnyView, ScoredCommand
from game.ai.hazards import minds_hazards
from game.aikit.fight_model import Floats, Stance
from game.aikit.mission_plan import mission_plan
from game.engine.state import Command

_UNFAMILIAR = 0.1  # what advice counts for in a kind of battle that the value was not fitted to
_ON_AN_ERRAND = 10.0
_WORST = -3.0  # a leaning, in which the middling move is -1
_RULED_OUT = -100  # scores as low as this


def is_familiar(view: AnyView) -> bool:
    """Return whether this is the kind of battle that the value judges: two teams, for objectives alone."""
    is_plain = len(view.setup.teams) == 2 and not minds_hazards(view)
    return is_plain and bool(view.state.objectives) and not mission_plan(view).stakes


def weight_of_advice(view: AnyView, model: AnyModel) -> float:
    return model.advice if is_familiar(view) else _UNFAMILIAR


def leaning(
    view: AnyView,
    unit: str,
    stances: Sequence[Stance],
    ranked: Iterable[ScoredCommand],
    staying: float,
    weight: float,
) -> Floats:
    """Return what to add to each stance's chance: 0 for the evaluator's favourite, and less for others."""
    scores: dict[Command | None, float] = {
        one.command: one.score for one in ranked if one.command.unit == unit
    }
    scores[None] = staying
    found = np.array([scores.get(stance.command, np.nan) for stance in stances])
    best, is_harmful = max(scores.values()), np.array([view.land[one.cell].harm > 0 for one in stances])
    ruled_out = (found <= _RULED_OUT) | (is_harmful & (found != best))
    allowed = found[found > _RULED_OUT]
    spread = max(best - np.median(allowed), np.std(allowed), 1e-3) if len(allowed) else 1
    shortfalls = np.nan_to_num((found - best) / spread, nan=_WORST / 2).clip(_WORST)
    weight = _ON_AN_ERRAND if unit in mission_plan(view).errands else weight
    return np.asarray(weight * shortfalls - ruled_out, np.float32)
