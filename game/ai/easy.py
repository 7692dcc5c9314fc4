"""A beginner: heads for the nearest flag, thinks little of danger, and seldom finds the buttons."""

from collections.abc import Sequence
from random import Random

from game.ai import greedy
from game.ai.greedy import AnyView, Weighed
from game.aikit.weights import AiWeights
from game.engine.commands import decision_of
from game.engine.state import Command

_FORGETS, _FINDS_A_BUTTON = 0.2, 0.25
_TRIFLE = 0.02
_TEMPER = AiWeights(caution=0, nearest_objective_only=True)


def _roughly(ranked: Sequence[Weighed], random: Random) -> Weighed:
    """Any one of those that look good, and mostly one that a click on the map gives."""
    good = [one for one in ranked if one.worth > _TRIFLE]
    if random.random() > _FINDS_A_BUTTON:
        good = [one for one in good if one.option.offer.direct] or good
    return random.choice([one for one in good if one.worth > good[0].worth / 4]) if good else ranked[0]


def easy_player(view: AnyView, random: Random) -> list[Command]:
    if decision_of(view).sealed:
        return greedy.draft(
            view,
            _TEMPER,
            random,
            pick=lambda ranked: None if random.random() < _FORGETS else _roughly(ranked, random),
        )
    ranked = greedy.choices(view, _TEMPER, random)
    idle = [one for one in ranked if abs(one.worth) < 0.002 and not one.option.offer.direct]
    return [(idle[0] if idle and random.random() < _FORGETS else _roughly(ranked, random)).command]
