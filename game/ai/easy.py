"""The `easy` player: it heads for the nearest flag, thinks little of danger, and seldom finds the buttons."""

from collections.abc import Sequence
from random import Random

from game.ai import greedy
from game.ai.greedy import ScoredCommand
from game.aikit.weights import AiWeights
from game.engine.commands import decision_of
from game.engine.state import Command
from game.engine.view import AnyView

_FORGETS, _FINDS_A_BUTTON = 0.2, 0.25  # chances
_WORTH_DOING = 0.02
_WEIGHTS = AiWeights(caution=0, nearest_objective_only=True)


def _any_good_one(ranked: Sequence[ScoredCommand], random: Random) -> ScoredCommand:
    """Return any command that looks good, and mostly one that a click on the map gives."""
    good = [one for one in ranked if one.score > _WORTH_DOING]
    if random.random() > _FINDS_A_BUTTON:
        good = [one for one in good if one.option.offer.direct] or good
    return random.choice([one for one in good if one.score > good[0].score / 4]) if good else ranked[0]


def easy_player(view: AnyView, random: Random) -> list[Command]:
    def pick(ranked: Sequence[ScoredCommand]) -> ScoredCommand | None:
        return None if random.random() < _FORGETS else _any_good_one(ranked, random)

    if decision_of(view).sealed:
        return greedy.draft(view, _WEIGHTS, random, pick=pick)
    ranked = greedy.ranked_commands(view, _WEIGHTS, random)
    idle = [one for one in ranked if abs(one.score) < 0.002 and not one.option.offer.direct]
    return [(idle[0] if idle and random.random() < _FORGETS else _any_good_one(ranked, random)).command]
