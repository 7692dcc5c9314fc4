"""What `expert` has in hand for one decision."""

from collections.abc import Collection, Iterable
from random import Random
from typing import NamedTuple

from game.ai import greedy
from game.ai.expert.ground import AnyModel, AnyPosition
from game.ai.expert.lineup import Lineup
from game.ai.expert.search import Judge, Search
from game.ai.greedy import AnyView, ScoredCommand
from game.aikit.weights import AiWeights
from game.engine.decisions import Option


class Turn(NamedTuple):
    view: AnyView
    sample: AnyPosition  # the view, with what is unseen guessed
    model: AnyModel
    judge: Judge
    weights: AiWeights
    takes_advice: bool  # on its moves, from the evaluator
    random: Random

    def search(self, side: str, movers: Collection[str]) -> Search:
        """Return a search from one side's point of view, in which these units count as having moved."""
        return Search(Lineup(self.sample, side, self.model, movers), self.judge, self.random)

    def ranked(self, offered: Iterable[Option] | None = None) -> list[ScoredCommand]:
        """Return the commands of some options, or of all, in the evaluator's order."""
        return greedy.ranked_commands(self.view, self.weights, self.random, offered)
