"""How far `hard`'s evaluator sways the choice of a move. It knows some rules that the value does not."""

from collections.abc import Iterable, Sequence

import numpy as np

from game.ai.expert.ground import AnyModel
from game.ai.expert.mission import has_mission
from game.ai.greedy import ScoredCommand
from game.ai.hazards import minds_hazards
from game.aikit.fight_model import Floats, Stance
from game.aikit.mission_plan import mission_plan
from game.engine.view import AnyView

_UNFAMILIAR = 0.1  # what advice counts for in a kind of battle that the value was not fitted to
_WORST = -3.0  # a leaning, in which the middling move is -1
_FIDGETING = -1.5  # more, for leaving the evaluator's best place with no enemy in sight
_RULED_OUT = -100  # scores as low as this are no measure of how good the others are


def is_familiar(view: AnyView, model: AnyModel) -> bool:
    """Return whether the value was fitted to this kind of battle: two teams, with objectives or a mission."""
    has_an_aim = bool(view.state.objectives) or has_mission(view, model)
    return len(view.setup.teams) == 2 and has_an_aim and not minds_hazards(view)


def leaning(
    view: AnyView,
    model: AnyModel,
    unit: str,
    stances: Sequence[Stance],
    ranked: Iterable[ScoredCommand],
    staying: float,
) -> Floats:
    """Return what to add to each stance's chance: 0 for the evaluator's favourite, and less for others."""
    scores = {one.command: one.score for one in ranked if one.command.unit == unit}
    found = np.array([scores.get(one.command, np.nan) if one.command else staying for one in stances])
    best, allowed = max([staying, *scores.values()]), found[found > _RULED_OUT]
    spread = max(best - np.median(allowed), np.std(allowed), 1e-3) if len(allowed) else 1
    shortfalls = np.nan_to_num((found - best) / spread, nan=_WORST / 2).clip(_WORST)
    own = view.units[unit]
    if best == staying and all(view.why_unseen(own, enemy) for enemy in view.enemies(view.side)):
        shortfalls[1:] += _FIDGETING
    is_harmful = np.array([view.land[one.cell].harm > 0 for one in stances]) & (found != best)
    is_harmful[1:] |= np.array([mission_plan(view).bars(own, one.cell) for one in stances[1:]], bool)
    usual = model.mission_advice if has_mission(view, model) else model.advice
    weight = usual if is_familiar(view, model) else _UNFAMILIAR
    points = np.nan_to_num(found - best).clip(_RULED_OUT)
    return np.asarray(weight * shortfalls + model.advice_per_point * points - is_harmful, np.float32)
